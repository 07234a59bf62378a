"""Settles what became of each problem of a run, once, by the first rule that fits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from viewer.blocks.types import Fatality, Rank
from viewer.blocks.wording import waited_in_vain
from viewer.classify.events import LAST_PROGRESS
from viewer.diagnosis.wording import Meaning
from viewer.language import Message
from viewer.model import Severity
from viewer.triage.incidents.cause import quotes
from viewer.triage.incidents.incident import FollowUp
from viewer.triage.outcome.case import SUSTAINED, Case, RunEvidence
from viewer.triage.outcome.ending import NEVER, Ending
from viewer.triage.outcome.evidence import Fate, ProblemEvidence, holds, with_reason
from viewer.triage.outcome.relations import LEADERS, leads_into
from viewer.triage.outcome.timeline import Timeline, record_in

# Lines of work that show that a program got on. A library's way out logs a few more.
_SOME_WORK = 3
_WORK_AFTER_LIBRARY = 5
_MUCH_WORK = 20


class Rule(NamedTuple):
    """A fate, when a problem has it, and the reason that the user reads."""

    applies: Callable[[Case], object]
    fate: Fate
    reason: str = ""


def killed_from_outside(case: Case) -> object:
    return case.ending.kill and holds(case.one, case.ending.kill)


def last_words(case: Case) -> object:
    """A log that stops just after "Cannot open the index" has most likely failed on it."""
    one = case.one
    is_hint = one.rank is Rank.HINT and one.is_unmarked and not one.follow_up
    is_stopped = case.ending.stop or case.ending.is_interrupted
    is_last = is_hint and case.timeline.words_below(one.last_line) < _SOME_WORK
    is_explained = any(each.rank > Rank.VAGUE for each in case.errors)
    return is_last and one.is_warning and not (case.work or is_explained or is_stopped)


def retried_in_vain(case: Case) -> object:
    one = case.one
    return one.follow_up is FollowUp.RETRIED and case.work < _SOME_WORK and _explains(case)


def no_failure(case: Case) -> object:
    return case.one.is_warning


def after_the_stop(case: Case) -> object:
    """What a run prints once it is told to stop, the stop's own line included."""
    one, stop = case.one, case.ending.stop
    last = case.timeline.last
    if not (stop and last and stop.line <= one.problem.cause.line and one.last_line <= last.line):
        return False
    # After much work, it is the error of a run that was started again.
    return len(case.timeline.work_below(stop.line)) - one.work_below[0] < _MUCH_WORK


def hit_by_the_stop(case: Case) -> object:
    """A signal reaches all processes at once, and a helper may say so first."""
    one, stop = case.one, case.ending.interrupt
    is_bare = one.rank <= Rank.SYMPTOM or waited_in_vain(one.key)
    is_near = is_bare and not one.is_death and case.progress <= _SOME_WORK
    return case.ending.is_interrupted and (is_near or (stop and holds(one, stop)))


def after_a_shutdown(case: Case) -> object:
    one, shutdown = case.one, case.ending.shutdown
    return shutdown and shutdown.line < one.first_line and case.is_logged and one.rank < Rank.KNOWN


def waived(case: Case) -> object:
    return case.one.follow_up >= FollowUp.PASSED and not case.is_fatal


def in_a_passed_step(case: Case) -> object:
    failure = case.next_failed_step
    began = case.next(Meaning.STEP_BEGAN) if failure < NEVER else NEVER
    return min(case.next(Meaning.STEP_PASSED), began) < failure


def after_the_failed_step(case: Case) -> object:
    began = case.timeline.below(max(case.run.step_failures, default=NEVER), Meaning.STEP_BEGAN)
    return began and began[0].line < case.one.first_line


def explains_a_bare_failure(case: Case) -> object:
    """The run did not, after all, get over the first of these lines.

    ERROR cannot map the shard index
    INFO writing the run's report
    make: *** [train] Error 1
    """
    is_recent = case.progress < LAST_PROGRESS or case.one.is_wrapped
    return is_recent and not case.one.follow_up and _explains(case)


def its_tool_passed(case: Case) -> object:
    passed = case.next(Meaning.TOOL_PASSED)
    return passed < min(case.next(Meaning.STEP_BEGAN), case.next_failed_step) and not case.is_fatal


