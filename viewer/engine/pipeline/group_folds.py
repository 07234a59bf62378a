"""Finds the groups that a CI service marks in its log, which the window folds."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from functools import cache
from typing import NamedTuple

from viewer.blocks.toolchain import GroupMarkers
from viewer.model import Block, BlockKind
from viewer.scan.clean import clean_line, shortened
from viewer.scan.line_finder import LineFinder, line_before
from viewer.source.line_ends import count_line_ends
from viewer.vendors import toolchains
from viewer.vendors.lines import record_of

_MOST_MARKED_LINES = 100_000
_MOST_MARKERS_ON_A_LINE = 16
_MOST_OPEN = 16


class _Marker(NamedTuple):
    markers: GroupMarkers
    found: re.Match[str]
    is_start: bool

    @property
    def name(self) -> str:
        return self.found.groupdict().get("name") or ""


class _OpenGroup(NamedTuple):
    markers: GroupMarkers
    name: str
    first: int  # the line with its title
    starts_folded: bool


class GroupFolds:
    """Gathers a block for each group, from a log's lines in order."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._open: tuple[_OpenGroup, ...] = ()  # the outermost first
        self._lines = 0
        self._marked_lines_left = _MOST_MARKED_LINES

    def fork(self) -> GroupFolds:
        """A copy that can be run to its end without changing this one."""
        fork = copy(self)
        fork.blocks = []
        return fork

    def take(self, data: bytes) -> None:
        """Takes some whole lines without escapes."""
        if not data or self._marked_lines_left <= 0:
            return
        ends, _ = _marker_finder().find(data)
        counted = 0
        for end in ends[: self._marked_lines_left]:
            self._lines += data.count(b"\n", counted, end)
            counted = end
            line = shortened(line_before(data, end))
            self._read(line.decode(errors="replace"))
        self._lines += count_line_ends(data[counted:])
        self._marked_lines_left -= len(ends)

    def finish(self) -> None:
        """Ends the open groups, as if the log ended here. What they hold is still of interest."""
        if self._marked_lines_left > 0:
            self._open = tuple(each._replace(starts_folded=False) for each in self._open)
            self._close(0, self._lines)

    def _read(self, line: str) -> None:
        markers = sorted(_markers_in(line), key=lambda marker: marker.found.start())
        if not markers:
            return
        # Text after the last marker is a title, or belongs to what follows the group.
        has_text = _has_text(line[markers[-1].found.end() :])
        last = self._lines - has_text
        for marker in markers:
            if not marker.is_start or not marker.name:
                self._close(self._depth_of(marker), last)
            if marker.is_start and len(self._open) < _MOST_OPEN:
                # With GitLab's timestamps, the title comes on a line of its own.
                first = self._lines if has_text else self._lines + 1
                folded = "collapsed" not in marker.found.re.groupindex or marker.found["collapsed"]
                self._open += (_OpenGroup(marker.markers, marker.name, first, bool(folded)),)

    def _depth_of(self, marker: _Marker) -> int:
        """Where the innermost open group of a marker's name lies, or else past them all."""
        depths = (
            depth
            for depth, group in enumerate(self._open)
            if group.markers is marker.markers and group.name == marker.name
        )
        return max(depths, default=len(self._open))

    def _close(self, depth: int, last: int) -> None:
        """Ends a group, and any inside it that lack an end of their own."""
        self.blocks += [
            Block(BlockKind.GROUP, ((group.first, last),), starts_folded=group.starts_folded)
            for group in self._open[depth:]
            if group.first < last
        ]
        self._open = self._open[:depth]


def _markers_in(line: str) -> Iterator[_Marker]:
    """The markers that a line holds. One that a command merely quotes is none."""
    for markers, pattern, is_start in _patterns():
        for _, found in zip(range(_MOST_MARKERS_ON_A_LINE), pattern.finditer(line), strict=False):
            before = line[line.rfind("\r", 0, found.start()) + 1 : found.start()]
            if line.startswith("\r", found.end()) or not _has_text(before):
                yield _Marker(markers, found, is_start)


def _has_text(part: str) -> bool:
    """Whether part of a line shows more than prefixes."""
    return bool(part) and bool(record_of(clean_line(part.encode())).text.strip())


@cache
def _patterns() -> list[tuple[GroupMarkers, re.Pattern[str], bool]]:
    return [
        (markers, re.compile(pattern), is_start)
        for tool in toolchains()
        for markers in tool.groups
        for pattern, is_start in ((markers.start, True), (markers.end, False))
    ]


@cache
def _marker_finder() -> LineFinder:
    return LineFinder(["|".join(markers.sign for tool in toolchains() for markers in tool.groups)])
