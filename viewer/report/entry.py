"""The wording of one problem in the text, Markdown and HTML summaries."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from viewer.language import listed, tr, translated
from viewer.model import Cut, Diagnosis, ExcerptLine, Problem, Severity
from viewer.records.locations import last_part
from viewer.report.content import Content
from viewer.report.run_wording import confidence_word
from viewer.report.spelling import vendor_name
from viewer.report.trim import (
    CAUSE_WIDTH,
    LINE_WIDTH,
    NAME_WIDTH,
    Excerpt,
    cause_in,
    first_lines,
    first_pairs,
    place,
    shorten,
    trim_excerpt,
)
from viewer.report.variants import times, what_varies, what_varies_in_brief

# What stands before a message that a row gives after its source: "a.c:3:22: ", or pytest's "E".
_BEFORE_MESSAGE = re.compile(r"^(?:\S+:\d+: |E {2,})")

_PROSE_WIDTH = 1500
_MOST_STREAMS = 8
_MOST_FOLLOW_ONS = 10
_MOST_FOLLOW_ONS_IN_BRIEF = 3


@dataclass(frozen=True, slots=True)
class Limits:
    """The size limits of one format."""

    in_full: int  # errors shown in full; the others take a line each
    errors: int  # errors shown at all
    entries: int  # other problems shown, and lines in a list under one problem
    excerpt: int  # characters in one excerpt
    width: int  # characters in one of its lines


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    """One problem, worded and trimmed for a summary."""

    severity: Severity
    in_full: bool
    title: str
    title_is_prose: bool  # it is a signature's, with code in backticks, and not the log's own words
    source: str  # the failed test, or else the line of the user's code; may be empty
    tags: tuple[str, ...]  # earlier run, vendor, count and streams
    label: str  # the words for the cause line
    is_last_line: bool
    place: str
    cause_line: ExcerptLine | None  # in `excerpt`
    cause: str
    why: tuple[str, ...]
    excerpt: Excerpt
    facts: Mapping[str, str]
    diagnosis: Diagnosis | None
    confidence: str  # of the diagnosis, in words
    lists: Mapping[str, Sequence[str]]  # by heading: what varies, follow-on errors and members
    in_brief: tuple[str, ...]  # the lines that stand for those under a problem of one line

    def is_cause(self, item: ExcerptLine | Cut) -> bool:
        """Whether an item of the excerpt is the cause line."""
        return item is self.cause_line


def entry_of(
    problem: Problem, content: Content, limits: Limits, *, in_full: bool, by_message: bool = False
) -> OutlineEntry:
    """A problem in words, within the limits of a format. `by_message` makes that its title."""
    excerpt = _excerpt(problem, limits)
    # A group of errors has its members' messages as its variants, which are shorter to read.
    lists_members = content.members or (in_full and not problem.variants)
    members = _members(problem, content.known, limits, lists_members)
    most_follow_ons = _MOST_FOLLOW_ONS if in_full else _MOST_FOLLOW_ONS_IN_BRIEF
    follow_ons = _follow_ons(problem, limits.entries if content.members else most_follow_ons)
    varies = what_varies(problem, lists_all=content.members)
    lists = {**varies, tr("Follow-on errors"): follow_ons, tr("Members"): members}
    varies_in_brief = (
        [line for lines in varies.values() for line in lines]
        if content.members
        else what_varies_in_brief(problem)
    )
    return OutlineEntry(
        severity=problem.severity,
        in_full=in_full,
        title=shorten(_message(problem) if by_message else problem.title, LINE_WIDTH),
        title_is_prose=problem.diagnosis is not None and not by_message,
        source=_source(problem),
        tags=_tags(problem),
        label=tr("Last line") if problem.is_last_line else tr("Cause"),
        is_last_line=problem.is_last_line,
        place=place(problem.cause.file, problem.cause.line),
        cause_line=cause_in(excerpt, problem.cause),
        cause=shorten(problem.cause.text.strip(), CAUSE_WIDTH),
        why=first_lines(problem.cause.why, LINE_WIDTH),
        excerpt=excerpt,
        facts=first_pairs({translated(name): value for name, value in problem.facts.items()}),
        diagnosis=_diagnosis(problem.diagnosis) if problem.diagnosis and content.advice else None,
        confidence=confidence_word(problem.diagnosis.confidence) if problem.diagnosis else "",
        lists={heading: lines for heading, lines in lists.items() if lines},
        in_brief=(*varies_in_brief, *(tr("then: {0}", line) for line in follow_ons), *members),
    )


def shared_titles(problems: Iterable[Problem]) -> set[str]:
    """The titles that a signature gives to problems with different messages."""
    named = {(each.title, _message(each)) for each in problems if each.diagnosis}
    return {title for title, count in Counter(title for title, _ in named).items() if count > 1}


def source_file(problem: Problem) -> str:
    """The file of a problem's test or else of its location, or "" if it has neither."""
    if problem.test and "::" in problem.test:
        return problem.test.partition("::")[0]
    return problem.location.path if problem.location else ""


