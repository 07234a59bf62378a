"""Puts one file, or the merged view, in the log pane with its blocks, problems and marks."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from viewer.model import BlockUpdate, Problem
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.pane import LogPane
from viewer.ui.tab.log_file import LogFile

if TYPE_CHECKING:
    from viewer.ui.merged.merged_log import MergedLog

# The gap before problems are placed in a longer text, as a multiple of the time that this took.
_PLACING_SPACING = 10


class Viewpoint(NamedTuple):
    """The line that the user is looking at."""

    file: str
    line: int  # of that file's text
    row: int  # how far down the screen it is
    is_current: bool

    def at(self, line: int) -> Viewpoint:
        return self._replace(line=line)


class ShownLog:
    """What is in a pane: a `file`, a `merged` log or neither."""

    def __init__(self, pane: LogPane) -> None:
        self.file: LogFile | None = None
        self.merged: MergedLog | None = None
        self._pane = pane
        self._problems: Sequence[Problem] = ()
        self._current: Problem | None = None
        self._differing: Mapping[str, bytes] = {}
        self._placed_lines = 0  # how long the merged text was when the problems were placed
        self._placing_due = 0.0
        # What `look_at` was given. A text that is still too short cannot show it on its row.
        self._wanted: Viewpoint | None = None

    def file_at(self, line: int) -> LogFile | None:
        """The file that a line of the pane is from."""
        if self.merged is None:
            return self.file
        origin = self.merged.text.origin(line)
        return self.merged.files[origin[0] if origin else 0]

    def viewpoint(self) -> Viewpoint | None:
        """The current line, or the top one if that was scrolled away. None at either end."""
        view = self._pane.view
        screen = view.screen_model
        if view.follow.at_end or not (view.selection or screen.anchor_line > 1):
            return None
        wanted = self._wanted
        is_held = not screen.scrolled and screen.anchor_line == self._pane.held_line
        if wanted and is_held and view.document.place(screen.anchor_line) == wanted[:2]:
            return wanted._replace(is_current=view.selection is not None)
        lines = [row.line for row in screen.scroll.screen()]
        current = view.document.row_line(view.current_line)
        if view.selection and (current in lines or not screen.scrolled):
            row = lines.index(current) if current in lines else screen.scroll.height // 3
            return Viewpoint(*view.document.place(view.current_line), row, is_current=True)
        return Viewpoint(*view.document.place(screen.anchor_line), 0, is_current=False)

    def show_file(self, file: LogFile, viewpoint: Viewpoint | None = None) -> None:
        """Show a file at a viewpoint, or else where the user left it."""
        if file is self.file:
            return
        self._leave()
        self.file = file
        raw = file.raw if file.text_path else None
        self._pane.set_log(file.name, file.shown_path, file.marks, raw)
        if file.settled or file.provisional:
            self._pane.add_blocks(BlockUpdate(tuple(file.settled), file.provisional))
        self._mark_lines()
        if viewpoint:
            file.line = viewpoint.line
            self.look_at(viewpoint.line, viewpoint)
        elif file.line and not self._pane.following:
            self._pane.go_to_line(file.line)

    def show_merged(self, merged: MergedLog, viewpoint: Viewpoint | None = None) -> None:
        """Show the merged view, at a viewpoint if it has that."""
        if merged is self.merged:
            return
        earlier = self._pane.view.document
        ignored_above = earlier.active_filter.filter.start
        start = earlier.place(ignored_above) if ignored_above > 1 else None
        self._leave()
        self.merged = merged
        self._pane.set_document(Document("", merged.text.path, merged.marks, sources=merged))
        self._mark_lines()
        merged.take_blocks(is_loaded=False)
        self._pane.add_blocks(BlockUpdate(tuple(merged.settled), merged.provisional))
        if start and (line := merged.line_of(*start)):
            self._pane.filter_bar.set_start(line)
        if viewpoint and (line := merged.line_of(viewpoint.file, viewpoint.line)):
            self.look_at(line, viewpoint)

    def look_at(self, line: int, viewpoint: Viewpoint) -> None:
        """Put a line of the pane where a viewpoint has its own."""
        view = self._pane.view
        if viewpoint.is_current:
            self._pane.go_to_line(line)
        else:
            view.follow.leave_end()
            view.selection = None  # so that the keys go on from what is on screen
        # A cause is left where `go_to_line` put it, with room for what follows it.
        if view.follow.user_in_control or not viewpoint.is_current:
            self._wanted = viewpoint
            view.screen_model.hold(Row(line), viewpoint.row)
            view.refresh()

    def close(self) -> None:
        self._leave()
        self._pane.close_log()

    def update_merged(self, *, is_loaded: bool) -> bool:
        """Show what the merged text and its files have gained. True if some of that must wait."""
        if (merged := self.merged) is None:
            return False
        if merged.text.line_count > self._pane.index.line_count:
            self._pane.grew()
        if update := merged.take_blocks(is_loaded=is_loaded):
            self._pane.add_blocks(update)
        if merged.text.line_count > self._placed_lines and time.monotonic() >= self._placing_due:
            self._mark_lines()
        is_behind = merged.text.line_count > min(self._placed_lines, self._pane.index.line_count)
        return merged.has_more_blocks or is_behind

    def set_problems(self, problems: Sequence[Problem]) -> None:
        self._problems = problems
        self._pane.set_problems(self.merged.problems(problems) if self.merged else problems)

    def set_current_problem(self, problem: Problem | None) -> None:
        self._current = problem
        self._pane.set_current_problem(problem)

    def set_differing_lines(self, lines: Mapping[str, bytes]) -> None:
        self._differing = lines
        bits = lines.get(self.file.name, b"") if self.file else b""
        placed = self.merged.lines(lines) if self.merged else LineSet.from_bits(bits)
        self._pane.set_differing_lines(placed)

    def forget_differences_in(self, name: str) -> None:
        """Drop the comparison if it is about a file that starts again."""
        if name in self._differing:
            self._differing = {}

    def _leave(self) -> None:
        if self.file:
            self.file.line = self._pane.current_line
        if self.merged:
            self.merged.exchange_marks()
        self.file = self.merged = self._wanted = None

    def _mark_lines(self) -> None:
        started = time.monotonic()
        if self.merged:
            self._placed_lines = self.merged.text.line_count
            self.merged.exchange_marks()
        self.set_problems(self._problems)
        self.set_current_problem(self._current)
        self.set_differing_lines(self._differing)
        self._placing_due = started + _PLACING_SPACING * (time.monotonic() - started)
