"""Long work in a thread, which exists only while there is work to do."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

Result = TypeVar("Result")

_LONGEST_PAUSE_S = 0.2
_window_is_free = threading.Event()
_window_is_free.set()


@contextmanager
def foreground() -> Iterator[None]:
    """Pause every task at its next result. For the window's thread only.

    Each of the hundreds of Qt calls in a paint gives up the interpreter, and a busy thread would
    keep it for a whole switch interval every time.
    """
    was_free = _window_is_free.is_set()
    _window_is_free.clear()
    try:
        yield
    finally:
        if was_free:
            _window_is_free.set()


def give_way() -> None:
    """Wait while the window's thread is in the `foreground`."""
    if not _window_is_free.is_set():
        _window_is_free.wait(_LONGEST_PAUSE_S)


class Task(Generic[Result]):
    """Runs a generator each time it is woken. The window collects what it yields from a timer."""

    def __init__(self, work: Callable[[], Iterator[Result]]) -> None:
        self._work = work
        self._results: deque[Result] = deque()
        self._lock = threading.Lock()
        self._running = False
        self._again = False
        self.is_cancelled = False

    @property
    def busy(self) -> bool:
        """Whether there are results to take, or more may come."""
        return self._running or bool(self._results)

    def wake(self) -> None:
        """Run the work, or run it once more if it is under way."""
        with self._lock:
            self._again = True
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        """Stop at the next result, for good."""
        self.is_cancelled = True

    def take(self) -> list[Result]:
        return [self._results.popleft() for _ in range(len(self._results))]

    def _run(self) -> None:
        try:
            while self._claim():
                for result in self._work():
                    if self.is_cancelled:
                        break
                    self._results.append(result)
                    give_way()
        except BaseException:
            self._running = False
            raise

    def _claim(self) -> bool:
        with self._lock:
            self._running = self._again and not self.is_cancelled
            self._again = False
            return self._running
