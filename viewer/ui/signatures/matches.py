"""The lines of the open log that a pattern matches, found while the user types."""

import threading

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from viewer.diagnosis.trial import Hit, try_pattern
from viewer.engine.parts import message_of
from viewer.source.index import LineIndex
from viewer.ui.widgets import plain_label

_MOST_LISTED = 200
_MOST_COUNTED = 10_000
_LONGEST_ROW = 400
_POLL_MS = 40


class _Search(threading.Thread):
    """One pass over the log. It knows no widget, so it may safely outlive the dialog."""

    def __init__(self, pattern: str, index: LineIndex) -> None:
        super().__init__(name="signature trial", daemon=True)
        self.pattern = pattern
        self.hits: list[Hit] = []
        self.count = 0
        self.cancelled = False
        self._index = index

    def run(self) -> None:
        for hits in try_pattern(self.pattern, self._index):
            listed = hits[: _MOST_LISTED - len(self.hits)]
            self.hits += [Hit(line, message_of(text)[:_LONGEST_ROW]) for line, text in listed]
            self.count += len(hits)
            if self.cancelled or self.count > _MOST_COUNTED:
                return


class MatchList(QWidget):
    """A count of the matching lines, above the first of them."""

    def __init__(self, index: LineIndex | None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._index = index
        self._search: _Search | None = None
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
        if self._search and self._search.pattern == pattern:
            return
        self.stop()
        self.rows.clear()
        if self._index is None:
            self.status.setText(self.tr("The log is not open, so its lines cannot be tried"))
        elif pattern is None:
            self.status.setText(self.tr("Matches appear here once the pattern is valid"))
        else:
            self.status.setText(self.tr("Searching this log…"))
            self._search = _Search(pattern, self._index)
            self._search.start()
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._search:
            self._search.cancelled = True
            self._search = None

    def _collect(self) -> None:
        if self._search is None:
            return
        finished = not self._search.is_alive()  # asked first, so that no late hit is missed
        for line, text in self._search.hits[self.rows.count() :]:
            self.rows.addItem(f"{line:>6}  {text}")
        if finished:
            self._timer.stop()
            self.status.setText(self._tally(self._search.count))

    def _tally(self, count: int) -> str:
        if count == 0:
            return self.tr("Matches no line of this log")
        if count == 1:
            return self.tr("Matches 1 line of this log")
        if count > _MOST_COUNTED:
            return self.tr("Matches more than {0:,} lines of this log").format(_MOST_COUNTED)
        if count > _MOST_LISTED:
            text = self.tr("Matches {0:,} lines of this log; the first {1} are listed")
            return text.format(count, _MOST_LISTED)
        return self.tr("Matches {0} lines of this log").format(count)
