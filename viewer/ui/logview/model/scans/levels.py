"""Tests lines for their level."""

import re
from collections.abc import Iterator, Set
from functools import cache

from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat
from viewer.scan.literals import required_literals
from viewer.scan.shapes import Verdicts
from viewer.source.line_ends import count_line_ends
from viewer.ui.logview.model.scans.candidates import Candidates
from viewer.vendors import toolchains
from viewer.vendors.lines import line_parts, record_of

# A header's level, and the characters that its pattern plainly demands round that.
_LEVEL_GROUP = re.compile(
    r"(?P<before>\\\[| )?\(\?P<level>(?P<level>[^()]*|\(\?i:[^()]*\))\)"
    r"(?P<after>(?:(?:\\[][(d]|[\w :!/])(?:\{[\d,]+\})?+(?![?*+]))*)"
)


class LevelTest:
    """A `LineTest` for lines of some levels."""

    def __init__(self, levels: Set[Level]) -> None:
        self._levels = levels
        # Most lines go the way of a line with no level, so only the exceptions are sought.
        self._usual = Level.NONE in levels
        exceptions = set(Level) - levels if self._usual else levels
        self._reads_highlights = not exceptions.isdisjoint({Level.WARNING, Level.ERROR})
        self._candidates = Candidates(_signs(exceptions, self._reads_highlights))
        self._verdicts = Verdicts(self._passes)

    def __call__(self, chunk: bytes) -> int:
        if lines := self._candidates.pick(chunk):
            return lines.bits(self._verdicts.of(lines, lines.shapes()), others=self._usual)
        return (1 << count_line_ends(chunk)) - 1 if self._usual else 0

    def _passes(self, line: str) -> bool:
        record = record_of(line)
        # A highlight gives its level to a line that has none, as in "a.c:3: error: ".
        is_open = self._reads_highlights and not record.level
        if is_open and any(each.search(record.printed_message) for each in _level_highlights()):
            return line_parts(line).level in self._levels
        return record.level in self._levels


def _signs(levels: Set[Level], with_highlights: bool) -> list[str]:
    """Hyperscan patterns of which each line of some levels holds one."""
    tools = toolchains()
    custom = {word: level for tool in tools for word, level in tool.levels.items()}
    words = [word for word, level in custom.items() if level in levels]
    signs = [f"(?i:{re.escape(word)})" for word in words if len(word) > 1]
    for tool in tools:
        for header in tool.headers:
            signs += _signs_of_header(header, words, levels)
    for pattern in _level_highlights() if with_highlights else ():
        signs += map(re.escape, required_literals(pattern.pattern) or [""])
    # A sign that goes on from another adds nothing, and slows the search.
    return sorted({a for a in signs if not any(a != b and a.startswith(b) for b in signs)})


def _signs_of_header(header: HeaderFormat, words: list[str], levels: Set[Level]) -> Iterator[str]:
    """The signs of a header's own words, and of its levels of one character."""
    own = [word for word, level in header.levels.items() if level in levels]
    yield from (re.escape(word) for word in own if len(word) > 1)
    if "(?P<level>" in header.pattern:
        group = _LEVEL_GROUP.search(header.pattern)
        before, accepted, after = group.groups("") if group else ("", ".", "")
        # A letter stands apart, except that a header with a time may be glued to a progress bar.
        before = before or ("" if r"\d\d:" in after else "(?:^|[^A-Za-z0-9])")
        for word in (*own, *words, *map(str.lower, words)):
            if len(word) == 1 and re.fullmatch(accepted, word):
                yield before + re.escape(word) + (after or "[^A-Za-z]")


@cache
def _level_highlights() -> list[re.Pattern[str]]:
    highlights = (each for tool in toolchains() for each in tool.highlights)
    return [re.compile(pattern) for pattern, part in highlights if part is Part.LEVEL]
