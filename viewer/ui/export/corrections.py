"""Turning a selection into texts to hide, and keeping the user's edits while they are hidden."""

import html
import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher

import markupsafe

from viewer.report.formats import Format
from viewer.report.redaction.choices import HiddenValue
from viewer.report.redaction.redactor import STRICT_KINDS
from viewer.ui.export.text import Export

# The line number before a line of an excerpt.
_GUTTER = re.compile(r"^[> ]*\d+ \| ")
_CUT = re.compile(r"\[\.\.\.\]|\[…\]|…")


def texts_to_hide(selection: str, hidden: Sequence[HiddenValue], source: Format | None) -> set[str]:
    """The log's own texts that a selection shows. `source` is its format, if it is not rendered."""
    selection = _unescaped(selection, source)
    selection = _replaced(selection, {each.placeholder: each.value for each in hidden})
    lines = [_GUTTER.sub("", line) for line in selection.splitlines()]
    pieces = [piece.strip() for line in lines for piece in _CUT.split(line)]
    # Among several pieces, a bare number or mark is the report's own, such as a line number.
    return {it for it in pieces if it and (len(pieces) == 1 or any(map(str.isalpha, it)))}


def still_shown(texts: set[str], visible: str, hidden: Sequence[HiddenValue]) -> list[str]:
    """Those of the texts that stand in `visible` outside its placeholders."""
    rest = _replaced(visible, {each.placeholder: "\n" for each in hidden})
    return sorted(text for text in texts if text in rest)


def with_edits(edited: str, before: Export, after: Export, chosen: frozenset[str]) -> str:
    """The user's edit of `before`, with the changes of redaction that led to `after`.

    A line that they left alone becomes its counterpart in `after`. In their own lines, values and
    placeholders are replaced. `chosen` are the texts that they want hidden.
    """
    counterparts = _counterparts(before.text.split("\n"), after.text.split("\n"))
    now = dict.fromkeys(chosen, "<hidden>")  # for a text that only the user's lines have
    now |= {each.value: each.placeholder for each in after.hidden if not each.is_shown}
    was = {each.value: each.placeholder for each in before.hidden if not each.is_shown}
    changes = {value: now[value] for value in now if value in chosen or value not in was}
    for value, placeholder in was.items():
        is_shown = any(each.value == value and each.is_shown for each in after.hidden)
        changes[placeholder] = value if is_shown else now.get(value, placeholder)
    escaped = {_escaped(it, after.format): _escaped(to, after.format) for it, to in changes.items()}
    names = {each.value for each in after.hidden if each.kind not in STRICT_KINDS} - chosen
    return "\n".join(
        counterparts[line] if line in counterparts else _replaced(line, escaped, names)
        for line in edited.split("\n")
    )


def _counterparts(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """What became of each old line. Their number changes only where prose is wrapped anew."""
    if len(old) == len(new):  # a diff of a long export takes seconds
        return dict(zip(old, new, strict=True))
    counterparts: dict[str, str] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if end - start == new_end - new_start:
            counterparts.update(zip(old[start:end], new[new_start:new_end], strict=True))
    return counterparts


def _replaced(text: str, changes: Mapping[str, str], words: Collection[str] = ()) -> str:
    """A text with all the changes made in one pass, the longest first. `words` must stand alone."""
    present = sorted((old for old in changes if old in text), key=len, reverse=True)
    if not present:
        return text
    patterns = (
        rf"(?<![^\W_]){re.escape(old)}(?![^\W_])" if old in words else re.escape(old)
        for old in present
    )
    return re.sub("|".join(patterns), lambda found: changes[found[0]], text, flags=re.ASCII)


def _escaped(text: str, format: Format | None) -> str:
    if format is Format.HTML:
        return str(markupsafe.escape(text))  # as the page's template does
    return json.dumps(text)[1:-1] if format is Format.JSON else text


def _unescaped(text: str, format: Format | None) -> str:
    if format is Format.JSON:
        with suppress(ValueError):
            return str(json.loads('"{}"'.format(text.strip('"'))))
    return html.unescape(text) if format is Format.HTML else text
