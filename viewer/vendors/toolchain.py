"""What a toolchain module provides, and what its recognisers see and return.

Lines that differ only in their digits share one reading, so no header, trigger or recogniser may
tell one digit from another, except in the codes that fingerprints keep. That is a signature's job.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Protocol

from viewer.model import BlockKind, Level, Part


@dataclass(slots=True)
class Line:
    """One line, as a recogniser sees it."""

    text: str  # clean, without stream prefixes
    message: str  # what follows the header, without the space around it
    indent: int = 0  # of the message
    level: Level = Level.NONE
    vendor: str = ""  # of the header, unless any program might print that header
    has_header: bool = False
    opens_block: bool = False  # some recogniser's trigger is in it
    is_routine: bool = False  # an info record, progress or the end: its text is withheld

    @property
    def is_plain(self) -> bool:
        """Whether it can only be the continuation of what stands above it."""
        return bool(self.message) and not (self.has_header or self.opens_block)


ROUTINE = Line("", "", is_routine=True)


class Lines(Protocol):
    """A stream's lines from the one that holds the trigger, at 0. Past the end all are ROUTINE."""

    def __getitem__(self, index: int, /) -> Line: ...


class Rank(IntEnum):
    """How well a line explains a failure. The earliest line of the best rank is the cause."""

    NONE = 0
    WRAPPER = 1  # says only that something else failed
    VAGUE = 2  # an error with no detail
    HINT = 3  # sounds like trouble, but is not marked as an error
    SYMPTOM = 4  # a known effect of some other failure
    WARNING = 5  # a warning that is known to lead to failures
    ERROR = 6  # a line marked as an error
    REASON = 7  # the place where a block's grammar puts the reason
    KNOWN = 8  # a signature names it as a cause


class Outcome(IntEnum):
    """What a block says of the program's fate."""

    WARNED = 0
    LOGGED = 1  # the program may well go on
    RAISED = 2  # it ends, unless something catches the exception
    FATAL = 3


class Turn(IntEnum):
    """What a line says of the step that it lies in."""

    NONE = 0
    STEP_BEGAN = 1
    TOOL_PASSED = 2  # one tool of the step reports success
    STEP_PASSED = 3
    STEP_FAILED = 4


class Clue(NamedTuple):
    """A line of a block that may be the cause. Signatures are tried on clues only."""

    at: int
    rank: Rank


class Section(NamedTuple):
    """Lines `first` to `last` of a block, to be folded, highlighted or stressed."""

    kind: BlockKind
    first: int
    last: int
    label: str = ""
    language: str | None = None


@dataclass(slots=True)
class Found:
    """A recognised block. Indices count from its first line."""

    label: str
    length: int
    outcome: Outcome = Outcome.LOGGED
    clues: list[Clue] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    frames: tuple[str, ...] = ()  # the telling frames, innermost first, for the fingerprint
    vendor: str = ""  # the toolchain's, unless the recogniser knows better
    heads: bool = False  # it starts an incident, and the failure's own output comes below
    trails: bool = False  # it belongs to the error just above it, if there is one
    continues: bool = False  # the next block is part of the same failure
    cascades: bool = False  # later blocks of its kind, up to a wrapper, are follow-on errors
    is_recap: bool = False  # it sums up failures told elsewhere, so no signature lifts its rank
    blames_previous: bool = False  # with no error in sight, the line above it is the best guess
    is_report: bool = False  # a runner's own account of a failure: errors above it are just output
    is_death: bool = False  # the process was killed on the spot, whatever it had logged before
    copies: int = 1  # processes that printed it at once, their lines mixed
    turn: Turn = Turn.NONE


@dataclass(frozen=True)
class Recogniser:
    """Reads one kind of block. Of those that accept a line, the longest block wins."""

    trigger: str  # RE2, searched for in a line's message
    read: Callable[[Lines], Found | None]
    on_info: bool = False  # info records can start it too


@dataclass(frozen=True)
class Header:
    """The start of a log record, up to its message. Its one named group is `level`."""

    pattern: str
    alert: str = ""  # RE2 for its warnings and errors, if their level is no word such as ERROR
    levels: Mapping[str, Level] = field(default_factory=dict)  # where it departs from custom


@dataclass(frozen=True)
class Toolchain:
    """All that one module knows. Assign one to TOOLCHAIN, and it is found."""

    vendor: str
    headers: tuple[Header, ...] = ()
    recognisers: tuple[Recogniser, ...] = ()
    facts: tuple[str, ...] = ()  # RE2; named groups found in an incident's messages are facts
    progress: Mapping[str, str] = field(default_factory=dict)  # label of a run: RE2 for its lines
    highlights: tuple[tuple[str, Part], ...] = ()  # within a message
    is_fallback: bool = False  # tried only where no other toolchain fits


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


def clues(first: int, end: int, rank: Rank) -> list[Clue]:
    """The lines from `first` up to `end` as clues of one rank."""
    return [Clue(index, rank) for index in range(first, end)]


def detail(first: int, end: int, label: str) -> list[Section]:
    """A fold over the lines from `first` up to `end`, if folding them saves room."""
    return [Section(BlockKind.DETAIL, first, end - 1, label)] if end - first > 2 else []


def single(label: str, rank: Rank, outcome: Outcome) -> Callable[[Lines], Found]:
    """A reader for a block that is just the line with the trigger."""
    return lambda _lines: Found(label, 1, outcome, [Clue(0, rank)])
