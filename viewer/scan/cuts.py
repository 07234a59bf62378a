"""Cutting log text so that what is left can still be redacted.

The analysis cuts long texts, and only an export redacts. So a cut never goes through a word or a
private value, and never keeps a value without the context that shows it to be private.
"""

import re
from string import ascii_letters, digits

from viewer.scan.private.find import find_private

GAP = " […] "
# How far from a cut the context of a value is sought.
CONTEXT = 1024

_TOKEN_CHARACTERS = ascii_letters + digits + "+/=_.~%-"
# A password may hold any mark, so a cut falls at a space if there is one near.
_BREAK = re.compile(r"\s")
_BREAK_REACH = 100


def start_of(text: str, longest: int) -> str:
    """The start of a text, at most `longest` characters of it."""
    if len(text) <= longest:
        return text
    first = max(longest - CONTEXT, 0)
    spans = set(find_private(text[first : longest + CONTEXT]))
    end = longest
    while end > first:
        end -= _rest_of_word(text[: end + 1][::-1])
        values = {span for span in spans if first + span.start < end}
        lost = values and values - set(find_private(text[first:end]))
        if not lost:
            break
        end = first + min(span.start for span in lost)
    return text[:end].rstrip()


def cut_value(value: str, longest: int) -> str:
    """The start of a value that was taken from a line. One long word, such as a path, is cut too.

    The line is kept beside it, so a piece of a secret is still known as one.
    """
    return start_of(value, longest) or value[:longest]


def end_of(text: str, longest: int) -> str:
    """The end of a text, at most `longest` characters of it."""
    if len(text) <= longest:
        return text
    start = len(text) - longest
    first, last = max(start - CONTEXT, 0), start + 2 * CONTEXT
    spans = {(first + span.start, first + span.end) for span in find_private(text[first:last])}
    while start < len(text):
        start += _rest_of_word(text[start - 1 :])
        lost = {span for span in spans if span[1] > start}
        if lost:
            lost -= {
                (start + each.start, start + each.end) for each in find_private(text[start:last])
            }
        if not lost:
            break
        start = max(end for _, end in lost)
    return text[start:].lstrip()


def _rest_of_word(text: str) -> int:
    """How much must go after the first character, which goes, for no part of its word to stay."""
    if found := _BREAK.search(text, 0, _BREAK_REACH):
        return max(found.start() - 1, 0)
    return max(len(text) - len(text.lstrip(_TOKEN_CHARACTERS)) - 1, 0)
