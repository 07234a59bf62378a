"""The middle of a tab: the file chooser, and the log pane with one file or all of them merged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from viewer.engine.comparing.messages import LogText
from viewer.engine.live.events import Analysed, Blocks, Opened, Start
from viewer.language import translated
from viewer.model import Problem
from viewer.source.spool import Spool
from viewer.ui.logview.model.raw_log import RawLog
from viewer.ui.logview.pane import LogPane
from viewer.ui.merged.merging import Merge, Merging
from viewer.ui.places.position import ReadingPosition
from viewer.ui.tab.chooser import FileChooser
from viewer.ui.tab.log_file import LogFile
from viewer.ui.tab.shown_log import ShownLog, Viewpoint
from viewer.ui.theme.colours import Theme

if TYPE_CHECKING:
    from viewer.ui.merged.merged_log import MergedLog


class LogFiles(QWidget):
    """A tab's files, of which one or the merged view is in the log pane.

    Lines here are those of a file's text. In the merged view the pane counts other lines, and
    `place` and `go_to` lead from and to those.

    Signals:
        chosen: the user has picked a file or the merged view.
        moved: another file, or another part of one, may be in the pane.
        merge_failed: a sentence that says why there is no merged view.
    """

    chosen = Signal()
    moved = Signal()
    merge_failed = Signal(str)

    def __init__(self, theme: Theme, spool: Spool, parent: QWidget) -> None:
        super().__init__(parent)
        self._files: dict[str, LogFile] = {}
        self._wants_merged = True  # until the user picks a file
        self._failure: str | None = None  # of the merge, as last reported
        self.pane = LogPane(theme, self)
        self._log = ShownLog(self.pane)
        self.chooser = FileChooser(theme, self.path_of)
        self.chooser.picked.connect(self._choose)
        self.pane.file_wanted.connect(self._choose)
        self.names = self.chooser.names
        self.merging = Merging(self._files, spool, self._is_user_reading, self)
        self.merging.advanced.connect(self._merge_advanced)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.chooser)
        layout.addWidget(self.pane, 1)

    @property
    def by_name(self) -> Mapping[str, LogFile]:
        return self._files

    @property
    def shown(self) -> LogFile | None:
        """The file that is in the pane, or in the merged view that of the current line."""
        return self._log.file_at(self.pane.current_line)

    @property
    def merged(self) -> MergedLog | None:
        """The merged view, if that is in the pane."""
        return self._log.merged

    def place(self, line: int) -> tuple[str, int]:
        """The file that a line of the pane is from, and the line of that file's text."""
        return self.pane.view.document.place(line)

    def order_of(self, name: str, line: int) -> tuple[int, int] | None:
        """A key that sorts places as the user steps through them. None if the file is gone."""
        merged = self._merged_log if self._wants_merged else None
        if merged and (found := merged.line_of(name, line)):
            return -1, found
        return (self.chooser.position_of(name), line) if name in self._files else None

    def set_theme(self, theme: Theme) -> None:
        self.pane.set_theme(theme)
        self.chooser.set_theme(theme)

    def set_analysing(self, analysing: bool) -> None:
        self.pane.set_analysing(analysing)
        self.merging.set_loading(analysing)

    def close_logs(self) -> None:
        self._log.close()
        self.merging.close()

    def is_showing(self, name: str) -> bool:
        """Whether the pane has a file, by itself or among others."""
        if self.merged:
            return name in self.merged.text.names
        return self._log.file is not None and self._log.file.name == name

    def open(self, event: Opened) -> None:
        """Add a new file, or reset one that is read again from its start."""
        name, earlier = event.file, self._files.get(event.file)
        file = self._files[name] = LogFile(name, RawLog(event.path), event.encoding)
        if earlier is None:
            self.chooser.add(name)
        elif event.start is Start.REREAD:
            file.marks, file.notes = earlier.marks, earlier.notes
            file.was_unwrapped = earlier.is_unwrapped
            if earlier is self._log.file and not self.pane.following:
                file.line = self.pane.current_line
        self._log.forget_differences_in(name)
        self.merging.files_changed(name if earlier else None)
        if self.shown is None or (earlier and earlier is self._log.file):
            self._log.show_file(file)
        self._update_chooser()

    def grew(self, name: str) -> None:
        if self._files.get(name) is self._log.file:
            self.pane.grew()
        self.merging.grew()

    def unwrap(self, name: str, path: Path) -> None:
        """Show a file's unwrapped text in its place, or read that text again."""
        if (file := self._files.get(name)) is None:
            return
        if not file.is_unwrapped:
            file.early_marks = tuple(file.marks)
            file.early_line = self._users_line(file)
        file.set_text(path)
        if file is self._log.file:
            self.pane.show_unwrapped(path, file.raw)
        self._move_early_lines(file, caught_up=False)

    def set_line_maps(self, event: Analysed) -> None:
        """Take the line numbers that an analysis brings. They may come before their text."""
        for known in self._files.values():
            known.analysed_blocks = len(known.settled)
        for each in event.analysis.inputs:
            if (line_map := event.line_maps.get(each.file)) and (
                file := self._files.get(each.file)
            ):
                file.raw = RawLog(file.path, line_map, each.lines)
                if file.text_path and file is self._log.file:
                    self.pane.set_raw(file.raw)
                self._move_early_lines(file, caught_up=event.caught_up)

    def remove(self, name: str) -> None:
        if (file := self._files.pop(name, None)) is None:
            return
        position = self.chooser.position_of(name)
        self.chooser.remove(name)
        self.merging.files_changed(name)
        if file is self._log.file or not self.names:
            self._log.close()
            self._show_file_at(position)
        self._update_chooser()

    def add_blocks(self, event: Blocks) -> None:
        if file := self._files.get(event.file):
            file.settled += event.update.settled
            file.provisional, file.has_late_folds = event.update.provisional, event.has_late_folds
            if file is self._log.file:
                self.pane.add_blocks(event.update)
            self.merging.look_soon()

    def set_problems(self, problems: Sequence[Problem]) -> None:
        self._log.set_problems(problems)
        self.merging.look_soon()

    def set_current_problem(self, problem: Problem | None) -> None:
        self._log.set_current_problem(problem)

    def path_of(self, name: str) -> Path:
        """Where a file lies as it was written, envelopes and all."""
        return self._files[name].path

    def texts(self) -> dict[str, LogText]:
        """Where the text that is shown of each file lies."""
        files = (self._files[name] for name in self.names)
        return {it.name: LogText(it.shown_path, it.version) for it in files}

    def file_line(self, name: str, line: int) -> int:
        """The file's own number for a line of its text."""
        file = self._files.get(name)
        return file.raw.line_map.file_line(line) if file and file.text_path else line

    def text_line(self, name: str, line: int) -> int:
        """The line of a file's text that came from a line of the file."""
        file = self._files.get(name)
        return file.raw.text_line(line) if file and file.text_path else line

    def set_differing_lines(self, lines: Mapping[str, bytes], *, comparing: bool) -> None:
        """Take each file's lines that differ from the good run, as bits."""
        self.pane.set_comparing(comparing)
        self._log.set_differing_lines(lines)

    def go_to(self, name: str, line: int) -> None:
        """Make a line current. Its file stands in for the merged view until that has the line."""
        if found := self._show_text_with(name, line):
            self.pane.go_to_line(found)
        self._update_chooser()

    def position(self) -> ReadingPosition | None:
        """Where the user is, if there is a log."""
        if (viewpoint := self._log.viewpoint()) is not None:
            return ReadingPosition(*viewpoint, is_merged=self._wants_merged)
        if (top := self._log.file_at(1)) is None:
            return None
        following = self.pane.following
        return ReadingPosition(top.name, is_merged=self._wants_merged, is_following=following)

    def return_to(self, position: ReadingPosition) -> None:
        self._wants_merged = position.is_merged
        found = self._show_text_with(position.file, position.line)
        if position.is_following:
            self.pane.set_following(True)
        elif found:
            viewpoint = Viewpoint(position.file, position.line, position.row, position.is_current)
            self._log.look_at(found, viewpoint)
        self._update_chooser()

    def show_file(self, name: str | None) -> None:
        """Show a file, or with None the merged view, at the moment that the user is at.

        A merged view that has yet to reach that moment is waited for, unless it is asked for again.
        """
        insists, self._wants_merged = self._wants_merged, name is None
        merged, viewpoint = self._merged_log, self._log.viewpoint()
        moment = merged and viewpoint and merged.line_of(viewpoint.file, viewpoint.line)
        if name is not None and self._files[name] is not self._log.file:
            line = merged.line_at(name, moment) if merged and moment else None
            self._log.show_file(
                self._files[name], viewpoint.at(line) if viewpoint and line else None
            )
        elif name is None and merged and (insists or self._has_reached_view(self.merging.current)):
            self._log.show_merged(merged, viewpoint)
        self._update_chooser()

    def step(self, steps: int) -> None:
        """Show the next or previous file, wrapping round."""
        self.chooser.step(steps)

    @property
    def _merged_log(self) -> MergedLog | None:
        return self.merging.current.log if self.merging.current else None

    def _show_text_with(self, name: str, line: int) -> int | None:
        """Put the merged view or a file in the pane, and return the pane's line for a place."""
        merged = self._merged_log if self._wants_merged else None
        if merged and (found := merged.line_of(name, line)):
            self._log.show_merged(merged)
            return found
        if file := self._files.get(name):
            self._log.show_file(file)
        return line if file else None

    def _choose(self, name: str | None) -> None:
        self.pane.follow.before_jump()
        self.show_file(name)
        self.chosen.emit()

    def _show_file_at(self, position: int) -> None:
        if self.names:
            self._log.show_file(self._files[self.names[min(position, len(self.names) - 1)]])

    def _is_user_reading(self) -> bool:
        return bool(self.merged) and self.pane.follow.user_in_control and not self.pane.following

    def _merge_advanced(self) -> None:
        merging = self.merging
        coming = merging.next
        if coming and (not self.merged or self._has_reached_view(coming)):
            merging.take_next()
        merge, merged = merging.current, self._merged_log
        if merge and merge.job.failure and merge.job.failure != self._failure:
            self.merge_failed.emit(translated(merge.job.failure))
        self._failure = merge.job.failure if merge else None
        if self.merged and self.merged is not merged:
            self._replace_merged(merged)
        elif merged and self._wants_merged and not self.merged and self._may_leave_file(merge):
            self._log.show_merged(merged, self._log.viewpoint())
        if merge and self.merged:
            is_loaded = merge.has_ended and not merging.is_loading
            if self._log.update_merged(is_loaded=is_loaded):
                merging.look_soon()
        self._update_chooser()

    def _replace_merged(self, merged: MergedLog | None) -> None:
        """Leave a merged text that is gone for the next, or else for the file being read."""
        viewpoint = self._log.viewpoint()
        if merged:
            self._log.show_merged(merged, viewpoint)
        elif viewpoint and viewpoint.file in self._files:
            self._log.show_file(self._files[viewpoint.file], viewpoint)
        else:
            self._log.close()
            self._show_file_at(0)

    def _has_reached_view(self, merge: Merge | None) -> bool:
        """Whether a merge has the lines that the user is looking at, or never will."""
        if merge is None or merge.has_ended:
            return merge is not None
        if (merged := merge.log) is None or self.pane.following:
            return False
        viewpoint = self._log.viewpoint()
        is_in_it = viewpoint is not None and viewpoint.file in merged.logs
        return not (viewpoint and is_in_it) or bool(merged.line_of(viewpoint.file, viewpoint.line))

    def _may_leave_file(self, merge: Merge | None) -> bool:
        """Whether the merged view may take the place of the file that has stood in for it."""
        viewpoint, selection = self._log.viewpoint(), self.pane.view.selection
        if merge is None or merge.log is None or (selection and not selection.empty):
            return False
        if viewpoint:
            return merge.log.line_of(viewpoint.file, viewpoint.line) is not None
        is_in_it = self._log.file is not None and self._log.file.name in merge.log.logs
        is_followed = self.pane.following and self.pane.follow.user_in_control
        return self._has_reached_view(merge) and (is_in_it or not is_followed)

    def _users_line(self, file: LogFile) -> int:
        """The line of a file that the user chose to be at, or 0."""
        if file is not self._log.file:
            return file.line
        chose = self.pane.follow.user_in_control and not self.pane.following
        return self.pane.held_line if chose else 0

    def _move_early_lines(self, file: LogFile, *, caught_up: bool) -> None:
        """Move the user's place and marks to their records, once the analysis has got that far."""
        furthest = max((file.early_line, *file.early_marks))
        if not furthest or (furthest > file.raw.analysed_lines and not caught_up):
            return
        file.move_early_marks()
        line = file.raw.text_line(file.early_line)
        if file.early_line and line != file.early_line == self._users_line(file):
            file.line = line
            if file is self._log.file:
                self.pane.go_to_line(line)
        file.early_line = 0

    def _update_chooser(self) -> None:
        self.moved.emit()
        merge, merged, file = self.merging.current, self._merged_log, self._log.file
        self.chooser.offer_merged(merged is not None)
        left_out = merge.job.left_out if merge and merged else ()
        share = merge.job.progress if merge and merged and not merge.has_ended else None
        if self.merged:
            self.chooser.show_merged(len(self.merged.files), left_out, share)
        elif file:
            self.chooser.show_file(
                file.name,
                is_left_out=file.name in left_out,
                merged_share=share if self._wants_merged else None,
            )
