"""Sets of line numbers as pages of bits: ten million lines take little more than a megabyte."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from operator import itemgetter

from viewer.model import Ranges

# Page `n` is an integer whose bit `b` stands for line `n * PAGE + b`.
PAGE = 4096
_FULL = (1 << PAGE) - 1


def span_bits(first: int, last: int, page: int) -> int:
    """The lines `first` to `last` that lie on a page."""
    start = max(first - page * PAGE, 0)
    stop = min(last - page * PAGE + 1, PAGE)
    return (1 << stop) - (1 << start) if start < stop else 0


def ranges_bits(ranges: Ranges, page: int) -> int:
    """The lines of `ranges` that lie on a page."""
    bits = 0
    for at in range(bisect_left(ranges, page * PAGE, key=itemgetter(1)), len(ranges)):
        first, last = ranges[at]
        if first // PAGE > page:
            break
        bits |= span_bits(first, last, page)
    return bits


def pages_of(first: int, last: int) -> range:
    """The pages that the lines `first` to `last` lie on."""
    return range(first // PAGE, last // PAGE + 1)


def in_ranges(ranges: Ranges, line: int) -> bool:
    """Whether one of the ranges holds the line."""
    at = bisect_left(ranges, line, key=itemgetter(1))
    return at < len(ranges) and ranges[at][0] <= line


def lines_in(ranges: Ranges) -> int:
    """How many lines the ranges hold."""
    return sum(last - first + 1 for first, last in ranges)


class LineSet:
    """A set of line numbers."""

    def __init__(self, pages: dict[int, int] | None = None) -> None:
        self.pages = pages or {}

    @classmethod
    def from_bits(cls, data: bytes) -> LineSet:
        """The set in which bit `n % 8` of byte `n // 8` stands for line n."""
        size = PAGE // 8
        pages = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
        return cls({page: bits for page, bits in enumerate(pages) if bits})

    def page(self, page: int) -> int:
        return self.pages.get(page, 0)

    def set_page(self, page: int, bits: int) -> None:
        if bits:
            self.pages[page] = bits
        else:
            self.pages.pop(page, None)

    def add(self, first: int, last: int) -> None:
        page, start = divmod(first, PAGE)
        if 0 <= last - first < PAGE - start:
            self.pages[page] = self.pages.get(page, 0) | ((2 << last - first) - 1) << start
            return
        for page in pages_of(first, last):
            self.set_page(page, self.page(page) | span_bits(first, last, page))

    def remove(self, first: int, last: int) -> None:
        for page in pages_of(first, last):
            self.set_page(page, self.page(page) & ~span_bits(first, last, page))

    def add_bits(self, first: int, bits: int) -> None:
        """Add the lines that `bits` stands for, its lowest bit being line `first`."""
        page, start = divmod(first, PAGE)
        bits <<= start
        while bits:
            self.set_page(page, self.page(page) | bits & _FULL)
            bits >>= PAGE
            page += 1

    def widened(self, page: int, reach: int) -> int:
        """The lines of a page that lie within `reach` (less than a page) of a member."""
        if not reach:
            return self.page(page)
        bits = self.page(page - 1) | self.page(page) << PAGE | self.page(page + 1) << 2 * PAGE
        done = 0
        while done < reach:
            step = min(done + 1, reach - done)
            bits |= bits << step | bits >> step
            done += step
        return bits >> PAGE & _FULL

    def at_or_after(self, line: int) -> int | None:
        page, start = divmod(line, PAGE)
        bits = self.page(page) >> start << start
        if not bits:
            page = self._nearest_page(page, 1)
            bits = self.page(page)
        return page * PAGE + (bits & -bits).bit_length() - 1 if bits else None

    def at_or_before(self, line: int) -> int | None:
        page, stop = divmod(line, PAGE)
        bits = self.page(page) & (2 << stop) - 1
        if not bits:
            page = self._nearest_page(page, -1)
            bits = self.page(page)
        return page * PAGE + bits.bit_length() - 1 if bits else None

    def count(self, first: int, last: int) -> int:
        """How many members lie from `first` to `last`."""
        pages = pages_of(first, last)
        ends = {pages[0], pages[-1]} if pages else set()
        inner = sum(self.page(page).bit_count() for page in pages[1:-1])
        return inner + sum((self.page(n) & span_bits(first, last, n)).bit_count() for n in ends)

    def count_in(self, ranges: Ranges) -> int:
        """How many members lie in `ranges`."""
        pages = (page for page in pages_of(ranges[0][0], ranges[-1][1]) if page in self.pages)
        return sum((self.pages[page] & ranges_bits(ranges, page)).bit_count() for page in pages)

    def on_page(self, page: int) -> list[int]:
        """The members on a page, in order."""
        digits = reversed(f"{self.page(page):b}")
        return [line for line, digit in enumerate(digits, page * PAGE) if digit == "1"]

    def differing_pages(self, other: LineSet) -> set[int]:
        pages = self.pages.keys() | other.pages.keys()
        return {page for page in pages if self.page(page) != other.page(page)}

    def _nearest_page(self, page: int, step: int) -> int:
        """The next page in one direction that has a member, or -1."""
        for near in range(page + step, page + 64 * step, step):
            if near in self.pages:
                return near
        beyond = [other * step for other in self.pages if other * step > page * step]
        return min(beyond) * step if beyond else -1

    def __contains__(self, line: int) -> bool:
        return bool(self.pages.get(line // PAGE, 0) >> line % PAGE & 1)

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.pages.values()))

    def __bool__(self) -> bool:
        return bool(self.pages)

    def __iter__(self) -> Iterator[int]:
        for page in sorted(self.pages):
            yield from self.on_page(page)

    def __and__(self, other: LineSet) -> LineSet:
        shared = ((page, bits & other.page(page)) for page, bits in self.pages.items())
        return LineSet({page: bits for page, bits in shared if bits})

    def __or__(self, other: LineSet) -> LineSet:
        added = {page: bits | self.page(page) for page, bits in other.pages.items()}
        return LineSet(self.pages | added)
