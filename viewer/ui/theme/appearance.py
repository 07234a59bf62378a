"""Applying the light or dark theme: the system's choice, unless the user has made one."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from viewer.bundled import RESOURCES
from viewer.ui.theme.colours import DARK, LIGHT, Theme, load_theme, palette

SYSTEM = "system"

_STYLE_SHEET = Template("""
QToolTip { color: $text; background: $raised; border: 1px solid $border_strong; padding: 4px; }

QMenuBar { background: $window; padding: 2px 4px 0 4px; }
QMenuBar::item { padding: 4px 9px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected { background: $badge; }
QMenu { background: $raised; border: 1px solid $border_strong; padding: 4px; }
QMenu::item { padding: 5px 18px 5px 12px; border-radius: 4px; }
QMenu::item:selected { background: $selected; color: $text; }
QMenu::item:disabled { color: $border_strong; }
QMenu::indicator { left: 5px; }
QMenu::separator { height: 1px; background: $border; margin: 4px 8px; }

QPushButton {
    background: $raised; border: 1px solid $border_strong; border-radius: 5px; padding: 5px 14px;
}
QPushButton:hover { background: $hover; }
QPushButton:pressed { background: $selected; }
QPushButton:focus { border-color: $accent; outline: none; background: $selected; }
QPushButton:disabled { border-color: $border; }
QPushButton[role="primary"] { background: $accent; border-color: $accent; color: $on_accent; }
QPushButton[role="primary"]:focus { border-color: $text; }
QPushButton[role="primary"]:disabled {
    background: $badge; border-color: $border; color: $border_strong;
}
QPushButton[role="small"] { padding: 3px 10px; }
QPushButton[role="link"] {
    background: transparent; border-color: transparent; color: $link; padding: 4px 8px;
    text-align: left;
}
QPushButton[role="link"]:hover { background: $hover; }
QPushButton[role="link"]:focus { border-color: $accent; }
QPushButton::menu-indicator { width: 0; }

QToolButton[role="bar"], QToolButton[role="close"] {
    background: transparent; border: 1px solid transparent; border-radius: 5px;
}
QToolButton[role="bar"] { padding: 3px 6px; }
QToolButton[role="bar"]:hover, QToolButton[role="close"]:hover { background: $badge; }
QToolButton[role="bar"]:checked { background: $selected; border-color: $accent; }
QToolButton[role="bar"]:focus, QToolButton[role="close"]:focus { border-color: $text; }
QToolButton[role="bar"]::menu-indicator { image: none; width: 0; }

QComboBox {
    background: $raised; border: 1px solid $border_strong; border-radius: 5px; padding: 3px 8px;
    combobox-popup: 0; /* a plain list: the menu-like one ignores the rules for items below */
}
QComboBox:focus { border-color: $accent; }
QComboBox::drop-down { border: none; width: 22px; }
QComboBox::down-arrow { image: url("$icons/drop-down.svg"); width: 14px; height: 14px; }
QComboBox QAbstractItemView {
    background: $raised; border: 1px solid $border_strong; outline: none;
    selection-background-color: $selected; selection-color: $text;
}
QComboBox QAbstractItemView::item { padding: 3px 6px; }
QComboBox QAbstractItemView::item:selected { background: $selected; color: $text; }
QDialog QLineEdit {
    background: $background; border: 1px solid $border_strong; border-radius: 5px; padding: 4px 6px;
}
QDialog QLineEdit:focus { border-color: $accent; }
QDialog QComboBox QLineEdit { border: none; padding: 0; background: transparent; }

QCheckBox::indicator, QListView::indicator {
    width: 13px; height: 13px; border: 1px solid $muted; border-radius: 3px;
    background: $background;
}
QCheckBox::indicator:checked, QListView::indicator:checked {
    background: $accent; border-color: $accent; image: url("$icons/tick-$name.svg");
}
QCheckBox::indicator:checked:disabled, QListView::indicator:checked:disabled {
    background: $border_strong; border-color: $border_strong;
}

QAbstractScrollArea::corner { border: none; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $border_strong; border-radius: 3px; margin: 3px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }

QProgressBar { background: $badge; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QProgressBar[role="failed"] { background: $error_tint; }
QProgressBar[role="failed"]::chunk { background: $error; }
QProgressBar[role="interrupted"]::chunk { background: $caution; }
QProgressBar[role="succeeded"]::chunk { background: $success; }
QSplitter#panes::handle { background: $border; }

#header { background: $window; border-bottom: 1px solid $border; }
#header QTabBar::tab {
    background: transparent; color: $muted; border: none; border-bottom: 2px solid transparent;
    padding: 9px 4px 7px 12px; max-width: 280px;
}
#header QTabBar::tab:hover { background: $hover; }
#header QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QStatusBar { background: $window; border-top: 1px solid $border; }
QStatusBar::item { border: none; }
QStatusBar QToolButton[role="bar"] { color: $muted; padding: 1px 4px; }

#page { background: $background; }
#side, #side QListView, #side QTextBrowser { background: $pane; border: none; }
#side QListView { outline: none; }
#side QTextBrowser { border-top: 2px solid transparent; }
#side QTextBrowser:focus { border-top-color: $accent; }
#lower, #lower QTreeView { background: $background; border: none; outline: none; }
#lower QTreeView::item { padding: 2px 3px; }
#lower QTreeView::item:hover { background: $hover; }
#lower QTreeView::item:selected { background: $selected; color: $text; }
#footer { border-top: 1px solid $border; }
#strip { background: $pane; border-bottom: 1px solid $border; }
#notice { border-bottom: 1px solid $border; }
#notice[role="note"] { background: $note_tint; }
#notice[role="warning"] { background: $warning_tint; }
#notice[role="error"] { background: $error_tint; }
#sheet { background: $background; border: 1px solid $border; border-radius: 5px; }
#views::tab {
    background: transparent; color: $muted; border: none; border-bottom: 2px solid transparent;
    padding: 5px 10px; font-weight: 600;
}
#views::tab:hover { background: $hover; }
#views::tab:selected { color: $text; border-bottom-color: $accent; }
#sheet::item { padding: 4px; }
#sheet::item:selected { background: $selected; color: $text; }

