"""The last lines of each rank whose output is mixed with others' in one log."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from viewer.classify.cache import LineCache, events_of
from viewer.classify.events import CODES, LAST_LINES, MEANING_OF, Event
from viewer.diagnosis.wording import Meaning
from viewer.triage.problems.log_times import RawLines

_RANK = re.compile(r"(?:rank|default|trainer|worker)(\d{1,6})$")
_MOST_STREAMS = 20_000
_MOST_BYTES = 4 << 20
# A longer stretch is not copied out of its chunk until it is needed, which is seldom.
_MOST_COPIED_LINES = LAST_LINES // 4
_FEWEST_COMPRESSED_LINES = 50
# Ranks keep in step, so these lines are mostly enough. Of more ranks they may hold only some.
_NEAREST_LINES = 500
_MOST_NEAREST_RANKS = 32
_PROGRESS = CODES[Meaning.PROGRESS]

# For each stream, the number and the bytes of its last line with each code of an event.
_Last = dict[str, dict[int, tuple[int, bytes]]]


@lru_cache(maxsize=4096)
def stream_rank(stream: str | None) -> int | None:
    """The rank in a stream's name, if it is that of one process of a job."""
    found = _RANK.search(stream or "")
    return int(found[1]) if found else None


def _shows_all(nearest: _Last, known: _Last) -> bool:
    """Whether the nearest lines show a step of every rank, as far as their numbers tell."""
    ranks = {stream_rank(name) or 0 for name, own in nearest.items() if _PROGRESS in own}
    named = {stream_rank(name) or 0 for name in (*nearest, *known)}
    return 0 < len(ranks) <= _MOST_NEAREST_RANKS and len(ranks) == max(named) - min(named) + 1


class _Unread(NamedTuple):
    """Lines in a row that triage has not read: a copy of them, or their indices in a chunk."""

    last_line: int
    indices: range
    source: RawLines | list[bytes] | bytes  # the last is a copy, joined and compressed
    copied_bytes: int

    def upwards(self) -> Iterator[tuple[int, bytes]]:
        lines = self.source
        if isinstance(lines, bytes):
            lines = zlib.decompress(lines).split(b"\n")
        elif not isinstance(lines, list):
            lines = lines.raw(self.indices[-LAST_LINES:].start, self.indices.stop)
        return zip(range(self.last_line, 0, -1), reversed(lines), strict=False)


class LastLines:
    """Keeps each rank's last event of each kind.

    Lines in a context window are noted as they are read. Of the others, up to `LAST_LINES` are
    read at the end, so no number of timeouts pushes a silent rank's last line out of sight.
    """

    def __init__(self, line_cache: LineCache) -> None:
        self._line_cache = line_cache
        self._last: _Last = {}
        self._unread: list[_Unread] = []
        self._unread_lines = self._copied_bytes = 0
        self._horizon = 0  # lines down to this one may have gone unread

    def fork(self) -> LastLines:
        """A copy to which lines can be added without changing this one."""
        fork = copy(self)
        fork._last = {name: dict(own) for name, own in self._last.items()}
        fork._unread = self._unread.copy()
        return fork

    def add(
        self, stream: str, numbers: Sequence[int], raw: Sequence[bytes], codes: Sequence[int]
    ) -> None:
        """Takes a rank's next lines, with the codes of their events."""
        if stream in self._last or len(self._last) < _MOST_STREAMS:
            lines = zip(numbers, raw, strict=True)
            self._last.setdefault(stream, {}).update(zip(codes, lines, strict=True))

    def pass_over(self, last_line: int, lines: RawLines, indices: range) -> None:
        """Takes lines that lie outside every window, by their indices in a chunk."""
        if len(indices) > _MOST_COPIED_LINES:
            unread = _Unread(last_line, indices, lines, 0)
        else:
            own = lines.raw(indices.start, indices.stop)
            unread = _Unread(last_line, indices, own, sum(map(len, own)))
        self._unread.append(unread)
        self._unread_lines += len(indices)
        self._copied_bytes += unread.copied_bytes
        while self._is_out_of_sight(oldest := self._unread[0]):
            del self._unread[0]
            self._unread_lines -= len(oldest.indices)
            self._copied_bytes -= oldest.copied_bytes
            self._horizon = oldest.last_line

    def shrink(self) -> None:
        """Compresses the lines that were passed over, and so lets go of their chunks."""
        self._unread = list(map(self._compressed, self._unread))

    def events(self, last_work: Sequence[Event]) -> dict[str, list[Event]]:
        """Each rank's last events in order, or nothing unless the log holds several ranks."""
        seen = self._read([(each.line, each.raw) for each in last_work])
        if len(seen.keys() | self._last.keys()) < 2:
            return {}
        for most in (_NEAREST_LINES, LAST_LINES):
            lines, horizon = self._last_unread(most)
            if _shows_all(unread := self._read(lines), self._last):
                break
        events: dict[str, list[Event]] = {}
        for last in (self._last, unread):
            for stream, own in last.items():
                events.setdefault(stream, []).extend(
                    Event(line, MEANING_OF[code], raw)
                    for code, (line, raw) in own.items()
                    if code and line > horizon
                )
        return {stream: sorted(own) for stream, own in events.items() if own}

    def _compressed(self, unread: _Unread) -> _Unread:
        if isinstance(unread.source, bytes) or len(unread.indices) < _FEWEST_COMPRESSED_LINES:
            return unread
        lines = list(unread.upwards())[::-1]
        if len(self._last) > 1:
            # With several ranks they are sure to be read, and all but the last count only by size.
            last = {line for own in self._read(lines).values() for line, _ in own.values()}
            lines = [(line, raw if line in last else b" " * len(raw)) for line, raw in lines]
        return unread._replace(source=zlib.compress(b"\n".join(raw for _, raw in lines), 1))

    def _is_out_of_sight(self, oldest: _Unread) -> bool:
        return (
            self._unread_lines - len(oldest.indices) >= LAST_LINES
            or self._copied_bytes - oldest.copied_bytes >= _MOST_BYTES
        )

    def _last_unread(self, most: int) -> tuple[list[tuple[int, bytes]], int]:
        """The last lines that were passed over, and the number of the one above them, if any."""
        lines: list[tuple[int, bytes]] = []
        size = 0
        for unread in reversed(self._unread):
            for number, raw in unread.upwards():
                if len(lines) == most or size >= _MOST_BYTES:
                    return lines[::-1], number
                lines.append((number, raw))
                size += len(raw)
            if len(unread.indices) > LAST_LINES:
                return lines[::-1], unread.last_line - LAST_LINES
        return lines[::-1], self._horizon

    def _read(self, lines: Sequence[tuple[int, bytes]]) -> _Last:
        if not lines:
            return {}
        raw, entries = self._line_cache.read(b"\n".join(each for _, each in lines), {})
        numbers, codes = [number for number, _ in lines], events_of(entries)
        own = LastLines(self._line_cache)
        for stream, pick in self._line_cache.streams(raw, entries).items():
            if stream and stream_rank(stream) is not None:
                own.add(stream, pick(numbers), pick(raw), pick(codes))
        return own._last
