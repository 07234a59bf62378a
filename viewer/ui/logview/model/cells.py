"""A line's text on a grid of equal cells: tabs reach a stop, and Chinese takes two cells."""

from __future__ import annotations

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

TAB_STOP = 8
_LONGEST_WORD = 24
_BREAKS = "/(<["
_OPENING_MARKS = "（《【「"
_CLOSING_MARKS = "，。、；：！？）》】」"


@lru_cache(maxsize=8192)
def cell_count(character: str) -> int:
    """How many cells a character other than a tab takes."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


class Cells:
    """The column at which each character of a text starts."""

    def __init__(self, text: str, gaps: Sequence[tuple[int, int]] = ()) -> None:
        """Lay out a text. Each gap is an offset, and the number of cells left free before it."""
        self._text = text
        self.columns = _columns(text)  # one more than there are characters
        for offset, cells in gaps:
            moved = (column + cells for column in self.columns[offset:])
            self.columns = [*self.columns[:offset], *moved]
        self.width = self.columns[-1]

    def offset_at(self, column: float) -> int:
        """The character that covers a column, or the length of the text beyond its end."""
        return max(bisect_right(self.columns, column) - 1, 0)

    def boundary_near(self, column: float) -> int:
        """The gap between characters that is nearest to a column."""
        offset = self.offset_at(column)
        if offset < len(self._text) and 2 * column > sum(self.columns[offset : offset + 2]):
            return self.offset_at(self.columns[offset + 1])
        return offset

    def wrap(self, width: int, first_free: int = 0, last_free: int = 0) -> list[int]:
        """The offsets at which rows of `width` cells start, best at a space or a bracket.

        The first and the last row leave some cells free for a label.
        """
        starts = [0]
        while True:
            start = starts[-1]
            room, rest = width - (0 if start else first_free), self.width - self.columns[start]
            if rest <= room:
                room = max(room - last_free, room // 3)
            if rest <= room or (stop := self._row_end(start, room)) >= len(self._text):
                return starts
            starts.append(stop)

    def _row_end(self, start: int, width: int) -> int:
        text, limit = self._text, self.columns[start] + width
        stop = max(self.offset_at(limit), start + 1)
        if stop >= len(text):
            return stop
        reach = max(width // 3, min(_LONGEST_WORD, width // 2))
        earliest = max(bisect_left(self.columns, limit - reach), start)
        # A space may hang over the edge, so that the next row does not start with it.
        space = text.rfind(" ", earliest, min(stop + 1, len(text) - 1)) + 1
        if not text[earliest : stop + 1].isascii():
            for at in range(stop, max(space, earliest), -1):
                # Chinese breaks beside any character, but keeps a mark with its words.
                is_bound = text[at - 1] in _OPENING_MARKS or text[at] in _CLOSING_MARKS
                if 2 in map(cell_count, text[at - 1 : at + 1]) and not is_bound:
                    return at
        sign = space or max(text.rfind(one, earliest + 1, stop + 1) for one in _BREAKS)
        return sign if sign > 0 else stop


def _columns(text: str) -> Sequence[int]:
    if text.isascii() and "\t" not in text:
        return range(len(text) + 1)
    columns: list[int] = []
    start = 0
    for piece in text.split("\t"):
        if piece.isascii():
            columns += range(start, start + len(piece) + 1)
        else:
            columns += accumulate(map(cell_count, piece), initial=start)
        start = (columns[-1] // TAB_STOP + 1) * TAB_STOP
    return columns