QLabel[role="muted"] { color: $muted; }
QLabel[role="section"] { color: $muted; font-weight: 600; }
QLabel[role="message"] { background: $background; padding: 60px; font-size: 12pt; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="error"] { color: $error; }
QLabel[role="accent"] { color: $accent; }
QLabel[role="badge"], QLabel[role="new"] { border-radius: 8px; padding: 0 5px; font-weight: 600; }
QLabel[role="badge"] { background: $error_tint; color: $error; }
QLabel[role|="tally"] { border-radius: 8px; padding: 0 6px; background: $badge; color: $muted; }
QLabel[role="tally-new"] { background: $note_tint; color: $accent; font-weight: 600; }
QLabel[role="tally-failing"] { background: $error_tint; color: $error; font-weight: 600; }
QLabel[role="tally-fixed"] { color: $success; font-weight: 600; }
QLabel[role="quiet"] {
    border-radius: 5px; padding: 1px 3px; font-weight: 600;
    background: $warning_tint; color: $warning;
}
QLabel[role="new"] { background: $error; color: $on_accent; }
""")


class Appearance(QObject):
    """Sets the palette and style sheet of the application. Emits `changed` with each new theme."""

    changed = Signal(object)

    def __init__(self, application: QApplication, choice: str, parent: QObject | None = None):
        super().__init__(parent)
        self._application = application
        self._choice = choice
        self.theme = self._wanted()
        self._apply()
        application.styleHints().colorSchemeChanged.connect(self._update)

    def choose(self, choice: str) -> None:
        """Use `LIGHT`, `DARK` or whichever the `SYSTEM` uses."""
        self._choice = choice
        self._update()

    def _wanted(self) -> Theme:
        if self._choice in (LIGHT, DARK):
            return load_theme(self._choice)
        dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return load_theme(DARK if dark else LIGHT)

    def _update(self) -> None:
        if (theme := self._wanted()) != self.theme:
            self.theme = theme
            self._apply()
            self.changed.emit(theme)

    def _apply(self) -> None:
        self._application.setPalette(palette(self.theme))
        self._application.setStyleSheet(_style_sheet(self.theme))


def _style_sheet(theme: Theme) -> str:
    return _STYLE_SHEET.substitute(asdict(theme), icons=(RESOURCES / "icons").as_posix())
