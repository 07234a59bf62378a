"""The analysis of one log, fed with its bytes as they come, and of several logs together."""

from __future__ import annotations

import threading
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.environment import read_paths
from viewer.diagnosis.stack import with_fitting_fixes
from viewer.engine.pipeline.caches import Caches, shared_caches
from viewer.engine.pipeline.chunks import Chunk, DenseChunk, Reader
from viewer.engine.pipeline.group_folds import GroupFolds
from viewer.engine.pipeline.long_lines import LongLines, long_line_notices
from viewer.engine.pipeline.progress_folds import ProgressFolds
from viewer.engine.pipeline.record_folds import RecordFolds
from viewer.engine.pipeline.scanner import Scanner
from viewer.engine.pipeline.skim import skimmed
from viewer.engine.pipeline.warning_kinds import WarningKinds
from viewer.engine.pipeline.windows import ContextWindows
from viewer.language import Message
from viewer.model import Analysis, Block, BlockUpdate, Input, Severity
from viewer.records.envelopes.line_map import LineMap, in_file_lines
from viewer.records.timestamps import Timestamp
from viewer.scan.clean import strip_escapes
from viewer.triage.log_triage import LogTriage
from viewer.triage.outcome.ending import Process
from viewer.triage.outcome.verdict import RunResult, without_claim_of_success
from viewer.triage.rank_problems import analysis_of
from viewer.vendors.lines import new_unwrapper


@dataclass(frozen=True)
class LogResult:
    """What one log holds so far."""

    input: Input
    environment: Mapping[str, str]
    runs: tuple[RunResult, ...]
    notices: tuple[str, ...]
    time_samples: Mapping[int, Timestamp]
    line_map: LineMap | None  # if the log has envelopes; the problems count lines of its text
    was_skimmed: bool  # it went over the cap on errors
    left_out: Severity | None  # the worst that a problem which a cap left out may be
    long_lines: LongLines  # with the file's own line number


class UnwrappedText(NamedTuple):
    """Some of a log's text, with its envelopes off."""

    data: bytes
    has_changed: bool  # by now the text is not the file's own


class Analyzer:
    """Finds the problems of one log: bytes go through the scanner and the windows to triage.

    Envelopes come off first, so blocks and problems count the lines of the log's unwrapped text.
    With `blocks`, it also gathers the blocks that the log view folds. `at_least` raises the caps
    on different errors and on different warnings to that number.
    """

    def __init__(
        self,
        file: str,
        catalogue: Catalogue,
        *,
        blocks: bool = False,
        at_least: int = 0,
        caches: Caches | None = None,
    ) -> None:
        self._file = file
        self._caches = caches = caches or shared_caches(catalogue, threading.get_ident())
        self._environment: dict[str, str] = {}
        self._unwrapper = new_unwrapper()
        self._scanner = Scanner(caches, self._environment)
        triage = LogTriage(
            file,
            catalogue,
            caches.line_cache,
            caches.incident_cache,
            blocks=blocks,
            at_least=at_least,
        )
        self._windows = ContextWindows(triage)
        self._progress = ProgressFolds() if blocks else None
        self._groups = GroupFolds() if blocks else None
        self._records = RecordFolds() if blocks else None
        self._held = b""  # whole lines that the next chunk may need as context
        self._long_lines = LongLines()
        self._process = Process()
        self._provisional: tuple[LogResult, tuple[Block, ...]] | None = None

    def feed(self, data: bytes) -> UnwrappedText:
        """Takes the next bytes (UTF-8 with LF line ends, cut anywhere), and returns their text."""
        self._provisional = None
        text = self._unwrapper.feed(data)
        if self._records is not None:
            self._records.take(self._unwrapper.line_map)
        self._scanner.add(text)
        self._catch_up(all_of_them=False)
        return UnwrappedText(text, self._unwrapper.has_changed)

    def unsettled_text(self) -> UnwrappedText:
        """The text that `feed` has held back, as it is if the log ends here."""
        unwrapper = self._unwrapper.fork()
        return UnwrappedText(unwrapper.finish(), unwrapper.has_changed)

    def rest(self) -> None:
        """Frees the text that it holds only to save time, as other logs are to be fed next."""
        self._catch_up(all_of_them=True)
        self._windows.hand_over_events()
        self._windows.triage.shrink(self._windows.lines)

    def exited(self, status: int) -> None:
        """Notes how the command that wrote the log ended; a negative status is a signal."""
        self._provisional = None
        self._process = self._process._replace(status=status)

    def stopped(self) -> None:
        """Notes that the user ended the command that wrote the log."""
        self._provisional = None
        self._process = self._process._replace(was_stopped=True)

    def result(self) -> LogResult:
        """What the log holds if it ends here. Asking changes nothing."""
        return self._look_ahead()[0]

    def take_blocks(self) -> BlockUpdate:
        """The blocks settled since the last call, and those that more lines may still change."""
        provisional = self._look_ahead()[1]
        settled = _drain(self._windows, self._progress, self._groups, self._records)
        return BlockUpdate(settled, provisional)

    @property
    def is_progress_put_off(self) -> bool:
        """Whether runs of progress are found only by `fold_progress`."""
        return self._progress is not None and self._progress.is_put_off

    def put_off_progress(self) -> None:
        """Stops looking for runs of progress, until `fold_progress` has caught up."""
        if self._progress is not None:
            self._progress.is_put_off = True

    def fold_progress(self, text: bytes, first: int) -> None:
        """Takes whole lines of the text again, in order and without escapes, from line `first`."""
        if self._progress is not None:
            self._progress.catch_up(text, first)
            if not self._progress.is_put_off:
                self._provisional = None

    def _catch_up(self, *, all_of_them: bool) -> None:
        for run, scan in self._scanner.runs(all_of_them=all_of_them):
            self._long_lines = self._long_lines.after(run, self._windows.lines, self._held)
            if self._groups is not None:
                self._groups.take(run)
            if self._windows.over_error_cap_at:
                self._held += run
            else:
                chunk = self._scanner.chunk(self._held, run, scan, self._reader)
                self._held = _take(self._windows, self._progress, chunk)
            if self._windows.over_error_cap_at:
                above, self._held = skimmed(self._held, self._reader, self._caches)
                if above:
                    self._held = _take(self._windows, self._progress, above) + self._held

    @property
    def _reader(self) -> Reader:
        line_cache = self._caches.line_cache
        return WarningKinds(line_cache) if self._windows.is_over_warning_cap else line_cache

    def _look_ahead(self) -> tuple[LogResult, tuple[Block, ...]]:
        """Runs a copy of the analysis to the end of what has been fed."""
        if self._provisional is not None:
            return self._provisional
        self._catch_up(all_of_them=True)
        self._windows.hand_over_events()
        windows, progress = self._windows.fork(), self._progress and self._progress.fork()
        # A version cut short by the end of a write must not stick.
        environment = dict(self._environment)
        unwrapper = self._unwrapper.fork()
        end = self._scanner.unfinished + unwrapper.finish()
        end = strip_escapes(end.removesuffix(b"\n") + b"\n") if end else b""
        long_lines = self._long_lines.after(end, windows.lines, self._held)
        if rest := self._held + end:
            chunk = DenseChunk(rest, self._reader, environment)
            _take(windows, progress, chunk, is_last=True)
        if progress is not None:
            progress.finish()
        if groups := self._groups and self._groups.fork():
            groups.take(end)
            groups.finish()
        if records := self._records and self._records.fork():
            records.take(unwrapper.line_map)
        windows.hand_over_events()
        runs = windows.triage.finish(windows.lines, self._process)
        result = LogResult(
            Input(self._file, unwrapper.file_lines),
            environment,
            runs,
            (*windows.triage.notices(), *self._notices(unwrapper.line_map)),
            windows.triage.time_samples(),
            unwrapper.line_map if unwrapper.has_changed else None,
            was_skimmed=0 < self._windows.over_error_cap_at < self._windows.lines,
            left_out=_left_out(windows.triage),
            long_lines=long_lines._replace(first=unwrapper.line_map.file_line(long_lines.first)),
        )
        self._provisional = result, _drain(windows, progress, groups, records)
        return self._provisional

    def _notices(self, line_map: LineMap) -> Iterator[str]:
        first, last = self._windows.over_error_cap_at + 1, self._windows.lines
        if 1 < first <= last:
            first, last = line_map.file_line(first), line_map.file_line(last)
            yield Message(
                "{0} has too many different errors: lines {1:,} to {2:,} were "
                "searched only for the last crashes, and the counts leave the rest out.",
                self._file,
                first,
                last,
            )


