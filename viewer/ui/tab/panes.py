"""The panes of a tab: the log, and beside it the problem list above the diagnosis."""

from enum import StrEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSplitter, QVBoxLayout, QWidget

from viewer.source.spool import Spool
from viewer.ui.diagnosis.pane import DiagnosisPane
from viewer.ui.problems.problem_list import ProblemList
from viewer.ui.settings import Settings
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.state import TabState
from viewer.ui.theme.colours import Theme

_LEAST_LOG_WIDTH = 240
_LIST_MARGIN = 6


class SidePane(StrEnum):
    """A pane beside the log. Its value names the setting that allows it, and its command."""

    PROBLEMS = "show_problems"
    DIAGNOSIS = "show_diagnosis"


class Panes(QSplitter):
    """Gives the log all the room that the side panes do not need.

    A side pane shows if the settings allow it, and it has something in it or the user asks for it.
    Both are in one column at the right, so the log's text stays put when they come and go.
    `changed` is emitted when they do.
    """

    changed = Signal()

    def __init__(
        self, theme: Theme, settings: Settings, problem_menu: QMenu, spool: Spool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._state = TabState()
        self._filled: set[SidePane] = set()
        self._asked_for: set[SidePane] = set()
        self._showing: set[SidePane] = set()
        self._grows = False  # the log, and so the list
        self._dragged_height = 0  # of the list
        self.log_column = QSplitter(Qt.Orientation.Vertical, self)  # has room for the lower pane
        self.files = LogFiles(theme, spool, self.log_column)
        self._side_column = QSplitter(Qt.Orientation.Vertical, self)
        self.problems = ProblemList(theme)
        self.diagnosis = DiagnosisPane(theme, problem_menu)
        self._frames = {SidePane.PROBLEMS: QFrame(), SidePane.DIAGNOSIS: self.diagnosis}
        self._lay_out()
        self.splitterMoved.connect(self._remember_width)
        self._side_column.splitterMoved.connect(self._remember_height)
        self.diagnosis.changed.connect(self._note_contents)
        self.problems.rows_changed.connect(self._fit_list)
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
        """List the problems, and what each file has of them. `empty` stands for no problems."""
        self._state = state
        self._grows |= state.is_running
        self.problems.set_entries(list(state.entries.values()), empty)
        self.files.chooser.show_analysis(state.analysis)
        self._note_contents()

    def expect_growth(self) -> None:
        """Lay the panes out for a log that grows, even if it is not seen to."""
        self._grows = True

    def is_showing(self, pane: SidePane) -> bool:
        return pane in self._showing

    def toggle(self, pane: SidePane) -> None:
        """Show or hide a pane. Closing an empty one does not turn it off for other logs."""
        if not self.is_showing(pane):
            self._ask_for(pane)
            return
        self._asked_for.discard(pane)
        setattr(self._settings, pane, not self._is_needed(pane))
        self.arrange()

    def focus(self, pane: SidePane) -> None:
        """Give a pane the keyboard, and show it first if need be."""
        self._ask_for(pane)
        (self.problems if pane is SidePane.PROBLEMS else self.diagnosis).setFocus()

    def arrange(self) -> None:
        """Apply the settings, which another tab may have changed."""
        self._show_panes()
        self._share_room()
        if self.files.pane.options != self._settings.view:
            self.files.pane.set_options(self._settings.view)

    def _lay_out(self) -> None:
        list_frame = self._frames[SidePane.PROBLEMS]
        list_frame.setObjectName("side")
        layout = QVBoxLayout(list_frame)
        layout.setContentsMargins(0, _LIST_MARGIN, 0, 0)
        layout.addWidget(self.problems)
        for frame in self._frames.values():
            self._side_column.addWidget(frame)
            frame.hide()
        self._side_column.hide()
        for splitter, stretched in ((self, 0), (self.log_column, 0), (self._side_column, 1)):
            splitter.setObjectName("panes")
            splitter.setHandleWidth(1)
            splitter.setChildrenCollapsible(False)
            splitter.setStretchFactor(stretched, 1)
        self.log_column.setMinimumWidth(_LEAST_LOG_WIDTH)
        list_frame.setMinimumWidth(150)
        self.diagnosis.setMinimumWidth(220)

    def _note_contents(self) -> None:
        """Note which panes have something in them. None gives up its room while more may come."""
        state = self._state
        if state.caught_up and not state.is_running:
            self._filled.clear()
        if state.entries:
            self._filled.add(SidePane.PROBLEMS)
        # The lead is about to be selected, and the log should have its width before it goes there.
        if state.lead or self.diagnosis.has_content:
            self._filled.add(SidePane.DIAGNOSIS)
        self._show_panes()

    def _is_needed(self, pane: SidePane) -> bool:
        """Whether a pane shows unasked. A list of one failure would only repeat the diagnosis."""
        state = self._state
        is_lone_failure = len(state.entries) == 1 and state.lead and not self._grows
        if pane is SidePane.PROBLEMS and is_lone_failure and self._settings.show_diagnosis:
            return False
        return pane in self._filled

    def _ask_for(self, pane: SidePane) -> None:
        setattr(self._settings, pane, True)
        if not self._is_needed(pane):
            self._asked_for.add(pane)
        self.arrange()

    def _show_panes(self) -> None:
        showing = {
            pane
            for pane in SidePane
            if getattr(self._settings, pane) and (pane in self._asked_for or self._is_needed(pane))
        }
        if showing == self._showing:
            return
        self._showing = showing
        for pane, frame in self._frames.items():
            if pane not in showing and frame.isAncestorOf(self.window().focusWidget() or self):
                self.files.pane.setFocus()
            frame.setVisible(pane in showing)
        self._side_column.setVisible(bool(showing))
        self._share_room()
        self.problems.scroll_to_selected()
        self.changed.emit()

    def _share_room(self) -> None:
        settings, width = self._settings, self.width()
        if self.is_showing(SidePane.DIAGNOSIS):
            side = settings.diagnosis_width or _clamp(width * 0.28, 280, 500)
        else:
            side = settings.problems_width or _clamp(width * 0.2, 190, 340)
        self.setSizes([max(width - side - self.handleWidth(), _LEAST_LOG_WIDTH), side])
        self._fit_list()

    def _fit_list(self) -> None:
        """Give the list the height of its rows, up to its share.

        In a log that grows it has all its share, or each new row would push the diagnosis down.
        """
        whole = self._side_column.height() - self._side_column.handleWidth()
        height = self._dragged_height or whole * self._settings.problems_percent // 100
        if not (self._dragged_height or self._grows):
            height = self.problems.height_of_rows(height - 2 * _LIST_MARGIN) + 2 * _LIST_MARGIN
        self._side_column.setSizes([height, max(whole - height, 1)])

    def _remember_width(self) -> None:
        if self.is_showing(SidePane.DIAGNOSIS):
            self._settings.diagnosis_width = self._side_column.width()
        else:
            self._settings.problems_width = self._side_column.width()
        self._fit_list()

    def _remember_height(self) -> None:
        self._dragged_height = self._side_column.sizes()[0]
        self._settings.problems_percent = _clamp(
            100 * self._dragged_height / self._side_column.height(), 5, 95
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()


def _clamp(width: float, least: int, most: int) -> int:
    return min(max(round(width), least), most)
