"""Puts the table of ranks into a run, and a silent suspect's last line ahead of the timeouts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from viewer.blocks.types import Rank
from viewer.language import Message, edited, plural, sentences
from viewer.model import (
    Cause,
    Confidence,
    Diagnosis,
    ExcerptLine,
    Fix,
    Occurrence,
    Outcome,
    Problem,
    RankState,
    Run,
    Severity,
)
from viewer.triage.incidents.cause import reason_against
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.peer import Peer
from viewer.triage.ranks.job import jobs_among
from viewer.triage.ranks.suspects import Sign, Suspicion, suspicion_of
from viewer.triage.ranks.table import Labels, groups_of
from viewer.vendors.lines import record_of

# These facts of a timeout would be taken for the suspect's.
_OF_THE_OTHERS = ("exception", "your code", "then failed")
_PY_SPY = "https://github.com/benfred/py-spy/blob/v0.4.0/README.md"


def with_ranks(
    run: Run, problems: list[Problem], peers: Sequence[Peer]
) -> tuple[Run, list[Problem]]:
    """A run with its table of ranks and its suspects, and its problems with their lead."""
    jobs = [(job, suspicion_of(job)) for job in jobs_among(peers, problems)]
    if not jobs:
        return run, problems
    job, found = max(jobs, key=lambda each: _weight(*each))
    labels = Labels(job)
    if found is None or run.outcome is Outcome.SUCCEEDED:
        return replace(run, ranks=tuple(groups_of(job, (), labels))), problems
    who = labels.of(found.suspects)
    sentence = _sentence(who, found, job)
    run = replace(
        run,
        # Unless a line shows how the run ended, its reason says only that an error did.
        why=(*run.why, sentence) if run.line or run.outcome is not Outcome.FAILED else (sentence,),
        suspects=tuple(dict.fromkeys(each.end.name for each in found.suspects)),
        suspects_confidence=found.confidence,
        ranks=tuple(groups_of(job, found.suspects, labels)),
    )
    return run, _with_lead(problems, who, found, job)


def _weight(job: Sequence[Peer], found: Suspicion | None) -> tuple[bool, bool, int]:
    """A launcher's own log and its ranks' files tell of one job. The clearer account is used."""
    return found is not None, found is not None and found.confidence is Confidence.LIKELY, len(job)


def _sentence(who: str, found: Suspicion, job: Sequence[Peer]) -> str:
    """Such as "Rank 5 went silent at 00:01:44; 7 ranks waited for it"."""
    them = Message("them") if len(found.suspects) > 1 else Message("it")
    time = found.suspects[0].time if len(found.suspects) == 1 else None
    # Translators: follows "went silent" or "stopped", and may be empty.
    at = Message(" at {0}", f"{time.moment:%H:%M:%S}") if time else ""
    waiting = _waiting_ranks(found, job)
    others = len(job) - len(found.suspects)
    match found.sign:
        case Sign.FAILED if _waiting_for(found, job):
            text = Message("{0} failed; {1} waited for {2}.", who, waiting, them)
        case Sign.FAILED:
            text = Message("{0} failed; the others stop there too.", who)
        case Sign.SILENT if found.confidence is Confidence.POSSIBLE:
            text = Message(
                "{0} went silent; {1} waited, possibly for only some of them.", who, waiting
            )
        case Sign.SILENT:
            text = Message("{0} went silent{1}; {2} waited for {3}.", who, at, waiting, them)
        case Sign.ABSENT:
            text = Message(
                "{0} waited, possibly for {1}, of which the input has no line.", waiting, who
            )
        case Sign.STOPPED_ELSEWHERE:
            text = Message(
                "{0} stopped{1}, elsewhere than the other {2:,}, which may be waiting.",
                who,
                at,
                others,
            )
    return edited(text, _capitalised)


def _waiting_ranks(found: Suspicion, job: Sequence[Peer]) -> str:
    return plural(_waiting_for(found, job), "1 rank", "{0:,} ranks")


def _waiting_for(found: Suspicion, job: Sequence[Peer]) -> int:
    return sum(each.is_waiting for each in job) - sum(each.is_waiting for each in found.suspects)


def _capitalised(text: str) -> str:
    """A sentence that may start with a file's name, which must stay as it is."""
    return text.capitalize()[0] + text[1:] if text.startswith(("rank ", "ranks ")) else text


