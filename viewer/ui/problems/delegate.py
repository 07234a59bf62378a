"""Paints the rows of the problem list."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from viewer.engine.live.events import Change
from viewer.ui import phrases
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.problems.list_model import Index, ProblemModel
from viewer.ui.problems.rows import Heading, More, Source
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon

_MARGIN = 6  # between a row's background and the pane's edge
_PADDING = 8
_COMPACT_PADDING = 3
_ICON = 16
_INDENT = _ICON + 7
_TITLE_LINES = 3
# A click left of this is on a row's icon and arrow.
GUTTER = _MARGIN + _PADDING + _INDENT
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ELIDE_RIGHT = Qt.TextElideMode.ElideRight


class ProblemDelegate(QStyledItemDelegate):
    """Measures and paints headings, problems and "Show more" rows."""

    def __init__(self, view: QListView, model: ProblemModel, theme: Theme) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self.theme = theme

    def _small_font(self, *, bold: bool = False) -> QFont:
        font = QFont(self._view.font())
        font.setPointSizeF(font.pointSizeF() * 0.9)
        font.setBold(bold)
        return font

    def _title_lines(self, entry: ProblemEntry) -> tuple[str, ...]:
        width = self._view.viewport().width() - 2 * (_MARGIN + _PADDING) - _INDENT
        width -= _INDENT if entry.member_of else 0
        return _wrapped(phrases.row_title(entry), self._view.font().toString(), width)

    def _paint_arrow(self, painter: QPainter, area: QRect, folded: bool) -> None:
        arrow = icon("folded" if folded else "unfolded", self.theme.muted)
        arrow.paint(painter, QRect(area.left(), area.top(), _ICON, area.height()))

    def _paint_heading(self, painter: QPainter, area: QRect, row: Heading) -> None:
        theme, is_source = self.theme, isinstance(row.group, Source)
        self._paint_arrow(painter, area, row.folded)
        area = area.adjusted(_INDENT, 0, 0, 0)
        painter.setFont(self._small_font(bold=not is_source))
        area = self._paint_tag(painter, area, f"{row.count:,}", theme.muted, theme.badge)
        if row.new and row.folded:
            text = phrases.count_of(Change.NEW, row.new)
            area = self._paint_tag(painter, area, text, theme.accent, theme.note_tint)
        painter.setFont(self._small_font(bold=True))
        colour = theme.text if is_source else theme.muted
        _paint_line(painter, area, self._model.text(row), colour, Qt.TextElideMode.ElideMiddle)

    def _paint_icon(self, painter: QPainter, line: QRect, entry: ProblemEntry) -> None:
        theme, severity = self.theme, entry.problem.severity
        drawing = icon(severity.value, theme.muted if _is_past(entry) else theme.severity(severity))
        if entry.change is Change.FIXED:
            drawing = icon("success", theme.success)
        drawing.paint(painter, QRect(line.left(), line.top(), _ICON, line.height()))

    def _paint_tags(self, painter: QPainter, line: QRect, entry: ProblemEntry) -> QRect:
        """Paint a problem's count and status at the right, and return the room that is left."""
        theme = self.theme
        painter.setFont(self._small_font())
        if entry.problem.count > 1:
            count = f"×{entry.problem.count:,}"
            line = self._paint_tag(painter, line, count, theme.text, theme.badge)
        if status := phrases.tag(entry):
            is_new = entry.change is Change.NEW if entry.known is None else not entry.known
            colours = (theme.accent, theme.note_tint) if is_new else (theme.muted, theme.badge)
            line = self._paint_tag(painter, line, status, *colours)
        return line

    def _paint_compact(self, painter: QPainter, area: QRect, entry: ProblemEntry) -> None:
        """Paint a problem under its file, in one line: its test or line number, and its title."""
        theme, problem = self.theme, entry.problem
        self._paint_icon(painter, area, entry)
        area = self._paint_tags(painter, area.adjusted(_INDENT, 0, 0, 0), entry)
        strong = theme.muted if _is_past(entry) or entry.known else theme.text
        if problem.location and not problem.test:
            place, colours = f"{problem.location.line}:", (theme.muted, strong)
        else:
            place, colours = phrases.place(problem), (strong, theme.muted)
        _paint_line(painter, area, place, colours[0], Qt.TextElideMode.ElideMiddle)
        area.adjust(painter.fontMetrics().horizontalAdvance(place) + _PADDING, 0, 0, 0)
        if area.width() > 0:
            _paint_line(painter, area, phrases.row_title(entry), colours[1])

    def _paint_entry(self, painter: QPainter, area: QRect, entry: ProblemEntry) -> None:
        theme, problem = self.theme, entry.problem
        height = self._view.fontMetrics().lineSpacing() + 1
        area = area.adjusted(_INDENT if entry.member_of else 0, 0, 0, 0)
        line = QRect(area.left(), area.top() + _PADDING - 1, _ICON, height)
        self._paint_icon(painter, line, entry)
        line = QRect(area.left() + _INDENT, line.top(), area.width() - _INDENT, height)
        painter.setFont(self._view.font())
        painter.setPen(QColor(theme.muted if _is_past(entry) or entry.known else theme.text))
        for text in self._title_lines(entry):
            painter.drawText(line, _LEFT, text)
            line.translate(0, height)
        line.translate(0, 3)
        if problem.members:
            self._paint_arrow(
                painter, line.translated(-_INDENT, 0), self._model.is_folded(entry.key)
            )
        line = self._paint_tags(painter, line, entry)
        mode = Qt.TextElideMode.ElideMiddle if entry.source is not None else _ELIDE_RIGHT
        _paint_line(painter, line, phrases.origin(entry), theme.muted, mode)

    def _paint_tag(
        self, painter: QPainter, area: QRect, text: str, colour: str, tint: str
    ) -> QRect:
        """Paint a tag at the right of `area`, and return the room that is left."""
        metrics = painter.fontMetrics()
        tag = QRect(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
        tag.moveCenter(area.center())
        tag.moveRight(area.right())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(tint))
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
        painter.setPen(QColor(colour))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
        return area.adjusted(0, 0, -tag.width() - 5, 0)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._model.rows[index.row()]
        height = self._view.fontMetrics().lineSpacing() + 1
        is_source = isinstance(row, Heading) and isinstance(row.group, Source)
        if is_source or self._model.is_compact(row):
            return QSize(1, height + 2 * _COMPACT_PADDING)
        if isinstance(row, ProblemEntry):
            return QSize(1, (len(self._title_lines(row)) + 1) * height + 2 * _PADDING + 4)
        return QSize(1, height + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        area = option.rect.adjusted(_MARGIN, 1, -_MARGIN, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if option.state & QStyle.StateFlag.State_Selected and isinstance(row, ProblemEntry):
            painter.setBrush(QColor(self.theme.selected))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(QColor(self.theme.hover))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(self.theme.accent))
        painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        area = area.adjusted(_PADDING, 0, -_PADDING, 0)
        if isinstance(row, Heading):
            self._paint_heading(painter, area, row)
        elif isinstance(row, More):
            painter.setPen(QColor(self.theme.link))
            painter.drawText(area.adjusted(_INDENT, 0, 0, 0), _LEFT, self._model.text(row))
        elif self._model.is_compact(row):
            self._paint_compact(painter, area, row)
        else:
            self._paint_entry(painter, area, row)
        painter.restore()


def _is_past(entry: ProblemEntry) -> bool:
    return entry.previous or entry.problem.earlier_run is not None


def _paint_line(
    painter: QPainter, area: QRect, text: str, colour: str, mode: Qt.TextElideMode = _ELIDE_RIGHT
) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(area, _LEFT, painter.fontMetrics().elidedText(text, mode, area.width()))


@lru_cache(maxsize=4096)
def _wrapped(text: str, font_description: str, width: int) -> tuple[str, ...]:
    """A title broken into a few lines, the last of them elided."""
    font = QFont()
    font.fromString(font_description)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt counts in UTF-16
    lines: list[str] = []
    layout.beginLayout()
    while len(lines) < _TITLE_LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        end = None if len(lines) == _TITLE_LINES - 1 else start + 2 * line.textLength()
        lines.append(units[start:end].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    if len(lines) == _TITLE_LINES:
        lines[-1] = QFontMetrics(font).elidedText(lines[-1], Qt.TextElideMode.ElideRight, width)
    return tuple(lines)
