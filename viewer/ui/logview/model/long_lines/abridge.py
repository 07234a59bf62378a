"""Fits a long line into a few rows, with a label in place of each part that is left out."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from viewer.language import Message, translated
from viewer.report.trim import repeated_clauses
from viewer.ui.logview.model.lines import DisplayLine, Stretch

_MOST_REPEATS = 12


class Room(NamedTuple):
    """The cells of a row, and those that labels take of the first row and of the last."""

    width: int
    first_free: int = 0
    last_free: int = 0


@lru_cache(maxsize=256)
def abridged(
    line: DisplayLine, room: Room, most_rows: int | None, wanted: tuple[Stretch, ...]
) -> DisplayLine:
    """The line without its repeated clauses, and then without what goes over `most_rows`.

    The rows that hold the `wanted` stretches stay, and after them those nearest to either end.
    """
    repeats = {
        (one.start, one.end): one.label
        for one in repeated_clauses(line.text)[:_MOST_REPEATS]
        if not any(
            one.start < end <= one.end or one.start <= start < one.end for start, end in wanted
        )
    }
    line = line.without(repeats) if repeats else line
    rows = list(pairwise([*line.wrap(*room), len(line.text)]))
    # The label may need a row of its own, so leaving out one would gain nothing.
    if most_rows is None or len(rows) <= most_rows + 1:
        return line

    def priority(at: int) -> tuple[bool, int]:
        start, end = rows[at]
        is_wanted = at == 0 or any(first < end and last > start for first, last in wanted)
        return not is_wanted, at if is_wanted else min(at, len(rows) - 1 - at)

    kept = set(sorted(range(len(rows)), key=priority)[:most_rows])
    cuts = {}
    for is_kept, group in groupby(range(len(rows)), kept.__contains__):
        run = list(group)
        if not is_kept and len(run) > 1:
            start, end = rows[run[0]][0], rows[run[-1]][1]
            # A row may start or end inside the repeats.
            start, end = (
                (line.hidden_at(start) or (start,))[0],
                (line.hidden_at(end - 1) or (end,))[-1],
            )
            cuts[start, end] = translated(Message("{0:,} more characters", end - start))
    return line.without(cuts)
