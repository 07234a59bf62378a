"""A run of whole lines, read either in full or only where the prefilter points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from viewer.classify.cache import CachedLine, classes_of, events_of
from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES, LAST_PROGRESS
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.caches import Caches

if TYPE_CHECKING:
    import numpy

_PROGRESS = CODES[Meaning.PROGRESS]
# So near either end of a chunk, a line is found sooner by walking than by a table of all lines.
_NEAR_AN_END = 32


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


class SparseChunk:
    """A chunk in which only the lines with a hit are classified, until others are asked for."""

    def __init__(
        self,
        data: bytes,
        reader: Reader,
        environment: dict[str, str],
        hits: Sequence[int],
        caches: Caches,
    ) -> None:
        import numpy  # a small log never gets here, and need not wait for the import

        self.data = data
        self._reader = reader
        self._caches = caches
        is_end = numpy.frombuffer(data, numpy.uint8) == ord("\n")
        hit_lines: dict[int, bytes] = {}
        count = end = 0  # lines up to the offset
        for hit in hits:
            if hit >= end:
                start = data.rfind(b"\n", 0, hit) + 1
                count += int(numpy.count_nonzero(is_end[end:start])) + 1
                end = data.index(b"\n", hit) + 1
                hit_lines[count - 1] = data[start : end - 1]
        count += int(numpy.count_nonzero(is_end[end:]))
        classes, events = bytearray([LineClass.OTHER]) * count, bytearray(count)
        self.classes: bytes | bytearray = classes
        self.events: bytes | bytearray = events
        self._hit: dict[int, tuple[bytes, CachedLine]] = {}
        if hit_lines:
            lines, entries = reader.read(b"\n".join(hit_lines.values()), environment)
            for index, line, entry in zip(hit_lines, lines, entries, strict=True):
                self._hit[index] = line, entry
                classes[index], events[index] = entry.line_class, entry.event_code

    def all_events(self, start: int, end: int) -> bytes | bytearray:
        return events_of(self.read(start, end)[1])

    def progress_upwards(self, start: int, end: int) -> Iterator[int]:
        size = 4 * LAST_PROGRESS
        while start < end:
            first = max(end - size, start)
            low, high = self._offset(first), self._offset(end)
            hits = self._caches.progress_prefilter.hits(self.data[low:high], most=None) or []
            likely = set(
                self._ends.searchsorted([low + each for each in hits]).tolist() if hits else ()
            )
            for index in sorted(likely, reverse=True):
                if self.all_events(index, index + 1)[0] == _PROGRESS:
                    yield index
            end, size = first, size * 16

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        # Every line that tells of the environment is a hit, and has been read already.
        return self._reader.read(self.data[self._offset(start) : self._offset(end) - 1], {})

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return map(self._hit.__getitem__, indices)

    def raw(self, start: int, end: int) -> list[bytes]:
        if end == start + 1 and start in self._hit:
            return [self._hit[start][0]]
        return self.data[self._offset(start) : self._offset(end)].split(b"\n")[:-1]

    def tail(self, start: int) -> bytes:
        return self.data[self._offset(start) :]

    @cached_property
    def _ends(self) -> numpy.ndarray:
        import numpy

        return numpy.flatnonzero(numpy.frombuffer(self.data, numpy.uint8) == ord("\n"))

    def _offset(self, index: int) -> int:
        """Where a line starts."""
        below = len(self.classes) - index
        if "_ends" in vars(self) or min(index, below) > _NEAR_AN_END:
            return int(self._ends[index - 1]) + 1 if index else 0
        offset = 0 if index < below else len(self.data)
        for _ in range(min(index, below)):
            offset = 1 + (
                self.data.index(b"\n", offset)
                if index < below
                else self.data.rfind(b"\n", 0, offset - 1)
            )
        return offset
