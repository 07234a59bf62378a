"""Tells which of a run's problems the good run had too."""

from collections.abc import Collection

from viewer.model import Analysis, Severity, without_groups
from viewer.triage.matching import counterparts


def known_problems(analysis: Analysis, baseline: Analysis, old: Collection[str]) -> frozenset[str]:
    """The fingerprints of the problems, groups and members that are not new.

    A problem is new if the baseline lacks it or has it at a lower severity, and a group if any of
    its members is new. `old` are known to be there, though a cap may have left them out.
    """
    ours, others = without_groups(analysis.problems), without_groups(baseline.problems)
    known = set(old)
    # The gravest choose first, so that no warning takes the counterpart of an error.
    for severity in Severity:
        found = counterparts(
            [each for each in ours if each.severity is severity],
            (each for each in others if each.severity.weight >= severity.weight),
        )
        known.update(found)
        used = {each.fingerprint for each in found.values()}
        others = [each for each in others if each.fingerprint not in used]
    groups = [
        each.fingerprint
        for each in analysis.problems
        if each.members and all(member.fingerprint in known for member in each.members)
    ]
    return frozenset(known.union(groups))
