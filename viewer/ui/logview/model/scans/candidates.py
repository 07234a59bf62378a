"""Picks the lines of a chunk that are worth parsing."""

from collections.abc import Sequence
from functools import cached_property

from viewer.scan.database import Database, Expression
from viewer.scan.shapes import PickedLines

# With a sign in every so many bytes, a key for each line costs less than the search.
_DENSE_BYTES = 400
_CHUNKS_WITHOUT_SEARCH = 30
# On a log of varied lines, though, parsing them all costs far more.
_LINES_PER_NEW_SHAPE = 30


class Candidates:
    """Picks every line that holds one of some signs, and perhaps others."""

    def __init__(self, signs: Sequence[str]) -> None:
        self._signs = signs
        self._unsearched_left = 0
        self._last: PickedLines | None = None

    def pick(self, chunk: bytes) -> PickedLines | None:
        """The candidates in a clean chunk, if it has any."""
        last = self._last
        if self._unsearched_left and last and last.parsed * _LINES_PER_NEW_SHAPE < len(last):
            self._unsearched_left -= 1
            self._last = PickedLines(chunk, None)
        else:
            ends: list[int] = []
            self._database.scan(chunk, lambda _id, _start, end, _flags, _context: ends.append(end))
            self._unsearched_left = _CHUNKS_WITHOUT_SEARCH * (len(ends) * _DENSE_BYTES > len(chunk))
            self._last = PickedLines(chunk, ends) if ends else None
        return self._last

    @cached_property
    def _database(self) -> Database:
        # Compiling waits for the first use, which is off the window's thread. With one id, signs
        # that end at the same place are reported once.
        return Database("", self._signs, lambda: [Expression(it.encode()) for it in self._signs])
