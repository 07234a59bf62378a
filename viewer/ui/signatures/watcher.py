"""Watching for a signature file being saved, added or removed."""

import time
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from viewer.diagnosis.catalogue import signature_files
from viewer.system.disk_cache import stamps
from viewer.system.user_folders import signatures_dir

_INTERVAL_MS = 400
_WAIT_FACTOR = 50  # times the length of a check, so a large or slow folder is polled less often


class SignatureWatcher(QObject):
    """Emits `changed` when the files in the user's folder or in `folders` change.

    It polls, because change notifications miss a folder that does not exist yet, a file that an
    editor replaces, and a team's folder on a network mount.
    """

    changed = Signal()

    def __init__(self, folders: Sequence[Path], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._places = [signatures_dir(), *folders]
        self._state = self._read_stamps()
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self.check)
        self._timer.start()

    def check(self) -> None:
        """Check now, rather than at the next tick."""
        started = time.monotonic()
        state = self._read_stamps()
        took_ms = (time.monotonic() - started) * 1000
        self._timer.setInterval(max(_INTERVAL_MS, int(took_ms * _WAIT_FACTOR)))
        if state != self._state:
            self._state = state
            self.changed.emit()

    def _read_stamps(self) -> str:
        return stamps(signature_files(self._places, []))
