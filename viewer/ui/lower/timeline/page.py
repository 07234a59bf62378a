"""The timeline's page in the lower pane, which reads the logs only while it is showing."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout

from viewer.engine.comparing.messages import LogText
from viewer.language import translated
from viewer.model import Analysis, Axis, FaultlensError, Plot, Severity, without_groups
from viewer.ui.lower.page import USUAL_HEIGHT, LowerPage
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.state import TabState
from viewer.ui.task import Task, foreground
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import ElidedLabel, plain_label

if TYPE_CHECKING:
    from viewer.ui.lower.timeline.chart import Chart
    from viewer.ui.lower.timeline.picture import Picture, PictureMaker

_POLL_MS = 40
# Between pictures of logs that are being read or written: at least this, and so many times as
# long as the last took to make.
_REST_S = 0.4
_REST_TIMES_COST = 5
_HEADER_HEIGHT = 36


class _Wish(NamedTuple):
    """What the window wants to see."""

    texts: dict[str, LogText]
    analysis: Analysis
    name: str
    by_time: bool


class _Drawn(NamedTuple):
    picture: Picture
    share_read: float
    rest_until: float


def has_something_to_say(analysis: Analysis) -> bool:
    """Whether the timeline should open by itself: for a NaN loss, or a suspect with times."""
    suspects = (one for group in analysis.run.ranks if group.is_suspect for one in group.members)
    return any(one.time for one in suspects) or any(
        each.diagnosis.id.startswith("training.loss-")
        for each in without_groups(analysis.problems)
        if each.diagnosis and each.severity is not Severity.NOTE and each.earlier_run is None
    )


class TimelinePage(LowerPage):
    """Holds the chart and its controls. Emits `chosen(file, line)` for a click on the chart."""

    chosen = Signal(str, int)

    def __init__(self, state: TabState, files: LogFiles, signatures: Sequence[Path]) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Timeline"))
        self.chart: Chart | None = None
        self.picture: Picture | None = None
        self.number, self.axis = QComboBox(), QComboBox()
        self.log_scale = QCheckBox(self.tr("Log scale"))
        self.status = ElidedLabel("muted")
        self.message = plain_label(self.tr("Reading…"), "muted", wrap=True)
        self._state, self._files, self._signatures = state, files, signatures
        self._theme: Theme | None = None
        self._name, self._by_time = "", True  # the user's choices
        self._scales: dict[str, bool] = {}  # the same, for each number
        self._note = ""
        self._height = USUAL_HEIGHT
        self._is_stale = True
        self._rest_until = 0.0
        self._wish: _Wish | None = None  # None while the page is hidden
        self._maker: PictureMaker | None = None
        self._task = Task(self._work)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._lay_out()
        self._timer.timeout.connect(self._poll)
        self.number.activated.connect(self._choose_number)
        self.axis.activated.connect(self._choose_axis)
        self.log_scale.clicked.connect(self._choose_scale)
        files.pane.current_line_changed.connect(self._mark_current_line)

    @property
    def wanted_height(self) -> int:
        return self._height

    @property
    def busy(self) -> bool:
        """Whether the picture is about to change."""
        return self._timer.isActive()

    def outdate(self) -> None:
        """Note that the logs or their analysis have changed."""
        self._is_stale = True
        if self.isVisible() and not (self._timer.isActive() or self._task.is_cancelled):
            self._timer.start()

    def plots_for_export(self) -> Callable[[], tuple[Plot, ...]]:
        """A call for another thread, which reads the logs the first time that it is made."""
        texts, signatures, run = self._files.texts(), self._signatures, self._state.analysis.run

        @cache
        def plots() -> tuple[Plot, ...]:
            from viewer.ui.lower.timeline.picture import read_plots

            return read_plots(texts, signatures, run)

        return plots

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._draw()

    def take_focus(self) -> None:
        (self.number if self.number.isVisible() else self).setFocus()

    def shut_down(self) -> None:
        self._timer.stop()
        self._task.cancel()

    def _lay_out(self) -> None:
        for control in (self.number, self.axis, self.log_scale):
            self.controls.addWidget(control)
            control.hide()
        for box, name in ((self.number, self.tr("Number")), (self.axis, self.tr("Axis"))):
            box.setAccessibleName(name)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setStyleSheet("QComboBox { padding-top: 1px; padding-bottom: 1px; }")
        self.controls.addWidget(self.status, 1)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.message)

    def _choose_number(self) -> None:
        self._name, self._rest_until = self.number.currentText(), 0
        self.outdate()

    def _choose_axis(self) -> None:
        self._by_time, self._rest_until = self.axis.currentData() == Axis.TIME, 0
        self.outdate()

    def _choose_scale(self) -> None:
        self._scales[self.number.currentText()] = self.log_scale.isChecked()
        self._draw()

    def _work(self) -> Iterator[_Drawn | str | None]:
        """The other thread. It also does the imports, which would stall the window."""
        import_module("viewer.ui.lower.timeline.chart")
        from viewer.ui.lower.timeline.picture import PictureMaker

        maker = self._maker = self._maker or PictureMaker(self._signatures)

        def drawn(wish: _Wish, share_read: float) -> _Drawn:
            started = time.monotonic()
            picture = maker.picture(wish.analysis, wish.name, by_time=wish.by_time)
            now = time.monotonic()
            return _Drawn(
                picture, share_read, now + max(_REST_S, _REST_TIMES_COST * (now - started))
            )

        if (wish := self._wish) is None:
            return
        due = time.monotonic() + _REST_S
        try:
            for share in maker.read(wish.texts):
                if (wish := self._wish) is None:
                    return
                result = drawn(wish, share) if time.monotonic() >= due and share < 1 else None
                due = result.rest_until if result else due
                yield result
        except FaultlensError as error:
            yield translated(str(error))
            return
        yield drawn(wish, 1)

    @foreground()
    def _poll(self) -> None:
        if self._is_stale and time.monotonic() >= self._rest_until:
            self._is_stale = False
            self._wish = _Wish(self._files.texts(), self._state.analysis, self._name, self._by_time)
            self._task.wake()
        match next(filter(None, reversed(self._task.take())), None):
            case _Drawn(picture, share_read, rest_until):
                self.picture, self._rest_until = picture, rest_until * (share_read == 1)
                self._show_controls(picture)
                self._say_what_is_missing(picture, share_read)
                self._draw()
            case str(reason):
                self.message.setText(reason)
        if not (self._is_stale or self._task.busy):
            self._timer.stop()

    def _show_controls(self, picture: Picture) -> None:
        titles = {
            Axis.TIME: self.tr("by time"),
            Axis.STEP: self.tr("by step"),
            Axis.EPOCH: self.tr("by epoch"),
            Axis.ORDER: self.tr("in order"),
        }
        _fill(self.number, {name: translated(name) for name in picture.names}, picture.name)
        _fill(self.axis, {axis.value: titles[axis] for axis in picture.axes}, picture.axis.value)
        self.axis.setEnabled(len(picture.axes) > 1)
        for control in (self.number, self.axis, self.log_scale):
            control.setVisible(bool(picture.names))

    def _say_what_is_missing(self, picture: Picture, share_read: float) -> None:
        untimed = sum(bool(log.series) and not log.times for log in picture.job.logs)
        if share_read < 1:
            self._note = self.tr("Reading… {0}%").format(int(share_read * 100))
        elif not picture.lanes:
            self._note = self.tr("No line has a time, so there are no lanes.")
        elif not picture.names:
            self._note = self.tr("No loss or other number of training was found.")
        elif untimed and picture.axis is Axis.TIME:
            self._note = self.tr("Left out for lack of times: {0:,} of the files.").format(untimed)
        else:
            self._note = ""
        nothing = self.tr("No line has a time, and no loss or other number of training was found.")
        self.message.setText(self._note if share_read < 1 else nothing)
        self._note *= bool(picture.lanes or picture.names)
        self.status.setText(self._note)

    def _draw(self) -> None:
        if (picture := self.picture) is None or self._theme is None:
            return
        if self.chart is None:
            from viewer.ui.lower.timeline.chart import Chart

            self.chart = Chart(self._files.file_line, self)
            self.chart.chosen.connect(self.chosen)
            self.chart.pointed.connect(lambda text: self.status.setText(text or self._note))
            self._column.addWidget(self.chart)
        is_empty = not (picture.lanes or picture.traces)
        self.message.setVisible(is_empty)
        self.chart.setVisible(not is_empty)
        self.log_scale.setChecked(self._scales.get(picture.name, picture.wants_log_scale))
        self.chart.draw(picture, self._theme, log_scale=self.log_scale.isChecked())
        self._mark_current_line()
        if (height := _HEADER_HEIGHT + self.chart.wanted_height) != self._height:
            self._height = height
            self.height_changed.emit()

    def _mark_current_line(self) -> None:
        if self.chart and self.isVisible() and self._files.shown:
            pane = self._files.pane
            line = pane.status.line_count if pane.following else pane.current_line
            self.chart.mark(*self._files.place(max(line, 1)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.outdate()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._wish = None
        self._timer.stop()


def _fill(box: QComboBox, titles: dict[str, str], current: str) -> None:
    """Give a box its entries. It is left alone if it has them, since its list may be open."""
    if [box.itemData(at) for at in range(box.count())] != list(titles):
        box.clear()
        for key, title in titles.items():
            box.addItem(title, key)
    if box.currentData() != current:
        box.setCurrentIndex(box.findData(current))
