"""Turns a stretch of a line into runs of glyphs that sit on the grid, and keeps them for reuse."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QStaticText

from viewer.ui.logview.cells import cell_count
from viewer.ui.logview.inks import BOLD, ink_colours, inks_of
from viewer.ui.logview.lines import Line
from viewer.ui.logview.metrics import Metrics
from viewer.ui.theme import Theme

_SAME_INK = re.compile(rb"(.)\1*", re.DOTALL)
_PLAIN_OR_NOT = re.compile(r"([!-~](?:[ -~]*[!-~])?)|[^\t -~]+")
_KEPT_ROWS = 600


class Run(NamedTuple):
    """Characters in one ink and font. Plain ASCII is laid out ahead, which is faster to draw."""

    origin: QPointF
    pen: QPen
    font: QFont
    text: QStaticText | str


class Typesetter:
    """Serves one font and one theme."""

    def __init__(self, metrics: Metrics, theme: Theme) -> None:
        self._metrics = metrics
        self._pens = [QPen(QColor(colour)) for colour in ink_colours(theme)]
        self._measures = [QFontMetricsF(metrics.font), QFontMetricsF(metrics.bold)]
        self._tops = [metrics.baseline - measures.ascent() for measures in self._measures]
        self._inks = lru_cache(_KEPT_ROWS)(inks_of)
        self._slack = lru_cache(8192)(self._measure_slack)
        self._spaced = lru_cache(64)(self._spaced_font)
        self.runs = lru_cache(_KEPT_ROWS)(self._set)
        self._static = lru_cache(_KEPT_ROWS)(_static)

    @staticmethod
    def draw(painter: QPainter, runs: list[Run], x: float, y: float) -> None:
        """Draw runs with the top left corner of their row's first cell at (x, y)."""
        shift = QPointF(x, y)
        font = pen = None
        for run in runs:
            if run.font is not font:
                painter.setFont(font := run.font)
            if run.pen is not pen:
                painter.setPen(pen := run.pen)
            if isinstance(run.text, str):
                painter.drawText(run.origin + shift, run.text)
            else:
                painter.drawStaticText(run.origin + shift, run.text)

    def draw_plain(self, painter: QPainter, text: str, x: float, y: float) -> None:
        """Draw ASCII in the painter's pen and the log's font, in the row whose top is `y`."""
        painter.setFont(self._metrics.font)
        painter.drawStaticText(QPointF(x, y + self._tops[0]), self._static(text))

    def _set(
        self, line: Line, start: int, stop: int, language: str | None, stressed: bool
    ) -> list[Run]:
        """The runs of characters `start` to `stop`, placed from the column of `start`."""
        columns, cell = line.cells.columns, self._metrics.cell
        runs = []
        for same in _SAME_INK.finditer(self._inks(line, language, stressed), start, stop):
            bold = same[1][0] >= BOLD
            pen = self._pens[same[1][0] & ~BOLD]
            for piece in _PLAIN_OR_NOT.finditer(line.glyphs, *same.span()):
                if piece[1]:
                    x = (columns[piece.start()] - columns[start]) * cell
                    font = self._spaced(bold, self._slack("0", bold))
                    runs.append(Run(QPointF(x, self._tops[bold]), pen, font, _static(piece[1])))
                    continue
                for offset, text, font in self._fit(piece[0], bold):
                    x = (columns[piece.start() + offset] - columns[start]) * cell
                    runs.append(Run(QPointF(x, self._metrics.baseline), pen, font, text))
        return runs

    def _fit(self, text: str, bold: bool) -> Iterator[tuple[int, str, QFont]]:
        """Glyphs of fallback fonts have widths of their own: space each group out to its cells."""
        clusters: list[tuple[int, str]] = []
        for offset, character in enumerate(text.rstrip("\u200b")):
            category = unicodedata.category(character)
            if category in ("Mn", "Me") and clusters:
                clusters[-1] = (clusters[-1][0], clusters[-1][1] + character)
            elif category != "Cf":
                clusters.append((offset, "\ufffd" if category in ("Cc", "Zl", "Zp") else character))
        for slack, group in groupby(clusters, lambda cluster: self._slack(cluster[1][0], bold)):
            offsets, texts = zip(*group, strict=True)
            yield offsets[0], "".join(texts), self._spaced(bold, slack)

    def _measure_slack(self, character: str, bold: bool) -> float:
        advance = self._measures[bold].horizontalAdvance(character * 16) / 16
        return round(cell_count(character) * self._metrics.cell - advance, 2)

    def _spaced_font(self, bold: bool, slack: float) -> QFont:
        font = QFont(self._metrics.bold if bold else self._metrics.font)
        if slack:
            font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, slack)
        return font


def _static(text: str) -> QStaticText:
    static = QStaticText(text)
    static.setTextFormat(Qt.TextFormat.PlainText)
    return static
