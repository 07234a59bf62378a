"""The list of problems, beside the log."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from viewer.ui.problems.delegate import GUTTER, ProblemDelegate
from viewer.ui.problems.entry import Key, ProblemEntry
from viewer.ui.problems.list_model import ProblemModel
from viewer.ui.problems.rows import Heading, More, Parent, ProblemRows, Row
from viewer.ui.task import foreground
from viewer.ui.theme.colours import Theme

_ACTIVATE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_SIDEWAYS = (Qt.Key.Key_Left, Qt.Key.Key_Right)


class ProblemList(QListView):
    """Lists a tab's problems in groups.

    Signals: `chosen(ProblemEntry)` when the user picks a problem, `entered_log` on Enter, and
    `rows_changed` when its rows may have.
    """

    chosen = Signal(object)
    entered_log = Signal()
    rows_changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._selected: Key | None = None
        self._groups = ProblemRows()
        self._placeholder = ""
        self._model = ProblemModel(self, self._groups)
        self._delegate = ProblemDelegate(self, self._model, theme)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(self.tr("Problems"))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)  # makes the view measure its rows again when its width changes
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.pressed.connect(self._press)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    def set_theme(self, theme: Theme) -> None:
        self._delegate.theme = theme
        self.viewport().update()

    def set_entries(self, entries: Sequence[ProblemEntry], placeholder: str) -> None:
        """List `entries`, or say `placeholder` if there are none."""
        self._placeholder = placeholder
        self._groups.set_entries(entries)
        self._refresh()

    def select(self, entry: ProblemEntry | None) -> None:
        """Bring a problem into view as the selected one, without emitting `chosen`."""
        key = entry.key if entry else None
        if key == self._selected:
            return
        self._selected = key
        if entry:
            self._groups.reveal(entry)
        self._refresh()
        if (index := self._index_of_selected()).isValid():
            self.setCurrentIndex(index)
            self.scroll_to_selected()

    def scroll_to_selected(self) -> None:
        if (index := self._index_of_selected()).isValid():
            self.scrollTo(index.siblingAtRow(max(index.row() - 1, 0)))  # often its heading
            self.scrollTo(index)

    def height_of_rows(self, most: int) -> int:
        """The height in which all rows fit, or `most` if that is less."""
        height = 0
        for at in range(len(self.rows)):
            height += self.sizeHintForIndex(self._model.index(at)).height()
            if height >= most:
                return most
        return height

    def begin_run(self) -> None:
        """Fold the files that were opened on the way through the last run's errors."""
        self._groups.forget_source_folds()
        self._selected = None  # so that `select` reveals even a problem that is still selected

    def _index_of_selected(self) -> QModelIndex:
        found = (at for at, row in enumerate(self.rows) if row.key == self._selected)
        return self._model.index(next(found, -1))

    def _current_row(self) -> Row | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def _refresh(self) -> None:
        on_heading = isinstance(self._current_row(), Heading) and self.hasFocus()
        self._model.set_rows(self._groups.rows(self._selected))
        index, selection = self._index_of_selected(), self.selectionModel()
        selection.select(index, selection.SelectionFlag.ClearAndSelect)
        if not on_heading and index.isValid():
            selection.setCurrentIndex(index, selection.SelectionFlag.NoUpdate)
        self.viewport().update()
        self.rows_changed.emit()

    def _press(self, index: QModelIndex) -> None:
        self._activate(self.rows[index.row()])

    def _activate(self, row: Row) -> None:
        if isinstance(row, ProblemEntry):
            self._selected = row.key
            self.chosen.emit(row)
            return
        if isinstance(row, More):
            self._groups.show_more(row.group)
            self._refresh()
        else:
            self._fold(row.group, not row.folded)

    def _fold(self, parent: Parent, folded: bool) -> None:
        self._groups.set_folded(parent, folded)
        self._refresh()

    def _fold_members(self, entry: ProblemEntry, folded: bool) -> None:
        """Fold or unfold an entry's members, or the members or the file that it is among."""
        if source := self._groups.source_of(entry):
            if folded:
                at = next(at for at, row in enumerate(self.rows) if row.key == ("heading", source))
                self.setCurrentIndex(self._model.index(at))
                self._fold(source, folded)
            return
        key = entry.member_of or entry.key
        if folded and entry.member_of:
            self._activate(next(row for row in self.rows if row.key == key))
        self._fold(key, folded)

    def _toggle_members_at(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        row = self.rows[index.row()] if index.isValid() else None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and isinstance(row, ProblemEntry) and row.problem.members:
            self._fold(row.key, not self._groups.is_folded(row.key))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().x() < GUTTER:
            self._toggle_members_at(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_members_at(event)
        super().mouseDoubleClickEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: letters are shortcuts here, not the start of a title."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self._current_row(), event.key()
        if row is not None and key in _ACTIVATE:
            self._activate(row)
            if isinstance(row, ProblemEntry):
                self.entered_log.emit()
        elif isinstance(row, Heading) and key in _SIDEWAYS:
            self._fold(row.group, key == Qt.Key.Key_Left)
        elif isinstance(row, ProblemEntry) and key in _SIDEWAYS:
            self._fold_members(row, key == Qt.Key.Key_Left)
        else:
            super().keyPressEvent(event)
            if (reached := self._current_row()) is not row:
                self.scrollTo(self.currentIndex())
                if isinstance(reached, ProblemEntry):
                    self._activate(reached)

    @foreground()
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(self._delegate.theme.muted))
                area = self.viewport().rect().adjusted(14, 8, -14, 0)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self._placeholder)
