"""Finding the time of a line, and the line at a time, in a file of any size."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime
from itertools import islice, pairwise
from typing import NamedTuple

from viewer.records.time_formats import TimeReader, first_time, may_hold_time, timed_start
from viewer.records.timestamps import Timestamp
from viewer.scan.clean import strip_escapes
from viewer.source.index import LineIndex

# A chunk is read in steps, of which only the last time is parsed. That is enough to see each
# midnight. The first steps are short, because a short log may span days.
_LONGEST_STEP = 256
_STEP_DIVISOR = 16


class _Checkpoint(NamedTuple):
    line: int
    time_above: Timestamp | None


class _Step(NamedTuple):
    line: int
    lines: list[bytes]
    time_above: Timestamp | None
    last_time: Timestamp | None


class TimeIndex:
    """The times of a `LineIndex`'s lines, from one time per chunk.

    One thread may extend it while others read. A look-up reads one chunk, so it knows nothing of
    the lines that `extend` has yet to reach.
    """

    def __init__(self, index: LineIndex, read: TimeReader) -> None:
        self._index = index
        self._read = read
        self._checkpoints = [_Checkpoint(1, None)]

    @property
    def last_checkpoint(self) -> int:
        """The line from which `extend` goes on."""
        return self._checkpoints[-1].line

    def extend(self, chunks: int = 8) -> bool:
        """Take in up to so many more of the indexed chunks. True if more may remain."""
        runs = pairwise(self._index.chunks(self._checkpoints[-1].line))
        taken = 0
        # The last chunk may still grow, so a chunk is taken only once a whole line follows it.
        for (_, data), (following, more) in islice(runs, chunks):
            if not more.endswith(b"\n"):
                break
            time = self._checkpoints[-1].time_above
            for step in self._steps_in(data, self._checkpoints[-1]):
                time = step.last_time
            self._checkpoints.append(_Checkpoint(following, time))
            taken += 1
        return taken == chunks

    def time_of(self, line: int) -> Timestamp | None:
        """The time of a line, or else that of the nearest line above it that has one."""
        at = bisect_right(self._checkpoints, line, key=lambda each: each.line) - 1
        for step in self._steps_from(at) if at >= 0 else ():
            if line < step.line + len(step.lines):
                return self._last_time(step.lines[: line - step.line + 1], step.time_above)
        return None

    def line_at(self, time: datetime) -> int | None:
        """The first line at or after a time, if any. A naive time is read on the log's own clock.

        Where the log's times go back, it is one of the lines at which they pass that time.
        """

        def is_reached(found: Timestamp | None) -> bool:
            if found is None:
                return False
            return (found.instant if time.tzinfo else found.moment.replace(tzinfo=None)) >= time

        at = bisect_left(self._checkpoints, True, key=lambda each: is_reached(each.time_above)) - 1
        for step in self._steps_from(at):
            if is_reached(step.last_time):
                for number, line in enumerate(step.lines, step.line):
                    if is_reached(self._last_time([line], step.time_above)):
                        return number
        return None

    def _steps_from(self, at: int) -> Iterator[_Step]:
        """The steps of the chunk at a checkpoint, and of an unfinished line after it."""
        start = self._checkpoints[at]
        runs = islice(self._index.chunks(start.line), 2)
        for line, data in runs:
            for step in self._steps_in(data, _Checkpoint(line, start.time_above)):
                yield step
                start = _Checkpoint(line, step.last_time)

    def _steps_in(self, data: bytes, start: _Checkpoint) -> Iterator[_Step]:
        line, time = start
        data = strip_escapes(data)
        lines = data.removesuffix(b"\n").split(b"\n")
        if not may_hold_time(data):
            yield _Step(line, [b""] * len(lines), time, time)
            return
        while (at := line - start.line) < len(lines):
            own = lines[at : at + min(line // _STEP_DIVISOR + 1, _LONGEST_STEP)]
            step = _Step(line, own, time, self._last_time(own, time))
            yield step
            line, time = line + len(own), step.last_time

    def _last_time(self, lines: list[bytes], time_above: Timestamp | None) -> Timestamp | None:
        found = first_time(map(timed_start, reversed(lines)), self._read)
        return found.after(time_above) if found else time_above
