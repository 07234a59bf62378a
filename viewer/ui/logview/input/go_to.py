"""Going to a line or a time that the user types, or to the next mark or silence."""

from __future__ import annotations

from collections.abc import Callable
from datetime import timedelta

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QInputDialog

from viewer.ui import phrases
from viewer.ui.logview.input.navigator import Navigator, neighbour
from viewer.ui.logview.input.time_dialog import TimeDialog
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.times.period import distance
from viewer.ui.logview.model.times.typed import TypedTime
from viewer.ui.logview.view import LogView
from viewer.ui.widgets import tooltip

_INDEXING_MS = 30


class GoTo(QObject):
    """The commands of the Go menu that may have nowhere to go. `message` then says why."""

    message = Signal(str)

    def __init__(self, view: LogView, navigator: Navigator) -> None:
        super().__init__(view)
        self._view = view
        self._navigator = navigator
        self._wanted: tuple[Document, TypedTime] | None = None  # until all times are indexed
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._seek_time)
        # A late answer must not pull the user back.
        view.current_line_changed.connect(lambda _: self._timer.stop())

    def handlers(self) -> dict[str, Callable[[], object]]:
        """The handler of each command, by its name."""
        return {
            "go_to_line": self._ask_for_line,
            "go_to_time": self._ask_for_time,
            "next_mark": lambda: self._go_to_mark(1),
            "previous_mark": lambda: self._go_to_mark(-1),
            "next_silence": lambda: self._go_to_silence(1),
            "previous_silence": lambda: self._go_to_silence(-1),
        }

    def _ask_for_line(self) -> None:
        count = max(self._view.document.file_line_count, 1)
        dialog = QInputDialog(self._view)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Go to Line"))
        label = self.tr("Line (1 to {0:,}):").format(count)
        if source := self._view.document.source_of(self._navigator.current_row()):
            label = tooltip(self.tr("Line of {0}:").format(source.file))
        dialog.setLabelText(label)
        dialog.textValueSelected.connect(self._go_to_typed_line)
        dialog.open()

    def _go_to_mark(self, direction: int) -> None:
        if not self._navigator.go_to_mark(direction):
            self.message.emit(self.tr("No line is marked. Press M to mark the current one."))

    def _go_to_typed_line(self, text: str) -> None:
        view, digits = self._view, text.strip().replace(",", "")[:18]
        if digits.isdecimal():
            line = view.document.numbered_line(int(digits), self._navigator.current_row())
            self._navigator.jump_to(max(line, 1))
            view.setFocus()
        elif digits:
            self.message.emit(self.tr("“{0}” is not a line number.").format(text))

    def _ask_for_time(self) -> None:
        document = self._view.document
        if document.has_no_times:
            self.message.emit(phrases.no_times())
            return
        dialog = TimeDialog(document.clock_at(self._navigator.current_row()), self._view)
        dialog.chosen.connect(self._go_to_time)
        dialog.open()

    def _go_to_time(self, typed: TypedTime) -> None:
        self._wanted = (self._view.document, typed)
        self._view.setFocus()
        self._seek_time()
        if self._timer.isActive():
            self.message.emit(self.tr("Reading the log's times…"))

    def _seek_time(self) -> None:
        """Index a few more times, and go to the wanted one if that was the last of them."""
        document = self._view.document
        if self._wanted is None or self._wanted[0] is not document:
            return
        is_indexing, has_more = document.indexing, document.times.extend()
        if is_indexing or has_more:
            self._timer.start(0 if has_more else _INDEXING_MS)
            return
        typed, self._wanted = self._wanted[1], None
        if (clock := document.clock_at(self._navigator.current_row())) is None:
            self.message.emit(phrases.no_times())
            return
        time = typed.start_in(clock)
        line = document.times.line_at(time.moment, time.known) or document.index.line_count
        self._navigator.jump_to(line)
        found = document.times.time_of(line) or clock.first
        late, sentence = distance(time, found), ""
        if late < timedelta():
            sentence = self.tr("The log ends before that, at {0}.")
        elif late >= max(typed.precision, timedelta(seconds=1)):
            starts, next_ = (
                self.tr("The log starts later, at {0}."),
                self.tr("The next line is from {0}."),
            )
            sentence = starts if distance(clock.first, found) == timedelta() else next_
        self.message.emit(sentence.format(found.text()))

    def _go_to_silence(self, direction: int) -> None:
        view, document = self._view, self._view.document
        if line := neighbour(document.silence_ends(), view.step_origin(direction), direction):
            self._navigator.jump_to(line)
        elif document.has_no_times:
            self.message.emit(phrases.no_times())
        elif document.indexing or document.indexing_times or document.is_being_analysed:
            self.message.emit(self.tr("No long silence so far; still looking."))
        else:
            self.message.emit(self.tr("No silence is far longer than is usual for this log."))
