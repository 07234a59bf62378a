"""The page of the lower pane that lists the matches of a search in all files."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from viewer.engine.live import events
from viewer.language import listed, plural, translated
from viewer.model import FaultlensError
from viewer.scan.search import Query
from viewer.text import as_safe_line
from viewer.ui import phrases
from viewer.ui.logview.bars import Bar, Field, row_of
from viewer.ui.logview.paint.metrics import Metrics, log_font
from viewer.ui.lower.matches.painter import MatchPainter
from viewer.ui.lower.matches.rows import MatchRow
from viewer.ui.lower.matches.search import Search
from viewer.ui.lower.matches.view import MatchView
from viewer.ui.lower.page import LowerPage
from viewer.ui.tab.files import LogFiles
from viewer.ui.task import foreground
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, button, set_role, tooltip

_TYPING_MS = 250
_POLL_MS = 60
_FIELD_WIDTH = 340
_MOST_FILES_NAMED = 3


class QueryBar(Bar):
    """The field and the switches of the search. Enter and Down emit `submitted`."""

    submitted = Signal()

    def __init__(self) -> None:
        super().__init__("left")
        self.field = Field(self.tr("Find in all files"))
        row = row_of(self.field, self.match_case, self.regex)
        row.setContentsMargins(12, 0, 0, 0)
        self.setLayout(row)
        self.setMaximumWidth(_FIELD_WIDTH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.submitted.emit()
        else:
            event.ignore()


class MatchesPage(LowerPage):
    """Searches a tab's files as the user types. Emits `chosen(file, line)` for a match."""

    chosen = Signal(str, int)

    def __init__(self, files: LogFiles) -> None:
        super().__init__()
        self._files = files
        self.search: Search | None = None
        self._error = ""
        self._files_changed = False
        self._first_match_wanted = False
        self.bar = bar = QueryBar()
        self.summary = ElidedLabel("muted")
        self.stop_button = button(self.tr("Stop"), self._stop, "link")
        self.fold_button = button("", self._fold_all, "link")
        self.matches = MatchView(self._new_painter(files.pane.view.theme), files.file_line)
        self.controls.addWidget(bar, 2)
        self.controls.addWidget(self.summary, 3)
        self.controls.addWidget(self.stop_button)
        self.controls.addWidget(self.fold_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.matches)

        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._restart)
        self._timer = QTimer(self, singleShot=True, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        for signal in (bar.field.textChanged, bar.match_case.toggled, bar.regex.toggled):
            signal.connect(lambda _: self._typing.start())
        bar.submitted.connect(self._submit)
        self.matches.chosen.connect(self._go_to)
        self.matches.entered.connect(files.pane.setFocus)
        self.matches.folds_changed.connect(self._describe)
        files.pane.options_changed.connect(lambda _: self.set_theme(files.pane.view.theme))
        self._describe()

    def find_all(self, query: Query | None) -> None:
        """Search for what the user had in the log, if anything, and offer the field for more."""
        if query:
            self.bar.field.setText(query.text)
            self.bar.regex.setChecked(query.regex)
            self.bar.match_case.setChecked(query.match_case)
            self._restart()
        self.bar.field.setFocus()
        self.bar.field.selectAll()

    def note(self, event: events.Event) -> None:
        """Follow a file that grows, comes, goes or starts again."""
        if self.search and isinstance(event, events.Grew):
            self.search.grew(event.file)
            self._poll_soon()
        elif self.search and isinstance(event, events.Opened | events.Unwrapped | events.Closed):
            self._files_changed = True
            self._poll_soon()

    def set_theme(self, theme: Theme) -> None:
        self.bar.set_theme(theme)
        self.matches.set_painter(self._new_painter(theme))

    def take_focus(self) -> None:
        (self.matches if len(self.matches.rows) else self.bar.field).setFocus()

    def shut_down(self) -> None:
        self._typing.stop()
        self._timer.stop()
        if self.search:
            self.search.stop()

    def _new_painter(self, theme: Theme) -> MatchPainter:
        font = log_font(self._files.pane.options)
        return MatchPainter(Metrics(font, self.devicePixelRatioF()), theme)

    def _restart(self) -> None:
        self.shut_down()
        self.search, self._error, self._first_match_wanted = None, "", False
        try:
            if query := self.bar.query(self.bar.field):
                self.search = Search(query)
                self.search.set_texts(self._files.texts())
                self._poll_soon()
        except FaultlensError as error:
            self._error = translated(str(error))
        set_role(self.bar.field, "error" if self._error else "")
        self.matches.set_search(self.search)
        self._describe()

    def _submit(self) -> None:
        """Move on to the list, and to its first match as soon as there is one."""
        if self._typing.isActive() or (self.search and self.search.is_stopped):
            self._restart()
        if self.search:
            self.matches.setFocus()
            self._first_match_wanted = self.matches.current is None
            self._poll()

    def _stop(self) -> None:
        self.take_focus()
        if self.search:
            self.search.stop()
            self._poll()

    def _poll_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    @foreground()
    def _poll(self) -> None:
        if self.search is None:
            return
        changed, self._files_changed = self._files_changed, False
        if changed:
            self.search.set_texts(self._files.texts())
        if self.search.collect() or changed:
            self.matches.refresh()
        if self._first_match_wanted and self.matches.hasFocus() and not self.matches.current:
            self.matches.step(0)
        if self.search.busy:
            self._poll_soon()
        else:
            self._first_match_wanted = False
        self._describe()

    def _go_to(self, row: MatchRow) -> None:
        self.chosen.emit(*row)
        if self.search:
            self._files.pane.select_match(self.search.matcher)

    def _is_all_folded(self) -> bool:
        return self.matches.rows.files.keys() <= self.matches.rows.folded

    def _fold_all(self) -> None:
        self.matches.fold(self._files.names, not self._is_all_folded())

    def _describe(self) -> None:
        search, rows = self.search, self.matches.rows
        left = sum(not file.is_searched for file in search.files.values()) if search else 0
        is_stopped = bool(search and search.is_stopped)
        parts = [self._counts(search, left)] if search and len(rows) else []
        if is_stopped:
            parts.append(self.tr("stopped before the end"))
        elif left:
            files_left = plural(left, self.tr("1 file to go…"), self.tr("{0:,} files to go…"))
            parts.append(files_left if rows.has_headings else self.tr("searching…"))
        summary = self._error or " · ".join(parts)
        self.summary.setText(summary)
        self.summary.setToolTip(summary and tooltip(summary))
        set_role(self.summary, "error" if self._error else "muted")
        self.stop_button.setVisible(bool(left) and not is_stopped)
        self.fold_button.setVisible(rows.has_headings and len(rows) > 0)
        unfold, fold = self.tr("Unfold all"), self.tr("Fold all")
        self.fold_button.setText(unfold if self._is_all_folded() else fold)
        notice = self.tr("No line matches.") if search and not left else ""
        if search is None and not self._error:
            notice = self.tr("Type above to list every line that matches.")
        if notice != self.matches.notice:
            self.matches.notice = notice
            self.matches.viewport().update()

    def _counts(self, search: Search, files_left: int) -> str:
        """How many lines and files match. A few files without a match are named."""
        found = self.matches.rows.files
        lines = phrases.lines(sum(len(file.lines) for file in found.values()))
        if not self.matches.rows.has_headings:
            return lines
        text = self.tr("{0} in {1:,} of {2:,} files").format(lines, len(found), len(search.files))
        without = [name for name in search.files if name not in found]
        if files_left or not 0 < len(without) <= min(_MOST_FILES_NAMED, len(found) - 1):
            return text
        return self.tr("{0}, none in {1}").format(text, as_safe_line(translated(listed(without))))
