"""The upper part of the chart: one number's curves."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from viewer.language import translated
from viewer.timeline.columns import Floats
from viewer.timeline.traces import Trace
from viewer.ui.lower.timeline.axes import BottomAxis, ValueAxis
from viewer.ui.phrases import translate
from viewer.ui.theme.colours import Theme

# Qt's geometry overflows near the largest floats, which a loss passes on its way to infinity.
_LARGEST = 1e100
_DOTTED_UP_TO = 40  # points
_LONGEST_LABEL = 24


class CurvePlot(pg.PlotItem):  # type: ignore[misc]
    """Draws traces. A value that is not finite is a cross above the highest that is."""

    def __init__(self) -> None:
        super().__init__(axisItems={"bottom": BottomAxis(), "left": ValueAxis()}, enableMenu=False)
        self._traces: Sequence[Trace] = ()
        self._heights: list[Floats] = []
        self._headroom = 0.0  # for the key and the crosses, as a share of the values' range
        self._crosses = pg.ScatterPlotItem()
        self.key = pg.LabelItem(parent=self.vb, justify="right")
        self.key.anchor((1, 0), (1, 0), (-4, -2))

    def draw(self, traces: Sequence[Trace], theme: Theme, *, log_scale: bool) -> None:
        """Draws traces. Call `fit` once the range of x is set."""
        self.clear()
        self._traces, key = traces, []
        self._heights = [_heights(each.points["value"], log_scale) for each in traces]
        self.getAxis("left").is_logarithmic = log_scale
        colours = (theme.accent, theme.success, theme.mark, theme.location)
        for trace, y, colour in zip(traces, self._heights, colours, strict=False):
            self.addItem(pg.PlotCurveItem(trace.x, y, pen=colour, connect="finite", antialias=True))
            # A point between two gaps has no line.
            is_gap = np.pad(np.isnan(y), 1, constant_values=True)
            dots = ~is_gap[1:-1] & ((is_gap[:-2] & is_gap[2:]) | (len(y) <= _DOTTED_UP_TO))
            self.addItem(pg.ScatterPlotItem(trace.x[dots], y[dots], size=4, pen=None, brush=colour))
            if trace.label:
                key.append(_coloured(f"━ {translated(trace.label)[:_LONGEST_LABEL]}", colour))
        bad = np.concatenate([[], *(it.x[~np.isfinite(it.points["value"])] for it in traces)])
        self._crosses.setData(
            bad, np.zeros(len(bad)), symbol="x", size=8, pen=None, brush=QColor(theme.error)
        )
        self.addItem(self._crosses)
        if len(bad):
            key.append(_coloured("✕ " + translate("CurvePlot", "NaN or infinite"), theme.error))
        self.key.setText("&nbsp;&nbsp; ".join(key))
        self._headroom = (0.36 if len(bad) else 0.24) if key else 0.08

    def fit(self) -> None:
        """Makes the part of the curves that is in view fill the height."""
        left, right = self.vb.viewRange()[0]
        x = np.concatenate([[], *(each.x for each in self._traces)])
        y = np.concatenate([[], *self._heights])
        y = y[(left <= x) & (x <= right) & ~np.isnan(y)]
        low, high = (y.min(), y.max()) if len(y) else (0.0, 1.0)
        room = (high - low) or abs(high) or 1.0
        self._crosses.setY(high + room * 0.1)
        self.setYRange(low - room * 0.08, high + room * self._headroom, padding=0)
        self.getAxis("left").setStyle(showValues=bool(len(y)))

    def nearest(self, position: QPointF) -> np.void | None:
        """The point that is drawn nearest to a place in the scene."""
        if not self._traces:
            return None
        place, (width, height) = self.vb.mapSceneToView(position), self.vb.viewPixelSize()
        x = np.concatenate([each.x for each in self._traces])
        points = np.concatenate([each.points for each in self._traces])
        y = np.where(np.isfinite(points["value"]), np.concatenate(self._heights), self._crosses.y())
        away = np.hypot((x - place.x()) / width, (y - place.y()) / height)
        point: np.void = points[np.nan_to_num(away, nan=np.inf).argmin()]
        return point

    def x_of(self, log: int, line: int) -> float | None:
        """Where the point of the nearest line lies. Of a bar's states, a NaN goes first."""
        if not self._traces:
            return None
        x = np.concatenate([each.x for each in self._traces])
        points = np.concatenate([each.points for each in self._traces])
        x, points = x[points["log"] == log], points[points["log"] == log]
        order = np.lexsort((np.isfinite(points["value"]), np.abs(points["line"] - line)))
        return float(x[order[0]]) if len(x) else None


def _heights(values: Floats, log_scale: bool) -> Floats:
    """The values as they are drawn, with NaN for those that cannot be."""
    can_draw = np.isfinite(values) & ((values > 0) | (not log_scale))
    values = np.where(can_draw, values, np.nan)
    return np.log10(values) if log_scale else values.clip(-_LARGEST, _LARGEST)


def _coloured(text: str, colour: str) -> str:
    """The key is rich text, and a stream's name comes from the log."""
    return f'<span style="color: {colour}">{escape(text)}</span>'
