"""The lines of a log that a filter keeps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from viewer.model import BlockKind, Level
from viewer.records.envelopes.line_map import LineMap
from viewer.records.field_query import FieldQuery, field_query
from viewer.records.time_index import TimeIndex
from viewer.scan.search import Matcher, MatcherSet, Query
from viewer.source.index import LineIndex
from viewer.source.line_ends import count_line_ends
from viewer.ui.logview.model.filters.conditions import Filter
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.folds import PROBLEM_KINDS, Folds
from viewer.ui.logview.model.lineset import PAGE, LineSet, pages_of, span_bits
from viewer.ui.logview.model.problem_lines import ProblemLines
from viewer.ui.logview.model.rows import Rows
from viewer.ui.logview.model.scans.fields import FieldTest
from viewer.ui.logview.model.scans.scan import BackgroundScan, LineTest, Scan
from viewer.ui.logview.model.times.period import PeriodScan
from viewer.vendors import toolchains


class _Sought(NamedTuple):
    """Terms, parted into those that match text and those that name a field."""

    texts: list[Query]
    fields: list[FieldQuery]

    @classmethod
    def of(cls, terms: Iterable[Term], *, has_fields: bool) -> _Sought:
        sought = cls([], [])
        for term in terms:
            if has_fields and (field := field_query(term.text)):
                sought.fields.append(field)
            else:
                sought.texts.append(Query(term.text, term.regex, term.match_case))
        return sought


class ActiveFilter:
    """Applies one filter to one log, page by page. A bad pattern raises FaultlensError."""

    def __init__(
        self,
        chosen: Filter,
        index: LineIndex,
        times: TimeIndex,
        folds: Folds,
        line_map: LineMap | None = None,
    ) -> None:
        """Start filtering. Only a log with a `line_map` has fields that the filter can name."""
        self.filter = chosen
        self.exceptions = LineSet()  # lines that the user went to, shown whatever the filter says
        self.rows = Rows(self._kept, self._hidden)
        self._folds = folds
        self._matching = LineSet()
        self._line_map = line_map or LineMap()
        self._index = index
        self._record_scans: list[Scan] = []  # in which a record's first line decides for it all
        shown = _Sought.of(chosen.show_terms, has_fields=line_map is not None)
        hidden = _Sought.of(chosen.hide_terms, has_fields=line_map is not None)
        for query in (*shown.texts, *hidden.texts):
            Matcher(query)  # a bad pattern is refused before any scan has started
        self._required = self._scan_terms(shown, hidden, chosen.stream)
        if chosen.period:
            self._required.append([PeriodScan(times, chosen.period)])
        level_test = partial(_lowest_level_test, chosen.level)
        self._level = Scan(index, level_test) if chosen.level else None
        self.scans = [scan for choice in self._required for scan in choice]
        self.scans += [self._level] if self._level else []

    def keep_nothing(self) -> None:
        """Give no line a row. It is for a filter that is about to be replaced."""
        self.rows = Rows(lambda _page: 0, self._hidden)

    def set_line_map(self, line_map: LineMap) -> range:
        """Take a later map, and return the pages that must be tested again."""
        counts = (self._line_map.lines, line_map.lines)
        self._line_map = line_map
        # The end of the earlier map was not settled.
        return pages_of(max(min(counts) - PAGE, 1), max(counts)) if self._record_scans else range(0)

    def update(
        self, pages: Iterable[int], line_count: int, problems: ProblemLines, differing: LineSet
    ) -> set[int]:
        """Test some pages again, take in new lines and results, and return the changed pages."""
        changed = set(pages).union(*(scan.collect() for scan in self.scans))
        if line_count > self.rows.line_count:
            changed.update(pages_of(self.rows.line_count, line_count))
        if self._record_scans:
            for end in [(page + 1) * PAGE - 1 for page in changed]:
                for record in self._line_map.spread_lines(end, end):
                    changed.update(pages_of(*record))
        if self.filter.picks_lines or self.filter.problems_only:
            for page in changed:
                self._matching.set_page(page, self._matching_lines(page, problems, differing))
            if self.filter.context:
                changed |= {page + step for page in changed for step in (-1, 1)}
        self.rows.update(line_count, changed)
        return changed

    def _kept(self, page: int) -> int:
        bits = span_bits(self.filter.start, (page + 1) * PAGE, page)
        if self.filter.picks_lines or self.filter.problems_only:
            bits &= self._matching.widened(page, self.filter.context)
        return bits | self.exceptions.page(page)

    def _hidden(self, page: int) -> int:
        """The lines that folds hide. A fold holds only where its own row is sure to be kept."""
        bits = self._folds.hidden(page)
        if self.filter.picks_lines:
            return 0
        return (
            bits & self._folds.lines_on(page, PROBLEM_KINDS) if self.filter.problems_only else bits
        )

    def allows_folds_at(self, line: int) -> bool:
        if self.filter.picks_lines:
            return False
        page, bit = divmod(line, PAGE)
        return not self.filter.problems_only or bool(
            self._folds.lines_on(page, PROBLEM_KINDS) >> bit & 1
        )

    def _scan_terms(
        self, shown: _Sought, hidden: _Sought, stream: str | None
    ) -> list[list[BackgroundScan]]:
        """Start the scans for the terms and the stream. A line must pass one of each list."""
        required: list[list[BackgroundScan]] = []
        if shown.texts and shown.fields:
            # Either kind may show a line, so neither can share its scan with what hides lines.
            required.append([self._scan_text(shown.texts, []), self._scan_fields(shown.fields, [])])
            shown = _Sought([], [])
        if shown.texts or hidden.texts or stream:
            required.append([self._scan_text(shown.texts, hidden.texts, stream)])
        if shown.fields or hidden.fields:
            required.append([self._scan_fields(shown.fields, hidden.fields)])
        return required

    def _scan_text(
        self, shown: list[Query], hidden: list[Query], stream: str | None = None
    ) -> Scan:
        return Scan(self._index, partial(_text_test, shown, hidden, stream))

    def _scan_fields(self, shown: list[FieldQuery], hidden: list[FieldQuery]) -> Scan:
        self._record_scans.append(Scan(self._index, partial(_fields_test, shown, hidden)))
        return self._record_scans[-1]

    def _matching_lines(self, page: int, problems: ProblemLines, differing: LineSet) -> int:
        bits = span_bits(1, (page + 1) * PAGE, page)
        if self.filter.problems_only:
            bits &= self._folds.lines_on(page, PROBLEM_KINDS) | problems.lines.page(page)
        if self.filter.differences_only:
            bits &= differing.page(page)
        for choice in self._required:
            bits &= reduce(or_, (self._passing(page, scan) for scan in choice))
        if self._level:
            # A traceback's lines have no level of their own.
            kinds = PROBLEM_KINDS if self.filter.level <= Level.WARNING else [BlockKind.ERROR]
            whole = self._folds.lines_on(page, kinds) | problems.error_lines.page(page)
            bits &= self._level.lines.page(page) | whole
        return bits

    def _passing(self, page: int, scan: BackgroundScan) -> int:
        """The lines of a page that pass a scan, alone or as part of a record."""
        bits = scan.lines.page(page)
        if scan in self._record_scans:
            for first, last in self._line_map.spread_lines(page * PAGE, (page + 1) * PAGE - 1):
                record = span_bits(first, last, page)
                bits = bits | record if first in scan.lines else bits & ~record
        return bits


def _level_test(levels: set[Level]) -> LineTest:
    # These tests need numpy, whose import would hold up the first screen.
    from viewer.ui.logview.model.scans.levels import LevelTest

    return LevelTest(levels)


def _stream_test(stream: str) -> LineTest:
    from viewer.ui.logview.model.scans.streams import StreamTest

    return StreamTest(stream)


def _field_test(query: FieldQuery) -> LineTest:
    """A test for a field. The level counts as one, under any name."""
    if query.name == "level":
        if query.value is None:
            return _level_test(set(Level) - {Level.NONE})
        for tool in toolchains():
            if level := tool.levels.get(query.value.upper()):
                return _level_test({level})
    return FieldTest(query)


def _lowest_level_test(lowest: Level) -> LineTest:
    """A test for a level or above. A line with no level counts as information."""
    return _level_test({level for level in Level if (level or Level.INFO) >= lowest})


def _fields_test(shown: Sequence[FieldQuery], hidden: Sequence[FieldQuery]) -> LineTest:
    show_tests, hide_tests = (list(map(_field_test, queries)) for queries in (shown, hidden))

    def test(chunk: bytes) -> int:
        bits = reduce(or_, (each(chunk) for each in show_tests)) if shown else _all_lines(chunk)
        for each in hide_tests:
            bits &= ~each(chunk) if bits else 0
        return bits

    return test


def _text_test(shown: Sequence[Query], hidden: Sequence[Query], stream: str | None) -> LineTest:
    if stream and not (shown or hidden):
        return _stream_test(stream)
    show, hide = (MatcherSet(list(map(Matcher, queries))) for queries in (shown, hidden))
    in_stream = _stream_test(stream) if stream else None

    def test(chunk: bytes) -> int:
        bits = show.matching(chunk) if shown else _all_lines(chunk)
        if bits and hidden:
            bits &= ~hide.matching(chunk)
        return bits & in_stream(chunk) if bits and in_stream else bits

    return test


def _all_lines(chunk: bytes) -> int:
    return (1 << count_line_ends(chunk)) - 1
