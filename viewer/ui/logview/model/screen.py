"""The rows that are on screen, and the characters that each shows."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.filters.state import ScreenPlace
from viewer.ui.logview.model.folds import ENCLOSING, SUMMARISED, head
from viewer.ui.logview.model.following import FollowState
from viewer.ui.logview.model.lines import DisplayLine, Stretch
from viewer.ui.logview.model.long_lines.abridge import Room, abridged
from viewer.ui.logview.model.long_lines.stress import stressed
from viewer.ui.logview.model.row_style import RowStyle, row_style
from viewer.ui.logview.model.rows import Row, Scroll
from viewer.ui.logview.model.selection import END, Position
from viewer.ui.logview.model.times.silences import Silence

_TAG_CELLS = 10
_ENDING_CELLS = 20  # for a label after the text
# These are wrapped even when wrapping is off: what they say often follows a long header or path.
_CAUSE_ROWS = 8  # or a third of the screen, if that is more
_KEY_FRAME_ROWS = 3
_HEADER_SHARE = 2 / 3
_NARROWEST_WRAP = 16
_ONE_PIECE = [0]
_CACHED_ROWS = 1024


class _Layout(NamedTuple):
    """A line's style. One that wraps also has the offsets at which its rows start."""

    style: RowStyle
    wrapped: DisplayLine | None = None  # as it is painted
    starts: list[int] = _ONE_PIECE


