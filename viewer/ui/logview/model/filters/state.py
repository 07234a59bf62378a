"""The filter that a log's rows follow, and the change from one filter to the next."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from viewer.records.envelopes.line_map import LineMap
from viewer.records.time_index import TimeIndex
from viewer.source.index import LineIndex
from viewer.ui.logview.model.filters.active import ActiveFilter
from viewer.ui.logview.model.filters.conditions import Filter
from viewer.ui.logview.model.folds import Folds
from viewer.ui.logview.model.lineset import PAGE, LineSet, pages_of
from viewer.ui.logview.model.problem_lines import ProblemLines
from viewer.ui.logview.model.scans.scan import BackgroundScan

_SLICE_SECONDS = 0.025
_STEP_LINES = 100 * PAGE


class ScreenPlace(NamedTuple):
    """The line that a screen is placed by, or None at the end of the log, and its height."""

    line: int | None = 1
    height: int = 1


class FilterState:
    """Holds the `active` filter, and works out the rows of a newly chosen one out of sight.

    A filter's lines are found from the top down, so a screen placed among them too early would
    run through the log with the scan. The rows change once, when they can stay where they are.
    """

    def __init__(self, index: LineIndex, times: TimeIndex, folds: Folds) -> None:
        self._index, self._times, self._folds = index, times, folds
        self.active = ActiveFilter(Filter(), index, times, folds)
        self.coming: ActiveFilter | None = None
        self._size_when_chosen = 0
        self._last_line: int | None = None  # a log that grows fast is not waited for beyond it

    @property
    def latest(self) -> ActiveFilter:
        return self.coming or self.active

    @property
    def scans(self) -> list[BackgroundScan]:
        return self.latest.scans

    @property
    def has_waiting_pages(self) -> bool:
        return self.coming is not None and self.coming.rows.line_count < self.active.rows.line_count

    def choose(self, chosen: Filter, line_map: LineMap | None) -> None:
        """Start on a filter. A bad pattern raises FaultlensError, and changes nothing."""
        coming = ActiveFilter(chosen, self._index, self._times, self._folds, line_map)
        for scan in self.scans:
            scan.cancel()
        self.coming, self._last_line = coming, None
        self._folds.allow_enclosing(not chosen.problems_only)
        with suppress(OSError):
            self._size_when_chosen = self._index.path.stat().st_size
        if not self.active.rows.line_count:
            # Nothing has been shown yet, and the whole log would only flash by.
            self.active.keep_nothing()

    def reveal(self, line: int) -> None:
        for each in {self.active, self.latest}:
            if each.filter.active:
                each.exceptions.add(line, line)

    def update(self, pages: Iterable[int], problems: ProblemLines, differing: LineSet) -> set[int]:
        """Take in new lines and test some pages again. Returns the pages whose rows changed."""
        line_count, pages = self._index.line_count, set(pages)
        changed = self.active.update(pages, line_count, problems, differing)
        deadline = time.monotonic() + _SLICE_SECONDS
        while self.coming:
            reach = min(self.coming.rows.line_count + _STEP_LINES, line_count)
            self.coming.update(pages, reach, problems, differing)
            if reach == line_count or time.monotonic() > deadline:
                break
            pages = set()
        return changed

    def change_over(self, place: ScreenPlace, *, is_indexed: bool) -> set[int]:
        """Make the coming filter active if the screen can stay still. Returns the changed pages."""
        if self._last_line is None and (is_indexed or self._index.size >= self._size_when_chosen):
            self._last_line = self._index.line_count
        if self.coming is None or self.has_waiting_pages or not self._is_ready(self.coming, place):
            return set()
        self.active, self.coming = self.coming, None
        return set(pages_of(0, self.active.rows.line_count))

    def _is_ready(self, coming: ActiveFilter, place: ScreenPlace) -> bool:
        def has_seen(line: int) -> bool:
            return all(scan.has_seen(line) for scan in coming.scans)

        if not coming.scans or (self._last_line is not None and has_seen(self._last_line)):
            return True
        if place.line is None or not has_seen(place.line + coming.filter.context):
            return False
        # Rows that are found later must only fill the screen downwards.
        above = coming.rows.index_of(place.line)
        return not above or len(coming.rows) - above > place.height
