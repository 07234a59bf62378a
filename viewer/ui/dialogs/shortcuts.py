"""The shortcut sheet, read from the menus so that it cannot fall behind them."""

from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QTextBrowser, QVBoxLayout, QWidget

from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import without_mnemonic

_SIZE = QSize(1080, 940)
_COLUMNS = 3


class ShortcutSheet(QDialog):
    """A dialog that lists the keys of the menus' commands."""

    def __init__(self, menus: Sequence[QMenu], theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keyboard Shortcuts"))
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        columns: list[list[str]] = [[] for _ in range(_COLUMNS)]
        sections = [_section(menu, theme) for menu in menus]
        # The longest first, so that the columns come out even.
        for section in sorted(sections, key=len, reverse=True):
            min(columns, key=len).extend(section)
        cells = "".join(
            f'<td width="33%" style="padding: 0 14px">'
            f'<table width="100%" cellpadding="2">{"".join(column)}</table></td>'
            for column in columns
        )
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(self.windowTitle())
        self.browser.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.browser.setHtml(f'<table width="100%"><tr>{cells}</tr></table>')
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.browser)


def _section(menu: QMenu, theme: Theme) -> list[str]:
    """The heading and the rows of a menu, or nothing if it has no keys."""
    rows = [_row(action, theme) for action in _with_keys(menu)]
    heading = f'<tr><td style="padding-top: 12px"><b>{_plain(menu.title())}</b></td></tr>'
    return [heading, *rows] if rows else []


def _with_keys(menu: QMenu) -> Iterator[QAction]:
    # A submenu may belong to the log pane, so the whole window is searched.
    window = (menu.parentWidget() or menu).window()
    submenus = {submenu.menuAction(): submenu for submenu in window.findChildren(QMenu)}
    waiting = menu.actions()
    while waiting:
        action = waiting.pop(0)
        if action in submenus:
            waiting[:0] = submenus[action].actions()
        elif action.shortcuts():
            yield action


def _row(action: QAction, theme: Theme) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    keys = ", ".join(escape(key.toString(native)) for key in action.shortcuts()[:2])
    return (
        f"<tr><td>{_plain(action.text())}</td>"
        f'<td align="right" style="color: {theme.muted}; white-space: pre">{keys}</td></tr>'
    )


def _plain(text: str) -> str:
    return escape(without_mnemonic(text).removesuffix("…"))
