"""Paints the rows of a screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRegion

from viewer.model import FaultlensError, Part, Severity
from viewer.scan.search import Matcher, Query
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.lines import DisplayLine, Hint
from viewer.ui.logview.model.options import Highlight
from viewer.ui.logview.model.row_style import Emphasis, RowStyle
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.screen import Screen
from viewer.ui.logview.model.selection import END, TextSelection
from viewer.ui.logview.paint.captions import Captions
from viewer.ui.logview.paint.decorations import Decorations, colour
from viewer.ui.logview.paint.metrics import Metrics
from viewer.ui.logview.paint.typesetter import Typesetter
from viewer.ui.theme.colours import Theme

_DEEPEST_FOLD_INDENT = 40


class RowPainter:
    """Paints rows in one font, theme and set of highlights. It changes no state."""

    def __init__(self, metrics: Metrics, theme: Theme, highlights: Sequence[Highlight]) -> None:
        self._metrics = metrics
        self._theme = theme
        self._typesetter = Typesetter(metrics, theme)
        self._decorations = Decorations(metrics, theme)
        self._captions = Captions()
        self._highlights = _compile(highlights, theme)
        self._spans = lru_cache(4096)(_spans)

    def paint(
        self,
        painter: QPainter,
        area: QRectF,
        dirty: QRegion,
        screen: Screen,
        selection: TextSelection | None,
    ) -> None:
        """Paint the rows that touch `dirty`. `selection` is None until there is a current line."""
        painter.fillRect(area, colour(self._theme.background))
        current = screen.document.row_line(selection.cursor.line) if selection else 0
        rows = screen.scroll.screen(partial=True)
        header = screen.header(current) if rows else None
        if header:
            rows[0] = Row(header)
        chosen = screen.document.active_filter.filter
        grouped = chosen.context or (chosen.problems_only and not chosen.picks_lines)
        for at, row in enumerate(rows):
            rect = QRectF(0, at * self._metrics.row, area.width(), self._metrics.row)
            if not dirty.intersects(rect.toAlignedRect()):
                continue
            if silence := screen.silence_on(row):
                caption = self._captions.silence(screen.document, silence)
                self._decorations.silence(painter, rect, caption)
                continue
            self._paint_row(painter, rect, screen, row, selection, row.line == current)
            if grouped and at and row.piece == 0 and row.line - 1 not in screen.document.rows.kept:
                self._decorations.gap(painter, rect)
        if not rows and chosen.active and not screen.document.filtering:
            self._decorations.notice(painter, area, self._captions.nothing_kept())
        if header:
            self._decorations.shadow(painter, QRectF(0, self._metrics.row, area.width(), 4))

    def _paint_row(
        self,
        painter: QPainter,
        rect: QRectF,
        screen: Screen,
        row: Row,
        selection: TextSelection | None,
        current: bool,
    ) -> None:
        metrics, document = self._metrics, screen.document
        style, line = screen.style(row.line), screen.line(row.line)
        background = self._background(style, current)
        if background != self._theme.background:
            painter.fillRect(rect.adjusted(metrics.gutter, 0, 0, 0), colour(background))
        selected = selection.on_line(row.line) if selection else None
        last = screen.span(row)[1] == len(line.text)
        if style.summary:
            self._paint_summary(painter, rect, screen, row.line, selected)
        else:
            ending = self._captions.ending(document, row.line, style) if last else ""
            tag = ""
            if style.tag and row.piece == 0:
                tag = self._captions.tag(document.problems.causes[row.line])
            room = rect.adjusted(0, 0, -self._decorations.width_of(tag, ending), 0)
            tints = self._tints(screen, line, current, selected)
            end = self._paint_text(painter, room, screen, row, tints, bool(tag or ending))
            if ending:
                self._decorations.pill(painter, rect, ending, end + metrics.cell, None)
            if tag:
                self._decorations.tag(painter, rect, tag, style, background)
        if screen.left or current:
            gutter = QRectF(0, rect.top(), metrics.gutter, rect.height())
            painter.fillRect(
                gutter, colour(self._theme.current_line if current else self._theme.background)
            )
            painter.fillRect(
                QRectF(
                    metrics.gutter,
                    rect.top(),
                    metrics.text_left - metrics.gutter,
                    rect.height(),
                ),
                colour(background),
            )
        if _differs(document, row.line, style):
            with_sign = row.piece == 0 and row.line not in document.marks
            self._decorations.difference(painter, rect, with_sign)
        self._decorations.bar(painter, rect, style, row.piece == 0, last or style.folded)
        if row.piece == 0 or rect.top() == 0:
            number, marked = document.file_line(row.line), row.line in document.marks
            # Under a filter, or at the top, the row above may be of another record.
            repeated = (
                rect.top() > 0
                and document.continues_record(row.line)
                and document.file_line(document.rows.before(row.line) or 0) == number
            )
            self._decorations.gutter(painter, rect, number, style, current, marked, repeated)
            if source := document.source_of(row.line):
                self._decorations.source(painter, rect, source)

    def _background(self, style: RowStyle, current: bool) -> str:
        theme = self._theme
        if style.tag:
            return theme.cause if style.tag is Severity.ERROR else theme.severity_tint(style.tag)
        if current:
            return theme.current_line
        return theme.block if style.bar is Severity.ERROR else theme.background

    def _tints(
        self, screen: Screen, line: DisplayLine, current: bool, selected: tuple[int, int] | None
    ) -> list[tuple[int, int, str]]:
        """The coloured spans behind the text, the lowest layer first."""
        layers = list(self._highlights)
        if matcher := screen.document.matcher:
            layers.append((matcher, self._theme.current_hit if current else self._theme.hit))
        tints = [(*span, tint) for one, tint in layers for span in self._spans(one, line)]
        return [*tints, (*selected, self._theme.selection)] if selected else tints

    def _paint_text(
        self,
        painter: QPainter,
        rect: QRectF,
        screen: Screen,
        row: Row,
        tints: list[tuple[int, int, str]],
        has_label: bool,
    ) -> float:
        """Paint the characters of a row that are in view, and return where they end.

        Text that would run under a label stops short of it, with "…".
        """
        style, line = screen.style(row.line), screen.line(row.line)
        metrics, columns = self._metrics, line.cells.columns
        start, stop = screen.span(row)
        left = columns[start] + screen.left

        def x_of(offset: int) -> float:
            return metrics.text_left + (columns[offset] - left) * metrics.cell

        first = min(max(line.cells.offset_at(left), start), stop) if screen.left else start
        last = min(line.cells.offset_at(left + screen.width + 2) + 1, stop)
        # A space may hang over the end of a wrapped row.
        ink = start + len(line.glyphs[start:stop].rstrip(" ")) if has_label else first
        if is_elided := has_label and x_of(ink) > rect.right():
            cells = (rect.right() - metrics.text_left) / metrics.cell - 1
            last = max(line.cells.offset_at(left + cells), first)
        for begin, end, tint in tints:
            if begin <= last and end >= first:
                # A selected line end shows as one more cell, so that empty lines show too.
                beyond = metrics.cell if end == END and last == len(line.text) else 0
                x = x_of(max(begin, first))
                width = x_of(min(end, last)) + beyond - x
                if not width and max(begin, first) < min(end, last, line.header_end):
                    x, width = x - metrics.cell, metrics.cell  # the "…" of a shortened header
                painter.fillRect(QRectF(x, rect.top(), width, rect.height()), colour(tint))
                if tint in (self._theme.hit, self._theme.current_hit):
                    rule = metrics.hairline * (1 if tint == self._theme.hit else 2)
                    under = QRectF(x, rect.bottom() - rule, width, rule)
                    painter.fillRect(under, colour(self._theme.caution))
        runs = self._typesetter.runs(
            line, first, last, style.language, style.emphasis, style.cause_pattern
        )
        self._typesetter.draw(painter, runs, x_of(first), rect.top())
        for hint in line.hints:
            if first < hint.offset <= last:
                self._decorations.hint(
                    painter, rect, hint, x_of(hint.offset), _tint_of(hint, tints)
                )
        if is_elided:
            self._decorations.ellipsis(painter, rect, x_of(last))
            return x_of(last) + metrics.cell
        return max(x_of(ink), metrics.text_left - metrics.cell)

    def _paint_summary(
        self,
        painter: QPainter,
        rect: QRectF,
        screen: Screen,
        number: int,
        selected: tuple[int, int] | None,
    ) -> None:
        """Paint a fold's row. It keeps its line's prefix and indent, and ignores side scrolling."""
        metrics, document = self._metrics, screen.document
        style, line = screen.style(number), document.lines[number]
        assert style.opens is not None
        prefix = max((span.end for span in line.parts.spans if span.part is Part.PREFIX), default=0)
        indent = len(line.text) - len(line.text[prefix:].lstrip())
        if line.cells.columns[indent] > min(_DEEPEST_FOLD_INDENT, screen.width // 2):
            prefix = indent = 0
        if style.bar is None or style.bar_starts:
            indent = prefix
        runs = self._typesetter.runs(line, 0, prefix, None, Emphasis.NONE)
        self._typesetter.draw(painter, runs, metrics.text_left, rect.top())
        x = metrics.text_left + line.cells.columns[indent] * metrics.cell
        fill = self._theme.selection if selected else None
        x = self._decorations.pill(
            painter, rect, self._captions.fold(document, style.opens), x, fill
        )
        if document.search and (hits := document.search.lines.count_in(style.opens.ranges)):
            x = self._decorations.pill(painter, rect, self._captions.hits(hits), x, self._theme.hit)
        if problem := document.problems.by_fingerprint.get(style.opens.fingerprint or ""):
            self._decorations.side_note(painter, rect, problem.title, x)


def _differs(document: Document, line: int, style: RowStyle) -> bool:
    """Whether a row's line differs from the good run, or one in its fold does."""
    if style.folded and style.opens and document.differing:
        return document.differing.count_in(style.opens.ranges) > 0
    return line in document.differing


def _tint_of(hint: Hint, tints: Sequence[tuple[int, int, str]]) -> str | None:
    """The topmost tint of the text that a label hides, such as that of a match."""
    start, end = hint.hides or (0, 0)
    return next((tint for first, last, tint in tints[::-1] if first < end and last > start), None)


def _spans(matcher: Matcher, line: DisplayLine) -> list[tuple[int, int]]:
    return matcher.spans(line.text)


def _compile(highlights: Sequence[Highlight], theme: Theme) -> list[tuple[Matcher, str]]:
    compiled = []
    for one in highlights:
        try:
            matcher = Matcher(Query(one.pattern, one.regex, one.match_case))
        except FaultlensError:
            continue  # only a hand-edited settings file gets here; the dialog says what is wrong
        compiled.append((matcher, theme.highlights[one.colour % len(theme.highlights)]))
    return compiled
