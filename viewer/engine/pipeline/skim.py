"""Reads only what may end a run, once a log has too many different errors to read them all."""

from __future__ import annotations

from viewer.engine.pipeline.caches import Caches
from viewer.engine.pipeline.chunks import Chunk, HitLines, Reader, SparseChunk
from viewer.source.line_ends import find_line_ends

# The last lines of a log are always read in full.
_LINES_KEPT = 2000
# A crash with so many more in the next `_LINES_KEPT` lines did not end the run.
_OVERTAKEN_BY = 50


def skimmed(data: bytes, reader: Reader, caches: Caches) -> tuple[Chunk | None, bytes]:
    """A chunk that shows only rare events and the last crashes, and the lines kept below it."""
    import numpy

    ends = find_line_ends(data)
    if len(ends) <= _LINES_KEPT:
        return None, data
    cut = ends[-_LINES_KEPT - 1] + 1
    above, last = data[:cut], data[cut:]
    events = caches.event_prefilter.hits(above, most=None) or []
    crashes = caches.crash_prefilter.hits(data, most=None) or []
    lines = numpy.unique(ends.searchsorted(crashes))
    later = lines.searchsorted(lines + _LINES_KEPT) - numpy.arange(len(lines))
    kept = ends[lines[later <= _OVERTAKEN_BY]]
    hits = HitLines.of(above, sorted(events + kept[kept < cut].tolist()))
    return SparseChunk(above, reader, {}, hits, caches), last
