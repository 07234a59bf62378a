"""The window's side of the analysis process."""

import multiprocessing
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from viewer.engine.child import serve
from viewer.engine.events import Failure
from viewer.engine.inbox import Inbox
from viewer.engine.orders import Crash, Order, Plan


class Link:
    """Starts the process, and puts its events in an inbox from a thread of its own."""

    def __init__(self, plan: Plan, first: Sequence[Order], inbox: Inbox) -> None:
        # A fork would copy the window, with locks that its other threads hold.
        context = multiprocessing.get_context("spawn")
        their_orders, self._orders = context.Pipe(duplex=False)
        self._events, their_events = context.Pipe(duplex=False)
        self._inbox = inbox
        self._closing = False
        self.failed = False
        self._process = context.Process(
            target=serve, args=(plan, first, their_orders, their_events), daemon=True
        )
        with their_orders, their_events, _safe_path():
            self._process.start()
        self.pid = self._process.pid
        self._receiver = threading.Thread(target=self._receive, daemon=True)
        self._receiver.start()

    def send(self, order: Order) -> None:
        """Pass an order on, unless the process has died."""
        with suppress(OSError):
            self._orders.send(order)

    def close(self) -> None:
        """End the process at once: it holds nothing that needs saving."""
        self._closing = True
        self._process.kill()
        self._receiver.join()
        self._process.join()
        self._process.close()
        self._orders.close()
        self._events.close()

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while not self._closing:
                event = self._events.recv()
                if isinstance(event, Crash):
                    self._fail(f"on an internal error ({event.detail})")
                else:
                    self._inbox.put(event)
        if not self._closing:
            self._fail("because its process was ended")

    def _fail(self, how: str) -> None:
        self.failed = True
        self._inbox.put(Failure(f"Analysis stopped {how}; reload the log to start it again."))


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keep the new Python from importing, say, a `signal.py` that lies beside the user's log."""
    already = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not already:
            del os.environ["PYTHONSAFEPATH"]
