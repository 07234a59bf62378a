"""The comparison of a tab with a good run."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from viewer.engine.comparing.client import ComparisonClient
from viewer.engine.comparing.messages import BaselineRead, Compared, LogText, NotCompared, RunSoFar
from viewer.language import translated
from viewer.model import Severity
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.notices import NoticeBars
from viewer.ui.tab.state import TabState

_TOPIC = "baseline"
_POLL_MS = 80


class Baseline(QObject):
    """Has another process compare the tab's logs with a good run, whenever their analysis changes.

    The results go to the tab's state and files. Emits `changed` when they have.
    """

    changed = Signal()

    def __init__(
        self,
        state: TabState,
        files: LogFiles,
        notices: NoticeBars,
        signatures: Sequence[Path],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._state = state
        self._files = files
        self._notices = notices
        self._signatures = signatures
        self._client: ComparisonClient | None = None
        self._compared: Mapping[str, LogText] = {}  # the texts that the differences are about
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.path: str | None = None

    @property
    def readable_path(self) -> str | None:
        """Where the good run can be opened, even if it came through a pipe."""
        return self._client.path if self._client else None

    def read(self, path: str) -> None:
        self.forget()
        self.path = path
        self._client = ComparisonClient(path, self._signatures)
        self._timer.start()
        self.update()
        self.changed.emit()

    def update(self) -> None:
        """Compare again, as the analysis has changed. Drop what was found in a log that is gone."""
        if self._client is None:
            return
        state, texts = self._state, self._files.texts()
        if not self._holds_for(self._compared):
            self._show(None)
        if state.analysis.inputs and (state.caught_up or state.is_running):
            self._client.compare(RunSoFar(state.analysis, texts))

    def forget(self) -> None:
        self.close()
        self.path = None
        self._notices.withdraw(_TOPIC)
        self._state.compare_with(None)
        self._show(None)

    def close(self) -> None:
        self._timer.stop()
        if self._client:
            self._client.close()
            self._client = None

    def _poll(self) -> None:
        for answer in self._client.poll() if self._client else ():
            match answer:
                case BaselineRead(analysis):
                    self._state.compare_with(analysis)
                    self.changed.emit()
                case Compared() if self._holds_for(answer.texts):
                    self._show(answer)
                case NotCompared(reason):
                    self.forget()
                    text = self.tr("There is no good run to compare with: {0}")
                    text = text.format(translated(reason))
                    self._notices.post(_TOPIC, text, Severity.ERROR)

    def _holds_for(self, texts: Mapping[str, LogText]) -> bool:
        """Whether some texts are still the tab's, so that their line numbers mean the same."""
        return texts.items() <= self._files.texts().items()

    def _show(self, found: Compared | None) -> None:
        self._compared = found.texts if found else {}
        self._state.set_differences(found.differences if found else None)
        self._files.set_differing_lines(found.lines if found else {}, comparing=bool(self.path))
        self.changed.emit()
