"""A run of whole lines, read either in full or only where the prefilter points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from viewer.classify.cache import CachedLine, classes_of, events_of
from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES, LAST_PROGRESS
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.caches import Caches
from viewer.source.line_ends import count_line_ends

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
        self.data = data
        self._reader = reader
        self._caches = caches
        self._lines: list[bytes] | None = None  # until more than the first is asked for
        hit_lines: dict[int, bytes] = {}
        count = end = 0  # lines up to the offset
        for hit in hits:
            if hit >= end:
                start = data.rfind(b"\n", 0, hit) + 1
                count += count_line_ends(data, end, start) + 1
                end = data.index(b"\n", hit) + 1
                hit_lines[count - 1] = data[start : end - 1]
        count += count_line_ends(data, end)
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
            part = b"\n".join([*self.raw(first, end), b""])
            index, below = end, len(part)
            for hit in reversed(self._caches.progress_prefilter.hits(part, most=None) or []):
                if hit < below:
                    index -= part.count(b"\n", hit, below)
                    below = part.rfind(b"\n", 0, hit) + 1
                    if self.all_events(index, index + 1)[0] == _PROGRESS:
                        yield index
            end, size = first, size * 16

    def read(self, start: int, end: int) -> tuple[list[bytes], list[CachedLine]]:
        # Every line that tells of the environment is a hit, and has been read already.
        return self._reader.read(b"\n".join(self.raw(start, end)), {})

    def read_each(self, indices: list[int]) -> Iterable[tuple[bytes, CachedLine]]:
        return map(self._hit.__getitem__, indices)

    def raw(self, start: int, end: int) -> list[bytes]:
        if self._lines is None and (start, end) == (0, 1):
            return [self.data[: self.data.index(b"\n")]]
        self._lines = self._lines or self.data.split(b"\n")
        return self._lines[start:end]

    def tail(self, start: int) -> bytes:
        offset = len(self.data)
        for _ in range(len(self.classes) - start):
            offset = self.data.rfind(b"\n", 0, offset - 1) + 1
        return self.data[offset:]
