"""The display options of the log panes. Field names are keys of `settings.json`."""

from __future__ import annotations

from dataclasses import dataclass, replace

from viewer.system.desktop import DEFAULT_FONT_SIZE
from viewer.ui.logview.model.filters.terms import SavedFilter

FONT_SIZES = range(6, 41)
MOST_HIGHLIGHTS = 12
MOST_FIND_HISTORY = 20


@dataclass(frozen=True, slots=True)
class Highlight:
    """A pattern of the user's, and which of the theme's highlight colours it takes."""

    pattern: str
    regex: bool = False
    match_case: bool = False
    colour: int = 0


@dataclass(frozen=True, slots=True)
class ViewOptions:
    """The options that all log panes share."""

    font_family: str = ""  # empty: the system's fixed-width font
    font_size: int = DEFAULT_FONT_SIZE  # points
    wrap: bool = False
    short_headers: bool = True  # where a header would fill most of the pane
    highlights: tuple[Highlight, ...] = ()
    find_history: tuple[str, ...] = ()  # the latest first
    editor_command: str = ""  # with {file} and {line}; empty: look for an editor
    saved_filters: tuple[SavedFilter, ...] = ()

    def for_painting(self) -> ViewOptions:
        """These options without those that change nothing in the view."""
        return replace(self, find_history=(), saved_filters=())

    def remembering(self, text: str) -> ViewOptions:
        """These options with `text` at the head of the find history."""
        earlier = (entry for entry in self.find_history if entry != text)
        return replace(self, find_history=(text, *earlier)[:MOST_FIND_HISTORY])
