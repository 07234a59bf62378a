"""Compares a run with the one before it: which problems are new, still there or fixed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from viewer.engine.live.events import Change, ProblemKey
from viewer.engine.live.work_done import Totals, WorkDone, is_source
from viewer.model import Outcome, Problem, Severity, without_groups
from viewer.records.locations import last_part
from viewer.triage.matching import SAME_FAILURE_OR_TEST, counterparts, is_compiler_message

# Of the problems that an older run had and no run since has checked.
MOST_CARRIED = 2000
_MOST_OCCURRENCES = 20


class _Seen(NamedTuple):
    """A problem of a run whose log is gone, and what that log showed round it."""

    problem: Problem
    log: str
    steps: Mapping[str, bool]  # the ninja steps that printed it, and whether each failed
    in_build: bool
    totals: Totals | None


class NewRun:
    """A log that started again, as evidence of what became of the problems that it lacks."""

    def __init__(
        self, work: WorkDone, outcome: Outcome, problems: Sequence[Problem], *, is_whole: bool
    ) -> None:
        """`outcome` is RUNNING while more may come. `is_whole`: no problem was left out."""
        self._work = work
        self._outcome = outcome
        self._problems = problems
        self._is_whole = is_whole

    def change_of(self, seen: _Seen) -> Change:
        """What became of a problem that this run has not reported."""
        problem, succeeded = seen.problem, self._outcome is Outcome.SUCCEEDED
        is_error = problem.severity is Severity.ERROR
        if self._outcome is Outcome.RUNNING:
            return Change.PENDING
        if self._outcome is Outcome.INTERRUPTED:
            return Change.STOPPED
        if self._outcome is Outcome.UNKNOWN or not self._is_whole:
            return Change.NOT_SEEN
        if problem.test:
            return Change.FIXED if self._passed(problem.test, seen.totals) else Change.NOT_RUN
        if is_compiler_message(problem):
            # A step that failed is always run again, but one that only warned is not.
            if (is_error and succeeded) or self._compiled(seen):
                return Change.NOT_SEEN if self._follows_another(problem) else Change.FIXED
            return Change.NOT_COMPILED
        failed_steps = [step for step, failed in seen.steps.items() if failed]
        if failed_steps and all(self._work.steps.get(step) is False for step in failed_steps):
            return Change.FIXED
        return Change.FIXED if succeeded and (is_error or not seen.in_build) else Change.NOT_SEEN

    def _compiled(self, seen: _Seen) -> bool:
        """Whether a compiler went through the whole of the code that had a problem."""
        work, path = self._work, seen.problem.location.path if seen.problem.location else ""
        if seen.steps and work.steps:
            return all(step in work.steps and step not in work.given_up for step in seen.steps)
        # Without ninja's steps, a compiler that gave up in a header may have left out any file.
        if any(each == path or not is_source(each) for each in work.given_up):
            return False
        names = self._sources.get(last_part(path), ())
        return path in self._files_reported or any(_ends_alike(path, name) for name in names)

    def _follows_another(self, problem: Problem) -> bool:
        """Whether the message is still printed, though now as the consequence of another error."""
        return _without_numbers(problem.cause.text) in self._follow_ons

    def _passed(self, test: str, before: Totals | None) -> bool:
        """Whether a test that is no longer among the failures ran and passed."""
        work, totals, name = self._work, self._totals, _dotted(test)
        named = self._named_tests.get(name.rpartition(".")[2], ())
        if results := [passed for other, passed in named if _ends_alike(name, other, ".")]:
            return all(results)
        file = test.partition("::")[0] if ".py" in test else ""
        if file == test:  # the file could not be collected
            files = work.test_files | {each.partition("::")[0] for each in work.tests}
            if files:
                return any(_ends_alike(file, each) for each in files)
        if any(work.tests.values()):  # the log names the tests that passed
            return False
        if not (totals and before):
            return not (totals or before) and self._outcome is Outcome.SUCCEEDED
        is_listed = any(_ends_alike(file, each) for each in work.test_files)
        if work.tests_cut_short or (file and work.test_files and not is_listed):
            return False
        if totals.skipped > before.skipped:
            return False
        if work.reruns_failed_tests:
            return totals.ran >= before.failed
        # A file may have been written by another command, which chose other tests.
        return (
            totals.ran >= before.ran if work.is_command or is_listed else totals.ran == before.ran
        )

    @cached_property
    def _totals(self) -> Totals | None:
        return self._work.totals()

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in self._work.sources:
            by_name[last_part(path)].append(path)
        return by_name

    @cached_property
    def _named_tests(self) -> dict[str, list[tuple[str, bool]]]:
        by_last_part = defaultdict(list)
        for test, passed in self._work.tests.items():
            by_last_part[_dotted(test).rpartition(".")[2]].append((_dotted(test), passed))
        return by_last_part

    @cached_property
    def _files_reported(self) -> set[str]:
        messages = filter(is_compiler_message, self._problems)
        return {each.location.path for each in messages if each.location}

    @cached_property
    def _follow_ons(self) -> set[str]:
        return {_without_numbers(it.text) for each in self._problems for it in each.follow_ons}


class RunHistory:
    """The problems to compare with: those of the run before, and older ones that it left open.

    Without the latter, a warning would be new each time that its file was compiled again.
    """

    def __init__(self) -> None:
        self._seen: list[_Seen] = []
        self.logs: set[str] = set()  # that have started again or gone

    def remember(self, log: str, problems: Sequence[Problem], work: WorkDone, run: NewRun) -> None:
        """Take the problems of a log that is about to go, with the lines of its file."""
        latest = _compared(problems)
        matched = self._matched(problems).values()
        gone = {id(each) for each in matched}
        fingerprints = {each.fingerprint for each in latest}
        carried = [
            each
            for each in self._seen
            if id(each.problem) not in gone
            and each.problem.fingerprint not in fingerprints
            and (each.log != log or run.change_of(each) is not Change.FIXED)
        ]
        totals = work.totals()
        self._seen = [_seen(each, log, work, totals) for each in latest] + carried[:MOST_CARRIED]
        self.logs.add(log)

    def compare(
        self, problems: Sequence[Problem], runs: Mapping[str, NewRun]
    ) -> tuple[tuple[Problem, ...], dict[ProblemKey, Change]]:
        """The earlier problems that are not among these, and the change of every problem.

        `runs` has those of `logs` that are still there.
        """
        if not self.logs:
            return (), {}
        matched = self._matched(problems)
        changes: dict[ProblemKey, Change] = {}
        for problem in _compared(problems):
            if problem.fingerprint in matched:
                changes[False, problem.fingerprint] = Change.STILL_THERE
            elif problem.cause.file in runs:
                changes[False, problem.fingerprint] = Change.NEW
        gone = {id(each) for each in matched.values()}
        missing = [each for each in self._seen if id(each.problem) not in gone]
        for each in missing:
            change = runs[each.log].change_of(each) if each.log in runs else Change.NOT_SEEN
            changes[True, each.problem.fingerprint] = change
        return tuple(each.problem for each in missing), changes

    def _matched(self, problems: Sequence[Problem]) -> dict[str, Problem]:
        """Harmless problems take part too: one that the user has dismissed is not fixed."""
        earlier = (each.problem for each in self._seen)
        return counterparts(without_groups(problems), earlier, SAME_FAILURE_OR_TEST)


def _compared(problems: Iterable[Problem]) -> list[Problem]:
    """The errors and warnings of the last run, one by one."""
    last_run = (each for each in problems if each.earlier_run is None)
    return [each for each in without_groups(last_run) if each.severity is not Severity.NOTE]


def _seen(problem: Problem, log: str, work: WorkDone, totals: Totals | None) -> _Seen:
    occurrences = problem.occurrences[:_MOST_OCCURRENCES]
    above = (work.step_above(each.cause_line) for each in occurrences)
    steps = {step: work.steps[step] for step in above if step}
    in_build = work.has_steps or problem.vendor == "build"
    return _Seen(replace(problem, occurrences=occurrences), log, steps, in_build, totals)


def _dotted(test: str) -> str:
    """A test's name in one form, whichever part of a runner's output it comes from."""
    if in_class := re.match(r"\w+ \(([\w.]+)\)", test):  # unittest
        return in_class[1]
    return test.replace("::", ".").replace("/", ".")


def _ends_alike(one: str, other: str, separator: str = "/") -> bool:
    """Whether one name is the other, or the other with more parts in front."""
    short, long = sorted((re.sub(r"^(?:\.\.?/)+", "", each) for each in (one, other)), key=len)
    return bool(short) and (separator + long).endswith(separator + short)


def _without_numbers(message: str) -> str:
    """A compiler's message without the line and column, which an edit moves."""
    return re.sub(r"[:(,]\d+", "", message).strip()
