"""Analysing finished inputs, for `summary` and the API."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from viewer.diagnosis.catalogue import Catalogue, load_catalogue
from viewer.engine.analyzer import Analyzer, LogResult, combine, partly_read
from viewer.model import Analysis
from viewer.source.encoding import TextFormat, codec_named
from viewer.source.inputs import Log, find_logs, read_text
from viewer.source.notices import Notices
from viewer.source.spool import Spool

# What a second process must be able to take over before starting it pays.
_WORTH_SHARING_BYTES = 16 << 20
_MOST_PROCESSES = 8
_TYPICAL_EXPANSION = 10
# The engine starts each file slowly, so even a small one costs as much as this many bytes.
_FILE_COST_BYTES = 256 << 10


def analyze(
    paths: str | Path | Sequence[str | Path],
    *,
    signatures: Sequence[Path] = (),
    encoding: str | None = None,
) -> Analysis:
    """Find the problems in some files, folders, archives or pipes ("-" is standard input).

    `signatures` are folders of further signatures. `encoding` overrides the one detected.
    Raises `FaultlensError` for an input that is missing, unreadable or not text.
    """
    if isinstance(paths, str | Path):
        paths = [paths]
    codec, notices = codec_named(encoding), Notices()
    with Spool() as spool:
        logs = find_logs(paths, spool, notices, codec)
        catalogue = load_catalogue(signatures)
        if (processes := _processes_for(logs)) > 1:
            from viewer.system.processes import map_in_processes

            results = map_in_processes(_Job(codec, signatures, catalogue), logs, processes)
        else:
            results = list(map(_Job(codec, signatures, catalogue), logs))
    for _, sentences in results:
        for sentence in sentences:
            notices.add(sentence)
    return with_notices(combine([result for result, _ in results]), catalogue, notices)


def read_log(log: Log, catalogue: Catalogue, codec: str | None, notices: Notices) -> Analyzer:
    """Feed a whole log to a new analyzer, and return it."""
    for piece in read_text(log, codec, notices):
        if isinstance(piece, TextFormat):
            analyzer = Analyzer(log.name, catalogue)
        else:
            analyzer.feed(piece)
    return analyzer


def with_notices(analysis: Analysis, catalogue: Catalogue, notices: Notices) -> Analysis:
    """An analysis with the notices on inputs and signatures added."""
    if notices.has_unread_input:
        analysis = partly_read(analysis)
    faults = tuple(map(str, catalogue.faults))
    return replace(analysis, notices=notices.sentences() + analysis.notices + faults)


class _Job:
    """Analyses logs one by one, in this process or in another."""

    def __init__(
        self, codec: str | None, signatures: Sequence[Path], catalogue: Catalogue | None = None
    ) -> None:
        self._codec = codec
        self._signatures = signatures
        self._catalogue = catalogue or load_catalogue(signatures)

    def __call__(self, log: Log) -> tuple[LogResult, tuple[str, ...]]:
        notices = Notices()
        return read_log(log, self._catalogue, self._codec, notices).result(), notices.sentences()

    def __reduce__(self) -> tuple[object, ...]:
        # Compiled patterns do not travel, so a spawned process loads its own catalogue.
        return _Job, (self._codec, self._signatures)


def _processes_for(logs: Sequence[Log]) -> int:
    sizes = [
        _FILE_COST_BYTES + log.size * (_TYPICAL_EXPANSION if log.compressed else 1) for log in logs
    ]
    if sum(sizes) - max(sizes, default=0) < _WORTH_SHARING_BYTES:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, len(logs), _MOST_PROCESSES)
