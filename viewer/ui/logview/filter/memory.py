"""Stores a pane's filter, and restores it when its log is opened again."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject

from viewer.ui.logview.filter.bar import FilterBar
from viewer.ui.logview.filter.filtering import Filtering
from viewer.ui.logview.model.filters.conditions import Filter
from viewer.ui.logview.model.filters.stored import StoredFilter, store
from viewer.ui.logview.view import LogView


class FilterMemory(QObject):
    """Restores each part of a filter when its line can be read, until the user changes any."""

    def __init__(self, view: LogView, bar: FilterBar, filtering: Filtering) -> None:
        super().__init__(view)
        self._view, self._bar, self._filtering = view, bar, filtering
        self._waiting: StoredFilter | None = None
        self._restored = Filter()
        view.refreshed.connect(self._read_more)
        bar.cleared.connect(self._stop_waiting)

    def stored(self) -> dict[str, Any]:
        document, chosen = self._view.document, self._bar.filter
        if waiting := self._still_waiting():
            return waiting.as_json(document)
        return store(chosen, document, self._filtering.sample_lines())

    def restore(self, stored: object) -> None:
        restoring = StoredFilter(stored)
        restoring.read(self._view.document)
        self._show(restoring)

    def _stop_waiting(self) -> None:
        self._waiting = None

    def _still_waiting(self) -> StoredFilter | None:
        # A change of file resets the start, and is no change of the user's mind.
        now = self._bar.filter if self._waiting else self._restored
        if replace(now, start=1) != replace(self._restored, start=1):
            self._stop_waiting()
        return self._waiting

    def _read_more(self) -> None:
        if (waiting := self._still_waiting()) and waiting.read(self._view.document):
            self._show(waiting)

    def _show(self, restoring: StoredFilter) -> None:
        self._stop_waiting()
        self._bar.set_filter(restoring.filter)
        self._restored = self._bar.filter
        self._waiting = None if restoring.is_read else restoring
