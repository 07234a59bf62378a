"""The wording and layout that the text, Markdown and HTML summaries share.

Every string in an outline is one printable line of bounded length. Writers only escape it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from viewer.model import Cut, Diagnosis, ExcerptLine, Outcome, Problem, Run, Severity
from viewer.report.content import Content
from viewer.report.run_wording import headline, reasons, shows_last_activity
from viewer.report.spelling import vendor_name
from viewer.report.trim import Excerpt, cause_in, shorten, trim_excerpt
from viewer.text import counted, plural

_NOUNS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "harmless message"}
_CODE = re.compile(r"`([^`]+)`")
_LINK = re.compile(r"https?://[\w.~:/?#@!$&()*+,;=%-]+", re.ASCII)

_NAME_WIDTH = 120
_VALUE_WIDTH = 240
_CAUSE_WIDTH = 600
_PROSE_WIDTH = 1500
_MOST_NAMES = 8
_MOST_PAIRS = 24
_MOST_RUNS = 5


@dataclass(frozen=True, slots=True)
class Limits:
    """The size limits of one format."""

    in_full: int  # errors shown in full; the others take a line each
    entries: int  # problems shown at all, and members of one group
    excerpt: int  # characters in one excerpt
    width: int  # characters in one of its lines


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    """One problem, worded and trimmed for a summary."""

    severity: Severity
    in_full: bool
    title: str
    tags: tuple[str, ...]  # earlier run, vendor, count and streams
    place: str
    cause_line: ExcerptLine | None  # in `excerpt`
    cause: str
    why: tuple[str, ...]
    excerpt: Excerpt
    facts: Mapping[str, str]
    diagnosis: Diagnosis | None
    members: tuple[str, ...]  # a line for each that is listed, and one that counts the rest

    def is_cause(self, item: ExcerptLine | Cut) -> bool:
        """Whether an item of the excerpt is the cause line."""
        return item is self.cause_line


@dataclass(frozen=True, slots=True)
class OutlineGroup:
    """The problems under one heading."""

    heading: str
    entries: tuple[OutlineEntry, ...]


@dataclass(frozen=True, slots=True)
class OutlineRun:
    """How the last run ended."""

    outcome: Outcome
    headline: str
    why: str
    label: str  # the words before `place`
    place: str  # empty if no line shows the outcome
    text: str  # of that line; empty if the first problem quotes it


@dataclass(frozen=True, slots=True)
class Outline:
    """A whole summary, ready for a writer."""

    run: OutlineRun
    earlier_runs: tuple[str, ...]
    counts: str
    inputs: str
    environment: Mapping[str, str]
    changed: Mapping[str, str]  # name to "old -> new"
    groups: tuple[OutlineGroup, ...]
    footnotes: tuple[str, ...]  # what was left out, notices, and what was redacted


def outline(content: Content, limits: Limits) -> Outline:
    """The outline of as much of `content` as `limits` allow. Footnotes count the rest."""
    analysis = content.analysis
    in_order = sorted(analysis.problems, key=lambda problem: problem.earlier_run is not None)
    # Errors get space first, even where a baseline puts new warnings before them.
    by_priority = sorted(in_order, key=lambda problem: problem.severity is not Severity.ERROR)
    shown = {problem.fingerprint for problem in by_priority[: limits.entries]}
    picked_alone = content.unchosen > 0 and len(by_priority) == 1
    in_full = {
        problem.fingerprint
        for problem in by_priority[: limits.in_full]
        if problem.severity is Severity.ERROR or picked_alone
    }
    groups = tuple(
        OutlineGroup(
            heading, tuple(_entry(p, content, limits, p.fingerprint in in_full) for p in problems)
        )
        for heading, problems in groupby(
            (problem for problem in in_order if problem.fingerprint in shown),
            key=lambda problem: _heading(problem, content.known),
        )
    )
    footnotes = [shorten(notice, _CAUSE_WIDTH) for notice in analysis.notices[:_MOST_NAMES]]
    if len(analysis.notices) > _MOST_NAMES:
        footnotes.append(
            f"Left out: {counted(len(analysis.notices) - _MOST_NAMES, 'more notice')}."
        )
    if left_out := by_priority[limits.entries :]:
        footnotes.append(
            f"Left out for size: {_severity_counts(left_out)}. The JSON format lists them all."
        )
    if content.unchosen:
        footnotes.append(f"Left out by choice: {counted(content.unchosen, 'other problem')}.")
    if not content.members and any(p.members for p in in_order if p.fingerprint not in in_full):
        footnotes.append("Similar warnings are grouped. The option --members lists them.")
    if content.redactor:
        footnotes.append(content.redactor.describe())
    return Outline(
        run=_last_run(analysis.run, groups[0].entries[0] if groups else None),
        earlier_runs=_earlier_runs(analysis.earlier_runs),
        counts=_counts(content),
        inputs=_first_names(
            [
                f"{shorten(item.file, _NAME_WIDTH)} ({counted(item.lines, 'line')})"
                for item in analysis.inputs
            ]
        ),
        environment=_pairs(analysis.environment),
        changed=_pairs({name: f"{old} to {new}" for name, (old, new) in content.changed.items()}),
        groups=groups,
        footnotes=tuple(footnotes),
    )


def code_spans(prose: str) -> list[tuple[str, bool]]:
    """A signature's text as (piece, is code): it puts commands and identifiers in backticks."""
    return [(piece, at % 2 == 1) for at, piece in enumerate(_CODE.split(prose)) if piece]


