"""What the last events of a run show of its end, before any problem is looked at."""

from __future__ import annotations

import signal
from dataclasses import dataclass
from typing import NamedTuple

from viewer.classify.events import Event
from viewer.diagnosis.wording import Meaning
from viewer.records.template import mask
from viewer.triage.outcome.timeline import Timeline, record_in

# Lines of progress. Bars are drawn once more on the way out, so a few do not undo a stop.
_GOES_ON_AFTER_STOP = 10
# Lines of work. A report or a farewell may follow a run's result.
_GOES_ON_AFTER_RESULT = 6
_STAYS_NAN = 5
_CTRL_C = (-signal.SIGINT, 128 + signal.SIGINT)


class Process(NamedTuple):
    """What is known of the command that wrote a log, apart from the log."""

    status: int | None = None  # negative for a signal
    was_stopped: bool = False  # by the user


class Count(NamedTuple):
    """How far some counted work got: epoch 3 of 10."""

    event: Event
    unit: str  # empty for a bar or a build, which count only a part of the run
    done: int
    total: int | None

    @property
    def is_complete(self) -> bool:
        return self.done == self.total

    @property
    def is_unfinished(self) -> bool:
        """Whether it fell short of its total, even if it is counted from 0."""
        return self.total is not None and self.done + 1 < self.total

    def __str__(self) -> str:
        total = "" if self.total is None else f" of {self.total:,}"
        return f"{self.unit or 'step'} {self.done:,}{total}"


@dataclass(frozen=True, slots=True)
class Ending:
    """The events that still stand at the end of a run, which is to say no work overtook them."""

    kill: Event | None
    interrupt: Event | None
    shutdown: Event | None
    exit: Event | None
    status: int | None  # the process's own, or else that of `exit`
    is_interrupted: bool
    success: Event | None  # closing words, a last result, or a count that reached its total
    first_nan: Event | None  # of a loss that stayed NaN
    count: Count | None

    @property
    def stop(self) -> Event | None:
        """The first line that shows that the run was being ended from outside."""
        return min(filter(None, (self.kill, self.interrupt, self.shutdown)), default=None)


def ending_of(timeline: Timeline, process: Process) -> Ending:
    """How a run ends, if it ends here."""
    # A scheduler's report may stand above the output, although it tells of the end.
    report = timeline.latest(Meaning.REPORT_FIRST)

    def standing(means: Meaning, most_progress: int) -> list[Event]:
        return [
            each
            for each in timeline.below(0, means)
            if (report and each.line < report.line)
            or timeline.progress_below(each.line) <= most_progress
        ]

    kill, interrupt, shutdown = (
        next(iter(standing(means, _GOES_ON_AFTER_STOP)), None)
        for means in (Meaning.KILL, Meaning.INTERRUPT, Meaning.SHUTDOWN)
    )
    exit = next(reversed(standing(Meaning.EXIT, 0)), None)
    status = process.status
    if status is None and exit:
        status = _number(timeline.read(exit)[1].get("status")) or 0
    count = _count(timeline)
    return Ending(
        kill=kill,
        interrupt=interrupt,
        shutdown=shutdown,
        exit=exit if process.status is None else None,
        status=status,
        is_interrupted=not kill and bool(interrupt or process.was_stopped or status in _CTRL_C),
        success=_closing_words(timeline, count) or _last_result(timeline, count),
        first_nan=_first_nan(timeline),
        count=count,
    )


def _count(timeline: Timeline) -> Count | None:
    """The last count of epochs, or else of some other unit, or else of anything."""
    counts = []
    for event in reversed(timeline.below(0, Meaning.PROGRESS)):
        groups = timeline.read(event)[1]
        if (done := _number(groups.get("done"))) is not None:
            unit = groups.get("unit", "").lower()
            counts.append(Count(event, unit, done, _number(groups.get("total"))))
    return max(counts, key=lambda each: (each.unit == "epoch", bool(each.unit)), default=None)


def _closing_words(timeline: Timeline, count: Count | None) -> Event | None:
    """The last report of success, unless the run went on after it or after the same words."""
    words = timeline.latest(Meaning.SUCCESS)
    if words and timeline.progress_below(words.line) == 0:
        is_routine = _was_overtaken(timeline, words, list(timeline.below(0, Meaning.SUCCESS)))
        if not (is_routine and count and count.is_unfinished):
            return words
    return None


def _last_result(timeline: Timeline, count: Count | None) -> Event | None:
    """A count that reached its total, or a result that is new and is among the last things said."""
    if count and count.unit and count.is_complete:
        return count.event
    results = [each for each in timeline.work if each.means is Meaning.RESULT]
    passed = (timeline.latest(means) for means in (Meaning.TOOL_PASSED, Meaning.STEP_PASSED))
    result = max(filter(None, (*results[-1:], *passed)), default=None)
    if result is None or (count and count.unit and count.is_unfinished):
        return None
    goes_on = (
        timeline.progress_below(result.line)
        or timeline.below(result.line, Meaning.STEP_BEGAN)
        or len(timeline.work_below(result.line)) >= _GOES_ON_AFTER_RESULT
    )
    return None if goes_on or _was_overtaken(timeline, result, results) else result


def _was_overtaken(timeline: Timeline, event: Event, others: list[Event]) -> bool:
    """Whether the same words were said before, and progress followed them."""
    words = mask(record_in(event).message)
    earlier = (each for each in others if timeline.progress_below(each.line))
    return any(mask(record_in(each).message) == words for each in earlier)


def _first_nan(timeline: Timeline) -> Event | None:
    if timeline.counts[Meaning.NAN_LOSS] < _STAYS_NAN:
        return None
    progress = reversed(timeline.below(0, Meaning.PROGRESS))
    finite = next((each.line for each in progress if "loss" in timeline.read(each)[1]), 0)
    nans = timeline.below(finite, Meaning.NAN_LOSS)
    return nans[0] if len(nans) >= _STAYS_NAN else None


def _number(text: str | None) -> int | None:
    digits = (text or "").replace(",", "")
    return int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 20 else None
