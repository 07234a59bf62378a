"""Tests lines for their stream."""

import re

import numpy as np

from viewer.scan.shapes import MIX, PARSED_BYTES, Verdicts
from viewer.ui.logview.model.scans.candidates import Candidates
from viewer.vendors.lines import record_of

_Spans = tuple[tuple[int, int], ...]
_MOST_LAYOUTS = 10_000
_WHOLE_LINE = ((0, PARSED_BYTES),)


class StreamTest:
    """A `LineTest` for the lines of one stream.

    A line's shape tells where the parts of its stream's name lie, and their bytes tell the name.
    """

    def __init__(self, stream: str) -> None:
        self._candidates = Candidates(_signs(stream))
        self._by_name = Verdicts(lambda line: record_of(line).stream == stream)
        self._forget_layouts()

    def __call__(self, chunk: bytes) -> int:
        if (lines := self._candidates.pick(chunk)) is None:
            return 0
        if len(self._layouts) > _MOST_LAYOUTS:
            self._forget_layouts()
        numbers, places = np.unique(self._by_shape.of(lines, lines.shapes()), return_inverse=True)
        layouts = [self._layouts[number] for number in numbers.tolist()]
        names = np.zeros(len(places), np.uint64)
        for part in range(max(map(len, layouts))):
            spans = np.array([each[part] if part < len(each) else (0, 0) for each in layouts])
            names = names * MIX + lines.parts(spans[places, 0], spans[places, 1])
        return lines.bits(self._by_name.of(lines, names), others=False)

    def _forget_layouts(self) -> None:
        self._layouts: list[_Spans] = []
        self._numbers: dict[_Spans, int] = {}
        self._by_shape = Verdicts(self._layout_number)

    def _layout_number(self, line: str) -> int:
        spans = record_of(line).stream_spans
        if spans and "\ufffd" in line[: spans[-1][1]]:
            spans = _WHOLE_LINE  # it is not known how many bad bytes there were
        elif not line.isascii():
            spans = tuple((len(line[:a].encode()), len(line[:b].encode())) for a, b in spans)
        if spans not in self._numbers:
            self._numbers[spans] = len(self._layouts)
            self._layouts.append(spans)
        return self._numbers[spans]


def _signs(stream: str) -> list[str]:
    """Hyperscan patterns of which each line of a stream holds one."""
    pieces = re.split("[/\ufffd]", stream)
    ranks = [each for each in pieces if each.startswith("rank") and each[4:].isdigit()]
    if not ranks:
        return [re.escape(max(pieces, key=len))]
    # A launcher may give a rank as a bare number.
    return [rf"{ranks[0]}\D", rf"(?:^|\W){ranks[0][4:]}[\])>:|\t]"]
