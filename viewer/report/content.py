"""Choosing and redacting the content of a summary, for every format."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from viewer.language import ENGLISH, current_language
from viewer.model import Analysis, Differences, MarkedLine, Problem, Run, without_groups
from viewer.report.baseline import compare
from viewer.report.redaction.analysis import learn_from, only_translated, redacted
from viewer.report.redaction.redactor import Redactor
from viewer.system.command_lines import join_command


@dataclass(frozen=True, slots=True)
class Content:
    """The data that a writer turns into a summary."""

    analysis: Analysis  # the chosen problems in the order to read them, and the differences
    unchosen: int  # problems that the user left out
    known: frozenset[str] | None  # problems that the baseline has too; None without a baseline
    changed: Mapping[str, tuple[str, str]]
    doubt: str | None  # why a new problem may be missing from the list
    redactor: Redactor | None  # says what was hidden; None if redaction is off
    members: bool  # whether every group is to list its members, and every problem its messages
    advice: bool
    command: str  # the command line whose output was analysed, or ""
    marks: Sequence[MarkedLine]

    @property
    def notices(self) -> tuple[str, ...]:
        """Those of the analysis, and of the comparison."""
        differences = self.analysis.differences
        return self.analysis.notices + (differences.notices if differences else ())


def prepare(
    analysis: Analysis,
    *,
    redact: bool | Redactor,
    baseline: Analysis | None,
    only: Collection[str] | None,
    members: bool,
    advice: bool,
    command: Sequence[str],
    marks: Sequence[MarkedLine],
) -> Content:
    """The content of a summary: compared with the baseline, narrowed, translated and redacted.

    Redaction comes before trimming, which could split a secret.
    """
    known, doubt = None, None
    changed: Mapping[str, tuple[str, str]] = {}
    if baseline is not None:
        comparison = compare(analysis, baseline)
        analysis, known, changed = comparison.analysis, comparison.known, comparison.changed
        doubt = comparison.doubt
    chosen = analysis if only is None else _narrowed(analysis, only)
    unchosen = 0 if only is None else sum(p.fingerprint not in only for p in analysis.problems)
    chosen = replace(chosen, differences=_shown(chosen) if baseline else None)
    if not advice:
        chosen = replace(chosen, problems=tuple(map(_without_advice, chosen.problems)))
    command_line = join_command(command)
    redactor = Redactor() if redact is True else redact or None
    shown = command_line, chosen, changed, doubt, tuple(marks)
    if redactor:
        redactor.keep_versions([*analysis.environment.values(), *(v[0] for v in changed.values())])
        learn_from(redactor, (command_line, analysis, changed, baseline, tuple(marks)))
        shown = redacted(redactor, shown)
    elif current_language() != ENGLISH:
        shown = only_translated(shown)
    command_line, chosen, changed, doubt, marks = shown
    return Content(
        chosen, unchosen, known, changed, doubt, redactor, members, advice, command_line, marks
    )


def _shown(chosen: Analysis) -> Differences | None:
    """The differences, without the lines of warnings that are left out and without the context."""
    if (differences := chosen.differences) is None:
        return None
    kept = {None, *(each.fingerprint for each in without_groups(chosen.problems))}
    lines = tuple(each for each in differences.only_here if each.problem in kept)
    return replace(differences, only_here=lines, context=())


def _without_advice(problem: Problem) -> Problem:
    """A problem whose diagnosis keeps only its id and confidence."""
    diagnosis = problem.diagnosis
    return replace(
        problem,
        diagnosis=diagnosis
        and replace(diagnosis, explanation="", fixes=(), sources=(), reproduced=""),
        members=tuple(map(_without_advice, problem.members)),
    )


def _narrowed(analysis: Analysis, only: Collection[str]) -> Analysis:
    """The analysis with only some problems. No run quotes the cause of one that is left out."""
    chosen = tuple(
        each
        for problem in analysis.problems
        for each in ([problem] if problem.fingerprint in only else problem.members)
        if each.fingerprint in only
    )
    kept = {p.fingerprint for p in without_groups(chosen)}
    left_out = {
        (p.cause.file, p.cause.line)
        for p in without_groups(analysis.problems)
        if p.fingerprint not in kept
    }

    def unquoted(run: Run) -> Run:
        return replace(run, text=None) if (run.file, run.line) in left_out else run

    return replace(
        analysis,
        problems=chosen,
        run=unquoted(analysis.run),
        earlier_runs=tuple(map(unquoted, analysis.earlier_runs)),
    )
