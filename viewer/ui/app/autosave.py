"""Saving what the window keeps soon after it changes, so that a crash loses none of it."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from PySide6.QtCore import QObject, QTimer, Signal

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.ui.settings import Settings, save_settings

_INTERVAL_MS = 500
# A turn that finds the file locked is simply repeated, so it must not stall the window.
_WAIT_S = 0.1
LAST_WAIT_S = 3.0

# Saves whatever has changed, waiting so many seconds for a lock. Raises FaultlensError if it fails.
Saver = Callable[[float], None]


class Autosave(QObject):
    """Calls some savers again and again, so whoever changes something need tell nobody.

    Emits `failed(text)` once for each new reason why one of them cannot save.
    """

    failed = Signal(str)

    def __init__(self, savers: Sequence[Saver], parent: QObject) -> None:
        super().__init__(parent)
        self._savers = savers
        self._reported: set[str] = set()
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self._try_to_save)
        self._timer.start()

    def finish(self) -> list[str]:
        """Save for the last time, and return what went wrong."""
        self._timer.stop()
        return list(dict.fromkeys(translated(str(each)) for each in self._save(LAST_WAIT_S)))

    def _try_to_save(self) -> None:
        errors = self._save(_WAIT_S)
        texts = {str(error) for error in errors if not isinstance(error.__cause__, TimeoutError)}
        for text in texts - self._reported:
            self.failed.emit(translated(text))
        self._reported = texts

    def _save(self, wait_s: float) -> list[FaultlensError]:
        errors = []
        for save in self._savers:
            try:
                save(wait_s)
            except FaultlensError as error:
                errors.append(error)
        return errors


class SettingsSaver:
    """Compares the settings with those last saved.

    `refresh` is called first, for settings that only the widgets know.
    """

    def __init__(self, settings: Settings, refresh: Callable[[], None]) -> None:
        self._settings = settings
        self._saved = deepcopy(settings)
        self._refresh = refresh

    def save(self, wait_s: float) -> None:
        self._refresh()
        if self._settings != self._saved:
            save_settings(self._settings, since=self._saved, wait_s=wait_s)
            self._saved = deepcopy(self._settings)
