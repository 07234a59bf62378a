"""What the last events of a run show of its end, before any problem is looked at."""

from __future__ import annotations

import re
import signal
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from viewer.classify.events import Event
from viewer.diagnosis.wording import Meaning
from viewer.language import Message
from viewer.records.template import mask
from viewer.triage.outcome.timeline import Timeline, record_in

# Lines of progress. Bars are drawn once more on the way out, so a few do not undo a stop.
_GOES_ON_AFTER_STOP = 10
# Lines of work. A report or a farewell may follow a run's result.
_GOES_ON_AFTER_RESULT = 6
_GOES_ON_AFTER_CLOSING = 40
# Lines of progress. Training is often followed by one evaluation.
_LAST_BARS = 5
_FRACTION = re.compile(r"(?<![\d./])(\d{1,9})/ *(\d{1,9})(?![\d./])")
NEVER = 1 << 62  # a line below all others
_CONTROL_C_EXIT = 0xC000013A  # on Windows, where tools print it with a sign or without
_CTRL_C = (-signal.SIGINT, 128 + signal.SIGINT, _CONTROL_C_EXIT, _CONTROL_C_EXIT - (1 << 32))


class Process(NamedTuple):
    """What is known of the command that wrote a log, apart from the log."""

    status: int | None = None  # negative for a signal
    was_stopped: bool = False  # by the user


class Count(NamedTuple):
    """How far some counted work got: epoch 3 of 10."""

    event: Event
    unit: str
    done: int
    total: int | None
    is_of_run: bool  # a progress bar may count any part of it

    @property
    def is_complete(self) -> bool:
        return self.done == self.total

    @property
    def is_unfinished(self) -> bool:
        """Whether it fell short of its total, even if it is counted from 0."""
        return self.total is not None and self.done + 1 < self.total

    def __str__(self) -> str:
        if self.total is None:
            return f"{self.unit} {self.done:,}"
        # Translators: how far a run got, as in "step 350 of 400".
        return Message("{0} {1:,} of {2:,}", self.unit, self.done, self.total)


@dataclass(frozen=True, slots=True)
class Ending:
    """The events that still stand at the end of a run, which is to say no work overtook them."""

    kill: Event | None
    interrupt: Event | None
    stop_request: Event | None
    shutdown: Event | None
    failure: Event | None  # closing words
    exit: Event | None
    status: int | None  # the process's own, or else that of `exit`
    status_until: int  # the status says nothing of the lines below this one
    is_interrupted: bool
    closing_words: Event | None  # of success
    success: Event | None  # those, or else a count that reached its total or a last result
    count: Count | None

    @property
    def stop(self) -> Event | None:
        """The first line that shows that the run was being ended from outside."""
        return min(filter(None, (self.kill, self.interrupt, self.stop_request)), default=None)


def ending_of(timeline: Timeline, process: Process) -> Ending:
    """How a run ends, if it ends here."""
    # A scheduler's report may stand above the output, although it tells of the end.
    report = timeline.latest(Meaning.REPORT_FIRST)

    def standing(means: Meaning, most_progress: int) -> list[Event]:
        return [
            each
            for each in timeline.below(0, means)
            if (report and each.line < report.line)
            or (timeline.progress_below(each.line) <= most_progress and timeline.is_recent(each))
        ]

    kill, interrupt, stop_request, shutdown = (
        next(iter(standing(means, _GOES_ON_AFTER_STOP)), None)
        for means in (Meaning.KILL, Meaning.INTERRUPT, Meaning.STOP_REQUEST, Meaning.SHUTDOWN)
    )
    exit = next(reversed(standing(Meaning.EXIT, 0)), None)
    is_at_end = process.status is not None or bool(exit and report and exit < report)
    if exit and not is_at_end and len(timeline.work_below(exit.line)) >= _GOES_ON_AFTER_CLOSING:
        exit = None
    status = process.status
    if status is None and exit:
        status = _number(timeline.read(exit)[1].get("status")) or 0
    count = _count(timeline)
    closing_words = _closing_words(timeline, count)
    success = closing_words or _last_result(timeline, count)
    failure = timeline.latest(Meaning.FAILURE)
    is_last = failure and status != 0 and not (success and success > failure)
    return Ending(
        kill=kill,
        interrupt=interrupt,
        stop_request=stop_request,
        shutdown=shutdown,
        failure=failure if failure and is_last and not _goes_on(timeline, failure) else None,
        exit=exit if process.status is None else None,
        status=status,
        status_until=exit.line if exit and not is_at_end else NEVER,
        is_interrupted=not kill and bool(interrupt or process.was_stopped or status in _CTRL_C),
        closing_words=closing_words,
        success=success,
        count=count,
    )


