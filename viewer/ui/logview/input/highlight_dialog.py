"""The dialog in which users keep their own highlight patterns."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.scan.search import Matcher, Query
from viewer.ui.logview.model.options import MOST_HIGHLIGHTS, Highlight
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import button, plain_label


class _HighlightRow(QWidget):
    """The controls of one highlight."""

    edited = Signal()
    removed = Signal()

    def __init__(self, highlight: Highlight, theme: Theme) -> None:
        super().__init__()
        self.pattern = QLineEdit(highlight.pattern, placeholderText=self.tr("Text to highlight"))
        self.pattern.setAccessibleName(self.tr("Text to highlight"))
        self._colour = QComboBox()
        self._colour.setAccessibleName(self.tr("Colour"))
        names = (
            self.tr("Green"),
            self.tr("Cyan"),
            self.tr("Violet"),
            self.tr("Pink"),
            self.tr("Orange"),
            self.tr("Lime"),
        )
        for name, tint in zip(names, theme.highlights, strict=False):
            swatch = QPixmap(32, 32)
            swatch.fill(QColor(tint))
            self._colour.addItem(QIcon(swatch), name)
        self._colour.setCurrentIndex(highlight.colour % self._colour.count())
        self._match_case = QCheckBox(self.tr("Match case"))
        self._match_case.setChecked(highlight.match_case)
        self._regex = QCheckBox(self.tr("Regular expression"))
        self._regex.setChecked(highlight.regex)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.pattern, 1)
        for control in (self._colour, self._match_case, self._regex):
            row.addWidget(control)
        row.addWidget(button(self.tr("Remove"), self.removed.emit, "link"))
        self.pattern.textChanged.connect(self.edited)
        self._regex.toggled.connect(self.edited)

    def highlight(self) -> Highlight:
        return Highlight(
            self.pattern.text(),
            self._regex.isChecked(),
            self._match_case.isChecked(),
            self._colour.currentIndex(),
        )


class HighlightDialog(QDialog):
    """The editor of the list of highlights. It cannot be accepted while a pattern is bad."""

    def __init__(self, highlights: Sequence[Highlight], theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Highlights"))
        self.setMinimumWidth(680)
        self._theme = theme
        self._entries: list[_HighlightRow] = []
        self._list = QVBoxLayout()
        self._error_label = plain_label(role="error", wrap=True)
        self._more = button(self.tr("Add a pattern"), self._add_blank, "link")
        self.save = button(self.tr("Save"), self.accept, "primary")
        self.save.setDefault(True)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Cancel"), self.reject))
        buttons.addWidget(self.save)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 14, 16, 14)
        layout.setSpacing(8)
        layout.addWidget(plain_label(self.tr("These are highlighted in every log."), "muted"))
        layout.addLayout(self._list)
        layout.addWidget(self._more, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self._error_label)
        layout.addStretch()
        layout.addLayout(buttons)
        for highlight in highlights:
            self._add(highlight)
        if not highlights:
            self._add_blank()

    def highlights(self) -> tuple[Highlight, ...]:
        return tuple(entry.highlight() for entry in self._entries if entry.pattern.text())

    def _add_blank(self) -> None:
        self._add(Highlight("", colour=len(self._entries)))

    def _add(self, highlight: Highlight) -> None:
        entry = _HighlightRow(highlight, self._theme)
        entry.edited.connect(self._check)
        entry.removed.connect(lambda: self._remove(entry))
        self._entries.append(entry)
        self._list.addWidget(entry)
        entry.pattern.setFocus()
        self._check()

    def _remove(self, entry: _HighlightRow) -> None:
        self._entries.remove(entry)
        entry.hide()
        entry.deleteLater()
        self._check()

    def _check(self) -> None:
        error_text = ""
        try:
            for one in self.highlights():
                Matcher(Query(one.pattern, one.regex, one.match_case))
        except FaultlensError as error:
            error_text = translated(str(error))
        self._error_label.setText(error_text)
        self._more.setEnabled(len(self._entries) < MOST_HIGHLIGHTS)
        self.save.setEnabled(not error_text)
