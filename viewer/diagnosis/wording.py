"""What the words of a message mean for its run: progress, success, a retry, a kill."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from viewer.diagnosis.translations import translatable
from viewer.scan.pattern_index import PatternIndex
from viewer.scan.patterns import compiled, encode


class Meaning(StrEnum):
    """What a phrase says. Of several on one line, the first here is the line's event."""

    KILL = "kill"  # a scheduler or the kernel ended the job
    INTERRUPT = "interrupt"  # a person stopped the run
    EXIT = "exit"  # the run ended, with the status in the group `status`, or else 0
    START = "start"  # a run's first line
    END = "end"  # a run's last line
    REPORT_FIRST = "report-first"  # a scheduler's report ends here, and the job's output follows
    DURATION = "duration"  # the run took the time in the group `seconds`
    NAN_LOSS = "nan-loss"
    STEP_BEGAN = "step-began"  # a step of a CI job or a script
    STEP_PASSED = "step-passed"
    TOOL_PASSED = "tool-passed"  # one tool of a step reports success
    STOP_REQUEST = "stop-request"  # a server was asked to stop
    SHUTDOWN = "shutdown"  # the program has shut down in good order
    FAILURE = "failure"  # closing words that say no more than that the run failed
    SUCCESS = "success"  # the run's closing words
    CLEANUP = "cleanup"  # it follows a failure as well as a success, so it shows neither
    USAGE = "usage"  # the same, for a program's help text
    PROGRESS = "progress"  # counted work, such as a step or a file compiled
    RESULT = "result"  # some work is done, which is success only if nothing more follows
    TROUBLE = "trouble"  # something went wrong, though the line is not marked as an error
    ACTIVITY = "activity"  # the program is alive, as any logger's record also shows
    # These are no events. They tell what became of the error beside them.
    RETRY = "retry"
    READY = "ready"
    TEST_PASSED = "test-passed"
    # Nor are these. They find a line's numbers, and take no part in classifying it.
    LOSS = "loss"  # the training loss, in the group `value`
    NUMBER = "number"  # another number to plot, in `value` and `unit`. `says` is its name
    POSITION = "position"  # how far training has come, in the groups `step` and `epoch`


OF_NUMBERS = (Meaning.LOSS, Meaning.NUMBER, Meaning.POSITION)


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    """One validated entry of a file's `wording`."""

    means: Meaning
    match: str
    unless: str = ""
    says: str = ""  # the sentence that gives the outcome, if this line decides it
    examples: tuple[str, ...] = ()
    user: bool = False
    file: str = ""
    line: int = 0
    literals: tuple[str, ...] = ()  # the `required_literals` of `match`, for the prefilter


class Wording:
    """All phrases in force. Of two with one meaning, the earlier speaks for a line."""

    def __init__(self, phrases: Iterable[Phrase] = (), name_in_cache: str = "") -> None:
        self._name = name_in_cache
        self.phrases = tuple(phrases)

    def found_in(self, message: str) -> list[Phrase]:
        """The phrases that fit a message."""
        data = encode(message)
        found = (self.phrases[at] for at in self._patterns.found_in(data))
        return [
            each for each in found if not (each.unless and compiled(each.unless).found_in(data))
        ]

    def read(self, message: str, meaning: Meaning) -> tuple[str, dict[str, str]]:
        """What the phrases of one meaning say of a message, and what their groups capture."""
        phrases = [each for each in self.found_in(message) if each.means is meaning]
        captures: dict[str, str] = {}
        for each in phrases:
            own = compiled(each.match).captures(encode(message)) or {}
            # A count and its total must come from one phrase.
            if captures.keys().isdisjoint(own):
                captures |= own
        says = (translatable(each.file, each.says) for each in phrases if each.says)
        return next(says, ""), captures

    @cached_property
    def _patterns(self) -> PatternIndex:
        return PatternIndex([each.match for each in self.phrases], self._name)
