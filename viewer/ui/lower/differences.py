"""The page of the lower pane that lists how the run differs from a good one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QSplitter,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from viewer.language import sentences, translated
from viewer.model import ChangedSetting, Differences, LineKind
from viewer.report.differences import change_of, frequency_of, message_in
from viewer.text import as_safe_line
from viewer.ui import phrases
from viewer.ui.lower.page import USUAL_HEIGHT, LowerPage
from viewer.ui.tab.state import TabState
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, button, plain_label, tooltip

_LINE, _TEXT, _COUNT = range(3)
_CELL_PADDING = 18
# The most characters of a setting's name, and of each of its values.
_ROW_WIDTH = 32
_TOOLTIP_WIDTH = 250


class DifferenceLink(NamedTuple):
    """A row of the page, and the line of a file that it leads to."""

    text: str
    times: str
    details: str
    file: str
    line: int
    is_in_good_run: bool


class DifferencesPage(LowerPage):
    """Three lists side by side: the settings, this run's own lines, and the good run's.

    Signals: `chosen(DifferenceLink)`, and `stopped` when the user has had enough of comparing.
    """

    chosen = Signal(object)
    stopped = Signal()

    def __init__(self, differences_only: QAction) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Differences from the good run"))
        self.title = ElidedLabel("muted")
        self.message = plain_label(role="muted", wrap=True)
        self.message.setContentsMargins(14, 6, 14, 6)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.settings = DifferenceTable(self.tr("Changed settings"))
        self.settings.rows.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # the values come last
        self.only_here = DifferenceTable(self.tr("Only in this run"))
        self.only_in_good_run = DifferenceTable(self.tr("Only in the good run"))
        self._tables = (self.settings, self.only_here, self.only_in_good_run)
        self._columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._columns.setObjectName("panes")
        for table in self._tables:
            self._columns.addWidget(table)
            table.chosen.connect(self.chosen)
        self._columns.setSizes([1000] * len(self._tables))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.message)
        layout.addWidget(self._columns, 1)
        self._add_controls(differences_only)

    @property
    def has_rows(self) -> bool:
        return any(table.links for table in self._tables)

    @property
    def wanted_height(self) -> int:
        """A page with nothing to list leaves its room to the log."""
        return USUAL_HEIGHT if self.has_rows else 1

    def set_theme(self, theme: Theme) -> None:
        for table in self._tables:
            table.set_theme(theme)

    def take_focus(self) -> None:
        """Focus the first list that has rows. Tab leads to the others."""
        if table := next((each for each in self._tables if each.links), None):
            table.rows.setFocus()

    def show_comparison(self, path: str | None, state: TabState) -> None:
        """Show what is known so far of the good run at a path."""
        had_rows = self.has_rows
        self.title.setText(self.tr("Compared with {0}").format(phrases.file_name(path or "")))
        self.title.setToolTip(tooltip(path or ""))
        found = state.differences_in_file_lines() or Differences()
        self.settings.fill(list(map(_setting_link, found.settings)), found.more_settings)
        self.only_here.fill([_line_link(each, False) for each in found.only_here], found.more_here)
        self.only_in_good_run.fill(
            [_line_link(each, True) for each in found.only_in_baseline], found.more_in_baseline
        )
        has_rows = self.has_rows
        parts = [None if has_rows else self._why_no_rows(state), state.doubt, *found.notices]
        self.message.setText(translated(sentences(filter(None, parts))))
        self.message.setVisible(bool(self.message.text()))
        self._columns.setVisible(has_rows)
        if has_rows != had_rows:
            self.height_changed.emit()

    def _why_no_rows(self, state: TabState) -> str:
        if state.baseline is None:
            return self.tr("Reading the good run…")
        if state.analysis.differences is None:
            return self.tr("Comparing…")
        return self.tr("No setting or kind of line differs in a way that stands out.")

    def _add_controls(self, differences_only: QAction) -> None:
        only = QCheckBox(self.tr("Show only the lines that differ"))
        only.setToolTip(differences_only.shortcut().toString())
        only.toggled.connect(differences_only.setChecked)
        differences_only.toggled.connect(only.setChecked)
        self.controls.addWidget(self.title, 1)
        self.controls.addWidget(only)
        self.controls.addWidget(button(self.tr("Stop Comparing"), self.stopped.emit, "small"))


class DifferenceTable(QWidget):
    """One list under its heading. Emits `chosen(DifferenceLink)`.

    A row of the good run leaves the tab, so only a click on its number or Enter chooses it.
    """

    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.links: Sequence[DifferenceLink] = ()
        self._name = name
        self._colours: dict[int, QColor] = {}
        self.heading = ElidedLabel("section")
        self.heading.setContentsMargins(14, 5, 8, 2)
        self.rows = rows = QTreeWidget(columnCount=3)
        rows.setHeaderHidden(True)
        rows.setRootIsDecorated(False)
        rows.setAccessibleName(name)
        rows.setUniformRowHeights(True)
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows.header().setStretchLastSection(False)
        rows.header().setMinimumSectionSize(0)
        rows.header().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        rows.itemClicked.connect(lambda item, column: self._choose(item, leave=column == _LINE))
        rows.itemActivated.connect(lambda item: self._choose(item, leave=True))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.heading)
        layout.addWidget(rows, 1)
        self.setMinimumWidth(160)

    def set_theme(self, theme: Theme) -> None:
        self._colours = {_LINE: QColor(theme.link), _COUNT: QColor(theme.muted)}
        self._add_items()

    def fill(self, links: Sequence[DifferenceLink], more: int) -> None:
        heading = self.tr("{0}: the nearest {1:,}") if more else self.tr("{0} ({1:,})")
        self.heading.setText(heading.format(self._name, len(links)))
        self.setVisible(bool(links))
        if links != self.links:
            self.links = links
            self._add_items()

    def _add_items(self) -> None:
        """Make the rows anew, and keep the user's place: a log that grows changes them often."""
        rows, bar = self.rows, self.rows.verticalScrollBar()
        scrolled, current = bar.value(), rows.currentItem()
        current_text = current.text(_TEXT) if current else None
        rows.clear()
        for link in self.links:
            item = QTreeWidgetItem(rows, [str(link.line), link.text, link.times])
            item.setTextAlignment(
                _LINE, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
            for column in (_LINE, _TEXT, _COUNT):
                item.setToolTip(column, tooltip(f"{link.file}:{link.line}\n{link.details}"))
            for column, colour in self._colours.items():
                item.setForeground(column, colour)
            if link.text == current_text:
                rows.setCurrentItem(item)
        for column in (_LINE, _COUNT):
            texts = (link.times if column == _COUNT else str(link.line) for link in self.links)
            width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
            rows.setColumnWidth(column, width and width + _CELL_PADDING)
        rows.doItemsLayout()
        bar.setValue(scrolled)

    def _choose(self, item: QTreeWidgetItem, *, leave: bool) -> None:
        link = self.links[self.rows.indexOfTopLevelItem(item)]
        if leave or not link.is_in_good_run:
            self.chosen.emit(link)


def _setting_link(setting: ChangedSetting) -> DifferenceLink:
    file, line = setting.file or setting.baseline_file, setting.line or setting.baseline_line
    name = setting.name if len(setting.name) <= _ROW_WIDTH else setting.name.rpartition(".")[2]
    text = change_of(replace(setting, name=setting.name if " " in name else name), _ROW_WIDTH)
    details = change_of(setting, _TOOLTIP_WIDTH)
    return DifferenceLink(text, "", details, file or "", line or 1, not setting.line)


def _line_link(kind: LineKind, is_in_good_run: bool) -> DifferenceLink:
    count = [f"×{kind.count:,}"] * (kind.count > 1) + [f"+{kind.similar:,}"] * (kind.similar > 0)
    details = "\n".join(filter(None, [frequency_of(kind), as_safe_line(kind.text)]))
    return DifferenceLink(
        message_in(kind), " ".join(count), details, kind.file, kind.line, is_in_good_run
    )
