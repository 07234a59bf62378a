"""Reading a file that grows, and that may be truncated, rotated or deleted at any moment."""

import errno
import io
import os
import stat
import sys
import time
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from viewer.source.follow.rotation import FileState, backups, siblings
from viewer.system.files import PIECE_BYTES, open_log, read_at

_PROBE_BYTES = 2048
# logrotate makes the new file before it tells the writer to let go of the old one.
HANDOVER_S = 2.0


class Change(Enum):
    """Why the next bytes are the first of a file."""

    TRUNCATED = auto()
    REPLACED = auto()


class Tail:
    """Reads the new bytes of whichever file has a given path.

    The file is opened by that path for every read, which network shares need.

    With `drain`, a file that is rotated away is first read to its end, and so is every file that
    came and went between two reads. `hold` keeps it open for that, so that it is found even if
    moved far or deleted; on Windows that would stop the writer from removing the folder.
    """

    def __init__(self, path: Path, *, drain: bool, hold: bool = sys.platform != "win32") -> None:
        self.path = path
        self.missing = False
        self.behind = False  # the last bytes came from a file that has lost the name
        self._drain = drain
        self._hold = hold and drain
        self._held: io.FileIO | None = None
        self._done: deque[FileState] = deque(maxlen=64)
        self._read_last: tuple[tuple[int, int], bytes] | None = None
        self.rewind()

    def rewind(self) -> None:
        """Start again, with whatever file has the name now."""
        self.close()
        self.offset = 0
        self._file: FileState | None = None
        self._head = self._last = b""
        self._waiting_since: float | None = None

    def repeat(self) -> None:
        """Start again with the same file, wherever it is by now."""
        self.offset = 0
        self._head = self._last = b""

    @property
    def size(self) -> int:
        """The file's size when it was last read."""
        return max(self._file.size if self._file else 0, self.offset)

    def read(self) -> bytes | Change:
        """The next bytes, none if there are none yet, or a change. May raise OSError."""
        named = self._open_named()
        self.missing = named is None
        self.behind = False
        if named is None:
            return self._read_rotated()
        try:
            now = _state_of(named)
            if self._file and now.identity != self._file.identity:
                data = self._read_rotated()
                self.behind = bool(data)
                return data or self._move_on(now)
            fresh = self._advance(named)
            if self._hold:
                self._held, named = named, self._held
            if fresh is None:
                self.behind = True
                return self._read_copy() or self._begin(None, Change.TRUNCATED)
            return fresh
        finally:
            if named:
                named.close()

    def is_under_another_name(self) -> bool:
        """Whether the file that was last read from is still in its folder, renamed."""
        if self._read_last is None:
            return False
        identity, head = self._read_last
        for path, other in siblings(self.path).items():
            if other.identity == identity:
                # The head tells it from a new file that was given a deleted one's identity.
                with suppress(OSError), open_log(path) as file:
                    return file.read(len(head)) == head
        return False

    def close(self) -> None:
        """Close the file, if it is held open."""
        if self._held:
            self._held.close()
            self._held = None

    def _open_named(self) -> io.FileIO | None:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise OSError(errno.EINVAL, "It is no longer a file")
            return open_log(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _advance(self, file: io.FileIO) -> bytes | None:
        """What follows the bytes read so far, or None if this file does not start with those.

        Size alone would miss a file that was truncated and has already grown past it.
        """
        # The probes are read last, so they also show a file that was rewritten in the meantime.
        data = read_at(file, self.offset, PIECE_BYTES)
        last = read_at(file, self.offset - len(self._last), len(self._last))
        if last != self._last or read_at(file, 0, len(self._head)) != self._head:
            return None
        self._last = (last + data[-_PROBE_BYTES:])[-_PROBE_BYTES:]
        self._head += data[: _PROBE_BYTES - len(self._head)]
        self.offset += len(data)
        now = _state_of(file)
        self._file = now._replace(identity=self._file.identity) if self._file else now
        if data:
            self._read_last = self._file.identity, self._head
            self._waiting_since = None
        return data

    def _read_rotated(self) -> bytes:
        if not (self._drain and self._file):
            return b""
        if self._held:
            return self._advance(self._held) or b""
        for path, state in siblings(self.path).items():
            if state.identity == self._file.identity:
                return self._read_from(path)
        return b""

    def _read_copy(self) -> bytes:
        """The unread bytes from the copy that copytruncate made, since only it still has them."""
        if self._drain and self._file:
            for path, state in reversed(backups(self.path)):
                is_recent = state.modified_ns >= self._file.modified_ns
                if is_recent and state.size > self.offset and (data := self._read_from(path)):
                    return data
        return b""

    def _read_from(self, path: Path) -> bytes:
        with suppress(OSError), open_log(path) as file:
            return self._advance(file) or b""
        return b""

    def _move_on(self, named: FileState) -> bytes | Change:
        """Switch to the file that was written after the one just read to its end."""
        if not (self._drain and self._file):
            return self._begin(None, Change.REPLACED)
        listed = backups(self.path)
        if listed != backups(self.path):
            return b""  # a rotation is under way
        for path, state in listed:
            is_between = self._file.modified_ns <= state.modified_ns <= named.modified_ns
            is_new = state.identity not in (self._file.identity, named.identity)
            if is_between and is_new and state not in self._done:
                return self._begin_with(path, state)
        if not named.size:
            self._waiting_since = self._waiting_since or time.monotonic()
            if time.monotonic() - self._waiting_since < HANDOVER_S:
                return b""
        return self._begin_with(self.path, named)

    def _begin_with(self, path: Path, expected: FileState) -> bytes | Change:
        try:
            file = open_log(path)
        except FileNotFoundError:
            return b""
        if _state_of(file).identity != expected.identity:
            file.close()
            return b""  # renamed again in the meantime
        change = self._begin(expected, Change.REPLACED)
        if self._hold:
            self._held = file
        else:
            file.close()
        return change

    def _begin(self, file: FileState | None, change: Change) -> Change:
        if self._file:
            self._done.append(self._file)
        self.rewind()
        self._file = file
        return change


def _state_of(file: io.FileIO) -> FileState:
    return FileState.of(os.fstat(file.fileno()))
