"""Where the user is in a tab."""

from __future__ import annotations

from typing import NamedTuple


class ReadingPosition(NamedTuple):
    """All that is needed to bring a tab back to the same screen."""

    file: str
    line: int = 1  # of that file's text
    row: int = 0  # how far down the screen that line is
    is_current: bool = False  # or else it is only the line that the user scrolled to
    is_merged: bool = False  # in the merged view, if there is one
    is_following: bool = False  # at the end, whatever the line

    def is_at(self, other: ReadingPosition) -> bool:
        """Whether going from one to the other would lead nowhere."""
        if self.is_merged != other.is_merged:
            return False
        if self.is_following or other.is_following:
            is_same_view = self.is_merged or self.file == other.file
            return is_same_view and self.is_following == other.is_following
        return (self.file, self.line) == (other.file, other.line)
