"""The wording and layout that the text, Markdown and HTML summaries share.

Every string in an outline is one printable line of bounded length. Writers only escape it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from viewer.language import listed, plural, sentences, tr, translated
from viewer.model import Input, Outcome, Problem, Run, Severity
from viewer.report.content import Content
from viewer.report.differences import FEW_DIFFERENCES, difference_lists
from viewer.report.entry import Limits, OutlineEntry, entry_of, shared_titles, source_file
from viewer.report.line_lists import LineList, marked_lines
from viewer.report.run_wording import (
    RankRow,
    headline,
    rank_rows,
    ranks_note,
    reasons,
    shows_last_activity,
)
from viewer.report.trim import (
    CAUSE_WIDTH,
    LINE_WIDTH,
    NAME_WIDTH,
    first_lines,
    first_pairs,
    place,
    shorten,
)
from viewer.report.variants import MOST_WHOLE
from viewer.source.ranks import short_file_name

_CODE = re.compile(r"`([^`]+)`")
_LINK = re.compile(r"https?://[\w.~:/?#@!$&()*+,;=%-]+", re.ASCII)

_COMMAND_WIDTH = 4000
_RANK_LINE_WIDTH = 120
_MOST_NOTICES = 8
_MOST_FILES = 12
_MOST_RUNS = 5
_MOST_DIFFERENCES = 50


@dataclass(frozen=True, slots=True)
class OutlineRows:
    """Problems that take a line each: the errors of one source file, or those without a heading."""

    heading: str
    entries: tuple[OutlineEntry, ...]


@dataclass(frozen=True, slots=True)
class OutlineGroup:
    """The problems under one heading."""

    heading: str
    in_full: tuple[OutlineEntry, ...]
    others: tuple[OutlineRows, ...]


@dataclass(frozen=True, slots=True)
class OutlineRun:
    """How the last run ended."""

    outcome: Outcome
    headline: str
    why: str
    label: str  # the words before `place`
    place: str  # empty if no line shows the outcome
    text: str  # of that line; empty if the first problem quotes it
    ranks: tuple[tuple[str, ...], ...]  # the table's rows, with its headings first; or else empty
    ranks_note: str


@dataclass(frozen=True, slots=True)
class Outline:
    """A whole summary, ready for a writer."""

    run: OutlineRun
    earlier_runs: tuple[str, ...]
    counts: str
    inputs: str  # the name of one log, or the number of several
    files: tuple[str, ...]  # a line for each of several
    command: str
    environment: Mapping[str, str]
    changed: Mapping[str, str]  # name to "3.10 to 3.12"
    # The differences from the baseline follow the new errors. Without one, they are the best lead.
    sections: tuple[OutlineGroup | LineList, ...]
    footnotes: tuple[str, ...]  # what was left out, notices, and what was redacted


def outline(content: Content, limits: Limits) -> Outline:
    """The outline of as much of `content` as `limits` allow. Footnotes count the rest."""
    analysis = content.analysis
    in_order = sorted(analysis.problems, key=lambda problem: problem.earlier_run is not None)
    errors = [problem for problem in in_order if problem.severity is Severity.ERROR]
    others = [problem for problem in in_order if problem.severity is not Severity.ERROR]
    left_out = errors[limits.errors :] + others[limits.entries :]
    shown = {each.fingerprint for each in errors[: limits.errors] + others[: limits.entries]}
    picked_alone = content.unchosen > 0 and len(in_order) == 1
    leading = in_order if picked_alone else _leading(errors[: limits.errors], limits.in_full)
    last_lines = [problem for problem in others if problem.is_last_line]
    in_full = {problem.fingerprint for problem in (*leading, *last_lines)}
    groups = tuple(
        _group(heading, list(problems), in_full, content, limits)
        for heading, problems in groupby(
            (problem for problem in in_order if problem.fingerprint in shown),
            key=lambda problem: _heading(problem, content.known),
        )
    )
    leading_groups = int(bool(groups) and _is_new_error(in_order[0], content.known))
    differences = _differences(content, limits)
    marks = [marked_lines(content.marks, limits.entries)] if content.marks else []
    notices = content.notices
    footnotes = [shorten(notice, CAUSE_WIDTH) for notice in notices[:_MOST_NOTICES]]
    if len(notices) > _MOST_NOTICES:
        footnotes.append(
            plural(
                len(notices) - _MOST_NOTICES,
                "Left out: 1 more notice.",
                "Left out: {0:,} more notices.",
            )
        )
    if left_out:
        footnotes.append(
            tr(
                "Left out for size: {0}. The JSON format lists them all.",
                _severity_counts(left_out),
            )
        )
    if content.unchosen:
        footnotes.append(
            plural(
                content.unchosen,
                "Left out by choice: 1 other problem.",
                "Left out by choice: {0:,} other problems.",
            )
        )
    if not content.members and any(
        len(each.variants) > MOST_WHOLE or (each.members and each.fingerprint not in in_full)
        for each in in_order
    ):
        footnotes.append(tr("Similar messages are grouped. The option --members lists them."))
    if not content.members and any(each.more for each in differences):
        footnotes.append(tr("The nearest differences are shown. The option --members lists more."))
    if content.redactor:
        footnotes.append(content.redactor.describe())
    files = [_file(item) for item in analysis.inputs]
    lines = _lines(sum(item.lines for item in analysis.inputs))
    return Outline(
        run=_last_run(analysis.run, next(iter(groups[0].in_full), None) if groups else None),
        earlier_runs=_earlier_runs(analysis.earlier_runs),
        counts=_counts(content),
        inputs=tr("{0:,} files ({1})", len(files), lines) if len(files) > 1 else "".join(files),
        files=first_lines(files, LINE_WIDTH, limits.entries if content.members else _MOST_FILES)
        if len(files) > 1
        else (),
        command=shorten(content.command, _COMMAND_WIDTH),
        environment=first_pairs(analysis.environment),
        changed=first_pairs(
            {name: tr("{0} to {1}", old, new) for name, (old, new) in content.changed.items()}
        ),
        sections=(*groups[:leading_groups], *marks, *differences, *groups[leading_groups:]),
        footnotes=tuple(map(translated, footnotes)),
    )


def code_spans(prose: str) -> list[tuple[str, bool]]:
    """A signature's text as (piece, is code): it puts commands and identifiers in backticks."""
    return [(piece, at % 2 == 1) for at, piece in enumerate(_CODE.split(prose)) if piece]