def numbered(entry: OutlineEntry) -> list[str]:
    """An excerpt as lines of plain text, with the log's line numbers and ">" on the cause."""
    digits = max((len(str(it.line)) for it in entry.excerpt if not isinstance(it, Cut)), default=0)
    return [
        f"  {'':{digits}} : ... {item.label}"
        if isinstance(item, Cut)
        else f"{'>' if entry.is_cause(item) else ' '} {item.line:{digits}} | {item.text}"
        for item in entry.excerpt
    ]


def _message(problem: Problem) -> str:
    text = problem.occurrences[0].text if problem.occurrences else problem.cause.text
    return _BEFORE_MESSAGE.sub("", text.strip()) if _source(problem) else text.strip()


def _source(problem: Problem) -> str:
    sources = {each.test or str(each.location or "") for each in problem.ungrouped}
    return shorten(sources.pop(), LINE_WIDTH) if len(sources) == 1 else ""


def _tags(problem: Problem) -> tuple[str, ...]:
    streams = [shorten(stream, NAME_WIDTH) for stream in problem.streams[:_MOST_STREAMS]]
    more = len(problem.streams) - len(streams)
    tags = (
        problem.earlier_run and tr("earlier run {0:,}", problem.earlier_run),
        shorten(vendor_name(problem.vendor), NAME_WIDTH),
        times(problem.count),
        streams and tr("in {0}", listed(streams, more)),
    )
    return tuple(str(tag) for tag in tags if tag)


def _diagnosis(diagnosis: Diagnosis) -> Diagnosis:
    reproduced = [tr("Reproduced with {0}", diagnosis.reproduced)] if diagnosis.reproduced else []
    return replace(
        diagnosis,
        explanation=shorten(diagnosis.explanation, _PROSE_WIDTH),
        fixes=first_lines(diagnosis.fixes, CAUSE_WIDTH),
        sources=first_lines((*diagnosis.sources, *reproduced), LINE_WIDTH),
    )


def _follow_ons(problem: Problem, most: int) -> list[str]:
    lines = [
        f"{shorten(each.text.strip(), LINE_WIDTH)} ({place(each.file, each.line)})"
        for each in problem.follow_ons[:most]
    ]
    if len(problem.follow_ons) > most:
        lines.append(tr("and {0:,} more", len(problem.follow_ons) - most))
    return lines


def _members(
    group: Problem, known: frozenset[str] | None, limits: Limits, lists_all: bool
) -> list[str]:
    """The lines of a group's members. Those that make a known group new are always listed."""
    old = [each for each in group.members if each.fingerprint in (known or ())]
    new = [each for each in group.members if each.fingerprint not in (known or ())]
    shown = (new + old if lists_all else new if old else [])[: limits.entries]
    shared = shared_titles(group.members)
    lines = []
    for member in shown:
        words = shorten(_message(member) if member.title in shared else member.title, LINE_WIDTH)
        source = _source(member)
        if source and last_part(source) not in words:
            words = f"{source}: {words}"
        mark = tr("new, ") if old and member.fingerprint not in (known or ()) else ""
        where = place(member.cause.file, member.cause.line)
        line = f"{words} ({mark}{times(member.count)}; {where})"
        lines.append(", ".join([line, *what_varies_in_brief(member)]))
    if 0 < len(shown) < len(group.members):
        lines.append(tr("and {0:,} more", len(group.members) - len(shown)))
    return lines


def _excerpt(problem: Problem, limits: Limits) -> Excerpt:
    if len(problem.excerpt) == 1:
        return ()  # it would only repeat the cause
    return trim_excerpt(problem.excerpt, problem.cause, budget=limits.excerpt, width=limits.width)
