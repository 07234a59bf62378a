"""Opening logs from dialogs, the clipboard, a drop and the recent files."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from viewer.engine.live.events import Target
from viewer.ui.settings import Settings, remember
from viewer.ui.window.targets import targets_for


class Opener(QObject):
    """Turns what the user opens into targets.

    Signals: `wanted(list of Target)`, and `message(text)` when there is nothing to open.
    """

    wanted = Signal(object)
    message = Signal(str)

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._settings = settings
        self._window = window

    def open_path(self, path: str) -> None:
        self._open_paths([path])

    def open_files(self) -> None:
        paths, _ = QFileDialog.getOpenFileNames(self._window, self.tr("Open Logs"), self._folder())
        self._open_paths(paths)

    def open_folder(self) -> None:
        title = self.tr("Open a Folder of Logs")
        if path := QFileDialog.getExistingDirectory(self._window, title, self._folder()):
            self.open_path(path)

    def ask_for_baseline(self) -> str:
        title = self.tr("Choose the Log of a Good Run")
        return QFileDialog.getOpenFileName(self._window, title, self._folder())[0]

    def ask_for_baseline_folder(self) -> str:
        title = self.tr("Choose the Folder of a Good Run")
        return QFileDialog.getExistingDirectory(self._window, title, self._folder())

    def paste(self) -> None:
        if not self.open_data(QGuiApplication.clipboard().mimeData()):
            self.message.emit(self.tr("The clipboard holds no text."))

    def open_data(self, data: QMimeData | None) -> bool:
        """Open the files, or else the text, of a drop or a paste. False if it has neither."""
        if data is None:
            return False
        if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self._open_paths(paths)
        elif (text := data.text()).strip():
            self.wanted.emit([Target(text=text)])
        else:
            return False
        return True

    def run(self) -> None:
        from viewer.ui.dialogs.run import RunDialog

        dialog = RunDialog(self._settings.recent_commands, str(Path.cwd()), self._window)
        if dialog.exec():
            remember(self._settings.recent_commands, dialog.command.currentText())
            self.wanted.emit([dialog.target])
        dialog.deleteLater()

    def remember(self, target: Target) -> None:
        """Add a file or a folder to the recent ones. A pipe could not be opened again."""
        path = target.paths[0] if len(target.paths) == 1 else ""
        if os.path.isfile(path) or os.path.isdir(path):  # noqa: PTH112, PTH113 (these never raise)
            remember(self._settings.recent_files, str(Path(path).absolute()))

    def _open_paths(self, paths: Sequence[str]) -> None:
        self.wanted.emit(targets_for(paths))

    def _folder(self) -> str:
        recent = self._settings.recent_files
        return str(Path(recent[0]).parent) if recent else ""
