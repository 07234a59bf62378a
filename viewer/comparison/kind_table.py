"""The kinds of line of all the logs of one run, as one table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from viewer.comparison.inventory import ROW, Inventory, is_among
from viewer.comparison.kinds import WORDING_SHIFT, Kinds
from viewer.model import LineKind, Problem
from viewer.scan.shapes import Indices


class KindTable:
    """A row for each kind in each log. A kind that several logs hold has several rows."""

    def __init__(self, inventories: Sequence[Inventory]) -> None:
        self.inventories = inventories
        self.rows = np.concatenate([np.empty(0, ROW), *(each.rows for each in inventories)])
        sizes = [len(each.rows) for each in inventories]
        self.log = np.arange(len(inventories)).repeat(sizes)  # of each row
        self.kinds, places = np.unique(self.rows["kind"], return_inverse=True)
        self._totals = np.bincount(places, self.rows["count"]).astype(np.intp)
        self._starts = np.cumsum([0, *sizes])
        self._numbers = {each.file: number for number, each in enumerate(inventories)}

    def has(self, kinds: Kinds) -> NDArray[np.bool_]:
        """For each kind, whether the run has it."""
        return is_among(kinds, self.kinds)

    def has_wording(self, kinds: Kinds) -> NDArray[np.bool_]:
        """For each kind, whether the run has one with the same plain words."""
        return is_among(kinds >> WORDING_SHIFT, self.kinds >> WORDING_SHIFT)

    def counts(self, kinds: Kinds) -> Indices:
        """How many lines of each kind the run has."""
        if not len(self.kinds):
            return np.zeros(len(kinds), np.intp)
        return self._totals.take(self.kinds.searchsorted(kinds), mode="clip") * self.has(kinds)

    def for_each_row(self, by_file: Mapping[str, int]) -> Indices:
        """For each row, the number that its log has in a mapping."""
        return np.array([by_file[each.file] for each in self.inventories], np.intp)[self.log]

    def one_of_each_kind(self, rows: Indices) -> Indices:
        """Some rows, without those whose kind an earlier one has."""
        return rows[np.sort(np.unique(self.rows["kind"][rows], return_index=True)[1])]

    def starts_in(self, problems: Iterable[Problem]) -> NDArray[np.bool_]:
        """For each row, whether its first line is one of some problems' own."""
        by_log: dict[int, list[tuple[int, int]]] = {}
        for problem in problems:
            for each in problem.occurrences:
                if (log := self._numbers.get(each.file)) is not None:
                    by_log.setdefault(log, []).extend(each.ranges)
        found = np.zeros(len(self.rows), np.bool_)
        for log, ranges in by_log.items():
            own = slice(*self._starts[log : log + 2])
            starts, ends = np.sort(np.array(ranges, np.intp).reshape(-1, 2), axis=0).T
            lines = self.rows["first"][own]
            found[own] = starts.searchsorted(lines, "right") > ends.searchsorted(lines, "left")
        return found

    def describe(self, rows: Indices) -> list[LineKind]:
        """Some rows with their texts."""
        chosen, logs = self.rows[rows], self.log[rows]
        texts = {
            (log, number): text
            for log in set(logs.tolist())
            for number, text in self.inventories[log].texts(chosen["text"][logs == log].tolist())
        }
        counts = self.counts(chosen["kind"]).tolist()
        return [
            LineKind(self.inventories[log].file, first, texts[log, text], count, last)
            for log, count, (_, _, first, last, text) in zip(
                logs.tolist(), counts, chosen.tolist(), strict=True
            )
        ]