class Screen:
    """The visible part of a document: its scroll position, wrapping and row styles.

    It is placed afresh from an anchor row after every change, so it cannot drift.
    """

    def __init__(self, document: Document, follow: FollowState) -> None:
        self.document = document
        self._follow = follow
        self.scroll = Scroll(document.rows, self._row_count)
        self.width = 80  # whole cells that fit
        self.left = 0  # the first column in view
        self.wrap = False
        self.short_headers = False
        self.match_line = 0  # a line that is wrapped to show a match far along it
        self._match: Stretch = (0, 0)
        self.scrolled = False  # the user chose the top row
        self._anchor = (Row(1), 0)
        self._silences: dict[int, Silence] = {}  # by the shown line that each comes after
        self._layout = lru_cache(_CACHED_ROWS)(self._measure)
        self._row_width = lru_cache(_CACHED_ROWS)(self._measure_row)

    @property
    def anchor_line(self) -> int:
        """The line that the screen is placed by."""
        return self._anchor[0].line

    @property
    def place(self) -> ScreenPlace:
        return ScreenPlace(None if self._follow.at_end else self.anchor_line, self.scroll.height)

    def with_document(self, document: Document) -> Screen:
        """A screen at the same place in another document."""
        other = Screen(document, self._follow)
        other._anchor, other.left, other.scrolled = self._anchor, self.left, self.scrolled
        return other

    def style(self, line: int) -> RowStyle:
        return self._layout(line).style

    def starts(self, line: int) -> list[int]:
        """The offsets at which a line's rows start."""
        return self._layout(line).starts

    def silence_on(self, row: Row) -> Silence | None:
        """The silence that a row stands for. Such a row is one more piece of the line above it."""
        silence = self._silences.get(row.line)
        return silence if silence and row.piece == len(self.starts(row.line)) else None

    def line(self, number: int) -> DisplayLine:
        """A line as it is painted, which may leave out some of its header or its message."""
        if wrapped := self._layout(number).wrapped:
            return wrapped
        line = self.document.lines[number]
        return line.shortened if self._is_crowded(line) else line

    def widest(self) -> int:
        """The width, in cells, of the widest row on screen."""
        return max(map(self._row_width, self.scroll.screen()), default=0)

    def span(self, row: Row) -> tuple[int, int]:
        """The offsets that a row covers."""
        start, *later = self.starts(row.line)[row.piece : row.piece + 2] or [0]
        return start, later[0] if later else len(self.document.lines[row.line].text)

    def row_of(self, position: Position) -> Row:
        starts = self.starts(position.line)
        return Row(position.line, sum(start <= position.offset for start in starts) - 1)

    def position(self, row: Row, column: float, *, nearest: bool = True) -> Position:
        """The gap nearest to a column of the screen, or else the character that covers it."""
        if self.silence_on(row):
            return Position(row.line, END)
        if self.style(row.line).summary:
            return Position(row.line, END if nearest and column > 0 else 0)
        line = self.line(row.line)
        start, stop = self.span(row)
        column += self.left + line.cells.columns[start]
        offset = line.cells.boundary_near(column) if nearest else line.cells.offset_at(column)
        if nearest and offset >= len(line.text) and (line.cut_size or self.style(row.line).folded):
            return Position(row.line, END)
        return Position(row.line, min(max(offset, start), stop))

    def header(self, current: int) -> int | None:
        """The line for the sticky header: the top row's block's first, if it is out of sight."""
        top = self.scroll.top.line
        blocks = [block for block in self.document.foldables(top) if head(block) < top]
        if not blocks or top == current or self.scroll.height < 4:
            return None
        # An error's first line says more than the title of the group round it.
        errors = (one for one in blocks if one.kind not in SUMMARISED | ENCLOSING)
        line = head(next(errors, blocks[-1]))
        return line if line in self.document.rows.shown else None

    def lay_out(self) -> None:
        """Place the screen again after the document or the size has changed."""
        self._layout.cache_clear()
        self._row_width.cache_clear()
        self._place_silences()
        self.scroll.forget(self.document.rows)
        self._place()

    def hold(self, row: Row, offset: int = 0) -> None:
        """Keep a row this far below the top from now on."""
        self._anchor = (row, offset)
        self.scrolled = False
        self._place()

    def scroll_to(self, row: Row, offset: int = 0) -> None:
        """Scroll for the user. Any upward move stops following."""
        earlier = self.scroll.top
        self.scroll.place(row, offset)
        if self.scroll.top < earlier:
            self._follow.leave_end()
        self._anchor = (self.scroll.top, 0)
        self.scrolled = True

    def bring(self, row: Row, *, centre: bool) -> None:
        """Hold a row in view, moving the screen only if it must."""
        rows = self.scroll.screen()
        height = self.scroll.height
        # After a jump, the rest of the line and a little of what follows should show too.
        wanted = len(self.starts(row.line)) - row.piece + 3 if centre else 0
        if row in rows and rows.index(row) + wanted <= height:
            self.hold(row, rows.index(row))
        elif centre:
            self.hold(row, height // 3)
        else:
            self.hold(row, 0 if row < self.scroll.top else height - 1)

    def bring_columns(self, start: Position, stop: int) -> None:
        """Scroll sideways, if need be, to show the characters from `start` to `stop`."""
        columns = self.line(start.line).cells.columns
        origin = columns[self.span(self.row_of(start))[0]]
        first, last = (columns[min(at, len(columns) - 1)] - origin for at in (start.offset, stop))
        if first < self.left or last > self.left + self.width:
            self.left = 0 if last <= self.width else max(first - self.width // 3, 0)

    def bring_match(self, start: Position, stop: int) -> None:
        """Bring a match into view. Its line is wrapped, which disturbs less than going sideways."""
        line = self.line(start.line)
        if line.cells.columns[stop] > self.width or not line.shows((start.offset, stop)):
            self.match_line, self._match = start.line, (start.offset, stop)
            self.lay_out()
        if (row := self.row_of(start)).piece and row not in self.scroll.screen():
            self.bring(row, centre=True)
        self.bring_columns(start, stop)

    def _row_count(self, line: int) -> int:
        return len(self.starts(line)) + (line in self._silences)

    def _place_silences(self) -> None:
        """Give a row to each silence whose end the filter keeps. A fold shows its longest."""
        document, self._silences = self.document, {}
        for silence in sorted(document.silences.found):
            below = document.line_below(silence)
            if below in document.rows.kept and (above := document.rows.before(below)):
                self._silences[above] = silence

    def _measure(self, number: int) -> _Layout:
        style = row_style(self.document, number)
        matches = (self._match,) if number == self.match_line else ()
        is_long = style.tag is not None or bool(matches)
        is_frame = style.key_frame and not style.language
        if style.folded or not (self.wrap or is_long or is_frame):
            return _Layout(style)
        line, room = self.document.lines[number], self._room(number, style)
        if not self.document.folds.is_whole(number) and (style.tag or not self.wrap):
            wanted = matches or (stressed(line, style.cause_pattern) if style.tag else ())
            if self._is_crowded(line) and not self.wrap and all(map(line.shortened.shows, wanted)):
                line = line.shortened
            most = max(_CAUSE_ROWS, self.scroll.height // 3) if is_long else _KEY_FRAME_ROWS
            line = abridged(line, room, None if self.wrap else most, wanted)
        return _Layout(style, line, line.wrap(*room))

    def _is_crowded(self, line: DisplayLine) -> bool:
        return self.short_headers and line.header_end > self.width * _HEADER_SHARE

    def _room(self, number: int, style: RowStyle) -> Room:
        document, width = self.document, max(self.width, _NARROWEST_WRAP)
        is_cut = document.lines[number].cut_size is not None
        has_ending = style.folded or is_cut or number in document.problems.consequence_lines
        return Room(width, _TAG_CELLS if style.tag else 0, _ENDING_CELLS if has_ending else 0)

    def _measure_row(self, row: Row) -> int:
        style, _, starts = self._layout(row.line)
        if style.summary or self.silence_on(row):
            return 0
        start, stop = self.span(row)
        room = self._room(row.line, style)
        labels = room.first_free + room.last_free if len(starts) == 1 else 0
        columns = self.line(row.line).cells.columns
        return columns[stop] - columns[start] + labels

    def _place(self) -> None:
        if self._follow.at_end:
            self.scroll.top = self.scroll.last_top()
            self._anchor = (self.scroll.top, 0)
        else:
            row, offset = self._anchor
            line = self.document.row_line(row.line)
            self.scroll.place(
                row if line == row.line else Row(line), min(offset, self.scroll.height - 1)
            )
