"""The words that several panes use for problems and logs."""

import os
import re
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from viewer.engine.live.events import Target
from viewer.model import Confidence, Problem, Severity
from viewer.report.spelling import vendor_name
from viewer.text import plural
from viewer.ui.problems.entry import ProblemEntry

translate = QCoreApplication.translate

_CODE = re.compile(r"`([^`]+)`")
_MAX_TITLE = 400


def title(problem: Problem) -> str:
    """A problem's title as one line of plain text."""
    text = " ".join(problem.title[:_MAX_TITLE].split())
    return _CODE.sub(r"\1", text) if problem.diagnosis else text


def severity(value: Severity) -> str:
    return {
        Severity.ERROR: translate("Phrases", "Error"),
        Severity.WARNING: translate("Phrases", "Warning"),
        Severity.NOTE: translate("Phrases", "Harmless"),
    }[value]


def confidence(value: Confidence) -> str:
    return {
        Confidence.CONFIRMED: translate("Phrases", "confirmed"),
        Confidence.LIKELY: translate("Phrases", "likely"),
        Confidence.POSSIBLE: translate("Phrases", "possible"),
    }[value]


def times(count: int) -> str:
    return plural(count, translate("Phrases", "once"), translate("Phrases", "{0:,} times"))


def lines(count: int) -> str:
    return plural(count, translate("Phrases", "1 line"), translate("Phrases", "{0:,} lines"))


def errors(count: int) -> str:
    return plural(count, translate("Phrases", "1 error"), translate("Phrases", "{0:,} errors"))


def warnings(count: int) -> str:
    one, many = translate("Phrases", "1 warning"), translate("Phrases", "{0:,} warnings")
    return plural(count, one, many)


def problem_counts(problems: Sequence[Problem]) -> list[str]:
    """The counts of problems for the status bar: "1 error ×2", "3 warnings"."""
    last = [problem for problem in problems if problem.earlier_run is None]
    counts = Counter(problem.severity for problem in last)
    incidents = sum(problem.count for problem in last if problem.severity is Severity.ERROR)
    failures = counts[Severity.ERROR]
    parts = [errors(failures) if failures else translate("Phrases", "no errors")]
    if incidents > failures:
        parts[0] += f" ×{incidents:,}"
    if counts[Severity.WARNING]:
        parts.append(warnings(counts[Severity.WARNING]))
    if earlier := sum(problem.severity is Severity.ERROR for problem in problems) - failures:
        parts.append(translate("Phrases", "{0} in earlier runs").format(errors(earlier)))
    return parts


def earlier_run(problem: Problem) -> str:
    """The earlier run that a problem belongs to, in words. Empty for the last run."""
    if problem.earlier_run is None:
        return ""
    return translate("Phrases", "earlier run {0:,}").format(problem.earlier_run)


def baseline_status(entry: ProblemEntry) -> str:
    """Whether a problem is new since the baseline, in words. Empty without a baseline."""
    if entry.known is None:
        return ""
    return translate("Phrases", "already there") if entry.known else translate("Phrases", "new")


def origin(entry: ProblemEntry) -> str:
    """A problem's earlier run or else its vendor, and its place or number of members."""
    problem = entry.problem
    number = entry.file_line(problem.cause.file, problem.cause.line)
    place = translate("Phrases", "line {0}").format(number)
    if len(problem.streams) > 1:
        place = translate("Phrases", "{0:,} ranks").format(len(problem.streams))
    elif problem.streams:
        place = problem.streams[0]
    elif entry.among_files:
        place = problem.cause.file.rpartition("/")[2]
    if problem.members:
        place = warnings(len(problem.members))
    return " · ".join(filter(None, (earlier_run(problem) or vendor_name(problem.vendor), place)))


def file_name(path: str) -> str:
    return os.path.basename(os.path.abspath(path)) or path  # noqa: PTH100, PTH119


def target_name(target: Target) -> str:
    """The name of a target in its tab and in the title bar."""
    if target.command:
        return " ".join((file_name(target.command[0]), *target.command[1:]))[:200]
    if target.text is not None:
        return translate("Phrases", "Pasted text")
    if len(target.paths) > 1:
        many = translate("Phrases", "{0} and {1:,} more")
        return many.format(file_name(target.paths[0]), len(target.paths) - 1)
    if target.paths[0] == "-":
        return translate("Phrases", "Standard input")
    return file_name(target.paths[0]) + ("/" if os.path.isdir(target.paths[0]) else "")  # noqa: PTH112
