"""Lists a failed test once, however often its runner names it, and a failed fixture too."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.outcome.evidence import ProblemEvidence
from viewer.triage.problems.variants import without_lone_variant
from viewer.triage.problems.warning_groups import group_of

_FILE = re.compile(r"^[^:\[]*\.py::")


def without_repeated_verdicts(problems: Sequence[ProblemEvidence]) -> list[ProblemEvidence]:
    """The problems, without the bare verdicts on a test of which another problem says more."""
    by_name: defaultdict[str, list[ProblemEvidence]] = defaultdict(list)
    for each in problems:
        if each.problem.test:
            by_name[_name(each.problem.test)].append(each)
    # Go fails a test whenever one of its subtests fails.
    parents = {name.rpartition("/")[0] for name in by_name}
    repeated: set[int] = set()
    for name, same in by_name.items():
        is_reported = name in parents or not all(each.is_verdict for each in same)
        told = set()
        for each in sorted(same, key=lambda each: -each.rank):
            if each.is_verdict and (is_reported or each.problem.test in told):
                repeated.add(id(each))
            told.add(each.problem.test)
    return [each for each in problems if id(each) not in repeated]


def with_fixtures_grouped(problems: Sequence[ProblemEvidence]) -> list[ProblemEvidence]:
    """The problems, with one for all the tests that the same failure kept from running."""
    by_failure: defaultdict[str, list[ProblemEvidence]] = defaultdict(list)
    for each in problems:
        if each.fails_setup:
            by_failure[each.key].append(each)
    listed = [each for each in problems if not each.fails_setup]
    for key, same in by_failure.items():
        members = [without_lone_variant(each.problem) for each in same]
        group = replace(group_of(members, fingerprint("group", [key])), test=None)
        listed.append(replace(same[0], problem=group) if len(same) > 1 else same[0])
    return listed


def _name(test: str) -> str:
    """A test's name in one form. pytest's report may have another file than its verdict."""
    return _FILE.sub("", test).replace("::", ".")
