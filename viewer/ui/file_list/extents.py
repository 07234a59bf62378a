"""The size and the last time of files, which a thread reads only for the rows that are shown."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from viewer.records.timestamps import Timestamp
from viewer.system.files import PIECE_BYTES
from viewer.ui.task import Task

_POLL_MS = 30


class FileExtent(NamedTuple):
    """How far a file reaches. What is not known is None."""

    size: int | None = None
    last_time: Timestamp | None = None
    modified_ns: int = 0


class FileExtents(QObject):
    """Answers at once with what it knows, and emits `changed` when it knows better."""

    changed = Signal()

    def __init__(self, path_of: Callable[[str], Path], parent: QObject) -> None:
        super().__init__(parent)
        self._path_of = path_of
        self._known: dict[Path, FileExtent] = {}
        self._asked: set[Path] = set()
        self._waiting: list[tuple[Path, FileExtent]] = []
        self._task = Task(partial(_read_all, self._waiting))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    def of(self, name: str) -> FileExtent:
        path = self._path_of(name)
        known = self._known.get(path, FileExtent())
        if path not in self._asked:
            self._asked.add(path)
            self._waiting.append((path, known))
            self._task.wake()
            self._timer.start()
        return known

    def outdate(self) -> None:
        """Look at each file again when it is next asked for, as it may have grown."""
        self._waiting.clear()
        self._asked.clear()
        self.changed.emit()

    def _collect(self) -> None:
        if results := self._task.take():
            self._known.update(results)
            self.changed.emit()
        if not self._task.busy:
            self._timer.stop()


def _read_all(waiting: list[tuple[Path, FileExtent]]) -> Iterator[tuple[Path, FileExtent]]:
    """Read the files, the one asked for last first: the others may have scrolled away."""
    while True:
        try:
            path, known = waiting.pop()
        except IndexError:
            return
        yield path, _read(path, known)


def _read(path: Path, known: FileExtent) -> FileExtent:
    from viewer.merge.reader import sample_times  # not needed for the first screen

    try:
        status = path.stat()
        if (status.st_size, status.st_mtime_ns) == (known.size, known.modified_ns):
            return known
        times = sample_times(path)
    except OSError:
        return FileExtent()
    # Two times in a large file may both be from its start.
    has_last = len(times) > 2 or (times and status.st_size <= PIECE_BYTES)
    return FileExtent(status.st_size, times[-1] if has_last else None, status.st_mtime_ns)
