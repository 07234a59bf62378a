"""The commands that export, copy or save from a tab. Their dialogs load when first used."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from viewer.language import Message, current_language, language_for, translated
from viewer.model import Analysis, FaultlensError, Outcome, Run, Severity
from viewer.report.formats import Format
from viewer.ui.settings import Settings
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.theme.appearance import Appearance
from viewer.ui.window.tabs import Tabs


class ExportCommands(QObject):
    """Handles Export, Copy Problem and Save Output. Emits `message(text)` when one is done."""

    message = Signal(str)

    def __init__(self, tabs: Tabs, settings: Settings, appearance: Appearance) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._settings = settings
        self._appearance = appearance

    def export(self, tab: LogTab) -> None:
        from viewer.ui.export.dialog import ExportDialog
        from viewer.ui.export.text import ExportSource

        log = tab.files.shown.path if tab.files.shown else None
        merged = (
            tuple((it.name, it.path) for it in tab.files.merged.files) if tab.files.merged else ()
        )
        analysis = self._analysis(tab)
        source = ExportSource(
            tab.name,
            analysis,
            tab.state.baseline,
            log,
            (*self._tabs.inputs(),),
            tab.target.command,
            merged,
        )
        source = replace(
            source, plots=tab.timeline.plots_for_export(), marks=tuple(tab.marked_lines())
        )
        format, language = self._settings.export_format, self._language()
        dialog = ExportDialog(source, format, language, self._appearance.theme, tab)
        if dialog.exec():
            if (chosen := dialog.format.currentData()) in list(Format):
                self._settings.export_format = chosen
            if dialog.language.currentData() != language:
                self._settings.export_language = dialog.language.currentData()
            self.message.emit(dialog.result_message)
        dialog.deleteLater()

    def copy_problem(self, tab: LogTab) -> None:
        from viewer.report.remembered import users_redactor
        from viewer.report.render import render

        entry = tab.selection.entry
        if entry is None:
            return
        analysis, baseline = self._analysis(tab), tab.state.baseline
        if entry.previous:
            outcome = (
                Outcome.FAILED if entry.problem.severity is Severity.ERROR else Outcome.UNKNOWN
            )
            run = Run(outcome, (Message("This is a previous run, whose log is gone."),))
            analysis, baseline = Analysis(problems=(entry.problem,), run=run), None
        try:
            text = render(
                analysis,
                Format.MARKDOWN,
                redact=users_redactor(),
                baseline=baseline,
                only={entry.problem.fingerprint},
                command=tab.target.command,
                language=self._language(),
            )
        except FaultlensError as error:
            tab.notices.post("copy", translated(str(error)), Severity.ERROR)
            return
        tab.notices.withdraw("copy")
        QGuiApplication.clipboard().setText(text)
        self.message.emit(self.tr("Copied the problem as Markdown, redacted."))

    def save_output(self, tab: LogTab) -> None:
        from viewer.ui.export.log_writer import SaveRequest
        from viewer.ui.export.saving import save_log

        name, _ = QFileDialog.getSaveFileName(tab, self.tr("Save Output"), "output.log")
        if not name or tab.files.shown is None:
            return
        try:
            if save_log(
                SaveRequest(tab.files.shown.path, Path(name), (*self._tabs.inputs(),)), tab
            ):
                tab.notices.withdraw("save")
                self.message.emit(self.tr("Saved {0}.").format(name))
        except FaultlensError as error:
            tab.notices.post("save", translated(str(error)), Severity.ERROR)

    def _language(self) -> str:
        """That of exports: the one last chosen for an export, or else the window's."""
        return language_for([self._settings.export_language]) or current_language()

    def _analysis(self, tab: LogTab) -> Analysis:
        """A tab's analysis. One that is unfinished says so, and claims no outcome."""
        analysis = tab.state.for_export()
        if tab.complete:
            return analysis
        unfinished = Message("The log had not been analysed to its end.")
        run = analysis.run if tab.run else Run(why=(unfinished,))
        return replace(analysis, run=run, notices=(unfinished, *analysis.notices))
