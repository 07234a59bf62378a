"""The lower part of the chart: a row for each lane."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from viewer.report.run_wording import duration
from viewer.timeline.lanes import ErrorMark, Lane
from viewer.ui.lower.timeline.axes import BottomAxis
from viewer.ui.phrases import translate
from viewer.ui.theme.colours import Theme

_BAR_PIXELS = 7
_MARK_PIXELS = 11
# A silence that takes this share of the job has room for its length.
_LABELLED_FROM = 0.08


class LanePlot(pg.PlotItem):  # type: ignore[misc]
    """Draws activity as a bar, a silence as a dashed line and an error as a cross."""

    def __init__(self) -> None:
        super().__init__(axisItems={"bottom": BottomAxis()}, enableMenu=False)
        self._lanes: Sequence[Lane] = ()
        self.invertY()
        self.getAxis("left").setStyle(tickLength=0, textFillLimits=[(0, 2.0)])

    def draw(
        self, lanes: Sequence[Lane], labels: Sequence[str], seconds: float, theme: Theme
    ) -> None:
        """Draws the lanes of a job that took so many seconds."""
        self.clear()
        self._lanes = lanes
        self.getAxis("left").setTicks([list(enumerate(labels))])
        self.setYRange(-0.5, max(len(lanes), 1) - 0.5, padding=0)
        for row, lane in enumerate(lanes):
            ink = theme.caution if lane.is_suspect else theme.border_strong
            quiet = theme.warning if lane.is_suspect else theme.muted
            self._add_stretches(lane.silences, row, pg.mkPen(quiet, style=Qt.PenStyle.DashLine))
            bar = pg.mkPen(ink, width=_BAR_PIXELS)
            bar.setCapStyle(Qt.PenCapStyle.FlatCap)
            self._add_stretches(lane.active, row, bar)
            # A single line takes no time, and would not be seen.
            starts = [start for start, _ in lane.active]
            self._add_marks(starts, row, "s", _BAR_PIXELS - 1, ink)
            for start, end in lane.silences:
                if end - start >= _LABELLED_FROM * seconds:
                    text = pg.TextItem(color=quiet, anchor=(0.5, 0.5), fill=theme.background)
                    text.textItem.document().setDocumentMargin(0)
                    words = translate("LanePlot", "{0} silent").format(duration(end - start))
                    text.setPlainText(f" {words} ")
                    text.setPos((start + end) / 2, row)
                    self.addItem(text)
            times = [each.time for each in lane.errors]
            self._add_marks(times, row, "o", _MARK_PIXELS + 3, theme.background)
            self._add_marks(times, row, "x", _MARK_PIXELS, theme.error)

    def lane_at(self, position: QPointF) -> tuple[Lane, float, ErrorMark | None]:
        """The lane and the time at a place in the scene, and any error that is drawn there."""
        place = self.vb.mapSceneToView(position)
        lane = self._lanes[min(max(round(place.y()), 0), len(self._lanes) - 1)]
        reach = self.vb.viewPixelSize()[0] * _MARK_PIXELS / 2
        near = (each for each in lane.errors if abs(each.time - place.x()) <= reach)
        return lane, place.x(), min(near, default=None)

    def _add_stretches(self, spans: Sequence[tuple[float, float]], row: int, pen: object) -> None:
        if spans:
            x = np.ravel(spans)
            self.addItem(pg.PlotCurveItem(x, np.full(len(x), row), pen=pen, connect="pairs"))

    def _add_marks(
        self, times: Sequence[float], row: int, symbol: str, size: int, colour: str
    ) -> None:
        if times:
            style = {"symbol": symbol, "size": size, "pen": None, "brush": QColor(colour)}
            self.addItem(pg.ScatterPlotItem(times, [row] * len(times), **style))
