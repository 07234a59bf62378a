"""The timeline's chart: curves above lanes, which answer to the pointer."""

from __future__ import annotations

from collections.abc import Callable
from math import isnan
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from viewer.language import translated
from viewer.model import Axis
from viewer.report.run_wording import duration
from viewer.timeline.lanes import line_at, time_of
from viewer.ui.lower.timeline.axes import clock_text
from viewer.ui.lower.timeline.curves import CurvePlot
from viewer.ui.lower.timeline.lane_plot import LanePlot
from viewer.ui.lower.timeline.picture import Picture
from viewer.ui.task import foreground
from viewer.ui.theme.colours import Theme

_CURVES_HEIGHT = 116
_LEAST_HEIGHT = 44
_MARGIN = 4
_LABEL_WIDTHS = (56, 150)


class _Pointed(NamedTuple):
    """The line behind a place in the chart, and what to say of it."""

    file: str
    line: int
    text: str


class Chart(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """Draws pictures. The wheel zooms, dragging pans, and a double click shows all again.

    Signals:
        chosen: a click has picked a file and a line of its text.
        pointed: what lies under the pointer, as plain text. Empty once it has left.
    """

    chosen = Signal(str, int)
    pointed = Signal(str)

    def __init__(self, file_line: Callable[[str, int], int], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Chart of numbers and ranks"))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.wanted_height = _LEAST_HEIGHT
        self.curves, self.lanes = CurvePlot(), LanePlot()
        self.markers = {plot: pg.InfiniteLine() for plot in (self.curves, self.lanes)}
        self._file_line = file_line
        self._picture: Picture | None = None
        self._extents: dict[Any, tuple[float, float]] = {}
        self._is_zoomed = False
        self.ci.setContentsMargins(_MARGIN, _MARGIN, 3 * _MARGIN, 0)
        self.ci.setSpacing(_MARGIN)
        for row, plot in enumerate(self.markers):
            self.addItem(plot, row, 0)
            plot.hideButtons()
            plot.setMouseEnabled(x=True, y=False)
            plot.disableAutoRange()
            plot.vb.sigRangeChangedManually.connect(lambda _, plot=plot: self._zoomed(plot))
        self.scene().sigMouseClicked.connect(self._clicked)
        self.scene().sigMouseMoved.connect(self._moved)

    def draw(self, picture: Picture, theme: Theme, *, log_scale: bool) -> None:
        earlier, self._picture = self._picture, picture
        self._is_zoomed &= earlier is not None and earlier.axis is picture.axis
        self._extents = self._extents_of(picture)
        unnamed = self.tr("other lines") if len(picture.lanes) > 1 else self.tr("output")
        metrics, mode = self.fontMetrics(), Qt.TextElideMode.ElideMiddle
        labels = [
            metrics.elidedText(translated(each.label) or unnamed, mode, _LABEL_WIDTHS[1])
            for each in picture.lanes
        ]
        self.setBackground(theme.background)
        self.curves.draw(picture.traces, theme, log_scale=log_scale)
        self.lanes.draw(picture.lanes, labels, np.ptp(self._extents[self.lanes]), theme)
        width = max([_LABEL_WIDTHS[0], *map(metrics.horizontalAdvance, labels)]) + 3 * _MARGIN
        for plot, marker in self.markers.items():
            marker.setPen(pg.mkPen(theme.text))
            plot.addItem(marker, ignoreBounds=True)
            plot.getAxis("left").setWidth(width)
            is_timed = plot is self.lanes or picture.axis is Axis.TIME
            plot.getAxis("bottom").known = picture.job.known if is_timed else None
            for side in ("left", "bottom"):
                plot.getAxis(side).setPen(theme.border_strong)
                plot.getAxis(side).setTextPen(theme.muted)
        self._arrange(picture)
        self._show_extents()

    def mark(self, file: str, line: int) -> None:
        """Marks where the log view is."""
        if (picture := self._picture) is None:
            return
        job = picture.job
        log = next((at for at, each in enumerate(job.logs) if each.file == file), -1)
        time = time_of(job.bursts[job.bursts["log"] == log], line)
        x = time if picture.axis is Axis.TIME else self.curves.x_of(log, line)
        for plot, place in ((self.curves, x), (self.lanes, time)):
            self.markers[plot].setVisible(place is not None)
            self.markers[plot].setPos(place or 0)

    @property
    def _share_axis(self) -> bool:
        picture = self._picture
        return bool(picture and picture.lanes and picture.axis is Axis.TIME)

    def _extents_of(self, picture: Picture) -> dict[Any, tuple[float, float]]:
        """The whole range of each plot, with some room at both ends."""
        times = np.append(picture.job.bursts["start"], picture.job.bursts["end"])
        x = times if self._share_axis else np.concatenate([[], *(it.x for it in picture.traces)])
        extents = {}
        for plot, values in ((self.curves, x), (self.lanes, times)):
            low, high = (values.min(), values.max()) if len(values) else (0, 1)
            room = (high - low) * 0.015 or 1
            extents[plot] = (low - room, high + room)
        return extents

    def _arrange(self, picture: Picture) -> None:
        """The lanes get the height that they need, and the curves the rest."""
        line = self.fontMetrics().height()
        axis = line + 2 * _MARGIN
        lanes = len(picture.lanes) * line + axis if picture.lanes else 0
        self.curves.setVisible(bool(picture.traces))
        self.curves.showAxis("bottom", not self._share_axis)
        self.curves.setMaximumHeight(1 << 20 if picture.traces else 0)
        self.lanes.setVisible(bool(picture.lanes))
        self.lanes.setMinimumHeight(lanes)
        self.lanes.setMaximumHeight(lanes if picture.traces else 1 << 20)
        curves = _CURVES_HEIGHT + axis * (not picture.lanes) if picture.traces else 0
        self.wanted_height = max(curves + lanes + 2 * _MARGIN, _LEAST_HEIGHT)

    def _show_extents(self) -> None:
        for plot, (low, high) in self._extents.items():
            plot.setLimits(xMin=low, xMax=high, minXRange=min((high - low) / 200, 1))
            if not self._is_zoomed:
                plot.setXRange(low, high, padding=0)
        self.curves.fit()

    def _zoomed(self, plot: Any) -> None:
        shown, whole = plot.vb.viewRange()[0], self._extents[plot]
        self._is_zoomed = bool(np.ptp(shown) < 0.999 * np.ptp(whole))
        for other in self.markers if self._share_axis else ():
            other.setXRange(*shown, padding=0)
        self.curves.fit()

    def _clicked(self, event: Any) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.double():
            self._is_zoomed = False
            self._show_extents()
        elif pointed := self._pointed_at(event.scenePos()):
            self.chosen.emit(pointed.file, pointed.line)

    def _moved(self, position: QPointF) -> None:
        found = self._pointed_at(position)
        line = found and self._file_line(found.file, found.line)
        self.pointed.emit(self.tr("{0} · line {1:,}").format(found.text, line) if found else "")

    def _pointed_at(self, position: QPointF) -> _Pointed | None:
        if (picture := self._picture) is None:
            return None
        if picture.lanes and self.lanes.sceneBoundingRect().contains(position):
            return self._in_lanes(picture, position)
        if (point := self.curves.nearest(position)) is None:
            return None
        counts = ((name, float(point[name])) for name in ("epoch", "step"))
        parts = (
            f"{translated(picture.name)} {point['value']:.6g}",
            *(f"{name} {count:,.12g}" for name, count in counts if not isnan(count)),
            "" if isnan(point["time"]) else clock_text(point["time"], picture.job.known),
            translated(picture.job.label_at(point)),
        )
        file = picture.job.logs[point["log"]].file
        return _Pointed(file, int(point["line"]), " · ".join(filter(None, parts)))

    def _in_lanes(self, picture: Picture, position: QPointF) -> _Pointed:
        lane, time, error = self.lanes.lane_at(position)
        log, line = line_at(lane, time)
        file, text = picture.job.logs[log].file, clock_text(time, picture.job.known)
        if error:
            file, line, text = error.file, error.line, translated(error.title)
        elif silence := next((it for it in lane.silences if it[0] < time < it[1]), None):
            since = clock_text(silence[0], picture.job.known)
            text = self.tr("silent for {0} from {1}").format(duration(np.ptp(silence)), since)
        return _Pointed(file, line, " · ".join(filter(None, (translated(lane.label), text))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with foreground():
            super().paintEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit("")
