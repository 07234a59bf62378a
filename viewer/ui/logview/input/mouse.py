"""The mouse in the view: selecting, folding, marking and the wheel."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from viewer.ui.logview.input.navigator import Navigator
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.selection import Position, TextSelection, word_at
from viewer.ui.logview.view import LogView

_NOTCH = 120  # what Qt reports for one step of a wheel
_DRAG_SCROLL_MS = 30


class Unit(Enum):
    """The unit by which a drag selects."""

    CHARACTER = auto()
    WORD = auto()
    LINE = auto()


class Mouse(QObject):
    """Handles the mouse events of one view."""

    zoomed = Signal(int)
    control_clicked = Signal(object)  # the Position of the character under the pointer
    selected = Signal()  # a drag has ended

    def __init__(self, view: LogView, navigator: Navigator) -> None:
        super().__init__(view)
        self._view = view
        self._navigator = navigator
        self._drag: tuple[Unit, TextSelection] | None = None  # and what the press selected
        self._point = QPointF()
        self._wheel = 0.0
        self._since_double_click = QElapsedTimer()
        self._scroller = QTimer(self, interval=_DRAG_SCROLL_MS)
        self._scroller.timeout.connect(self._scroll_while_dragging)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def _press(self, event: QMouseEvent, double: bool) -> None:
        view, point = self._view, event.position()
        near = (point - self._point).manhattanLength() < QApplication.startDragDistance()
        self._point = point
        row = view.row_at(point)
        if row is None:
            return
        modifiers = event.modifiers()
        if event.button() == Qt.MouseButton.RightButton:
            if not (view.selection and view.selection.on_line(row.line)):
                view.select(
                    TextSelection.at(view.screen_model.position(row, view.column_at(point)))
                )
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif modifiers & Qt.KeyboardModifier.ShiftModifier and view.selection:
            unit = Unit.LINE if point.x() < view.metrics.gutter else Unit.CHARACTER
            anchor = view.selection.anchor
            whole = TextSelection.of_lines(anchor.line, anchor.line)
            self._drag = (unit, whole if unit is Unit.LINE else TextSelection.at(anchor))
            self._extend()
        elif self._on_fold(row, point):
            if not double:
                self._navigator.toggle_fold(row.line)
        elif self._on_hidden_text(row, point):
            self._show_whole(row)
        elif point.x() < 1.5 * view.metrics.cell:
            self._navigator.toggle_mark(row.line)
        elif modifiers & Qt.KeyboardModifier.ControlModifier:
            self.control_clicked.emit(
                view.screen_model.position(row, view.column_at(point), nearest=False)
            )
        else:
            timer = self._since_double_click
            triple = (
                near and timer.isValid() and timer.elapsed() < QApplication.doubleClickInterval()
            )
            if double:
                timer.start()
            whole_lines = triple or point.x() < view.metrics.gutter
            self._begin(row, Unit.LINE if whole_lines else Unit.WORD if double else Unit.CHARACTER)

    def _begin(self, row: Row, unit: Unit) -> None:
        view = self._view
        selection = self._unit_at(row, unit)
        # Text that ran on under the pointer could not be selected.
        view.follow.leave_end()
        if row in view.screen_model.scroll.screen(partial=True):
            # Holding the row that the bottom edge cuts would scroll the text under the pointer.
            at = min(int(self._point.y() // view.metrics.row), view.screen_model.scroll.height - 1)
            view.screen_model.hold(view.screen_model.scroll.screen()[at], at)
            self._drag = (unit, selection)
        else:
            view.screen_model.hold(row)  # a sticky header
        view.select(selection)

    def _on_fold(self, row: Row, point: QPointF) -> bool:
        metrics, style = self._view.metrics, self._view.screen_model.style(row.line)
        has_marker = style.opens and (row.piece == 0 or point.y() < metrics.row)
        if not has_marker or point.x() < metrics.numbers_right:
            return False
        if style.summary or point.x() < metrics.gutter:
            return True
        # The count of lines stands after a folded header, or at the edge if that is long.
        screen = self._view.screen_model
        end = min(screen.line(row.line).cells.width - screen.left, screen.width - 10)
        return style.folded and self._view.column_at(point) > end

    def _on_hidden_text(self, row: Row, point: QPointF) -> bool:
        """Whether a point is on a label that stands for a part of a long line."""
        screen, column = self._view.screen_model, self._view.column_at(point)
        offset = screen.position(row, column, nearest=False).offset
        is_on_row = column >= 0 and offset < screen.span(row)[1]
        return is_on_row and screen.line(row.line).hidden_at(offset) is not None

    def _show_whole(self, row: Row) -> None:
        view = self._view
        view.follow.leave_end()
        view.screen_model.bring(row, centre=False)
        view.document.folds.set_whole(row.line)
        view.select(TextSelection.at(Position(row.line)))
        view.refresh()

    def _unit_at(self, row: Row, unit: Unit) -> TextSelection:
        view = self._view
        column = view.column_at(self._point)
        if unit is Unit.CHARACTER:
            return TextSelection.at(view.screen_model.position(row, column))
        if unit is Unit.LINE or view.screen_model.style(row.line).summary:
            return TextSelection.of_lines(row.line, row.line)
        offset = view.screen_model.position(row, column, nearest=False).offset
        start, end = word_at(view.document.lines[row.line].text, offset)
        return TextSelection(Position(row.line, start), Position(row.line, end))

    def _move(self, event: QMouseEvent) -> None:
        view = self._view
        if self._drag and event.buttons() & Qt.MouseButton.LeftButton:
            self._point = event.position()
            self._extend()
            if not self._scroller.isActive():
                self._scroller.start()
            return
        row, shapes = view.row_at(point := event.position()), Qt.CursorShape
        if row and (self._on_fold(row, point) or self._on_hidden_text(row, point)):
            view.viewport().setCursor(shapes.PointingHandCursor)
        else:
            in_text = point.x() > view.metrics.gutter
            view.viewport().setCursor(shapes.IBeamCursor if in_text else shapes.ArrowCursor)

    def _extend(self) -> None:
        view = self._view
        rows = view.screen_model.scroll.screen(partial=True)
        if self._drag and rows:
            unit, origin = self._drag
            at = int(self._point.y() // view.metrics.row)
            unit = Unit.LINE if at >= len(rows) else unit
            view.select(origin.joined(self._unit_at(rows[min(max(at, 0), len(rows) - 1)], unit)))

    def _scroll_while_dragging(self) -> None:
        view, point = self._view, self._point
        size = view.viewport().size()
        down = min(point.y(), 0) + max(point.y() - size.height(), 0)
        across = min(point.x() - view.metrics.gutter, 0) + max(point.x() - size.width(), 0)
        if down:
            view.scroll_by(int(down / view.metrics.row) + (1 if down > 0 else -1))
        if across and self._drag and self._drag[0] is not Unit.LINE:
            bar = view.horizontalScrollBar()
            bar.setValue(bar.value() + int(across / view.metrics.cell))
        if down or across:
            self._extend()

    def _release(self) -> None:
        self._scroller.stop()
        if self._drag:
            self._drag = None
            self.selected.emit()

    def _turn_wheel(self, event: QWheelEvent) -> None:
        view, delta = self._view, event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or abs(delta.x()) > abs(delta.y()):
            bar = view.horizontalScrollBar()
            bar.setValue(bar.value() - round((delta.x() or delta.y()) / _NOTCH * 12))
            return
        zooming = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        # A touchpad sends fractions of a notch, which add up.
        self._wheel += delta.y() / _NOTCH * (1 if zooming else QApplication.wheelScrollLines())
        steps = int(self._wheel)
        self._wheel -= steps
        if steps and zooming:
            self.zoomed.emit(steps)
        elif steps:
            view.scroll_by(-steps)
            self._extend()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QWheelEvent):
            self._turn_wheel(event)
        elif not isinstance(event, QMouseEvent):
            return False
        elif kind == QEvent.Type.MouseMove:
            self._move(event)
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release()
        else:
            self._press(event, kind == QEvent.Type.MouseButtonDblClick)
        event.accept()
        return True
