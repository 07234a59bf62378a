"""Splits a line into its header and its message, by the headers that the toolchains declare."""

import re
from functools import cache
from typing import NamedTuple

from viewer.model import Level
from viewer.vendors import toolchains
from viewer.vendors.toolchain import Header, Line

_LEVELS = {
    name: level
    for level, names in {
        Level.DEBUG: "D V T DEBUG TRACE VERBOSE",
        Level.INFO: "I INFO NOTICE EVENT",
        Level.WARNING: "W WARN WARNING",
        Level.ERROR: "E ERROR SEVERE CRITICAL EXCEPTION",
        Level.FATAL: "F FATAL",
    }.items()
    for name in names.split()
}
# One of these is in every level that is worth a look and is written as a word.
LEVEL_WORDS = ("warn", "error", "severe", "critical", "exception", "fatal")
_PREFIX_LEVEL = re.compile(r"\b(DEBUG|INFO|WARNING|ERROR|CRITICAL) \d\d-")


class HeaderMatch(NamedTuple):
    """A header found in a text. `level_span` is empty if the header has no level."""

    start: int
    end: int
    level_span: tuple[int, int]
    level: Level
    vendor: str


@cache
def _headers() -> tuple[re.Pattern[str], list[tuple[Header, str]]]:
    """All headers as one pattern, which is several times as fast as trying each."""
    headers = [
        (header, "" if toolchain.is_fallback else toolchain.vendor)
        for toolchain in toolchains()
        for header in toolchain.headers
    ]
    branches = (
        f"{header.pattern.replace('(?P<level>', f'(?P<level{at}>')}(?P<h{at}>)"
        for at, (header, _) in enumerate(headers)
    )
    return re.compile("|".join(branches)), headers


def match_header(text: str, offset: int) -> HeaderMatch | None:
    """The header after the stream prefixes, any indentation and any progress dots."""
    pattern, headers = _headers()
    found = pattern.match(text, len(text) - len(text[offset:].lstrip(" \t.")))
    if found is None or found.lastgroup is None:
        return None
    at = found.lastgroup[1:]
    header, vendor = headers[int(at)]
    start, end = found.span(f"level{at}") if "(?P<level>" in header.pattern else (0, 0)
    word = text[start:end]
    level = header.levels.get(word) or _LEVELS.get(word.upper(), Level.NONE)
    return HeaderMatch(found.start(), found.end(), (start, end), level, vendor)


def read_line(text: str, offset: int) -> Line:
    """A clean line whose stream prefixes end at `offset`."""
    header = match_header(text, offset)
    rest = text[header.end if header else offset :]
    message = rest.lstrip()
    line = Line(text[offset:], message.rstrip(), len(rest) - len(message))
    if header:
        line.level, line.vendor = header.level, header.vendor
        line.has_header = header.level is not Level.NONE
    if offset and not line.has_header and (found := _PREFIX_LEVEL.search(text, 0, offset)):
        line.level = _LEVELS[found[1]]
    return line
