"""Counts the lines that are too long to be analysed whole, so that a notice can name them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from viewer.language import Message, plural
from viewer.scan.clean import LONGEST_LINE, cut_lines
from viewer.source.notices import first_names


class LongLines(NamedTuple):
    """How many lines of a log were cut for the analysis, and the number of the first."""

    total: int = 0
    first: int = 0

    def after(self, run: bytes, lines_above: int, held: bytes) -> LongLines:
        """The count with a run of whole lines, which follows `lines_above` and the `held` ones."""
        if not (offsets := list(cut_lines(run))):
            return self
        first = self.first or lines_above + held.count(b"\n") + run.count(b"\n", 0, offsets[0]) + 1
        return LongLines(self.total + len(offsets), first)


def long_line_notices(logs: Mapping[str, LongLines]) -> tuple[str, ...]:
    """One notice for all the logs that have such lines, or none."""
    cut = {name: lines for name, lines in logs.items() if lines.total}
    if not cut:
        return ()
    total = sum(lines.total for lines in cut.values())
    places = first_names([f"{name}:{lines.first}" for name, lines in cut.items()])
    if total == len(cut):
        notice = plural(
            total,
            "Only the start and the end were analysed of 1 line over {1} KB, at {2}.",
            "Only the start and the end were analysed of {0:,} lines over {1} KB, at {2}.",
            LONGEST_LINE >> 10,
            places,
        )
    else:
        notice = Message(
            "Only the start and the end were analysed of {0:,} lines over {1} KB, first at {2}.",
            total,
            LONGEST_LINE >> 10,
            places,
        )
    return (notice,)
