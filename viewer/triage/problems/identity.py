"""Which problem an incident belongs to: its traits, with the test or the line that it names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from viewer.model import Problem
from viewer.records.locations import location_in, printed_location, without_line_numbers
from viewer.records.template import without_temporary_folders
from viewer.source.names import natural_order
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.incidents.incident import CauseChoice
from viewer.triage.problems.located import LocatedIncident


class Identity(NamedTuple):
    """The fields of a problem that say which one it is."""

    fingerprint: str
    stable_id: str = ""
    test: str | None = None


def identities_of(problems: Sequence[Problem]) -> list[Identity]:
    """Each problem's identity. One whose place is not known is taken for the first like it."""
    first = {each.fingerprint: each.stable_id for each in reversed(problems) if each.stable_id}
    return [
        Identity(each.fingerprint, each.stable_id or first.get(each.fingerprint, ""), each.test)
        for each in problems
    ]


def identify(located: LocatedIncident, choice: CauseChoice) -> Identity:
    """An incident's identity. Every digit of a test's name counts, so it is read from the log."""
    template, frames, _ = choice.traits
    if choice.test:
        names = (each.read(located.record(each.at).message) for each in choice.test)
        if test := "::".join(filter(None, names)):
            return Identity(fingerprint(template, [test]), test=test)
    if choice.source_line is not None:
        message = located.record(choice.source_line).message
        if location := location_in(message):
            printed = without_temporary_folders(printed_location(message))
            elsewhere = [] if printed in template else [printed]
            path = without_temporary_folders(location.path)
            stable_id = fingerprint(without_line_numbers(template), [path])
            return Identity(fingerprint(template, [*frames, *elsewhere]), stable_id)
    return Identity(choice.fingerprint, choice.stable_id)


def with_unique_fingerprints(problems: Sequence[Problem]) -> list[Problem]:
    """The problems, where each but the earliest with some fingerprint has its stable id instead."""
    holders: dict[str, Problem] = {}
    for each in sorted(problems, key=_first_seen):
        holders.setdefault(each.fingerprint, each)
    return [
        each if holders[each.fingerprint] is each else replace(each, fingerprint=each.stable_id)
        for each in problems
    ]


def _first_seen(problem: Problem) -> tuple[list[str], int]:
    first = min((each.first_line for each in problem.occurrences), default=0)
    return natural_order(problem.cause.file), first
