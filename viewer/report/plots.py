"""Lays a plot out for the HTML export, whose template draws it as SVG."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from viewer.language import Message, tr, translated
from viewer.model import Axis, Plot

WIDTH, HEIGHT = 500, 190
LEFT, RIGHT, TOP, BOTTOM = 62, 484, 22, 166
_MOST_TICKS = 5
_LARGEST = 1e100  # so that no difference overflows
_AXES = {
    Axis.TIME: Message("by seconds since the first"),
    Axis.STEP: Message("by step"),
    Axis.EPOCH: Message("by epoch"),
    Axis.ORDER: Message("in the order printed"),
}


class AxisTick(NamedTuple):
    at: float
    text: str


class Figure(NamedTuple):
    """A plot in the units of the picture, whose y grows downwards."""

    name: str
    caption: str
    paths: list[tuple[str, str]]  # each curve's label, and its path data
    not_finite: list[float]  # the x of values that are NaN or infinite
    first_not_finite: str  # where, in words
    x_ticks: list[AxisTick]
    y_ticks: list[AxisTick]


def figure_of(plot: Plot) -> Figure:
    def height(value: float) -> float | None:
        if not isfinite(value):
            return None
        return log10(value) if plot.is_logarithmic else max(min(value, _LARGEST), -_LARGEST)

    curves = [list(zip(each.x, map(height, each.y), strict=True)) for each in plot.curves]
    xs = [x for curve in curves for x, _ in curve]
    ys = [y for curve in curves for _, y in curve if y is not None]
    across, up = _scale(xs, LEFT, RIGHT), _scale(ys or [0], BOTTOM, TOP)
    bad = sorted(x for curve in curves for x, y in curve if y is None)

    def path(curve: list[tuple[float, float | None]]) -> Iterator[str]:
        for _, run in groupby(curve, key=lambda point: point[1] is None):
            if places := [f"{across(x)},{up(y)}" for x, y in run if y is not None]:
                yield f"M{' '.join(places)}h0"  # with a round cap, a lone point is a dot

    unit = {Axis.ORDER: tr("value"), Axis.TIME: tr("second")}.get(plot.axis, plot.axis.value)
    caption = translated(_AXES[plot.axis])
    return Figure(
        plot.name,
        tr("{0}, on a log scale", caption) if plot.is_logarithmic else caption,
        [(each.label, "".join(path(own))) for each, own in zip(plot.curves, curves, strict=True)],
        sorted({round(across(x)) for x in bad}),
        tr("NaN or infinite, first at {0} {1:,.9g}", unit, bad[0]) if bad else "",
        [AxisTick(across(x), f"{x:,.9g}") for x in _round_values(xs)],
        [
            AxisTick(up(y), f"{10.0**y:.3g}" if plot.is_logarithmic else f"{y:,.6g}")
            for y in _round_values(ys)
        ],
    )


def _scale(values: Sequence[float], start: float, end: float) -> Callable[[float], float]:
    """What places the least of some values at `start`, and the greatest at `end`."""
    low, extent = min(values), max(values) - min(values)
    return lambda value: round(
        start + (end - start) * ((value - low) / extent if extent else 0.5), 1
    )


def _round_values(values: Sequence[float]) -> list[float]:
    """A few multiples of 1, 2 or 5 times a power of ten, within the range of some values."""
    low, high = min(values, default=0), max(values, default=0)
    least = (high - low) / _MOST_TICKS
    if least < 1 / _LARGEST:
        return list(values[:1])
    power = 10.0 ** floor(log10(least))
    spacing = next(power * each for each in (1, 2, 5, 10, 20) if power * each >= least)
    return [spacing * count for count in range(ceil(low / spacing), floor(high / spacing) + 1)]
