"""The part of coming back to a log that needs its analysis: marked causes, and new errors."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from viewer.diagnosis.catalogue import load_catalogue
from viewer.language import translated
from viewer.model import FaultlensError, Problem
from viewer.source.index import LineIndex
from viewer.ui.logview.model.lines import DisplayLines
from viewer.ui.places.history import JumpHistory
from viewer.ui.tab.cause_override import make_override
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.notices import NoticeBars
from viewer.ui.tab.selection import ProblemSelection
from viewer.ui.tab.state import TabState

_TOPIC = "new error"


class Resume(QObject):
    """Acts on what a `LogMemory` has found. Emits `changed` when it has changed the tab's state."""

    changed = Signal()

    def __init__(
        self,
        state: TabState,
        files: LogFiles,
        selection: ProblemSelection,
        history: JumpHistory,
        notices: NoticeBars,
        signatures: Sequence[Path],
    ) -> None:
        super().__init__(selection)
        self._state, self._files, self._selection = state, files, selection
        self._history, self._notices, self._signatures = history, notices, signatures
        history.changed.connect(lambda: notices.withdraw(_TOPIC))

    def mark_cause(self, problem: Problem, file: str, line: int) -> None:
        """Make a line the cause again. Its text was not stored, so it is read from the log."""
        index = LineIndex(self._files.by_name[file].shown_path)
        while index.line_count <= line and index.extend():
            pass
        if not (text := DisplayLines(index)[line].text).strip():
            return
        try:
            catalogue = load_catalogue(self._signatures)
            override = make_override(problem, file, line, text, catalogue, self._state.analysis)
        except FaultlensError as error:
            self._files.pane.message.emit(translated(str(error)))
            return
        self._state.set_override(problem.fingerprint, override)
        self.changed.emit()

    def settle(self, new_error: Problem | None) -> None:
        """Stay at the restored position, unless there is an error that the user has not seen."""
        entry = self._state.entries.get((False, new_error.fingerprint)) if new_error else None
        if entry is None:
            self._selection.select_at_current_line()
            return
        self._selection.choose(entry)
        text = self.tr("This error is new since you last had the log open.")
        back = (self.tr("Back to Where I Was"), self._history.go_back)
        self._notices.post(_TOPIC, text, action=back)
