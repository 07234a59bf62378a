"""Painting everything beside a log's text: the gutter, side bars, tags and labels."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QApplication

from viewer.model import Severity
from viewer.ui.logview.model.line_sources import LineSource
from viewer.ui.logview.model.lines import HINT_SCALE, Hint
from viewer.ui.logview.model.row_style import RowStyle
from viewer.ui.logview.paint.metrics import Metrics
from viewer.ui.theme.colours import Theme

colour = cache(QColor)
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Decorations:
    """Paints the gutter, side bars and labels.

    Labels are boxed or set in another font, so that none is taken for the log's own text.
    """

    def __init__(self, metrics: Metrics, theme: Theme) -> None:
        self._metrics = metrics
        self._theme = theme
        self._label_font = metrics.label_font
        self._label_measures = QFontMetricsF(self._label_font)
        self._hint_font = QFont(metrics.font)
        self._hint_font.setPointSizeF(metrics.font.pointSizeF() * HINT_SCALE)
        self._tag_font = QApplication.font()
        self._tag_font.setPointSizeF(metrics.font.pointSizeF() * 0.74)
        self._tag_font.setBold(True)
        self._tag_font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.5)
        self._tag_measures = QFontMetricsF(self._tag_font)

    def gutter(
        self,
        painter: QPainter,
        rect: QRectF,
        line: int,
        style: RowStyle,
        current: bool,
        marked: bool,
        repeated: bool,
    ) -> None:
        """Paint the line's number, its mark and its fold marker. A `repeated` number is a dot."""
        metrics, theme = self._metrics, self._theme
        painter.setPen(colour(theme.mark if marked else theme.text if current else theme.muted))
        number = "·" if repeated and not (current or marked) else str(line)
        x = metrics.numbers_right - len(number) * metrics.cell
        painter.setFont(metrics.font)
        painter.drawText(QPointF(x, rect.top() + metrics.baseline), number)
        if not (marked or style.opens):
            return
        middle, size = rect.center().y(), metrics.cell * 0.42
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if marked:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.mark))
            painter.drawEllipse(QPointF(metrics.cell * 0.8, middle), size, size)
        if style.opens:
            pen = QPen(colour(theme.text if style.folded else theme.muted), metrics.cell / 6)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            down = [(-size, -size / 2), (0.0, size / 2), (size, -size / 2)]
            points = [(dy, dx) for dx, dy in down] if style.folded else down
            x = metrics.marker_centre
            painter.drawPolyline([QPointF(x + dx, middle + dy) for dx, dy in points])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def source(self, painter: QPainter, rect: QRectF, source: LineSource) -> None:
        """Paint the label of a merged line's file. Red and amber are kept for problems."""
        metrics, theme = self._metrics, self._theme
        colours = (theme.number, theme.string, theme.symbol, theme.location)
        painter.setFont(self._label_font)
        painter.setPen(colour(colours[source.colour % len(colours)]))
        box = QRectF(metrics.labels_left, rect.top(), metrics.labels_width, rect.height())
        painter.drawText(box, _LEFT, source.label)

    def difference(self, painter: QPainter, rect: QRectF, with_sign: bool) -> None:
        """Tint the gutter of a line that differs from the good run, and give it a diff's plus."""
        metrics, theme = self._metrics, self._theme
        painter.fillRect(QRectF(0, rect.top(), metrics.gutter, rect.height()), colour(theme.added))
        if with_sign:
            painter.setFont(metrics.bold)
            painter.setPen(colour(theme.success))
            painter.drawText(QPointF(metrics.cell * 0.3, rect.top() + metrics.baseline), "+")

    def bar(
        self, painter: QPainter, rect: QRectF, style: RowStyle, first: bool, last: bool
    ) -> None:
        """Paint a block's side bar, with a small gap where one block ends and the next starts."""
        if style.bar:
            metrics = self._metrics
            bar = QRectF(metrics.gutter, rect.top(), metrics.bar, rect.height())
            gap = metrics.snap(1.5)
            bar.adjust(0, gap * (first and style.bar_starts), 0, -gap * (last and style.bar_ends))
            theme = self._theme
            colours = {Severity.WARNING: theme.caution, Severity.NOTE: theme.border_strong}
            painter.fillRect(bar, colour(colours.get(style.bar, theme.error)))

    def width_of(self, tag: str, ending: str) -> float:
        """The room that a row's tag and the label after its text take. Either may be empty."""
        cell = self._metrics.cell
        width = self._tag_measures.horizontalAdvance(tag) + 2.5 * cell if tag else 0
        return width + (
            self._label_measures.horizontalAdvance(ending) + 3.2 * cell if ending else 0
        )

    def tag(
        self, painter: QPainter, rect: QRectF, text: str, style: RowStyle, background: str
    ) -> None:
        """Paint the tag of a cause at the right edge."""
        assert style.tag is not None
        cell, accent = self._metrics.cell, self._theme.severity(style.tag)
        width = self._tag_measures.horizontalAdvance(text) + 1.4 * cell
        box = self._box(rect, rect.right() - width - 0.75 * cell, width)
        self._rounded(painter, box, accent if style.current else background, accent)
        painter.setFont(self._tag_font)
        painter.setPen(colour(self._theme.on_accent if style.current else accent))
        painter.drawText(box, _CENTRED, text)

    def ellipsis(self, painter: QPainter, rect: QRectF, x: float) -> None:
        """Paint the sign that a row's text goes on."""
        painter.setFont(self._metrics.font)
        painter.setPen(colour(self._theme.muted))
        painter.drawText(QPointF(x, rect.top() + self._metrics.baseline), "…")

    def pill(self, painter: QPainter, rect: QRectF, text: str, x: float, fill: str | None) -> float:
        """Paint a label in a rounded box, and return where the next thing may start."""
        cell = self._metrics.cell
        room = rect.right() - x - 2 * cell
        text = self._label_measures.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        if not text:
            return x
        box = self._box(rect, x, self._label_measures.horizontalAdvance(text) + 1.6 * cell)
        self._rounded(painter, box, fill or self._theme.fold, self._theme.border)
        painter.setFont(self._label_font)
        painter.setPen(colour(self._theme.muted))
        painter.drawText(box, _CENTRED, text)
        return box.right() + cell

    def hint(
        self, painter: QPainter, rect: QRectF, hint: Hint, right: float, fill: str | None
    ) -> None:
        """Paint a label within a line, in the gap that ends at `right`."""
        cell, theme = self._metrics.cell, self._theme
        box = self._box(rect, right - (hint.cells - 0.4) * cell, (hint.cells - 0.7) * cell)
        self._rounded(painter, box, fill or theme.fold, theme.border)
        painter.setFont(self._label_font if hint.hides else self._hint_font)
        painter.setPen(colour(theme.muted if hint.hides else theme.keyword))
        painter.drawText(box, _CENTRED, hint.name)

    def side_note(self, painter: QPainter, rect: QRectF, text: str, x: float) -> None:
        """Paint muted text in whatever room is left of the row."""
        box = rect.adjusted(x, 0, -self._metrics.cell, 0)
        if box.width() > 12 * self._metrics.cell:
            text = self._label_measures.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.setFont(self._label_font)
            painter.setPen(colour(self._theme.muted))
            painter.drawText(box, _LEFT, text)

    def notice(self, painter: QPainter, area: QRectF, text: str) -> None:
        """Paint a message in the middle of an empty view."""
        painter.setFont(QApplication.font())
        painter.setPen(colour(self._theme.muted))
        painter.drawText(area, _CENTRED, text)

    def gap(self, painter: QPainter, rect: QRectF) -> None:
        """Paint a rule above a row, where the filter has left lines out."""
        rule = QRectF(0, rect.top(), rect.width(), self._metrics.hairline)
        painter.fillRect(rule, colour(self._theme.border))

    def silence(self, painter: QPainter, rect: QRectF, text: str) -> None:
        """Paint a dotted rule across a row, with a label in its middle."""
        metrics = self._metrics
        area = rect.adjusted(metrics.text_left, 0, -metrics.cell, 0)
        text = self._label_measures.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        reach = (area.width() - self._label_measures.horizontalAdvance(text)) / 2 - metrics.cell
        y = metrics.snap(area.center().y()) + metrics.hairline / 2
        painter.setPen(QPen(colour(self._theme.caution), metrics.hairline, Qt.PenStyle.DotLine))
        for x in (area.left(), area.right() - reach) if reach > 0 else ():
            painter.drawLine(QPointF(x, y), QPointF(x + reach, y))
        painter.setFont(self._label_font)
        painter.setPen(colour(self._theme.warning))
        painter.drawText(area, _CENTRED, text)

    def shadow(self, painter: QPainter, below: QRectF) -> None:
        """Paint the shadow that sets a sticky header apart from the rows under it."""
        shade = QLinearGradient(below.topLeft(), below.bottomLeft())
        shade.setColorAt(0, QColor(0, 0, 0, 110 if self._theme.dark else 30))
        shade.setColorAt(1, QColor(0, 0, 0, 0))
        painter.fillRect(below, shade)
        self.gap(painter, below)

    def _box(self, rect: QRectF, x: float, width: float) -> QRectF:
        snap = self._metrics.snap
        inset = snap(rect.height() * 0.08)
        return QRectF(snap(x), rect.top() + inset, snap(width), rect.height() - 2 * inset)

    def _rounded(self, painter: QPainter, box: QRectF, fill: str, edge: str) -> None:
        half = self._metrics.hairline / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour(edge), 2 * half))
        painter.setBrush(colour(fill))
        painter.drawRoundedRect(box.adjusted(half, half, -half, -half), 4, 4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
