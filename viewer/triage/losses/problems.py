"""Makes problems of a run's NaN losses: an error of one that stays, and else a warning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from typing import NamedTuple

from viewer.blocks.types import Rank
from viewer.classify.events import Event
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.wording import Meaning, Wording
from viewer.language import Message
from viewer.model import Cause, ExcerptLine, Occurrence, Problem, Severity
from viewer.records.time_formats import printed_time
from viewer.scan.clean import clean_line
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.losses.history import LossHistory, Onset
from viewer.triage.outcome.ending import Ending
from viewer.triage.outcome.evidence import ProblemEvidence, holds
from viewer.triage.outcome.timeline import Timeline
from viewer.triage.problems.counter import MOST_OCCURRENCES
from viewer.vendors.lines import record_of

# Lines in a row. With fewer, a log that just stops may have been cut at a passing NaN.
_STAYS_AFTER = 3
# Where the loss has recovered before, it must last longer than it did then, or else this long.
_SURELY_STAYS_AFTER = 10
_POSITION: tuple[str, ...] = ("epoch", "step")
_LONGEST_LOSS = 12  # characters. A loss that is blowing up may be printed with forty digits
_LAST_FINITE = Message("last finite loss")
# Translators: this and the next two end the title "The loss became NaN at step 5".
_STAYED = Message(", and stayed so")
_RECOVERED = Message(", and recovered")
_LAST = Message(" just before the log ends")


class _Printed(NamedTuple):
    """What one line, or one state of a bar, gives of the loss."""

    stream: str | None
    loss: str  # empty if it gives none
    position: dict[str, str]  # the epoch and the step

    @property
    def is_finite(self) -> bool:
        return bool(self.loss) and isfinite(_number(self.loss))

    @property
    def where(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self.position.items())


def loss_problems(
    file: str,
    losses: LossHistory,
    catalogue: Catalogue,
    timeline: Timeline,
    ending: Ending,
    others: Sequence[ProblemEvidence],
) -> list[ProblemEvidence]:
    """At most two problems: the NaN that the run ends on, and those that it got over."""
    found = []
    if onsets := list(losses.open.values()):
        error = _problem(file, onsets, len(onsets), _STAYED, catalogue)
        # One line will do for a run that is over, unless it may be mere talk of a NaN.
        is_over = ending.success is not None or ending.status == 0
        is_measured = bool(error.step) or _LAST_FINITE in error.problem.facts
        needed = max(1 if is_over and is_measured else _STAYS_AFTER, losses.longest_recovered + 1)
        if max(losses.lengths.values()) >= min(needed, _SURELY_STAYS_AFTER):
            # Whatever its line, it holds to the end of the run.
            found.append(replace(error, last_line=(timeline.last or onsets[-1]).line + 1))
        elif not losses.recovered:
            found.append(_problem(file, onsets, len(onsets), _LAST, catalogue))
    if losses.recovered:
        count = losses.recoveries + (0 if found else len(onsets))
        found.append(_problem(file, losses.recovered, count, _RECOVERED, catalogue))
    return [each for each in found if not any(_is_told_by(each, other) for other in others)]


def _is_told_by(one: ProblemEvidence, other: ProblemEvidence) -> bool:
    """Whether the program reported the NaN itself, as a problem that is at least as grave."""
    is_as_grave = one.is_warning or (not other.is_warning and not other.is_minor)
    return is_as_grave and holds(other, Event(one.first_line, None, b""))


def _problem(
    file: str, onsets: Sequence[Onset], count: int, course: str, catalogue: Catalogue
) -> ProblemEvidence:
    first, text = onsets[0], clean_line(onsets[0].raw)
    nan, finite = _turning_point(first, catalogue)
    facts = dict(nan.position)
    if finite:
        loss = finite.loss if len(finite.loss) <= _LONGEST_LOSS else f"{_number(finite.loss):.6g}"
        facts[_LAST_FINITE] = f"{loss} ({finite.where})" if finite.where else loss
    if where := first.recovered_at and _printed(first.recovered_at, catalogue.numbers).where:
        facts[Message("finite again at")] = where
    reasons: dict[str, str] = {
        _STAYED: Message("It is the first loss that is not finite, and no finite loss follows it."),
        _RECOVERED: Message("It is the first loss that is not finite. A finite loss follows it."),
        _LAST: Message(
            "No finite loss follows it, but too few losses do to tell whether it stays so."
        ),
    }
    value = Message("infinite") if "inf" in nan.loss.lower() else "NaN"
    start = (
        Message("The loss became {0} at {1}", value, nan.where)
        if nan.where
        else Message("The loss became {0}", value)
    )
    title = Message("{0}{1}", start, course)
    problem = Problem(
        fingerprint=fingerprint(f"The loss became NaN{course}"),
        severity=Severity.ERROR if course == _STAYED else Severity.WARNING,
        vendor="generic",
        title=title,
        cause=Cause(file, first.line, text, (reasons[course],)),
        count=count,
        occurrences=tuple(_occurrence(file, each) for each in onsets[:MOST_OCCURRENCES]),
        streams=tuple(dict.fromkeys(each.stream for each in onsets if each.stream)),
        facts=facts,
        excerpt=(ExcerptLine(first.line, text[len(record_of(text).prefixes) :], essential=True),),
    )
    times = ((each.line, record_of(clean_line(each.raw)).time) for each in onsets)
    return ProblemEvidence(
        _diagnosed(problem, catalogue),
        Rank.REASON,
        title,
        first.line,
        first.line,
        times={line: time for line, time in times if time},
        step=tuple(map(_number, nan.position.values())),
    )


def _diagnosed(problem: Problem, catalogue: Catalogue) -> Problem:
    """No one line shows how a loss went, so signatures match the title, and `also` the line."""
    for signature in catalogue.matching(problem.title):
        captures = signature.fit(problem.title, [problem.cause.text])
        if captures is not None and (described := signature.describe(captures)):
            facts = {**captures, **problem.facts}
            # A title that only gives back what it captured would lose its translation.
            title = problem.title if described[0] == problem.title else described[0]
            return replace(problem, title=title, diagnosis=described[1], facts=facts)
    return problem


def _occurrence(file: str, onset: Onset) -> Occurrence:
    line, text = onset.line, clean_line(onset.raw)
    message, time = record_of(text).printed_message, printed_time(text)
    return Occurrence(file, line, line, onset.stream, line, message, time, ((line, line),))


def _turning_point(onset: Onset, catalogue: Catalogue) -> tuple[_Printed, _Printed | None]:
    """The first NaN and the last finite loss before it, which may be states of one bar."""
    numbers = catalogue.numbers
    above = {raw: _printed(raw, numbers) for raw in reversed(onset.above)}
    own = [each for each in above.values() if each.stream == onset.stream]
    # Keras and many scripts give the epoch on a line of its own.
    epoch = next(({"epoch": it.position["epoch"]} for it in own if "epoch" in it.position), {})
    states = [_printed(state, numbers) for state in onset.raw.split(b"\r")]
    states = [each for each in states if each.loss] or [_printed(onset.raw, numbers)]
    *earlier, nan = [each._replace(position=epoch | each.position) for each in states]
    while earlier and not earlier[-1].is_finite:
        nan = earlier.pop()
    if earlier:
        return nan, earlier[-1]
    if len(states) > 1:  # a long line has lost its first states, so the step is not known
        nan.position.pop("step", None)
        return nan, None
    # A line may give 0 for a loss that is NaN.
    finite = [it for raw, it in above.items() if it.is_finite and not _is_nan(raw, catalogue)]
    finite.sort(key=lambda each: each.stream != onset.stream)
    return nan, next(iter(finite), None)


def _is_nan(raw: bytes, catalogue: Catalogue) -> bool:
    phrases = catalogue.wording.found_in(record_of(clean_line(raw)).message)
    return any(each.means is Meaning.NAN_LOSS for each in phrases)


def _printed(raw: bytes, numbers: Wording) -> _Printed:
    record = record_of(clean_line(raw))
    loss = numbers.read(record.message, Meaning.LOSS)[1].get("value", "")
    found = numbers.read(record.message, Meaning.POSITION)[1]
    position = {name: found[name] for name in _POSITION if name in found}
    return _Printed(record.stream, loss, position)


def _number(text: str) -> float:
    try:
        return float(text.replace(",", ""))
    except ValueError:  # a user's phrase may capture anything
        return float("inf")
