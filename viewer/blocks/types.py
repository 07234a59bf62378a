"""What a recogniser sees and what it returns.

Lines that differ only in their digits are classified once (see `classify/cache.py`). A header, a
trigger or a recogniser must therefore treat all digits alike, except in the codes that templates
keep. To tell one number from another, write a signature.

A block's kind and a section's label are shown to the user, so each is a bare noun phrase in a
`Message`. Make it once, as a constant of the module: a log may have 100,000 blocks to share it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Protocol

from viewer.model import BlockKind
from viewer.records.record import Record


class Lines(Protocol):
    """A stream's lines from the one that holds the trigger, at 0. Past the end all are ROUTINE."""

    def __getitem__(self, index: int, /) -> Record: ...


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


class Fatality(IntEnum):
    """How surely a block means that its program ended."""

    WARNED = 0
    LOGGED = 1  # the program may well go on
    RAISED = 2  # it ends, unless something catches the exception
    FATAL = 3


class Marking(Enum):
    """What shows that a block is a warning or an error."""

    NONE = auto()  # only its words: "Could not open the index"
    LEVEL = auto()  # a level, or a word in place of one: "ERROR could not open the index"
    FORMAT = auto()  # a tool's own format, as in a traceback


class CandidateLine(NamedTuple):
    """A line of a block that may be the cause. Only these are ranked and given a diagnosis."""

    at: int
    rank: Rank


class TestName(NamedTuple):
    """A line of a block that names a failed test, or the file that the test is in."""

    at: int
    pattern: re.Pattern[str]  # its groups are the parts of the name

    def read(self, message: str) -> str:
        found = self.pattern.search(message)
        return "::".join(filter(None, found.groups())) if found else ""


class Section(NamedTuple):
    """Lines `first` to `last` of a block, to be folded, highlighted or stressed."""

    kind: BlockKind
    first: int
    last: int
    label: str = ""
    language: str | None = None
    singular: str = ""  # the label for one line, if the label can follow a count: "more line"
    has_count: bool = False  # the label starts with its own count: "9 interpreter frames"


@dataclass(slots=True)
class BlockMatch:
    """A recognised block. Indices count from its first line.

    `kind` names its format, such as "traceback". Triage only asks whether two blocks are of one
    kind, never which kind that is, so the name can also serve as the caption of a fold.
    """

    kind: str
    length: int
    fatality: Fatality = Fatality.LOGGED
    candidates: list[CandidateLine] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    frames: tuple[str, ...] = ()  # the names of the key frames, innermost first
    users_frame: int | None = None  # the line of the innermost frame in the user's own code
    has_mixed_frames: bool = False  # some may be another process's, or may be missing
    source_line: int | None = None  # the line that says where in the user's code a diagnostic is
    follow_ons: tuple[int, ...] = ()  # the lines of further errors, which come of the same cause
    test: tuple[TestName, ...] = ()
    fails_setup: bool = False  # its test did not run, because a fixture failed
    closes_test: bool = False  # the test that it names is the one whose output is above it
    vendor: str = ""  # the toolchain's, unless the recogniser knows better
    marking: Marking = Marking.FORMAT
    opens_incident: bool = False  # the failure's own output comes below it
    joins_previous: bool = False  # it belongs to the error just above it, if there is one
    joins_next: bool = False  # the next block is part of the same failure
    has_follow_on_errors: bool = False  # later blocks of its kind, up to a wrapper, come of it
    is_summary: bool = False  # it repeats failures told elsewhere, so no signature lifts its rank
    blames_previous: bool = False  # with no error in sight, the line above it is the best guess
    is_report: bool = False  # a runner's own account of a failure: errors above it are just output
    is_death: bool = False  # the process was killed on the spot, whatever it had logged before
    copies: int = 1  # processes that printed it at once, their lines mixed
    fails_step: bool = False  # a CI service says that its step failed
