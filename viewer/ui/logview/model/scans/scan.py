"""A scan of a whole log in the background, which goes on as the log grows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import zip_longest

from viewer.scan.search import clean_chunk
from viewer.source.index import LineIndex
from viewer.ui.logview.model.lineset import LineSet, pages_of
from viewer.ui.task import Task, give_way

# Takes a clean chunk, and gives the lines that pass as bits.
LineTest = Callable[[bytes], int]

# Two threads take parts of this size in turns. Reading and most tests need no interpreter lock.
_PART_BYTES = 8 << 20


class Scan:
    """The lines that pass a test, found in a thread and streamed into `lines`."""

    def __init__(self, index: LineIndex, new_test: Callable[[], LineTest]) -> None:
        """Start the scan. Each of its threads gets a test of its own."""
        self.lines = LineSet()
        self._reached = 0  # every line before this one has been tested
        self.has_passed = False
        self._passed = 0  # the last line of the latest whole pass
        self._index = index
        self._tests = new_test(), new_test()
        self._next = 1
        self._highest = 0
        self._task = Task(self._work)
        self.wake = self._task.wake
        self.cancel = self._task.cancel
        self.wake()

    @property
    def busy(self) -> bool:
        return self._task.busy

    def has_seen(self, line: int) -> bool:
        return line <= self._passed or line < self._reached

    def collect(self) -> set[int]:
        """Take in what was found, and return the pages that changed."""
        changed: set[int] = set()
        for result in self._task.take():
            if isinstance(result, int):
                self._passed, self.has_passed = result, True
                continue
            first, bits = result
            # The last line is tested again once it is finished, and may no longer pass.
            if self._highest >= first:
                self.lines.remove(first, self._highest)
                changed.update(pages_of(first, self._highest))
            self.lines.add_bits(first, bits)
            self._highest = first + bits.bit_length() - 1
            changed.update(pages_of(first, self._highest))
            self._reached = first
        return changed

    def _work(self) -> Iterator[tuple[int, int] | int]:
        last = self._index.line_count
        starts = self._index.part_starts(self._next, _PART_BYTES)
        parts = list(zip_longest(starts, starts[1:]))
        if len(parts) > 1:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(1, "scan") as helper:
                for own, other in zip(parts[::2], parts[1::2], strict=False):
                    ahead = helper.submit(list, self._tested(self._tests[1], *other))
                    yield from self._tested(self._tests[0], *own)
                    yield from ahead.result()
        if len(parts) % 2:
            yield from self._tested(self._tests[0], *parts[-1])
        self._next = max(last, 1)
        yield last

    def _tested(self, test: LineTest, start: int, stop: int | None) -> Iterator[tuple[int, int]]:
        for first, chunk in self._index.chunks(start, stop):
            if self._task.is_cancelled:
                return
            yield first, test(clean_chunk(chunk))
            give_way()
