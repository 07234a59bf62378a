"""The sections of a summary that quote single lines: marked lines, and differences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from viewer.language import tr
from viewer.model import MarkedLine
from viewer.report.trim import CAUSE_WIDTH, place, shorten


class ListedLine(NamedTuple):
    """A marked line, a setting or a kind of line."""

    text: str
    note: str  # the user's note, or how often it occurs; may be empty
    place: str


@dataclass(frozen=True, slots=True)
class LineList:
    """The lines under one heading."""

    heading: str
    rows: tuple[ListedLine, ...]
    more: str  # counts those that are not listed; may be empty


def line_list(heading: str, rows: Iterable[ListedLine], more: int) -> LineList:
    return LineList(heading, tuple(rows), tr("and {0:,} more", more) if more else "")


def marked_lines(marks: Sequence[MarkedLine], most: int) -> LineList:
    rows = (
        ListedLine(
            shorten(each.text.strip(), CAUSE_WIDTH),
            shorten(each.note, CAUSE_WIDTH),
            place(each.file, each.line),
        )
        for each in marks[:most]
    )
    return line_list(tr("Marked lines"), rows, len(marks[most:]))
