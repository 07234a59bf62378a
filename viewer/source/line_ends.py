"""Counts and finds line ends, which is done for every byte of a log."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numpy import intp
    from numpy.typing import NDArray

# numpy counts three times as fast and frees the interpreter lock, but takes 0.1 s to import.
_NUMPY_FROM_BYTES = 150 << 20
_NUMPY_FROM_LENGTH = 16 << 10


class LineEnds:
    """Counts LFs, by the means that suits how many bytes it has been given so far."""

    def __init__(self) -> None:
        self._bytes = 0

    def count(self, data: bytes, start: int = 0, end: int | None = None) -> int:
        """The number of LFs between two offsets."""
        length = (len(data) if end is None else end) - start
        self._bytes += length
        has_numpy = self._bytes >= _NUMPY_FROM_BYTES or "numpy" in sys.modules
        if length < _NUMPY_FROM_LENGTH or not has_numpy:
            return data.count(b"\n", start, end)
        import numpy

        return int(numpy.count_nonzero(numpy.frombuffer(data, numpy.uint8, length, start) == 10))


count_line_ends = LineEnds().count


def find_line_ends(data: bytes) -> NDArray[intp]:
    """The offset of each LF."""
    import numpy

    return numpy.flatnonzero(numpy.frombuffer(data, numpy.uint8) == ord("\n"))