def combine(results: Sequence[LogResult]) -> Analysis:
    """One list of problems across logs, with the line numbers of their files."""
    return in_file_lines(combine_texts(results), line_maps(results))


def line_maps(results: Sequence[LogResult]) -> dict[str, LineMap]:
    """The map of each log that has envelopes, by its name."""
    return {each.input.file: each.line_map for each in results if each.line_map}


def combine_texts(results: Sequence[LogResult], growing: Container[str] = ()) -> Analysis:
    """One list of problems across logs, with the line numbers of their unwrapped texts.

    `growing` names the logs that may go on, in which no rank can be said to have gone silent.
    """
    environment: dict[str, str] = {}
    for each in results:
        environment = {**environment, **each.environment, **environment}
    analysis = analysis_of(
        [each.runs for each in results],
        {each.input.file: each.time_samples for each in results},
        growing,
    )
    analysis = replace(
        analysis,
        inputs=tuple(each.input for each in results),
        environment={**environment, **read_paths(analysis.problems), **environment},
        left_out=max(
            filter(None, (each.left_out for each in results)),
            key=lambda severity: severity.weight,
            default=None,
        ),
        notices=(
            *dict.fromkeys(notice for each in results for notice in each.notices),
            *long_line_notices({each.input.file: each.long_lines for each in results}),
        ),
    )
    analysis = with_fitting_fixes(analysis)
    return partly_read(analysis) if any(each.was_skimmed for each in results) else analysis


def partly_read(analysis: Analysis) -> Analysis:
    """The analysis of logs of which some part was not read, and so may hold a failure."""
    return replace(analysis, run=without_claim_of_success(analysis.run))


def _left_out(triage: LogTriage) -> Severity | None:
    if triage.errors_dropped:
        return Severity.ERROR
    return Severity.WARNING if triage.has_dropped_warnings else None


def _take(
    windows: ContextWindows, progress: ProgressFolds | None, chunk: Chunk, is_last: bool = False
) -> bytes:
    before = windows.lines
    held = windows.take(chunk, is_last)
    if progress is not None:
        progress.take(chunk.data, chunk.classes[: windows.lines - before])
    return held


def _drain(
    windows: ContextWindows, *finders: ProgressFolds | GroupFolds | RecordFolds | None
) -> tuple[Block, ...]:
    blocks = windows.triage.take_blocks()
    for finder in finders:
        if finder is not None:
            blocks, finder.blocks = blocks + finder.blocks, []
    return tuple(sorted(blocks, key=lambda block: block.ranges[0]))
