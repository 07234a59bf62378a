"""Puts one incident into words: the title, facts, diagnosis and reasons of its problem."""

from dataclasses import replace
from itertools import pairwise

from viewer.blocks.types import Rank
from viewer.diagnosis.stack import mentions_in
from viewer.language import Message, edited
from viewer.model import Cause, Location, Problem, Severity
from viewer.records.locations import location_in
from viewer.records.record import Record
from viewer.records.template import mask
from viewer.triage.incidents.cause import Candidate, captures, is_echo, reason_against, reasons_for
from viewer.triage.incidents.incident import CauseChoice
from viewer.triage.problems.excerpt import excerpt
from viewer.triage.problems.facts import decode_facts, extract_facts
from viewer.triage.problems.located import LocatedIncident
from viewer.triage.problems.titles import title_of, with_short_path

_LINES_FOR_FACTS = 300
MOST_RUNNERS_UP = 4


def describe(file: str, located: LocatedIncident, choice: CauseChoice) -> Problem:
    """The problem as this one incident shows it, without identity, count or occurrences."""
    cause = choice.cause
    record = located.record(cause.at)
    records = _own_records(located)
    others = [each for each in choice.candidates if each.at != cause.at and each.rank]
    below = (each for at, each in records.items() if at > cause.at)
    problem = Problem(
        fingerprint=choice.fingerprint,
        severity=choice.severity,
        vendor=record.vendor or choice.match.vendor or "generic",
        title=title_of([record, *below], choice.severity is not Severity.ERROR),
        cause=Cause(
            file, located.number(cause.at), located.text(cause.at), reasons_for(cause, others)
        ),
        count=0,
        occurrences=(),
        facts=extract_facts([record, *(each for at, each in records.items() if at != cause.at)]),
        runners_up=_runners_up(file, located, cause, others),
        excerpt=excerpt(located, choice),
        location=_location(located, choice),
        follow_ons=_follow_ons(file, located, choice),
        signature_ids=tuple(each.signature.id for each in choice.candidates if each.signature),
    )
    if cause.signature is not None:
        signature = replace(cause.signature, unless=())  # it is known to fit
        between = _records_between(located) if signature.also else []
        texts = [text for each in (*records.values(), *between) for text in each.all_texts]
        captured = captures(signature, record, texts) or {}
        facts = {name: value for name, value in captured.items() if value}
        problem = replace(problem, vendor=cause.signature.vendor, facts=_joined(facts, problem))
        if described := cause.signature.describe(captured):
            problem = replace(
                problem, title=edited(described[0], with_short_path), diagnosis=described[1]
            )
    if choice.match.blames_previous and cause.rank is Rank.WRAPPER:
        problem = _blame_previous(problem, located)
    facts = {
        **problem.facts,
        **({Message("your code"): frame} if (frame := _users_frame(located, choice)) else {}),
        **decode_facts([record, *records.values()]),
    }
    mentions = mentions_in(map(located.text, records), problem.vendor)
    return replace(problem, facts=facts, mentions=mentions)


def _own_records(located: LocatedIncident) -> dict[int, Record]:
    """The lines of the incident's blocks; of a huge one, those at its two ends."""
    offsets = [
        offset + at for offset, match in located.incident.blocks for at in range(match.length)
    ]
    if len(offsets) > _LINES_FOR_FACTS:
        del offsets[_LINES_FOR_FACTS // 2 : -_LINES_FOR_FACTS // 2]
    return {at: located.record(at) for at in offsets}


def _records_between(located: LocatedIncident) -> list[Record]:
    """The lines between the incident's blocks."""
    pairs = pairwise(located.incident.blocks)
    gaps = (range(offset + match.length, following) for (offset, match), (following, _) in pairs)
    return [located.record(at) for gap in gaps for at in gap]


def _joined(captured: dict[str, str], problem: Problem) -> dict[str, str]:
    """A signature's captures first, then what the toolchains add to them."""
    added = {
        k: v for k, v in problem.facts.items() if k not in captured and v not in captured.values()
    }
    return captured | added


def _users_frame(located: LocatedIncident, choice: CauseChoice) -> str | None:
    """The line that gives the innermost place in the user's own code."""
    for offset, match in located.incident.blocks if choice.severity is Severity.ERROR else ():
        if match.users_frame is not None:
            return located.record(offset + match.users_frame).message.lstrip("| ")
    return None


def _follow_ons(file: str, located: LocatedIncident, choice: CauseChoice) -> tuple[Cause, ...]:
    """The other errors that the same tool gives in this incident, each message once."""
    further = []
    for offset, match in located.incident.blocks:
        if match.kind != choice.match.kind:
            continue
        if match.has_follow_on_errors and match.candidates and match is not choice.match:
            further.append(offset + max(match.candidates, key=lambda each: each.rank).at)
        further += [offset + at for at in match.follow_ons]
    if not further:
        return ()
    first_lines: dict[str, int] = {}
    for at in (choice.cause.at, *further):
        first_lines.setdefault(mask(located.record(at).message), at)
    why = (Message("The same step reported it after the cause."),)
    others = (at for at in first_lines.values() if at > choice.cause.at)
    return tuple(Cause(file, located.number(at), located.text(at), why) for at in others)


def _location(located: LocatedIncident, choice: CauseChoice) -> Location | None:
    if (at := choice.match.source_line) is not None:
        offset = next(offset for offset, match in located.incident.blocks if match is choice.match)
        return location_in(located.record(offset + at).message)
    return location_in(_users_frame(located, choice) or "")


def _runners_up(
    file: str, located: LocatedIncident, cause: Candidate, others: list[Candidate]
) -> tuple[Cause, ...]:
    distinct: dict[str, Candidate] = {}
    for other in sorted(others[:_LINES_FOR_FACTS], key=lambda each: -each.rank):
        if not is_echo(cause, other):
            distinct.setdefault(other.line.key, other)
    return tuple(
        Cause(file, located.number(each.at), located.text(each.at), (reason_against(each.rank),))
        for each in list(distinct.values())[:MOST_RUNNERS_UP]
    )


def _blame_previous(problem: Problem, located: LocatedIncident) -> Problem:
    for at in range(-1, -located.start - 1, -1):
        if located.record(at).message:
            why = (
                Message(
                    "Nothing is marked as an error. This is the last line before the failed exit."
                ),
            )
            return replace(
                problem, cause=Cause(problem.cause.file, located.number(at), located.text(at), why)
            )
    return problem
