"""The open tabs, kept in step with the tab bar."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from viewer.engine.live.events import Target
from viewer.language import translated
from viewer.system.command_lines import join_command
from viewer.ui.dialogs.messages import show_not_stopped
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.window.header import TabBar
from viewer.ui.window.targets import identity


class Tabs(QStackedWidget):
    """The stack of open tabs. Emits `switched` when another tab, or none, comes to the front."""

    switched = Signal()

    def __init__(self, bar: TabBar) -> None:
        super().__init__()
        self._bar = bar
        self.all: list[LogTab] = []
        bar.currentChanged.connect(self._show_current)
        bar.tabMoved.connect(lambda old, new: self.all.insert(new, self.all.pop(old)))

    @property
    def current(self) -> LogTab | None:
        position = self._bar.currentIndex()
        return self.all[position] if position >= 0 else None

    def add(self, tab: LogTab) -> None:
        self.all.append(tab)
        self.addWidget(tab)
        target = tab.target
        self._bar.add(tab.name, join_command(target.command) or "\n".join(target.paths) or tab.name)

    def remove(self, tab: LogTab) -> None:
        position = self.all.index(tab)
        del self.all[position]
        self.removeWidget(tab)
        self._bar.removeTab(position)
        if failure := tab.shut_down():
            show_not_stopped(translated(failure.text), self)
        tab.deleteLater()

    def bring_forward(self, tab: LogTab) -> None:
        self._bar.setCurrentIndex(self.all.index(tab))

    def step(self, count: int) -> None:
        self._bar.setCurrentIndex((self._bar.currentIndex() + count) % len(self.all))

    def showing(self, target: Target) -> LogTab | None:
        """The tab that already has these paths open."""
        wanted = _identities(target)
        return next((tab for tab in self.all if wanted and _identities(tab.target) == wanted), None)

    def inputs(self) -> Iterator[Path]:
        """Every log that is open, which no export may overwrite."""
        for tab in self.all:
            yield from map(Path, filter(None, (*tab.target.paths, tab.baseline.path)))

    def _show_current(self) -> None:
        if tab := self.current:
            self.setCurrentWidget(tab)
        self.switched.emit()


def _identities(target: Target) -> list[str]:
    return [identity(path) for path in target.paths]
