"""Cuts a log's bytes into runs of whole lines, and has the prefilter scan them ahead of time."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from viewer.classify.classifier import LineClass
from viewer.engine.pipeline.caches import Caches
from viewer.engine.pipeline.chunks import Chunk, DenseChunk, HitLines, Reader, SparseChunk
from viewer.scan.clean import whole_lines
from viewer.scan.prefilter import Prefilter

if TYPE_CHECKING:
    from concurrent.futures import Executor

# With a hit on every line, reading them all is quicker than picking them out.
_BYTES_PER_HIT = 64
_LINES_PER_NOTABLE = 4
# The scan is half of the work on a large log, and needs no interpreter lock.
_THREADS_FROM_BYTES = 16 << 20
_RUNS_AHEAD = 4

_Hits = Callable[[], HitLines | None]


class Scanner:
    """Turns a log's bytes into chunks. Runs of lines wait in a queue while they are scanned."""

    def __init__(self, caches: Caches, environment: dict[str, str]) -> None:
        self.unfinished = b""  # a last line with no LF yet
        self._caches = caches
        self._environment = environment
        self._queue: deque[tuple[bytes, _Hits]] = deque()
        self._bytes_seen = 0
        self._is_dense = False

    def add(self, data: bytes) -> None:
        """Takes the next bytes, cut anywhere."""
        self._bytes_seen += len(data)
        run, self.unfinished = whole_lines(self.unfinished, data)
        if run:
            self._queue.append((run, self._scan(run)))

    def runs(self, *, all_of_them: bool) -> Iterator[tuple[bytes, _Hits]]:
        """The runs whose turn has come, each with a call that gives its hits."""
        is_ahead = self._bytes_seen > _THREADS_FROM_BYTES and not all_of_them
        while len(self._queue) > _RUNS_AHEAD * is_ahead:
            yield self._queue.popleft()

    def chunk(self, held: bytes, run: bytes, scan: _Hits, reader: Reader) -> Chunk:
        """A run, after the lines that were held back from the one before."""
        hits = scan()
        if hits is None:
            chunk: Chunk = DenseChunk(held + run, reader, self._environment)
        else:
            earlier = HitLines.of(held, self._caches.prefilter.hits(held, most=None) or [])
            hits = earlier.followed_by(hits, len(held))
            chunk = SparseChunk(held + run, reader, self._environment, hits, self._caches)
        notable = chunk.classes.count(LineClass.BLOCK_START) + chunk.classes.count(
            LineClass.STANDALONE_WARNING
        )
        self._is_dense = notable * _LINES_PER_NOTABLE > len(chunk.classes)
        return chunk

    def _scan(self, run: bytes) -> _Hits:
        if self._is_dense or not self._caches.is_worth_filtering(run):
            return lambda: None
        scan = partial(_hit_lines, self._caches.prefilter, run)
        return _scanners().submit(scan).result if self._bytes_seen > _THREADS_FROM_BYTES else scan


def _hit_lines(prefilter: Prefilter, run: bytes) -> HitLines | None:
    hits = prefilter.hits(run, most=len(run) // _BYTES_PER_HIT)
    return None if hits is None else HitLines.of(run, hits)


@cache
def _scanners() -> Executor:
    from concurrent.futures import ThreadPoolExecutor

    # One thread keeps up with the analysis, and a second would take its core.
    return ThreadPoolExecutor(1, "prefilter")
