"""A run of whole lines, read either in full or only where the prefilter points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Protocol

from viewer.classify.cache import CachedLine, classes_of, events_of
from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES, LAST_PROGRESS
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.caches import Caches

_PROGRESS = CODES[Meaning.PROGRESS]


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


class DenseChunk:
    """A chunk in which every line is classified."""

    def __init__(self, data: bytes, caches: Caches, environment: dict[str, str]) -> None:
        self.data = data
        self._lines, self._shapes = caches.line_cache.read(data[:-1], environment)
        self.classes: bytes | bytearray = classes_of(self._shapes)
        self.events: bytes | bytearray = events_of(self._shapes)

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        return self.events[start:end]

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        while (end := self.events.rfind(_PROGRESS, start, end)) >= 0:
            yield end

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        return self._lines[start:end], self._shapes[start:end]

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return [(self._lines[index], self._shapes[index]) for index in indices]

    def raw(self, start: int, end: int) -> list[bytes]:
        return self._lines[start:end]

    def tail(self, start: int) -> bytes:
        return b"".join(line + b"\n" for line in self._lines[start:])


class SparseChunk:
    """A chunk in which only the lines with a hit are classified, until others are asked for."""

    def __init__(
        self, data: bytes, caches: Caches, environment: dict[str, str], hits: list[int]
    ) -> None:
        import numpy  # a small log never gets here, and need not wait for the import

        self.data = data
        self._caches = caches
        self._line_cache = line_cache = caches.line_cache
        self._ends = numpy.flatnonzero(numpy.frombuffer(data, numpy.uint8) == ord("\n"))
        self._hit: dict[int, tuple[bytes, CachedLine]] = {}
        self.classes: bytes | bytearray = bytearray([LineClass.OTHER]) * len(self._ends)
        self.events: bytes | bytearray = bytearray(len(self._ends))
        if hits:
            indices = numpy.unique(self._ends.searchsorted(hits))
            starts = numpy.where(indices > 0, self._ends[indices - 1] + 1, 0).tolist()
            lines = [data[a:b] for a, b in zip(starts, self._ends[indices].tolist(), strict=True)]
            lines, entries = line_cache.read(b"\n".join(lines), environment)
            self._hit = dict(zip(indices.tolist(), zip(lines, entries, strict=True), strict=True))
            numpy.frombuffer(self.classes, numpy.uint8)[indices] = list(classes_of(entries))
            numpy.frombuffer(self.events, numpy.uint8)[indices] = list(events_of(entries))

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        return events_of(self.read(start, end)[1])

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        size = LAST_PROGRESS
        while start < end:
            first = max(end - size, start)
            offset = self._offset(first)
            part = self.data[offset : self._offset(end)]
            hits = self._caches.progress_prefilter.hits(part, most=len(part))
            likely = (
                range(first, end)
                if hits is None
                else self._ends.searchsorted([offset + each for each in hits]).tolist()
            )
            for index in sorted(set(likely), reverse=True):
                if self.all_events(index, index + 1)[0] == _PROGRESS:
                    yield index
            end, size = first, size * 4

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        # Every line that tells of the environment is a hit, and has been read already.
        return self._line_cache.read(self.data[self._offset(start) : self._offset(end) - 1], {})

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return map(self._hit.__getitem__, indices)

    def raw(self, start: int, end: int) -> list[bytes]:
        return self.data[self._offset(start) : self._offset(end)].split(b"\n")[:-1]

    def tail(self, start: int) -> bytes:
        return self.data[self._offset(start) :]

    def _offset(self, index: int) -> int:
        return int(self._ends[index - 1]) + 1 if index else 0
