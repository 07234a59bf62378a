"""Loading and validating a signature file. A faulty entry is skipped; the rest load."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeVar

from viewer.diagnosis.document import (
    DocumentError,
    Node,
    NodeKind,
    check_version,
    nearest,
    parse_document,
    read_document,
)
from viewer.diagnosis.placeholders import placeholders, stray_brace
from viewer.diagnosis.signature import Fault, Signature, quoted
from viewer.diagnosis.stack import Condition, components
from viewer.diagnosis.wording import Meaning, Phrase
from viewer.language import Message, listed
from viewer.model import Confidence, Fix, Role, Severity
from viewer.scan.literals import literal_length, required_literals
from viewer.scan.patterns import PatternError, checked, compiled

VERSION = 1
DEFAULT_VENDOR = "user"
_FILE_KEYS = ("version", "vendor", "signatures", "wording")
_PHRASE_KEYS = ("means", "match", "unless", "says", "examples")
_KEYS = (
    *("id", "role", "match", "also", "unless", "broad", "severity"),
    *("title", "explanation", "fixes", "confidence", "sources", "reproduced", "examples"),
)
_FIX_KEYS = ("text", "when", "unless")
_NAME = re.compile(r"\w[\w.+-]{0,119}")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_TEXT = 10_000
_MOST_FAULTS = 50

_Choice = TypeVar("_Choice", bound=StrEnum)


class LoadedFile(NamedTuple):
    """A file's valid signatures, its faults and its valid phrases."""

    signatures: list[Signature]
    faults: list[Fault]
    phrases: list[Phrase]


def load_file(path: Path, *, user: bool = True) -> LoadedFile:
    """Load one signature file. A file that cannot be read gives a fault."""
    try:
        return _load(read_document(path), str(path), user)
    except DocumentError as error:
        return LoadedFile([], [Fault(str(path), error.line, error.reason)], [])


def load_bytes(data: bytes, file: str) -> LoadedFile:
    """Load a user's signature file from memory. `file` is its name in faults."""
    try:
        return _load(parse_document(data), file, user=True)
    except DocumentError as error:
        return LoadedFile([], [Fault(file, error.line, error.reason)], [])


def _load(root: Node, file: str, user: bool) -> LoadedFile:
    loaded = LoadedFile([], [], [])
    if root.kind is NodeKind.EMPTY:  # an editor has made the file, and nothing is in it yet
        return loaded
    check_version(root, VERSION)
    fields = root.fields(Message("the file"), _FILE_KEYS)
    vendor = _name(fields["vendor"], "vendor") if "vendor" in fields else DEFAULT_VENDOR
    if "signatures" not in fields and "wording" not in fields:
        raise DocumentError(root.line, Message("the key '{0}' is missing", "signatures"))
    lines: dict[str, int] = {}

    def add_signature(entry: Node) -> None:
        signature = _signature(entry, vendor, file, user)
        if signature.id in lines:
            reason = Message(
                "duplicate id '{0}', also on line {1}", signature.id, lines[signature.id]
            )
            raise DocumentError(entry.line, reason)
        lines[signature.id] = entry.line
        loaded.signatures.append(signature)

    def add_phrase(entry: Node) -> None:
        loaded.phrases.append(_phrase(entry, file, user))

    readers = {"signatures": add_signature, "wording": add_phrase}
    for add, entry in ((add, each) for key, add in readers.items() for each in _items(fields, key)):
        if len(loaded.faults) == _MOST_FAULTS:
            loaded.faults.append(
                Fault(file, entry.line, Message("too many faults; the rest is not read"))
            )
            break
        try:
            add(entry)
        except DocumentError as error:
            loaded.faults.append(Fault(file, error.line, error.reason))
    return loaded


def _phrase(entry: Node, file: str, user: bool) -> Phrase:
    fields = entry.fields(Message("a phrase"), _PHRASE_KEYS)
    _require(entry, fields, "means", "match")
    match = _pattern(fields["match"], "match")
    return Phrase(
        means=_choice(fields, "means", list(Meaning), Meaning.ACTIVITY),
        match=match,
        unless=_pattern(fields["unless"], "unless") if "unless" in fields else "",
        says=_prose(fields["says"], "says") if "says" in fields else "",
        examples=tuple(node.text(Message("an example")) for node in _items(fields, "examples")),
        user=user,
        file=file,
        line=entry.line,
        literals=required_literals(match),
    )


