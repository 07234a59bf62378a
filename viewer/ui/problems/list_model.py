"""The rows of the problem list as a Qt model that changes in place."""

from collections import Counter
from difflib import SequenceMatcher

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from viewer.records.locations import last_part
from viewer.report.variants import times
from viewer.ui import phrases
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.problems.rows import (
    Heading,
    More,
    Parent,
    ProblemGroup,
    ProblemRows,
    Row,
    Source,
    page_size,
)
from viewer.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class ProblemModel(QAbstractListModel):
    """Gives the view the rows and their text."""

    def __init__(self, parent: QObject, groups: ProblemRows) -> None:
        super().__init__(parent)
        self._groups = groups
        self.is_folded = groups.is_folded
        self.rows: list[Row] = []
        self._shapes: list[tuple[str, bool] | None] = []
        self._file_names: Counter[str] = Counter()  # of the sources

    def is_compact(self, row: Row) -> bool:
        return isinstance(row, ProblemEntry) and self._groups.source_of(row) is not None

    def _shape(self, row: Row) -> tuple[str, bool] | None:
        """A full row's title and whether it is indented, which decide its height."""
        if not isinstance(row, ProblemEntry) or self.is_compact(row):
            return None
        return row.problem.title, bool(row.member_of)

    def set_rows(self, rows: list[Row]) -> None:
        """Insert and remove only what differs, so that selection and scrolling hold still."""
        old_keys, new_keys = [row.key for row in self.rows], [row.key for row in rows]
        changes = SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes()
        for change, start, end, new_start, new_end in reversed(changes):
            if change in ("delete", "replace"):
                self.beginRemoveRows(_ROOT, start, end - 1)
                del self.rows[start:end]
                self.endRemoveRows()
            if change in ("insert", "replace"):
                self.beginInsertRows(_ROOT, start, start + new_end - new_start - 1)
                self.rows[start:start] = rows[new_start:new_end]
                self.endInsertRows()
        self.rows = rows
        self._file_names = Counter(map(last_part, self._groups.source_names))
        earlier, self._shapes = self._shapes, list(map(self._shape, rows))
        # Measuring every row again is the costly part, and only a new title changes a height.
        if earlier != self._shapes:
            self.layoutChanged.emit()

    def text(self, row: Row) -> str:
        if isinstance(row, ProblemEntry):
            return phrases.title(row.problem)
        if isinstance(row, More):
            step = min(row.count, page_size(row.group))
            return self.tr("Show {0} more of {1:,}").format(step, row.count)
        if isinstance(row.group, Source):
            name = last_part(row.group.name)
            return (name if self._file_names[name] == 1 else row.group.name) or self.tr("Tests")
        return {
            ProblemGroup.ERRORS: self.tr("Errors"),
            ProblemGroup.WARNINGS: self.tr("Warnings"),
            ProblemGroup.HARMLESS: self.tr("Harmless"),
            ProblemGroup.FIXED: self.tr("Fixed"),
            ProblemGroup.UNCHECKED: self.tr("Not rechecked"),
            ProblemGroup.EARLIER: self.tr("In earlier runs"),
            ProblemGroup.PREVIOUS: self.tr("Previous run"),
        }[row.group]

    def _accessible_text(self, row: Row) -> str:
        if isinstance(row, ProblemEntry):
            parts = [phrases.severity(row.problem.severity), self.text(row), phrases.origin(row)]
            if row.problem.members:
                parts.append(self._fold_state(row.key))
            return ", ".join([*parts, times(row.problem.count), phrases.status(row)])
        if isinstance(row, Heading):
            return f"{self.text(row)}, {row.count}, {self._fold_state(row.group)}"
        return self.text(row)

    def _fold_state(self, parent: Parent) -> str:
        return self.tr("folded") if self.is_folded(parent) else self.tr("unfolded")

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.text(row)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._accessible_text(row)
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, ProblemEntry):
            lines = (row.problem.test, row.problem.location, self.text(row))
            return tooltip("\n".join(str(line) for line in lines if line))
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, Heading):
            return tooltip(row.group.name) if isinstance(row.group, Source) else None
        return None
