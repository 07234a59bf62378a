"""How the settings and the lines of a run differ from those of a good run."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from viewer.comparison.beyond_caps import with_warnings_beyond_caps
from viewer.comparison.changed_settings import changed_settings, leaf_name, without_echoes
from viewer.comparison.kind_table import KindTable
from viewer.comparison.leads import (
    MOST_LISTED,
    Lead,
    before_failure_first,
    leads_of,
    next_steps_first,
    unexplained,
    without_similar,
)
from viewer.comparison.stopping_points import corresponding_lines, failure_lines
from viewer.language import Message
from viewer.model import (
    Analysis,
    ChangedSetting,
    Differences,
    LineKind,
    Problem,
    Severity,
    without_groups,
)

# Warnings are listed as problems already, so only the nearest few stand among the leads.
_MOST_WARNINGS = 2


class ComparedLines(NamedTuple):
    """How two runs differ, and which kinds only seem to."""

    differences: Differences
    ordinary: list[int]  # kinds that only this run has, but that differ in nothing of note


def compare_lines(analysis: Analysis, baseline: Analysis) -> ComparedLines:
    """The differences between two runs whose analyses have inventories."""
    ours, good = KindTable(analysis.inventories), KindTable(baseline.inventories)
    failures = failure_lines(analysis, ours)
    settings, context = changed_settings(ours.inventories, good.inventories)
    settings.sort(key=lambda each: _distance(each, failures))
    names = {leaf_name(each.name) for each in settings}
    settings = without_echoes(settings)

    problems = without_groups(analysis.problems)
    is_new = ~good.has(ours.rows["kind"])
    here = leads_of(ours, np.flatnonzero(is_new & ~_is_of(problems, ours)), good, failures, names)
    points = corresponding_lines(ours, failures, baseline, good)
    is_gone = ~ours.has(good.rows["kind"]) & ~_is_detail(baseline, good)
    there = leads_of(good, np.flatnonzero(is_gone), ours, points, names)
    warnings = _warnings(analysis, ours, is_new, good, failures)

    new = before_failure_first([*unexplained(here.nearest, there.nearest), *warnings])
    ordinary = {each.number for each in here.nearest} - {each.number for each in new}
    gone = next_steps_first(unexplained(there.nearest, here.nearest))
    new, gone = without_similar(new), without_similar(gone)
    differences = Differences(
        settings=tuple(settings[:MOST_LISTED]),
        only_here=_listed(new),
        only_in_baseline=_listed(gone),
        more_settings=len(settings[MOST_LISTED:]),
        more_here=here.unread + sum(1 + each.kind.similar for each in new[MOST_LISTED:]),
        more_in_baseline=there.unread + sum(1 + each.kind.similar for each in gone[MOST_LISTED:]),
        notices=(*_notices(ours), *_notices(good)),
        context=context,
    )
    differences = with_warnings_beyond_caps(differences, analysis, ours, baseline, good)
    return ComparedLines(differences, sorted(ordinary))


def _is_of(problems: Iterable[Problem], table: KindTable) -> NDArray[np.bool_]:
    """For each row, whether its kind starts within one of some problems."""
    return np.isin(table.rows["kind"], table.rows["kind"][table.starts_in(problems)])


def _is_detail(baseline: Analysis, good: KindTable) -> NDArray[np.bool_]:
    """For each row, whether it belongs to a problem, unless as the cause line of a warning."""
    problems = without_groups(baseline.problems)
    causes = [each.cause.line for each in problems if each.severity is not Severity.ERROR]
    return _is_of(problems, good) & ~np.isin(good.rows["first"], causes)


def _warnings(
    analysis: Analysis,
    ours: KindTable,
    is_new: NDArray[np.bool_],
    good: KindTable,
    failures: dict[str, int],
) -> list[Lead]:
    """The cause lines of the last warnings before the failure that only this run has."""
    causes = {
        (each.cause.file, each.cause.line): each.fingerprint
        for each in without_groups(analysis.problems)
        if each.severity is Severity.WARNING and each.cause.line < failures.get(each.cause.file, 0)
    }
    is_cause = np.isin(ours.rows["first"], [line for _, line in causes])
    leads = leads_of(ours, np.flatnonzero(is_new & is_cause), good, failures, ()).nearest
    return [
        each._replace(kind=replace(each.kind, problem=fingerprint))
        for each in without_similar(leads)
        if (fingerprint := causes.get((each.kind.file, each.kind.line)))
        and each.rest
        and not each.is_reworded
    ][:_MOST_WARNINGS]


def _listed(leads: list[Lead]) -> tuple[LineKind, ...]:
    return tuple(each.kind for each in leads[:MOST_LISTED])


def _distance(setting: ChangedSetting, failures: dict[str, int]) -> tuple[int, ...]:
    """Orders settings nearest first, but puts later those that less surely are a choice.

    Those are the ones that only one run sets, then paths, and names that are a sentence's words.
    """
    is_indirect = " " in setting.name or (setting.new or "").startswith("/")
    offset = (setting.line or 0) - failures.get(setting.file or "", 0)
    return setting.old is None or setting.new is None, is_indirect, offset >= 0, abs(offset)


def _notices(table: KindTable) -> Iterator[str]:
    for each in table.inventories:
        if each.cut_at:
            yield Message(
                "{0} has too many kinds of line: those after line {1:,} "
                "were not compared, and the other run may seem to be alone in having them.",
                each.file,
                each.cut_at,
            )
        if each.lacks_settings:
            yield Message("{0} has too many settings: only the first were compared.", each.file)
