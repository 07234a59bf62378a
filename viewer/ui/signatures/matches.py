"""The lines of the open log that a pattern matches, found while the user types."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from viewer.diagnosis.authoring.preview import Hit, try_pattern
from viewer.language import plural
from viewer.source.index import LineIndex
from viewer.ui.task import Task
from viewer.ui.widgets import plain_label
from viewer.vendors.lines import message_of

_MOST_LISTED = 200
_MOST_COUNTED = 10_000
_LONGEST_ROW = 400
_POLL_MS = 40


def _find_matches(pattern: str, index: LineIndex) -> Iterator[tuple[int, list[Hit]]]:
    """Yield the count so far and more hits. It holds no widget, so it may outlive the dialog."""
    count = 0
    for hits in try_pattern(pattern, index):
        listed = hits[: max(_MOST_LISTED - count, 0)]
        count += len(hits)
        yield count, [Hit(line, message_of(text)[:_LONGEST_ROW]) for line, text in listed]
        if count > _MOST_COUNTED:
            return


class MatchList(QWidget):
    """A count of the matching lines, above the first of them."""

    def __init__(
        self,
        index: LineIndex | None,
        file_line: Callable[[int], int],
        parent: QWidget | None = None,
    ) -> None:
        """Search the text of `index`. `file_line` returns the number to show for a line."""
        super().__init__(parent)
        self._index = index
        self._file_line = file_line
        self._search: Task[tuple[int, list[Hit]]] | None = None
        self._pattern: str | None = None
        self._count = 0
        self.status = plain_label(role="section")
        self.rows = QListWidget()
        self.rows.setObjectName("sheet")
        self.rows.setAccessibleName(self.tr("Matching lines"))
        self.rows.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.rows.setUniformItemSizes(True)
        self.rows.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.status)
        layout.addWidget(self.rows)

    def show_matches(self, pattern: str | None) -> None:
        """Search for a valid pattern, or show nothing for None."""
        if self._search and self._pattern == pattern:
            return
        self.stop()
        self.rows.clear()
        if self._index is None:
            self.status.setText(self.tr("The log is not open, so its lines cannot be tried"))
        elif pattern is None:
            self.status.setText(self.tr("Matches appear here once the pattern is valid"))
        else:
            self.status.setText(self.tr("Searching this log…"))
            self._pattern, self._count = pattern, 0
            self._search = Task(partial(_find_matches, pattern, self._index))
            self._search.wake()
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._search:
            self._search.cancel()
            self._search = None

    def _collect(self) -> None:
        if self._search is None:
            return
        for count, hits in self._search.take():
            self._count = count
            self.rows.addItems([f"{self._file_line(line):>6}  {text}" for line, text in hits])
        if not self._search.busy:
            self._timer.stop()
            self.status.setText(self._count_text(self._count))

    def _count_text(self, count: int) -> str:
        if count == 0:
            return self.tr("Matches no line of this log")
        if count > _MOST_COUNTED:
            return self.tr("Matches more than {0:,} lines of this log").format(_MOST_COUNTED)
        if count > _MOST_LISTED:
            text = self.tr("Matches {0:,} lines of this log; the first {1} are listed")
            return text.format(count, _MOST_LISTED)
        one = self.tr("Matches 1 line of this log")
        return plural(count, one, self.tr("Matches {0} lines of this log"))
