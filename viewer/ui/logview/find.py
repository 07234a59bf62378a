"""The find bar, and the search that it starts."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.scan.search import Matcher, Query
from viewer.ui import phrases
from viewer.ui.logview.bars import Bar, Field, row_of
from viewer.ui.logview.input.navigator import neighbour
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.selection import Position, TextSelection
from viewer.ui.logview.view import LogView
from viewer.ui.widgets import button, plain_label, set_role


class FindBar(Bar):
    """The controls of find. Up and Down go through the history.

    It lies under the log, so that opening it moves no text.
    """

    edited = Signal()
    stepped = Signal(int)  # 1 for the next match, -1 for the previous
    all_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("top")
        self.setAccessibleName(self.tr("Find bar"))
        self.history: tuple[str, ...] = ()
        self.field = Field(self.tr("Find"))
        self.count = plain_label(role="muted")
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.count.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 13))
        self.error_label = plain_label(role="error", wrap=True)
        self.error_label.hide()
        earlier = self.icon_button("unfolded", self.tr("Previous match (Shift+Enter)"), 180)
        later = self.icon_button("unfolded", self.tr("Next match (Enter)"))
        close = self.icon_button("close", self.tr("Close (Esc)"))
        self.find_all = button(self.tr("Find all"), self.all_wanted.emit, "link")
        self.find_all.setToolTip(self.tr("List the matches in all files (Alt+Enter)"))
        self.find_all.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 6, 6)
        query = (self.field, self.match_case, self.regex)
        layout.addLayout(row_of(*query, self.count, earlier, later, self.find_all, close))
        layout.addWidget(self.error_label)
        for signal in (self.field.textChanged, self.match_case.toggled, self.regex.toggled):
            signal.connect(self.edited)
        earlier.clicked.connect(lambda: self.stepped.emit(-1))
        later.clicked.connect(lambda: self.stepped.emit(1))
        close.clicked.connect(self.dismissed)

    def show_error(self, sentence: str) -> None:
        """Show what is wrong with the pattern. An empty sentence clears it."""
        self.error_label.setText(sentence)
        self.error_label.setVisible(bool(sentence))
        set_role(self.field, "error" if sentence else "")

    def _recall(self, step: int) -> None:
        text = self.field.text()
        at = (self.history.index(text) if text in self.history else -1) + step
        if -1 <= at < len(self.history):
            self.field.setText(self.history[at] if at >= 0 else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.all_wanted.emit()
        elif is_enter:
            self.stepped.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._recall(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class Finder(QObject):
    """Searches as the user types, counts the hits and moves between them.

    Typing only scrolls to the first hit and Enter goes to it, so half a word opens no folds.
    """

    used = Signal(str)  # the user went to a hit of this text
    message = Signal(str)

    def __init__(self, view: LogView, bar: FindBar) -> None:
        super().__init__(view)
        self._view = view
        self._bar = bar
        self._steps = 0  # moves asked for, which wait for the search to get far enough
        self._previewing = False
        self._has_previewed = False  # the jump began there, so Back leads to before it
        self._extent = 0  # the lines that the log had when the user last asked
        bar.hide()
        bar.edited.connect(self._edit)
        bar.stepped.connect(self.step)
        bar.dismissed.connect(self.close)
        view.refreshed.connect(self._advance)
        view.current_line_changed.connect(self._cancel_moves)

    @property
    def stepping(self) -> bool:
        """Whether a move to a hit waits for the search."""
        return bool(self._steps)

    def open(self) -> None:
        """Show the bar, with the selected words in it if there are any."""
        field = self._bar.field
        if not field.hasFocus() and (words := self._view.selected_words()):
            self._bar.regex.setChecked(False)
            field.setText(words)
        self._show()
        field.setFocus()
        field.selectAll()

    def close(self) -> None:
        """Hide the bar, which also cancels a search that is under way."""
        self._bar.hide()
        self._has_previewed = False
        self.restart()
        self._view.setFocus()

    def restart(self) -> None:
        """Search afresh for what the bar holds."""
        query = None if self._bar.isHidden() else self._bar.query(self._bar.field)
        matcher, error_text = None, ""
        try:
            matcher = Matcher(query) if query else None
        except FaultlensError as error:
            error_text = translated(str(error))
        self._bar.show_error(error_text)
        self._steps, self._previewing = 0, False
        self._extent = self._view.document.index.line_count
        self._view.screen_model.match_line = 0
        self._view.document.set_search(matcher)
        self._view.refresh()

    def step(self, direction: int) -> None:
        """Go to the next or the previous matching line, wrapping round."""
        if not self._bar.field.text():
            self.open()
            return
        self._show()
        if self._view.document.search:
            self._bar.field.deselect()
            self.used.emit(self._bar.field.text())
            self._extent = self._view.document.index.line_count
            self._steps += direction
            self._previewing = False
            self._view.refresh()

    def offered_query(self) -> Query | None:
        """What to find in all files: the selected words, or else what the bar holds."""
        bar = self._bar
        if self._view.hasFocus() and (words := self._view.selected_words()):
            return Query(words, match_case=bar.match_case.isChecked())
        query = None if bar.isHidden() else bar.query(bar.field)
        if query:
            self.used.emit(query.text)
        return query

    def select_match(self, matcher: Matcher) -> None:
        if match := self._bring_match(matcher):
            self._view.select(match)

    def _bring_match(self, matcher: Matcher) -> TextSelection | None:
        """Bring the first match in the current line into view, and return it."""
        view, line = self._view, self._view.current_line
        for start, end in matcher.spans(view.document.lines[line].text)[:1]:
            view.screen_model.bring_match(Position(line, start), end)
            view.show_screen()
            return TextSelection(Position(line, start), Position(line, end))
        return None

    def _show(self) -> None:
        if self._bar.isHidden():
            self._bar.show()
            self.restart()

    def _edit(self) -> None:
        self.restart()
        self._previewing = self._view.document.search is not None

    def _cancel_moves(self) -> None:
        """Drop the pending moves, so that a late hit does not pull the user back."""
        self._steps, self._previewing, self._has_previewed = 0, False, False
        self._count()

    def _advance(self) -> None:
        if self._steps:
            self._take_step()
        elif self._previewing:
            self._preview()
        self._count()

    def _take_step(self) -> None:
        view, document = self._view, self._view.document
        direction = 1 if self._steps > 0 else -1
        origin = view.step_origin(direction)
        # The line that heads a fold has not been seen yet, so it may be the next hit.
        origin -= direction > 0 and view.selection is not None and document.is_summary(origin)
        line = neighbour(document.hits(), origin, direction)
        wrapped = line is not None and (line - origin) * direction <= 0
        if self._searching() if line is None or wrapped else not self._seen(max(line, origin)):
            return
        if line is None or document.matcher is None:
            self._steps = 0
            return
        later, self._steps = self._steps - direction, 0
        if not self._has_previewed:
            view.follow.before_jump()
        view.screen_model.match_line = 0
        view.screen_model.lay_out()
        view.go_to(line)
        self._bring_match(document.matcher)
        if wrapped and origin:
            top, end_ = self.tr("Continued from the top."), self.tr("Continued from the end.")
            self.message.emit(top if direction > 0 else end_)
        self._steps = later
        if later:
            self._take_step()

    def _preview(self) -> None:
        view, document = self._view, self._view.document
        hits, rows = document.hits(), view.screen_model.scroll.screen()
        if view.follow.at_end or not rows or hits.count(rows[0].line, rows[-1].line):
            self._previewing = False
            return
        origin = view.step_origin(1)
        line = neighbour(hits, origin, 1)
        if self._searching() and (line is None or line <= origin):
            return
        self._previewing = False
        if line:
            if not self._has_previewed:
                view.follow.before_jump()
            self._has_previewed = True
            view.screen_model.bring(Row(document.row_line(line)), centre=True)
            view.show_screen()

    def _searching(self) -> bool:
        """Whether part of the log is still to be searched. Lines written since do not count."""
        document = self._view.document
        return document.indexing or not self._seen(max(self._extent, document.indexed_lines))

    def _seen(self, line: int) -> bool:
        document = self._view.document
        scans = filter(None, [*document.active_filter.scans, document.search])
        return all(scan.has_seen(min(line, document.rows.line_count)) for scan in scans)

    def _count(self) -> None:
        document = self._view.document
        text = self._describe(document.hits()) if document.search else ""
        self._bar.count.setText(text)

    def _describe(self, hits: LineSet) -> str:
        total, line = len(hits), self._view.current_line
        more = "…" if self._searching() else ""
        if not total:
            return self.tr("Searching…") if more else self.tr("No matches")
        if self._view.selection and line in hits:
            return self.tr("{0:,} of {1:,}").format(hits.count(1, line), total) + more
        return phrases.lines(total) + more
