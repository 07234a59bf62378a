"""The mouse's Back and Forward buttons."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from viewer.ui.window.commands import WindowCommands

_COMMANDS = {Qt.MouseButton.BackButton: "back", Qt.MouseButton.ForwardButton: "forward"}


class SideButtons(QObject):
    """An event filter for the native window, which sees a click before any widget can take it."""

    def __init__(self, commands: WindowCommands) -> None:
        super().__init__(commands)
        self._commands = commands

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() not in _COMMANDS:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._commands.trigger(_COMMANDS[event.button()])
        return True