def is_link(source: str) -> bool:
    """Whether a diagnosis's source is a plain web address, and so safe to link to."""
    return _LINK.fullmatch(source) is not None


def numbered(entry: OutlineEntry) -> list[str]:
    """An excerpt as lines of plain text, with the log's line numbers and ">" on the cause."""
    digits = max((len(str(it.line)) for it in entry.excerpt if not isinstance(it, Cut)), default=0)
    return [
        f"  {'':{digits}} : ... {item.label}"
        if isinstance(item, Cut)
        else f"{'>' if entry.is_cause(item) else ' '} {item.line:{digits}} | {item.text}"
        for item in entry.excerpt
    ]


def _last_run(run: Run, first: OutlineEntry | None) -> OutlineRun:
    place, text = _place(run.file, run.line), shorten((run.text or "").strip(), _CAUSE_WIDTH)
    label = "Last activity at" if shows_last_activity(run) else "Shown at"
    if first and first.in_full and first.place == place:
        label, text = "Shown by the cause below, at", ""
    return OutlineRun(
        outcome=run.outcome,
        headline=shorten(headline(run), _VALUE_WIDTH),
        why=shorten(reasons(run), _CAUSE_WIDTH),
        label=label,
        place=place,
        text=text,
    )


def _earlier_runs(runs: Sequence[Run]) -> tuple[str, ...]:
    """A line for each run. Of many, the oldest share one line that counts their outcomes."""
    oldest = len(runs) - _MOST_RUNS + 1 if len(runs) > _MOST_RUNS else 0
    lines = []
    if oldest:
        counts = Counter(run.outcome for run in runs[:oldest])
        outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.most_common())
        lines.append(f"Runs 1 to {oldest:,}: {outcomes}.")
    for number, run in enumerate(runs[oldest:], oldest + 1):
        words = shorten(f"{headline(run)} {reasons(run)}", _VALUE_WIDTH)
        place = _place(run.file, run.line)
        lines.append(f"Run {number:,}: {words}" + (place and f" ({place})"))
    return tuple(lines)


def _place(file: str | None, line: int | None) -> str:
    return f"{shorten(file, _NAME_WIDTH)}:{line}" if file and line else ""


def _counts(content: Content) -> str:
    problems = content.analysis.problems
    if not problems:
        return "No problem was chosen." if content.unchosen else "No problem was found."
    sentences = []
    if last := _severity_counts(p for p in problems if p.earlier_run is None):
        sentences.append(f"{last}.")
    if earlier := _severity_counts(p for p in problems if p.earlier_run is not None):
        sentences.append(f"In earlier runs: {earlier}.")
    if content.known is not None:
        new = [problem for problem in problems if problem.fingerprint not in content.known]
        sentences.append(f"New since the baseline: {_severity_counts(new) or 'nothing'}.")
    return " ".join(sentences)


