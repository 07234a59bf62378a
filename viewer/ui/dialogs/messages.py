"""The window's message boxes."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from viewer import __version__
from viewer.system.user_folders import config_dir
from viewer.ui.theme.icons import application_icon

translate = QCoreApplication.translate


def may_stop(commands: Sequence[str], parent: QWidget) -> bool:
    """Ask whether to end these running commands."""
    text = translate("Messages", "Still running: {0}\n\nClosing stops it and discards its output.")
    box = _box(translate("Messages", "Stop the Command?"), text.format(", ".join(commands)), parent)
    return _confirmed(
        box, translate("Messages", "&Stop and Close"), translate("Messages", "&Keep Running")
    )


def show_not_stopped(why: str, parent: QWidget) -> None:
    """Say that a closed tab's command runs on."""
    box = _box(translate("Messages", "The Command Still Runs"), why, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def may_discard_edits(why: str, parent: QWidget) -> bool:
    """Ask whether to drop the edits of an export. `why` says what would drop them."""
    box = _box(translate("Messages", "Discard Your Edits?"), why, parent)
    return _confirmed(
        box, translate("Messages", "&Discard Edits"), translate("Messages", "&Keep Editing")
    )


def may_forget_marks(parent: QWidget) -> bool:
    """Ask whether to drop the marks and notes of all logs."""
    text = translate(
        "Messages",
        "This forgets the marks, notes, marked causes, filters and positions of all logs. "
        "The logs themselves are left alone.",
    )
    box = _box(translate("Messages", "Forget Your Marks?"), text, parent)
    return _confirmed(
        box, translate("Messages", "&Forget All"), translate("Messages", "&Keep Them")
    )


def may_restart(lost: Sequence[str], parent: QWidget) -> bool:
    """Ask whether to change the language now, at the cost of the tabs that cannot be reopened."""
    text = translate(
        "Messages",
        "The language changes when the window restarts. That stops any command, and discards "
        "the output of: {0}",
    )
    box = _box(translate("Messages", "Restart the Window?"), text.format(", ".join(lost)), parent)
    return _confirmed(box, translate("Messages", "&Restart Now"), translate("Messages", "&Later"))


def show_about(parent: QWidget) -> None:
    text = translate(
        "Messages",
        "Faultlens {0}\n\nFinds the cause of a failure in a log. Nothing leaves this machine.\n\n"
        "MIT licence. Uses Qt {1} under the LGPL.\nSettings and signatures: {2}",
    ).format(__version__, qVersion(), config_dir())
    box = _box(translate("Messages", "About Faultlens"), text, parent)
    box.setIconPixmap(application_icon().pixmap(64))
    box.exec()
    box.deleteLater()


def _confirmed(box: QMessageBox, yes: str, no: str) -> bool:
    """Ask a question whose yes loses something, so that no is the default."""
    button = box.addButton(yes, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(no, QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is button


def _box(title: str, text: str, parent: QWidget) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
