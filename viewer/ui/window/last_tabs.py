"""The tabs that can be reopened: those closed in this window, then those of the last one."""

import os

from PySide6.QtCore import QObject, Signal

from viewer.engine.live.events import Target
from viewer.ui.places import store
from viewer.ui.places.store import MOST_TABS, Paths
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.window.tabs import Tabs


class LastTabs(QObject):
    """Stores which files and folders are open, and offers the earlier ones. Commands are left out.

    Signals: `wanted(list of Target)`, and `message(text)` when a log has gone.
    """

    wanted = Signal(object)
    message = Signal(str)

    def __init__(self, tabs: Tabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._groups = [store.load_tabs()]  # each is reopened at once, the last first
        self._saved: list[Paths] = []

    @property
    def offered(self) -> list[Paths]:
        """The tabs that `reopen` would open."""
        showing = self._open_tabs()
        missing = ([tab for tab in group if tab not in showing] for group in self._groups[::-1])
        return next(filter(None, missing), [])

    @property
    def offer(self) -> str:
        """The text of the command that reopens them."""
        if (count := len(self.offered)) == 1:
            return self.tr("Reopen the Last Tab")
        if count:
            return self.tr("Reopen the Last {0:,} Tabs").format(count)
        return self.tr("Reopen the Last Tabs")

    def closed(self, tab: LogTab) -> None:
        if tab.memory.paths:
            self._groups = [*self._groups, [tab.memory.paths]][-MOST_TABS:]

    def reopen(self) -> None:
        offered = self.offered
        self._groups = [[tab for tab in group if tab not in offered] for group in self._groups]
        gone = [paths for paths in offered if not any(map(os.path.exists, paths))]
        self.wanted.emit([Target(paths) for paths in offered if paths not in gone])
        if gone:
            names = ", ".join(paths[0] for paths in gone)
            self.message.emit(self.tr("No longer there: {0}").format(names))

    def forget(self) -> None:
        self._groups = []

    def save(self, wait_s: float) -> None:
        """Store the open tabs if they have changed. A window without any leaves the last ones."""
        if (tabs := self._open_tabs()) and tabs != self._saved:
            store.save_tabs(tabs, wait_s)
            self._saved = tabs

    def _open_tabs(self) -> list[Paths]:
        return [tab.memory.paths for tab in self._tabs.all if tab.memory.paths]
