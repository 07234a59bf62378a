"""The counts of what changed since the run before, in the outcome line."""

from collections import Counter

from PySide6.QtWidgets import QHBoxLayout, QWidget

from viewer.engine.live.events import Change
from viewer.ui import phrases
from viewer.ui.widgets import plain_label, tooltip

# NOT_SEEN stands for every reason that a run which is over has not checked a problem.
_ROLES = {
    Change.NEW: "tally-new",
    Change.STILL_THERE: "tally-failing",
    Change.FIXED: "tally-fixed",
    Change.PENDING: "tally",
    Change.NOT_SEEN: "tally",
}


class Tally(QWidget):
    """Shows "2 new", "5 still failing" and so on for the errors, and what changed in warnings."""

    def __init__(self) -> None:
        super().__init__()
        self._errors = {change: plain_label(role=role) for change, role in _ROLES.items()}
        self._warnings = plain_label(role="muted")
        self._labels = [*self._errors.values(), self._warnings]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 2)
        layout.setSpacing(5)
        for label in self._labels:
            layout.addWidget(label)
        self.setToolTip(tooltip(self.tr("Compared with the run before. F8 goes to a new error.")))
        self.hide()

    @property
    def text(self) -> str:
        return ", ".join(label.text() for label in self._labels if label.text())

    def show_counts(self, errors: Counter[Change], warnings: Counter[Change]) -> None:
        counts = Counter(each if each in _ROLES else Change.NOT_SEEN for each in errors.elements())
        for change, label in self._errors.items():
            label.setText(phrases.count_of(change, counts[change]) if counts[change] else "")
        changed = [each for each in (Change.NEW, Change.FIXED) if warnings[each]]
        parts = ", ".join(phrases.count_of(each, warnings[each]) for each in changed)
        self._warnings.setText(parts and self.tr("warnings: {0}").format(parts))
        for label in self._labels:
            label.setVisible(bool(label.text()))
        self.setAccessibleName(self.text)
        self.setVisible(bool(self.text))