def is_link(source: str) -> bool:
    """Whether a diagnosis's source is a plain web address, and so safe to link to."""
    return _LINK.fullmatch(source) is not None


def _is_new_error(problem: Problem, known: frozenset[str] | None) -> bool:
    return problem.severity is Severity.ERROR and problem.fingerprint not in (known or ())


def _differences(content: Content, limits: Limits) -> tuple[LineList, ...]:
    if (differences := content.analysis.differences) is None:
        return ()
    most = min(limits.entries // 2, _MOST_DIFFERENCES) if content.members else 0
    return difference_lists(differences, max(most, FEW_DIFFERENCES))


def _leading(errors: Sequence[Problem], most: int) -> Sequence[Problem]:
    """The errors to show in full. If not all fit, a build's or test run's give one of each kind."""
    if len(errors) <= most:
        return errors
    kinds: dict[str, Problem] = {}
    for error in errors:
        diagnosis = error.diagnosis if error.test or error.location else None
        kinds.setdefault(diagnosis.id if diagnosis else error.fingerprint, error)
    return list(kinds.values())[:most]


def _group(
    heading: str, problems: Sequence[Problem], in_full: set[str], content: Content, limits: Limits
) -> OutlineGroup:
    """The problems in full, then the others. Errors that share a source file stand together."""
    others = [each for each in problems if each.fingerprint not in in_full]
    errors_in = Counter(source_file(each) for each in others if each.severity is Severity.ERROR)
    by_file: defaultdict[str, list[OutlineEntry]] = defaultdict(list, {"": []})
    shared = shared_titles(problems)
    for problem in others:
        file = source_file(problem)
        entry = entry_of(
            problem, content, limits, in_full=False, by_message=problem.title in shared
        )
        by_file[file if errors_in[file] > 1 else ""].append(entry)
    return OutlineGroup(
        heading,
        tuple(
            entry_of(it, content, limits, in_full=True)
            for it in problems
            if it.fingerprint in in_full
        ),
        tuple(
            OutlineRows(
                file and tr("{0:,} in {1}", len(rows), shorten(file, NAME_WIDTH)), tuple(rows)
            )
            for file, rows in by_file.items()
            if rows
        ),
    )


def _file(item: Input) -> str:
    return tr("{0} ({1})", shorten(item.file, NAME_WIDTH), _lines(item.lines))


def _lines(count: int) -> str:
    return plural(count, "1 line", "{0:,} lines")


def _last_run(run: Run, first: OutlineEntry | None) -> OutlineRun:
    where, text = place(run.file, run.line), shorten((run.text or "").strip(), CAUSE_WIDTH)
    label = tr("Last activity at") if shows_last_activity(run) else tr("Shown at")
    if first and first.place == where:
        text, label = "", tr("Shown by the cause below, at")
        if first.is_last_line:
            label = tr("Shown by the last line below, at")
    return OutlineRun(
        outcome=run.outcome,
        headline=shorten(headline(run), LINE_WIDTH),
        why=shorten(reasons(run), CAUSE_WIDTH),
        label=label,
        place=where,
        text=text,
        ranks=_rank_table(rank_rows(run)),
        ranks_note=ranks_note(run),
    )


def _rank_table(rows: Sequence[RankRow]) -> tuple[tuple[str, ...], ...]:
    """The cells of the table of ranks, without the columns that are empty."""
    columns = {
        tr("Who"): [shorten(each.label, NAME_WIDTH) for each in rows],
        tr("State"): [
            tr("{0}, suspect", each.state) if each.is_suspect else each.state for each in rows
        ],
        tr("Step"): [shorten(each.step, NAME_WIDTH) for each in rows],
        tr("Last time"): [each.time for each in rows],
        tr("Where"): [place(each.file and short_file_name(each.file), each.line) for each in rows],
        tr("Error or last line"): [shorten(each.text, _RANK_LINE_WIDTH) for each in rows],
    }
    return tuple(zip(*([name, *own] for name, own in columns.items() if any(own)), strict=True))


def _earlier_runs(runs: Sequence[Run]) -> tuple[str, ...]:
    """A line for each run. Of many, the oldest share one line that counts their outcomes."""
    oldest = len(runs) - _MOST_RUNS + 1 if len(runs) > _MOST_RUNS else 0
    lines = []
    if oldest:
        counts = Counter(run.outcome for run in runs[:oldest])
        outcomes = listed(_runs_that(outcome, count) for outcome, count in counts.most_common())
        lines.append(tr("Runs 1 to {0:,}: {1}.", oldest, outcomes))
    for number, run in enumerate(runs[oldest:], oldest + 1):
        words = shorten(translated(sentences([headline(run), reasons(run)])), LINE_WIDTH)
        where = place(run.file, run.line)
        lines.append(tr("Run {0:,}: {1}", number, words) + (where and f" ({where})"))
    return tuple(lines)


def _runs_that(outcome: Outcome, count: int) -> str:
    return {
        Outcome.FAILED: tr("{0:,} failed", count),
        Outcome.SUCCEEDED: tr("{0:,} succeeded", count),
        Outcome.INTERRUPTED: tr("{0:,} interrupted", count),
        Outcome.RUNNING: tr("{0:,} running", count),
        Outcome.UNKNOWN: tr("{0:,} unknown", count),
    }[outcome]


def _counts(content: Content) -> str:
    problems = content.analysis.problems
    if not problems:
        none = tr("No problem was chosen.") if content.unchosen else tr("No problem was found.")
        return translated(sentences([none, *_on_the_comparison(content)]))
    parts = []
    if last := _severity_counts(p for p in problems if p.earlier_run is None):
        parts.append(tr("{0}.", last))
    if earlier := _severity_counts(p for p in problems if p.earlier_run is not None):
        parts.append(tr("In earlier runs: {0}.", earlier))
    if content.known is not None:
        new = [problem for problem in problems if problem.fingerprint not in content.known]
        nothing = tr("nothing that is listed") if content.doubt else tr("nothing")
        parts.append(tr("New since the baseline: {0}.", _severity_counts(new) or nothing))
    return translated(sentences([*parts, *_on_the_comparison(content)]))


def _on_the_comparison(content: Content) -> Iterator[str]:
    if content.doubt:
        yield shorten(content.doubt, CAUSE_WIDTH)
    elif (found := content.analysis.differences) and not difference_lists(found, 1):
        yield tr("No setting or kind of line differs from the baseline in a way that stands out.")


def _severity_counts(problems: Iterable[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    parts = {
        Severity.ERROR: plural(counts[Severity.ERROR], "1 error", "{0:,} errors"),
        Severity.WARNING: plural(counts[Severity.WARNING], "1 warning", "{0:,} warnings"),
        Severity.NOTE: plural(
            counts[Severity.NOTE], "1 harmless message", "{0:,} harmless messages"
        ),
    }
    return listed(text for severity, text in parts.items() if counts[severity])


def _heading(problem: Problem, known: frozenset[str] | None) -> str:
    nouns = {
        Severity.ERROR: tr("errors"),
        Severity.WARNING: tr("warnings"),
        Severity.NOTE: tr("harmless messages"),
    }[problem.severity]
    if problem.earlier_run is not None:
        nouns = tr("{0} of earlier runs", nouns)
    if known is None:
        return nouns.capitalize()
    if problem.fingerprint in known:
        return tr("{0} already in the baseline", nouns.capitalize())
    return tr("New {0}", nouns)