def _with_lead(
    problems: list[Problem], who: str, found: Suspicion, job: Sequence[Peer]
) -> list[Problem]:
    """The problems, led by the suspect's last line unless an error of its own says more."""
    suspect = found.suspects[0]
    # A warning is all that many ranks ever print, and that mostly at their start.
    is_stale = suspect.ends_on_warning and suspect.step is None
    if suspect.state is not RankState.SILENT or not suspect.end.line or is_stale:
        return problems
    errors = [each for each in problems if each.severity is Severity.ERROR]
    waits = {(each.end.file, each.end.line) for each in job if each.is_waiting}
    if errors and any((each.file, each.cause_line) in waits for each in errors[0].occurrences):
        return [_ahead_of(errors[0], _last_line(who, found, job)), *problems[1:]]
    return [*errors, _last_line(who, found, job), *problems[len(errors) :]]


def _last_line(who: str, found: Suspicion, job: Sequence[Peer]) -> Problem:
    """A warning at the last line of each suspect."""
    first = found.suspects[0]
    occurrences = tuple(
        Occurrence(
            end.file, end.line, end.line, end.stream, end.line, end.text or "", end.time,
            ((end.line, end.line),),
        )
        for end in (each.end for each in found.suspects)
        if end.file and end.line
    )  # fmt: skip
    if found.sign is Sign.SILENT:
        title = Message("{0} went silent while {1} waited", who, _waiting_ranks(found, job))
        explanation = Message("The others failed while they waited, but {0} printed no error.", who)
    else:
        title = Message("{0} stopped elsewhere than the others", who)
        explanation = Message(
            "The others all stop at one point, as ranks do that wait for a peer, and {0} at "
            "another. Output that was cut off or not yet flushed can look the same.",
            who,
        )
    one = Labels(job).of([first])
    at = occurrences[0]
    return Problem(
        fingerprint=fingerprint("A rank stopped elsewhere than the others"),
        severity=Severity.WARNING,
        vendor="generic",
        title=edited(title, _capitalised),
        cause=Cause(
            at.file, at.cause_line, first.line_text, (Message("It is the last line of {0}.", one),)
        ),
        count=len(occurrences),
        occurrences=occurrences,
        streams=tuple(each.end.name for each in found.suspects if each.end.stream),
        diagnosis=Diagnosis(
            "ranks.stopped-elsewhere",
            sentences(
                [explanation, Message("Its last line is a lead, and need not be the cause.")]
            ),
            _steps_for(one),
            found.confidence,
            (_PY_SPY,),
        ),
        excerpt=(ExcerptLine(at.cause_line, record_of(first.line_text).text, essential=True),),
        is_last_line=True,
    )


def _steps_for(who: str) -> tuple[str, ...]:
    return (
        Message(
            "Find what {0} does just after this line, and what it waits for there: a file, a lock, "
            "a device, or a branch of the code that the others do not take.",
            who,
        ),
        Message(
            "If the job is still alive, `py-spy dump --pid PID` on its host prints where it is. If "
            "the process is gone, look in that host's `dmesg -T` for a kill."
        ),
    )


def _ahead_of(timeout: Problem, lead: Problem) -> Problem:
    """The timeouts as consequences of the lead, which takes their signature and its advice."""
    diagnosis = lead.diagnosis
    if diagnosis and (general := timeout.diagnosis):
        first = diagnosis.fixes[0]  # the signature has its own words on taking stacks
        diagnosis = replace(
            diagnosis,
            id=general.id,
            fixes=(first, *general.fixes),
            all_fixes=general.all_fixes and (Fix(first), *general.all_fixes),
            sources=general.sources,
        )
    runner_up = replace(timeout.cause, why=(reason_against(Rank.SYMPTOM),))
    return replace(
        lead,
        fingerprint=fingerprint(f"A rank went silent before {timeout.fingerprint}"),
        severity=Severity.ERROR,
        vendor=timeout.vendor,
        mentions=timeout.mentions,
        facts={name: value for name, value in timeout.facts.items() if name not in _OF_THE_OTHERS},
        diagnosis=diagnosis,
        runners_up=(runner_up, *timeout.runners_up),
        consequences=timeout.occurrences + timeout.consequences,
    )
