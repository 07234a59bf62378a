"""Small widgets that several panes share. `theme.appearance` styles them by their `role`."""

import re
from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

_MAX_TOOLTIP = 600
_MNEMONIC = re.compile(r"\(&\w\)|&")  # Chinese adds its letter in brackets


def plain_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setAutoDefault(False)
    result.clicked.connect(lambda: on_click())
    return result


def tooltip(text: str) -> str:
    """Text as a tooltip. Qt guesses at HTML, so it must be both escaped and wrapped in a tag."""
    shown = text if len(text) <= _MAX_TOOLTIP else text[:_MAX_TOOLTIP] + "…"
    return f'<p style="white-space: pre-wrap">{escape(shown)}</p>'


def caption(text: str) -> str:
    """Text for a menu, button or tab, where a lone & would mark a mnemonic."""
    return text.replace("&", "&&")


def without_mnemonic(label: str) -> str:
    """A menu's or field's label as it is read out or listed."""
    return _MNEMONIC.sub("", label)


def offers_copy_key(event: QEvent) -> bool:
    """Whether an event asks a widget if it wants Ctrl+C before the window's command gets it."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and event.matches(QKeySequence.StandardKey.Copy)
    )


def set_role(widget: QWidget, role: str) -> None:
    """Change the style of a widget that is already showing."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class ElidedLabel(QLabel):
    """A line of plain text that is elided, so that it never widens the window."""

    def __init__(self, role: str = "", mode: Qt.TextElideMode = Qt.TextElideMode.ElideRight):
        super().__init__()
        self._mode = mode
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), self._mode, area.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)
