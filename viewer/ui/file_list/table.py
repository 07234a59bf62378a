"""The rows of the list of files: the merged view, then the files under their folders."""

from bisect import bisect_left
from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QFont, QIcon

from viewer.model import RankState
from viewer.records.timestamps import Known
from viewer.report.run_wording import rank_state
from viewer.source.names import natural_order
from viewer.source.ranks import file_rank
from viewer.ui.file_list.extents import FileExtents
from viewer.ui.file_list.findings import FileFindings
from viewer.ui.problems.list_model import Index
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon
from viewer.ui.widgets import tooltip

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_TIME_FORMATS = {
    Known.YEAR: "%Y-%m-%d %H:%M:%S",
    Known.DAY: "%m-%d %H:%M:%S",
    Known.CLOCK: "%H:%M:%S",
}
_UNITS = QLocale.DataSizeFormat.DataSizeSIFormat


class FileColumn(IntEnum):
    NAME = 0
    RANK = 1
    STATE = 2
    ERRORS = 3
    LAST_TIME = 4
    SIZE = 5


class RowKind(Enum):
    MERGED = auto()
    FOLDER = auto()
    FILE = auto()


class FileRow(NamedTuple):
    """A row. A folder's name ends in a slash, and the merged view's is empty."""

    kind: RowKind
    name: str


MERGED_ROW = FileRow(RowKind.MERGED, "")


@lru_cache(maxsize=4096)  # each search of the rows compares the same few names first
def folder_order(name: str) -> tuple[list[list[str]], list[str], str]:
    """A sort key that keeps a folder's files together, below the folder and above its folders."""
    *folders, last = name.split("/")
    # The names themselves tell "01" from "1".
    return [[*natural_order(each), "", each] for each in folders], natural_order(last), last


class FileTable(QAbstractTableModel):
    """Gives the view the rows and their cells.

    The text of the first column is a file's whole name, as the closed list shows it.
    """

    def __init__(self, theme: Theme, extents: FileExtents, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[FileRow] = []
        self.findings: Mapping[str, FileFindings] = {}
        self._theme = theme
        self._extents = extents
        self._headings = (
            *(self.tr("File"), self.tr("Rank"), self.tr("State"), self.tr("Errors")),
            *(self.tr("Last time"), self.tr("Size")),
        )

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme

    def row_of(self, name: str) -> int:
        """The row that has a name, or that would."""
        return bisect_left(self.rows, folder_order(name), key=lambda row: folder_order(row.name))

    def add(self, row: FileRow) -> None:
        """Add a row, and that of its folder if it is the first there."""
        at, folder = self.row_of(row.name), _folder_of(row.name)
        new = [row]
        if folder and not self._has_in(folder, at - 1):
            new.insert(0, FileRow(RowKind.FOLDER, folder))
        self.beginInsertRows(_ROOT, at, at + len(new) - 1)
        self.rows[at:at] = new
        self.endInsertRows()

    def remove(self, row: FileRow) -> None:
        """Remove a row, and that of its folder if it was the last there."""
        first = last = self.row_of(row.name)
        folder = _folder_of(row.name)
        if folder and self.rows[first - 1].name == folder and not self._has_in(folder, last + 1):
            first -= 1
        self.beginRemoveRows(_ROOT, first, last)
        del self.rows[first : last + 1]
        self.endRemoveRows()

    def text(self, row: FileRow, column: FileColumn) -> str:
        if column is FileColumn.NAME:
            return row.name or self.tr("All files, by time")
        if row.kind is not RowKind.FILE:
            return ""
        found = self.findings.get(row.name) or FileFindings()
        match column:
            case FileColumn.RANK:
                return self._rank(row.name, found)
            case FileColumn.STATE:
                return rank_state(found.state) if found.state else ""
            case FileColumn.ERRORS:
                return f"{found.errors:,}" if found.errors else ""
            case FileColumn.LAST_TIME:
                time = self._extents.of(row.name).last_time
                return time.moment.strftime(_TIME_FORMATS[time.known]) if time else ""
            case FileColumn.SIZE:
                size = self._extents.of(row.name).size
                return "" if size is None else QLocale().formattedDataSize(size, 1, _UNITS)

    def _has_in(self, folder: str, at: int) -> bool:
        """Whether there is a row at a place, and it is a folder's own or one of its files."""
        return 0 <= at < len(self.rows) and _folder_of(self.rows[at].name) == folder

    def _rank(self, name: str, found: FileFindings) -> str:
        if len(found.ranks) > 1:
            return self.tr("{0:,} ranks").format(len(found.ranks))
        if found.ranks:
            return str(min(found.ranks))
        return str(stated.rank) if (stated := file_rank(name)) else ""

    def _icon(self, row: FileRow) -> QIcon:
        if (found := self.findings.get(row.name)) and found.errors:
            return icon("error", self._theme.error)
        return icon(row.kind.name.lower(), self._theme.muted)

    def _colour(self, row: FileRow, column: int) -> str:
        """Red is kept for what explains a failure: errors, and the ranks that are to blame."""
        found = self.findings.get(row.name) or FileFindings()
        is_to_blame = found.is_suspect or found.state is RankState.FAILED
        if column == FileColumn.ERRORS or (column == FileColumn.STATE and is_to_blame):
            return self._theme.error
        is_name = column == FileColumn.NAME and row.kind is not RowKind.FOLDER
        return self._theme.text if is_name else self._theme.muted

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(FileColumn)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self.rows[index.row()].kind is RowKind.FOLDER:
            return Qt.ItemFlag.NoItemFlags  # so the keys pass over it
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row, column = self.rows[index.row()], FileColumn(index.column())
        match role:
            case _Role.DisplayRole:
                return self.text(row, column)
            case _Role.ForegroundRole:
                return QColor(self._colour(row, column))
            case _Role.TextAlignmentRole:
                return _alignment(column)
            case _Role.DecorationRole if column is FileColumn.NAME:
                return self._icon(row)
            case _Role.ToolTipRole if column is FileColumn.NAME and row.name:
                return tooltip(row.name)
            case _Role.FontRole if row.kind is RowKind.FOLDER:
                font = QFont()
                font.setBold(True)
                return font
        return None

    def match(
        self,
        start: Index,
        role: int,
        value: object,
        hits: int = 1,
        flags: Qt.MatchFlag = Qt.MatchFlag.MatchWrap,
    ) -> list[QModelIndex]:
        """The files that have what the user types anywhere in their names, from `start` round."""
        typed, count = str(value).casefold(), len(self.rows)
        places = ((start.row() + step) % count for step in range(count))
        files = (at for at in places if self.rows[at].kind is RowKind.FILE)
        found = (at for at in files if typed in self.rows[at].name.casefold())
        return [self.index(at, 0) for at in islice(found, hits if hits > 0 else None)]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if role == _Role.TextAlignmentRole:
            return _alignment(section)
        return self._headings[section] if role == _Role.DisplayRole else None


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _alignment(column: int) -> Qt.AlignmentFlag:
    is_text = column in (FileColumn.NAME, FileColumn.STATE)
    side = Qt.AlignmentFlag.AlignLeft if is_text else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter
