"""A problem with what its own lines show, from which its fate and its place are decided."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, auto

from viewer.blocks.types import Fatality, Marking, Rank
from viewer.blocks.wording import is_prose, waited_in_vain
from viewer.classify.events import Event
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.exit_status import explain_status, killing_signal, status_text
from viewer.diagnosis.wording import Meaning
from viewer.language import Message, sentences, without_full_stop
from viewer.model import Cause, ExcerptLine, Level, Occurrence, Problem, Severity
from viewer.records.prefixes import is_worker
from viewer.records.timestamps import Timestamp
from viewer.scan.clean import clean_line
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.incidents.incident import CauseChoice, FollowUp
from viewer.triage.outcome.ending import Ending
from viewer.triage.outcome.timeline import Timeline, record_in
from viewer.triage.problems.counter import IncidentGroup
from viewer.triage.problems.titles import title_of

_AFTER_ALL = datetime.max.replace(tzinfo=UTC)


class Fate(Enum):
    """What became of a problem. Its severity follows from this alone."""

    ENDED_RUN = auto()
    ENDED_WORKER = auto()
    UNKNOWN = auto()  # nothing shows that the run got over it
    RECOVERED = auto()
    IN_PASSED_STEP = auto()
    AFTER_SHUTDOWN = auto()
    INCIDENTAL = auto()  # another line tells of the failure
    NO_FAILURE = auto()  # a warning or a note to begin with

    @property
    def is_final(self) -> bool:
        return self in (Fate.ENDED_RUN, Fate.ENDED_WORKER)

    @property
    def is_error(self) -> bool:
        return self.is_final or self is Fate.UNKNOWN


@dataclass(frozen=True, slots=True)
class ProblemEvidence:
    """A problem of one run, with the evidence that places it among the others."""

    problem: Problem
    rank: Rank
    key: str
    first_line: int
    last_line: int
    # How many of the run's last lines of work lie below its first line, and below its last.
    work_below: tuple[int, int] = (0, 0)
    fate: Fate = Fate.UNKNOWN
    fatality: Fatality = Fatality.FATAL
    follow_up: FollowUp = FollowUp.NONE
    most_on_one_stream: int = 1
    times: Mapping[int, Timestamp] = field(default_factory=dict)  # of occurrences, by cause line
    instants: tuple[datetime | None, ...] = ()  # of each occurrence, once logs are compared
    step_failures: tuple[int, ...] = ()  # the lines at which it failed a step of a CI job
    is_wrapped: bool = False  # others reported the failure in their turn
    is_unmarked: bool = False  # a lone line that no tool marked as an error
    is_minor: bool = False  # only logged, and no sign of anything grave
    is_trace: bool = False
    has_frames: bool = False  # they count towards its identity
    is_placed: bool = False  # a failed test or a diagnostic, which is never another's echo
    is_compiler_error: bool = False
    fails_setup: bool = False
    is_verdict: bool = False  # a runner's one line on a failed test
    may_end_worker: bool = False  # a worker's exception, raised or logged on its way out
    is_own_record: bool = False  # the program logged it, so it had caught it
    is_from_library: bool = False
    is_report: bool = False
    is_death: bool = False
    step: tuple[float, ...] = ()  # the epoch and step of a NaN loss, which order it across files

    @property
    def is_warning(self) -> bool:
        """Whether it is less than an error: by its own lines, until its fate is settled."""
        return self.problem.severity is not Severity.ERROR

    @property
    def first_words(self) -> str:
        return " ".join(self.key.split()[:3])

    @property
    def when(self) -> datetime:
        """The instant of its first occurrence. A problem without one sorts last."""
        return next(iter(self.instants), None) or _AFTER_ALL


def evidence_of(file: str, group: IncidentGroup, timeline: Timeline) -> ProblemEvidence:
    """A group's problem with its evidence. How it was printed is taken from its last incident."""
    choice, latest = group.representative.choice, group.latest
    occurrences = sorted(group.occurrences, key=lambda each: each.first_line)
    named = [each.stream for each in occurrences] + list(group.streams)
    problem = replace(
        group.representative.problem(file),
        **group.identity._asdict(),
        count=group.count + group.further_copies,
        occurrences=tuple(occurrences),
        streams=tuple(dict.fromkeys(filter(None, named))),
        variants=group.variants.variants(file),
    )
    record, rank = latest.cause.line.record, choice.cause.rank
    # A trace that is merely printed, as by Java's printStackTrace, was caught.
    is_reported = latest.fatality >= Fatality.RAISED or any(
        each.line.record.level >= Level.ERROR for each in latest.candidates
    )
    may_end_worker = bool(latest.match.frames and is_reported) and any(
        map(is_worker, group.streams)
    )
    if may_end_worker and rank is Rank.REASON and waited_in_vain(choice.cause.line.record.message):
        rank = Rank.SYMPTOM
    ends = {group.last_line, *(each.last_line for each in occurrences)}
    first_line = occurrences[0].first_line
    return ProblemEvidence(
        problem=problem,
        rank=rank,
        key=choice.cause.line.key,
        first_line=first_line,
        last_line=group.last_line,
        work_below=(
            len(timeline.work_below(first_line)),
            len(timeline.work_below(group.last_line)),
        ),
        fatality=Fatality.FATAL if group.was_fatal else latest.fatality,
        follow_up=latest.follow_up,
        most_on_one_stream=max(group.streams.values()),
        times=group.times,
        step_failures=tuple(ends) if latest.fails_step else (),
        is_wrapped=latest.is_wrapped,
        is_unmarked=_is_unmarked(choice),
        is_minor=not group.was_fatal and _is_minor(latest),
        is_trace=bool(latest.match.frames) and not latest.match.has_follow_on_errors,
        has_frames=bool(choice.traits.frames or choice.traits.context),
        is_placed=choice.is_placed,
        is_compiler_error=choice.source_line is not None and choice.match.has_follow_on_errors,
        fails_setup=choice.match.fails_setup,
        is_verdict=choice.match.length == 1 and bool(choice.match.test),
        may_end_worker=may_end_worker,
        is_own_record=record.has_header and not record.vendor,
        is_from_library=bool(record.vendor) and rank >= Rank.REASON,
        is_report=choice.is_report,
        is_death=choice.match.is_death,
    )


