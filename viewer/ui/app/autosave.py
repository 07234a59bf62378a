"""Saving the window's settings soon after they change, so that a crash loses none."""

from collections.abc import Callable
from copy import deepcopy

from PySide6.QtCore import QObject, QTimer, Signal

from viewer.model import FaultlensError
from viewer.ui.settings import Settings, save_settings

_INTERVAL_MS = 500
# A turn that finds the file locked is simply repeated, so it must not stall the window.
_WAIT_S = 0.1
_LAST_WAIT_S = 3.0


class Autosave(QObject):
    """Compares the settings with those last saved, so whoever changes one need tell nobody.

    `refresh` is called first, for settings that only the widgets know. Emits `failed(text)` once
    for each new reason why they cannot be saved.
    """

    failed = Signal(str)

    def __init__(self, settings: Settings, refresh: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._saved = deepcopy(settings)
        self._refresh = refresh
        self._failure = ""
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self._try_to_save)
        self._timer.start()

    def finish(self) -> None:
        """Save for the last time. Raises FaultlensError if that fails."""
        self._timer.stop()
        self._save(_LAST_WAIT_S)

    def _try_to_save(self) -> None:
        try:
            self._save(_WAIT_S)
            self._failure = ""
        except FaultlensError as error:
            if str(error) != self._failure and not isinstance(error.__cause__, TimeoutError):
                self._failure = str(error)
                self.failed.emit(self._failure)

    def _save(self, wait_s: float) -> None:
        self._refresh()
        if self._settings != self._saved:
            save_settings(self._settings, since=self._saved, wait_s=wait_s)
            self._saved = deepcopy(self._settings)
