"""Redacting an analysis, or any other data made of the model's types.

Every text is redacted unless its field is listed here, so a field that is added to the model is
safe from the start.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from viewer.language import Message, translated
from viewer.model import ExcerptLine, Problem
from viewer.report.redaction.pieces import SecretPieces
from viewer.report.redaction.redactor import STRICT_KINDS, Redactor
from viewer.scan.private.rule import PrivateSpan

_Data = TypeVar("_Data")

# Ids, which must stay comparable between exports; times; and what no export holds.
_KEPT = frozenset(
    {"fingerprint", "stable_id", "id", "vendor", "problem", "old_problems"}
    | {"time", "started", "ended", "ranges", "x", "y", "reading", "inventories"}
    | {"mentions", "signature_ids"}
)
# These fields of a setting are values of its `name`.
_VALUES = frozenset({"old", "new"})
# These fields of a problem are made from parts of its lines.
_DERIVED = ("title", "facts", "diagnosis", "location", "test", "excerpt")
_CODE = re.compile("`[^`]+`")


def learn_from(redactor: Redactor, data: object) -> None:
    """Pass every text in `data` to `redactor.learn`."""
    redactor.learn("\n".join(dict.fromkeys(_texts(data))))


def redacted(redactor: Redactor, data: _Data) -> _Data:
    """`data` with every text redacted, in the current language. Call `learn_from` first."""

    @cache
    def find(text: str, name: str) -> list[PrivateSpan]:
        if not name:
            return redactor.find(text)
        shift = len(_named("", name))
        spans = _shifted(redactor.find(_named(text, name)), -shift)
        return [*find(text, ""), *(each for each in spans if each.start >= 0)]

    def replaced(text: str, spans_in: Callable[[str], list[PrivateSpan]]) -> str:
        spans, shown = spans_in(text), translated(text)
        if shown != text:
            # English words may be what shows a value to be private.
            spans = [*spans_in(shown), *_found_again(spans, text, shown)]
        return redactor.replace(shown, spans) if spans else shown

    def change(text: str, name: str) -> str:
        return replaced(text, lambda each: find(each, name))

    def change_problem(problem: Problem) -> Problem:
        excerpt, cause = _excerpt_of(problem), problem.cause.text
        spans = [*find(excerpt, ""), *_shifted(find(cause, ""), len(excerpt) + 1)]
        secrets = [span for span in spans if span.kind in STRICT_KINDS]
        pieces = SecretPieces(f"{excerpt}\n{cause}", secrets)

        def change_derived(text: str, name: str) -> str:
            return replaced(text, lambda each: [*find(each, name), *pieces.find(each)])

        def change_field(name: str, value: Any) -> Any:
            is_derived = secrets and name in _DERIVED
            return _mapped(value, change_derived if is_derived else change, change_problem)

        changed = {name: change_field(name, value) for name, value in _fields(problem)}
        return replace(problem, **changed)

    result: _Data = _mapped(data, change, change_problem)
    return result


def only_translated(data: _Data) -> _Data:
    """`data` with every text in the current language, and nothing hidden."""
    result: _Data = _mapped(data, lambda text, _name: translated(text), None)
    return result


def _found_again(spans: list[PrivateSpan], text: str, translation: str) -> Iterator[PrivateSpan]:
    """The private values of an English text, where they stand in its translation."""
    # A command that the English shows whole stays so: /home/user must not spoil `pip --user`.
    searched = translation
    for code in _CODE.finditer(text):
        if not any(start < code.end() and code.start() < end for start, end, _ in spans):
            searched = searched.replace(code[0], "\0" * len(code[0]))
    for start, end, kind in spans:
        for found in re.finditer(re.escape(text[start:end]), searched):
            yield PrivateSpan(*found.span(), kind)


def _excerpt_of(problem: Problem) -> str:
    return "\n".join(each.text for each in problem.excerpt if isinstance(each, ExcerptLine))


def _shifted(spans: list[PrivateSpan], by: int) -> list[PrivateSpan]:
    return [PrivateSpan(start + by, end + by, kind) for start, end, kind in spans]


def _named(value: str, name: str) -> str:
    """A value with its name, which may be what shows it to be private: "host: gpu7"."""
    return f"{name}: {value}" if name else value


@cache
def _field_names(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.name not in _KEPT]


def _fields(data: Any) -> Iterator[tuple[str, Any]]:
    """The names and values of those fields of a dataclass that may hold text."""
    for name in _field_names(data.__class__):
        if (value := getattr(data, name)) and not isinstance(value, int):
            yield name, value


def _is_text(data: object) -> bool:
    return isinstance(data, str) and not isinstance(data, Enum)


def _texts(data: Any, name: str = "") -> Iterator[str]:
    if _is_text(data):
        yield _named(data, name)
    elif isinstance(data, tuple):
        for each in data:
            yield from _texts(each, name)
    elif isinstance(data, Mapping):
        for key, value in data.items():
            yield from _texts(value, key)
    elif is_dataclass(data):
        if isinstance(data, Problem):
            yield _excerpt_of(data)  # whole, because a name may be on the line above its value
        for field, value in _fields(data):
            yield from _texts(value, _name_of(data, field))


def _name_of(data: Any, field: str) -> str:
    return data.name if field in _VALUES else ""


def _mapped(
    data: Any,
    change: Callable[[str, str], str],
    change_problem: Callable[[Problem], Problem] | None,
    name: str = "",
) -> Any:
    """`data` with each text changed. `change` is also given the name whose value it is."""
    if _is_text(data):
        return change(data, name)
    if change_problem and isinstance(data, Problem):
        return change_problem(data)
    if isinstance(data, tuple):
        return tuple(_mapped(each, change, change_problem, name) for each in data)
    if isinstance(data, Mapping):
        # Our own names stay English here, since they are keys of the JSON summary.
        return {
            key if isinstance(key, Message) else change(key, ""): _mapped(
                value, change, change_problem, key
            )
            for key, value in data.items()
        }
    if is_dataclass(data) and not isinstance(data, type):
        changed = {
            field: new
            for field, value in _fields(data)
            if (new := _mapped(value, change, change_problem, _name_of(data, field))) is not value
        }
        return replace(data, **changed) if changed else data
    return data