def _is_unmarked(choice: CauseChoice) -> bool:
    record = choice.cause.line.record
    is_unmarked = choice.match.marking is Marking.NONE or (
        not record.has_header and is_prose(record.message)
    )
    return is_unmarked and len(choice.candidates) == 1


def _is_minor(choice: CauseChoice) -> bool:
    cause = choice.cause
    # A logger's record tells of an error that the program dealt with; a bare message need not.
    is_bare = not cause.line.record.has_header and choice.match.length == 1
    is_known = cause.rank is Rank.KNOWN or (cause.signature is not None and is_bare)
    # A library that logs error upon error is unwinding, and its clean-up only looks like work.
    unwinds = sum(bool(each.line.record.vendor and each.rank) for each in choice.candidates) > 1
    is_grave = cause.rank > Rank.HINT and (is_known or unwinds)
    return choice.fatality <= Fatality.LOGGED and not (is_grave or choice.is_wrapped)


def with_reason(problem: Problem, reason: str) -> Problem:
    """The problem with one more sentence on why its line was chosen."""
    return replace(problem, cause=replace(problem.cause, why=(*problem.cause.why, reason)))


def failures_in_events(
    file: str,
    ending: Ending,
    timeline: Timeline,
    problems: Sequence[ProblemEvidence],
    catalogue: Catalogue,
) -> Iterator[ProblemEvidence]:
    """A problem for each failure that only events show: a kill or a failed exit."""
    last = timeline.last or Event(timeline.first_line, None, b"")

    def failure(event: Event, rank: Rank, title: str, why: str, **facts: str) -> ProblemEvidence:
        line, text = event.line, clean_line(event.raw)
        problem = Problem(
            fingerprint=fingerprint(title),
            severity=Severity.ERROR,
            vendor="generic",
            title=title,
            cause=Cause(file, line, text, (why,)),
            count=1,
            occurrences=(Occurrence(file, line, line, None, line, text, None, ((line, line),)),),
            facts={name.replace("_", " "): value for name, value in facts.items()},
            excerpt=(ExcerptLine(line, text, essential=True),) if text else (),
        )
        # Whatever its line, it holds to the end of the run.
        return ProblemEvidence(problem, rank, title, line, last.line + 1)

    if (kill := ending.kill) and not any(holds(each, kill) for each in problems):
        title = without_full_stop(timeline.read(kill)[0] or Message("The job was killed."))
        yield failure(kill, Rank.REASON, title, Message("It says why the job was ended."))
    if (words := ending.failure) and not (
        ending.stop or any(holds(each, words) for each in problems)
    ):
        why = Message("The log ends on it, and no line says more.")
        # Such words are often logged at info, and so is the reason that follows them.
        words = next(
            (each for each in timeline.work if each > words and each.means is Meaning.TROUBLE),
            words,
        )
        yield failure(words, Rank.WRAPPER, title_of([record_in(words)], is_warning=False), why)
    if (status := ending.status) and not (ending.is_interrupted or ending.kill):
        event, why = (
            ending.exit or last,
            Message("Nothing in the output explains how the command ended."),
        )
        if not ending.exit:
            why = sentences([why, Message("This is its last line.")])
        if name := killing_signal(status):
            title = Message("The command was killed by {0}", name)
            yield failure(event, Rank.SYMPTOM, title, why, signal=f"{-status} ({name})")
        else:
            title, diagnosis = explain_status(status, catalogue)
            rank = Rank.SYMPTOM if diagnosis else Rank.WRAPPER
            found = failure(event, rank, title, why, exit_status=status_text(status))
            # The signature has also seen any line that prints the status.
            if not (diagnosis and ending.exit and any(holds(each, event) for each in problems)):
                yield replace(found, problem=replace(found.problem, diagnosis=diagnosis))


def holds(one: ProblemEvidence, event: Event) -> bool:
    """Whether an event's line lies in one of a problem's incidents."""
    return any(each.first_line <= event.line <= each.last_line for each in one.problem.occurrences)
