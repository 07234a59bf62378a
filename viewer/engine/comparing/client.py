"""The window's side of a comparison. The work itself is imported only in the other process."""

import atexit
import multiprocessing
import threading
from collections import deque
from collections.abc import Sequence
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from viewer.engine.comparing.messages import Answer, NotCompared, RunSoFar
from viewer.language import Message
from viewer.model import FaultlensError
from viewer.source.names import input_paths
from viewer.source.pipes import is_pipe, read_pipe
from viewer.source.spool import Spool, append
from viewer.system.processes import spawn

# A log that keeps growing is compared again no sooner than this.
_REST_S = 1.0


class ComparisonClient:
    """Reads a good run, and then compares each run that it is given, until `close`.

    No call waits for the other process: a thread sends the requests and queues the answers.
    """

    def __init__(self, path: str, signatures: Sequence[Path]) -> None:
        self.path = path  # of the good run, or of the copy of a pipe
        self._signatures = tuple(signatures)
        self._spool = Spool()
        self._answers: deque[Answer] = deque()
        self._request: RunSoFar | None = None
        self._wanted = threading.Event()
        self._closed = threading.Event()
        self._lock = threading.Lock()  # keeps a process from starting after `close`
        self._process: BaseProcess | None = None
        threading.Thread(target=self._run, daemon=True).start()
        atexit.register(self.close)

    def compare(self, run: RunSoFar) -> None:
        """Ask for a comparison, in place of any that has not been started."""
        self._request = run
        self._wanted.set()

    def poll(self) -> list[Answer]:
        return [self._answers.popleft() for _ in range(len(self._answers))]

    def close(self) -> None:
        """End the process at once, and remove every temporary file."""
        atexit.unregister(self.close)
        with self._lock:
            self._closed.set()
            self._wanted.set()
            if self._process:
                self._process.kill()
                self._process.join()
            self._spool.close()

    def _run(self) -> None:
        try:
            self._copy_a_pipe()
            ours, theirs = multiprocessing.Pipe()
            with ours:
                with theirs, self._lock:
                    if self._closed.is_set():
                        return
                    arguments = self.path, self._signatures, self._spool.folder, theirs
                    self._process = spawn(_serve, *arguments)
                self._converse(ours)
        except FaultlensError as error:
            self._answers.append(NotCompared(str(error)))
        except (EOFError, OSError):
            self._answers.append(
                NotCompared(Message("The comparison stopped because its process was ended."))
            )

    def _copy_a_pipe(self) -> None:
        """The other process could not open `<(zcat good.log.gz)`."""
        if is_pipe(Path(self.path)):
            copy = self._spool.new()
            for piece in read_pipe(input_paths([self.path])[0], self._closed):
                append(copy, piece)
            self.path = str(copy)

    def _converse(self, connection: Connection) -> None:
        rest_s = 0.0
        while True:
            self._answers.append(answer := connection.recv())
            if isinstance(answer, NotCompared) or self._closed.wait(rest_s):
                return
            self._wanted.wait()
            self._wanted.clear()
            connection.send(self._request)
            rest_s = _REST_S


def _serve(path: str, signatures: Sequence[Path], spool: Path, connection: Connection) -> None:
    """The new process's entry point."""
    from viewer.engine.comparing.worker import serve

    serve(path, signatures, spool, connection)
