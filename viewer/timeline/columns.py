"""Reads many lines at once as columns. Python parses one line of each shape, and numpy the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.wording import Meaning
from viewer.scan.patterns import compiled
from viewer.scan.prefilter import Prefilter
from viewer.scan.shapes import MIX, Indices, Keys, PickedLines, Verdicts
from viewer.timeline.layouts import (
    LONGEST_NUMBER,
    LOSS,
    NOWHERE,
    ByteSpan,
    LineLayout,
    layout_of,
)
from viewer.vendors.lines import record_of

Floats = NDArray[np.float64]

_MOST_LAYOUTS = 20_000
_MOST_STREAMS = 16_384


class ShapeReader:
    """Remembers the layout of each shape of line and the names of streams, for one thread's logs.

    `pause` is called before each line that has to be parsed, so that other threads can go first.
    """

    def __init__(self, catalogue: Catalogue, pause: Callable[[], None] = lambda: None) -> None:
        self.streams: list[str | None] = [None]
        self._catalogue = catalogue
        self._pause = pause
        self._stream_numbers: dict[str | None, int] = {None: 0}
        self._by_name = Verdicts(self._stream_number)
        self._forget_layouts()

    @cached_property
    def number_prefilter(self) -> Prefilter:
        """Finds the lines that give a number or an epoch."""
        patterns = [
            (each.match, each.literals)
            for each in self._catalogue.numbers.phrases
            if each.means is not Meaning.POSITION or "epoch" in compiled(each.match).groups
        ]
        return Prefilter(patterns, self._catalogue.name_in_cache("number-lines"))

    def layouts(self, lines: PickedLines) -> tuple[list[LineLayout], Indices]:
        """The different layouts of some lines, and which of them each line has."""
        if len(self._layouts) > _MOST_LAYOUTS:
            self._forget_layouts()
        numbers, which = np.unique(self._by_shape.of(lines, lines.shapes()), return_inverse=True)
        return [self._layouts[number] for number in numbers.tolist()], which

    def stream_numbers(self, lines: PickedLines, names: Keys) -> Indices:
        """Each line's place in `streams`, given a key for the bytes that name its stream."""
        return self._by_name.of(lines, names)

    def _forget_layouts(self) -> None:
        self._layouts: list[LineLayout] = []
        self._layout_numbers: dict[LineLayout, int] = {}
        self._by_shape = Verdicts(self._layout_number)

    def _layout_number(self, text: str) -> int:
        self._pause()
        layout = layout_of(text, self._catalogue)
        if layout not in self._layout_numbers:
            self._layout_numbers[layout] = len(self._layouts)
            self._layouts.append(layout)
        return self._layout_numbers[layout]

    def _stream_number(self, text: str) -> int:
        name = record_of(text.partition("\ufffd")[0]).stream
        if name not in self._stream_numbers and len(self.streams) < _MOST_STREAMS:
            self._stream_numbers[name] = len(self.streams)
            self.streams.append(name)
        return self._stream_numbers.get(name, 0)


class Columns:
    """Some lines of a chunk, given by their indices and their offsets. What one lacks is NaN."""

    def __init__(self, data: bytes, picked: Indices, starts: Indices, reader: ShapeReader) -> None:
        self.lines = PickedLines(data, None).only(picked)
        self._bytes = np.frombuffer(data + bytes(LONGEST_NUMBER), np.uint8)
        self._starts = starts
        self._reader = reader
        self._layouts, self._which = reader.layouts(self.lines)

    def is_blank(self) -> NDArray[np.bool_]:
        return np.array([each.is_blank for each in self._layouts])[self._which]

    def streams(self) -> Indices:
        """Each line's place in the reader's `streams`."""
        names = np.zeros(len(self._which), np.uint64)
        for part in range(max(len(each.stream) for each in self._layouts)):
            spans = (it.stream[part] if part < len(it.stream) else NOWHERE for it in self._layouts)
            starts, ends = self._spread(spans)
            names = np.where(starts < ends, names * MIX + self.lines.parts(starts, ends), names)
        return self._reader.stream_numbers(self.lines, names)

    def minutes(self) -> Keys:
        """A key that the lines of one minute share."""
        return self.lines.parts(*self._spread(each.minute for each in self._layouts))

    def seconds(self) -> Floats:
        return self._read((each.second for each in self._layouts), comma=".")

    def steps(self) -> Floats:
        return self._read(each.step for each in self._layouts)

    def epochs(self) -> Floats:
        return self._read(each.epoch for each in self._layouts)

    def numbers(self) -> Iterator[tuple[str, Indices, Floats]]:
        """Each number's name, the lines that give it, and its values on those."""
        by_name = [dict(each.numbers) for each in self._layouts]
        hides_nan = np.array([each.hides_nan for each in self._layouts])[self._which]
        for name in dict.fromkeys([LOSS, *(name for each in by_name for name in each)]):
            values = self._read(each.get(name, NOWHERE) for each in by_name)
            has_it = np.array([name in each for each in by_name])[self._which]
            if name == LOSS:
                values[hides_nan & (values == 0)] = np.nan
                has_it |= hides_nan
            if len(rows := np.flatnonzero(has_it)):
                yield name, rows, values[rows]

    def _spread(self, spans: Iterable[ByteSpan]) -> tuple[Indices, Indices]:
        """The start and end in each line, from the span in each layout."""
        table = np.array(list(spans))
        return table[self._which, 0], table[self._which, 1]

    def _read(self, spans: Iterable[ByteSpan], comma: str = "_") -> Floats:
        """The number at a span of each line. By default a comma only groups digits."""
        starts, ends = self._spread(spans)
        values = np.full(len(starts), np.nan)
        if len(rows := np.flatnonzero(starts < ends)):
            sizes = (ends - starts)[rows]
            width = int(sizes.max())
            texts = sliding_window_view(self._bytes, width)[self._starts[rows] + starts[rows]]
            texts[np.arange(width) >= sizes[:, None]] = 0
            texts[texts == ord(",")] = ord(comma)
            with np.errstate(over="ignore"):
                values[rows] = texts.view(f"S{width}")[:, 0].astype(np.float64)
        return values
