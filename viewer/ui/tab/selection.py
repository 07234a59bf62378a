"""The selected problem, which the problem list, the log and the diagnosis share."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from viewer.model import Problem, Run, Severity, without_groups
from viewer.ui.problems.entry import Key, ProblemEntry
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.state import TabState

_USER_INPUT = (QEvent.Type.Wheel, QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
_PAUSE_MS = 1000

# Gives the sort key of a file's line, or None if that file is gone.
PlaceOrder = Callable[[str, int], tuple[int, int] | None]


class ProblemSelection(QObject):
    """Holds the selected problem, and moves the log view to its cause.

    The view moves by itself only until the user takes control (see `FollowState`). While a log is
    being written, a new cause is shown once the writer pauses. `changed` is emitted when `entry`
    may have changed.
    """

    changed = Signal()

    def __init__(self, state: TabState, files: LogFiles, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._files = files
        self._key: Key | None = None
        self._error_key: Key | None = None
        self._picked = False  # by the user, so a better-ranked problem does not replace it
        self._follow = files.pane.follow
        self._last_cause: tuple[str, int] | None = None  # so that each is shown only once
        self._shown_line: tuple[str, int] | None = None  # reaching it selects nothing else
        self._pause_timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause_timer.timeout.connect(self._show_first_cause)
        files.chosen.connect(self._file_chosen)
        files.pane.current_line_changed.connect(self._line_reached)
        for action in files.pane.findChildren(QAction):
            action.triggered.connect(self._user_moved)
        for widget in files.pane.findChildren(QWidget):
            widget.installEventFilter(self)

    @property
    def entry(self) -> ProblemEntry | None:
        return self._state.entries.get(self._key) if self._key else None

    @property
    def override_target(self) -> ProblemEntry | None:
        """The problem whose cause the user would replace with the current line.

        This is the error selected last, since moving to a warning's line selects the warning.
        """
        entry = self._state.entries.get(self._error_key) if self._error_key else None
        entry = entry or self.entry
        return entry if entry and not (entry.previous or entry.problem.members) else None

    def update(self) -> None:
        """Select and show the right problem after the problems have changed."""
        errors = self._state.errors
        if self._follow.jump_pending and (errors or self._state.caught_up):
            self._follow.clear_jump()
            if errors:
                self.choose(self._state.entries[False, errors[0].fingerprint])
        if self.entry is None:
            self._picked = False
        if not self._picked:
            lead = self._state.lead
            self._select((False, lead.fingerprint) if lead else None)
        if not (self._pause_timer.isActive() and self._follow.at_end):
            self._show_first_cause()
        self.changed.emit()

    def begin_run(self, *, keep_following: bool) -> None:
        """Follow a new run of the log that is showing, and forget the places in the old one."""
        self._follow.run_began(keep_user_following=keep_following)
        self._picked = bool(self._picked and self._key and self._key[0])
        self._last_cause = None
        self._files.pane.set_following(True)

    def grew(self) -> None:
        """Go to the new lines of the log that is showing, unless the view should stay put."""
        follow = self._follow
        if follow.visiting_cause or (self._last_cause is None and not follow.user_in_control):
            self._files.pane.set_following(True)
        follow.log_grew()
        self._pause_timer.start()

    def ended(self) -> None:
        """Go to the cause and stay there, because the command has ended."""
        self._follow.run_ended()
        self._last_cause = None
        self._pause_timer.stop()
        self._show_first_cause()

    def view_resized(self) -> None:
        """Bring the cause that is showing back into view, unless the user has moved since."""
        if self._last_cause and not (self._follow.user_in_control or self._files.pane.following):
            self._show(*self._last_cause)

    def choose(self, entry: ProblemEntry) -> None:
        self._pick(entry.key)
        self.go_to_cause()

    def go_to_cause(self) -> None:
        if (entry := self.entry) and not entry.previous:
            self.go_to(entry.problem.cause.file, entry.problem.cause.line)

    def go_to(self, file: str, line: int) -> None:
        self._follow.before_jump()
        self._follow.user_moved()
        self._picked = True
        self._show(file, line)

    def go_to_run(self, run: Run) -> None:
        """Go to the line that shows how a run ended, and select the problem there, if any."""
        if not (run.file and run.line):
            return
        if problem := problem_at(self._state.analysis.problems, run.file, run.line, None):
            self._pick((False, problem.fingerprint))
        self.go_to(run.file, run.line)

    def opened(self) -> None:
        """Leave the top of a log if that is an earlier run, and no cause has taken its place."""
        analysis = self._state.analysis
        run, follow = analysis.run, self._follow
        placed = self._state.lead or follow.user_in_control or follow.at_end
        if analysis.earlier_runs and run.file and run.line and not placed:
            self._show(run.file, run.line)

    def select_at_current_line(self) -> None:
        """Select the problem that the user is at, which may have been found since they came."""
        if self._files.pane.view.selection:
            self._line_reached(self._files.pane.current_line)

    def step(self, problems: list[Problem], *, forward: bool) -> bool:
        """Go to the next or previous cause line among `problems`. False if they have none."""
        files = self._files
        if files.shown is None:
            return False
        here = files.place(files.pane.current_line)
        target = next_cause(problems, files.order_of, *here, forward=forward)
        if target:
            self._pick((False, target.problem.fingerprint))
            self.go_to(target.file, target.line)
        return target is not None

    def await_error(self) -> None:
        """Go to the first error once it is found, unless the user goes elsewhere meanwhile."""
        self._follow.request_jump()

    def cancel_jump(self) -> None:
        """Stop waiting for an error, because the analysis has failed."""
        self._follow.clear_jump()

    def _show_first_cause(self) -> None:
        """Go to the lead's cause if that has changed, unless the user is in control."""
        first = self._state.lead
        place = (first.cause.file, first.cause.line) if first else None
        if self._follow.user_in_control or place == self._last_cause:
            return
        self._last_cause = place
        if first and place:
            was_following = self._follow.live and self._follow.at_end
            self._picked = False
            self._select((False, first.fingerprint))
            self._show(*place)
            if was_following:
                self._follow.visit_cause()
            self.changed.emit()
        elif self._follow.live:  # the run recovered
            self._files.pane.set_following(True)

    def _show(self, file: str, line: int) -> None:
        self._shown_line = (file, line)
        self._files.go_to(file, line)

    def _select(self, key: Key | None) -> None:
        self._key = key
        if (entry := self.entry) and entry.problem.severity is Severity.ERROR:
            self._error_key = key

    def _pick(self, key: Key) -> None:
        self._picked = True
        self._select(key)
        self.changed.emit()

    def _user_moved(self) -> None:
        """Give the user control after a pane command, which may have changed the line."""
        if not self._follow.user_in_control:
            self._follow.user_moved()
            if not self._follow.at_end and self._files.pane.view.selection:
                self._line_reached(self._files.pane.current_line)

    def _file_chosen(self) -> None:
        """Give the user control, and go to the chosen file's first cause if it is shown afresh."""
        self._follow.user_moved()
        shown = self._files.shown
        if shown and not shown.line and not self._files.merged:
            target = next_cause(
                self._state.errors, self._files.order_of, shown.name, 0, forward=True
            )
            if target and target.file == shown.name:
                self._pick((False, target.problem.fingerprint))
                self._show(target.file, target.line)

    def _line_reached(self, line: int) -> None:
        """Select the problem at the line that the user has moved to."""
        place, entry = self._files.place(line), self.entry
        self._follow.clear_jump()
        if not self._follow.user_in_control or place == self._shown_line:
            return
        self._shown_line = None
        preferred = entry.problem.fingerprint if entry else None
        problem = problem_at(self._state.analysis.problems, *place, preferred)
        if problem and (False, problem.fingerprint) != self._key:
            self._pick((False, problem.fingerprint))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _USER_INPUT and self._files.shown and not _is_modifier(event):
            self._follow.user_moved()
        return False


