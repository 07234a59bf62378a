"""The handlers of the window's commands."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from viewer.model import Severity, without_groups
from viewer.ui.lower.pane import PageName
from viewer.ui.settings import Settings
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.tab.panes import SidePane
from viewer.ui.theme.appearance import Appearance
from viewer.ui.window.commands import WindowCommands
from viewer.ui.window.corrections import CorrectionCommands
from viewer.ui.window.exporting import ExportCommands
from viewer.ui.window.opener import Opener
from viewer.ui.window.tabs import Tabs

_PAGES = {f"show_{page.name.lower()}": page for page in PageName}


class Controller(QObject):
    """Connects, enables and disables the commands. Emits `message(text)` for the status bar."""

    message = Signal(str)

    def __init__(
        self,
        commands: WindowCommands,
        tabs: Tabs,
        opener: Opener,
        settings: Settings,
        appearance: Appearance,
        signatures: Sequence[Path],
    ) -> None:
        super().__init__(tabs)
        self._commands = commands
        self._tabs = tabs
        self._settings = settings
        exporting = ExportCommands(tabs, settings, appearance)
        self._corrections = corrections = CorrectionCommands(tabs, signatures)
        for part in (exporting, corrections, opener):
            part.message.connect(self.message)
        for_tab: dict[str, Callable[[LogTab], object]] = {
            "stop": lambda tab: tab.client.stop_command(),
            "rerun": lambda tab: tab.client.rerun(),
            "save_output": exporting.save_output,
            "reload": lambda tab: tab.reload(tab.memory.encoding),
            "compare": partial(self._compare, opener.ask_for_baseline),
            "compare_folder": partial(self._compare, opener.ask_for_baseline_folder),
            "stop_comparing": lambda tab: tab.baseline.forget(),
            "export": exporting.export,
            "back": lambda tab: tab.history.go_back(),
            "forward": lambda tab: tab.history.go_forward(),
            "next_error": partial(self._to_error, forward=True),
            "previous_error": partial(self._to_error, forward=False),
            "next_new_error": lambda tab: tab.selection.step(tab.state.new_errors, forward=True),
            "next_occurrence": partial(self._to_occurrence, forward=True),
            "previous_occurrence": partial(self._to_occurrence, forward=False),
            "go_to_cause": lambda tab: tab.selection.go_to_cause(),
            "go_to_outcome": lambda tab: tab.outcome_bar.go_to_line(),
            "earlier_runs": lambda tab: tab.outcome_bar.earlier.showMenu(),
            "edit_note": lambda tab: tab.marks_page.ask_for_note(tab.marks.at_current_line()),
            "next_file": lambda tab: tab.files.step(1),
            "previous_file": lambda tab: tab.files.step(-1),
            "focus_problems": lambda tab: tab.panes.focus(SidePane.PROBLEMS),
            "focus_log": lambda tab: tab.pane.setFocus(),
            "focus_diagnosis": lambda tab: tab.panes.focus(SidePane.DIAGNOSIS),
            "show_problems": lambda tab: tab.panes.toggle(SidePane.PROBLEMS),
            "show_diagnosis": lambda tab: tab.panes.toggle(SidePane.DIAGNOSIS),
            "show_lower": lambda tab: tab.lower_pane.toggle(),
            **{command: partial(self._open_page, page) for command, page in _PAGES.items()},
            "show_timeline": self._toggle_timeline,
            "copy_problem": exporting.copy_problem,
            "mark_cause": corrections.mark_cause,
            "unmark_cause": corrections.unmark_cause,
            "create_signature": corrections.create_signature,
            "signature_from_line": corrections.create_signature_from_line,
            "treat_as_harmless": corrections.treat_as_harmless,
        }
        commands.bind({name: partial(self._on_tab, work) for name, work in for_tab.items()})
        commands.bind(
            {
                "open_files": opener.open_files,
                "open_folder": opener.open_folder,
                "paste": opener.paste,
                "run": opener.run,
                "next_tab": lambda: tabs.step(1),
                "previous_tab": lambda: tabs.step(-1),
                "undo_harmless": corrections.undo_harmless,
                "catalogue": corrections.show_catalogue,
            }
        )

    def enable_commands(self) -> None:
        tab, enable = self._tabs.current, self._commands.enable
        entry = tab.selection.entry if tab else None
        has_log = bool(tab and tab.files.shown)
        enable("close_tab reload next_error previous_error", tab)
        enable("back", tab and tab.history.behind)
        enable("forward", tab and tab.history.ahead)
        enable("next_new_error", tab and tab.state.new_errors)
        enable("next_tab previous_tab", len(self._tabs.all) > 1)
        enable("compare compare_folder export", has_log)
        enable("focus_problems focus_log focus_diagnosis", has_log)
        for pane in SidePane:
            enable(pane, tab)
            self._commands[pane].setChecked(bool(tab and tab.panes.is_showing(pane)))
        enable("stop", tab and tab.running)
        enable("rerun", tab and tab.target.command)
        enable("save_output", tab and has_log and tab.target.paths in ((), ("-",)))
        enable("stop_comparing", tab and tab.baseline.path)
        enable("show_lower", tab and has_log and any(map(tab.lower_pane.has, PageName)))
        self._commands["show_lower"].setChecked(bool(tab and tab.lower_pane.showing is not None))
        is_timeline = bool(tab and tab.lower_pane.showing is PageName.TIMELINE)
        self._commands["show_timeline"].setChecked(is_timeline)
        for command, page in _PAGES.items():
            enable(command, tab and has_log and tab.lower_pane.has(page))
        enable("next_file previous_file", tab and len(tab.files.names) > 1)
        enable("signature_from_line edit_note", has_log)
        enable("copy_problem create_signature", entry)
        enable("go_to_cause next_occurrence previous_occurrence", entry and not entry.previous)
        enable("go_to_outcome", tab and tab.outcome_bar.has_line)
        enable("earlier_runs", tab and tab.outcome_bar.has_earlier_runs)
        enable("mark_cause", tab and tab.selection.override_target)
        enable("unmark_cause", entry and entry.marked)
        enable("treat_as_harmless", entry and entry.problem.severity is not Severity.NOTE)
        enable("undo_harmless", self._corrections.made_harmless)

    def _on_tab(self, work: Callable[[LogTab], object]) -> None:
        if tab := self._tabs.current:
            work(tab)

    def _compare(self, ask: Callable[[], str], tab: LogTab) -> None:
        if path := ask():
            tab.baseline.read(path)

    def _to_error(self, tab: LogTab, *, forward: bool) -> None:
        errors = without_groups(tab.state.errors + tab.state.earlier_errors)
        if tab.selection.step(errors, forward=forward):
            return
        if tab.loading:
            tab.selection.await_error()
            self.message.emit(self.tr("No error so far; still looking."))
        else:
            self.message.emit(self.tr("No error has been found."))

    def _to_occurrence(self, tab: LogTab, *, forward: bool) -> None:
        if entry := tab.selection.entry:
            tab.selection.step([entry.problem], forward=forward)

    def _open_page(self, page: PageName, tab: LogTab) -> None:
        tab.lower_pane.open_page(page, focus=True)

    def _toggle_timeline(self, tab: LogTab) -> None:
        if tab.lower_pane.showing is PageName.TIMELINE:
            tab.lower_pane.close_pane()
        else:
            tab.lower_pane.open_page(PageName.TIMELINE)
