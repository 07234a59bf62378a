"""The window's side of live analysis: the client, its connection and its event queue.

The analysis itself is imported only in the worker process, so that the window starts quickly.
"""

from __future__ import annotations

import atexit
import multiprocessing
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from viewer.engine.live.command import SpooledCommand
from viewer.engine.live.events import (
    Analysed,
    Blocks,
    CommandState,
    Event,
    Failure,
    Grew,
    Notice,
    Progress,
    Target,
)
from viewer.engine.live.protocol import Crash, Ended, Follow, Ran, Request, Reread, WorkerConfig
from viewer.language import Message
from viewer.model import FaultlensError
from viewer.source.encoding import codec_named
from viewer.source.follow.followed_file import Origin
from viewer.source.names import InputPath, input_paths
from viewer.source.pipes import is_pipe, read_pipe
from viewer.source.spool import Spool, SpoolError, append
from viewer.system.files import reason
from viewer.system.memory import hide_from_collector
from viewer.system.processes import spawn
from viewer.text import replace_unprintable

PASTED_NAME = "pasted text"
# One batch holds no more than the window can handle between two frames or so.
_BATCH_WEIGHT = 2000
_EVENT_WEIGHT = 10


class AnalysisClient:
    """Follows and analyses a target in a worker process, until `close`.

    An error with the target arrives as a `Failure` event.

    Pipes and commands are copied to the spool here, by threads that only move bytes. The other
    process reads files alone, so it can die and be started again with nothing lost.
    """

    def __init__(
        self, target: Target, signatures: Sequence[Path] = (), encoding: str | None = None
    ) -> None:
        self.target = target
        self._signatures = tuple(signatures)
        self._codec = codec_named(encoding)
        self._queue = EventQueue()
        self._spool = Spool()
        self._closed = threading.Event()
        self._lock = threading.RLock()  # for the requests and the connection
        self._command_lock = threading.Lock()  # for replacing the command
        self._replayed: list[Request] = []  # what a new process must be told
        self._connection: WorkerConnection | None = None
        self._command: SpooledCommand | None = None
        self._waiter: threading.Thread | None = None
        try:
            self._open_target()
        except FaultlensError as error:
            self._queue.put(Failure(str(error)))
        self._connect()
        atexit.register(self.close)

    @property
    def pid(self) -> int | None:
        """The id of the analysis process."""
        return self._connection.pid if self._connection else None

    @property
    def spool(self) -> Spool:
        """The temporary files, which go at `close`."""
        return self._spool

    def poll(self) -> list[Event]:
        """The next events, in order. It never waits, and leaves a backlog for the next call."""
        return self._queue.take()

    def reload(self, encoding: str | None = None) -> None:
        """Read everything again in this encoding (None: detect it), even after a `Failure`."""
        self._codec = codec_named(encoding)
        self._reread(signatures_changed=False)

    def reload_signatures(self) -> None:
        """Analyse everything again with the signatures as they are now."""
        self._reread(signatures_changed=True)

    def stop_command(self) -> None:
        """End the command and all that it started. A `CommandState` or a `Failure` follows."""
        if self._command:
            _in_background(self._command.stop)

    def rerun(self) -> None:
        """Stop the command if it runs, and start it again. Its problems become a previous run's."""
        if self.target.command:
            _in_background(self._restart_command)

    def close(self) -> Failure | None:
        """End the command and the analysis process, and remove every temporary file.

        Returns the failure if the command would not end.
        """
        atexit.unregister(self.close)
        self._closed.set()
        with self._command_lock:
            failure = self._end_command()
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None
        self._spool.close()
        return failure

    def _open_target(self) -> None:
        if self.target.command:
            self._start_command()
        elif self.target.text is not None:
            path = self._spool.new()
            append(path, self.target.text.encode(errors="replace"))
            self._submit(Follow(InputPath(path, PASTED_NAME), Origin.COPY))
            self._submit(Ended(path))
        for input_path in input_paths(self.target.paths):
            if is_pipe(input_path.path):
                copy = self._spool.new()
                self._submit(Follow(input_path._replace(path=copy), Origin.COPY))
                _in_background(self._copy_pipe, input_path, copy)
            else:
                self._submit(
                    Follow(input_path._replace(path=input_path.path.absolute()), Origin.NAMED)
                )

    def _copy_pipe(self, input_path: InputPath, copy: Path) -> None:
        try:
            for piece in read_pipe(input_path, self._closed):
                append(copy, piece)
        except FaultlensError as error:
            self._queue.put(Failure(str(error)))
        self._submit(Ended(copy))

    def _start_command(self) -> None:
        command = self.target.command
        run = self._command = SpooledCommand(
            command, self.target.cwd, self._spool.new(), self._queue.put
        )
        with self._lock:
            self._replayed.clear()
            name = replace_unprintable(Path(command[0]).name)
            self._submit(Ran(InputPath(run.path, name), run.pid, command))
        self._waiter = _in_background(lambda: self._submit(run.wait()))

    def _end_command(self) -> Failure | None:
        if self._command and self._waiter:
            if failure := self._command.stop():
                return failure
            self._waiter.join()
            self._command.silence()
        return None

    def _restart_command(self) -> None:
        with self._command_lock:
            if self._closed.is_set() or self._end_command():
                return
            try:
                self._start_command()
            except SpoolError as error:
                self._queue.put(Failure(str(error)))

    def _submit(self, request: Request) -> None:
        with self._lock:
            self._replayed.append(request)
            if self._connection:
                self._connection.send(request)

    def _reread(self, *, signatures_changed: bool) -> None:
        with self._lock:
            if self._connection and not self._connection.failed:
                self._connection.send(Reread(self._codec, signatures_changed))
            elif not self._closed.is_set():
                self._connect()

    def _connect(self) -> None:
        try:
            folder = self._spool.folder
        except SpoolError as error:
            folder = None  # a plain file needs none
            self._queue.put(Notice(str(error)))
        with self._lock:
            named = [
                request.input_path.path
                for request in self._replayed
                if isinstance(request, Follow) and request.origin is Origin.NAMED
            ]
            has_copies = len(named) < len(self._replayed)
            watched = (*named, folder) if folder and has_copies else tuple(named)
            if self._connection:
                self._connection.close()
                self._connection = None
            config = WorkerConfig(folder, self._signatures, self._codec, watched)
            try:
                self._connection = WorkerConnection(config, self._replayed, self._queue)
            except OSError as error:
                self._queue.put(Failure(Message("Analysis cannot be started: {0}.", reason(error))))


