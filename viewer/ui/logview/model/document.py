"""One log with its blocks, problems, filter, search hits and marks."""

from __future__ import annotations

import time
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from viewer.model import Block, BlockKind, BlockUpdate, Problem, Severity
from viewer.records.envelopes.line_map import LineMap
from viewer.records.time_index import TimeIndex
from viewer.scan.search import Matcher
from viewer.source.index import LineIndex
from viewer.ui.logview.model.filters.active import ActiveFilter
from viewer.ui.logview.model.filters.conditions import Filter
from viewer.ui.logview.model.filters.state import FilterState, ScreenPlace
from viewer.ui.logview.model.folds import ENCLOSING, SUMMARISED, Folds, foldable, head, tail
from viewer.ui.logview.model.line_sources import LineSource, LineSources
from viewer.ui.logview.model.lines import DisplayLines
from viewer.ui.logview.model.lineset import PAGE, LineSet, pages_of
from viewer.ui.logview.model.problem_lines import ProblemLines
from viewer.ui.logview.model.raw_log import RawLog
from viewer.ui.logview.model.rows import Rows
from viewer.ui.logview.model.scans.scan import BackgroundScan, Scan
from viewer.ui.logview.model.times.silences import Silence, Silences, SilenceSearch
from viewer.ui.logview.model.times.typed import LogClock
from viewer.ui.task import Task
from viewer.vendors.lines import time_of_line

_FIRST_BYTES = 512 << 10
_INDEX_STEP_BYTES = 2 << 20
_MOST_BYTES_AT_ONCE = 32 << 20
_SLICE_SECONDS = 0.012


