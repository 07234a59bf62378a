"""Copying the selection. It reads the file, so what is cut or folded on screen is copied whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QClipboard, QGuiApplication

from viewer.language import plural
from viewer.merge.labels import line_prefix
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.selection import (
    END,
    Position,
    TextSelection,
    selected_lines,
    selected_text,
)
from viewer.ui.logview.view import LogView
from viewer.ui.task import Task

_MAX_CHARACTERS = 32_000_000
_PAGES_AT_ONCE = 2
_POLL_MS = 30
_MOST_LABELS_SOUGHT = 10_000


class Copier(QObject):
    """Copies the selection of one view. A long one is read in the background."""

    message = Signal(str)

    def __init__(self, view: LogView, is_move_pending: Callable[[], bool]) -> None:
        """Serve a view. A copy waits while `is_move_pending`, as it is meant for the new line."""
        super().__init__(view)
        self._is_move_pending = is_move_pending
        self._retry = QTimer(self, singleShot=True, interval=_POLL_MS)
        self._retry.timeout.connect(self.copy)
        self._view = view
        self._task: Task[tuple[int, str | None]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    def copy(self) -> None:
        """Copy the selection, or with nothing selected the current line."""
        view = self._view
        selection = view.selection
        if (selection is None or selection.empty) and self._is_move_pending():
            self._retry.start()
            return
        self._retry.stop()
        if selection is None or selection.empty:
            line = view.current_line if selection else view.screen_model.scroll.top.line
            line = view.document.row_line(line)
            selection = TextSelection.of_lines(line, line)
        pages, texts = self._read(selection)
        self._task = None
        if pages <= _PAGES_AT_ONCE:
            self._deliver(*_joined(texts))
        else:
            self._task = Task(lambda: (_joined(one) for one in [texts]))
            self._task.wake()
            self._timer.start()

    def copy_for_middle_click(self) -> None:
        """Put a short selection in the selection clipboard, on systems that have one."""
        clipboard, selection = QGuiApplication.clipboard(), self._view.selection
        if selection and not selection.empty and clipboard.supportsSelection():
            pages, texts = self._read(selection)
            if pages <= _PAGES_AT_ONCE and (text := _joined(texts)[1]):
                clipboard.setText(text, QClipboard.Mode.Selection)

    def _read(self, selection: TextSelection) -> tuple[int, Iterator[str]]:
        document = self._view.document
        start, end = selection.start, selection.end
        # A fold's row has no characters to select between.
        start = Position(start.line) if document.is_summary(start.line) else start
        end = Position(end.line, END) if document.is_summary(end.line) else end
        lines = selected_lines(document, TextSelection(start, end))
        texts = selected_text(document.index, lines, TextSelection(start, end))
        return len(lines.pages), _labelled(document, lines, texts) if document.sources else texts

    def _collect(self) -> None:
        for result in self._task.take() if self._task else ():
            self._deliver(*result)
        if not (self._task and self._task.busy):
            self._timer.stop()

    def _deliver(self, count: int, text: str | None) -> None:
        if text is None:
            too_long = self.tr("Nothing was copied: that is over {0} MB. Export the log instead.")
            self.message.emit(too_long.format(_MAX_CHARACTERS // 1_000_000))
        elif count:
            QGuiApplication.clipboard().setText(text)
            self.message.emit(plural(count, self.tr("Copied."), self.tr("Copied {0:,} lines.")))


def _labelled(document: Document, lines: LineSet, texts: Iterator[str]) -> Iterator[str]:
    """The texts of merged lines, each after its file's label unless all are of one file."""
    sources = (document.source_of(line) for line in islice(lines, _MOST_LABELS_SOUGHT))
    labels = list({source.label for source in sources if source})
    if len(labels) == 1 and len(lines) <= _MOST_LABELS_SOUGHT:
        yield from texts
        return
    width = max(map(len, labels), default=0)
    for source, text in zip(map(document.source_of, lines), texts, strict=False):
        yield line_prefix(source.label if source else "", width) + text


def _joined(texts: Iterator[str]) -> tuple[int, str | None]:
    """The number of lines and their text, which is None if it is too much for a clipboard."""
    lines: list[str] = []
    size = 0
    for text in texts:
        lines.append(text)
        size += len(text) + 1
        if size > _MAX_CHARACTERS:
            return len(lines), None
    return len(lines), "\n".join(lines)