def _signature(entry: Node, vendor: str, file: str, user: bool) -> Signature:
    fields = entry.fields(Message("a signature"), _KEYS)
    role = _choice(fields, "role", list(Role), Role.CAUSE)
    _require(entry, fields, "id", "match")
    identifier = _name(fields["id"], "id")
    match = _pattern(fields["match"], "match")
    also = tuple(_pattern(node, "also") for node in _items(fields, "also"))
    groups = [name for pattern in (match, *also) for name in compiled(pattern).groups]
    title, explanation = (
        _template(fields[key], key, groups) if key in fields else ""
        for key in ("title", "explanation")
    )
    fixes = tuple(_fix(node, groups) for node in _items(fields, "fixes"))
    if not title and (role is not Role.CONSEQUENCE or explanation or fixes):
        raise DocumentError(entry.line, Message("the title is missing"))
    return Signature(
        id=identifier,
        vendor=vendor,
        match=match,
        role=role,
        also=also,
        unless=tuple(_pattern(node, "unless") for node in _items(fields, "unless")),
        broad="broad" in fields and fields["broad"].flag("broad"),
        severity=_severity(fields, role),
        title=" ".join(title.split()),
        explanation=explanation,
        fixes=fixes,
        confidence=_choice(fields, "confidence", list(Confidence), Confidence.POSSIBLE),
        sources=tuple(_prose(node, Message("a source")) for node in _items(fields, "sources")),
        reproduced=_prose(fields["reproduced"], "reproduced") if "reproduced" in fields else "",
        examples=tuple(node.text(Message("an example")) for node in _items(fields, "examples")),
        user=user,
        file=file,
        line=entry.line,
        literals=required_literals(match),
        literal_length=literal_length(match),
    )


def _fix(node: Node, groups: Sequence[str]) -> Fix:
    name = Message("a fix")
    # A sentence with ": " in it and no quotes round it is a mapping too, with none of these keys.
    if node.kind is not NodeKind.MAPPING or node.fields(name).keys().isdisjoint(_FIX_KEYS):
        return Fix(_template(node, name, groups))
    fields = node.fields(name, _FIX_KEYS)
    _require(node, fields, "text")
    when, unless = (tuple(map(_condition, _items(fields, key))) for key in ("when", "unless"))
    return Fix(_template(fields["text"], name, groups), when, unless)


def _condition(node: Node) -> str:
    text = node.text(Message("a condition"))
    condition = Condition.parse(text)
    if condition is None:
        reason = Message(
            "the condition {0} must be a name, or be like 'tensorrt >= 10.3'", quoted(text)
        )
    elif condition.name not in components():
        reason = _unknown_name(condition.name)
    elif condition.version and not components()[condition.name].versions:
        reason = Message("'{0}' has no version to compare", condition.name)
    else:
        return text
    raise DocumentError(node.line, reason)


def _unknown_name(name: str) -> Message:
    if near := nearest(name, components()):
        return Message("unknown name {0}; did you mean '{1}'?", quoted(name), near)
    return Message("unknown name {0}; the names are {1}", quoted(name), listed(components()))


def _require(entry: Node, fields: Mapping[str, Node], *keys: str) -> None:
    for key in keys:
        if key not in fields:
            raise DocumentError(entry.line, Message("the key '{0}' is missing", key))


def _items(fields: Mapping[str, Node], key: str) -> tuple[Node, ...]:
    return fields[key].items(key) if key in fields else ()


def _name(node: Node, key: str) -> str:
    name = node.text(key)
    if not _NAME.fullmatch(name):
        reason = Message(
            "{0} {1} must be up to 120 letters, digits, dots and hyphens", key, quoted(name)
        )
        raise DocumentError(node.line, reason)
    return name


def _choice(
    fields: Mapping[str, Node], key: str, choices: Sequence[_Choice], default: _Choice
) -> _Choice:
    if key not in fields:
        return default
    value = fields[key].text(key)
    for choice in choices:
        if choice == value:
            return choice
    reason = Message("{0} must be one of {1}, not {2}", key, listed(choices), quoted(value))
    raise DocumentError(fields[key].line, reason)


def _severity(fields: Mapping[str, Node], role: Role) -> Severity:
    if role is Role.HARMLESS:
        return _choice(fields, "severity", [Severity.NOTE], Severity.NOTE)
    return _choice(fields, "severity", [Severity.ERROR, Severity.WARNING], Severity.ERROR)


def _pattern(node: Node, key: str) -> str:
    name = Message("the pattern in {0}", key)
    pattern = node.text(name).rstrip("\n")  # YAML's | and > add a line end
    try:
        checked(pattern, name)
    except PatternError as error:
        raise DocumentError(node.line, str(error)) from None
    return pattern


def _prose(node: Node, name: str) -> str:
    text = node.text(name).strip()
    if len(text) > _LONGEST_TEXT:
        raise DocumentError(
            node.line, Message("{0} is longer than {1} characters", name, _LONGEST_TEXT)
        )
    if _CONTROL.search(text):
        raise DocumentError(node.line, Message("{0} holds a control character", name))
    return text


def _template(node: Node, name: str, groups: Sequence[str]) -> str:
    text = _prose(node, name)
    if stray := stray_brace(text):
        reason = Message(
            "{0} has a bad placeholder at {1}; "
            "write {{name}} for a named group, and {{{{ or }}}} for a brace",
            name,
            quoted(stray, 30),
        )
        raise DocumentError(node.line, reason)
    for placeholder in placeholders(text):
        if placeholder not in groups:
            reason = Message(
                "unknown placeholder {0} in {1}; no group in match or also has that name",
                quoted("{" + placeholder + "}"),
                name,
            )
            raise DocumentError(node.line, reason)
    return text