def retried(case: Case) -> object:
    """An exception's advice may speak of a retry too, so it takes progress to show one."""
    got_on = (case.work > 1 or case.ends_well) if case.is_logged else case.progress >= _SOME_WORK
    is_retried = case.one.follow_up is FollowUp.RETRIED and not case.is_fatal
    return is_retried and (got_on or case.later_failures or (case.ends_well and case.is_sure))


def outlived(case: Case) -> object:
    """Whatever ended, it was not the run. Builds and tests go on after a failure by design."""
    one = case.one
    is_failed_part = one.is_report or ((case.is_fatal or one.is_wrapped) and not one.is_trace)
    is_outlived = case.progress >= LAST_PROGRESS or (
        case.progress >= SUSTAINED and not ended_its_worker(case)
    )
    has_failed = case.run.step_failures or (
        is_failed_part and (case.later_errors or not case.ends_well)
    )
    return is_outlived and not has_failed


def recurs_amid_work(case: Case) -> object:
    """An error for one item or another, in a run that kept going between them."""
    one = case.one
    if case.is_fatal or one.is_wrapped or one.is_report or one.rank is Rank.KNOWN:
        return False
    alike = case.run.by_first_words[one.first_words]
    first_line = min(each.first_line for each in alike[:LEADERS])
    often = _SOME_WORK if case.is_logged else SUSTAINED
    has_recurred = sum(each.problem.count for each in alike[:LEADERS]) >= often
    return has_recurred and case.timeline.progress_below(first_line) - case.progress >= _SOME_WORK


def ended_its_worker(case: Case) -> object:
    """The others may log on for a while."""
    one = case.one
    if not one.may_end_worker or (one.most_on_one_stream > 1 and case.is_logged):
        return False
    work = case.timeline.work_below(one.last_line)
    return sum(record_in(each).stream in one.problem.streams for each in work) < _SOME_WORK


def fatal(case: Case) -> object:
    return (case.is_fatal or case.one.is_wrapped) and not output_of_a_test(case)


def minor_and_passed(case: Case) -> object:
    needed = _WORK_AFTER_LIBRARY if case.one.rank is Rank.REASON else _SOME_WORK
    is_unknown = case.is_logged and case.one.rank < Rank.REASON
    work = _MUCH_WORK if case.timeline.is_out_of_sight(case.one.last_line) else case.work
    return (case.one.is_minor and work >= needed) or (is_unknown and work >= _MUCH_WORK)


def exited_well(case: Case) -> object:
    return case.exits_well and case.is_logged and case.one.rank < Rank.KNOWN


def ended_well(case: Case) -> object:
    """Programs log on after a failure, and print "done" whatever happened. It takes both."""
    if case.is_logged:
        got_on = case.progress >= _SOME_WORK or case.work >= (
            _SOME_WORK if case.is_sure else _MUCH_WORK
        )
    else:
        got_on = case.progress >= _SOME_WORK and case.is_sure
    is_warned = case.one.fatality is Fatality.WARNED
    return (case.ends_well or case.ending.is_interrupted) and (got_on or is_warned)


def caught_before_another_failure(case: Case) -> object:
    one = case.one
    was_caught = (one.is_trace or one.is_own_record) and (
        case.work >= _SOME_WORK or (one.is_trace and one.most_on_one_stream > 1)
    )
    return was_caught and any(
        each.problem.streams == one.problem.streams
        and not quotes(each.key, one.key)
        and (each.rank is Rank.KNOWN or not leads_into(one, each, most_work=_SOME_WORK * 3))
        for each in case.later_failures
    )


def output_of_a_test(case: Case) -> object:
    one = case.one
    reports = [each for each in case.later_failures if each.is_report]
    is_output = not case.is_fatal and Rank.ERROR <= one.rank < Rank.KNOWN
    return is_output and reports and not leads_into(one, reports[-1])


def uncaught(case: Case) -> object:
    return case.one.fatality is Fatality.RAISED and case.work < _SOME_WORK


def unmarked_beside_an_error(case: Case) -> object:
    better = (each for each in case.errors if each.rank > Rank.SYMPTOM)
    return case.one.is_unmarked and any(not leads_into(case.one, each) for each in better)


def undecided(_case: Case) -> object:
    return True


