"""Finds the runs of progress lines that the window folds."""

from __future__ import annotations

from collections import deque
from copy import copy
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from viewer.classify.classifier import LineClass, progress_patterns
from viewer.model import Block, BlockKind
from viewer.records.template import ZEROED_DIGITS
from viewer.scan.clean import clean_line, shortened
from viewer.scan.line_finder import LineFinder, line_before
from viewer.source.line_ends import find_line_ends
from viewer.vendors import toolchains
from viewer.vendors.lines import record_of

if TYPE_CHECKING:
    from numpy import bool_, int_, uint8
    from numpy.typing import NDArray

_SHORTEST_RUN = 5
_MOST_RUNS = 50_000
_REMEMBERED_BARS = 4096
_LONGEST_REMEMBERED_BAR = 1000


class ProgressFolds:
    """Gathers a fold for each run of progress lines, from a log's lines in order.

    The search costs as much as the rest of the analysis, so it can be put off. Only one bit of
    each line is kept then, and `catch_up` must be given the lines again.
    """

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._runs_left = _MOST_RUNS
        self._lines = 0
        self._kind = -1  # of the run that the last line belongs to
        self._first = 1
        self.is_put_off = False
        # For the lines that wait, a batch at a time: their count, and which must stay in view.
        self._waiting: deque[tuple[int, NDArray[uint8]]] = deque()

    def fork(self) -> ProgressFolds:
        """A copy that can be run to its end without changing this one."""
        fork = copy(self)
        fork.blocks, fork._waiting = [], deque()
        return fork

    def take(self, data: bytes, classes: bytes | bytearray) -> None:
        """Takes as many lines of `data` as there are classes."""
        if not classes or self._runs_left <= 0:
            return
        import numpy

        # An error that shares its line with a progress bar must stay in view.
        codes = numpy.frombuffer(classes, numpy.uint8)
        stays = (codes == int(LineClass.BLOCK_START)) | (codes == int(LineClass.STANDALONE_WARNING))
        if self.is_put_off:
            self._waiting.append((len(stays), numpy.packbits(stays)))
        else:
            self._search(data, stays)

    def catch_up(self, data: bytes, first: int) -> None:
        """Searches those that wait among some whole lines, of which `first` numbers the first."""
        ends = find_line_ends(data)
        done = self._lines + 1 - first
        if self._waiting and done < len(ends):
            stays = self._next_waiting(len(ends) - done)
            self._search(data[ends[done - 1] + 1 if done else 0 :], stays)
        if self._runs_left <= 0:
            self._waiting.clear()
        self.is_put_off = bool(self._waiting)

    def finish(self) -> None:
        """Closes the last run, as if the log ended here."""
        if not self.is_put_off:
            self._close(self._lines)

    def _next_waiting(self, most: int) -> NDArray[bool_]:
        """Removes the first lines that wait, and gives which of them must stay in view."""
        import numpy

        batches = []
        while self._waiting and most > 0:
            count, bits = self._waiting.popleft()
            stays = numpy.unpackbits(bits, count=count)
            if count > most:
                self._waiting.appendleft((count - most, numpy.packbits(stays[most:])))
            batches.append(stays[:most])
            most -= count
        return numpy.concatenate(batches).astype(bool)

    def _search(self, data: bytes, stays: NDArray[bool_]) -> None:
        import numpy

        found, found_kinds = _progress_finder().find(data)
        ends = find_line_ends(data)
        kinds = numpy.full(len(ends), -1)
        kinds[ends.searchsorted(numpy.array(found, int) - 1)] = found_kinds
        kinds = kinds[: len(stays)]
        kinds[stays] = -1
        if len(progress := _in_possible_runs(kinds)):
            firsts = numpy.append(0, ends + 1)[progress].tolist()
            lines = map(data.__getitem__, map(slice, firsts, ends[progress].tolist()))
            kinds[progress[_messages_beside_bars(b"\n".join(lines))]] = -1
        starts = numpy.flatnonzero(numpy.diff(kinds, prepend=self._kind))
        if len(starts):
            self._close(self._lines + int(starts[0]))
            is_long = (numpy.diff(starts) >= _SHORTEST_RUN) & (kinds[starts[:-1]] >= 0)
            for at in numpy.flatnonzero(is_long).tolist():
                self._open(int(kinds[starts[at]]), int(starts[at]))
                self._close(self._lines + int(starts[at + 1]))
            self._open(int(kinds[-1]), int(starts[-1]))
        self._lines += len(stays)

    def _open(self, kind: int, index: int) -> None:
        self._kind, self._first = kind, self._lines + index + 1

    def _close(self, last: int) -> None:
        if self._kind >= 0 and last - self._first + 1 >= _SHORTEST_RUN and self._runs_left > 0:
            label = list(progress_patterns())[self._kind]
            self.blocks.append(Block(BlockKind.PROGRESS, ((self._first, last),), label))
            self._runs_left -= 1


def _in_possible_runs(kinds: NDArray[int_]) -> NDArray[int_]:
    """The indices of the progress lines in runs that are long enough, or may go on outside."""
    import numpy

    lengths = numpy.diff(numpy.flatnonzero(numpy.diff(kinds, prepend=-2, append=-2)))
    may_fold = lengths >= _SHORTEST_RUN
    may_fold[[0, -1]] = True
    return numpy.flatnonzero(may_fold.repeat(lengths) & (kinds >= 0))


def _messages_beside_bars(lines: bytes) -> list[int]:
    """The indices of the lines in which a message, of whatever level, is glued to a bar."""
    # Bars that differ only in digits are parsed once, so a long run of them costs little.
    shapes = lines.translate(ZEROED_DIGITS).split(b"\n")
    different = b"\n".join([*set(shapes), b""])
    with_bars = (line_before(different, end) for end in _bar_finder().find(different)[0])
    glued = set(filter(_has_message, with_bars))
    return [at for at, shape in enumerate(shapes) if shape in glued] if glued else []


def _has_message(line: bytes) -> bool:
    is_short = len(line) <= _LONGEST_REMEMBERED_BAR
    return _is_beside_bar(line) if is_short else _is_beside_bar.__wrapped__(shortened(line))


@lru_cache(_REMEMBERED_BARS)
def _is_beside_bar(line: bytes) -> bool:
    return record_of(clean_line(line)).is_beside_bar


@cache
def _bar_finder() -> LineFinder:
    return LineFinder(["|".join(sign for tool in toolchains() for sign in tool.bars)])


@cache
def _progress_finder() -> LineFinder:
    return LineFinder(list(progress_patterns().values()))
