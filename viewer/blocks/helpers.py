"""Finding where a block ends, and building its parts."""

import re
from collections.abc import Callable

from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Marking, Rank, Section
from viewer.language import Message
from viewer.model import BlockKind

MESSAGE = Message("message")
_MORE_LINES = Message("more lines of the message")
_MORE_LINE = Message("more line of the message")


def run_end(lines: Lines, start: int, pattern: re.Pattern[str], blanks: int = 0) -> int:
    """The index after the run of messages that match from `start`, allowing gaps of `blanks`."""
    end = index = start
    while index - end <= blanks and not (line := lines[index]).is_routine:
        index += 1
        if line.message:
            if not pattern.match(line.message):
                break
            end = index
    return end


def plain_end(lines: Lines, start: int, most: int) -> int:
    """The index after the lines, `most` at most, that can only continue the one before `start`."""
    end = start
    while end - start < most and lines[end].is_plain:
        end += 1
    return end


def next_text(lines: Lines, start: int, blanks: int = 2) -> int:
    """The index of the first line from `start` that is not blank, looking over `blanks` lines."""
    index = start
    while index - start < blanks and not (lines[index].message or lines[index].is_routine):
        index += 1
    return index


def find(lines: Lines, start: int, pattern: re.Pattern[str], most: int) -> int | None:
    """The index of the first message that matches among `most` lines from `start`."""
    for index in range(start, start + most):
        line = lines[index]
        if line.is_routine:
            break
        if pattern.match(line.message):
            return index
    return None


def candidate_lines(first: int, end: int, rank: Rank) -> list[CandidateLine]:
    """The lines from `first` up to `end` as candidates of one rank."""
    return [CandidateLine(index, rank) for index in range(first, end)]


def detail(first: int, end: int, label: str, singular: str = "") -> list[Section]:
    """A fold over the lines from `first` up to `end`, if folding them saves room."""
    section = Section(BlockKind.DETAIL, first, end - 1, label, singular=singular)
    return [section] if end - first > 2 else []


def rest_of_message(first: int, end: int) -> list[Section]:
    """A `detail` over the later lines of a long message."""
    return detail(first, end, _MORE_LINES, _MORE_LINE)


def single(kind: str, rank: Rank, fatality: Fatality) -> Callable[[Lines], BlockMatch]:
    """A reader for a block that is just the line with the trigger."""
    return lambda _lines: BlockMatch(kind, 1, fatality, [CandidateLine(0, rank)])


def unmarked(rank: Rank, fatality: Fatality = Fatality.LOGGED) -> BlockMatch:
    """A block of one line that nothing marks as a warning or an error."""
    return BlockMatch(MESSAGE, 1, fatality, [CandidateLine(0, rank)], marking=Marking.NONE)
