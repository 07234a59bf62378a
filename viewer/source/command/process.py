"""Running a command with no shell, and taking its output as it is written."""

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.system.commands import open_channel, send_signal, start
from viewer.system.files import PIECE_BYTES, reason
from viewer.system.process_tree import end_tree, signal_group
from viewer.text import replace_unprintable

# The exit statuses that a shell gives.
NOT_FOUND = 127
NOT_EXECUTABLE = 126

_TICK_S = 0.05
# How long output may still come after the command has ended, from children that it left behind.
_LINGER_TICKS = 20


class StartError(FaultlensError):
    """Raised when a command cannot be started. `status` is what a shell would exit with."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Output(NamedTuple):
    """Where a command's output goes. `write` is called in a thread; False closes the channel."""

    write: Callable[[bytes], bool]
    terminal: os.terminal_size | None = None  # ask for a pseudo-terminal of this size


class Command:
    """A running command. With one `Output` its two streams are merged in the order written.

    A `detached` command has its own process group and no controlling terminal.
    """

    def __init__(
        self,
        arguments: Sequence[str],
        outputs: Sequence[Output],
        *,
        detached: bool,
        stdin: int | None = None,
        cwd: str | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._detached = detached
        self._group_gone = False
        ends = [open_channel(output.terminal) for output in outputs]
        try:
            self._process = start(
                arguments,
                (stdin, ends[0][1], ends[-1][1]),
                detached=detached,
                cwd=cwd,
                environment=os.environ if environment is None else environment,
            )
        except (OSError, ValueError) as error:
            for ours, _ in ends:
                os.close(ours)
            raise _start_error(arguments[0], cwd, error) from error
        finally:
            for _, theirs in ends:
                os.close(theirs)
        self._readers = [
            _Reader(ours, output.write) for (ours, _), output in zip(ends, outputs, strict=True)
        ]

    @property
    def pid(self) -> int:
        """The process's id, and its group's if it is detached."""
        return self._process.pid

    def wait(self) -> int:
        """The exit status (negative: a signal), once the command's output has been delivered."""
        status = self._process.wait()
        for reader in self._readers:
            reader.drain()
        return status

    def is_alive(self) -> bool:
        """Whether the command, or anything in its group, still runs."""
        if self._process.poll() is None:
            return True
        # Once the group has gone, its id may be given to a stranger.
        self._group_gone = self._group_gone or not (self._detached and signal_group(self.pid, 0))
        return not self._group_gone

    def send(self, number: int) -> None:
        """Send a signal to the command, and to its whole group if it is detached."""
        if not self.is_alive():
            return
        if self._detached:
            signal_group(self.pid, number)
        else:
            send_signal(self._process, number)

    def end(self, grace_s: float) -> list[int]:
        """End a detached command and all that it started. Returns the ids of any that still run."""
        return end_tree(self.pid, grace_s) if self.is_alive() else []


class _Reader(threading.Thread):
    def __init__(self, descriptor: int, write: Callable[[bytes], bool]) -> None:
        super().__init__(daemon=True)
        self._descriptor = descriptor
        self._write = write
        self._writing = False
        self.start()

    def run(self) -> None:
        try:
            while piece := self._read():
                self._writing = True
                if not self._write(piece):
                    break
                self._writing = False
        finally:
            os.close(self._descriptor)

    def drain(self) -> None:
        """Wait for the end of the output. Time spent on a slow consumer does not count."""
        ticks = 0
        while self.is_alive() and ticks < _LINGER_TICKS:
            self.join(_TICK_S)
            ticks += not self._writing

    def _read(self) -> bytes:
        try:
            return os.read(self._descriptor, PIECE_BYTES)
        except OSError:
            return b""  # how Linux ends a pseudo-terminal


def _start_error(program: str, cwd: str | None, error: OSError | ValueError) -> StartError:
    name = replace_unprintable(program)
    if isinstance(error, ValueError):
        return StartError(Message("{0} cannot be run: {1}.", name, str(error)), NOT_EXECUTABLE)
    if cwd is not None and error.filename == cwd:
        message = Message(
            "{0} cannot be run in {1}: {2}.", name, replace_unprintable(cwd), reason(error)
        )
        return StartError(message, NOT_EXECUTABLE)
    if isinstance(error, FileNotFoundError):
        return StartError(Message("The command {0} was not found.", name), NOT_FOUND)
    return StartError(Message("{0} cannot be run: {1}.", name, reason(error)), NOT_EXECUTABLE)
