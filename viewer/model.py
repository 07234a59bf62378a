"""The plain data types that all layers share. Lines count from 1, as in `grep -n`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

# Inclusive (first, last) line numbers, in order and without overlap.
Ranges = tuple[tuple[int, int], ...]


class FaultlensError(Exception):
    """A job that could not be done. The message is one sentence, fit to show to the user."""


class Level(IntEnum):
    """The log level that a line's header states."""

    NONE = 0
    DEBUG = 1
    INFO = 2
    WARNING = 3
    ERROR = 4
    FATAL = 5


class Severity(StrEnum):
    """How bad a problem is. It may differ from the `Level` that its lines state."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def weight(self) -> int:
        """A number that orders severities, highest for an error. `<` would compare their text."""
        return _WEIGHTS[self]


_WEIGHTS = {Severity.NOTE: 0, Severity.WARNING: 1, Severity.ERROR: 2}


class Outcome(StrEnum):
    """How a run ended."""

    FAILED = "failed"  # a run that is over has failed if, and only if, it has an error
    SUCCEEDED = "succeeded"  # the log gives evidence of success
    INTERRUPTED = "interrupted"  # a person stopped it
    RUNNING = "running"  # it is known to be alive
    UNKNOWN = "unknown"  # the log just stops


class RankState(StrEnum):
    """How one process of a job ended."""

    FINISHED = "finished"
    FAILED = "failed"  # of an error of its own
    TIMED_OUT = "timed out"  # waiting for another
    DISCONNECTED = "disconnected"  # it lost its connection to another
    SILENT = "silent"  # its output just stops
    RUNNING = "running"

    @property
    def is_waiting(self) -> bool:
        """Whether it failed only because another did not answer."""
        return self in (RankState.TIMED_OUT, RankState.DISCONNECTED)


class Role(StrEnum):
    """Whether a signature marks its line as a cause, a consequence or harmless."""

    CAUSE = "cause"
    CONSEQUENCE = "consequence"
    HARMLESS = "harmless"


class Confidence(StrEnum):
    """How far the evidence supports a diagnosis."""

    CONFIRMED = "confirmed"
    LIKELY = "likely"
    POSSIBLE = "possible"


class Part(StrEnum):
    """A part of a line that is painted in its own way."""

    PREFIX = "prefix"  # a launcher's stream prefix
    HEADER = "header"  # time, process id and the rest of a record's header
    LEVEL = "level"
    LOCATION = "location"  # file and line
    SYMBOL = "symbol"  # a function, an exception type or an argument's name
    CODE = "code"  # an error code or status


class Span(NamedTuple):
    """Characters `start` to `end` (exclusive) of a line's clean text."""

    start: int
    end: int
    part: Part


class LineParts(NamedTuple):
    """A line's stream, level and painted spans. Spans are in order and do not overlap."""

    stream: str | None
    level: Level
    spans: tuple[Span, ...]


class BlockKind(StrEnum):
    """The kind of a block, which decides how it is shown."""

    ERROR = "error"  # an error block, open at first
    WARNING = "warning"  # a warning's block, open at first
    DETAIL = "detail"  # library frames, a dump or notes, folded at first
    PROGRESS = "progress"  # a run of progress lines, folded at first
    REPEAT = "repeat"  # a later incident of a problem, folded at first
    SOURCE = "source"  # quoted source code: highlighted, never folded
    TELLING = "telling"  # a key frame, the user's own or a native one: stressed, never folded
    # These two are never children or parents: other blocks may lie in them, or across their ends.
    GROUP = "group"  # what a CI service marks as one group or section
    RECORD = "record"  # the lines that one line of the file was unwrapped to, open at first


@dataclass(frozen=True, slots=True)
class Block:
    """Lines of one stream that belong together. Children lie within their parent's ranges."""

    kind: BlockKind
    ranges: Ranges
    label: str = ""  # what a fold holds, without the count of lines: "interpreter frames"
    children: tuple[Block, ...] = ()
    language: str | None = None  # SOURCE: the name of a Pygments lexer
    fingerprint: str | None = None  # REPEAT: the problem that it repeats
    ordinal: int = 0  # REPEAT: which of that problem's incidents in this file it is, from 1
    starts_folded: bool = False  # GROUP: it has ended, and its service shows it collapsed
    cause_pattern: str = ""  # ERROR, REPEAT: the `match` of the signature that knows its cause


