"""The export dialog's lists to tick: the problems, and what is hidden."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from viewer.model import Problem
from viewer.report.redaction.choices import HiddenValue
from viewer.text import as_safe_line
from viewer.ui import phrases
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon
from viewer.ui.widgets import tooltip

translate = QCoreApplication.translate

MOST_HIDDEN_ROWS = 2000
_LONGEST_VALUE = 200


class SheetList(QListWidget):
    """A list on a dialog, whose rows are elided and never scroll sideways."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("sheet")
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(16, 16))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add_row(self, text: str, explanation: str = "") -> QListWidgetItem:
        """Add a row whose tooltip has all of its text."""
        item = QListWidgetItem(as_safe_line(text[:_LONGEST_VALUE]), self)
        item.setToolTip(tooltip(f"{explanation}\n{text}".strip()))
        return item


class ProblemChoices(SheetList):
    """The problems, each ticked if it is to be exported."""

    def __init__(self, problems: Sequence[Problem], theme: Theme) -> None:
        super().__init__(translate("ProblemChoices", "Problems to export"))
        self.fingerprints = [problem.fingerprint for problem in problems]
        for problem in problems:
            source = "" if problem.members else problem.test or str(problem.location or "")
            short = source.rpartition("::" if problem.test else "/")[2]
            title = phrases.row_title(ProblemEntry(problem))
            words = (phrases.earlier_run(problem), short, title)
            item = self.add_row(": ".join(filter(None, words)))
            item.setIcon(icon(problem.severity.value, theme.severity(problem.severity)))
            item.setCheckState(Qt.CheckState.Checked)

    def chosen(self) -> frozenset[str]:
        return frozenset(
            fingerprint
            for row, fingerprint in enumerate(self.fingerprints)
            if self.item(row).checkState() == Qt.CheckState.Checked
        )

    def choose(self, fingerprints: Collection[str]) -> None:
        """Tick these and no others, without a signal."""
        self.blockSignals(True)
        for row, fingerprint in enumerate(self.fingerprints):
            self.item(row).setCheckState(_state(fingerprint in fingerprints))
        self.blockSignals(False)


class HiddenList(SheetList):
    """What an export hides. Emits `toggled(value, is_hidden)` when the user changes a tick."""

    toggled = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__(translate("HiddenList", "Hidden values"))
        self.values: list[str] = []
        self.itemChanged.connect(self._emit_toggled)

    def show_values(self, hidden: Sequence[HiddenValue]) -> None:
        """List the values. Those that were listed keep their order, so none moves at a click."""
        order = {value: row for row, value in enumerate(self.values)}
        hidden = sorted(hidden, key=lambda each: order.get(each.value, -1))[:MOST_HIDDEN_ROWS]
        current = self.values[self.currentRow()] if self.currentRow() >= 0 else None
        scrolled = self.verticalScrollBar().value()
        self.values = [each.value for each in hidden]
        self.blockSignals(True)
        self.clear()
        for each in hidden:
            if each.is_shown:
                item = self.add_row(each.value, self.tr("Shown. Tick it to hide it."))
            else:
                times = f" ×{each.count:,}" if each.count > 1 else ""
                words = f"{each.placeholder}{times}   {each.value}"
                item = self.add_row(words, self.tr("Hidden. Untick it to show it."))
            item.setCheckState(_state(not each.is_shown))
            if each.value == current:
                self.setCurrentItem(item)
        self.blockSignals(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _emit_toggled(self, item: QListWidgetItem) -> None:
        self.toggled.emit(self.values[self.row(item)], item.checkState() == Qt.CheckState.Checked)


def _state(is_checked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if is_checked else Qt.CheckState.Unchecked
