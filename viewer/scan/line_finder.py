"""Finds the lines of a chunk that hold one of a few patterns."""

from collections.abc import Sequence

from viewer.scan.database import Database, Expression


class LineFinder:
    """Some patterns compiled for Hyperscan."""

    def __init__(self, patterns: Sequence[str]) -> None:
        # Matching on to the end of the line gives one report for it, however often it matches.
        expressions = [
            Expression(rf"(?:{each})[^\n]*\n".encode(), at) for at, each in enumerate(patterns)
        ]
        self._database = Database("", patterns, lambda: expressions)

    def find(self, data: bytes) -> tuple[list[int], list[int]]:
        """The offset after each line that holds a pattern, and the index of that pattern."""
        found: list[int] = []
        self._database.scan(data, lambda at, _start, end, _flags, _context: found.extend((end, at)))
        return found[::2], found[1::2]


def line_before(data: bytes, end: int) -> bytes:
    """The line whose LF is the last byte before an offset, without that LF."""
    return data[data.rfind(b"\n", 0, end - 1) + 1 : end - 1]
