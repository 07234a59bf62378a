"""The log pane: one file's view with its overview strip, find bar and filter bar."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from viewer.model import BlockUpdate, Problem
from viewer.scan.search import Matcher
from viewer.source.index import LineIndex
from viewer.ui.logview.filter.bar import FilterBar
from viewer.ui.logview.filter.filtering import Filtering
from viewer.ui.logview.filter.memory import FilterMemory
from viewer.ui.logview.find import FindBar, Finder
from viewer.ui.logview.input.commands import LogCommands
from viewer.ui.logview.input.copier import Copier
from viewer.ui.logview.input.go_to import GoTo
from viewer.ui.logview.input.keys import Keys
from viewer.ui.logview.input.links import Links
from viewer.ui.logview.input.mouse import Mouse
from viewer.ui.logview.input.navigator import Navigator
from viewer.ui.logview.input.preferences import Preferences
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.filters.stored import renamed
from viewer.ui.logview.model.folds import Preset
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.options import ViewOptions
from viewer.ui.logview.model.raw_log import RawLog
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.selection import Position, TextSelection
from viewer.ui.logview.paint.overview import Overview
from viewer.ui.logview.raw_line import RawLinePanel
from viewer.ui.logview.status import Status
from viewer.ui.logview.view import LogView
from viewer.ui.theme.colours import Theme

_BLOCKS_AT_ONCE = 200  # a larger batch waits for the view's timer, to keep the window responsive


class LogPane(QWidget):
    """The widget that shows one log, and the window's only interface to its parts.

    Attributes:
        commands: the pane's QActions, as `commands["find"]` or `commands.groups("edit")`.
        context_actions: the window's own entries for the context menu.
        follow: the view's `FollowState`, which the tab tells about runs and causes.
        links: opens files in the editor. The tab binds the command "edit", as it knows the problem.
        status: what `status_changed` last gave.
    """

    current_line_changed = Signal(int)
    following_changed = Signal(bool)
    status_changed = Signal(object)  # Status
    options_changed = Signal(object)  # ViewOptions, as the user changed them
    find_all_wanted = Signal(object)  # the Query that the user had, or None
    file_wanted = Signal(str)  # the name of one of a merged text's files, to be shown alone
    message = Signal(str)  # plain text for the status bar

    def __init__(self, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view = view = LogView(_no_document(), theme)
        self.find_bar = FindBar()
        self.filter_bar = FilterBar()
        self.overview = Overview(view)
        self.commands = LogCommands(self, view)
        self.context_actions: Sequence[QAction] = ()
        self.status = Status()
        self._analysing = False
        self.follow = view.follow
        self._navigator = Navigator(view)
        self.raw_line = RawLinePanel(view, self._navigator.current_row)
        self._preferences = Preferences(view)
        self._finder = Finder(view, self.find_bar)
        self._filtering = Filtering(view, self.filter_bar)
        self._filter_memory = FilterMemory(view, self.filter_bar, self._filtering)
        self._copier = Copier(view, self._is_move_pending)
        self.links = Links(view, self._preferences.editor_command)
        self._go_to = GoTo(view, self._navigator)
        self._mouse = Mouse(view, self._navigator)
        Keys(view, self._navigator)
        self._arrange()
        self._connect()
        self._bind()
        self.set_theme(theme)
        self.set_options(self.options)
        self.set_comparing(False)

    @property
    def index(self) -> LineIndex:
        return self.view.document.index

    @property
    def current_line(self) -> int:
        return self.view.current_line

    @property
    def position(self) -> Position:
        """Where keys act: at the cursor if its line shows, or else on the current row."""
        selection, line = self.view.selection, self._navigator.current_row()
        return selection.cursor if selection and selection.cursor.line == line else Position(line)

    @property
    def held_line(self) -> int:
        """The line that the user is at: the current one, or else the one scrolled to."""
        return self.current_line if self.view.selection else self.view.screen_model.anchor_line

    @property
    def following(self) -> bool:
        return self.view.follow.at_end

    @property
    def options(self) -> ViewOptions:
        return self._preferences.options

    def set_log(
        self, file: str, path: Path, marks: LineSet | None = None, raw: RawLog | None = None
    ) -> None:
        """Show a log from its start. `file` is its name in problems; `path` holds its UTF-8.

        The user's marks are kept in `marks`, for a caller that will show the log again. With `raw`,
        `path` holds that log's unwrapped text.
        """
        self.set_document(Document(file, path, marks, raw))

    def set_document(self, document: Document) -> None:
        document.read_more()
        self._show(document)

    def show_unwrapped(self, path: Path, raw: RawLog) -> None:
        """Show the log's unwrapped text from now on, or read it again, and stay in place."""
        self.view.document.close()
        self.view.replace_document(self.view.document.with_text(path, raw))
        self._filtering.apply()  # a field's value may have been refused as a pattern
        self._finder.restart()

    def set_raw(self, raw: RawLog) -> None:
        """Take a later map from the unwrapped text to its file."""
        self.view.document.set_raw(raw)
        self.view.refresh()

    def file_line(self, line: int) -> int:
        """The number to show for a line. All other lines here count the unwrapped text."""
        return self.view.document.file_line(line)

    def set_analysing(self, analysing: bool) -> None:
        """Say whether the analysis is still loading, so that work that can wait does."""
        was_analysing, self._analysing = self._analysing, analysing
        self.view.document.is_being_analysed = analysing
        if was_analysing and not analysing:
            self.view.refresh_soon()

    def close_log(self) -> None:
        self._show(_no_document())

    def grew(self) -> None:
        self.view.document.read_more()
        self.view.refresh_soon()

    def add_blocks(self, update: BlockUpdate) -> None:
        self.view.document.add_blocks(update)
        if len(update.settled) <= _BLOCKS_AT_ONCE:
            self.view.refresh()
        else:
            self.view.refresh_soon()

    def set_problems(self, problems: Sequence[Problem]) -> None:
        """Show the problems of this file. Those of other files are ignored."""
        self.view.document.set_problems(problems)
        self.view.refresh()

    def set_current_problem(self, problem: Problem | None) -> None:
        """Highlight a problem's cause lines. This moves nothing."""
        fingerprints = {each.fingerprint for each in problem.ungrouped} if problem else set()
        if fingerprints != self.view.document.current_problems:
            self.view.document.current_problems = fingerprints
            self.view.refresh()

    def set_comparing(self, comparing: bool) -> None:
        """Offer the filter by differences from a good run, or take it away."""
        self.commands["differences_only"].setEnabled(comparing)
        self.filter_bar.differences_only.setVisible(comparing)
        if not comparing:
            self.filter_bar.differences_only.setChecked(False)

    def set_differing_lines(self, lines: LineSet) -> None:
        """Mark the lines that differ from a good run."""
        if lines.pages != self.view.document.differing.pages:
            self.view.document.set_differing(lines)
            self.view.refresh()

    def go_to_line(self, line: int) -> None:
        """Make a line current, opening its folds. It need not have been indexed yet."""
        self.view.go_to(max(line, 1))

    def select_match(self, matcher: Matcher) -> None:
        """Select the first match in the current line, and bring it into view."""
        self._finder.select_match(matcher)

    def line_text(self, line: int) -> str:
        return self.view.document.lines.whole(line)

    def set_following(self, following: bool) -> None:
        self.view.set_following(following)

    def set_problems_only(self, problems_only: bool) -> None:
        self.filter_bar.problems_only.setChecked(problems_only)

    def stored_filter(self, rename: Callable[[str], str] = str) -> dict[str, Any]:
        """The whole filter as JSON that holds no text of the log. Empty if there is none.

        Here and in `restore_filter`, `rename` converts the names of files.
        """
        return dict(renamed(self._filter_memory.stored(), rename))

    def restore_filter(self, stored: object, rename: Callable[[str], str] = str) -> None:
        """Take what is valid of a `stored_filter`, each part once its line can be read."""
        self._filter_memory.restore(renamed(stored, rename))

    def set_theme(self, theme: Theme) -> None:
        self.view.set_appearance(theme, self.options)
        self.find_bar.set_theme(theme)
        self.filter_bar.set_theme(theme)
        self.raw_line.match_view()
        self.view.refresh()

    def set_options(self, options: ViewOptions) -> None:
        self._preferences.options = options
        self.find_bar.history = options.find_history
        self.commands["wrap"].setChecked(options.wrap)
        self.commands["short_headers"].setChecked(options.short_headers)
        self.filter_bar.saved.saved = options.saved_filters
        if options.for_painting() != self.view.options.for_painting():
            self.view.set_appearance(self.view.theme, options)
            self.raw_line.match_view()

    def context_menu(self) -> QMenu:
        """The menu for the current line, with only the commands that apply to it."""
        menu = self.commands.context_menu(self._navigator.current_row(), self._has_file_to_edit())
        self._filtering.add_actions(menu, self.position)
        menu.addSeparator()
        menu.addActions(self.context_actions)
        return menu

    def _has_file_to_edit(self) -> bool:
        problem = self.view.document.problems.at(self._navigator.current_row())
        return bool(self.links.reference_near(self.position) or (problem and problem.location))

    def _show(self, document: Document) -> None:
        self.view.document.close()
        self.raw_line.forget_log()
        document.is_being_analysed = self._analysing
        self._filtering.start_on(document)
        self.view.set_document(document)
        self.filter_bar.set_start(1)
        self._finder.restart()

    def _arrange(self) -> None:
        middle = QHBoxLayout()
        middle.addWidget(self.view)
        middle.addWidget(self.overview)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.filter_bar)
        layout.addLayout(middle, 1)
        layout.addWidget(self.raw_line)
        layout.addWidget(self.find_bar)
        self.setFocusProxy(self.view)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def _connect(self) -> None:
        view, commands = self.view, self.commands
        view.current_line_changed.connect(self.current_line_changed)
        view.following_changed.connect(commands["follow"].setChecked)
        view.following_changed.connect(self.following_changed)
        view.refreshed.connect(self._update_status)
        view.customContextMenuRequested.connect(self._pop_up)
        self.filter_bar.problems_only.toggled.connect(commands["problems_only"].setChecked)
        self.filter_bar.differences_only.toggled.connect(commands["differences_only"].setChecked)
        self.raw_line.dismissed.connect(commands["raw_line"].toggle)
        self._preferences.changed.connect(self.set_options)
        self._preferences.changed.connect(self.options_changed)
        self.filter_bar.saved.edited.connect(self._preferences.set_saved_filters)
        self._finder.used.connect(self._preferences.remember_search)
        self._mouse.zoomed.connect(self._preferences.zoom)
        self._mouse.control_clicked.connect(self.links.open_at)
        self._mouse.selected.connect(self._copier.copy_for_middle_click)
        for field in (self.find_bar.field, self.filter_bar.terms.field):
            field.copy_wanted.connect(self._copier.copy)
        for part in (self._preferences, self._finder, self._filtering, self._copier, self.links):
            part.message.connect(self.message)
        self._go_to.message.connect(self.message)
        self._filtering.file_wanted.connect(self.file_wanted)
        self.find_bar.all_wanted.connect(commands["find_all"].trigger)

    def _bind(self) -> None:
        commands, navigator, preferences = self.commands, self._navigator, self._preferences
        commands["follow"].toggled.connect(self._toggle_following)
        commands["wrap"].toggled.connect(preferences.set_wrap)
        commands["short_headers"].toggled.connect(preferences.set_short_headers)
        commands["problems_only"].toggled.connect(self.set_problems_only)
        commands["differences_only"].toggled.connect(self.filter_bar.differences_only.setChecked)
        commands["raw_line"].toggled.connect(self._show_raw_line)
        commands["saved_filters"].setMenu(self.filter_bar.saved)
        commands.bind(self._go_to.handlers())
        commands.bind(self._filtering.handlers())
        commands.bind(
            {
                "copy": self._copier.copy,
                "select_all": navigator.select_all,
                "find": self._finder.open,
                "find_next": lambda: self._finder.step(1),
                "find_previous": lambda: self._finder.step(-1),
                "find_all": lambda: self.find_all_wanted.emit(self._finder.offered_query()),
                "dismiss": self._dismiss,
                "highlight": preferences.toggle_highlight,
                "highlights": preferences.edit_highlights,
                "editor": preferences.choose_editor,
                "only_stream": lambda: self._filtering.only_stream_of(navigator.current_row()),
                "only_before": lambda: self._filtering.only_before(navigator.current_row()),
                "ignore_above": lambda: self.filter_bar.set_start(navigator.current_row()),
                "toggle_fold": navigator.toggle_fold,
                "fold_all": lambda: navigator.fold_by(Preset.ALL),
                "unfold_all": lambda: navigator.fold_by(Preset.NONE),
                "fold_noise": lambda: navigator.fold_by(Preset.NOISE),
                "zoom_in": lambda: preferences.zoom(1),
                "zoom_out": lambda: preferences.zoom(-1),
                "zoom_reset": lambda: preferences.zoom(0),
                "font": preferences.choose_font,
                "top": navigator.go_to_top,
                "end": navigator.go_to_end,
                "toggle_mark": navigator.toggle_mark,
            }
        )

    def _toggle_following(self, following: bool) -> None:
        if following and not self.following:
            self.follow.before_jump()
        self.set_following(following)

    def _show_raw_line(self, shown: bool) -> None:
        screen, row = self.view.screen_model, Row(self._navigator.current_row())
        if shown and not self.following and row in (rows := screen.scroll.screen()):
            screen.hold(row, rows.index(row))  # or the panel might cover it
        if not shown and self.raw_line.isAncestorOf(self.focusWidget()):
            self.view.setFocus()
        self.raw_line.setVisible(shown)
        self.raw_line.refresh()

    def _is_move_pending(self) -> bool:
        """Whether the line that the user asked for has yet to be found or read."""
        document = self.view.document
        unread = document.indexing and self.current_line > document.rows.line_count
        return unread or self.follow.jump_pending or self._finder.stepping

    def _dismiss(self) -> None:
        self._finder.close()
        self._filtering.close()
        self.commands["raw_line"].setChecked(False)
        if self.view.selection:
            self.view.select(TextSelection.at(self.view.selection.cursor))

    def _pop_up(self, point: QPoint) -> None:
        menu = self.context_menu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.view.viewport().mapToGlobal(point))

    def _update_status(self) -> None:
        status = Status.of(self.view.document)
        if status.unwrapped != self.status.unwrapped:
            self.filter_bar.terms.offer_fields(status.unwrapped)
        self.commands["clear_filter"].setEnabled(bool(self.filter_bar.summary.text()))
        if status != self.status:
            self.status = status
            self.status_changed.emit(status)


def _no_document() -> Document:
    return Document("", Path(os.devnull))
