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
        Level.ERROR: "E ERR ERROR SEVERE CRITICAL EXCEPTION",
        Level.FATAL: "F FATAL PANIC",
    }.items()
    for name in names.split()
}
# Every level word that is worth a look, for the prefilter.
LEVEL_WORDS = "(?i)err|warn|severe|critical|exception|fatal|panic"
PREFIX_LEVEL = re.compile(r"\b(?P<level>DEBUG|INFO|WARNING|ERROR|CRITICAL) \d\d-")


class HeaderMatch(NamedTuple):
    """A header found at the start of a text."""

    match: re.Match[str]
    level: Level
    vendor: str


@cache
def _headers() -> list[tuple[re.Pattern[str], Header, str]]:
    return [
        (re.compile(header.pattern), header, "" if toolchain.is_fallback else toolchain.vendor)
        for toolchain in toolchains()
        for header in toolchain.headers
    ]


def match_header(text: str, start: int) -> HeaderMatch | None:
    """The header that begins at `start`, if there is one."""
    for pattern, header, vendor in _headers():
        if found := pattern.match(text, start):
            word = found["level"] if "level" in pattern.groupindex else ""
            level = header.levels.get(word, _LEVELS.get(word.upper(), Level.NONE))
            return HeaderMatch(found, level, vendor)
    return None


def header_start(text: str, offset: int) -> int:
    """Where a header may begin: after the prefixes, indentation and any progress dots."""
    return len(text) - len(text[offset:].lstrip(" \t."))


def read_line(text: str, offset: int) -> Line:
    """A clean line whose stream prefixes end at `offset`."""
    header = match_header(text, header_start(text, offset))
    rest = text[header.match.end() if header else offset :]
    message = rest.lstrip()
    line = Line(text[offset:], message.rstrip(), len(rest) - len(message))
    if header:
        line.level, line.vendor = header.level, header.vendor
        line.has_header = header.level is not Level.NONE
    if offset and not line.has_header and (found := PREFIX_LEVEL.search(text, 0, offset)):
        line.level = _LEVELS[found["level"]]
    return line
