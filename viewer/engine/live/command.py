"""One run of a command whose output the window shows."""

import os
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from viewer.engine.live.events import CommandState, Event, Failure, Phase
from viewer.engine.live.liveness import CommandEnd
from viewer.engine.live.protocol import Ended
from viewer.language import Message, listed, plural, sentences
from viewer.source.command.meter import ProgressMeter
from viewer.source.command.process import Command, Output, StartError
from viewer.source.spool import SpoolError, append

# Wide, because ninja shortens its lines to fit.
_TERMINAL = os.terminal_size((200, 50))
# Nobody can press a key, so a pager would wait for ever.
_NO_PAGER = {"PAGER": "cat", "GIT_PAGER": "cat", "SYSTEMD_PAGER": "cat"}
STOP_GRACE_S = 2.0


class SpooledCommand:
    """Copies a command's output to a spool file and reports the command's state.

    This happens in the window's process, so that a long build survives the analysis process.
    """

    def __init__(
        self, arguments: Sequence[str], cwd: str | None, path: Path, send: Callable[[Event], None]
    ) -> None:
        self.path = path
        self._send = send
        self._meter = ProgressMeter()
        self._lock = threading.Lock()
        self._stopped = self._silenced = self._disk_full = False
        self._command: Command | None = None
        self._state = CommandState(Phase.RUNNING, time.monotonic())
        self._update_state()
        try:
            self._command = Command(
                arguments,
                [Output(self._write, _TERMINAL)],
                detached=True,
                stdin=subprocess.DEVNULL,
                cwd=cwd,
                environment=os.environ | _NO_PAGER,
            )
        except StartError as error:
            send(Failure(str(error)))
            self._update_state(phase=Phase.EXITED, ended=time.monotonic(), status=error.status)

    @property
    def pid(self) -> int | None:
        """The id of the command's process group, if it started."""
        return self._command.pid if self._command else None

    def wait(self) -> Ended:
        """Wait for the command's end, and report it."""
        if not self._command:
            return Ended(self.path)
        status = self._command.wait()
        phase = Phase.STOPPED if self._stopped else Phase.EXITED
        self._update_state(phase=phase, ended=time.monotonic(), status=status)
        end = CommandEnd(status, phase is Phase.STOPPED, self._state.elapsed)
        return Ended(self.path, end, self._command.is_alive())

    def stop(self) -> Failure | None:
        """End the command and all that it started. A failure is both reported and returned."""
        if not self._command:
            return None
        self._stopped = True
        if not (left := self._command.end(STOP_GRACE_S)):
            return None
        self._stopped = self._command.pid not in left  # or else its own end is still to come
        text = plural(
            len(left),
            "The command could not be stopped: process {1} would not end.",
            "The command could not be stopped: processes {1} would not end.",
            listed(map(str, left[:10])),
        )
        self._send(failure := Failure(text))
        return failure

    def silence(self) -> None:
        """Take no more output, as the spool file is about to be removed."""
        self._silenced = True

    def _write(self, data: bytes) -> bool:
        if self._silenced:
            return False
        # With Windows' CR LF, the window could show only the worker's converted copy.
        data = data.replace(os.linesep.encode(), b"\n")
        if not self._disk_full:
            try:
                append(self.path, data)
            except SpoolError as error:
                # The build matters more than its log, so its output is still taken.
                self._disk_full = True
                self._send(Failure(sentences([str(error), Message("The command runs on.")])))
        self._meter.feed(data)
        if self._meter.latest != self._state.progress:
            self._update_state(progress=self._meter.latest)
        return True

    def _update_state(self, **fields: object) -> None:
        with self._lock:
            if self._state.phase is Phase.RUNNING:
                self._state = replace(self._state, **fields)  # type: ignore[arg-type]
                self._send(self._state)
