"""Named colours for the log and the panes round it, read from `resources/themes/`."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor, QPalette

from viewer.bundled import RESOURCES
from viewer.model import FaultlensError, Severity

LIGHT = "light"
DARK = "dark"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class Theme:
    """Colours as `#rrggbb`, fit for QColor and for style sheets.

    Every foreground meets WCAG AA on every surface and tint; `on_accent` meets it on `accent` and
    on the colours of the severities.
    """

    name: str
    dark: bool
    # Surfaces
    background: str  # the log, lists and fields
    pane: str  # the side panes
    window: str  # bars and dialogs
    raised: str  # buttons, menus and tooltips
    hover: str
    selected: str  # the selected row of a list
    badge: str  # behind counts, tags and inline code
    border: str  # between panes
    border_strong: str  # round controls, and scroll bar handles
    # Foregrounds
    text: str
    muted: str
    link: str
    accent: str
    on_accent: str
    error: str
    warning: str
    note: str
    success: str
    # Tints, which lie behind text
    error_tint: str
    warning_tint: str
    note_tint: str
    # The log's own tints
    current_line: str
    selection: str
    block: str  # the lines of an error block
    cause: str
    fold: str
    added: str  # the number of a line that differs from the good run
    hit: str
    current_hit: str
    highlights: tuple[str, ...]  # for the user's patterns
    # The log's own foregrounds
    caution: str  # for bars and ticks, where `warning` could be taken for `error`; not for text
    mark: str
    location: str
    symbol: str
    keyword: str
    string: str
    number: str
    ansi: tuple[str, ...]  # black, red, green, yellow, blue, magenta, cyan and white

    def severity(self, severity: Severity) -> str:
        """The foreground colour of a severity."""
        return str(getattr(self, severity.value))

    def severity_tint(self, severity: Severity) -> str:
        """The background colour of a severity."""
        return str(getattr(self, f"{severity.value}_tint"))


@cache
def load_theme(name: str) -> Theme:
    """The theme called `LIGHT` or `DARK`."""
    if name not in (LIGHT, DARK):
        raise FaultlensError(f"There is no theme called {name!r}.")
    data = tomllib.loads((RESOURCES / "themes" / f"{name}.toml").read_text(encoding="utf-8"))
    if data.pop("version") != _VERSION:
        raise FaultlensError(f"The theme {name!r} belongs to another version of Faultlens.")
    for key in ("highlights", "ansi"):
        data[key] = tuple(data[key])
    return Theme(name=name, **data)


def palette(theme: Theme) -> QPalette:
    """The palette that makes stock widgets match the theme."""
    role = QPalette.ColorRole
    result = QPalette(QColor(theme.raised), QColor(theme.window))
    for key, colour in {
        role.Window: theme.window,
        role.WindowText: theme.text,
        role.Base: theme.background,
        role.AlternateBase: theme.pane,
        role.Text: theme.text,
        role.PlaceholderText: theme.muted,
        role.Button: theme.raised,
        role.ButtonText: theme.text,
        role.BrightText: theme.error,
        role.ToolTipBase: theme.raised,
        role.ToolTipText: theme.text,
        role.Highlight: theme.accent,
        role.HighlightedText: theme.on_accent,
        role.Accent: theme.accent,
        role.Link: theme.link,
        role.LinkVisited: theme.link,
        role.Light: theme.raised,
        role.Midlight: theme.hover,
        role.Mid: theme.border,
        role.Dark: theme.border_strong,
    }.items():
        result.setColor(key, QColor(colour))
    for key in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, key, QColor(theme.border_strong))
    return result
