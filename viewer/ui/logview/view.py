"""The scrolling widget that shows a log."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.following import FollowState
from viewer.ui.logview.model.lineset import PAGE
from viewer.ui.logview.model.options import ViewOptions
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.screen import Screen
from viewer.ui.logview.model.selection import Position, TextSelection
from viewer.ui.logview.paint.metrics import Metrics, log_font
from viewer.ui.logview.paint.painter import RowPainter
from viewer.ui.task import foreground
from viewer.ui.theme.colours import Theme

_POLL_MS = 20
# The rows may change at each look, and the filter's threads wait while those are laid out.
_FILTERING_POLL_MS = 120
_MARGIN_CELLS = 2
_MAX_WORDS_CHARACTERS = 200


class LogView(QAbstractScrollArea):
    """Joins a `Screen` to its scroll bars and its painter.

    It scrolls by shown lines, since pixels would overflow the scroll bar on a huge log.
    """

    refreshed = Signal()  # the document may have changed
    current_line_changed = Signal(int)
    following_changed = Signal(bool)

    def __init__(self, document: Document, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Log"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.follow = FollowState()
        self.screen_model = Screen(document, self.follow)
        self.selection: TextSelection | None = None  # None until a line is made current
        self.theme = theme
        self.options = ViewOptions()
        self._widest = 0
        self._signalled_following = False  # what `following_changed` last gave
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._poll)
        self.verticalScrollBar().valueChanged.connect(self._scroll_to_index)
        self.horizontalScrollBar().valueChanged.connect(self._scroll_to_column)
        self.set_appearance(theme, self.options)

    @property
    def document(self) -> Document:
        return self.screen_model.document

    @property
    def current_line(self) -> int:
        return self.selection.cursor.line if self.selection else 1

    def step_origin(self, direction: int) -> int:
        """The line that a step to the next or previous hit, mark or silence starts from.

        With no current line, the first from the top of the screen is the next.
        """
        if self.selection:
            return self.current_line
        return self.screen_model.scroll.top.line - (direction > 0)

    def set_document(self, document: Document) -> None:
        self.screen_model = Screen(document, self.follow)
        self.selection = None
        self._widest = 0
        self.refresh()

    def replace_document(self, document: Document) -> None:
        """Show another text of the same log, at the same place and with the same selection."""
        self.screen_model = self.screen_model.with_document(document)
        self._widest = 0
        self.refresh()

    def set_appearance(self, theme: Theme, options: ViewOptions) -> None:
        self.theme, self.options = theme, options
        self.metrics = Metrics(log_font(options), self.devicePixelRatioF())
        self._painter = RowPainter(self.metrics, theme, options.highlights)
        self.setStyleSheet(
            f"LogView {{ background: {theme.background}; }}"
            f"LogView::corner {{ background: {theme.background}; border: none; }}"
            "QScrollBar::handle:disabled { background: transparent; }"
        )
        self._widest = 0
        self._lay_out()

    @foreground()
    def refresh(self) -> None:
        """Show what has changed in the document, and look again soon if it is still busy."""
        self.document.update(self._held_lines(), self.screen_model.place)
        self._lay_out()
        self._emit_refreshed()

    def refresh_soon(self, milliseconds: int = _POLL_MS) -> None:
        if not self._timer.isActive():
            self._timer.start(milliseconds)

    def selected_words(self) -> str:
        """The selected text, if it is a short part of one line."""
        if self.selection is None:
            return ""
        start, end = self.selection.start, self.selection.end
        if start.line != end.line or self.document.is_summary(start.line):
            return ""
        words = self.document.lines[start.line].text[start.offset : end.offset]
        return words if len(words) <= _MAX_WORDS_CHARACTERS else ""

    def set_following(self, following: bool) -> None:
        if following:
            self.follow.follow_end()
        else:
            self.follow.leave_end()
        self._lay_out()

    def select(self, selection: TextSelection) -> None:
        moved = self.selection is None or selection.cursor.line != self.current_line
        self.selection = selection
        self.show_screen()
        if moved:
            text = self.document.lines[self.current_line].text[:_MAX_WORDS_CHARACTERS]
            number = self.document.file_line(self.current_line)
            self.setAccessibleDescription(self.tr("Line {0}: {1}").format(number, text))
            self.current_line_changed.emit(self.current_line)

    @foreground()
    def go_to(self, line: int) -> None:
        """Make a line current and bring it into view, opening whatever hides it."""
        self.follow.leave_end()
        self.document.reveal(line)
        self.screen_model.left = 0
        if self.document.update([line], self.screen_model.place._replace(line=line)):
            self._lay_out()
        self.screen_model.bring(Row(line), centre=True)
        self.select(TextSelection.at(Position(line)))
        self._emit_refreshed()

    def scroll_by(self, rows: int) -> None:
        if rows < 0:
            self.follow.leave_end()
        self._scroll_to(self.screen_model.scroll.top, -rows)

    def row_at(self, point: QPointF) -> Row | None:
        """The row painted at a point of the viewport, unless it stands for a silence."""
        at = int(point.y() // self.metrics.row)
        rows = self.screen_model.scroll.screen(partial=True)
        if not 0 <= at < len(rows):
            return None
        current = self.document.row_line(self.current_line) if self.selection else 0
        header = self.screen_model.header(current) if at == 0 else None
        row = Row(header) if header else rows[at]
        return None if self.screen_model.silence_on(row) else row

    def column_at(self, point: QPointF) -> float:
        return (point.x() - self.metrics.text_left) / self.metrics.cell

    def show_screen(self) -> None:
        """Update the scroll bars from the screen model, and repaint."""
        self._set_bars()
        self.viewport().update()

    def _set_bars(self) -> None:
        screen, rows = self.screen_model, self.document.rows
        last = screen.scroll.last_top()
        most = rows.index_of(last.line) + (last.piece > 0)
        with QSignalBlocker(bar := self.verticalScrollBar()):
            bar.setRange(0, most)
            bar.setEnabled(most > 0)
            bar.setPageStep(max(len({row.line for row in screen.scroll.screen()}) - 1, 1))
            bar.setValue(
                most if screen.scroll.top >= last else rows.index_of(screen.scroll.top.line)
            )
        # The range only grows: a bar that came and went would shake the text.
        self._widest = 0 if screen.wrap or not len(rows) else max(self._widest, screen.widest())
        beyond = (
            self._widest - screen.width + _MARGIN_CELLS if self._widest > screen.width + 1 else 0
        )
        screen.left = min(screen.left, beyond)
        bar = self.horizontalScrollBar()
        left = screen.left
        bar.setRange(0, beyond)
        bar.setPageStep(screen.width)
        bar.setSingleStep(4)
        bar.setValue(left)
        if self.follow.at_end != self._signalled_following:
            self._signalled_following = self.follow.at_end
            self.following_changed.emit(self.follow.at_end)

    @foreground()
    def _poll(self) -> None:
        """Take in the results of background work, and repaint only if they touch the screen."""
        screen = self.screen_model
        self.document.index_in_background()
        before = screen.scroll.screen(partial=True)
        if changed := self.document.update(self._held_lines(), screen.place):
            self._measure()
        rows = screen.scroll.screen(partial=True)
        touched = not rows or rows != before or any(row.line // PAGE in changed for row in rows)
        # A fold's row counts the hits inside it.
        if touched or (self.document.search and any(screen.style(row.line).folded for row in rows)):
            self.viewport().update()
        if changed and self.document.filtering and not self.document.has_waiting_work:
            self.refresh_soon(_FILTERING_POLL_MS)
        self._emit_refreshed()

    def _emit_refreshed(self) -> None:
        if self.document.busy:
            self.refresh_soon()
        self.refreshed.emit()

    def _held_lines(self) -> list[int]:
        """The lines that the user is reading, which new blocks must not fold away."""
        screen = self.screen_model
        held = [screen.scroll.top.line] if screen.scrolled and not self.follow.at_end else []
        if self.selection and not (self.follow.at_end and self.selection.empty):
            held += [self.selection.anchor.line, self.selection.cursor.line]
        return held

    def _lay_out(self) -> None:
        self._measure()
        self.viewport().update()

    def _measure(self) -> None:
        screen, metrics, size = self.screen_model, self.metrics, self.viewport().size()
        sources = self.document.sources
        highest = sources.line_count_of(None) if sources else self.document.file_line_count
        gutter = (max(len(str(highest)), 3), sources.labels if sources else ())
        if gutter != (metrics.digits, metrics.labels):
            metrics.set_digits(*gutter)
            self.viewport().update()
        screen.width = max(int((size.width() - metrics.text_left) / metrics.cell) - 1, 1)
        screen.scroll.height = max(int(size.height() / metrics.row), 1)
        screen.wrap, screen.short_headers = (
            self.options.wrap,
            self.options.short_headers,
        )
        screen.lay_out()
        self._set_bars()

    def _scroll_to_index(self, index: int) -> None:
        rows = self.document.rows
        if index >= self.verticalScrollBar().maximum():
            self._scroll_to(self.screen_model.scroll.last_top())
        else:
            self.follow.leave_end()
            self._scroll_to(Row(rows.line_at(index)))

    def _scroll_to(self, row: Row, offset: int = 0) -> None:
        """Scroll, and paint only the rows that come into view if the others can be slid along."""
        before = self.screen_model.scroll.screen()
        self.screen_model.scroll_to(row, offset)
        after = self.screen_model.scroll.screen()
        self._set_bars()
        viewport, metrics = self.viewport(), self.metrics
        if not after or not metrics.scale.is_integer() or not metrics.row.is_integer():
            viewport.update()
        elif after[0] in before:
            viewport.scroll(0, -before.index(after[0]) * int(metrics.row))
            viewport.update(0, 0, viewport.width(), 2 * int(metrics.row))  # the sticky header
        elif before[0] in after:
            rows = after.index(before[0])
            viewport.scroll(0, rows * int(metrics.row))
            viewport.update(0, 0, viewport.width(), (rows + 2) * int(metrics.row))
        else:
            viewport.update()

    def _scroll_to_column(self, column: int) -> None:
        self.screen_model.left = column
        self.viewport().update()

    @foreground()
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            area = QRectF(self.viewport().rect())
            self._painter.paint(painter, area, event.region(), self.screen_model, self.selection)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.set_appearance(self.theme, self.options)
        return super().event(event)
