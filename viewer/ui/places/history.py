"""Back and Forward."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from viewer.ui.places.position import ReadingPosition
from viewer.ui.tab.files import LogFiles

_MOST_JUMPS = 100


class JumpHistory(QObject):
    """The positions that the user has jumped away from, in all of a tab's files.

    Emits `changed` when there may be more or fewer of them.
    """

    changed = Signal()

    def __init__(self, files: LogFiles, parent: QObject) -> None:
        super().__init__(parent)
        self.behind: deque[ReadingPosition] = deque(maxlen=_MOST_JUMPS)
        self.ahead: deque[ReadingPosition] = deque(maxlen=_MOST_JUMPS)
        self._files = files
        files.pane.follow.before_jump = self._record

    def go_back(self) -> None:
        self._step(self.behind, self.ahead)

    def go_forward(self) -> None:
        self._step(self.ahead, self.behind)

    def forget(self, file: str) -> None:
        """Drop the positions in a file that has started again or gone."""
        for positions in (self.behind, self.ahead):
            for position in [each for each in positions if each.file == file]:
                positions.remove(position)
        self.changed.emit()

    def _record(self) -> None:
        if here := self._files.position():
            if self.behind and here.is_at(self.behind[-1]):
                self.behind.pop()
            self.behind.append(here)
            self.ahead.clear()
            self.changed.emit()

    def _step(self, source: deque[ReadingPosition], other: deque[ReadingPosition]) -> None:
        if (here := self._files.position()) is None:
            return
        while source and here.is_at(source[-1]):
            source.pop()  # a jump that went nowhere
        if source:
            other.append(here)
            self._files.pane.follow.user_moved()
            self._files.return_to(source.pop())
        self.changed.emit()