def count_in(timeline: Timeline, event: Event) -> Count | None:
    """The count that a line of progress states, if any."""
    groups = timeline.read(event)[1]
    if (done := _number(groups.get("done"))) is not None:
        unit = groups.get("unit", "step").lower()
        return Count(event, unit, done, _number(groups.get("total")), is_of_run=True)
    if (done := _number(groups.get("item"))) is not None:
        return Count(event, "step", done, _number(groups.get("items")), is_of_run=False)
    return None


def _count(timeline: Timeline) -> Count | None:
    """The last count of epochs, or else of the run's other steps, or else of a bar."""
    progress = reversed(timeline.below(0, Meaning.PROGRESS))
    counts = list(filter(None, (count_in(timeline, each) for each in progress)))
    # A number that comes once, without a total, is more likely a setting.
    units = Counter(each.unit for each in counts)
    counts = [each for each in counts if each.total or units[each.unit] > 1]
    return max(counts, key=lambda each: (each.unit == "epoch", each.is_of_run), default=None)


def _closing_words(timeline: Timeline, count: Count | None) -> Event | None:
    """The last report of success, unless the run went on to other work or says it every epoch."""
    words = timeline.latest(Meaning.SUCCESS)
    if words is None or timeline.progress_below(words.line) > _LAST_BARS:
        return None
    is_amid_work = count is not None and count.is_unfinished and count.event > words
    if is_amid_work or len(timeline.work_below(words.line)) >= _GOES_ON_AFTER_CLOSING:
        return None
    return None if _is_routine(timeline, words, timeline.below(0, Meaning.SUCCESS)) else words


def _last_result(timeline: Timeline, count: Count | None) -> Event | None:
    """A count that reached its total, or a result that is new and is among the last things said."""
    if count and count.is_of_run and (count.is_complete or count.is_unfinished):
        is_over = count.is_complete and timeline.is_recent(count.event)
        return count.event if is_over and not _stops_amid_a_part(timeline) else None
    results = [each for each in timeline.work if each.means is Meaning.RESULT]
    passed = (timeline.latest(means) for means in (Meaning.TOOL_PASSED, Meaning.STEP_PASSED))
    result = max(filter(None, (*results[-1:], *passed)), default=None)
    if result is None or _goes_on(timeline, result) or _is_routine(timeline, result, results):
        return None
    troubles = (each for each in timeline.work if each.means is Meaning.TROUBLE)
    is_doubtful = any(each > result for each in troubles)
    return None if is_doubtful or timeline.below(result.line, Meaning.STEP_BEGAN) else result


def _stops_amid_a_part(timeline: Timeline) -> bool:
    """Whether the last progress is far from its own total, as in "Epoch 9/9 batch 40/500"."""
    last = timeline.latest(Meaning.PROGRESS)
    fractions = _FRACTION.findall(record_in(last).message) if last else []
    return any(int(done) < 0.9 * int(total) - 1 for done, total in fractions)


def _goes_on(timeline: Timeline, event: Event) -> bool:
    work = len(timeline.work_below(event.line))
    return work >= _GOES_ON_AFTER_RESULT or timeline.progress_below(event.line) > 0


def _is_routine(timeline: Timeline, event: Event, others: Sequence[Event]) -> bool:
    """Whether the run has said the same words before, and gone on."""
    words = mask(record_in(event).message)
    same = (each for each in others if each < event and mask(record_in(each).message) == words)
    return any(_goes_on(timeline, each) for each in same)


def _number(text: str | None) -> int | None:
    digits = (text or "").replace(",", "")
    return int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 20 else None
