"""The window: a header, the tabs or the welcome page, menus and a status bar."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from viewer.engine.live.client import AnalysisClient
from viewer.engine.live.events import Target
from viewer.language import current_language, translated
from viewer.model import FaultlensError
from viewer.ui.app.autosave import LAST_WAIT_S, Autosave, SettingsSaver
from viewer.ui.app.translators import install_language, window_language
from viewer.ui.dialogs.messages import may_forget_marks, may_restart, may_stop, show_about
from viewer.ui.dialogs.shortcuts import ShortcutSheet
from viewer.ui.logview.model.options import ViewOptions
from viewer.ui.places import store
from viewer.ui.places.encoding import stored_encoding
from viewer.ui.settings import load_settings
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.task import foreground
from viewer.ui.theme.appearance import Appearance
from viewer.ui.theme.colours import Theme
from viewer.ui.window.commands import WindowCommands
from viewer.ui.window.controller import Controller
from viewer.ui.window.header import HeaderBar
from viewer.ui.window.last_tabs import LastTabs
from viewer.ui.window.menus import Menus
from viewer.ui.window.opener import Opener
from viewer.ui.window.side_buttons import SideButtons
from viewer.ui.window.status_bar import StatusBar
from viewer.ui.window.tabs import Tabs
from viewer.ui.window.welcome import Welcome

_CONTEXT_COMMANDS = ("edit_note", "mark_cause", "signature_from_line")
_FIRST_SIZE = QSize(1560, 920)
_FRAME = QSize(16, 48)  # room for a title bar and borders, which are unknown until the window shows


class MainWindow(QMainWindow):
    """Builds the parts of the window, connects them, and owns the settings.

    Emits `restart_wanted` when it should be made anew in another language.
    """

    restart_wanted = Signal()

    def __init__(
        self,
        application: QApplication,
        signatures: Sequence[Path] = (),
        language: str | None = None,
    ) -> None:
        super().__init__()
        self._signatures = signatures
        self._alerted = False
        self.settings, error_message = load_settings()
        install_language(application, language or self.settings.language)
        settings_saver = SettingsSaver(self.settings, self._keep_geometry)
        self.appearance = Appearance(application, self.settings.theme, self)
        self.commands = WindowCommands(self)
        self._side_buttons = SideButtons(self.commands)
        self.menus = Menus(self.menuBar(), self.commands, self.settings)
        self.header = HeaderBar()
        self.tabs = Tabs(self.header.tabs)
        self._last_tabs = LastTabs(self.tabs)
        savers = (settings_saver.save, self._last_tabs.save, self._save_places)
        self._autosave = Autosave(savers, self)
        self.welcome = Welcome()
        self.status = StatusBar(self.menus.encoding)
        self.opener = Opener(self.settings, self)
        self._controller = Controller(
            self.commands, self.tabs, self.opener, self.settings, self.appearance, signatures
        )
        # Many things change at once while a log grows: the bars catch up once per turn.
        self._refresh_timer = QTimer(self, singleShot=True, interval=0)
        self._lay_out()
        self._connect()
        self._switch()
        if error_message:
            self.status.show_message(translated(error_message))

    def open_targets(self, targets: Sequence[Target]) -> None:
        """Open each in a tab, unless it has one, and bring the first to the front."""
        opened = [
            self.tabs.showing(target)
            or self.add_tab(AnalysisClient(target, self._signatures, stored_encoding(target)))
            for target in targets
        ]
        if opened:
            self.tabs.bring_forward(opened[0])

    def add_tab(self, client: AnalysisClient) -> LogTab:
        """Add a tab for a client, which the tab now owns."""
        theme = self.appearance.theme
        tab = LogTab(client, self._signatures, theme, self.settings, self.menus.problem, self.tabs)
        pane, refresh = tab.pane, self._refresh_timer.start
        pane.context_actions = [self.commands[name] for name in _CONTEXT_COMMANDS]
        pane.message.connect(self._show_message)
        pane.options_changed.connect(self._keep_options)
        for signal in (pane.status_changed, pane.current_line_changed, pane.following_changed):
            signal.connect(lambda _: refresh())
        pane.commands["problems_only"].toggled.connect(lambda _: refresh())
        tab.changed.connect(refresh)
        tab.requested.connect(self.commands.trigger)
        tab.line_wanted.connect(self._open_at)
        tab.failed.connect(lambda: self._announce_error(tab))
        self.tabs.add(tab)
        self.opener.remember(client.target)
        return tab

    def shut_down(self) -> None:
        """Store the settings and end every worker and command, asking nothing."""
        self._keep_geometry()
        self.hide()
        for text in self._autosave.finish():
            print(f"faultlens: {text}", file=sys.stderr)
        for tab in self.tabs.all:
            if failure := tab.shut_down():
                print(f"faultlens: {translated(failure.text)}", file=sys.stderr)

    def _save_places(self, wait_s: float) -> None:
        for tab in self.tabs.all:
            tab.memory.save_if_due(wait_s)

    def _open_at(self, path: str, file: str, line: int) -> None:
        self.open_targets([Target((path,))])
        if tab := self.tabs.current:
            tab.go_to_file_line(file, line)

    def _lay_out(self) -> None:
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.header)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.welcome, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.header.set_theme(self.appearance.theme)
        stored = QByteArray.fromBase64(self.settings.geometry.encode(errors="replace"))
        if not self.restoreGeometry(stored):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - _FRAME))

    def _connect(self) -> None:
        self._refresh_timer.timeout.connect(self._refresh)
        self._autosave.failed.connect(self._show_message)
        self.tabs.switched.connect(self._switch)
        self.header.tabs.tabCloseRequested.connect(self._close_at)
        self.opener.wanted.connect(self.open_targets)
        self._last_tabs.wanted.connect(self.open_targets)
        self._last_tabs.message.connect(self._show_message)
        self.welcome.requested.connect(self.commands.trigger)
        self.welcome.path_chosen.connect(self.opener.open_path)
        self.menus.path_chosen.connect(self.opener.open_path)
        self.menus.encoding_chosen.connect(self._choose_encoding)
        self.menus.theme_chosen.connect(self._choose_theme)
        self.menus.language_chosen.connect(self._choose_language)
        self.appearance.changed.connect(self._set_theme)
        self._controller.message.connect(self._show_message)
        self.commands.bind(
            {
                "close_tab": lambda: self._close_at(self.header.tabs.currentIndex()),
                "clear_recent": self._clear_recent,
                "reopen_tabs": self._last_tabs.reopen,
                "quit": self.close,
                "shortcuts": self._show_shortcuts,
                "about": lambda: show_about(self),
            }
        )

    def _close_at(self, position: int) -> None:
        tab = self.tabs.all[position]
        if not tab.running or may_stop([tab.name], self):
            self._last_tabs.closed(tab)
            self.tabs.remove(tab)
            self._refresh_timer.start()

    def _switch(self) -> None:
        tab = self.tabs.current
        self.menus.set_pane(tab.pane if tab else None)
        self.menus.encoding.setEnabled(tab is not None)
        for widget in (self.header, self.tabs):
            widget.setVisible(tab is not None)
        self.welcome.setVisible(tab is None)
        if tab is None:
            self.setWindowTitle("Faultlens")
            self.welcome.set_recent(self.settings.recent_files)
        else:
            # Qt would take "[*]" in a title for its mark of an unsaved document.
            self.setWindowTitle(f"{tab.name.replace('[*]', '[*][*]')} — Faultlens")
            tab.panes.arrange()
            if not self.header.tabs.hasFocus():
                tab.pane.setFocus()
        self._refresh()

    @foreground()
    def _refresh(self) -> None:
        self._controller.enable_commands()
        offered, offer = self._last_tabs.offered, self._last_tabs.offer
        self.commands.enable("reopen_tabs", offered)
        self.commands["reopen_tabs"].setText(offer)
        self.welcome.offer_tabs(offer, [paths[0] for paths in offered])
        current = self.tabs.current
        if current:
            current.unseen &= not self.isActiveWindow()
            commands = current.pane.commands
            self.header.set_actions(
                {
                    "find": commands["find"],
                    "filter": commands["problems_only"],
                    "follow": commands["follow"],
                    "timeline": self.commands["show_timeline"],
                    "export": self.commands["export"],
                }
            )
            self.menus.check_encoding(current.memory.encoding)
        for position, tab in enumerate(self.tabs.all):
            errors, theme = len(tab.state.errors), self.appearance.theme
            self.header.tabs.decorate(
                position, theme, errors, unseen=tab.unseen, running=tab.running
            )
        self.header.enable(current is not None and current.files.shown is not None)
        self.status.describe(current)

    def _announce_error(self, tab: LogTab) -> None:
        tab.unseen = True
        if not self.isActiveWindow() and not self._alerted:
            self._alerted = True
            QApplication.alert(self)

    def _show_message(self, text: str) -> None:
        self.status.show_message(text)
        self._refresh_timer.start()

    def _keep_geometry(self) -> None:
        self.settings.geometry = bytes(self.saveGeometry().toBase64().data()).decode()

    def _keep_options(self, options: ViewOptions) -> None:
        self.settings.view = options

    def _choose_encoding(self, encoding: str | None) -> None:
        if tab := self.tabs.current:
            tab.reload(encoding)

    def _choose_theme(self, name: str) -> None:
        self.settings.theme = name
        self.appearance.choose(name)

    def _choose_language(self, name: str) -> None:
        self.settings.language = name
        if window_language(name) == current_language():
            return
        lost = [tab.name for tab in self.tabs.all if not tab.memory.paths]
        if not lost or may_restart(lost, self):
            self.restart_wanted.emit()

    def _set_theme(self, theme: Theme) -> None:
        self.header.set_theme(theme)
        for tab in self.tabs.all:
            tab.set_theme(theme)
        self._refresh()

    def _clear_recent(self) -> None:
        if store.has_marks() and not may_forget_marks(self):
            return
        try:
            store.forget_all(LAST_WAIT_S)
        except FaultlensError as error:
            self._show_message(translated(str(error)))
        self._last_tabs.forget()
        self.settings.recent_files.clear()
        self._switch()

    def _show_shortcuts(self) -> None:
        sheet = ShortcutSheet(self.menus.all, self.appearance.theme, self)
        sheet.exec()
        sheet.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._side_buttons)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._alerted = False
            self._refresh_timer.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        # Text dragged within the window, out of a diagnosis say, is not a log.
        if event.source() is None and (data.hasUrls() or data.hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Accepting a proposed move would let a file manager delete the log.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(self.opener.open_data(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        running = [tab.name for tab in self.tabs.all if tab.running]
        event.setAccepted(not running or may_stop(running, self))
