"""Gives many lines a key at once, so that Python parses only one line of each shape."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from random import Random

import numpy as np
from numpy.typing import NDArray

from viewer.source.line_ends import find_line_ends

Indices = NDArray[np.intp]
Keys = NDArray[np.uint64]

PARSED_BYTES = 2_000
# Makes one key of two, in which their order counts: `first * MIX + second`.
MIX = np.uint64(0x9E3779B97F4A7C15)
_MOST_REMEMBERED = 100_000
_SLOT_BITS = 16
# Lines are copied in rows of so many bytes, since numpy gathers a row as fast as a byte.
_ROW = 32
_MOST_ROWS = PARSED_BYTES // _ROW + 1
_ROW_MASKS = np.tri(_ROW + 1, _ROW, -1, np.uint8) * np.uint8(255)
# With a random factor for each four bytes, two texts share a key once in 2**32 times at worst.
_FACTORS = np.frombuffer(Random(0).randbytes(_MOST_ROWS * _ROW * 2), np.uint64).reshape(
    _MOST_ROWS, -1
)
_WORD = 8
_ZEROS = np.uint64(int.from_bytes(b"0" * _WORD))


class PickedLines:
    """Some lines of a clean chunk, each cut to the part that is parsed."""

    def __init__(self, chunk: bytes, hits: list[int] | None) -> None:
        """Pick the lines in which some matches end, or else all."""
        self.parsed = 0  # how many of them had to be read as text
        self._chunk = chunk
        self._data = np.frombuffer(chunk + bytes(_ROW), np.uint8)
        ends = find_line_ends(chunk)
        self._count = len(ends)
        is_picked = np.full(len(ends), hits is None)
        if hits:
            is_picked[ends.searchsorted(np.array(hits) - 1)] = True
        self._picked = np.flatnonzero(is_picked)
        self._starts = np.append(0, ends + 1)[self._picked]
        self._lengths = ends[self._picked] - self._starts
        self._sizes = np.minimum(self._lengths, PARSED_BYTES)

    def __len__(self) -> int:
        return len(self._picked)

    def only(self, places: Indices) -> PickedLines:
        """Some of these lines."""
        some = copy(self)
        some._picked, some._starts = self._picked[places], self._starts[places]
        some._lengths, some._sizes = self._lengths[places], self._sizes[places]
        return some

    def cut(self, sizes: Indices) -> PickedLines:
        """These lines, of which keys take in no more than the first so many bytes."""
        some = copy(self)
        some._sizes = np.minimum(self._sizes, sizes)
        return some

    def text(self, at: int, most_bytes: int = PARSED_BYTES) -> str:
        """The text of one picked line."""
        self.parsed += 1
        start, size = self._starts.item(at), min(self._lengths.item(at), most_bytes)
        return self._chunk[start : start + size].decode("utf-8", "replace")

    def shapes(self) -> Keys:
        """A key for each line, which it shares with those that differ in digits and addresses."""
        # The LF keeps an address from running on into the next line.
        return _keys(self._data, self._starts, self._sizes + 1, _zero_numbers)

    def parts(self, starts: Indices, ends: Indices) -> Keys:
        """A key for the very bytes of one part of each line."""
        return _keys(self._data, self._starts + starts, np.minimum(ends, self._sizes) - starts)

    def bits(self, passes: Indices, *, others: bool) -> int:
        """The lines of the chunk that pass, as bits. `others` says whether those not picked do."""
        flags = np.full(self._count, others)
        flags[self._picked] = passes
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


class Verdicts:
    """What a function says of a line, asked once for each key."""

    def __init__(self, decide: Callable[[str], int]) -> None:
        self._decide = decide
        self._known: dict[int, int] = {}
        # The latest key for each value of the top bits, which numpy can look up without Python.
        self._keys = np.ones(1 << _SLOT_BITS, np.uint64)
        self._verdicts = np.zeros(1 << _SLOT_BITS, np.intp)

    def of(self, lines: PickedLines, keys: Keys) -> Indices:
        """The verdict on each line."""
        slots = (keys >> np.uint64(64 - _SLOT_BITS)).astype(np.intp)
        verdicts = self._verdicts.take(slots)
        missed = np.flatnonzero(self._keys.take(slots) != keys)
        if len(missed):
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            listed = keys[missed].tolist()
            for at, key in zip(missed.tolist(), listed, strict=True):
                if key not in self._known:
                    self._known[key] = self._decide(lines.text(at))
            verdicts[missed] = list(map(self._known.__getitem__, listed))
            # Of several keys for one slot, the same must get into both tables.
            kept = missed[np.unique(slots[missed], return_index=True)[1]]
            self._keys[slots[kept]], self._verdicts[slots[kept]] = keys[kept], verdicts[kept]
        return verdicts


def _keys(
    data: NDArray[np.uint8],
    starts: Indices,
    sizes: Indices,
    change: Callable[[NDArray[np.uint8]], None] | None = None,
) -> Keys:
    """A hash of each of some stretches of bytes, which hold no NUL."""
    counts = sizes // _ROW + 1
    firsts = counts.cumsum() - counts
    places = np.arange(counts.sum()) - firsts.repeat(counts)
    offsets = places * _ROW
    rows = _stretches(data, starts.repeat(counts) + offsets, _ROW)
    rows &= _ROW_MASKS.take(sizes.repeat(counts) - offsets, axis=0, mode="clip")
    if change:
        change(rows.ravel())
    products = _FACTORS.take(places, axis=0, mode="clip")
    products *= rows.view(np.uint32)
    return np.add.reduceat(products.ravel(), firsts * products.shape[1])


def _stretches(data: NDArray[np.uint8], starts: Indices, size: int) -> NDArray[np.uint8]:
    """A table with a copy of so many bytes from each start."""
    return _overlapping(data, size)[starts].view(np.uint8).reshape(-1, size)


def _overlapping(data: NDArray[np.uint8], size: int) -> NDArray[np.void]:
    return np.ndarray((len(data) - size + 1,), f"V{size}", data.data, strides=(1,))


def _zero_numbers(text: NDArray[np.uint8]) -> None:
    """Makes all digits 0, and all addresses of one length alike. "0x" stays unlike "5x"."""
    marks = np.flatnonzero((text[:-1] == ord("0")) & (text[1:] | 32 == ord("x")))
    # Eight bytes at a time. An address that is shorter may be a word, and is left alone.
    starts = marks + 2
    for is_first in (True, False):
        starts = starts[starts + _WORD <= len(text)]
        digits = _stretches(text, starts, _WORD)
        is_hex = (((digits | 32) - ord("a") < 6) | (digits - ord("0") < 10)).view("<u8")[:, 0] * 255
        leading = is_hex & ~(is_hex + 1)
        words = digits.view("<u8")[:, 0] & ~leading | leading & _ZEROS
        if is_first:
            starts, words = starts[~leading == 0], words[~leading == 0]
        _overlapping(text, _WORD)[starts] = words.view(f"V{_WORD}")
        starts += _WORD
    values = text - ord("0")
    values *= (values < 10).view(np.uint8)
    text -= values
    text[marks] = ord("1")
