"""Opening and reading logs without blocking their writers, and messages for failures."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from viewer.language import Message, edited
from viewer.model import FaultlensError

# Large enough to hide the cost of a call, small enough to stay in the processor's cache.
PIECE_BYTES = 512 << 10
# On Windows, keeping a file open stops its writer from removing the folder.
HOLDING_IS_HARMLESS = sys.platform != "win32"
# Looked up by their words, not by errno, so that a system with other words keeps its own.
_COMMON_ERRORS: dict[str, str] = {
    each: each
    for each in (
        Message("No such file or directory"),
        Message("Permission denied"),
        Message("Operation not permitted"),
        Message("Is a directory"),
        Message("Not a directory"),
        Message("No space left on device"),
        Message("Disk quota exceeded"),
        Message("Read-only file system"),
    )
}


def open_log(path: Path) -> io.FileIO:
    """Open for unbuffered reading. The writer stays free to rename or delete the file."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        share_read_write_delete = 7
        handle = _winapi.CreateFile(
            str(path), _winapi.GENERIC_READ, share_read_write_delete, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        return io.FileIO(msvcrt.open_osfhandle(handle, os.O_RDONLY))
    return io.FileIO(path)


def read_at(file: io.FileIO, offset: int, size: int) -> bytes:
    """Up to `size` bytes from `offset`: fewer where the file has been cut."""
    file.seek(offset)
    return file.read(size)


def system_words(error: OSError) -> str:
    """The system's words for an error. The commonest can be translated."""
    text = error.strerror or str(error)
    return _COMMON_ERRORS.get(text, text)


def reason(error: OSError) -> str:
    """The system's words for an error, fit for the middle of a sentence."""
    return edited(system_words(error), _lower_first)


def _lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def unreadable(name: str, error: OSError) -> FaultlensError:
    """The error for an input that the system would not open or read."""
    if isinstance(error, FileNotFoundError):
        return FaultlensError(Message("{0} does not exist.", name))
    return FaultlensError(Message("{0} cannot be read: {1}.", name, reason(error)))


def read_pieces(read: Callable[[int], bytes]) -> Iterator[bytes]:
    """Everything that a file's `read` method gives, a piece at a time."""
    while piece := read(PIECE_BYTES):
        yield piece
