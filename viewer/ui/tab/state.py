"""The worker's analysis, combined with the user's cause overrides and baseline."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QCoreApplication

from viewer.engine.live.events import Analysed, Change, LastOutput
from viewer.engine.live.folders import Folder
from viewer.model import Analysis, Differences, Outcome, Problem, Run, Severity, without_groups
from viewer.records.envelopes.line_map import LineMap, differences_in_file_lines, in_file_lines
from viewer.report.baseline import compare
from viewer.ui import phrases
from viewer.ui.problems.entry import Key, ProblemEntry
from viewer.ui.tab.cause_override import CauseOverride, apply_override

translate = QCoreApplication.translate


class TabState:
    """The results of one tab. `entries` are what the panes show.

    They and `analysis` count the lines of unwrapped texts, and `for_export` those of the files.
    """

    def __init__(self) -> None:
        self._latest = Analysed(Analysis(), caught_up=False)
        self._overrides: dict[str, CauseOverride] = {}
        self._differences: Differences | None = None
        self.baseline: Analysis | None = None
        self.doubt: str | None = None  # why a problem that the baseline lacks may not be listed
        self.analysis = Analysis()
        self.changed: dict[str, tuple[str, str]] = {}
        self.entries: dict[Key, ProblemEntry] = {}
        self.errors: list[Problem] = []  # of the last run, in the order in which to read them
        self.earlier_errors: list[Problem] = []  # of the runs before it in the same log
        self.problem_counts: list[str] = []

    @property
    def caught_up(self) -> bool:
        return self._latest.caught_up

    @property
    def is_running(self) -> bool:
        return self.analysis.run.outcome is Outcome.RUNNING

    @property
    def last_output(self) -> LastOutput | None:
        return self._latest.last_output

    @property
    def line_maps(self) -> Mapping[str, LineMap]:
        return self._latest.line_maps

    @property
    def overrides(self) -> Mapping[str, CauseOverride]:
        """The causes that the user has marked, by the problem's fingerprint."""
        return self._overrides

    @property
    def new_errors(self) -> list[Problem]:
        """The errors that the run before did not have."""
        errors = without_groups(self.errors)
        return [each for each in errors if self._change_of(each) is Change.NEW]

    @property
    def lead(self) -> Problem | None:
        """The problem to show first: an error, or else the last line of a rank that stopped."""
        last_lines = (each for each in self.analysis.problems if each.is_last_line)
        return next(chain(self.errors, last_lines), None)

    def is_lead(self, entry: ProblemEntry | None) -> bool:
        """Whether the page of an entry, or of none, is the one that tells how the run ended."""
        first = self.lead or next(iter(self.analysis.problems), None)
        return entry is None or (entry.problem is first and first.earlier_run is None)

    def folders_of(self, file: str) -> Sequence[Folder]:
        return self._latest.folders.get(file, ())

    def tally(self, severity: Severity) -> Counter[Change]:
        """How many problems of a severity have each change since the run before."""
        return Counter(
            entry.change
            for entry in self.entries.values()
            if entry.change and entry.problem.severity is severity and not entry.problem.members
        )

    def no_error_message(self, *, lists_differences: bool) -> tuple[str, str]:
        """The title and text of the diagnosis pane while no problem is selected."""
        if not self.caught_up:
            text = translate("TabState", "The cause appears here as soon as it is found.")
            return translate("TabState", "Reading…"), text
        count = sum(each.lines for each in self.analysis.inputs)
        text = translate("TabState", "Analysed {0}.").format(phrases.lines(count))
        if not count:
            text = translate("TabState", "The log is empty.")
        elif self.earlier_errors:
            text = translate(
                "TabState", "No error in the last run. The list has those of earlier runs."
            )
        elif self.analysis.problems:
            text += " " + translate("TabState", "The list shows what else is worth knowing.")
        if lists_differences:
            text += " " + translate(
                "TabState", "The pane below lists how it differs from the good run."
            )
        if self.is_running:
            return translate("TabState", "No error so far"), text
        return translate("TabState", "No error found"), text

    def for_export(self) -> Analysis:
        """The analysis with the files' own line numbers."""
        return in_file_lines(self.analysis, self._latest.line_maps)

    def differences_in_file_lines(self) -> Differences | None:
        return self._differences and differences_in_file_lines(self._differences, self.line_maps)

    def update(self, latest: Analysed) -> None:
        self._latest = latest
        self._combine()

    def compare_with(self, baseline: Analysis | None) -> None:
        self.baseline = baseline
        self._combine()

    def set_differences(self, differences: Differences | None) -> None:
        self._differences = differences
        self._combine()

    def set_override(self, fingerprint: str, override: CauseOverride) -> None:
        self._overrides[fingerprint] = override
        self._combine()

    def remove_override(self, fingerprint: str) -> None:
        self._overrides.pop(fingerprint, None)
        self._combine()

    def forget_overrides(self, file: str) -> None:
        """Drop a file's overrides, because their line numbers no longer mean the same lines."""
        self._overrides = {
            key: override
            for key, override in self._overrides.items()
            if override.cause.file != file
        }

    def _combine(self) -> None:
        analysis, overrides = self._latest.analysis, self._overrides
        if overrides:
            problems = tuple(map(self._overridden, analysis.problems))
            analysis = replace(analysis, problems=problems, run=self._overridden_run(analysis))
        analysis = replace(analysis, differences=self._differences)
        self.analysis, self.changed, self.doubt, known = analysis, {}, None, None
        if self.baseline is not None:
            comparison = compare(analysis, self.baseline)
            analysis, known = comparison.analysis, comparison.known
            self.changed = dict(comparison.changed)
            self.doubt = comparison.doubt if self._differences else None
        errors = [each for each in analysis.problems if each.severity is Severity.ERROR]
        self.errors = [each for each in errors if each.earlier_run is None]
        self.earlier_errors = [each for each in errors if each.earlier_run is not None]
        self.problem_counts = phrases.problem_counts(analysis.problems)
        self.entries = {}
        among_files = len(analysis.inputs) > 1

        def current(problem: Problem) -> ProblemEntry:
            return ProblemEntry(
                problem,
                known=None if known is None else problem.fingerprint in known,
                marked=problem.fingerprint in overrides,
                among_files=among_files,
                change=self._change_of(problem),
                line_maps=self._latest.line_maps,
            )

        for problem in analysis.problems:
            self._add(problem, current)
        for problem in self._latest.previous:
            change = self._latest.changes.get((True, problem.fingerprint))
            entry = ProblemEntry(problem, previous=True, among_files=among_files, change=change)
            self.entries[entry.key] = entry

    def _change_of(self, problem: Problem) -> Change | None:
        """A current problem's change since the run before. A group is new if any member is."""
        changes = {self._latest.changes.get((False, it.fingerprint)) for it in problem.ungrouped}
        return next((each for each in (Change.NEW, Change.STILL_THERE) if each in changes), None)

    def _add(self, problem: Problem, entry_for: Callable[[Problem], ProblemEntry]) -> None:
        """Add the entry of a problem, and then those of its members, the new ones first."""
        entry = entry_for(problem)
        members = (replace(entry_for(each), member_of=entry.key) for each in problem.members)
        for each in (entry, *sorted(members, key=lambda member: bool(member.known))):
            self.entries.setdefault(each.key, each)

    def _overridden_run(self, analysis: Analysis) -> Run:
        """The last run. Where a cause is what shows its outcome, the user's cause does."""
        run = analysis.run
        for problem in without_groups(analysis.problems):
            override = self._overrides.get(problem.fingerprint)
            if override and (problem.cause.file, problem.cause.line) == (run.file, run.line):
                cause = override.cause
                return replace(run, file=cause.file, line=cause.line, text=cause.text.strip())
        return run

    def _overridden(self, problem: Problem) -> Problem:
        if problem.members:
            return replace(problem, members=tuple(map(self._overridden, problem.members)))
        override = self._overrides.get(problem.fingerprint)
        return apply_override(problem, override) if override else problem
