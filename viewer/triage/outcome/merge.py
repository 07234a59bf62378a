"""Makes one problem of two: the same one in several files or runs, or a failure and its effect."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from viewer.blocks.types import Rank
from viewer.language import Message, listed
from viewer.model import Cause, Problem
from viewer.triage.incidents.cause import reason_against
from viewer.triage.outcome.evidence import ProblemEvidence, with_reason
from viewer.triage.outcome.relations import place
from viewer.triage.problems.counter import MOST_OCCURRENCES
from viewer.triage.problems.describe import MOST_RUNNERS_UP
from viewer.triage.problems.identity import Identity, identities_of
from viewer.triage.problems.variants import merged_variants


def merge_files(problems: Sequence[ProblemEvidence]) -> list[ProblemEvidence]:
    """One problem for each identity, however many files it is in."""
    by_identity: dict[Identity, list[ProblemEvidence]] = {}
    identities = identities_of([each.problem for each in problems])
    for identity, each in zip(identities, problems, strict=True):
        by_identity.setdefault(identity, []).append(each)
    return [same[0] if len(same) == 1 else _across_files(same) for same in by_identity.values()]


def _across_files(same: list[ProblemEvidence]) -> ProblemEvidence:
    same.sort(key=lambda each: (-each.problem.severity.weight, each.step, each.when, place(each)))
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
        stable_id=max(each.stable_id for each in problems),
        count=sum(each.count for each in problems),
        occurrences=tuple(occurrences),
        streams=tuple(dict.fromkeys(streams)),
        variants=merged_variants(variant for each in problems for variant in each.variants),
    )
    fate = next((each.fate for each in same if each.fate.is_final), same[0].fate)
    return replace(same[0], problem=problem, fate=fate)


def merge_runs(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """The problems of several runs, the last run's first, as one list with the errors on top.

    A problem that struck several runs is listed once, as the latest in which it was worst has it.
    """
    merged: dict[Identity, Problem] = {}
    problems = sorted(problems, key=lambda each: -each.severity.weight)
    for identity, each in zip(identities_of(problems), problems, strict=True):
        if (later := merged.setdefault(identity, each)) is not each:
            merged[identity] = replace(
                later,
                stable_id=identity.stable_id,
                count=later.count + each.count,
                occurrences=(*later.occurrences, *each.occurrences)[:MOST_OCCURRENCES],
                streams=tuple(dict.fromkeys(later.streams + each.streams)),
                variants=merged_variants(later.variants + each.variants),
            )
    return tuple(merged.values())


def absorb(source: ProblemEvidence, effect: ProblemEvidence) -> ProblemEvidence:
    """A failure, with what its effect adds: the streams that failed next, and a runner-up."""
    problem = source.problem
    others = [name for name in effect.problem.streams if name not in problem.streams]
    if effect.problem.cause.file != problem.cause.file and not effect.problem.streams:
        others = [effect.problem.cause.file]
    if effect.rank is Rank.SYMPTOM and others and "then failed" not in problem.facts:
        names = listed(others[:8], len(others) - 8)
        problem = with_reason(
            problem, Message("The other processes report only timeouts or other effects of it.")
        )
        problem = replace(problem, facts={**problem.facts, Message("then failed"): names})
    if effect.rank is Rank.SYMPTOM:
        consequences = (*problem.consequences, *effect.problem.occurrences)[:MOST_OCCURRENCES]
        problem = replace(problem, consequences=consequences)
    if Rank.WRAPPER < effect.rank < Rank.ERROR:
        cause = effect.problem.cause
        runner_up = Cause(cause.file, cause.line, cause.text, (reason_against(effect.rank),))
        problem = replace(problem, runners_up=(runner_up, *problem.runners_up)[:MOST_RUNNERS_UP])
    return replace(source, problem=problem)
