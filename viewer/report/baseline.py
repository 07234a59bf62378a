"""Comparing an analysis with the baseline: that of a run that worked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from viewer.model import Analysis, without_groups


@dataclass(frozen=True, slots=True)
class Comparison:
    """Which problems and versions differ from the baseline."""

    analysis: Analysis  # with the new problems first
    known: frozenset[str]  # the fingerprints of the problems and members that were already there
    changed: Mapping[str, tuple[str, str]]  # environment: name to (old, new)


def compare(analysis: Analysis, baseline: Analysis) -> Comparison:
    """Compare two runs.

    A problem is new if the baseline lacks it or has it at a lower severity, and a group if any of
    its members is new.
    """
    before = {each.fingerprint: each.severity.weight for each in without_groups(baseline.problems)}
    known = frozenset(
        problem.fingerprint
        for problem in (*analysis.problems, *without_groups(analysis.problems))
        if all(before.get(it.fingerprint, -1) >= it.severity.weight for it in problem.ungrouped)
    )
    problems = sorted(analysis.problems, key=lambda problem: problem.fingerprint in known)
    changed = {
        name: (baseline.environment[name], version)
        for name, version in analysis.environment.items()
        if _differ(baseline.environment.get(name, version), version)
    }
    return Comparison(replace(analysis, problems=tuple(problems)), known, changed)


def _differ(old: str, new: str) -> bool:
    """Whether two versions differ. A path gives 3.10 where a banner gives 3.10.12."""
    return not (f"{old}.".startswith(f"{new}.") or new.startswith(f"{old}."))
