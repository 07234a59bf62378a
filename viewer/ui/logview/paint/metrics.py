"""The sizes that follow from the font: cells, rows and the gutter."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QFontMetricsF, QGuiApplication

from viewer.ui.logview.model.options import ViewOptions

# In ems. Fonts differ widely in the leading that they bring.
_ROW_HEIGHT = 1.5
_LABEL_SCALE = 0.88
# Left to itself, a system that is not set to Chinese may fall back on the Japanese forms.
CHINESE_FAMILIES = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
_MOST_OVERLAP = 0.5  # in pixels, which the margins of a Chinese character absorb


def log_font(options: ViewOptions) -> QFont:
    """The user's font, or the system's fixed-width one."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font = QFont(options.font_family or system.family(), options.font_size)
    font.setStyleHint(QFont.StyleHint.Monospace)
    # Faster, and a ligature would join characters that the log keeps apart.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    font.setKerning(False)
    return font


class Metrics:
    """Lengths in logical pixels. Edges fall on device pixels, so they stay sharp at any scale."""

    def __init__(self, font: QFont, scale: float) -> None:
        self.scale = scale
        self.font = font
        self.bold = QFont(font)
        self.bold.setBold(True)
        measures = QFontMetricsF(font)
        self.cell = measures.horizontalAdvance("0" * 100) / 100
        # A Chinese character is one em wide, and two cells are about 1.2. At the same size as the
        # rest it would look letter-spaced.
        self.wide_font = QFont(font)
        self.wide_font.setFamilies([*font.families(), *CHINESE_FAMILIES])
        self.wide_font.setPixelSize(max(int(2 * self.cell + _MOST_OVERLAP), 1))
        self.row = self.snap(max(measures.height(), QFontInfo(font).pixelSize() * _ROW_HEIGHT))
        self.baseline = self.snap((self.row - measures.height()) / 2 + measures.ascent())
        self.hairline = max(int(scale), 1) / scale
        self.label_font = QGuiApplication.font()
        self.label_font.setPointSizeF(font.pointSizeF() * _LABEL_SCALE)
        self.labels_left = self.snap(1.6 * self.cell)
        self.set_digits(3)

    def set_digits(self, digits: int, labels: Sequence[str] = ()) -> None:
        """Make room in the gutter for line numbers this long, after any labels of files."""
        self.digits, self.labels = digits, labels
        widths = map(QFontMetricsF(self.label_font).horizontalAdvance, labels)
        self.labels_width = max(widths) + self.cell if labels else 0.0
        self.numbers_right = self.snap((digits + 1.5) * self.cell + self.labels_width)
        self.marker_centre = self.snap(self.numbers_right + 1.25 * self.cell)
        self.gutter = self.snap(self.numbers_right + 2.4 * self.cell)
        self.bar = self.snap(3)
        self.text_left = self.snap(self.gutter + self.bar + self.cell)

    def snap(self, length: float) -> float:
        return round(length * self.scale) / self.scale