_LAST_ERROR = Message("It is the last error before the run failed, and no later line says more.")
RULES = (
    Rule(killed_from_outside, Fate.ENDED_RUN),
    Rule(last_words, Fate.ENDED_RUN, Message("The log stops right after it.")),
    Rule(retried_in_vain, Fate.ENDED_RUN, _LAST_ERROR),
    Rule(no_failure, Fate.NO_FAILURE),
    Rule(after_the_stop, Fate.AFTER_SHUTDOWN, Message("It came as the run was being stopped.")),
    Rule(hit_by_the_stop, Fate.AFTER_SHUTDOWN, Message("It came as the run was being stopped.")),
    Rule(after_a_shutdown, Fate.AFTER_SHUTDOWN, Message("It came after an orderly shutdown.")),
    Rule(waived, Fate.RECOVERED, Message("The lines below it show that it did no harm.")),
    Rule(in_a_passed_step, Fate.IN_PASSED_STEP, Message("It lies in a step that passed.")),
    Rule(
        after_the_failed_step, Fate.AFTER_SHUTDOWN, Message("It came after the step that failed.")
    ),
    Rule(explains_a_bare_failure, Fate.ENDED_RUN, _LAST_ERROR),
    Rule(its_tool_passed, Fate.IN_PASSED_STEP, Message("The tool went on to report success.")),
    Rule(retried, Fate.RECOVERED, Message("It was retried or worked round, and the run went on.")),
    Rule(outlived, Fate.RECOVERED, Message("The run went on long after it.")),
    Rule(recurs_amid_work, Fate.RECOVERED, Message("The run went on between its repeats.")),
    Rule(ended_its_worker, Fate.ENDED_WORKER),
    Rule(fatal, Fate.ENDED_RUN),
    Rule(minor_and_passed, Fate.RECOVERED, Message("The run went on after it.")),
    Rule(exited_well, Fate.RECOVERED, Message("The run exited with status 0 all the same.")),
    Rule(ended_well, Fate.RECOVERED, Message("The run went on after it, and did not fail.")),
    Rule(
        caught_before_another_failure,
        Fate.RECOVERED,
        Message("The run went on after it, and failed of something else."),
    ),
    Rule(
        output_of_a_test,
        Fate.INCIDENTAL,
        Message("It is a test's output. The runner reports the failure below."),
    ),
    Rule(uncaught, Fate.ENDED_RUN),
    Rule(
        unmarked_beside_an_error,
        Fate.INCIDENTAL,
        Message("It is not marked as an error, and another line explains the failure."),
    ),
    Rule(undecided, Fate.UNKNOWN),
)


def with_fates(
    problems: Sequence[ProblemEvidence], timeline: Timeline, ending: Ending
) -> list[ProblemEvidence]:
    """The problems of a run, each with its fate and the severity that follows from it.

    They are settled from the end of the log upwards, so that each is judged by what followed it.
    Lines that are not marked as errors come last, the best first, as any other may outweigh them.
    """
    run = RunEvidence(problems, timeline, ending)
    settled: list[ProblemEvidence] = []
    errors: list[ProblemEvidence] = []
    for one in sorted(problems, key=_turn):
        case = Case(one, run, errors)
        rule = next(each for each in RULES if each.applies(case))
        problem = with_reason(one.problem, rule.reason) if rule.reason else one.problem
        if rule.fate is not Fate.NO_FAILURE:
            problem = replace(
                problem, severity=Severity.ERROR if rule.fate.is_error else Severity.WARNING
            )
        settled.append(replace(one, problem=problem, fate=rule.fate))
        if rule.fate.is_error:
            errors = [*errors[: LEADERS - 1], settled[-1]]
    return sorted(settled, key=lambda each: each.first_line)


def _turn(one: ProblemEvidence) -> tuple[bool, int, int]:
    if one.is_unmarked and one.rank not in (Rank.WRAPPER, Rank.SYMPTOM):
        return True, -one.rank, one.first_line
    return False, 0, -one.last_line


def _explains(case: Case) -> bool:
    """Whether a problem says more than the errors below it, which give no reason.

    One that gives no reason either must stand right above them.
    """
    if not case.later_errors or case.run.has_explained_crash:
        return False
    rank, below = case.one.rank, max(each.rank for each in case.errors)
    return below < Rank.SYMPTOM and (rank >= Rank.ERROR or (rank > below and not case.work))
