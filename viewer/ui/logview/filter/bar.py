"""The filter bar: its controls, and the banner with the terms and the count of lines."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QVBoxLayout, QWidget

from viewer.model import Level
from viewer.ui.logview.bars import Bar, row_of
from viewer.ui.logview.filter.period_fields import PeriodFields
from viewer.ui.logview.filter.saved_menu import SavedFiltersMenu
from viewer.ui.logview.filter.term_chips import NUMBERED_TERMS
from viewer.ui.logview.filter.term_list import TermList
from viewer.ui.logview.model.filters.conditions import CONTEXTS, Filter
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, button, plain_label, tooltip

_TYPING_MS = 200
_TYPING_A_TIME_MS = 900  # half a time is not one, and would be refused
_LIST_MARGIN = 30  # with room for a scroll bar
_WIDEST_LIST = 600


class FilterBar(Bar):
    """The filter's controls, and the banner that shows while a filter is on.

    Closing the controls leaves the filter on.
    """

    changed = Signal()
    cleared = Signal()
    opening = Signal()  # the controls are about to show

    def __init__(self) -> None:
        super().__init__("bottom")
        self.setAccessibleName(self.tr("Filter bar"))
        self.terms = TermList(self.match_case, self.regex)
        self.saved = SavedFiltersMenu(self.terms, self)
        self.times = PeriodFields()
        self.problems_only = QCheckBox(self.tr("Problems only"))
        self.differences_only = QCheckBox(self.tr("Differences only"))
        self.level = _choice(
            self.tr("Level"),
            (self.tr("All levels"), Level.NONE),
            (self.tr("No debug"), Level.INFO),
            (self.tr("Warnings and errors"), Level.WARNING),
            (self.tr("Errors"), Level.ERROR),
        )
        self.stream = _choice(self.tr("Stream"), (self.tr("All streams"), None))
        self.stream.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 18))
        self.context = _choice(
            self.tr("Context lines"),
            (self.tr("No context"), 0),
            *((self.tr("Context ±{0}").format(count), count) for count in CONTEXTS),
        )
        self.error_label = plain_label(role="error", wrap=True)
        self.error_label.setContentsMargins(10, 2, 6, 4)
        self.summary = ElidedLabel()
        self._start = 1
        self._typing = QTimer(self, singleShot=True)
        self._typing.timeout.connect(self.changed)
        self._controls = self._make_controls()
        self._banner = self._make_banner()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._controls)
        layout.addWidget(self.error_label)
        layout.addWidget(self._banner)
        self.terms.typed.connect(lambda: self._typing.start(_TYPING_MS))
        self.terms.changed.connect(self.changed)
        self.terms.chips.edit_wanted.connect(self._edit_term)
        self.terms.chips.more_wanted.connect(lambda: self.show_controls(True))
        for at in range(NUMBERED_TERMS):
            self.addAction("", QKeySequence(f"Alt+{at + 1}"), partial(self.terms.switch, at))
        self.times.edited.connect(lambda: self._typing.start(_TYPING_A_TIME_MS))
        self.times.chosen.connect(self.changed)
        for box in (self.level, self.stream, self.context):
            box.currentIndexChanged.connect(self.changed)
        for switch in (self.problems_only, self.differences_only):
            switch.toggled.connect(self.changed)
        for part in (self.differences_only, self.error_label, self._controls, self._banner, self):
            part.hide()

    @property
    def filter(self) -> Filter:
        return Filter(
            problems_only=self.problems_only.isChecked(),
            level=Level(self.level.currentData()),
            stream=self.stream.currentData(),
            terms=self.terms.terms,
            context=self.context.currentData(),
            start=self._start,
            differences_only=self.differences_only.isChecked(),
            period=self.times.period,
        )

    def set_filter(self, chosen: Filter) -> None:
        """Set every control. Differences only is left off where it is not offered."""
        with QSignalBlocker(self):
            self.terms.set_terms(chosen.terms)
            self.times.set_period(chosen.period)
            self.problems_only.setChecked(chosen.problems_only)
            is_offered = not self.differences_only.isHidden()
            self.differences_only.setChecked(chosen.differences_only and is_offered)
            self.level.setCurrentIndex(self.level.findData(int(chosen.level)))
            self.context.setCurrentIndex(self.context.findData(chosen.context))
            self.choose_stream(chosen.stream)
        self._typing.stop()
        self.set_start(chosen.start)

    def set_theme(self, theme: Theme) -> None:
        super().set_theme(theme)
        self.terms.chips.set_theme(theme)

    def set_start(self, line: int) -> None:
        self._start = line
        self.changed.emit()

    def offer_streams(self, streams: Sequence[str]) -> None:
        for stream in streams:
            if self.stream.findData(stream) < 0:
                self.stream.addItem(stream, stream)
        _fit_list(self.stream)
        self.stream.setEnabled(self.stream.count() > 1)

    def choose_stream(self, stream: str | None) -> None:
        self.offer_streams([stream] if stream else [])
        self.stream.setCurrentIndex(self.stream.findData(stream) if stream else 0)

    def clear(self) -> None:
        self.cleared.emit()
        self.set_filter(Filter())

    def show_controls(self, shown: bool) -> None:
        if shown:
            self.opening.emit()
        else:
            self.terms.start(hides=False)
        self._controls.setVisible(shown)
        self._edit.setVisible(not shown)
        self.terms.chips.set_expanded(shown)
        self.setVisible(shown or not self._banner.isHidden())
        if shown:
            self.terms.field.setFocus()
            self.terms.field.selectAll()

    def show_summary(self, summary: str) -> None:
        """Say what the filter does. An empty summary means that there is none."""
        self.summary.setText(summary)
        self.summary.setToolTip(summary and tooltip(summary))
        self._any_time.setVisible(self.times.period is not None)
        self._banner.setVisible(bool(summary))
        self.setVisible(bool(summary) or not self._controls.isHidden())

    def show_error(self, sentence: str) -> None:
        self.error_label.setText(sentence)
        self.error_label.setVisible(bool(sentence))

    def _edit_term(self, at: int) -> None:
        self.terms.edit(at)
        self.show_controls(True)

    def _make_controls(self) -> QWidget:
        close = self.icon_button("close", self.tr("Hide these controls (Esc)"))
        close.clicked.connect(self.dismissed)
        saved = button(self.tr("Saved…"), lambda: None, "small")
        saved.setToolTip(self.tr("Save these terms under a name, or use saved ones"))
        saved.setMenu(self.saved)
        term = (self.terms.kind, self.terms.field, self.match_case, self.regex)
        choices = row_of(self.level, self.stream, self.context, spacing=4)
        choices.addSpacing(6)
        choices.addWidget(self.problems_only)
        choices.addWidget(self.differences_only)
        choices.addStretch()
        controls = QWidget()
        layout = QVBoxLayout(controls)
        layout.setContentsMargins(8, 6, 6, 6)
        layout.setSpacing(6)
        layout.addLayout(row_of(*term, saved, close))
        layout.addWidget(self.times)
        layout.addLayout(choices)
        return controls

    def _make_banner(self) -> QWidget:
        self._edit = button(self.tr("Edit"), lambda: self.show_controls(True), "link")
        clear = button(self.tr("Show all"), self.clear, "link")
        self._any_time = button(self.tr("Any time"), lambda: self.times.set_period(None), "link")
        for one in (self._edit, self._any_time, clear):
            one.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        banner = QFrame()
        banner.setObjectName("banner")
        row = row_of(self.summary, self._edit, self._any_time, clear, spacing=0)
        row.setStretch(0, 1)
        row.setContentsMargins(10, 1, 4, 1)
        chips = row_of(self.terms.chips)
        chips.setContentsMargins(8, 0, 6, 0)
        layout = QVBoxLayout(banner)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(row)
        layout.addLayout(chips)
        return banner

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._typing.stop()
            self.changed.emit()
            if self.terms.field.hasFocus() and self.error_label.isHidden():
                self.terms.finish()
        else:
            super().keyPressEvent(event)


def _choice(name: str, *entries: tuple[str, int | None]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMinimumWidth(70)
    for text, value in entries:
        box.addItem(text, None if value is None else int(value))
    _fit_list(box)
    return box


def _fit_list(box: QComboBox) -> None:
    """Make a box's list as wide as its items, however narrow the box is."""
    items = box.view()
    items.setMinimumWidth(min(items.sizeHintForColumn(0) + _LIST_MARGIN, _WIDEST_LIST))
