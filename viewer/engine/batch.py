"""Analysing finished inputs, for `summary` and the API."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from viewer.diagnosis.catalogue import Catalogue, load_catalogue
from viewer.engine.analyzer import Analyzer, LogResult, combine, partly_read
from viewer.language import without_messages
from viewer.model import Analysis, FaultlensError, Plot, Reading, Run
from viewer.source.encoding import TextFormat, codec_named
from viewer.source.folders import list_folder
from viewer.source.inputs import Log, find_logs, read_text
from viewer.source.names import input_paths
from viewer.source.notices import Notices
from viewer.source.pipes import is_pipe
from viewer.source.spool import Spool

if TYPE_CHECKING:
    from viewer.comparison.inventory import Inventory, InventoryBuilder
    from viewer.timeline.columns import ShapeReader
    from viewer.timeline.gather import GatheredLog, Gatherer

# The caps on different errors, and on different warnings, for a log that is to be compared.
MOST_COMPARED = 10_000
_MOST_COMPARED_IN_ALL = 40_000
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
    comparable: bool = False,
    plots: bool = False,
    translatable: bool = False,
) -> Analysis:
    """Find the problems in some files, folders, archives or pipes ("-" is standard input).

    `signatures` are folders of further signatures. `encoding` overrides the one detected.
    `comparable` also gathers what a comparison with another run needs, and lists more problems.
    `plots` also gathers the numbers that the logs print, which the HTML format plots.
    `translatable` leaves its sentences as `Message`s, which `render` needs for another language.
    Raises `FaultlensError` for an input that is missing, unreadable or not text.
    """
    run = [paths] if isinstance(paths, str | Path) else paths
    (analysis,) = analyze_runs([run], signatures, encoding, comparable=comparable, plots=plots)
    # Some libraries, PyYAML among them, refuse a subclass of `str`.
    result: Analysis = analysis if translatable else without_messages(analysis)
    return result


def analyze_runs(
    runs: Sequence[Sequence[str | Path]],
    signatures: Sequence[Path],
    encoding: str | None,
    *,
    comparable: bool,
    plots: bool = False,
) -> list[Analysis]:
    """`analyze` for the paths of each of several runs. Large logs are read side by side."""
    codec, notices = codec_named(encoding), [Notices() for _ in runs]
    with Spool() as spool:
        logs = [
            find_logs(paths, spool, its, codec) for paths, its in zip(runs, notices, strict=True)
        ]
        readings = [
            Reading(tuple(map(str, paths)), tuple(map(str, signatures)), encoding, _stamps(paths))
            for paths in runs
        ]
        job = _Job(codec, signatures, comparable, plots)
        results = iter(_results(job, [(log, len(run)) for run in logs for log in run]))
    return [
        _analysis(list(islice(results, len(run))), job.catalogue, its_notices, reading)
        for run, its_notices, reading in zip(logs, notices, readings, strict=True)
    ]


def made_comparable(analysis: Analysis) -> Analysis:
    """An analysis as `comparable` makes it, or as it is if its logs cannot be read again."""
    reading = analysis.reading
    if analysis.inventories or not (reading and reading.stamps):
        return analysis
    if _stamps(reading.paths) != reading.stamps:
        return analysis
    signatures = list(map(Path, reading.signatures))
    try:
        again = analyze(
            reading.paths,
            signatures=signatures,
            encoding=reading.encoding,
            comparable=True,
            translatable=True,
        )
    except FaultlensError:
        return analysis
    if again.inputs != analysis.inputs:
        return analysis
    again = replace(again, plots=analysis.plots)
    return again if analysis.left_out else replace(analysis, inventories=again.inventories)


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
        analysis = replace(partly_read(analysis), has_unread_input=True)
    faults = tuple(map(str, catalogue.faults))
    return replace(analysis, notices=notices.sentences() + analysis.notices + faults)


class _JobResult(NamedTuple):
    """What a job found in one log."""

    result: LogResult
    inventory: Inventory | None
    numbers: GatheredLog | None
    notices: Notices


class _Job:
    """Analyses logs one by one, in this process or in another.

    Inventories and numbers need numpy, which a plain summary does not wait for.
    """

    def __init__(
        self, codec: str | None, signatures: Sequence[Path], comparable: bool, plots: bool
    ) -> None:
        self.catalogue = load_catalogue(signatures)
        self._codec = codec
        self._signatures = signatures
        self._comparable = comparable
        self._plots = plots

    def __call__(self, work: tuple[Log, int]) -> _JobResult:
        """Takes a log, with the number of logs in its run."""
        (log, among), notices = work, Notices()
        at_least = min(MOST_COMPARED, _MOST_COMPARED_IN_ALL // among) if self._comparable else 0
        for piece in read_text(log, self._codec, notices):
            if isinstance(piece, TextFormat):
                analyzer = Analyzer(log.name, self.catalogue, at_least=at_least)
                builder, gatherer = self._builder(log, among), self._gatherer(log, among)
            else:
                text = analyzer.feed(piece).data
                if builder:
                    builder.feed(text)
                if gatherer:
                    gatherer.feed(text)
        result, inventory, numbers = analyzer.result(), None, None
        if builder:
            builder.feed(analyzer.unsettled_text().data)
            builder.finish()
            inventory = builder.inventory()
            inventory = inventory.in_file_lines(result.line_map) if result.line_map else inventory
        if gatherer:
            gatherer.feed(analyzer.unsettled_text().data + b"\n")
            numbers = gatherer.gathered()
        return _JobResult(result, inventory, numbers, notices)

    def __reduce__(self) -> tuple[object, ...]:
        # Compiled patterns do not travel, so a spawned process loads its own catalogue.
        return _Job, (self._codec, self._signatures, self._comparable, self._plots)

    def _builder(self, log: Log, among: int) -> InventoryBuilder | None:
        if not self._comparable:
            return None
        from viewer.comparison.inventory import InventoryBuilder
        from viewer.comparison.kinds import shared_reader

        return InventoryBuilder(log.name, shared_reader(threading.get_ident()), among)

    def _gatherer(self, log: Log, among: int) -> Gatherer | None:
        if not self._plots:
            return None
        from viewer.timeline.gather import Gatherer

        return Gatherer(log.name, self._shape_reader, among, numbers_only=True)

    @cached_property
    def _shape_reader(self) -> ShapeReader:
        from viewer.timeline.columns import ShapeReader

        return ShapeReader(self.catalogue)


def _results(job: _Job, work: Sequence[tuple[Log, int]]) -> list[_JobResult]:
    if (processes := _processes_for([log for log, _ in work])) > 1:
        from viewer.system.processes import map_in_processes

        return map_in_processes(job, work, processes)
    return list(map(job, work))


def _analysis(
    results: Sequence[_JobResult], catalogue: Catalogue, notices: Notices, reading: Reading
) -> Analysis:
    for each in results:
        notices.update(each.notices)
    analysis = with_notices(combine([each.result for each in results]), catalogue, notices)
    return replace(
        analysis,
        reading=reading,
        plots=_plots([each.numbers for each in results if each.numbers], analysis.run),
        inventories=tuple(each.inventory for each in results if each.inventory),
    )


def _plots(logs: Sequence[GatheredLog], run: Run) -> tuple[Plot, ...]:
    if not logs:
        return ()
    from viewer.timeline.traces import plots_of

    return plots_of(logs, run.ranks)


def _stamps(paths: Sequence[str | Path]) -> tuple[tuple[int, ...], ...] | None:
    """What shows whether the files of some inputs have changed. None if that cannot be told."""
    stamps: list[os.stat_result] = []
    try:
        for each in input_paths(paths):
            if is_pipe(each.path):
                return None
            files = list_folder(each, Notices()) if each.path.is_dir() else [each.path]
            stamps += map(os.stat, files)
    except OSError:
        return None
    return tuple(sorted((it.st_dev, it.st_ino, it.st_size, it.st_mtime_ns) for it in stamps))


def _processes_for(logs: Sequence[Log]) -> int:
    sizes = [
        _FILE_COST_BYTES + log.size * (_TYPICAL_EXPANSION if log.compressed else 1) for log in logs
    ]
    if sum(sizes) - max(sizes, default=0) < _WORTH_SHARING_BYTES:
        return 1
    from viewer.system.processes import usable_cores  # one log needs no multiprocessing

    return min(usable_cores(), len(logs), _MOST_PROCESSES)
