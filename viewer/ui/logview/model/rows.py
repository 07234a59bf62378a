"""The lines that have a row, and the scroll position among those rows."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from viewer.ui.logview.model.lineset import PAGE, LineSet, pages_of, span_bits


class Rows:
    """The lines that the filter keeps and no fold hides.

    A line's index counts the shown lines before it. Wrapping is left to `Scroll`, because only
    the lines on screen are ever measured.
    """

    def __init__(self, kept: Callable[[int], int], hidden: Callable[[int], int]) -> None:
        """Start with no lines. `kept` and `hidden` return the bits of a page."""
        self._kept_on = kept
        self._hidden_on = hidden
        self.kept = LineSet()
        self.shown = LineSet()
        self.line_count = 0
        self.kept_count = 0
        self._counts = [0]
        self._starts = [0, 0]  # the index of each page's first shown line

    def update(self, line_count: int, changed: Iterable[int]) -> None:
        """Take in new lines, and look again at the `changed` pages only."""
        pages = set(changed)
        if line_count > self.line_count:
            pages.update(pages_of(self.line_count, line_count))
            self.line_count = line_count
            self._counts += [0] * (line_count // PAGE + 1 - len(self._counts))
        for page in pages:
            if 0 <= page < len(self._counts):
                kept = self._kept_on(page) & span_bits(1, self.line_count, page)
                shown = kept & ~self._hidden_on(page)
                self.kept_count += kept.bit_count() - self.kept.page(page).bit_count()
                self.kept.set_page(page, kept)
                self.shown.set_page(page, shown)
                self._counts[page] = shown.bit_count()
        if pages:
            self._starts = list(accumulate(self._counts, initial=0))

    def index_of(self, line: int) -> int:
        """How many shown lines lie before this one."""
        page, offset = divmod(line, PAGE)
        if page >= len(self._counts):
            return len(self)
        return self._starts[page] + (self.shown.page(page) & (1 << offset) - 1).bit_count()

    def line_at(self, index: int) -> int:
        """The shown line at an index, which must be less than `len(self)`."""
        page = bisect_right(self._starts, index) - 1
        bits, wanted = self.shown.page(page), index - self._starts[page]
        line, width = page * PAGE, PAGE
        while width > 1:
            width //= 2
            lower = bits & (1 << width) - 1
            if (count := lower.bit_count()) > wanted:
                bits = lower
            else:
                bits, wanted, line = bits >> width, wanted - count, line + width
        return line

    def after(self, line: int) -> int | None:
        return self.shown.at_or_after(line + 1)

    def before(self, line: int) -> int | None:
        return self.shown.at_or_before(line - 1)

    def nearest(self, line: int) -> int | None:
        """The line if it is shown, else the shown line before it, else the one after."""
        return self.shown.at_or_before(line) or self.after(line)

    def __len__(self) -> int:
        return self._starts[-1]


class Row(NamedTuple):
    """One painted row: a line, and which of its wrapped pieces."""

    line: int
    piece: int = 0


class Scroll:
    """The top row, and the rows that fit below it.

    The top is stored as a line, so folds and filters elsewhere do not move the screen.
    """

    def __init__(self, rows: Rows, pieces: Callable[[int], int]) -> None:
        """Start at the top. `pieces` returns how many rows a line takes."""
        self._rows = rows
        self._pieces = pieces
        self.height = 1  # whole rows that fit
        self.top = Row(1)
        self._listed: tuple[Row, list[Row]] | None = None
        self._last_top: Row | None = None

    def forget(self, rows: Rows) -> None:
        """Drop the cached rows, after the lines, the height or the wrapping has changed."""
        self._rows = rows
        self._listed = self._last_top = None

    def screen(self, *, partial: bool = False) -> list[Row]:
        """The rows from the top that fit, and if asked the one that the bottom edge cuts."""
        if self._listed is None or self._listed[0] != self.top:
            self._listed = (self.top, list(islice(self._from_top(), self.height + 1)))
        return self._listed[1][: self.height + partial]

    def step(self, row: Row, count: int) -> Row:
        """The row `count` below (or above) another, stopping at the ends of the log."""
        line, piece = row.line, row.piece + count
        while piece < 0:
            if (earlier := self._rows.before(line)) is None:
                return Row(line)
            line, piece = earlier, piece + self._pieces(earlier)
        while piece >= (pieces := self._pieces(line)):
            if (later := self._rows.after(line)) is None:
                return Row(line, pieces - 1)
            line, piece = later, piece - pieces
        return Row(line, piece)

    def last_top(self) -> Row:
        """The top row that puts the last row at the bottom edge."""
        if self._last_top is None:
            last = self._rows.nearest(self._rows.line_count)
            bottom = Row(last, self._pieces(last) - 1) if last else None
            self._last_top = self.step(bottom, 1 - self.height) if bottom else Row(1)
        return self._last_top

    def place(self, row: Row, offset: int = 0) -> None:
        """Put a row, or the nearest that is shown, `offset` rows below the top."""
        line = self._rows.nearest(row.line)
        if line is None:
            self.top = Row(1)
            return
        piece = min(row.piece, self._pieces(line) - 1) if line == row.line else 0
        self.top = self.step(Row(line, piece), -offset)
        if len(self._rows) - self._rows.index_of(self.top.line) <= self.height:
            self.top = min(self.top, self.last_top())

    def _from_top(self) -> Iterator[Row]:
        line: int | None = self.top.line if self.top.line in self._rows.shown else None
        start = self.top.piece
        while line is not None:
            for piece in range(start, self._pieces(line)):
                yield Row(line, piece)
            line, start = self._rows.after(line), 0
