"""The page of the lower pane that lists the marked lines and their notes."""

from PySide6.QtCore import QItemSelectionModel, QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QInputDialog,
    QLineEdit,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from viewer.source.ranks import short_file_name
from viewer.text import as_safe_line
from viewer.ui.logview.paint.metrics import log_font
from viewer.ui.lower.page import LowerPage
from viewer.ui.places.marks import Mark, Marks
from viewer.ui.places.stored import MOST_MARKS, NOTE_CHARACTERS
from viewer.ui.tab.files import LogFiles
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, button, plain_label, tooltip

_FILE, _LINE, _NOTE, _TEXT = range(4)
_CELL_PADDING = 18
_WIDEST_SHARE = {_FILE: 0.2, _LINE: 0.2, _NOTE: 0.4}  # of the page
_SHOWN_CHARACTERS = 500
_DIALOG_WIDTH = 520
_Flag = QItemSelectionModel.SelectionFlag
_ONLY_ITS_ROW = _Flag.ClearAndSelect | _Flag.Rows  # whatever keys are held


class MarksPage(LowerPage):
    """Lists a tab's marks. Selecting one goes to it.

    Signals: `chosen(file, line)`, and `noted` when the user has written a note.
    """

    chosen = Signal(str, int)
    noted = Signal()

    def __init__(self, marks: Marks, files: LogFiles) -> None:
        super().__init__()
        self._marks = marks
        self._files = files
        self._listed: list[Mark] = []
        self._theme = files.pane.view.theme
        self._lacks_text = False
        self.summary = ElidedLabel("muted")
        hint = self.tr("No line is marked. M marks the current line, and Shift+M gives it a note.")
        self.hint = plain_label(hint, "muted", wrap=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows = QTreeWidget(columnCount=4)
        self._edit = QAction(self.tr("Edit Note…"), self)
        self._edit.setShortcut(QKeySequence("F2"))
        self._edit.triggered.connect(self._edit_current)
        self._remove = QAction(self.tr("Remove"), self)
        self._remove.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
        self._remove.triggered.connect(self._remove_selected)
        self.edit_button = button(self._edit.text(), self._edit.trigger, "link")
        self.remove_button = button(self._remove.text(), self._remove.trigger, "link")
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read_texts)
        self._lay_out()
        marks.changed.connect(self._fill)
        files.pane.options_changed.connect(lambda _: self._fill())
        files.pane.current_line_changed.connect(self._select_mark_of)
        self.rows.itemSelectionChanged.connect(self._selection_changed)
        self.rows.itemClicked.connect(lambda _: self._go_to_selected())
        self.rows.itemDoubleClicked.connect(self._double_clicked)
        self.rows.customContextMenuRequested.connect(self._pop_up)

    def ask_for_note(self, mark: Mark | None) -> None:
        """Have the user write a line's note. The line is marked unless they cancel."""
        if mark is None or (file := self._files.by_name.get(mark.file)) is None:
            return
        version = file.version

        def take(note: str) -> None:
            # The log may have started again while the user was typing.
            if (now := self._files.by_name.get(mark.file)) and now.version == version:
                self._marks.add(mark.file, {mark.line: as_safe_line(note).strip()})
                self.noted.emit()

        dialog = QInputDialog(self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Note"))
        dialog.setLabelText(self.tr("Note for line {0:,}:").format(mark.number))
        dialog.setTextValue(mark.note)
        for field in dialog.findChildren(QLineEdit):
            field.setMaxLength(NOTE_CHARACTERS)
            field.setMinimumWidth(_DIALOG_WIDTH)
        dialog.textValueSelected.connect(take)
        dialog.open()

    def outdate(self) -> None:
        """Note that the files have changed, so a line that was missing may be there."""
        if self._lacks_text:
            self._timer.start()

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._fill()

    def take_focus(self) -> None:
        """Focus the list, on the current line's mark or else the first. The log stays put."""
        here = self._marks.at_current_line()
        self._select_quietly(self._listed.index(here) if here in self._listed else 0)
        (self.rows if self._listed else self).setFocus()

    def shut_down(self) -> None:
        self._timer.stop()

    def _lay_out(self) -> None:
        rows = self.rows
        rows.setAccessibleName(self.tr("Marks"))
        rows.setHeaderHidden(True)
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        rows.header().setMinimumSectionSize(0)
        self.controls.addWidget(self.summary, 1)
        for action, link in ((self._edit, self.edit_button), (self._remove, self.remove_button)):
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            rows.addAction(action)
            link.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.controls.addWidget(link)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.hint)
        layout.addWidget(rows)

    def _selected(self) -> list[Mark]:
        return [self._listed[self.rows.indexOfTopLevelItem(it)] for it in self.rows.selectedItems()]

    def _select_quietly(self, at: int) -> None:
        """Select a row without going to its mark."""
        if item := self.rows.topLevelItem(at):
            with QSignalBlocker(self.rows):
                self.rows.setCurrentItem(item, _LINE, _ONLY_ITS_ROW)
            self._describe()

    def _select_mark_of(self, line: int) -> None:
        """Keep up with the log, so that Edit Note and Remove act on the mark that shows."""
        place, places = self._files.place(line), [(it.file, it.line) for it in self._listed]
        if place in places:
            self._select_quietly(places.index(place))

    def _fill(self) -> None:
        """Make the rows anew. The selection stays on its mark, or else passes to the next."""
        if not self.isVisible():
            return
        rows, bar = self.rows, self.rows.verticalScrollBar()
        scrolled, at, had_focus = bar.value(), rows.currentIndex().row(), rows.hasFocus()
        selected = {mark[:2] for mark in self._selected()}
        self._listed = self._marks.all
        rows.blockSignals(True)
        rows.clear()
        items = [self._item(mark) for mark in self._listed]
        rows.addTopLevelItems(items)
        kept = [it for it, mark in zip(items, self._listed, strict=True) if mark[:2] in selected]
        if selected and items:
            current = kept[0] if kept else items[min(at, len(items) - 1)]
            rows.setCurrentItem(current, _LINE, _ONLY_ITS_ROW)
        for item in kept:
            item.setSelected(True)
        rows.blockSignals(False)
        self._fit_columns()
        rows.doItemsLayout()
        bar.setValue(scrolled)
        if had_focus and not items:
            self._files.pane.setFocus()
        rows.setVisible(bool(items))
        self.hint.setVisible(not items)
        self._describe()
        self._lacks_text = True
        self._read_texts()

    def _item(self, mark: Mark) -> QTreeWidgetItem:
        item = QTreeWidgetItem([short_file_name(mark.file), str(mark.number), mark.note, ""])
        item.setTextAlignment(_LINE, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setForeground(_FILE, QColor(self._theme.muted))
        item.setForeground(_LINE, QColor(self._theme.link))
        item.setToolTip(_FILE, tooltip(mark.file))
        item.setToolTip(_NOTE, tooltip(mark.note or self.tr("Double-click to write a note")))
        bold = self.font()
        bold.setBold(True)
        item.setFont(_NOTE, bold)
        item.setFont(_TEXT, log_font(self._files.pane.options))
        return item

    def _fit_columns(self) -> None:
        self.rows.setColumnHidden(_FILE, len(self._files.names) < 2)
        for column, share in _WIDEST_SHARE.items():
            width = self.rows.sizeHintForColumn(column) + _CELL_PADDING
            self.rows.setColumnWidth(column, min(width, int(self.width() * share)))

    def _read_texts(self) -> None:
        """Fill in the lines' text, a step at a time: a mark may lie far down a huge file."""
        if self._marks.index_more():
            self._timer.start()
            return
        self._lacks_text = False
        for at, mark in enumerate(self._listed):
            text, item = self._marks.text_of(mark), self.rows.topLevelItem(at)
            self._lacks_text |= text is None
            if text and item:
                item.setText(_TEXT, as_safe_line(text.strip()[:_SHOWN_CHARACTERS]))
                item.setToolTip(_TEXT, tooltip(text))

    def _describe(self) -> None:
        text = self.tr("Only {0:,} marks are kept for next time, those with notes first.")
        self.summary.setText(text.format(MOST_MARKS) if len(self._listed) > MOST_MARKS else "")
        count = len(self.rows.selectedItems())
        for action, link, is_usable in (
            (self._edit, self.edit_button, count == 1),
            (self._remove, self.remove_button, count > 0),
        ):
            action.setEnabled(is_usable)
            link.setVisible(is_usable)

    def _selection_changed(self) -> None:
        self._describe()
        self._go_to_selected()

    def _go_to_selected(self) -> None:
        if len(selected := self._selected()) == 1:
            self.chosen.emit(selected[0].file, selected[0].line)

    def _double_clicked(self, _: QTreeWidgetItem, column: int) -> None:
        if column == _NOTE:
            self._edit_current()
        else:
            self._files.pane.setFocus()

    def _edit_current(self) -> None:
        self.ask_for_note(next(iter(self._selected()), None))

    def _remove_selected(self) -> None:
        self._marks.remove(self._selected())

    def _pop_up(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._edit, self._remove])
        menu.popup(self.rows.viewport().mapToGlobal(point))

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go_to_selected()
            self._files.pane.setFocus()
        else:
            super().keyPressEvent(event)
