"""The drop-down list itself, which opens as a table."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
)

from viewer.ui.file_list.extents import FileExtents
from viewer.ui.file_list.findings import FileFindings
from viewer.ui.file_list.table import FileColumn, FileTable, RowKind
from viewer.ui.problems.list_model import Index
from viewer.ui.theme.colours import Theme

_ICON = QSize(16, 16)
_INDENT = 20
_CELL_PADDING = 24
_LEAST_NAME_WIDTH = 340
_REFRESH_MS = 1000
# These cells are filled in after the list has opened, when their columns must not move.
_WIDEST = {FileColumn.LAST_TIME: "0000-00-00 00:00:00", FileColumn.SIZE: "0000 bytes"}


class FileBox(QComboBox):
    """Shows the current file's name, and when open what is known of every file."""

    def __init__(self, theme: Theme, path_of: Callable[[str], Path]) -> None:
        super().__init__(maxVisibleItems=18, minimumContentsLength=14)
        self.setAccessibleName(self.tr("File"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._extents = FileExtents(path_of, self)
        self.table = FileTable(theme, self._extents, self)
        self.tree = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.tree.setAllColumnsShowFocus(True)
        self.tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setModel(self.table)
        self.setView(self.tree)
        self.tree.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setItemDelegate(_CellDelegate(self.table))
        self.setIconSize(_ICON)
        self.tree.setIconSize(_ICON)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(FileColumn.NAME, QHeaderView.ResizeMode.Stretch)
        self._refresh = QTimer(self, interval=_REFRESH_MS)
        self._refresh.timeout.connect(self._extents.outdate)
        self._extents.changed.connect(self.tree.viewport().update)
        self.set_theme(theme)

    def set_theme(self, theme: Theme) -> None:
        self.table.set_theme(theme)
        self.setStyleSheet(
            "QComboBox { combobox-popup: 0; }"  # so the list scrolls
            "QTreeView { outline: none; }"
            "QComboBox QTreeView QHeaderView { border: none; }"
            f"QHeaderView::section {{ background: {theme.raised}; color: {theme.muted};"
            f" border: none; border-bottom: 1px solid {theme.border}; padding: 4px 8px; }}"
        )

    def show_findings(self, findings: Mapping[str, FileFindings]) -> None:
        if findings != self.table.findings:
            self.table.findings = findings
            self.update()
            if self.tree.isVisible():
                self._fit_columns()
                self.tree.viewport().update()

    def _fit_columns(self) -> None:
        """Make each column as wide as its cells, and hide those that no file has anything in."""
        table, metrics, total = self.table, self.tree.fontMetrics(), _LEAST_NAME_WIDTH
        for column in list(FileColumn)[1:]:
            if column in _WIDEST:
                texts = {_WIDEST[column]}
            else:
                texts = {table.text(row, column) for row in table.rows} - {""}
            self.tree.setColumnHidden(column, not texts)
            if texts:
                heading = str(table.headerData(column, Qt.Orientation.Horizontal))
                width = max(map(metrics.horizontalAdvance, {heading, *texts})) + _CELL_PADDING
                self.tree.setColumnWidth(column, width)
                total += width
        self.tree.setMinimumWidth(total)

    def showPopup(self) -> None:
        self._fit_columns()
        self._extents.outdate()
        self._refresh.start()
        super().showPopup()

    def hidePopup(self) -> None:
        self._refresh.stop()
        super().hidePopup()


class _CellDelegate(QStyledItemDelegate):
    """Paints a file indented under its folder, without that folder's name."""

    def __init__(self, table: FileTable) -> None:
        super().__init__(table)
        self._table = table

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        row = self._table.rows[index.row()]
        if index.column() == FileColumn.NAME and row.kind is RowKind.FILE and "/" in row.name:
            option.text = row.name.rpartition("/")[2]
            option.decorationSize = _ICON + QSize(_INDENT, 0)
            option.decorationAlignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
