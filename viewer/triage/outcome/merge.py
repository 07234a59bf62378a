"""Makes one problem of two: the same one in several files or runs, or a failure and its effect."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from viewer.blocks.types import Rank
from viewer.model import Cause, Problem
from viewer.triage.incidents.cause import reason_against
from viewer.triage.outcome.evidence import ProblemEvidence, with_reason
from viewer.triage.outcome.relations import place
from viewer.triage.problems.counter import MOST_OCCURRENCES
from viewer.triage.problems.describe import MOST_RUNNERS_UP


def merge_files(problems: Iterable[ProblemEvidence]) -> list[ProblemEvidence]:
    """One problem for each fingerprint, however many files it is in."""
    by_fingerprint: dict[str, list[ProblemEvidence]] = {}
    for each in problems:
        by_fingerprint.setdefault(each.problem.fingerprint, []).append(each)
    return [same[0] if len(same) == 1 else _across_files(same) for same in by_fingerprint.values()]


def _across_files(same: list[ProblemEvidence]) -> ProblemEvidence:
    same.sort(key=lambda each: (-each.problem.severity.weight, each.when, place(each)))
    problems = [each.problem for each in same]
    # Every file keeps its first occurrence, however many the others have.
    share = max(MOST_OCCURRENCES // len(problems), 1)
    occurrences = [each for problem in problems for each in problem.occurrences[:share]]
    instants = [instant for each in same for instant in each.instants[:share] if instant]
    if len(instants) == len(occurrences):
        occurrences = [
            occurrences[at] for at in sorted(range(len(instants)), key=instants.__getitem__)
        ]
    streams = (name for each in problems for name in each.streams or (each.cause.file,))
    problem = replace(
        problems[0],
        count=sum(each.count for each in problems),
        occurrences=tuple(occurrences),
        streams=tuple(dict.fromkeys(streams)),
    )
    fate = next((each.fate for each in same if each.fate.is_final), same[0].fate)
    return replace(same[0], problem=problem, fate=fate)


def merge_runs(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """The problems of several runs, the last run's first, as one list with the errors on top.

    A problem that struck several runs is listed once, as the latest in which it was worst has it.
    """
    merged: dict[str, Problem] = {}
    for each in sorted(problems, key=lambda each: -each.severity.weight):
        if (later := merged.setdefault(each.fingerprint, each)) is not each:
            merged[each.fingerprint] = replace(
                later,
                count=later.count + each.count,
                occurrences=(*later.occurrences, *each.occurrences)[:MOST_OCCURRENCES],
                streams=tuple(dict.fromkeys(later.streams + each.streams)),
            )
    return tuple(merged.values())


def absorb(source: ProblemEvidence, effect: ProblemEvidence) -> ProblemEvidence:
    """A failure, with what its effect adds: the streams that failed next, and a runner-up."""
    problem = source.problem
    others = [name for name in effect.problem.streams if name not in problem.streams]
    if effect.problem.cause.file != problem.cause.file and not effect.problem.streams:
        others = [effect.problem.cause.file]
    if effect.rank is Rank.SYMPTOM and others and "then failed" not in problem.facts:
        listed = ", ".join(others[:8]) + (f" and {len(others) - 8} more" if len(others) > 8 else "")
        problem = with_reason(
            problem, "Other streams report only symptoms, as peers of a failure do."
        )
        problem = replace(problem, facts={**problem.facts, "then failed": listed})
    if Rank.WRAPPER < effect.rank <= Rank.SYMPTOM:
        cause = effect.problem.cause
        runner_up = Cause(cause.file, cause.line, cause.text, (reason_against(effect.rank),))
        problem = replace(problem, runners_up=(runner_up, *problem.runners_up)[:MOST_RUNNERS_UP])
    return replace(source, problem=problem)
