"""Finding a line by its number in a file of any size."""

import io
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from viewer.source.line_ends import count_line_ends
from viewer.system.files import open_log, read_at

# A jump reads one chunk.
_CHUNK_BYTES = 256 << 10

# `chunks` holds a whole line in memory, so a sparse file with no LF needs some bound.
LONGEST_LINE_BYTES = 128 << 20
# The start of a log is indexed without numpy, whose import would hold up the first screen.
_PLAIN_BYTES = 1 << 20
_LINES_READ_BYTES = 32 << 10


class RawLine(NamedTuple):
    """A line without its LF. `data` may be cut short; `size` is that of the whole line."""

    data: bytes
    size: int


class _Extent(NamedTuple):
    size: int
    line_ends: int
    unfinished: bool


class LineIndex:
    """Reads a file's lines by number, from one checkpoint per chunk.

    One thread may extend it while others read. The file is opened anew for each call. If it has
    shrunk or gone, reads come back short.
    """

    def __init__(self, path: Path, chunk_bytes: int = _CHUNK_BYTES) -> None:
        self.path = path
        self._chunk_bytes = chunk_bytes
        self._ends_before = array("q", [0])  # LFs before the start of each chunk
        self._whole_before = array("q", [0])  # the offset after the last of those
        self._whole = 0  # the offset after the last LF of all
        self._extent = _Extent(0, 0, False)  # replaced whole, so that readers need no lock
        self._latest = (0, 0)  # a count of LFs and the offset after them: rows are read in order

    @property
    def size(self) -> int:
        """The number of bytes indexed."""
        return self._extent.size

    @property
    def line_count(self) -> int:
        """The number of lines indexed, including an unfinished last one."""
        extent = self._extent
        return extent.line_ends + extent.unfinished

    def extend(self, budget: int = 32 << 20) -> bool:
        """Index up to `budget` more bytes. True if more remain."""
        size, line_ends, _ = self._extent
        stop = size + budget
        try:
            with open_log(self.path) as file:
                while size < stop:
                    room = self._chunk_bytes - size % self._chunk_bytes
                    data = read_at(file, size, min(room, stop - size))
                    if not data:
                        return False
                    size += len(data)
                    line_ends += count_line_ends(data) if size > _PLAIN_BYTES else data.count(10)
                    if cut := data.rfind(b"\n") + 1:
                        self._whole = size - len(data) + cut
                    if len(data) == room:
                        self._whole_before.append(self._whole)
                        self._ends_before.append(line_ends)
                    self._extent = _Extent(size, line_ends, not data.endswith(b"\n"))
                return bool(read_at(file, size, 1))
        except OSError:
            return False

    def lines(self, first: int, count: int, limit: int | None = None) -> list[RawLine]:
        """Up to `count` lines from line `first`, each cut at `limit` bytes."""
        extent = self._extent
        count = min(count, extent.line_ends + extent.unfinished - first + 1)
        found: list[RawLine] = []
        if first < 1 or count < 1:
            return found
        try:
            with open_log(self.path) as file:
                offset = self._start_of(file, first, extent)
                while (wanted := count - len(found)) > 0 and offset < extent.size:
                    data = read_at(file, offset, min(_LINES_READ_BYTES, extent.size - offset))
                    if not data:
                        break
                    *whole, rest = data.split(b"\n", wanted)
                    if whole:
                        found += [RawLine(line[:limit], len(line)) for line in whole]
                        offset += len(data) - len(rest)
                        continue
                    # A long or unfinished line: the checkpoints tell its end without reading it.
                    size = self._end_of(file, first + len(found), extent) - offset
                    if size < 0:
                        break
                    kept = size if limit is None else min(size, limit)
                    found.append(RawLine(read_at(file, offset, kept), size))
                    offset += size + 1
        except (OSError, EOFError):
            pass
        return found

    def part_starts(self, first_line: int, size: int) -> list[int]:
        """Lines that cut the file from `first_line` on into parts of about `size` bytes."""
        step = max(size // self._chunk_bytes, 1)
        later = self._ends_before[bisect_left(self._ends_before, first_line) + step :: step]
        return [first_line, *dict.fromkeys(ends + 1 for ends in later)]

    def chunks(self, first_line: int = 1, stop: int | None = None) -> Iterator[tuple[int, bytes]]:
        """Runs of whole lines, each with its first line's number, up to what is indexed now.

        Every run ends with LF, except one that ends with an unfinished last line. `stop` is one
        of `part_starts`, and the first line that is left out. The file stays open for such a part.
        """
        extent = self._extent
        line = max(first_line, 1)
        if line > extent.line_ends + extent.unfinished:
            return
        try:
            with open_log(self.path) as file:
                offset = self._start_of(file, line, extent)
                while stop and line < stop and offset < extent.size:
                    data, offset, following = self._run_at(file, offset, line, extent)
                    yield line, data
                    line = following
            while not stop and offset < extent.size:
                # The caller may pause between runs, so the file is not kept open.
                with open_log(self.path) as file:
                    data, offset, following = self._run_at(file, offset, line, extent)
                yield line, data
                line = following
        except (OSError, EOFError):
            return

    def _run_at(
        self, file: io.FileIO, offset: int, line: int, extent: _Extent
    ) -> tuple[bytes, int, int]:
        """The whole lines at `offset`, and the offset and number of the line after them."""
        # A run that stops at a checkpoint needs no counting of its lines, and no trimming.
        chunk = bisect_left(self._ends_before, line)
        is_inner = chunk * self._chunk_bytes <= extent.size
        stop = self._whole_before[chunk] if is_inner else extent.size
        if line <= extent.line_ends and 0 < stop - offset <= 2 * self._chunk_bytes:
            data = read_at(file, offset, stop - offset)
            if not (cut := data.rfind(b"\n") + 1):
                raise EOFError
            ends = self._ends_before[chunk] if is_inner else extent.line_ends
            return data[:cut], offset + cut, ends + 1
        end = self._end_of(file, line, extent)
        data = read_at(file, offset, max(min(end - offset, LONGEST_LINE_BYTES), 0))
        if not data:
            raise EOFError
        return (data + b"\n" if end < extent.size else data), end + 1, line + 1

    def _start_of(self, file: io.FileIO, line: int, extent: _Extent) -> int:
        return self._end_of(file, line - 1, extent) + 1 if line > 1 else 0

    def _end_of(self, file: io.FileIO, line: int, extent: _Extent) -> int:
        """The offset of a line's LF, or of the end of an unfinished line."""
        if line > extent.line_ends:
            return extent.size
        chunk = bisect_left(self._ends_before, line) - 1
        if chunk + 1 < len(self._ends_before) and self._ends_before[chunk + 1] == line:
            return self._whole_before[chunk + 1] - 1
        passed, start = self._ends_before[chunk], chunk * self._chunk_bytes
        if passed < (latest := self._latest)[0] < line:
            passed, start = latest
        data = read_at(file, start, self._chunk_bytes - start % self._chunk_bytes)
        wanted = line - passed
        parts = data.split(b"\n", wanted)
        if len(parts) <= wanted:
            raise EOFError
        after = start + len(data) - len(parts[-1])
        self._latest = (line, after)
        return after - 1
