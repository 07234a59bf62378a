"""Turns a line into runs of coloured glyphs on the cell grid."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from viewer.model import Level, Part
from viewer.ui.logview.model.cells import cell_count
from viewer.ui.logview.model.lines import DisplayLine
from viewer.ui.logview.model.long_lines.stress import stressed
from viewer.ui.logview.model.row_style import Emphasis
from viewer.ui.logview.paint.metrics import Metrics
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.lexing import coloured

BOLD = 0x80  # added to a role
_LEXED_CHARACTERS = 300
# In a native frame: the module's path (a source file's has a line number), and addresses.
_BESIDE_SYMBOL = re.compile(
    r"(?<![^\s(\[])(?:[A-Za-z]:|\.{1,2})?[/\\][^\s():]++(?!:\d):?|\+? ?\b0x[0-9a-f]+"
)
_EMBOLDEN = bytes(role | BOLD for role in range(256))
_SAME_ROLE = re.compile(rb"(.)\1*", re.DOTALL)
_PLAIN_OR_NOT = re.compile(r"([!-~](?:[ -~]*[!-~])?)|[^\t -~]+")
_CACHED_ROWS = 600


class TextRole(IntEnum):
    """The colour role of a character, named after a field of `Theme`.

    The eight ANSI colours are numbered after the last.
    """

    TEXT = 0
    MUTED = 1
    ERROR = 2
    WARNING = 3
    NOTE = 4
    LOCATION = 5
    SYMBOL = 6
    KEYWORD = 7
    STRING = 8
    NUMBER = 9


_BY_LEVEL = {
    Level.INFO: TextRole.NOTE,
    Level.WARNING: TextRole.WARNING | BOLD,
    Level.ERROR: TextRole.ERROR | BOLD,
    Level.FATAL: TextRole.ERROR | BOLD,
}
_BY_PART = {
    Part.PREFIX: TextRole.MUTED,
    Part.HEADER: TextRole.MUTED,
    Part.LOCATION: TextRole.LOCATION,
    Part.SYMBOL: TextRole.SYMBOL,
    Part.CODE: TextRole.KEYWORD,
}


def role_colours(theme: Theme) -> list[str]:
    """The colour of each role, by number."""
    return [*(getattr(theme, role.name.lower()) for role in TextRole), *theme.ansi]


def roles_of(
    line: DisplayLine, language: str | None, emphasis: Emphasis, cause_pattern: str = ""
) -> bytes:
    """One role for each character of the line."""
    text, parts = line.text, line.parts
    roles = bytearray([TextRole.MUTED if parts.level is Level.DEBUG else TextRole.TEXT]) * len(text)

    def paint(start: int, end: int, role: int) -> None:
        roles[start:end] = bytes([role]) * len(roles[start:end])

    def embolden(start: int, end: int) -> None:
        roles[start:end] = roles[start:end].translate(_EMBOLDEN)

    message = 0
    for start, end, part in parts.spans:
        if part is Part.LEVEL:
            paint(start, end, _BY_LEVEL.get(parts.level, TextRole.MUTED))
        elif not language or part in (Part.PREFIX, Part.HEADER):
            paint(start, end, _BY_PART[part])
        if part in (Part.PREFIX, Part.HEADER) and end <= line.header_end:
            message = end
    if language:
        source = text[message : min(message + _LEXED_CHARACTERS, line.fields_start)]
        # Compilers quote source behind a margin: "  12 | int x;".
        margin, bar, _ = source.partition("|")
        if bar and (margin.isspace() or margin.strip().isdecimal()):
            paint(message, message + len(margin) + 1, TextRole.MUTED)
            message, source = message + len(margin) + 1, source[len(margin) + 1 :]
        for start, end, name in coloured(source, language):
            paint(message + start, message + end, TextRole[name.upper()])
    elif emphasis is Emphasis.REASON:
        for stretch in stressed(line, cause_pattern):
            embolden(*stretch)
    elif emphasis is Emphasis.SYMBOL:
        embolden(message, len(text))
        for match in _BESIDE_SYMBOL.finditer(text, message):
            paint(*match.span(), TextRole.MUTED)
    for start, end, colour, bold in line.colours:
        if colour is not None:
            paint(start, end, len(TextRole) + colour)
        if bold:
            embolden(start, end)
    paint(line.fields_start, len(text), TextRole.MUTED)
    return bytes(roles)


class GlyphRun(NamedTuple):
    """Characters in one role and font, `x` pixels from the first cell of their row."""

    x: float
    pen: QPen
    font: QFont
    text: str


class Typesetter:
    """Makes, caches and draws the glyph runs of one font and theme."""

    def __init__(self, metrics: Metrics, theme: Theme) -> None:
        self._metrics = metrics
        self._pens = [QPen(QColor(colour)) for colour in role_colours(theme)]
        self._roles = lru_cache(_CACHED_ROWS)(roles_of)
        self._font_for = lru_cache(8192)(self._choose_font)
        self._font = lru_cache(64)(self._make_font)
        self.runs = lru_cache(_CACHED_ROWS)(self._make_runs)

    def draw(self, painter: QPainter, runs: list[GlyphRun], x: float, y: float) -> None:
        """Draw runs with the top left corner of their row's first cell at (x, y)."""
        y += self._metrics.baseline
        font = pen = None
        for run in runs:
            if run.font is not font:
                painter.setFont(font := run.font)
            if run.pen is not pen:
                painter.setPen(pen := run.pen)
            painter.drawText(QPointF(x + run.x, y), run.text)

    def _make_runs(
        self,
        line: DisplayLine,
        start: int,
        stop: int,
        language: str | None,
        emphasis: Emphasis,
        cause_pattern: str = "",
    ) -> list[GlyphRun]:
        """The runs of characters `start` to `stop`, placed from the column of `start`."""
        columns, cell = line.cells.columns, self._metrics.cell
        runs = []
        roles = self._roles(line, language, emphasis, cause_pattern)
        bounds = [
            start,
            *sorted(one.offset for one in line.hints if start < one.offset < stop),
            stop,
        ]
        for same in (one for span in pairwise(bounds) for one in _SAME_ROLE.finditer(roles, *span)):
            bold = same[1][0] >= BOLD
            pen = self._pens[same[1][0] & ~BOLD]
            for piece in _PLAIN_OR_NOT.finditer(line.glyphs, *same.span()):
                if piece[1]:
                    fitted = [(0, piece[1], self._font_for("0", bold))]
                else:
                    fitted = list(self._fit(piece[0], bold))
                for offset, text, font in fitted:
                    x = (columns[piece.start() + offset] - columns[start]) * cell
                    runs.append(GlyphRun(x, pen, font, text))
        return runs

    def _fit(self, text: str, bold: bool) -> Iterator[tuple[int, str, QFont]]:
        """The groups of glyphs, each spaced to fill its cells, as fallback fonts vary in width."""
        clusters: list[tuple[int, str]] = []
        for offset, character in enumerate(text.rstrip("\u200b")):
            category = unicodedata.category(character)
            if category in ("Mn", "Me") and clusters:
                clusters[-1] = (clusters[-1][0], clusters[-1][1] + character)
            elif category != "Cf":
                clusters.append((offset, "\ufffd" if category in ("Cc", "Zl", "Zp") else character))
        for font, group in groupby(clusters, lambda cluster: self._font_for(cluster[1][0], bold)):
            offsets, texts = zip(*group, strict=True)
            yield offsets[0], "".join(texts), font

    def _choose_font(self, character: str, bold: bool) -> QFont:
        """The font in which a character advances by exactly its cells."""
        cells = cell_count(character)
        # An emoji fills two cells as it is.
        is_wide = cells == 2 and unicodedata.category(character) != "So"
        measures = QFontMetricsF(self._font(is_wide, bold, 0))
        advance = measures.horizontalAdvance(character * 16) / 16
        return self._font(is_wide, bold, round(cells * self._metrics.cell - advance, 2))

    def _make_font(self, is_wide: bool, bold: bool, slack: float) -> QFont:
        font = QFont(self._metrics.wide_font if is_wide else self._metrics.font)
        font.setBold(bold)
        if slack:
            font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, slack)
        return font
