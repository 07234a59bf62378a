"""Finds where many lines have their times, parsing one line for each shape."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viewer.model import Level
from viewer.records.parse import LEVEL_PATTERNS
from viewer.records.time_formats import START_BYTES
from viewer.scan.clean import clean_line
from viewer.scan.database import Database, Expression
from viewer.scan.shapes import MIX, Indices, Keys, PickedLines
from viewer.vendors import toolchains
from viewer.vendors.lines import record_of

# How much of a line is read beyond its clock. Most headers need only the first, which takes in
# so little of the message that even a varied log has few shapes.
_SHORT_REACH = 28
_LONG_REACH = 110
_MOST_SHAPES = 100_000
_SECOND_US = 1_000_000
_FRACTION_DIGITS = 6
_DIGIT_VALUES_US = np.array([10 * _SECOND_US, *(10**power for power in range(6, -1, -1))])
_EPOCH_DIGITS = 10
# Indentation after a header, and a header with no message.
_SIGNS_OF_INDENT = (r"\S(?:  |\t)", r"[ :]\n")


class Layout(NamedTuple):
    """The offsets of a time in its line, and what the line may have in common with the next."""

    start: int = -1  # if it has no time
    seconds: int = 0
    fraction_end: int = 0
    end: int = 0
    # Of the two digits of seconds and six of their fraction. One that is not printed has -1.
    digits: tuple[int, ...] = (-1,) * len(_DIGIT_VALUES_US)
    is_indented: bool = False  # or empty, as the inner lines of a traceback are
    is_error: bool = False


class TimedLines(NamedTuple):
    """The lines of a chunk that have a time, which is split at its minute."""

    indices: Indices
    starts: Indices  # of each time in the chunk
    minutes: Keys  # the same for times that differ only in their seconds
    microseconds: NDArray[np.int64]  # since that minute
    is_indented: NDArray[np.bool_]
    is_error: NDArray[np.bool_]


class Layouts:
    """Remembers the layout of each shape of line. Logs of one job have the same shapes."""

    def __init__(self) -> None:
        self._forget()

    def timed_lines(self, chunk: bytes, ends: Indices) -> TimedLines:
        """The timed lines of a clean chunk, given the offsets of its LFs."""
        if len(self._by_shape) > _MOST_SHAPES:
            self._forget()
        data, starts = np.frombuffer(chunk, np.uint8), np.append(0, ends[:-1] + 1)
        indices, clocks = _first_clocks(data, starts, ends)
        numbers = np.zeros(len(indices), np.intp)
        lines = PickedLines(chunk, None).only(indices)
        starts, sizes = starts[indices], ends[indices] - starts[indices]

        def look_up(places: Indices, reach: int) -> None:
            cut = np.minimum(clocks[places] + reach, sizes[places])
            numbers[places] = self._numbers(chunk, lines.only(places), starts[places], cut)

        may_be_in_block = _lines_with_signs(chunk, ends)[indices]
        look_up(np.flatnonzero(~may_be_in_block), _SHORT_REACH)
        look_up(np.flatnonzero(numbers == 0), _LONG_REACH)
        timed = np.flatnonzero(numbers)
        return self._read(data, lines.only(timed), indices[timed], starts[timed], numbers[timed])

    def _forget(self) -> None:
        self._by_shape: dict[int, int] = {}
        self._layouts = {Layout(): 0}  # with their numbers
        self._table = _as_table(self._layouts)

    def _numbers(
        self, chunk: bytes, lines: PickedLines, starts: Indices, sizes: Indices
    ) -> Indices:
        """The number of the layout of the first so many bytes of each line."""
        if not len(lines):
            return sizes
        shapes, firsts, places = np.unique(
            lines.cut(sizes).shapes(), return_index=True, return_inverse=True
        )
        listed = shapes.tolist()
        for shape, at in zip(listed, firsts.tolist(), strict=True):
            if shape not in self._by_shape:
                layout = _layout_of(chunk[starts[at] : starts[at] + sizes[at]])
                self._by_shape[shape] = self._layouts.setdefault(layout, len(self._layouts))
        return np.array([self._by_shape[shape] for shape in listed])[places]

    def _read(
        self,
        data: NDArray[np.uint8],
        lines: PickedLines,
        indices: Indices,
        starts: Indices,
        numbers: Indices,
    ) -> TimedLines:
        if len(self._table) < len(self._layouts):
            self._table = _as_table(self._layouts)
        rows = self._table.take(numbers, axis=0)
        start, seconds, fraction_end, end, is_indented, is_error = rows[:, :6].T
        offsets = rows[:, 6:]
        digits = (data.take(starts[:, None] + offsets) - ord("0")) * (offsets >= 0)
        minutes = np.zeros(len(lines), np.uint64)
        if len(lines):
            minutes = lines.parts(start, seconds)
        if (end > fraction_end).any():
            minutes += lines.parts(fraction_end, end) * MIX
        microseconds = digits @ _DIGIT_VALUES_US
        return TimedLines(
            indices, starts + start, minutes, microseconds, is_indented > 0, is_error > 0
        )


def _as_table(layouts: dict[Layout, int]) -> Indices:
    return np.array([(*it[:4], it.is_indented, it.is_error, *it.digits) for it in layouts], np.intp)


def _layout_of(raw: bytes) -> Layout:
    record = record_of(clean_line(raw))
    time = record.time_text
    # Offsets in the record are not those of the bytes, if a bar or wide characters come first.
    if time is None or (start := raw.find(time.text.encode())) < 0:
        return Layout()
    seconds = start + time.seconds_at
    fraction = [at for at, each in enumerate(time.fraction, seconds + 2) if each.isdigit()]
    fraction = (fraction + [-1] * _FRACTION_DIGITS)[:_FRACTION_DIGITS]
    # Many loggers pad a short level with spaces, which is no indentation.
    is_routine = record.level in (Level.DEBUG, Level.INFO)
    return Layout(
        start,
        seconds,
        seconds + 2 + len(time.fraction),
        start + len(time.text),
        (seconds, seconds + 1, *fraction),
        is_indented=not is_routine and (record.indent > 0 or not record.message),
        is_error=record.level >= Level.ERROR,
    )


def _first_clocks(
    data: NDArray[np.uint8], starts: Indices, ends: Indices
) -> tuple[Indices, Indices]:
    """The lines that hold ":12:" or ten digits and a point, and the first such place in each."""
    is_digit = data - ord("0") < 10
    is_colon = data == ord(":")
    is_sign = np.zeros(len(data), bool)
    is_sign[:-3] = is_colon[:-3] & is_digit[1:-2] & is_digit[2:-1] & is_colon[3:]
    points = np.flatnonzero(
        (data[_EPOCH_DIGITS:] == ord(".")) & (data[:-_EPOCH_DIGITS] == ord("1"))
    )
    is_epoch = is_digit[points[:, None] + np.arange(_EPOCH_DIGITS)].all(axis=1)
    is_sign[points[is_epoch] + _EPOCH_DIGITS] = True
    signs = np.append(np.flatnonzero(is_sign), len(data))
    first = signs[signs.searchsorted(starts)]
    indices = np.flatnonzero((first < ends) & (first - starts < START_BYTES))
    return indices, (first - starts)[indices]


def _lines_with_signs(chunk: bytes, ends: Indices) -> NDArray[np.bool_]:
    """Whether each line may be indented, empty or an error."""
    hits: list[int] = []
    _signs().scan(chunk, lambda _id, _start, end, _flags, _context: hits.append(end - 1))
    has_sign = np.zeros(len(ends), bool)
    has_sign[ends.searchsorted(hits)] = True
    return has_sign


@cache
def _signs() -> Database:
    alerts = (header.alert for tool in toolchains() for header in tool.headers if header.alert)
    signs = [f"(?m){each}" for each in (*_SIGNS_OF_INDENT, *LEVEL_PATTERNS, *alerts)]
    return Database("merge", signs, lambda: [Expression(each.encode()) for each in signs])
