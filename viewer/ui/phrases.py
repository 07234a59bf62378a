"""The words that several panes use for problems and logs."""

import os
import re
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from viewer.engine.live.events import Change, Target
from viewer.language import plural, translated
from viewer.model import Confidence, Problem, Severity
from viewer.records.locations import last_part
from viewer.records.timestamps import Timestamp
from viewer.report.spelling import vendor_name
from viewer.source.ranks import short_file_name
from viewer.text import as_safe_line
from viewer.ui.problems.entry import ProblemEntry, split_test

translate = QCoreApplication.translate

_CODE = re.compile(r"`([^`]+)`")
_LOCATION_AND_LEVEL = re.compile(r"^\S+[\d)] ?: (?:fatal )?(?:error|warning):? (?=.)")
_MAX_TITLE = 400
_MAX_QUOTED = 40


def title(problem: Problem) -> str:
    """A problem's title as one line of plain text."""
    text = " ".join(translated(problem.title)[:_MAX_TITLE].split())
    return _CODE.sub(r"\1", text) if problem.diagnosis else text


def row_title(entry: ProblemEntry) -> str:
    """The title for a row, without a location that the row gives anyway."""
    text = title(entry.problem)
    return _LOCATION_AND_LEVEL.sub("", text) if entry.source is not None else text


def severity(value: Severity) -> str:
    return {
        Severity.ERROR: translate("Phrases", "Error"),
        Severity.WARNING: translate("Phrases", "Warning"),
        Severity.NOTE: translate("Phrases", "Harmless"),
    }[value]


def confidence_explained(value: Confidence) -> str:
    """The word with its meaning, which docs/signatures.md gives in full."""
    return {
        Confidence.CONFIRMED: translate(
            "Phrases", "Confirmed: the message has this one cause, as a source or a real run shows"
        ),
        Confidence.LIKELY: translate(
            "Phrases", "Likely: the advice is inferred, or this is the usual one of several causes"
        ),
        Confidence.POSSIBLE: translate(
            "Phrases", "Possible: the message fits several causes, and the log does not say which"
        ),
    }[value]


def lines(count: int) -> str:
    return plural(count, translate("Phrases", "1 line"), translate("Phrases", "{0:,} lines"))


def errors(count: int) -> str:
    return plural(count, translate("Phrases", "1 error"), translate("Phrases", "{0:,} errors"))


def warnings(count: int) -> str:
    one, many = translate("Phrases", "1 warning"), translate("Phrases", "{0:,} warnings")
    return plural(count, one, many)


def period(start: Timestamp | None, end: Timestamp | None) -> str:
    """Two times, of which one may be open. The second leaves out a day that they share."""
    first, last = (time.text() if time else "" for time in (start, end))
    if not (first and last):
        form = translate("Phrases", "from {0}") if first else translate("Phrases", "up to {0}")
        return form.format(first or last)
    day = first[: first.rfind(" ") + 1]
    return translate("Phrases", "{0} to {1}").format(first, last.removeprefix(day))


def time_examples() -> str:
    return translate(
        "Phrases",
        "Type 10:31, 10:31:05 or 2025-03-01 10:31, paste a time from a log, "
        "or count from the current line with +30s or -5m.",
    )


def not_a_time(text: str) -> str:
    quoted = text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "…"
    return translate("Phrases", "“{0}” is not a time.").format(as_safe_line(quoted))


def no_times() -> str:
    return translate("Phrases", "No line of this log has a time.")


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


def change(entry: ProblemEntry) -> str:
    """What became of a problem since the run before, in words. Empty if there was none."""
    if entry.change is None:
        return ""
    is_error = entry.problem.severity is Severity.ERROR
    return {
        Change.NEW: translate("Phrases", "new in this run"),
        Change.STILL_THERE: (
            translate("Phrases", "still failing")
            if is_error
            else translate("Phrases", "still there")
        ),
        Change.FIXED: translate("Phrases", "fixed"),
        Change.PENDING: translate("Phrases", "previous run"),
    }.get(entry.change, translate("Phrases", "not rechecked"))


def why_unchecked(entry: ProblemEntry) -> str:
    """Why a problem that the last run lacks is not called fixed. Empty for any other."""
    reasons: dict[Change | None, str] = {
        Change.PENDING: translate("Phrases", "The new run has not reported this so far."),
        Change.STOPPED: translate("Phrases", "The run was stopped, so this may still be there."),
        Change.NOT_COMPILED: translate(
            "Phrases",
            "The log does not show that this file was compiled again to its end, "
            "so this may still be there.",
        ),
        Change.NOT_RUN: translate(
            "Phrases",
            "The log does not show that this test passed. "
            "It may have been skipped, left out or not reached.",
        ),
        Change.NOT_SEEN: translate(
            "Phrases", "The last run did not report this, but may not have got as far."
        ),
    }
    return reasons.get(entry.change, "")


def status(entry: ProblemEntry) -> str:
    """How a problem compares with the baseline and with the run before."""
    return " · ".join(filter(None, (baseline_status(entry), change(entry))))


def tag(entry: ProblemEntry) -> str:
    """The word or two of `status` that a row has room for. A section's heading tells the rest."""
    tags: dict[Change | None, str] = {
        Change.NEW: translate("Phrases", "new"),
        Change.STILL_THERE: translate("Phrases", "still"),
    }
    return baseline_status(entry) or tags.get(entry.change, "")


def count_of(change: Change, count: int) -> str:
    """One part of the tally of errors: "2 new"."""
    templates = {
        Change.NEW: translate("Phrases", "{0:,} new"),
        Change.STILL_THERE: translate("Phrases", "{0:,} still failing"),
        Change.FIXED: translate("Phrases", "{0:,} fixed"),
        Change.PENDING: translate("Phrases", "{0:,} not seen yet"),
    }
    return templates.get(change, translate("Phrases", "{0:,} not rechecked")).format(count)


def place(problem: Problem) -> str:
    """A problem's test, or its file and line, in short. Empty if it has neither."""
    if problem.test:
        return as_safe_line(split_test(problem.test[:_MAX_TITLE])[1])
    return as_safe_line(last_part(str(problem.location))) if problem.location else ""


def origin(entry: ProblemEntry) -> str:
    """A problem's earlier run or else its vendor, and its place or number of members.

    A compiler's message or a failed test needs no vendor beside its own place.
    """
    problem = entry.problem
    if entry.source is not None:
        return " · ".join(filter(None, (earlier_run(problem), place(problem))))
    number = entry.file_line(problem.cause.file, problem.cause.line)
    where = translate("Phrases", "line {0}").format(number)
    if len(problem.streams) > 1:
        where = translate("Phrases", "{0:,} ranks").format(len(problem.streams))
    elif problem.streams:
        where = problem.streams[0]
    elif entry.among_files:
        where = short_file_name(problem.cause.file)
    if problem.members:
        where = (errors if problem.severity is Severity.ERROR else warnings)(len(problem.members))
    return " · ".join(filter(None, (earlier_run(problem) or vendor_name(problem.vendor), where)))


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
