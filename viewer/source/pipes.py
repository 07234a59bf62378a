"""Reading standard input, named pipes and other inputs that cannot be read twice."""

import os
import stat
import sys
import threading
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from typing import cast

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.source.names import STANDARD_INPUT, InputPath
from viewer.system.files import PIECE_BYTES, read_pieces, unreadable
from viewer.system.streams import open_pipe, wait_for_input

_CHECK_STOP_S = 0.2


def is_pipe(path: Path) -> bool:
    """Whether an input must be copied as it is read."""
    if str(path) == STANDARD_INPUT:
        return True
    try:
        mode = path.stat().st_mode
    except (OSError, ValueError):
        return False
    # A descriptor's name means another file, or none, in a process that we start.
    by_descriptor = str(path).startswith(("/dev/fd/", "/dev/stdin", "/proc/self/fd/"))
    return by_descriptor or not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def read_pipe(input_path: InputPath, stop: threading.Event | None = None) -> Iterator[bytes]:
    """A pipe's bytes as they arrive, until its writer closes it or `stop` is set."""
    try:
        if str(input_path.path) != STANDARD_INPUT:
            yield from _read_named(input_path, stop)
        elif sys.stdin is None:
            raise FaultlensError(Message("Standard input is closed."))
        elif stop is None:
            # read() would wait for a full piece, and hold off Ctrl+C until it had one.
            yield from read_pieces(cast(BufferedReader, sys.stdin.buffer).read1)
        else:
            # A thread that waits inside sys.stdin holds a lock that Python needs in order to exit.
            # On Windows so does one that waits on descriptor 0, hence the copy.
            with os.fdopen(os.dup(sys.stdin.fileno()), "rb", buffering=0) as copy:
                yield from _read(copy.fileno(), stop)
    except OSError as error:
        raise unreadable(input_path.name, error) from error


def _read_named(input_path: InputPath, stop: threading.Event | None) -> Iterator[bytes]:
    descriptor = open_pipe(input_path.path)
    try:
        mode = os.fstat(descriptor).st_mode
        device = stat.S_ISCHR(mode) or stat.S_ISBLK(mode)
        if device and not os.isatty(descriptor) and input_path.path.resolve() != Path(os.devnull):
            raise FaultlensError(Message("{0} is a device, not a log.", str(input_path.path)))
        yield from _read(descriptor, stop or threading.Event())
    finally:
        os.close(descriptor)


def _read(descriptor: int, stop: threading.Event) -> Iterator[bytes]:
    while not stop.is_set():
        if wait_for_input(descriptor, _CHECK_STOP_S):
            if not (piece := os.read(descriptor, PIECE_BYTES)):
                return
            yield piece
