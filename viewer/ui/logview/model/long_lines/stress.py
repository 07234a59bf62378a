"""The words of a cause line that are bold: those that give the reason."""

from __future__ import annotations

import re
from functools import lru_cache

from viewer.model import Part
from viewer.records.reason import reason_spans
from viewer.scan.patterns import PatternError, compiled, encode
from viewer.ui.logview.model.lines import DisplayLine, Stretch

_LONGEST_MESSAGE = 110
_LONGEST_MATCH = 170
_WORDS = re.compile(r"[^\W\d]\S* [^\W\d]\S* [^\W\d]|[一-鿿]{4}")
# A mark ends a clause, and so does a tag or a place before the words: "[Check]Op", "a.cc:4] Op".
_BETWEEN_CLAUSES = re.compile(
    r"[.;!?](?: +|(?=\[))|[,:](?: +(?![ \d])|(?=\[))|\](?=[A-Z][a-z])|:\d+[:\]] +|[。，；：！]"
)
_REACH = 60  # how far a clause is followed beyond the words that were matched


@lru_cache(maxsize=256)
def stressed(line: DisplayLine, pattern: str) -> tuple[Stretch, ...]:
    """A short message whole, or else the clauses that its signature's `pattern` matches.

    Without a match, the wording shows which clause gives the reason.
    """
    start, text = line.header_end, line.text[: line.fields_start]
    if len(text) - start <= _LONGEST_MESSAGE:
        return ((start, len(text)),)
    prefix = max((span.end for span in line.parts.spans if span.part is Part.PREFIX), default=0)
    # A pattern may be anchored to the message, or to the header before it.
    match = _match(pattern, text, start) or _match(pattern, text, prefix)
    first, last = start, len(text)
    if match and match[1] > start:
        first, last = max(match[0], start), match[1]
        if last - first <= _LONGEST_MATCH:
            return (_clauses(text, start, first, last),)
        # So long a match has a wildcard in its middle.
        ends = _clauses(text, start, first, first + 1), _clauses(text, start, last - 1, last)
        if worded := tuple(each for each in ends if _WORDS.search(text, *each)):
            return worded
    begin, end = next(iter(reason_spans(text[first:last])), (0, _LONGEST_MESSAGE // 2))
    return (_clauses(text, start, first + begin, min(first + end, last)),)


def _match(pattern: str, text: str, start: int) -> Stretch | None:
    if not pattern:
        return None
    data = encode(text[start:].lstrip())
    try:
        spans = compiled(f"(?P<whole_match>{pattern})").spans(data, "whole_match")
    except PatternError:  # an unclosed \Q takes in the bracket
        return None
    for span in spans:
        first, last = (len(text) - len(data[at:].decode(errors="ignore")) for at in span)
        return first, last
    return None


def _clauses(text: str, message: int, first: int, last: int) -> Stretch:
    """A stretch widened to whole clauses, or to whole words where a clause goes on and on."""
    earliest = max(first - _REACH, message)
    if marks := [
        each.end()
        for each in _BETWEEN_CLAUSES.finditer(text, earliest, first + 2)
        if each.end() <= first
    ]:
        first = marks[-1]
    elif earliest == message:
        first = message
    else:
        first = text.find(" ", first - _REACH // 2, first) + 1 or first
    if mark := _BETWEEN_CLAUSES.search(text, max(last - 1, first + 1), last + _REACH):
        return first, max(mark.start(), last)
    if len(text) <= last + _REACH:
        return first, len(text)
    return first, max(text.rfind(" ", last, last + _REACH // 2), last)