def _severity_counts(problems: Iterable[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    return ", ".join(counted(counts[kind], noun) for kind, noun in _NOUNS.items() if counts[kind])


def _heading(problem: Problem, known: frozenset[str] | None) -> str:
    nouns = f"{_NOUNS[problem.severity]}s"
    if problem.earlier_run is not None:
        nouns += " of earlier runs"
    if known is None:
        return nouns.capitalize()
    if problem.fingerprint in known:
        return f"{nouns.capitalize()} already in the baseline"
    return f"New {nouns}"


def _entry(problem: Problem, content: Content, limits: Limits, in_full: bool) -> OutlineEntry:
    tags = [shorten(vendor_name(problem.vendor), _NAME_WIDTH)]
    tags.append(_times(problem))
    if problem.streams:
        tags.append(
            "in " + _first_names([shorten(stream, _NAME_WIDTH) for stream in problem.streams])
        )
    if problem.earlier_run is not None:
        tags.insert(0, f"earlier run {problem.earlier_run:,}")
    diagnosis, excerpt = problem.diagnosis, _excerpt(problem, limits)
    return OutlineEntry(
        severity=problem.severity,
        in_full=in_full,
        title=shorten(problem.title, _VALUE_WIDTH),
        tags=tuple(filter(None, tags)),
        place=_place(problem.cause.file, problem.cause.line),
        cause_line=cause_in(excerpt, problem.cause),
        cause=shorten(problem.cause.text.strip(), _CAUSE_WIDTH),
        why=_lines(problem.cause.why, _VALUE_WIDTH),
        excerpt=excerpt,
        facts=_pairs(problem.facts),
        diagnosis=diagnosis
        and replace(
            diagnosis,
            explanation=shorten(diagnosis.explanation, _PROSE_WIDTH),
            fixes=_lines(diagnosis.fixes, _CAUSE_WIDTH),
            sources=_lines(diagnosis.sources, _VALUE_WIDTH),
        ),
        members=_members(problem, content.known, limits, content.members or in_full),
    )


def _members(
    group: Problem, known: frozenset[str] | None, limits: Limits, lists_all: bool
) -> tuple[str, ...]:
    """The lines of a group's members. Those that make a known group new are always listed."""
    old = [each for each in group.members if each.fingerprint in (known or ())]
    new = [each for each in group.members if each.fingerprint not in (known or ())]
    marks = dict.fromkeys((each.fingerprint for each in new if old), "new, ")
    listed = (new + old if lists_all else new if old else [])[: limits.entries]
    lines = [
        f"{shorten(each.title, _VALUE_WIDTH)} ({marks.get(each.fingerprint, '')}{_times(each)}; "
        f"{_place(each.cause.file, each.cause.line)})"
        for each in listed
    ]
    if 0 < len(listed) < len(group.members):
        lines.append(f"and {len(group.members) - len(listed):,} more")
    return tuple(lines)


def _times(problem: Problem) -> str:
    return plural(problem.count, "once", "{:,} times")


def _excerpt(problem: Problem, limits: Limits) -> Excerpt:
    if len(problem.excerpt) == 1:
        return ()  # it would only repeat the cause
    return trim_excerpt(problem.excerpt, problem.cause, budget=limits.excerpt, width=limits.width)


def _lines(texts: Sequence[str], width: int) -> tuple[str, ...]:
    lines = [shorten(text, width) for text in texts[:_MOST_NAMES]]
    if len(texts) > _MOST_NAMES:
        lines.append(f"({len(texts) - _MOST_NAMES:,} more left out)")
    return tuple(lines)


def _pairs(pairs: Mapping[str, str]) -> dict[str, str]:
    kept = {
        shorten(name, _NAME_WIDTH): shorten(value, _VALUE_WIDTH)
        for name, value in list(pairs.items())[:_MOST_PAIRS]
    }
    if len(pairs) > _MOST_PAIRS:
        kept["left out"] = f"{len(pairs) - _MOST_PAIRS:,} more"
    return kept


def _first_names(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more
