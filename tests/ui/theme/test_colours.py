import pytest
from PySide6.QtGui import QPalette

from viewer.model import FaultlensError, Severity
from viewer.ui.theme.colours import DARK, LIGHT, load_theme, palette

FOREGROUNDS = (
    "text muted link accent error warning note success mark location symbol keyword string"
)
GROUNDS = (
    "background pane window raised hover selected badge error_tint warning_tint note_tint "
    "current_line selection block cause fold added hit current_hit"
)


def contrast(first, second):
    """The WCAG contrast ratio of two colours, from 1 to 21. AA asks 4.5 of text."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", [LIGHT, DARK])
def test_every_foreground_can_be_read_on_every_background(name):
    theme = load_theme(name)
    foregrounds = [*(getattr(theme, key) for key in FOREGROUNDS.split()), theme.number, *theme.ansi]
    backgrounds = [*(getattr(theme, key) for key in GROUNDS.split()), *theme.highlights]
    pairs = [(colour, background) for colour in foregrounds for background in backgrounds]
    pairs += [(theme.on_accent, fill) for fill in (theme.accent, *map(theme.severity, Severity))]
    assert {pair for pair in pairs if contrast(*pair) < 4.5} == set()


def test_contrast_is_the_wcag_ratio():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


def test_the_palette_takes_the_colours_of_the_theme(qapp):
    theme = load_theme(DARK)
    assert palette(theme).color(QPalette.ColorRole.Base).name() == theme.background


def test_an_unknown_theme_is_named():
    with pytest.raises(FaultlensError, match="sepia"):
        load_theme("sepia")
