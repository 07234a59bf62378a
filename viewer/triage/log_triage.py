"""The way into triage: it takes one log's classified lines, and gives the log's runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from operator import attrgetter

from viewer.classify.cache import CachedLine, LineCache, classes_of, events_of
from viewer.classify.classifier import ClassifiedLine, LineClass
from viewer.classify.events import Event
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.wording import Meaning
from viewer.language import Message
from viewer.model import Block
from viewer.records.timestamps import Timestamp
from viewer.triage.incidents.cache import IncidentCache
from viewer.triage.incidents.stream import Stream
from viewer.triage.losses.history import LossHistory
from viewer.triage.losses.problems import loss_problems
from viewer.triage.outcome.duration import with_times
from viewer.triage.outcome.ending import Process, ending_of
from viewer.triage.outcome.evidence import evidence_of, failures_in_events
from viewer.triage.outcome.fate import with_fates
from viewer.triage.outcome.timeline import Timeline
from viewer.triage.outcome.verdict import RunResult, result_of
from viewer.triage.problems.counter import ProblemCounter
from viewer.triage.problems.located import CONTEXT, LocatedIncident
from viewer.triage.problems.log_times import RawLines
from viewer.triage.ranks.ends import peers_in
from viewer.triage.ranks.last_lines import LastLines, stream_rank

MOST_RUNS = 500
_CLASSIFIED = attrgetter("classified")


class LogTriage:
    """Parts one log's lines into streams, finds their incidents and counts them as problems.

    Lines come in order, either as windows of neighbouring lines or as warnings that stand alone.
    With `blocks`, it also gathers the blocks that the log view folds. `at_least` raises the caps
    on different problems.
    """

    def __init__(
        self,
        file: str,
        catalogue: Catalogue,
        line_cache: LineCache,
        incident_cache: IncidentCache,
        *,
        blocks: bool,
        at_least: int = 0,
    ) -> None:
        self._file = file
        self._line_cache = line_cache
        self._incident_cache = incident_cache
        self._counter = ProblemCounter(file, blocks, at_least)
        self._catalogue = catalogue
        self._timeline = Timeline(catalogue.wording, 1)
        self.losses = LossHistory(catalogue.numbers, line_cache)
        self._last_lines = LastLines(line_cache)
        self._earlier_runs: tuple[RunResult, ...] = ()
        self._streams: dict[str | None, Stream] = {}

    @property
    def open_streams(self) -> int:
        """How many streams have lines that are not settled."""
        return len(self._streams)

    @property
    def errors_dropped(self) -> int:
        """How many different errors the cap on problems has left out."""
        return self._counter.errors_dropped

    @property
    def has_dropped_warnings(self) -> bool:
        """Whether the cap on problems has left out a warning."""
        return self._counter.has_dropped_warnings

    def fork(self) -> LogTriage:
        """A copy that can be run to its end without changing this one."""
        fork = copy(self)
        fork._counter, fork._timeline = self._counter.fork(), self._timeline.fork()
        fork.losses = self.losses.fork()
        fork._last_lines = self._last_lines.fork()
        fork._streams = {name: stream.part(0) for name, stream in self._streams.items()}
        return fork

    def begin_chunk(self, first_line: int, lines: RawLines) -> None:
        """Takes note of all the next lines, because an incident's time may lie outside windows."""
        waiting = (stream.numbers[0] for stream in self._streams.values())
        self._counter.log_times.begin_chunk(first_line, lines, min(waiting, default=first_line))

    def end_chunk(self, last_line: int) -> None:
        """Takes note of how far those lines were dealt with."""
        self._counter.log_times.end_chunk(last_line)

    def shrink(self, last_line: int) -> None:
        """Lets go of as much as it can of the lines up to this one, which have been dealt with."""
        waiting = (stream.numbers[0] for stream in self._streams.values())
        self._counter.log_times.shrink(min(waiting, default=last_line))
        self._last_lines.shrink()

    def add_lines(self, first_line: int, raw: list[bytes], entries: list[CachedLine]) -> None:
        """Takes the next lines of a window."""
        classes, codes = classes_of(entries), events_of(entries)
        numbers = range(first_line, first_line + len(raw))
        self._counter.log_times.lines_read = numbers.stop - 1
        for name, pick in self._line_cache.streams(raw, entries).items():
            stream = self._streams.get(name) or self._streams.setdefault(name, Stream(name))
            own_numbers, own_raw = pick(numbers), pick(raw)
            stream.numbers += own_numbers
            stream.raw += own_raw
            stream.lines += map(_CLASSIFIED, pick(entries))
            stream.classes += bytes(pick(classes))
            if name and stream_rank(name) is not None:
                self._last_lines.add(name, own_numbers, own_raw, pick(codes))

    def pass_over(self, last_line: int, lines: RawLines, indices: range) -> None:
        """Takes note of lines outside every window, among which a rank's last may be."""
        self._last_lines.pass_over(last_line, lines, indices)

    def add_warnings(self, warnings: Iterable[tuple[int, tuple[bytes, CachedLine]]]) -> None:
        """Takes warnings that lie outside every window, each with its line number."""
        # The lines of each kind of warning that is down to being counted.
        counted: dict[tuple[ClassifiedLine, str | None], list[tuple[int, bytes]]] = {}
        for number, (raw, entry) in warnings:
            key = entry.classified, self._line_cache.stream(raw, entry)
            if key in counted:
                counted[key].append((number, raw))
            elif self._add_warnings(*key, [(number, raw)]):
                counted[key] = []
        for key, lines in counted.items():
            if lines:
                self._add_warnings(*key, lines)

    def settle(self, silent_since: int) -> None:
        """Counts the incidents that later lines cannot change.

        A stream with no line after the number `silent_since` is taken to have ended.
        """
        settled: list[LocatedIncident] = []
        waiting: dict[str | None, Stream] = {}
        for name, stream in self._streams.items():
            has_ended = stream.numbers[-1] <= silent_since
            for incident, starts in self._incident_cache.incidents(stream, has_ended):
                last = LocatedIncident(incident, stream, starts[-1])
                if self._counter.only_counts(last):
                    self._counter.add(last, starts[:-1])
                else:
                    settled += [LocatedIncident(incident, stream, start) for start in starts]
            if not has_ended:
                waiting[name] = stream.part(max(stream.position - CONTEXT, 0))
        self._streams = waiting
        for located in sorted(settled, key=lambda each: each.number(0)):
            self._counter.add(located)

    def add_events(self, events: Iterable[Event]) -> None:
        """Takes the next events, from inside windows and outside."""
        self._timeline.add(events)

    def last_progress(self) -> Sequence[Event]:
        """The run's last lines of progress, among the events taken so far."""
        return self._timeline.below(0, Meaning.PROGRESS)

    def start_run(self, line: int, *, is_stated: bool) -> bool:
        """Starts another run at a line, and tells whether the run before it had ended.

        Unless the log states that one starts here, it takes such an end.
        """
        if len(self._earlier_runs) == MOST_RUNS:
            return False
        result = self.fork()._run_result(line - 1, Process())
        if result.is_empty:
            return True
        if is_stated or result.has_ended:
            self.settle(line - 1)
            self._earlier_runs += (result,)
            self._counter.start_run(line)
            self._timeline = Timeline(self._catalogue.wording, line)
            self.losses = LossHistory(self._catalogue.numbers, self._line_cache)
            self._last_lines = LastLines(self._line_cache)
        return result.has_ended

    def finish(self, lines: int, process: Process) -> tuple[RunResult, ...]:
        """The runs of a log that ends after `lines` lines."""
        last = self._run_result(lines, process)
        runs = (
            self._earlier_runs
            if last.is_empty and self._earlier_runs
            else (*self._earlier_runs, last)
        )
        if len(runs) == 1:
            return (runs[0]._replace(run=replace(runs[0].run, first_line=None)),)
        return runs

    def time_samples(self) -> Mapping[int, Timestamp]:
        """Some of the log's times, from its first to its last, by line number."""
        return self._counter.log_times.samples

    def notices(self) -> list[str]:
        """What the user should know of blocks that could not be read, and of caps."""
        notices = [*sorted(self._incident_cache.faults), *self._counter.notices()]
        if len(self._earlier_runs) == MOST_RUNS:
            notices.append(
                Message("{0} holds over {1} runs. The rest are read as one.", self._file, MOST_RUNS)
            )
        return notices

    def take_blocks(self) -> list[Block]:
        """The blocks settled since the last call."""
        blocks, self._counter.blocks = self._counter.blocks, []
        return blocks

    def _run_result(self, lines: int, process: Process) -> RunResult:
        self.settle(lines)
        file, timeline, times = self._file, self._timeline, self._counter.log_times
        timeline.end_at(lines)
        times.seek_first(lines)
        times.sample(lines)
        ending = ending_of(timeline, process)
        problems = [evidence_of(file, group, timeline) for group in self._counter.groups.values()]
        problems += loss_problems(file, self.losses, self._catalogue, timeline, ending, problems)
        problems += list(failures_in_events(file, ending, timeline, problems, self._catalogue))
        result = result_of(file, with_fates(problems, timeline, ending), timeline, ending)
        return result._replace(
            run=with_times(result.run, timeline, times.first, times.samples),
            peers=peers_in(file, result, timeline, self._last_lines.events(timeline.work)),
        )

    def _add_warnings(
        self, line: ClassifiedLine, name: str | None, lines: list[tuple[int, bytes]]
    ) -> bool:
        """Counts like lines, each by itself, and tells whether more need only be counted."""
        numbers, raw = map(list, zip(*lines, strict=True))
        stream = Stream(name, numbers, raw, [line], bytearray([LineClass.STANDALONE_WARNING]))
        for incident, _ in self._incident_cache.incidents(stream, has_ended=True):
            stream.lines *= len(lines)
            stream.classes *= len(lines)
            last = LocatedIncident(incident, stream, len(lines) - 1)
            self._counter.add(last, range(last.start))
            return self._counter.only_counts(last)
        return True