def _is_modifier(event: QEvent) -> bool:
    """Whether the event is a modifier key alone, which only starts a shortcut such as Alt+Tab."""
    return isinstance(event, QKeyEvent) and Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock


class CauseLine(NamedTuple):
    """The cause line of one occurrence."""

    file: str
    line: int
    problem: Problem


def next_cause(
    problems: Iterable[Problem], order: PlaceOrder, file: str, line: int, *, forward: bool
) -> CauseLine | None:
    """The cause line after or before a place, in some order of places and wrapping round."""
    causes: dict[tuple[int, int], CauseLine] = {}
    for problem in problems:
        for each in problem.occurrences:
            if key := order(each.file, each.cause_line):
                causes.setdefault(key, CauseLine(each.file, each.cause_line, problem))
    if not causes:
        return None
    places = sorted(causes)
    here = order(file, line) or (0, line)
    position = bisect_right(places, here) if forward else bisect_left(places, here) - 1
    return causes[places[position % len(places)]]


def problem_at(
    problems: Iterable[Problem], file: str, line: int, preferred: str | None
) -> Problem | None:
    """The problem or member that a line belongs to. Where several claim it, `preferred` wins."""
    found = None
    for problem in without_groups(problems):
        if _contains(problem, file, line):
            if preferred is None or problem.fingerprint == preferred:
                return problem
            found = found or problem
    return found


def _contains(problem: Problem, file: str, line: int) -> bool:
    if any(cause.line == line and cause.file == file for cause in problem.runners_up):
        return True
    return any(
        occurrence.file == file
        and (
            occurrence.cause_line == line
            or (
                occurrence.first_line <= line <= occurrence.last_line
                and any(first <= line <= last for first, last in occurrence.ranges)
            )
        )
        for occurrence in problem.occurrences
    )
