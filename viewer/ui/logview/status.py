"""What the status bar shows of a log pane."""

from __future__ import annotations

from typing import NamedTuple

from viewer.ui.logview.model.document import Document


class Status(NamedTuple):
    """The counts that the status bar shows for the pane."""

    line_count: int = 0  # of the file
    folded: int = 0  # lines that folds hide
    kept: int = 0  # lines that the filter keeps
    filtered: bool = False  # whether a filter is on
    indexing_times: bool = False  # until it ends, the current line's time may be unknown
    unwrapped: bool = False

    @classmethod
    def of(cls, document: Document) -> Status:
        return cls(
            line_count=document.file_line_count,
            folded=document.rows.kept_count - len(document.rows),
            kept=document.filters.latest.rows.kept_count,
            filtered=document.filters.latest.filter.active,
            indexing_times=document.indexing_times,
            unwrapped=document.is_unwrapped,
        )
