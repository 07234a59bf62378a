"""How a run ended: first by the events of each log, then across logs and with their problems."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from viewer.classify.events import Event
from viewer.language import Message
from viewer.model import Outcome, Problem, Run, Severity
from viewer.scan.clean import clean_line
from viewer.triage.outcome.ending import Ending
from viewer.triage.outcome.evidence import ProblemEvidence
from viewer.triage.outcome.timeline import Timeline
from viewer.triage.peer import Peer

# Lines that are neither blank nor neutral. A scheduler may add a postscript to its report.
_MOST_STRAY_WORDS = 4
_MOST_WORDS_AFTER_RESULT = 15
_SILENT = Message("The log just stops: it shows neither a failure nor a success.")
_UNREAD = Message("Not all of the input was read, so that is not taken for success.")


class RunResult(NamedTuple):
    """One run of one log."""

    run: Run  # if an error failed it, that error's line is not in it yet
    problems: tuple[ProblemEvidence, ...]
    is_empty: bool  # it holds at most a few lines that say nothing
    has_ended: bool  # beyond doubt, which an error that was only logged or a last result is not
    peers: tuple[Peer, ...] = ()


def result_of(
    file: str, problems: Sequence[ProblemEvidence], timeline: Timeline, ending: Ending
) -> RunResult:
    """One log's run: its outcome, the line that shows it and how far it got."""
    outcome, event, why = _outcome(problems, timeline, ending)
    says = timeline.read(event)[0] if event and event.means else ""
    count = ending.count  # a bar that is full says nothing of the whole run
    run = Run(
        outcome=outcome,
        why=(says or why,),
        file=file if event else None,
        line=event and event.line,
        text=event and clean_line(event.raw).strip(),
        progress=str(count) if count and (count.is_of_run or count.is_unfinished) else None,
        first_line=timeline.first_line,
    )
    has_output = timeline.words_below(0) > _MOST_STRAY_WORDS
    is_closed = ending.stop or ending.exit or ending.closing_words
    return RunResult(
        run,
        tuple(problems),
        is_empty=outcome is Outcome.UNKNOWN and not (problems or timeline.work or has_output),
        has_ended=bool(is_closed) or any(each.fate.is_final for each in problems),
    )


def _outcome(
    problems: Sequence[ProblemEvidence], timeline: Timeline, ending: Ending
) -> tuple[Outcome, Event | None, str]:
    """The outcome, its event, and the sentence to use unless the event's phrase has one."""
    if ending.kill:
        return Outcome.FAILED, ending.kill, Message("The job was killed.")
    # A run whose loss is NaN goes on to report success, so that error did not end it.
    closed_at = ending.closing_words.line if ending.closing_words else 0
    if any(each.fate.is_final and each.problem.cause.line >= closed_at for each in problems):
        return Outcome.FAILED, None, Message("An error ended it.")
    if any(each.fate.is_error for each in problems):
        return (
            Outcome.FAILED,
            None,
            Message("It reported an error, and nothing shows that it got over it."),
        )
    if ending.is_interrupted:
        return Outcome.INTERRUPTED, ending.interrupt or ending.exit, Message("A person stopped it.")
    if ending.status == 0:
        return Outcome.SUCCEEDED, ending.exit or ending.success, Message("It exited with status 0.")
    if ending.closing_words:
        return Outcome.SUCCEEDED, ending.closing_words, Message("It reports success.")
    if ending.count and ending.success is ending.count.event:
        return Outcome.SUCCEEDED, ending.success, Message("Its progress reached its total.")
    # Output that is not understood may be the next piece of work.
    if ending.success and timeline.words_below(ending.success.line) < _MOST_WORDS_AFTER_RESULT:
        return (
            Outcome.SUCCEEDED,
            ending.success,
            Message("It ends on a result, and reports no failure."),
        )
    if ending.stop_request:
        return (
            Outcome.INTERRUPTED,
            ending.stop_request,
            Message("It was asked to stop, and shut down."),
        )
    return Outcome.UNKNOWN, timeline.last and timeline.last._replace(means=None), _SILENT


def with_cause(run: Run, problems: Iterable[Problem]) -> Run:
    """A failed run with the line of its first error, unless an event shows how it ended."""
    cause = next((each.cause for each in problems if each.severity is Severity.ERROR), None)
    if cause is None or run.line is not None:
        return run
    return replace(run, file=cause.file, line=cause.line, text=cause.text.strip())


def across_logs(runs: Sequence[Run]) -> Run:
    """The run that several logs make up. One that stops amid its work speaks against success."""

    def weight(run: Run) -> tuple[int, bool]:
        if run.outcome is Outcome.UNKNOWN:
            return 2 if run.progress else 0, run.line is not None
        weights = {Outcome.FAILED: 4, Outcome.INTERRUPTED: 3}
        return weights.get(run.outcome, 1), run.line is not None

    return max(runs, key=weight, default=Run(why=(_SILENT,)))


def without_claim_of_success(run: Run) -> Run:
    """A run of which some input was left unread."""
    if run.outcome is not Outcome.SUCCEEDED:
        return run
    return replace(run, outcome=Outcome.UNKNOWN, why=(*run.why, _UNREAD))
