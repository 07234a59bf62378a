"""The tab widget, which applies the worker's events to its panes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTime, QTimer, Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QVBoxLayout, QWidget

from viewer.engine.live import events
from viewer.engine.live.client import AnalysisClient
from viewer.engine.live.events import Phase, Start
from viewer.language import translated
from viewer.model import MarkedLine, Outcome, Run, Severity, without_groups
from viewer.scan.search import Query
from viewer.ui import phrases
from viewer.ui.diagnosis.page import Context
from viewer.ui.lower.differences import DifferenceLink, DifferencesPage
from viewer.ui.lower.marks import MarksPage
from viewer.ui.lower.matches.page import MatchesPage
from viewer.ui.lower.pane import LowerPane, PageName
from viewer.ui.lower.timeline.page import TimelinePage, has_something_to_say
from viewer.ui.places.history import JumpHistory
from viewer.ui.places.marks import Marks
from viewer.ui.places.memory import LogMemory
from viewer.ui.places.resume import Resume
from viewer.ui.settings import Settings
from viewer.ui.tab.baseline import Baseline
from viewer.ui.tab.editing import Editing
from viewer.ui.tab.notices import NoticeBars
from viewer.ui.tab.outcome_bar import OutcomeBar
from viewer.ui.tab.panes import Panes
from viewer.ui.tab.run_bar import RunBar
from viewer.ui.tab.selection import ProblemSelection
from viewer.ui.tab.state import TabState
from viewer.ui.task import foreground
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import plain_label

_BUSY_POLL_MS = 15
_QUIET_POLL_MS = 50


class LogTab(QWidget):
    """The widget for one opened file, folder or command. It owns its `AnalysisClient`.

    Signals:
        changed: something that the window shows about the tab has changed.
        failed: a new error was found.
        requested: a button asks for the window's command of this name.
        line_wanted: a link leads to a line of another log: its path, its file's name, the line.
    """

    changed = Signal()
    failed = Signal()
    requested = Signal(str)
    line_wanted = Signal(str, str, int)

    def __init__(
        self,
        client: AnalysisClient,
        signatures: Sequence[Path],
        theme: Theme,
        settings: Settings,
        problem_menu: QMenu,
        parent: QWidget,
    ) -> None:
        # Every part gets its parent at once: Qt styles a whole subtree again when it is adopted.
        super().__init__(parent)
        self.client = client
        self.target = target = client.target
        self.name = phrases.target_name(target)
        self.running = bool(target.command)
        self.loaded: float | None = None  # how far a long load has come, from 0 to 1
        self.unseen = False
        self._first_pass = True  # what was on disk at opening or reloading is still being read
        self._known_errors: set[str] = set()  # fingerprints
        self._wanted_line: tuple[str, int] | None = None
        self._notices: tuple[str, ...] = ()
        self._failure: str | None = None  # why the analysis may be incomplete

        self.state = TabState()
        self.outcome_bar = OutcomeBar(theme, self._usual_pause, self)
        self.notices = NoticeBars(theme)
        self._pages = QStackedWidget(self)
        self.panes = Panes(theme, settings, problem_menu, client.spool, self._pages)
        self.files = self.panes.files
        self.pane = self.files.pane
        self.selection = ProblemSelection(self.state, self.files, self)
        self._editing = Editing(target, self.state, self.panes)
        self.baseline = Baseline(self.state, self.files, self.notices, signatures, self)
        self.lower_pane = LowerPane(theme, self.panes.log_column)
        self.timeline = TimelinePage(self.state, self.files, signatures)
        self.lower_pane.add_page(PageName.TIMELINE, self.timeline)
        self.matches = MatchesPage(self.files)
        self.lower_pane.add_page(PageName.MATCHES, self.matches)
        self.history = JumpHistory(self.files, self)
        self.marks = Marks(self.files, self)
        self.memory = LogMemory(target, self.state, self.files, self.marks, self)
        resume = Resume(
            self.state, self.files, self.selection, self.history, self.notices, signatures
        )
        self.marks_page = MarksPage(self.marks, self.files)
        self.lower_pane.add_page(PageName.MARKS, self.marks_page)
        self.differences = DifferencesPage(self.pane.commands["differences_only"])
        self.lower_pane.add_page(PageName.DIFFERENCES, self.differences)
        self.lower_pane.withdraw_page(PageName.DIFFERENCES)
        self.run_bar = RunBar(target.command) if target.command else None
        self.message = plain_label(role="message", wrap=True)
        self._lay_out()

        self.selection.changed.connect(self._show_selection)
        self.files.merge_failed.connect(
            lambda text: self._show_notice("merge", text, Severity.ERROR)
        )
        self.baseline.changed.connect(self._show_comparison)
        self.lower_pane.changed.connect(self.changed)
        self.lower_pane.focus_released.connect(self.pane.setFocus)
        self.pane.find_all_wanted.connect(self._find_all)
        self.lower_pane.changed.connect(self.selection.view_resized)
        self.timeline.height_changed.connect(self.selection.view_resized)
        self.timeline.chosen.connect(self.selection.go_to)
        self.matches.chosen.connect(self.selection.go_to)
        for signal in (self.files.moved, self.history.changed, self.marks.changed):
            signal.connect(self.changed)
        self.memory.cause_restored.connect(resume.mark_cause)
        self.memory.settled.connect(resume.settle)
        resume.changed.connect(self.show_state)
        self.marks_page.chosen.connect(self.selection.go_to)
        self.marks_page.noted.connect(lambda: self.lower_pane.offer_page(PageName.MARKS))
        self.differences.chosen.connect(self._go_to_difference)
        self.differences.stopped.connect(self.baseline.forget)
        self.outcome_bar.chosen.connect(self.selection.go_to_run)
        self._pages.currentChanged.connect(self._show_outcome)
        self.panes.changed.connect(self.changed)
        self.panes.problems.chosen.connect(self.selection.choose)
        self.panes.diagnosis.place_chosen.connect(lambda place: self.selection.go_to(*place))
        self.panes.diagnosis.requested.connect(self.requested)
        self.pane.commands.bind({"edit": lambda: self._editing.edit(self.selection.entry)})
        self._timer = QTimer(self, interval=_BUSY_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()
        if target.command or target.paths == ("-",):
            self.panes.expect_growth()
            self.selection.begin_run(keep_following=False)
        self.show_state()

    def _lay_out(self) -> None:
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._pages.addWidget(self.panes)
        self._pages.addWidget(self.message)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.outcome_bar)
        if self.run_bar:
            self.run_bar.requested.connect(self.requested)
            layout.addWidget(self.run_bar)
        layout.addWidget(self.notices)
        layout.addWidget(self._pages, 1)

    @property
    def complete(self) -> bool:
        """Whether all that there is so far has been analysed."""
        return self.state.caught_up and self._failure is None

    @property
    def loading(self) -> bool:
        """Whether more of what is there already will be analysed."""
        return not self.state.caught_up and self._failure is None

    @property
    def run(self) -> Run | None:
        """The last run, or None while text that is not analysed may change its outcome."""
        run = self.state.analysis.run
        # A busy command is often ahead of the analysis, and is running all the same.
        is_alive = self.running and run.outcome is Outcome.RUNNING
        return run if self.complete or is_alive else None

    def set_theme(self, theme: Theme) -> None:
        self.outcome_bar.set_theme(theme)
        self.notices.set_theme(theme)
        self.panes.set_theme(theme)
        self.lower_pane.set_theme(theme)

    def go_to_file_line(self, file: str, line: int) -> None:
        """Go to a line by the file's own number, once the analysis has got through the log."""
        self._wanted_line = None if self.state.caught_up else (file, line)
        if self.state.caught_up:
            self.selection.go_to(file, self.files.text_line(file, line))

    def marked_lines(self) -> list[MarkedLine]:
        """The user's marks, with the files' own line numbers."""
        return self.marks.marked_lines()

    def reload(self, encoding: str | None) -> None:
        self.memory.encoding = encoding
        self._forget_failure()
        self.notices.withdraw("merge")
        self.client.reload(encoding)

    def shut_down(self) -> events.Failure | None:
        self._timer.stop()
        self.memory.close()
        self.baseline.close()
        self.lower_pane.shut_down()
        self.files.close_logs()
        return self.client.close()

    def show_state(self) -> None:
        """Update the panes from `state`."""
        state = self.state
        empty = self.tr("No problems") if self.complete else ""
        self.files.set_analysing(self.loading)
        self.files.set_problems(without_groups(state.analysis.problems))
        self.panes.show_state(state, empty)
        self.outcome_bar.tally.show_counts(*map(state.tally, (Severity.ERROR, Severity.WARNING)))
        self.selection.update()

    @foreground()
    def _poll(self) -> None:
        batch = self.client.poll()
        for event in batch:
            self._handle(event)
            self.matches.note(event)
        if batch:
            self.timeline.outdate()
            self.marks.update()
            self.memory.note(batch)
            self.marks_page.outdate()
            self.changed.emit()
        busy = batch or (self._first_pass and self._pages.currentWidget() is self.panes)
        self._timer.setInterval(_BUSY_POLL_MS if busy else _QUIET_POLL_MS)

    def _handle(self, event: events.Event) -> None:
        match event:
            case events.Opened():
                self._open(event)
            case events.Unwrapped(file, path):
                self.files.unwrap(file, path)
            case events.Closed(file):
                self._forget_lines_of(file)
                self.files.remove(file)
            case events.Grew(file):
                self.files.grew(file)
                is_live = self.running or not (self._first_pass or self.target.command)
                if is_live and self.files.is_showing(file):
                    self.selection.grew()
            case events.Blocks():
                self.files.add_blocks(event)
            case events.Progress(done, total):
                self.loaded = done / total if done < total else None
            case events.Analysed():
                self._analysed(event)
            case events.Notice(text):
                self._show_notice("input", translated(text), Severity.NOTE)
            case events.Failure(text):
                self.loaded, self._failure = None, translated(text)
                self.selection.cancel_jump()
                self._show_notice("failure", translated(text), Severity.ERROR)
                self.show_state()
            case events.CommandState() if self.run_bar:
                self.run_bar.set_state(event)
                self._set_running(event.phase is Phase.RUNNING)

    def _set_running(self, running: bool) -> None:
        if running and not self.running:
            self._forget_failure()
        self.running = running
        if not running:
            self.selection.ended()
        self._show_selection()

    def _open(self, event: events.Opened) -> None:
        if self._pages.currentWidget() is self.message:
            self._pages.setCurrentWidget(self.panes)
            self._forget_failure()
            if self.isVisible():
                self.pane.setFocus()
        self.files.open(event)
        if event.start is Start.REREAD:
            self._first_pass, self._known_errors = True, set()
        elif event.start is Start.NEW_RUN:
            self._forget_lines_of(event.file)
            # In the merged view, the lines of the other files are still there to be read.
            is_read = self.files.merged and self.pane.follow.user_in_control
            if self.files.is_showing(event.file) and not is_read:
                self.panes.problems.begin_run()
                self.selection.begin_run(keep_following=not self.target.command)
            if len(self.files.names) == 1:
                self._first_pass, self._known_errors = False, set()
            if len(self.files.names) == 1 and not self.target.command:
                self._forget_failure()

    def _forget_lines_of(self, file: str) -> None:
        """Drop all that points into a file which has started again or gone."""
        self.state.forget_overrides(file)
        self.history.forget(file)
        self.memory.forget(file)

    def _analysed(self, event: events.Analysed) -> None:
        self.state.update(event)
        self.files.set_line_maps(event)
        self.show_state()
        if self._first_pass and event.caught_up:
            self.selection.opened()
        if self._wanted_line:
            self.go_to_file_line(*self._wanted_line)
        self.baseline.update()
        if event.caught_up and has_something_to_say(event.analysis):
            self.lower_pane.offer_page(PageName.TIMELINE)
        self._announce_new_errors()
        if (notices := event.analysis.notices) != self._notices:
            self._notices = notices
            self.notices.post_all("notices", list(map(translated, notices)))

    def _show_comparison(self) -> None:
        self.differences.show_comparison(self.baseline.path, self.state)
        if self.baseline.path is None:
            self.lower_pane.withdraw_page(PageName.DIFFERENCES)
        elif not self.lower_pane.has(PageName.DIFFERENCES):
            self.lower_pane.open_page(PageName.DIFFERENCES)
        self.show_state()

    def _find_all(self, query: Query | None) -> None:
        self.lower_pane.open_page(PageName.MATCHES)
        self.matches.find_all(query)

    def _go_to_difference(self, link: DifferenceLink) -> None:
        if not link.is_in_good_run:
            self.go_to_file_line(link.file, link.line)
        elif path := self.baseline.readable_path:
            self.line_wanted.emit(path, link.file, link.line)

    def _announce_new_errors(self) -> None:
        """Emit `failed` for a new error, unless it was in a file before that was opened."""
        errors = {problem.fingerprint for problem in self.state.errors}
        if self._first_pass and not self.target.command:
            self._first_pass, self._known_errors = not self.state.caught_up, errors
            return
        new = errors - self._known_errors
        self._first_pass, self._known_errors = False, errors
        if new:
            self.failed.emit()

    def _forget_failure(self) -> None:
        self._failure = None
        self.notices.withdraw("failure")

    def _show_notice(self, topic: str, text: str, severity: Severity) -> None:
        """Show a notice above the log, or in place of the panes if there is no log to show."""
        if self.files.shown is None and not self.state.entries and not self.target.command:
            self.message.setText(text)
            self._pages.setCurrentWidget(self.message)
        elif severity is Severity.ERROR:
            action = (self.tr("Reload"), lambda: self.reload(self.memory.encoding))
            self.notices.post(topic, text, severity, None if self.target.command else action)
        else:
            self.notices.post(topic, f"{QTime.currentTime().toString()}  {text}")

    def _usual_pause(self) -> float:
        document = self.pane.view.document
        return document.silences.usual_s if document.index.size else 0

    def _show_outcome(self) -> None:
        bar = self.outcome_bar
        bar.setVisible(self._pages.currentWidget() is self.panes)
        bar.quiet.count_from(self.state.last_output if self.complete else None)
        if run := self.run:
            bar.show_runs(run, self.state.analysis, self.state.line_maps)
        elif self.loading:
            bar.show_message(self.tr("Reading…"))
        else:
            bar.show_message(self.tr("No outcome: the analysis is incomplete."))

    def _show_selection(self) -> None:
        self._show_outcome()
        entry, state = self.selection.entry, self.state
        folders = self._editing.folders_for(entry) if entry else ()
        run = state.analysis.run if state.is_lead(entry) else Run()
        context = Context(state.analysis.environment, state.changed, folders, run)
        self.panes.problems.select(entry)
        self.files.set_current_problem(entry.problem if entry and not entry.previous else None)
        if entry:
            self.panes.diagnosis.show_problem(entry, context)
        elif self._failure is not None:
            self.panes.diagnosis.show_message(self.tr("No result"), self._failure, context)
        else:
            title, text = state.no_error_message(lists_differences=self.differences.has_rows)
            self.panes.diagnosis.show_message(title, text, context)
        self.changed.emit()