def _in_background(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


class WorkerConnection:
    """Starts a worker process, sends it requests, and queues its events from a thread."""

    def __init__(self, config: WorkerConfig, first: Sequence[Request], queue: EventQueue) -> None:
        their_requests, self._requests = multiprocessing.Pipe(duplex=False)
        self._events, their_events = multiprocessing.Pipe(duplex=False)
        self._queue = queue
        self._closing = False
        self.failed = False
        with their_requests, their_events:
            self._process = spawn(_serve, config, first, their_requests, their_events)
        self.pid = self._process.pid
        self._receiver = threading.Thread(target=self._receive, daemon=True)
        self._receiver.start()

    def send(self, request: Request) -> None:
        """Send a request, unless the process has died."""
        with suppress(OSError):
            self._requests.send(request)

    def close(self) -> None:
        """End the process at once: it holds nothing that needs saving."""
        self._closing = True
        self._process.kill()
        self._receiver.join()
        self._process.join()
        self._process.close()
        self._requests.close()
        self._events.close()

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while not self._closing:
                event = self._events.recv()
                if isinstance(event, Blocks):
                    hide_from_collector(event.update.settled)
                if isinstance(event, Crash):
                    self._fail(
                        Message(
                            "Analysis stopped on an internal error ({0}); "
                            "reload the log to start it again.",
                            event.detail,
                        )
                    )
                else:
                    self._queue.put(event)
        if not self._closing:
            self._fail(
                Message(
                    "Analysis stopped because its process was ended; "
                    "reload the log to start it again."
                )
            )

    def _fail(self, text: str) -> None:
        self.failed = True
        self._queue.put(Failure(text))


def _serve(
    config: WorkerConfig, first: Sequence[Request], requests: Connection, events: Connection
) -> None:
    """Run the worker. This is the new process's entry point."""
    from viewer.engine.live.worker import WorkerProcess

    WorkerProcess(config, requests, events).run(first)


class EventQueue:
    """A queue between threads in which an event replaces any that it makes obsolete."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._events: OrderedDict[Hashable, Event] = OrderedDict()

    def put(self, event: Event) -> None:
        """Add an event."""
        key = _key(event)
        with self._lock:
            self._events[key] = event
            self._events.move_to_end(key)

    def take(self) -> list[Event]:
        """Remove and return the oldest events, at most one batch."""
        batch: list[Event] = []
        weight = 0
        with self._lock:
            while self._events and weight < _BATCH_WEIGHT:
                _, event = self._events.popitem(last=False)
                batch.append(event)
                weight += _EVENT_WEIGHT
                if isinstance(event, Blocks):
                    weight += len(event.update.settled)
        return batch


def _key(event: Event) -> Hashable:
    if isinstance(event, Analysed | Progress):
        return type(event).__name__
    if isinstance(event, CommandState):
        return event.phase, event.started
    return event if isinstance(event, Grew) else object()
