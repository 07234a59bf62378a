"""The commands by which the user corrects Faultlens: marked causes and their own signatures.

The editor, the catalogue and YAML load when first used, to keep the launch short.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from viewer.diagnosis.catalogue import load_catalogue
from viewer.language import translated
from viewer.model import FaultlensError, Severity
from viewer.ui import phrases
from viewer.ui.signatures.watcher import SignatureWatcher
from viewer.ui.tab.cause_override import make_override
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.window.tabs import Tabs

if TYPE_CHECKING:
    from viewer.diagnosis.authoring.user_files import Draft

_HARMLESS = "harmless"
_MAX_CAUSE = 20_000


class CorrectionCommands(QObject):
    """Handles the commands for causes and signatures. Emits `message(text)` when one is done."""

    message = Signal(str)

    def __init__(self, tabs: Tabs, folders: Sequence[Path]) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._folders = folders
        self._watcher = SignatureWatcher(folders, self)
        self._watcher.changed.connect(self._reload)
        self.made_harmless: list[Path] = []

    def mark_cause(self, tab: LogTab) -> None:
        entry, line = tab.selection.override_target, tab.pane.current_line
        if entry is None or tab.files.shown is None:
            return
        place = tab.files.place(line)
        text = tab.pane.line_text(line)[:_MAX_CAUSE]
        if not text.strip():
            self.message.emit(self.tr("An empty line cannot be the cause."))
            return
        if place == (entry.problem.cause.file, entry.problem.cause.line):
            self.message.emit(self.tr("This line is the cause already."))
            return
        try:
            catalogue = load_catalogue(self._folders)
            override = make_override(entry.problem, *place, text, catalogue, tab.state.analysis)
        except FaultlensError as error:
            self.message.emit(translated(str(error)))
            return
        number = tab.pane.file_line(line)
        tab.state.set_override(entry.problem.fingerprint, override)
        tab.show_state()
        tab.selection.choose(tab.state.entries[entry.key])
        self.message.emit(self.tr("Line {0} is now the cause, in exports too.").format(number))

    def unmark_cause(self, tab: LogTab) -> None:
        if entry := tab.selection.entry:
            tab.state.remove_override(entry.problem.fingerprint)
            tab.show_state()
            tab.selection.go_to_cause()

    def create_signature(self, tab: LogTab) -> None:
        from viewer.engine.drafts import draft_for_problem

        if entry := tab.selection.entry:
            self._edit(tab, draft_for_problem(entry.problem.ungrouped[0]))

    def create_signature_from_line(self, tab: LogTab) -> None:
        from viewer.engine.drafts import draft_for_line

        draft = draft_for_line(tab.pane.line_text(tab.pane.current_line)[:_MAX_CAUSE])
        if draft.match:
            self._edit(tab, draft)
        else:
            self.message.emit(self.tr("A signature cannot be made from an empty line."))

    def treat_as_harmless(self, tab: LogTab) -> None:
        from viewer.diagnosis.authoring.user_files import treat_as_harmless
        from viewer.engine.drafts import draft_for_problem

        entry = tab.selection.entry
        if entry is None:
            return
        problem = entry.problem.ungrouped[0]  # a signature knows one message
        try:
            path = treat_as_harmless(draft_for_problem(problem))
        except FaultlensError as error:
            tab.notices.post(_HARMLESS, translated(str(error)), Severity.ERROR)
            return
        self.made_harmless.append(path)
        self._watcher.check()
        text = self.tr("“{0}” now counts as harmless in every log.")
        undo = (self.tr("Undo"), lambda: self._delete_file(path))
        tab.notices.post(_HARMLESS, text.format(phrases.title(problem)), action=undo)

    def undo_harmless(self) -> None:
        self._delete_file(self.made_harmless[-1])

    def show_catalogue(self) -> None:
        from viewer.ui.signatures.catalogue_dialog import CatalogueDialog

        dialog = CatalogueDialog(self._folders, self._tabs)
        dialog.exec()
        dialog.deleteLater()

    def _edit(self, tab: LogTab, draft: Draft) -> None:
        from viewer.ui.signatures.editor import SignatureEditor

        editor = SignatureEditor(draft, tab.pane.index, tab, tab.pane.file_line)
        if editor.exec():
            self._watcher.check()
            self.message.emit(self.tr("Saved {0}.").format(editor.saved))
        editor.deleteLater()

    def _delete_file(self, path: Path) -> None:
        from viewer.diagnosis.authoring.user_files import delete_file

        try:
            delete_file(path)
        except FaultlensError as error:
            self.message.emit(translated(str(error)))
            return
        self.made_harmless.remove(path)
        for tab in self._tabs.all:
            tab.notices.withdraw(_HARMLESS)
        self._watcher.check()

    def _reload(self) -> None:
        for tab in self._tabs.all:
            tab.client.reload_signatures()
        self.message.emit(self.tr("The signatures were reloaded."))
