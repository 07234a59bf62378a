"""Starting another program, the channel for its output, and how it ended."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from viewer.language import Message
from viewer.system.command_lines import batch_file_would_misread, find_program
from viewer.system.streams import STDOUT


def start(
    arguments: Sequence[str],
    streams: tuple[int | None, int, int],
    *,
    detached: bool,
    cwd: str | None,
    environment: Mapping[str, str],
) -> "subprocess.Popen[bytes]":
    """Start a program with no shell. A `detached` one shares no terminal or group with us."""
    program, flags = find_program(arguments[0], cwd), 0
    if sys.platform == "win32":
        if batch_file_would_misread(program, arguments[1:]):
            raise ValueError(
                Message("a batch file would misread a sign in its arguments; use cmd /c")
            )
        # The command gets a pipe, on which Python would hold its output back and fail on any
        # character outside the code page. Output that we pass on to a console must be in its page.
        encoding = (not detached and os.device_encoding(STDOUT)) or "utf-8"
        python = {"PYTHONIOENCODING": f"{encoding}:backslashreplace", "PYTHONUNBUFFERED": "1"}
        environment = {**python, **environment}
        flags = subprocess.CREATE_NO_WINDOW if detached else 0
    with _outside_the_bundle(dict(environment)) as environment:
        return subprocess.Popen(
            [program, *arguments[1:]],
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=cwd,
            env=environment,
            start_new_session=detached,
            creationflags=flags,
        )


@contextmanager
def _outside_the_bundle(environment: dict[str, str]) -> Iterator[Mapping[str, str]]:
    """Take back PyInstaller's library path, which would break a user's build."""
    if not (bundle := getattr(sys, "_MEIPASS", None)):
        yield environment
    elif sys.platform == "win32":
        import ctypes

        folders = environment.get("PATH", "").split(os.pathsep)
        kept = (each for each in folders if not Path(each).is_relative_to(bundle))
        ctypes.windll.kernel32.SetDllDirectoryW(None)  # a new process inherits it
        try:
            yield environment | {"PATH": os.pathsep.join(kept)}
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        environment.pop("LD_LIBRARY_PATH", None)
        if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            environment["LD_LIBRARY_PATH"] = original
        yield environment


def send_signal(process: "subprocess.Popen[bytes]", number: int) -> None:
    """Signal one process. Windows can only end it."""
    process.send_signal(signal.SIGTERM if sys.platform == "win32" else number)


def lost_its_reader(status: int) -> bool:
    """Whether a program was ended for writing to a closed pipe."""
    return sys.platform != "win32" and status == -signal.SIGPIPE


def as_own_status(status: int) -> int:
    """What to give `sys.exit`, so as to end as a shell says that a program with `status` did."""
    if status < 0:
        return 128 - status
    # A crash on Windows has the top bit set, and Python 3.11 takes only a signed number.
    return status - (1 << 32) if status >= 1 << 31 else status


def open_channel(size: os.terminal_size | None) -> tuple[int, int]:
    """Open a pipe or pseudo-terminal, and return our descriptor and the command's."""
    if sys.platform == "win32" or size is None:
        return os.pipe()
    import termios

    try:
        ours, theirs = os.openpty()
    except OSError:
        return os.pipe()
    modes = termios.tcgetattr(theirs)
    modes[1] &= ~termios.OPOST  # or every LF would arrive as CR LF
    termios.tcsetattr(theirs, termios.TCSANOW, modes)
    termios.tcsetwinsize(theirs, (size.lines, size.columns))
    return ours, theirs
