"""Creating and running the Qt application."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from viewer.engine.live.client import AnalysisClient
from viewer.engine.live.events import Target
from viewer.system.memory import reuse_freed_memory
from viewer.ui.app import prerequisites
from viewer.ui.app.interruption import Interruption
from viewer.ui.app.warm_up import load_parser, warm_up
from viewer.ui.theme.icons import application_icon
from viewer.ui.window.main_window import MainWindow

_RESTART = -1000  # what the event loop returns to ask for a new window
_WARM_UP_MS = 100  # after the first screen, and before the first problem
_SWITCH_INTERVAL_S = 0.001  # how long a background thread may keep the window's waiting


def run_application(
    clients: list[AnalysisClient],
    command: list[str] | None,
    signatures: list[Path],
    baseline: str | None,
    language: str | None,
    interruption: Interruption,
) -> int:
    """Show the window with a tab for each client, and return the exit status."""
    application = create_application(clients)
    window = MainWindow(application, signatures, language)
    with _ended_by(interruption, application):
        try:
            if command and not interruption.status:
                target = Target(command=tuple(command), cwd=str(Path.cwd()))
                clients = [*clients, AnalysisClient(target, signatures)]
            for client in clients:
                tab = window.add_tab(client)
                if baseline:
                    tab.baseline.read(baseline)
            while True:
                window.restart_wanted.connect(lambda: application.exit(_RESTART))
                show(window)
                if (status := interruption.status or application.exec()) != _RESTART:
                    return status
                window = _restarted(application, window, signatures)
        finally:
            window.shut_down()


def _restarted(application: QApplication, old: MainWindow, signatures: list[Path]) -> MainWindow:
    """A new window on the files of the old one. Each comes back to where it was."""
    paths = [tab.memory.paths for tab in old.tabs.all]
    current = old.tabs.current.memory.paths if old.tabs.current else ()
    old.shut_down()
    old.deleteLater()
    window = MainWindow(application, signatures, old.settings.language)
    for chosen in (paths, [current]):
        window.open_targets([Target(each) for each in chosen if each])
    return window


def show(window: MainWindow) -> None:
    """Show the window, and load what it is about to need."""
    if window.tabs.all:
        # The text comes no later for this, and the window does not freeze as it appears.
        load_parser()
    window.show()
    window.activateWindow()  # where there is no window manager to give it the keyboard
    QTimer.singleShot(_WARM_UP_MS, warm_up)


def create_application(clients: Sequence[AnalysisClient]) -> QApplication:
    """Start Qt. Where it would abort for want of a display or a library, say so and exit."""
    held: list[str] = []

    def hold(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            held.append(message)
            return
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        print(prerequisites.cannot_start(plugins), file=sys.stderr, flush=True)
        # Qt aborts as soon as this returns, so there is no later chance to tidy up.
        for client in clients:
            client.close()
        os._exit(2)

    qInstallMessageHandler(hold)
    application = QApplication(["faultlens"])
    qInstallMessageHandler(None)
    for message in held:
        print(message, file=sys.stderr)
    application.setApplicationName("Faultlens")
    application.setDesktopFileName("faultlens")
    application.setWindowIcon(application_icon())
    application.setStyle("Fusion")  # the one style that obeys the palette on every platform
    gc.freeze()  # or every full collection stalls the window to walk the imported modules
    reuse_freed_memory()
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    return application


@contextmanager
def _ended_by(interruption: Interruption, application: QApplication) -> Iterator[None]:
    """End the application when a signal arrives.

    Python runs a handler only between its own instructions, so a socket wakes Qt's loop.
    """

    def leave() -> None:
        # Unlike closing the window, this also ends any dialog's loop, and asks no question.
        if interruption.status:
            application.exit(interruption.status)

    receiver, sender = socket.socketpair()
    with receiver, sender:
        sender.setblocking(False)
        notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: receiver.recv(64))
        notifier.activated.connect(leave)
        earlier = signal.set_wakeup_fd(sender.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(earlier)
            notifier.setEnabled(False)
