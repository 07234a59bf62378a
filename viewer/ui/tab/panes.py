"""The three panes of a tab, side by side."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSplitter, QVBoxLayout, QWidget

from viewer.source.spool import Spool
from viewer.ui.diagnosis.pane import DiagnosisPane
from viewer.ui.problems.problem_list import ProblemList
from viewer.ui.settings import Settings
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.state import TabState
from viewer.ui.theme.colours import Theme


class Panes(QSplitter):
    """The splitter that holds the problem list, the log and the diagnosis.

    The side panes keep the widths in the settings, and the log takes the rest.
    """

    def __init__(
        self, theme: Theme, settings: Settings, problem_menu: QMenu, spool: Spool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("panes")
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        self._settings = settings
        self.problems = ProblemList(theme)
        self.files = LogFiles(theme, spool, self)
        self.diagnosis = DiagnosisPane(theme, problem_menu)
        self._left = QFrame()
        self._left.setObjectName("side")
        layout = QVBoxLayout(self._left)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(self.problems)
        for pane, minimum in ((self._left, 150), (self.files, 240), (self.diagnosis, 220)):
            pane.setMinimumWidth(minimum)
            self.addWidget(pane)
        self.setStretchFactor(1, 1)
        self.splitterMoved.connect(self._remember)
        self.problems.entered_log.connect(self.files.pane.setFocus)
        self.problems.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.problems.customContextMenuRequested.connect(
            lambda point: problem_menu.popup(self.problems.viewport().mapToGlobal(point))
        )

    def set_theme(self, theme: Theme) -> None:
        self.problems.set_theme(theme)
        self.files.set_theme(theme)
        self.diagnosis.set_theme(theme)

    def show_state(self, state: TabState, empty: str) -> None:
        """List the problems. `empty` is what the list says if there are none."""
        self.problems.set_entries(list(state.entries.values()), empty)

    def arrange(self) -> None:
        """Apply the settings, which another tab may have changed."""
        settings, width = self._settings, self.width()
        self._left.setVisible(settings.show_problems)
        self.diagnosis.setVisible(settings.show_diagnosis)
        left = (settings.problems_width or _clamp(width * 0.18, 190, 300)) * settings.show_problems
        right = settings.diagnosis_width or _clamp(width * 0.28, 280, 500)
        right *= settings.show_diagnosis
        self.setSizes([left, max(width - left - right - 2, 240), right])
        if self.files.pane.options != settings.view:
            self.files.pane.set_options(settings.view)

    def _remember(self) -> None:
        left, _, right = self.sizes()
        self._settings.problems_width = left or self._settings.problems_width
        self._settings.diagnosis_width = right or self._settings.diagnosis_width

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()


def _clamp(width: float, least: int, most: int) -> int:
    return min(max(round(width), least), most)
