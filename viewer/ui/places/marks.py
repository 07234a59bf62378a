"""The marks of all a tab's files, with their notes and their text."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from viewer.model import MarkedLine
from viewer.source.index import LineIndex
from viewer.ui.logview.model.lines import DisplayLines
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.log_file import LogFile

_INDEX_STEP_BYTES = 8 << 20


class Mark(NamedTuple):
    """A marked line."""

    file: str
    line: int  # of that file's text
    number: int  # the file's own, which the user sees
    note: str


class Marks(QObject):
    """Reads and changes the marks, which each `LogFile` holds. Emits `changed` when they do.

    Attributes:
        all: every mark, in the order of the merged view, or else by file and line.
    """

    changed = Signal()

    def __init__(self, files: LogFiles, parent: QObject) -> None:
        super().__init__(parent)
        self.all: list[Mark] = []
        self._files = files
        self._in_pane: dict[int, int] = {}  # the pages of the pane's marks at the last update
        self._indexes: dict[int, LineIndex] = {}  # by the version of a marked file
        files.pane.view.refreshed.connect(self._notice_toggle)
        files.merging.advanced.connect(self.update)

    def update(self) -> None:
        """List the marks again, after the files or the marks have changed."""
        files = self._files
        if files.merged:
            files.merged.exchange_marks()
        self._in_pane = dict(files.pane.view.document.marks.pages)
        marked = [file for file in files.by_name.values() if file.marks]
        marks = [self._mark(it, line) for it in marked for line in it.marks]
        marks.sort(key=lambda mark: files.order_of(mark.file, mark.line) or (0, 0))
        earlier, self._indexes = self._indexes, {}
        for file in marked:
            self._indexes[file.version] = earlier.get(file.version) or LineIndex(file.shown_path)
        if marks != self.all or earlier.keys() != self._indexes.keys():
            self.all = marks
            self.changed.emit()

    def at_current_line(self) -> Mark | None:
        """The mark of the line that keys act on, which it may not have yet."""
        pane = self._files.pane
        return self._at(pane.position.line) if len(pane.view.document.rows) else None

    def current_note(self) -> str:
        """The note of the current line, if it is marked."""
        view = self._files.pane.view
        is_marked = view.selection and view.current_line in view.document.marks
        return mark.note if is_marked and (mark := self._at(view.current_line)) else ""

    def add(self, name: str, notes: Mapping[int, str]) -> None:
        """Mark some lines of a file, or change their notes."""
        if file := self._files.by_name.get(name):
            file.notes.update(notes)
            for line in notes:
                file.marks.add(line, line)
            self._show()

    def remove(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if file := self._files.by_name.get(mark.file):
                file.marks.remove(mark.line, mark.line)
        self._show()

    def index_more(self) -> bool:
        """Take one step towards the marked lines that `text_of` lacks. False if none is left."""
        for mark in self.all:
            index = self._index_of(mark)
            if index and index.line_count <= mark.line and index.extend(_INDEX_STEP_BYTES):
                return True
        return False

    def text_of(self, mark: Mark) -> str | None:
        """A marked line's clean text, or None if it has not been read."""
        index = self._index_of(mark)
        if index is None or index.line_count < mark.line:
            return None
        return DisplayLines(index)[mark.line].text

    def marked_lines(self) -> list[MarkedLine]:
        """The marks as a summary quotes them, with the files' own line numbers."""
        self.update()
        while self.index_more():
            pass
        return [
            MarkedLine(mark.file, mark.number, text, mark.note)
            for mark in self.all
            if (text := self.text_of(mark)) is not None
        ]

    def _at(self, pane_line: int) -> Mark | None:
        name, line = self._files.place(pane_line)
        file = self._files.by_name.get(name)
        return self._mark(file, line) if file else None

    def _mark(self, file: LogFile, line: int) -> Mark:
        number = self._files.file_line(file.name, line)
        return Mark(file.name, line, number, file.notes.get(line, ""))

    def _index_of(self, mark: Mark) -> LineIndex | None:
        file = self._files.by_name.get(mark.file)
        return self._indexes.get(file.version) if file else None

    def _show(self) -> None:
        self.update()
        self._files.pane.view.refresh()

    def _notice_toggle(self) -> None:
        if self._files.pane.view.document.marks.pages != self._in_pane:
            self.update()
