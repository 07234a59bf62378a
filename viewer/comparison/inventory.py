"""The kinds of line and the settings that one log holds, gathered as it is read."""

from __future__ import annotations

import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from viewer.comparison.kinds import WORDLESS, KindReader, Kinds
from viewer.comparison.settings import MOST_VALUES, Setting, SettingReader
from viewer.records.envelopes.line_map import LineMap
from viewer.scan.clean import whole_lines
from viewer.scan.search import clean_chunk
from viewer.scan.shapes import PARSED_BYTES, PickedLines

MOST_KINDS = 1_000_000
_MOST_TEXT_BYTES = 64 << 20  # compressed
_LONGEST_DUMP = 64 << 10  # a line that states settings
# The logs of one folder share these many times the bounds of one log.
_SHARED_BY = 4
_SMALLEST_SHARE = 0.002

# A row for each kind. `text` counts the kinds in the order in which they were met.
ROW = np.dtype([(name, np.intp) for name in ("kind", "count", "first", "last", "text")])
Rows = NDArray[np.void]


@dataclass(frozen=True, eq=False)
class Inventory:
    """What one log holds, as far as a comparison needs it."""

    file: str
    lines: int
    rows: Rows  # in the order of their kinds
    settings: list[tuple[Setting, ...]]
    cut_at: int | None  # the line after which there was no room for more kinds
    lacks_settings: bool  # there was no room for them all
    # The first line of each kind, in compressed blocks, each with the number of its first text.
    blocks: tuple[tuple[int, bytes], ...] = field(repr=False)

    def texts(self, numbers: list[int]) -> Iterator[tuple[int, str]]:
        """The texts with some numbers, each with its number, in rising order."""
        starts, opened, lines = [start for start, _ in self.blocks], -1, [b""]
        for number in sorted(numbers):
            at = bisect_right(starts, number) - 1
            if at != opened:
                opened, lines = at, zlib.decompress(self.blocks[at][1]).split(b"\n")
            yield number, lines[number - starts[at]].decode()

    def in_file_lines(self, line_map: LineMap) -> Inventory:
        """The same with the file's own line numbers, for a log that was unwrapped."""
        rows, file_line = self.rows.copy(), line_map.file_line
        for column in ("first", "last"):
            rows[column] = list(map(file_line, rows[column].tolist()))
        return replace(
            self,
            lines=file_line(self.lines),
            rows=rows,
            settings=[
                tuple(each._replace(line=file_line(each.line)) for each in together)
                for together in self.settings
            ],
            cut_at=self.cut_at and file_line(self.cut_at),
        )


class InventoryBuilder:
    """Takes one log's unwrapped text, cut anywhere. The log is one of `among` that make a run."""

    def __init__(self, file: str, reader: KindReader, among: int = 1) -> None:
        share = min(max(_SHARED_BY / among, _SMALLEST_SHARE), 1)
        self.lines = 0
        self._file = file
        self._reader = reader
        self._most_kinds = int(MOST_KINDS * share)
        self._room_for_text = int(_MOST_TEXT_BYTES * share)
        self._settings = SettingReader(int(MOST_VALUES * max(share, 0.1)))
        self._rows: Rows = np.empty(0, ROW)
        self._blocks: list[tuple[int, bytes]] = []
        self._unfinished = b""
        self._cut_at: int | None = None

    def feed(self, data: bytes) -> Kinds:
        """Takes more text. Returns the kinds of the lines that it finishes, unless it is full."""
        run, self._unfinished = whole_lines(self._unfinished, data)
        if not run or self._cut_at:
            self.lines += run.count(b"\n")
            return np.empty(0, np.intp)
        lines = PickedLines(clean_chunk(run), None)
        kinds = self._reader.kinds(lines)
        self._add(lines, kinds)
        self.lines += len(kinds)
        if len(self._rows) >= self._most_kinds or self._room_for_text <= 0:
            self._cut_at = self.lines
        return kinds

    def finish(self) -> Kinds:
        """Takes a last line that has no LF."""
        return self.feed(b"\n" if self._unfinished else b"")

    def inventory(self) -> Inventory:
        """What the finished lines hold."""
        return Inventory(
            self._file,
            self.lines,
            self._rows[self._rows["kind"] != WORDLESS],
            self._settings.settings(),
            self._cut_at if self._cut_at != self.lines else None,
            self._settings.is_full,
            tuple(self._blocks),
        )

    def _add(self, lines: PickedLines, kinds: Kinds) -> None:
        order = kinds.argsort(kind="stable")
        distinct, starts, counts = np.unique(kinds[order], return_index=True, return_counts=True)
        firsts, lasts = order[starts], order[starts + counts - 1]
        is_new = ~is_among(distinct, self._rows["kind"])
        self._add_kinds(distinct[is_new], firsts[is_new], lines)
        at = self._rows["kind"].searchsorted(distinct)
        self._rows["count"][at] += counts
        self._rows["last"][at] = lasts + self.lines + 1

        wanted: set[int] = set()
        for kind, start, count in zip(distinct.tolist(), starts, counts, strict=True):
            if (more := self._settings.wanted(kind)) is not None:
                wanted.update(order[start : start + min(more, count)].tolist())
                wanted.add(int(order[start + count - 1]))
        for index in sorted(wanted):
            # Most kinds show by their first line that they state no setting.
            if self._settings.wanted(kind := kinds.item(index)) is not None:
                self._settings.read(kind, lines.text(index, _LONGEST_DUMP), self.lines + index + 1)

    def _add_kinds(self, kinds: Kinds, firsts: Kinds, lines: PickedLines) -> None:
        if not len(kinds):
            return
        texts = [_whole_words(lines.text(index, PARSED_BYTES + 1)) for index in firsts.tolist()]
        for kind, text in zip(kinds.tolist(), texts, strict=True):
            self._settings.meet(kind, text)
        block = zlib.compress("\n".join(texts).encode(), 1)
        self._blocks.append((len(self._rows), block))
        self._room_for_text -= len(block)
        rows = np.zeros(len(kinds), ROW)
        rows["kind"], rows["first"] = kinds, firsts + self.lines + 1
        rows["text"] = len(self._rows) + np.arange(len(kinds))
        self._rows = np.insert(self._rows, self._rows["kind"].searchsorted(kinds), rows)


def is_among(kinds: Kinds, in_order: Kinds) -> NDArray[np.bool_]:
    """For each kind, whether a sorted array holds it."""
    if not len(in_order):
        return np.zeros(len(kinds), np.bool_)
    return np.equal(in_order.take(in_order.searchsorted(kinds), mode="clip"), kinds)


def _whole_words(text: str) -> str:
    """A text without a last word that was cut, since half a secret would escape redaction."""
    if len(text) < PARSED_BYTES // 4 or len(text.encode()) <= PARSED_BYTES:
        return text
    return text.rpartition(" ")[0] + " [...]"