class Document:
    """The model of the log in a pane.

    It changes only on the window's thread, mostly in `update`. Other threads only read the file.
    Lines are those of the text at `path`. `file_line` gives the number that the user is shown.
    A text with `sources` is merged from several files, and `place` leads back to those.
    """

    def __init__(
        self,
        file: str,
        path: Path,
        marks: LineSet | None = None,
        raw: RawLog | None = None,
        sources: LineSources | None = None,
    ) -> None:
        self.file = file
        self.raw = raw  # if the text is unwrapped
        self.sources = sources
        self.index = LineIndex(path)
        self.lines = DisplayLines(self.index)
        self.times = TimeIndex(self.index, time_of_line)
        self.silences = Silences()
        self.folds = Folds()
        self.problems = ProblemLines(None if sources else file)
        self.current_problems: set[str] = set()  # fingerprints: one, or a group's members
        self.marks = LineSet() if marks is None else marks
        self.differing = LineSet()  # from a good run
        self.matcher: Matcher | None = None
        self.search: Scan | None = None
        self.filters = FilterState(self.index, self.times, self.folds)
        self.indexed_lines = 0  # as far as the background indexing got
        self.is_being_analysed = False  # the processor is wanted for that first
        self._timed_lines = 0  # how far the times are to be indexed
        self._are_silences_put_off = False
        self._size = 0
        self._unread = False
        self._changed: set[int] = set()
        self._waiting: deque[Block] = deque()
        self._provisional: tuple[Block, ...] | None = None
        self._repeats: defaultdict[str | None, LineSet] = defaultdict(LineSet)
        self._indexer = Task(self._index_more)
        self._silence_search = SilenceSearch(self.index, time_of_line)
        self._time_indexer = Task(self._index_times)

    @property
    def active_filter(self) -> ActiveFilter:
        return self.filters.active

    @property
    def rows(self) -> Rows:
        """The rows of the active filter. Each filter has its own, so do not keep them."""
        return self.filters.active.rows

    @property
    def indexing(self) -> bool:
        return self._unread or self._indexer.busy

    @property
    def indexing_times(self) -> bool:
        return self._time_indexer.busy

    @property
    def has_no_times(self) -> bool:
        """Whether the whole log has been read, and no line has a time."""
        is_read = not (self.indexing or self.times.extend(1))
        return is_read and self.times.time_of(self.index.line_count) is None

    @property
    def filtering(self) -> bool:
        """Whether the filter has yet to get through the log for the first time."""
        scanning = any(self.indexing or not scan.has_passed for scan in self.filters.scans)
        return scanning or self.filters.coming is not None

    @property
    def has_waiting_work(self) -> bool:
        """Whether the last `update` left some blocks or pages for the next."""
        return bool(self._waiting) or self.filters.has_waiting_pages

    @property
    def busy(self) -> bool:
        """Whether `update` has more to do, or soon will."""
        pending = bool(self._waiting or self.filters.coming) or self.indexing_times
        return self.indexing or pending or any(scan.busy for scan in self._scans())

    @property
    def file_line_count(self) -> int:
        return self.raw.line_count(self.rows.line_count) if self.raw else self.rows.line_count

    @property
    def is_unwrapped(self) -> bool:
        return self.sources.has_unwrapped if self.sources else self.raw is not None

    def source_of(self, line: int) -> LineSource | None:
        """The file that a line of a merged text came from."""
        return self.sources.source_of(line) if self.sources else None

    def place(self, line: int) -> tuple[str, int]:
        """The file that a line is from, and the line of that file's text."""
        source = self.source_of(line)
        return (source.file, source.line) if source else (self.file, line)

    def line_of(self, file: str, line: int) -> int | None:
        """The line that has a `place`, if it is in this text and has been indexed."""
        own = self.sources.line_of(file, line) if self.sources else file == self.file and line
        return own if own and own <= self.rows.line_count else None

    def numbered_line(self, number: int, near: int) -> int:
        """The line that shows a number, or the nearest. A merged text has it in the file `near`."""
        if self.sources and (source := self.source_of(near)):
            line = source.raw.text_line(max(number, 1))
            line = min(line, self.sources.line_count_of(source.file))
            return self.sources.line_of(source.file, line) or near
        return min(self.raw.text_line(number) if self.raw else number, self.index.line_count)

    def file_line(self, line: int) -> int:
        """The file's own number for a line."""
        if source := self.source_of(line):
            return source.number
        return self.raw.line_map.file_line(line) if self.raw else line

    def continues_record(self, line: int) -> bool:
        """Whether a line came from the same line of the file as the one above it."""
        is_same_file = self.place(line)[0] == self.place(line - 1)[0]
        return line > 1 and is_same_file and self.file_line(line) == self.file_line(line - 1)

    def clock_at(self, line: int) -> LogClock | None:
        """The times by which to place one that the user gives, if any have been read."""
        times = self.times
        if (first := times.time_of(times.line_at(datetime.min) or 0)) is None:
            return None
        current, last = times.time_of(line) or first, times.time_of(times.line_count)
        if last:
            # A launcher's first lines may lack the year that the program's lines have.
            current, first = (
                one.near(last) if one.known < last.known else one for one in (current, first)
            )
        return LogClock(current, first, last)

    def with_text(self, path: Path, raw: RawLog) -> Document:
        """A document for this log's unwrapped text, which takes over all but the search."""
        other = Document(self.file, path, self.marks, raw)
        other.folds, other._repeats = self.folds, self._repeats
        other._waiting, other._provisional = self._waiting, self._provisional
        other.problems, other.current_problems = self.problems, self.current_problems
        other.is_being_analysed = self.is_being_analysed
        other.filters = FilterState(other.index, other.times, self.folds)
        other.set_filter(self.filters.latest.filter)
        other.filters.latest.exceptions = self.filters.latest.exceptions
        if path == self.index.path:
            # Only the end was rewritten, and the screen should not flash back to the start.
            other.index.extend(min(self.index.size, _MOST_BYTES_AT_ONCE))
        other.read_more()
        return other

    def set_raw(self, raw: RawLog) -> None:
        """Take a later map of the unwrapped text."""
        self.raw = raw
        self._changed.update(self.filters.latest.set_line_map(raw.line_map))

    def read_more(self) -> None:
        """Index the first of what the file has gained. `index_in_background` does the rest."""
        self._unread = self.indexing or self.index.extend(_FIRST_BYTES)

    def index_in_background(self) -> None:
        """Start indexing the rest of the file. Call it once the first screen is painted."""
        if self._unread:
            self._unread = False
            self._indexer.wake()

    def close(self) -> None:
        self._indexer.cancel()
        self._time_indexer.cancel()
        for scan in self._scans():
            scan.cancel()

    def add_blocks(self, update: BlockUpdate) -> None:
        self._waiting.extend(update.settled)
        self._provisional = update.provisional

    def set_problems(self, problems: Sequence[Problem]) -> None:
        earlier, self.problems = self.problems, ProblemLines(self.problems.file, problems)
        causes = self.problems.causes.items()
        self.folds.set_causes(line for line, one in causes if one.severity is Severity.ERROR)
        if self.filters.latest.filter.problems_only or self.filters.latest.filter.level:
            self._changed |= earlier.lines.differing_pages(self.problems.lines)
            self._changed |= earlier.error_lines.differing_pages(self.problems.error_lines)

    def set_differing(self, lines: LineSet) -> None:
        earlier, self.differing = self.differing, lines
        if self.filters.latest.filter.differences_only:
            self._changed |= earlier.differing_pages(lines)

    def set_filter(self, chosen: Filter) -> None:
        """Replace the filter. In a large log, the rows follow only after several updates."""
        line_map = self.raw.line_map if self.raw else LineMap() if self.is_unwrapped else None
        self.filters.choose(chosen, line_map)

    def set_search(self, matcher: Matcher | None) -> None:
        if self.search:
            self.search.cancel()
        self.matcher = matcher
        self.search = Scan(self.index, lambda: Matcher(matcher.query).matching) if matcher else None

    def reveal(self, line: int) -> None:
        """Give a line a row of its own, whatever folds and the filter say."""
        self.folds.reveal(line)
        self.filters.reveal(line)
        if line not in self.rows.kept or self.filters.coming:
            self._changed.add(line // PAGE)

    def update(self, held: Sequence[int], place: ScreenPlace) -> set[int]:
        """Take in what is new, and return the pages that changed. `held` lines stay unfolded."""
        if self._indexer.take():
            self.indexed_lines = self.index.line_count
        self._take_silences()
        self._index_times_for(held)
        if self.index.size != self._size:
            self._size = self.index.size
            self._time_indexer.wake()
            self.lines.forget_from(self.rows.line_count)
            self._changed.update(pages_of(self.rows.line_count, self.index.line_count))
            for scan in self._scans():
                scan.wake()
        if self._waiting or self._provisional is not None:
            in_view = [
                line for line in held if not any(map(self.folds.is_folded, self.folds.chain(line)))
            ]
            self._take_blocks()
            for line in in_view:
                self.folds.reveal(line)
        if self.search:
            self.search.collect()
        changed = self._update_rows()
        if replaced := self.filters.change_over(place, is_indexed=not self.indexing):
            changed |= replaced | self._update_rows()  # a filter may open folds
        return changed

    def hits(self) -> LineSet:
        """The lines that match the search, among those that the filter keeps."""
        return self.search.lines & self.rows.kept if self.search else LineSet()

    def silence_ends(self) -> LineSet:
        """The line below each long silence."""
        lines = LineSet()
        for line in map(self.line_below, self.silences.found):
            lines.add(line, line)
        return lines

    def line_below(self, silence: Silence) -> int:
        """The line below a silence's row: the next after its earlier time and that line's block."""
        ends = map(tail, self.folds.chain(silence.since))
        return max((end for end in ends if end < silence.line), default=silence.since) + 1

    def incident_lines(self, severity: Severity) -> LineSet:
        """A line of each incident of one severity."""
        lines = self.problems.cause_lines[severity]
        for fingerprint, problem in self.problems.by_fingerprint.items():
            if problem.severity is severity and problem.count > len(problem.occurrences):
                lines |= self._repeats[fingerprint]
        return lines

    def foldables(self, line: int) -> list[Block]:
        """The blocks round a line that can be folded, the outermost first."""
        if not self.active_filter.allows_folds_at(line):
            return []
        return [block for block in self.folds.chain(line) if foldable(block)]

    def fold_at(self, line: int) -> Block | None:
        """The fold that a line lies in or stands for."""
        return next(filter(self.folds.is_folded, self.foldables(line)), None)

    def row_line(self, line: int) -> int:
        """The line whose row stands for this one."""
        # A fold that reaches out of a folded group has no row of its own either.
        while (fold := self.fold_at(line)) and head(fold) < line:
            line = head(fold)
        return line

    def is_summary(self, line: int) -> bool:
        """Whether a line's row describes a fold in place of showing text."""
        fold = self.fold_at(line)
        return fold is not None and fold.kind in SUMMARISED

    def _scans(self) -> list[BackgroundScan]:
        return [*self.filters.scans, self.search] if self.search else self.filters.scans

    def _update_rows(self) -> set[int]:
        self._open_folds_cut_by_start()
        changed, self._changed = self._changed | self.folds.take_changes(), set()
        return self.filters.update(changed, self.problems, self.differing)

    def _index_more(self) -> Iterator[None]:
        while self.index.extend(_INDEX_STEP_BYTES):
            yield None
        yield None

    def _index_times_for(self, held: Sequence[int]) -> None:
        """Index the times of all lines, or during the analysis only down to those being read."""
        wanted = self.index.line_count
        if self.is_being_analysed:
            wanted = min(wanted, max(held, default=1))
        earlier, self._timed_lines = self._timed_lines, wanted
        if wanted > earlier or (self._are_silences_put_off and not self.is_being_analysed):
            self._time_indexer.wake()

    def _index_times(self) -> Iterator[Silences | None]:
        while self.times.last_checkpoint <= self._timed_lines and self.times.extend():
            yield None
        self._are_silences_put_off = self.is_being_analysed
        if not self._are_silences_put_off:
            yield from self._silence_search.extend()
            yield self._silence_search.result()

    def _take_silences(self) -> None:
        for silences in filter(None, self._time_indexer.take()):
            changed = {*silences.found} ^ {*self.silences.found}
            self._changed.update(page for one in changed for page in pages_of(one.since, one.line))
            self.silences = silences

    def _take_blocks(self) -> None:
        """Add waiting blocks to the folds for one time slice, to keep the window responsive."""
        deadline = time.monotonic() + _SLICE_SECONDS
        while self._waiting and time.monotonic() < deadline:
            block = self._waiting.popleft()
            self.folds.add(block)
            if block.kind is BlockKind.REPEAT:
                self._repeats[block.fingerprint].add(head(block), head(block))
        if not self._waiting and self._provisional is not None:
            self.folds.set_provisional(_without_newest_step(self._provisional))
            self._provisional = None

    def _open_folds_cut_by_start(self) -> None:
        """Open the folds that begin above the filter's start, or their lines would vanish."""
        start = self.active_filter.filter.start
        while cut := [block for block in self.folds.across(start) if head(block) < start]:
            for block in cut:
                self.folds.set_folded(block, False)


def _without_newest_step(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """The blocks without the last line of a final progress block, so that it stays in view."""
    newest = max((one for one in blocks if one.kind not in ENCLOSING), key=tail, default=None)
    if newest is None or newest.kind is not BlockKind.PROGRESS:
        return blocks
    *earlier, (first, last) = newest.ranges
    ranges = (*earlier, (first, last - 1)) if first < last else tuple(earlier)
    others = tuple(block for block in blocks if block is not newest)
    return (*others, replace(newest, ranges=ranges)) if ranges else others
