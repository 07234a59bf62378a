"""The strip beside the scroll bar that shows where errors, warnings, hits and marks lie."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from viewer.model import Severity
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.paint.decorations import colour
from viewer.ui.logview.view import LogView
from viewer.ui.task import foreground

_WIDTH = 14
_TICK = 3
_CLICK_TOLERANCE = 6  # how far from a tick a click may fall
_REDRAW_MS = 150
# A slice with this many times the average count has the longest and strongest tick.
_CLUSTER = 5
_SHORTEST = 0.4  # of a tick's full width
_PALEST = 0.3
_NEIGHBOURS = 2  # slices on either side


class Tick(NamedTuple):
    """The lines of one kind in a slice of the log, and the first of them."""

    box: QRectF
    fill: QColor
    line: int


class Overview(QWidget):
    """The strip of ticks for the whole log.

    Kinds differ in position as well as colour: problems left, hits right, marks right across.
    Where ticks crowd, they are short and pale, except where their lines cluster.
    """

    def __init__(self, view: LogView) -> None:
        super().__init__()
        self.setFixedWidth(_WIDTH)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(self.tr("Overview of the log"))
        self.setToolTip(
            self.tr(
                "Errors and warnings on the left, matches and differences on the right, "
                "silences in grey"
            )
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.ticks: list[Tick] = []
        self._view = view
        self._pressed_at: float | None = None  # None once the press has become a drag
        self._timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._timer.timeout.connect(self._update_ticks)
        view.refreshed.connect(self._update_ticks_soon)

    def _update_ticks_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _extent(self) -> float:
        """The height that the ticks span, which is less than the strip's for a short log."""
        return min(self.height(), len(self._view.document.rows) * self._view.metrics.row)

    @foreground()
    def _update_ticks(self) -> None:
        document, theme = self._view.document, self._view.theme
        rows, extent = document.rows, self._extent()
        kinds: list[tuple[LineSet, str, int, int]] = [
            (document.silence_ends() & rows.kept, theme.border_strong, 2, 11),
            (document.differing & rows.kept, theme.success, 10, 3),
            (document.incident_lines(Severity.WARNING) & rows.kept, theme.caution, 2, 4),
            (document.incident_lines(Severity.ERROR) & rows.kept, theme.error, 2, 7),
            (document.hits(), theme.accent, 10, 3),
            (document.marks & rows.kept, theme.mark, 2, 11),
        ]
        count = min(len(rows), int(extent / _TICK)) if any(kind[0] for kind in kinds) else 0
        starts = [rows.line_at(at * len(rows) // count) for at in range(count)]
        self.ticks = []
        for lines, fill, x, width in kinds:
            slices = _slices(lines, starts, rows.line_count)
            average = sum(size for _, size in slices.values()) / max(count, 1)
            for at, (line, size) in slices.items():
                near = range(at - _NEIGHBOURS, at + _NEIGHBOURS + 1)
                is_alone = sum(one in slices for one in near) == 1
                density = 1 if is_alone else min(size / (_CLUSTER * average), 1)
                y = self._view.metrics.snap((at + 0.5) * extent / count - _TICK / 2)
                length = max(round(width * (_SHORTEST + (1 - _SHORTEST) * density)), _TICK)
                shade = QColor(fill)
                shade.setAlphaF(_PALEST + (1 - _PALEST) * density)
                self.ticks.append(Tick(QRectF(x, y, length, _TICK), shade, line))
        self.update()

    def _scroll_to(self, y: float) -> None:
        view, rows = self._view, self._view.document.rows
        if len(rows):
            index = min(max(int(y / self._extent() * len(rows)), 0), len(rows) - 1)
            view.screen_model.scroll_to(
                Row(rows.line_at(index)), view.screen_model.scroll.height // 2
            )
            view.show_screen()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._view.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(theme.background))
            edge = QRectF(0, 0, self._view.metrics.hairline, self.height())
            painter.fillRect(edge, colour(theme.border))
            for tick in self.ticks:
                painter.fillRect(tick.box, tick.fill)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_ticks_soon()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.follow.before_jump()
        point = event.position()
        self._pressed_at = point.y()
        near = [
            one for one in self.ticks if abs(one.box.center().y() - point.y()) <= _CLICK_TOLERANCE
        ]
        if near:
            nearest = min(near, key=lambda one: (one.box.center() - point).manhattanLength())
            self._view.go_to(nearest.line)
        else:
            self._scroll_to(point.y())
        self._view.setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y = event.position().y()
        if self._pressed_at is None or abs(y - self._pressed_at) > _CLICK_TOLERANCE:
            self._pressed_at = None
            self._scroll_to(y)


def _slices(lines: LineSet, starts: list[int], last: int) -> dict[int, tuple[int, int]]:
    """For each slice that holds some of the lines: the first of them, and how many they are."""
    slices = {}
    line = lines.at_or_after(0) if starts else None
    while line is not None and line <= last:
        at = max(bisect_right(starts, line) - 1, 0)
        end = starts[at + 1] - 1 if at + 1 < len(starts) else last
        slices[at] = line, lines.count(line, end)
        line = lines.at_or_after(end + 1)
    return slices
