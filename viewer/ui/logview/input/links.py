"""Tooltips for codes and mangled names, and opening the file that a line names."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QProcess, Signal
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from viewer.diagnosis.codes import decode
from viewer.language import translated
from viewer.model import FaultlensError, Location
from viewer.records.spans import demangle
from viewer.ui.logview.input.editor import (
    FileReference,
    editor_arguments,
    file_named_in,
    find_file,
    is_remote,
    references_in,
)
from viewer.ui.logview.model.selection import Position
from viewer.ui.logview.view import LogView
from viewer.ui.widgets import tooltip

_MANGLED = re.compile(r"\b_Z\w+")


class Links(QObject):
    """Shows tooltips in one view, and opens file references in the editor.

    It looks things up only when the pointer rests or the user asks, so painting stays fast.
    """

    message = Signal(str)

    def __init__(self, view: LogView, editor_command: Callable[[], str]) -> None:
        """Watch a view. `editor_command` returns "" if the user will not name an editor."""
        super().__init__(view)
        self._view = view
        self._editor_command = editor_command
        # Where the relative paths on a line are looked for. The tab knows, and replaces this.
        self.folders_at: Callable[[int], Sequence[Path]] = lambda _: [Path()]
        view.viewport().installEventFilter(self)

    def reference_near(self, position: Position) -> FileReference | None:
        """The reference at a position, or else the first that its line names."""
        return self._reference_at(position) or next(iter(self._references(position.line)), None)

    def open_at(self, position: Position) -> None:
        if reference := self.reference_near(position):
            self.open(reference.path, reference.line)
        elif name := file_named_in(self._view.document.lines[position.line].text):
            self._report_missing(name, self.folders_at(position.line))
        else:
            self.message.emit(self.tr("This line names no file."))

    def open_location(self, location: Location, folders: Sequence[Path]) -> None:
        """Open a file as a log names it, or say that it is not here."""
        if path := find_file(location.path, folders):
            self.open(path, location.line)
        else:
            self._report_missing(location.path, folders)

    def open(self, path: Path, line: int) -> None:
        if not (command := self._editor_command()):
            return
        try:
            program, *arguments = editor_arguments(command, path, line)
        except FaultlensError as error:
            self.message.emit(translated(str(error)))
            return
        if not QProcess.startDetached(program, arguments)[0]:
            self.message.emit(self.tr("{0} could not be started.").format(program))

    def _report_missing(self, name: str, folders: Sequence[Path]) -> None:
        if Path(name).is_absolute() or is_remote(name):
            self.message.emit(self.tr("{0} is not on this computer.").format(name))
        else:
            tried = ", ".join(dict.fromkeys(str(folder.absolute()) for folder in folders))
            text = self.tr("{0} was not found on this computer. Looked in {1}.")
            self.message.emit(text.format(name, tried))

    def explain(self, position: Position) -> str:
        """The tooltip for the character at a position, as plain text. It may be empty."""
        line = self._view.screen_model.line(position.line)
        text = line.text
        if line.hidden_at(position.offset):
            return self.tr("Click to show the whole line")
        if position.offset < line.header_end and not line.shows((0, line.header_end)):
            return text[: line.header_end].strip()
        for code in decode(text):
            if code.start <= position.offset < code.end:
                label, meaning = translated(code.label), translated(code.meaning)
                return f"{label} {code.value}: {code.name}\n{meaning}".strip()
        for name in _MANGLED.finditer(text):
            if name.start() <= position.offset < name.end():
                readable = demangle(name[0])
                return readable if readable != name[0] else ""
        if reference := self._reference_at(position):
            return self.tr("Ctrl+click to edit {0}, line {1}").format(
                reference.path, reference.line
            )
        return ""

    def _references(self, line: int) -> list[FileReference]:
        return references_in(self._view.document.lines[line].text, self.folders_at(line))

    def _reference_at(self, position: Position) -> FileReference | None:
        references = self._references(position.line)
        return next((one for one in references if one.start <= position.offset < one.end), None)

    def _tip_at(self, point: QPointF) -> str:
        view = self._view
        row = view.row_at(point)
        if row and point.x() < view.metrics.gutter:
            source = view.document.source_of(row.line)
            return source.file if source else ""
        if (
            row is None
            or point.x() < view.metrics.text_left
            or view.screen_model.style(row.line).summary
        ):
            return ""
        return self.explain(view.screen_model.position(row, view.column_at(point), nearest=False))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return False
        tip = self._tip_at(QPointF(event.pos()))
        QToolTip.showText(event.globalPos(), tooltip(tip) if tip else "", self._view.viewport())
        return True
