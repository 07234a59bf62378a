"""The strip above the log, in which the user picks a file or the merged view."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout

from viewer.model import Analysis
from viewer.source.ranks import short_file_name
from viewer.ui.file_list.box import FileBox
from viewer.ui.file_list.findings import findings_by_file
from viewer.ui.file_list.table import MERGED_ROW, FileRow, RowKind, folder_order
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, tooltip

_LONGEST_NAMED = 24


class FileChooser(QFrame):
    """Lists the files by folder and name, after the merged view if there is one.

    Emits `picked(name)` for the user's choice, with None for the merged view.
    """

    picked = Signal(object)

    def __init__(self, theme: Theme, path_of: Callable[[str], Path]) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.names: list[str] = []
        self.box = FileBox(theme, path_of)
        self.box.activated.connect(self._pick)
        self._table = self.box.table
        self.note = ElidedLabel("muted")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 6, 12, 6)
        layout.setSpacing(12)
        layout.addWidget(self.box, 1)
        layout.addWidget(self.note)
        self.hide()

    def set_theme(self, theme: Theme) -> None:
        self.box.set_theme(theme)

    def add(self, name: str) -> None:
        self.names.insert(self.position_of(name), name)
        self._table.add(FileRow(RowKind.FILE, name))
        self.setVisible(len(self.names) > 1)

    def remove(self, name: str) -> None:
        del self.names[self.position_of(name)]
        self._table.remove(FileRow(RowKind.FILE, name))
        self.setVisible(len(self.names) > 1)

    def offer_merged(self, offered: bool) -> None:
        if offered != (MERGED_ROW in self._table.rows[:1]):
            (self._table.add if offered else self._table.remove)(MERGED_ROW)

    def show_analysis(self, analysis: Analysis) -> None:
        """Show each file's ranks, their state and its errors."""
        self.box.show_findings(findings_by_file(analysis) if len(self.names) > 1 else {})

    def show_file(self, name: str, *, is_left_out: bool, merged_share: float | None) -> None:
        """Show a file as the current one. `merged_share` is how far the merge has got."""
        self._make_current(self._table.row_of(name))
        place = self.tr("file {0:,} of {1:,}").format(self.position_of(name) + 1, len(self.names))
        remark = self.tr("no times, so not merged") if is_left_out else ""
        self._say([place, remark, self._progress(merged_share)], "")

    def show_merged(self, count: int, left_out: Sequence[str], share: float | None) -> None:
        """Show the merged view of so many files as the current one."""
        self._make_current(0)
        remark = tip = ""
        if left_out:
            name = short_file_name(left_out[0])
            if len(left_out) == 1 and len(name) <= _LONGEST_NAMED:
                remark = self.tr("{0} is left out: it has no times").format(name)
            else:
                remark = self.tr("{0:,} left out for lack of times").format(len(left_out))
            tip = "\n".join((self.tr("Without times, and listed on their own:"), *left_out))
        self._say([self.tr("{0:,} files").format(count), remark, self._progress(share)], tip)

    def step(self, steps: int) -> None:
        """Pick the next or previous entry, wrapping round."""
        if rows := self._table.rows:
            at = (self.box.currentIndex() + steps) % len(rows)
            while rows[at].kind is RowKind.FOLDER:
                at = (at + (1 if steps > 0 else -1)) % len(rows)
            self._pick(at)

    def position_of(self, name: str) -> int:
        """A file's place in `names`."""
        return bisect_left(self.names, folder_order(name), key=folder_order)

    def _make_current(self, row: int) -> None:
        # Setting it again would take the highlight from the row that the user has moved to.
        if row != self.box.currentIndex():
            self.box.setCurrentIndex(row)

    def _progress(self, share: float | None) -> str:
        return "" if share is None else self.tr("merging {0}%").format(int(share * 100))

    def _say(self, parts: Sequence[str], tip: str) -> None:
        self.note.setText(" · ".join(filter(None, parts)))
        self.note.setToolTip(tooltip(tip) if tip else "")

    def _pick(self, row: int) -> None:
        self.picked.emit(self._table.rows[row].name or None)
