"""Replacing a problem's cause with a line that the user chose."""

from dataclasses import dataclass, replace

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.stack import fitted_to, mentions_in, stack_of
from viewer.language import Message, plural
from viewer.model import Analysis, Cause, Cut, Diagnosis, ExcerptLine, Occurrence, Problem
from viewer.triage.problems.titles import title_of
from viewer.vendors.lines import record_of


@dataclass(frozen=True, slots=True)
class CauseOverride:
    """The cause that the user chose, with its own title and diagnosis.

    Those of the old cause do not describe the new line.
    """

    cause: Cause
    title: str
    diagnosis: Diagnosis | None


def make_override(
    problem: Problem, file: str, line: int, text: str, catalogue: Catalogue, analysis: Analysis
) -> CauseOverride:
    """An override for a line, diagnosed by the first signature that fits it."""
    cause = Cause(file, line, text, (Message("It was marked as the cause by hand."),))
    own_text = record_of(text).text
    incident = [item.text for item in problem.excerpt if isinstance(item, ExcerptLine)]
    for signature in catalogue.matching(own_text):
        captures = signature.fit(own_text, incident)
        if captures is not None and (described := signature.describe(captures)):
            title, diagnosis = described
            stack = stack_of([mentions_in([text], signature.vendor), problem.mentions], analysis)
            return CauseOverride(cause, title, fitted_to(stack, diagnosis))
    return CauseOverride(cause, title_of([record_of(text)], is_warning=False), None)


def apply_override(problem: Problem, override: CauseOverride) -> Problem:
    """The problem with the user's cause. The old cause becomes the first runner-up."""
    cause = override.cause
    overruled = replace(problem.cause, why=(Message("Faultlens had chosen this line."),))
    others = (
        other
        for other in (overruled, *problem.runners_up)
        if (other.file, other.line) != (cause.file, cause.line)
    )
    return replace(
        problem,
        title=override.title,
        diagnosis=override.diagnosis,
        cause=cause,
        runners_up=tuple(others),
        occurrences=_occurrences(problem, cause),
        excerpt=_excerpt(problem, cause),
    )


def _occurrences(problem: Problem, cause: Cause) -> tuple[Occurrence, ...]:
    """The problem's occurrences, with the nearest one stretched to have the line as its cause."""

    def distance(each: Occurrence) -> int:
        return max(each.first_line - cause.line, cause.line - each.last_line, 0)

    same_file = (each for each in problem.occurrences if each.file == cause.file)
    nearest = min(same_file, key=distance, default=None)
    if nearest is None:
        return problem.occurrences
    moved = replace(
        nearest,
        cause_line=cause.line,
        first_line=min(nearest.first_line, cause.line),
        last_line=max(nearest.last_line, cause.line),
    )
    return tuple(moved if each is nearest else each for each in problem.occurrences)


def _excerpt(problem: Problem, cause: Cause) -> tuple[ExcerptLine | Cut, ...]:
    """The excerpt with the new cause line in its place, and the cuts beside it counted again."""
    cause_line = ExcerptLine(cause.line, record_of(cause.text).text, essential=True)
    if cause.file != problem.cause.file:
        return (cause_line,)
    items = problem.excerpt
    kept = [(at, item.line) for at, item in enumerate(items) if isinstance(item, ExcerptLine)]
    for at, line in kept:
        if line == cause.line:
            return (*items[:at], cause_line, *items[at + 1 :])
    result: list[ExcerptLine | Cut] = [cause_line]
    if before := [(at, line) for at, line in kept if line < cause.line]:
        at, line = before[-1]
        result[:0] = [*items[: at + 1], *_gap(line, cause.line)]
    if after := [(at, line) for at, line in kept if line > cause.line]:
        at, line = after[0]
        result += [*_gap(cause.line, line), *items[at:]]
    return tuple(result)


def _gap(above: int, below: int) -> list[Cut]:
    count = below - above - 1
    return [Cut(count, plural(count, "1 line", "{0:,} lines"))] if count else []
