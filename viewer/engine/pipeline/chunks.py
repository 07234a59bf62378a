"""A run of whole lines, read either in full or only where the prefilter points."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from viewer.classify.cache import CachedLine, classes_of, events_of
from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.caches import Caches
from viewer.source.line_ends import count_line_ends

_PROGRESS = CODES[Meaning.PROGRESS]
_PROGRESS_SOUGHT_IN_BYTES = 16 << 10  # at first


class Chunk(Protocol):
    """Some whole lines of a log.

    `classes` has each line's class. It is exact for warnings and starts of blocks at least.
    `events` has the code of each line's event. It is exact for the rare ones at least.
    """

    data: bytes
    classes: bytes | bytearray
    events: bytes | bytearray

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        """The exact codes of the events of some lines."""

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        """The index of each line of progress among some lines, from the last."""

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        """Some lines and their cache entries."""

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        """Lines that are warnings or start blocks, and their cache entries."""

    def raw(self, start: int, end: int) -> list[bytes]:
        """Some lines, without classifying them."""

    def tail(self, start: int) -> bytes:
        """The bytes from a line to the end."""


class Reader(Protocol):
    """Classifies lines, as a `LineCache` does."""

    def read(
        self, data: bytes, environment: dict[str, str]
    ) -> tuple[list[bytes], list[CachedLine]]:
        """The lines of `data`, which has no final LF, and their entries. Adds to `environment`."""


class DenseChunk:
    """A chunk in which every line is classified."""

    def __init__(self, data: bytes, reader: Reader, environment: dict[str, str]) -> None:
        self.data = data
        self._lines, self._entries = reader.read(data[:-1], environment)
        self.classes: bytes | bytearray = classes_of(self._entries)
        self.events: bytes | bytearray = events_of(self._entries)

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        return self.events[start:end]

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        while (end := self.events.rfind(_PROGRESS, start, end)) >= 0:
            yield end

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        return self._lines[start:end], self._entries[start:end]

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return [(self._lines[index], self._entries[index]) for index in indices]

    def raw(self, start: int, end: int) -> list[bytes]:
        return self._lines[start:end]

    def tail(self, start: int) -> bytes:
        return b"".join(line + b"\n" for line in self._lines[start:])


class HitLines(NamedTuple):
    """How many lines some bytes hold, and the index and the offset of each line with a hit."""

    lines: int
    offsets: dict[int, int]

    @classmethod
    def of(cls, data: bytes, hits: Iterable[int]) -> HitLines:
        offsets: dict[int, int] = {}
        count = end = 0  # lines up to that offset
        for hit in hits:
            if hit >= end:
                start = data.rfind(b"\n", 0, hit) + 1
                count += count_line_ends(data, end, start) + 1
                end = data.index(b"\n", hit) + 1
                offsets[count - 1] = start
        return cls(count + count_line_ends(data, end), offsets)

    def followed_by(self, later: HitLines, length: int) -> HitLines:
        """The same for these lines, which take `length` bytes, and the next."""
        moved = {self.lines + index: length + offset for index, offset in later.offsets.items()}
        return HitLines(self.lines + later.lines, self.offsets | moved)


class SparseChunk:
    """A chunk in which only the lines with a hit are classified, until others are asked for."""

    def __init__(
        self,
        data: bytes,
        reader: Reader,
        environment: dict[str, str],
        hits: HitLines,
        caches: Caches,
    ) -> None:
        self.data = data
        self._reader = reader
        self._caches = caches
        # Any other line is found by walking from the nearest of these.
        self._offsets = {0: 0, **hits.offsets, hits.lines: len(data)}
        self._known = list(self._offsets)
        classes, events = bytearray([LineClass.OTHER]) * hits.lines, bytearray(hits.lines)
        self.classes: bytes | bytearray = classes
        self.events: bytes | bytearray = events
        self._hit: dict[int, tuple[bytes, CachedLine]] = {}
        if hits.offsets:
            own = [data[start : data.index(b"\n", start)] for start in hits.offsets.values()]
            lines, entries = reader.read(b"\n".join(own), environment)
            for index, line, entry in zip(hits.offsets, lines, entries, strict=True):
                self._hit[index] = line, entry
                classes[index], events[index] = entry.line_class, entry.event_code

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        return events_of(self.read(start, end)[1])

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        first, high, size = self._offset(start), self._offset(end), _PROGRESS_SOUGHT_IN_BYTES
        while first < high:
            low = max(self.data.rfind(b"\n", 0, max(high - size, 0)) + 1, first)
            part = self.data[low:high]
            hits = HitLines.of(part, self._caches.progress_prefilter.hits(part, most=None) or [])
            end -= hits.lines
            for index, offset in reversed(hits.offsets.items()):
                line = part[offset : part.index(b"\n", offset)]
                if self._reader.read(line, {})[1][0].event_code == _PROGRESS:
                    self._note(end + index, low + offset)
                    yield end + index
            high, size = low, size * 8

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        # Every line that tells of the environment is a hit, and has been read already.
        return self._reader.read(self.data[self._offset(start) : self._offset(end) - 1], {})

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return map(self._hit.__getitem__, indices)

    def raw(self, start: int, end: int) -> list[bytes]:
        return self.data[self._offset(start) : self._offset(end)].split(b"\n")[:-1]

    def tail(self, start: int) -> bytes:
        return self.data[self._offset(start) :]

    def _offset(self, index: int) -> int:
        """Where a line starts."""
        if index not in self._offsets:
            at = bisect_left(self._known, index)
            nearest = min(self._known[at - 1 : at + 1], key=lambda each: abs(each - index))
            data, offset = self.data, self._offsets[nearest]
            for _ in range(index - nearest):
                offset = data.index(b"\n", offset) + 1
            for _ in range(nearest - index):
                offset = data.rfind(b"\n", 0, offset - 1) + 1
            self._note(index, offset)
        return self._offsets[index]

    def _note(self, index: int, offset: int) -> None:
        self._offsets[index] = offset
        insort(self._known, index)
