"""Choosing and redacting the content of a summary, for every format."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from viewer.model import Analysis, Run, without_groups
from viewer.report.baseline import compare
from viewer.report.redaction.analysis import learn_from, redacted
from viewer.report.redaction.redactor import Redactor


@dataclass(frozen=True, slots=True)
class Content:
    """The data that a writer turns into a summary."""

    analysis: Analysis  # the chosen problems, in the order to read them
    unchosen: int  # problems that the user left out
    known: frozenset[str] | None  # problems that the baseline has too; None without a baseline
    changed: Mapping[str, tuple[str, str]]
    redactor: Redactor | None  # says what was hidden; None if redaction is off
    members: bool  # whether every group is to list its members


def prepare(
    analysis: Analysis,
    *,
    redact: bool | Redactor,
    baseline: Analysis | None,
    only: Collection[str] | None,
    members: bool,
) -> Content:
    """The content of a summary: compared with the baseline, narrowed to `only` and redacted.

    Redaction comes before trimming, which could split a secret.
    """
    known = None
    changed: Mapping[str, tuple[str, str]] = {}
    if baseline is not None:
        comparison = compare(analysis, baseline)
        analysis, known, changed = comparison.analysis, comparison.known, comparison.changed
    chosen = analysis if only is None else _narrowed(analysis, only)
    unchosen = 0 if only is None else sum(p.fingerprint not in only for p in analysis.problems)
    redactor = Redactor() if redact is True else redact or None
    if redactor:
        redactor.keep_versions([*analysis.environment.values(), *(v[0] for v in changed.values())])
        learn_from(redactor, (analysis, changed))
        chosen, changed = redacted(redactor, (chosen, changed))
    return Content(chosen, unchosen, known, changed, redactor, members)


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