@dataclass(frozen=True, slots=True)
class BlockUpdate:
    """A file's new blocks: `settled` add to the earlier ones, `provisional` replace the last."""

    settled: tuple[Block, ...]
    provisional: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Cause:
    """A line that may explain a failure, and the reasons for (or against) choosing it."""

    file: str
    line: int
    text: str
    why: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Occurrence:
    """The position of one incident of a problem."""

    file: str
    first_line: int
    last_line: int
    stream: str | None
    cause_line: int
    text: str  # the cause line's message, without prefix and header
    time: str | None  # as the log prints it
    ranges: Ranges


@dataclass(frozen=True, slots=True)
class Variant:
    """One of the different messages that a problem's incidents have, and where it first stands."""

    file: str
    line: int
    text: str  # without prefix and header
    count: int


@dataclass(frozen=True, slots=True)
class Location:
    """A line of a source file. The path is as the log prints it."""

    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Fix(NamedTuple):
    """A step to try, for a log that shows all of `when` and none of `unless`."""

    text: str
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class Mentions(NamedTuple):
    """The platforms, frameworks and engines that some lines show, and those that they hint at."""

    signs: frozenset[str] = frozenset()
    hints: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """A signature's advice, with this log's values filled in."""

    id: str
    explanation: str
    fixes: tuple[str, ...]
    confidence: Confidence
    sources: tuple[str, ...] = ()
    reproduced: str = field(default="", compare=False)  # the tool that printed it: "gcc 12.2"
    # Internal: what `fixes` is chosen from once all logs are read. Empty after that.
    all_fixes: tuple[Fix, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class ExcerptLine:
    """A line kept in an excerpt. A writer short of room drops the others before an `essential`."""

    line: int
    text: str  # clean, without stream prefixes
    essential: bool = False


@dataclass(frozen=True, slots=True)
class Cut:
    """Lines left out of an excerpt. `label` includes the count: "38 interpreter frames"."""

    lines: int
    label: str
    # The label only counts the lines: "5 other lines". Equality stays that of the released fields.
    generic: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Problem:
    """All incidents with one fingerprint. Cause, facts and excerpt come from one of them."""

    fingerprint: str
    severity: Severity
    vendor: str
    title: str
    cause: Cause
    count: int
    occurrences: tuple[Occurrence, ...]  # capped where `count` is huge
    streams: tuple[str, ...] = ()  # the ranks or workers that it struck, the earliest first
    facts: Mapping[str, str] = field(default_factory=dict)
    diagnosis: Diagnosis | None = None
    runners_up: tuple[Cause, ...] = ()
    excerpt: tuple[ExcerptLine | Cut, ...] = ()
    # Which of the analysis's `earlier_runs` it last struck, from 1. None for the last run.
    earlier_run: int | None = None
    # If it is a group: the problems in it, which are no groups. Its cause is the first's.
    members: tuple[Problem, ...] = ()
    # Empty if all its messages are the same. Where very many differ, the counts fall short of
    # `count`. The commonest comes first.
    variants: tuple[Variant, ...] = ()
    follow_ons: tuple[Cause, ...] = ()  # the tool's later errors that come of this one
    location: Location | None = None  # the line of the user's own code at which it happened
    test: str | None = None  # the test that failed
    # The same for this failure in any run, even after an edit has moved its line. Two problems
    # share it if only their line numbers differ. Empty where the fingerprint serves.
    stable_id: str = ""
    # The timeouts and lost connections that came of it elsewhere. `count` leaves them out.
    consequences: tuple[Occurrence, ...] = ()
    is_last_line: bool = False  # its cause is only the last line of a rank that stopped
    # Internal: what its lines show of the platform, and the signatures that won any of them.
    mentions: Mentions = field(default=Mentions(), compare=False, repr=False)
    signature_ids: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def ungrouped(self) -> tuple[Problem, ...]:
        """The members of a group, or else the problem itself."""
        return self.members or (self,)


def without_groups(problems: Iterable[Problem]) -> list[Problem]:
    """The problems, with each group's members in its place."""
    return [each for problem in problems for each in problem.ungrouped]


@dataclass(frozen=True, slots=True)
class RankEnd:
    """Where one process of a job stopped. Its lines are a stream in a file, or whole files."""

    name: str  # of its stream or file
    rank: int | None
    state: RankState
    stream: str | None = None  # None if it has files of its own. "a" also stands for "a/b"
    files: tuple[str, ...] = ()  # that hold its lines
    # The line of its error, or else its last line. None if it has no line.
    file: str | None = None
    line: int | None = None
    text: str | None = None  # without prefix and header
    time: str | None = None  # the last that it stated
    step: str | None = None  # the last that it stated: "step 349"


@dataclass(frozen=True, slots=True)
class RankGroup:
    """Processes that ended alike: a row of the table of ranks."""

    label: str  # "rank 5", "ranks 0-4, 6, 7"
    members: tuple[RankEnd, ...]  # the first stands for them all
    is_suspect: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    """One execution of a program or job. What its log does not show is None."""

    outcome: Outcome = Outcome.UNKNOWN
    why: tuple[str, ...] = ()  # sentences, which give no line number
    # The line that shows the outcome. For a log that just stops, it is the last activity.
    file: str | None = None
    line: int | None = None
    text: str | None = None
    started: str | None = None  # ISO 8601, without the year or the day if the log has none
    ended: str | None = None
    seconds: float | None = None
    progress: str | None = None  # how far it got: "step 4,210 of 10,000"
    first_line: int | None = None  # where it starts in `file`, if that holds several runs
    suspects: tuple[str, ...] = ()  # the streams or files that the others waited for
    suspects_confidence: Confidence | None = None
    ranks: tuple[RankGroup, ...] = ()  # if it is a job of several processes; the suspects first


@dataclass(frozen=True, slots=True)
class Input:
    """One log that was read."""

    file: str
    lines: int


@dataclass(frozen=True, slots=True)
class MarkedLine:
    """A line that the user marked, for a summary to quote."""

    file: str
    line: int
    text: str  # clean, with its prefixes and header
    note: str = ""


@dataclass(frozen=True, slots=True)
class ChangedSetting:
    """A setting whose value differs from the good run's. A run that does not set it has None."""

    name: str
    old: str | None
    new: str | None
    file: str | None
    line: int | None
    baseline_file: str | None
    baseline_line: int | None


@dataclass(frozen=True, slots=True)
class LineKind:
    """The lines of a run whose messages have one template, and the first of them."""

    file: str
    line: int
    text: str  # clean, with its prefixes and header
    count: int
    last_line: int
    similar: int = 0  # further kinds with the same first words, which it stands for
    problem: str | None = None  # the fingerprint of the warning whose cause it is


@dataclass(frozen=True, slots=True)
class Differences:
    """How a run's settings and lines differ from a good run's. Each list has the nearest first."""

    settings: tuple[ChangedSetting, ...] = ()
    only_here: tuple[LineKind, ...] = ()
    only_in_baseline: tuple[LineKind, ...] = ()
    # How many more there are of each than are listed.
    more_settings: int = 0
    more_here: int = 0
    more_in_baseline: int = 0
    notices: tuple[str, ...] = ()  # bounds that were reached
    # The text round each changed value, which may be what shows it to be a secret. Never shown.
    context: tuple[str, ...] = ()
    # The rest is filled in only if a cap has left problems out of either run.
    old_problems: tuple[str, ...] = ()  # fingerprints of warnings whose lines the good run has
    doubt: str | None = None  # why a new warning may be among those left out


class Axis(StrEnum):
    """What a number is plotted against."""

    TIME = "time"
    STEP = "step"
    EPOCH = "epoch"
    ORDER = "order"  # of a log's values of that number, from 1


@dataclass(frozen=True, slots=True)
class Curve:
    """Some of the values that one stream printed, or that all did if it has no label."""

    label: str
    x: tuple[float, ...]
    y: tuple[float, ...]  # may be NaN or infinite


@dataclass(frozen=True, slots=True)
class Plot:
    """One number that a run prints, such as its loss."""

    name: str
    axis: Axis
    curves: tuple[Curve, ...]
    is_logarithmic: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """The arguments of `analyze`, with which the same logs can be read again."""

    paths: tuple[str, ...]
    signatures: tuple[str, ...]
    encoding: str | None
    # The identity, size and time of each file. None if an input can be read only once.
    stamps: tuple[tuple[int, ...], ...] | None


@dataclass(frozen=True, slots=True)
class Analysis:
    """The result of analysing some logs. `problems[0]` is why the run failed, if it is an error."""

    inputs: tuple[Input, ...] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    notices: tuple[str, ...] = ()  # caps reached, cut archives, broken signature files
    run: Run = Run()  # the last one
    earlier_runs: tuple[Run, ...] = ()  # in the order of the log
    left_out: Severity | None = None  # the worst that a problem which a cap left out may be
    has_unread_input: bool = False  # a file was cut short, damaged or unreadable
    plots: tuple[Plot, ...] = field(default=(), compare=False, repr=False)  # if asked for
    # These three serve the comparison with a good run, and are internal.
    reading: Reading | None = field(default=None, compare=False, repr=False)
    inventories: tuple[Any, ...] = field(default=(), compare=False, repr=False)  # one for each log
    differences: Differences | None = field(default=None, compare=False, repr=False)
