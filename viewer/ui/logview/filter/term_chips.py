"""The filter's terms as a row of chips, each with a switch and a button that removes it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QPushButton, QToolButton, QWidget

from viewer.ui.logview.bars import row_of
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon
from viewer.ui.widgets import button, caption, set_role, tooltip

NUMBERED_TERMS = 9  # those that Alt and a digit switch
_WIDEST_TEXT = 130
_GAP = 4


class TermChip(QFrame):
    """One term. Its tick switches it, its text edits it and its cross removes it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.switch = QCheckBox()
        self.label = QPushButton()
        self.remove = QToolButton()
        self.remove.setProperty("role", "close")
        self.remove.setFixedSize(18, 18)
        self.remove.setIconSize(QSize(14, 14))
        self.remove.setToolTip(self.tr("Remove this term"))
        self.remove.setAccessibleName(self.remove.toolTip())
        for part in (self.switch, self.label, self.remove):
            part.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = row_of(self.switch, self.label, self.remove, spacing=0)
        row.setContentsMargins(4, 1, 1, 1)
        self.setLayout(row)

    def show_term(self, term: Term, number: int, *, is_edited: bool) -> None:
        elide = Qt.TextElideMode.ElideRight
        text = self.fontMetrics().elidedText(term.signed_text, elide, _WIDEST_TEXT)
        self.label.setText(caption(text))
        does = self.tr("Hide lines with “{0}”") if term.hides else self.tr("Show lines with “{0}”")
        notes = (
            does.format(term.text),
            term.match_case and self.tr("Match case"),
            term.regex and self.tr("Regular expression"),
            self.tr("Click to edit."),
        )
        self.label.setToolTip(tooltip("\n".join(note for note in notes if note)))
        self.switch.setAccessibleName(does.format(term.text))
        self.switch.setChecked(term.enabled)
        keyed = self.tr("Switch this term on or off (Alt+{0})").format(number)
        plain = self.tr("Switch this term on or off")
        self.switch.setToolTip(keyed if number <= NUMBERED_TERMS else plain)
        set_role(self.label, "" if term.enabled else "off")
        set_role(self, "edited" if is_edited else "hides" if term.hides else "")


class TermChips(QWidget):
    """Chips that wrap. Unless it is expanded, those beyond the first row are behind a count."""

    switched = Signal(int)
    edit_wanted = Signal(int)
    removed = Signal(int)
    more_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[TermChip] = []
        self.more = button("", self.more_wanted.emit, "link")
        self.more.setParent(self)
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._is_expanded = False
        self._cross_colour = ""
        self.hide()

    def set_theme(self, theme: Theme) -> None:
        self._cross_colour = theme.muted
        self.setStyleSheet(f"""
            TermChip {{
                background: {theme.background}; border: 1px solid {theme.border};
                border-radius: 5px;
            }}
            TermChip[role="hides"] {{ background: none; border-color: {theme.border_strong}; }}
            TermChip[role="edited"] {{ border-color: {theme.accent}; }}
            TermChip QCheckBox {{ spacing: 0; }}
            TermChip QCheckBox::indicator:focus {{ border-color: {theme.text}; }}
            TermChip QPushButton {{ background: none; border: none; padding: 1px 2px 1px 5px; }}
            TermChip QPushButton:hover, TermChip QPushButton:focus {{ text-decoration: underline; }}
            TermChip QPushButton[role="off"] {{ color: {theme.muted}; }}
            QPushButton[role="link"] {{ padding: 1px 6px; }}
        """)
        for chip in self.chips:
            chip.remove.setIcon(icon("close", theme.muted))

    def show_terms(self, terms: Sequence[Term], edited: int | None) -> None:
        while len(self.chips) > len(terms):
            chip = self.chips.pop()
            chip.hide()
            chip.deleteLater()
        while len(self.chips) < len(terms):
            self.chips.append(self._new_chip(len(self.chips)))
        for at, (chip, term) in enumerate(zip(self.chips, terms, strict=True)):
            chip.show_term(term, at + 1, is_edited=at == edited)
        self.setVisible(bool(terms))
        self._place()

    def set_expanded(self, expanded: bool) -> None:
        self._is_expanded = expanded
        self._place()

    def _new_chip(self, at: int) -> TermChip:
        chip = TermChip(self)
        last = self.chips[-1].remove if self.chips else self.more
        for earlier, later in pairwise((last, chip.switch, chip.label, chip.remove)):
            self.setTabOrder(earlier, later)
        chip.remove.setIcon(icon("close", self._cross_colour))
        chip.switch.clicked.connect(lambda: self.switched.emit(at))
        chip.label.clicked.connect(lambda: self.edit_wanted.emit(at))
        chip.remove.clicked.connect(lambda: self.removed.emit(at))
        return chip

    def _place(self) -> None:
        sizes = [chip.sizeHint() for chip in self.chips]
        height = max((size.height() for size in sizes), default=0)
        count = len(sizes) if self._is_expanded else self._fitting([it.width() for it in sizes])
        x = y = 0
        for at, (chip, size) in enumerate(zip(self.chips, sizes, strict=True)):
            chip.setVisible(at < count)
            if at < count:
                if x and x + size.width() > self.width():
                    x, y = 0, y + height + _GAP
                chip.setGeometry(x, y, size.width(), height)
                x += size.width() + _GAP
        self.more.setVisible(count < len(sizes))
        self.more.setGeometry(x, y, self.more.sizeHint().width(), height)
        self.setFixedHeight(y + height + _GAP)

    def _fitting(self, widths: list[int]) -> int:
        """How many chips fit in one row beside the count of the rest, which is set."""
        for count in range(len(widths), -1, -1):
            self.more.setText(self.tr("{0} more").format(len(widths) - count))
            beside = self.more.sizeHint().width() if count < len(widths) else 0
            if sum(widths[:count]) + _GAP * count + beside <= self.width():
                return count
        return 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()
