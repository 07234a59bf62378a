"""The welcome page, shown while no log is open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from viewer.bundled import RESOURCES
from viewer.ui.theme.icons import application_icon
from viewer.ui.widgets import button, caption, plain_label, tooltip

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_MAX_LINKS = 6
_COLUMN_WIDTH = 250


def examples() -> list[str]:
    return sorted(map(str, (RESOURCES / "examples").glob("*.log")))


class Welcome(QFrame):
    """Buttons to open a log, with links to recent files and examples.

    Signals: `requested(name)` for one of the commands, and `path_chosen(path)`.
    """

    requested = Signal(str)
    path_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("page")
        logo = QLabel()
        logo.setPixmap(application_icon().pixmap(64))
        title = plain_label(self.tr("Open a log to see why it failed"))
        font = title.font()
        font.setPointSizeF(font.pointSizeF() * 1.7)
        font.setBold(True)
        title.setFont(font)
        hint = self.tr("Drop a file, a folder or an archive here, or paste a log with Ctrl+V.")
        buttons = QHBoxLayout()
        buttons.setSpacing(10)
        buttons.addStretch()
        for name, text, role in (
            ("open_files", self.tr("Open a Log…"), "primary"),
            ("open_folder", self.tr("Open a Folder…"), ""),
            ("run", self.tr("Run a Command…"), ""),
        ):
            buttons.addWidget(button(text, partial(self.requested.emit, name), role))
        self.reopen = button("", partial(self.requested.emit, "reopen_tabs"))
        buttons.addWidget(self.reopen)
        buttons.addStretch()
        self._lists = QWidget()

        self._layout = layout = QVBoxLayout(self)
        layout.addStretch(2)
        layout.addWidget(logo, alignment=_CENTRE)
        layout.addSpacing(10)
        layout.addWidget(title, alignment=_CENTRE)
        layout.addWidget(plain_label(hint, "muted"), alignment=_CENTRE)
        layout.addSpacing(16)
        layout.addLayout(buttons)
        layout.addSpacing(26)
        layout.addWidget(self._lists, alignment=_CENTRE)
        layout.addStretch(3)

    def offer_tabs(self, text: str, paths: Sequence[str]) -> None:
        """Show the button that reopens the last tabs, if there are any."""
        self.reopen.setText(text)
        self.reopen.setToolTip(tooltip("\n".join(paths)))
        self.reopen.setVisible(bool(paths))

    def set_recent(self, recent: Sequence[str]) -> None:
        lists = QWidget()
        columns = QHBoxLayout(lists)
        for heading, paths in (
            (self.tr("Recent"), recent),
            (self.tr("Try an example"), examples()),
        ):
            if paths:
                columns.addLayout(self._column(heading, paths[:_MAX_LINKS]))
        self._layout.replaceWidget(self._lists, lists)
        self._lists.hide()
        self._lists.deleteLater()
        self._lists = lists

    def _column(self, heading: str, paths: Sequence[str]) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(0)
        label = plain_label(heading, "section")
        label.setContentsMargins(9, 0, 0, 4)
        label.setMinimumWidth(_COLUMN_WIDTH * 3 // 4)
        column.addWidget(label)
        for path in paths:
            name = self.fontMetrics().elidedText(
                Path(path).name or path, Qt.TextElideMode.ElideMiddle, _COLUMN_WIDTH
            )
            link = button(caption(name), partial(self.path_chosen.emit, path), "link")
            link.setToolTip(tooltip(path))
            link.setCursor(Qt.CursorShape.PointingHandCursor)
            column.addWidget(link)
        column.addStretch()
        return column
