"""Reading a file that grows, and that may be truncated, rotated or deleted at any moment."""

import errno
import io
import os
import stat
import time
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.source.follow.backup import Probes, expanded
from viewer.source.follow.rotation import (
    FileState,
    Whereabouts,
    backups,
    find_content,
    naming,
    siblings,
)
from viewer.system.files import HOLDING_IS_HARMLESS, PIECE_BYTES, open_log, read_at

# logrotate makes the new file before it tells the writer to let go of the old one.
HANDOVER_S = 2.0


class Restart(Enum):
    """Why the next bytes are the first of a file."""

    TRUNCATED = auto()
    REPLACED = auto()


class ReadSoFar(NamedTuple):
    """A file, and what has been read of it."""

    file: FileState
    probes: Probes


class Tail:
    """Reads the new bytes of whichever file has a given path.

    The file is opened by that path for every read, which network shares need.

    With `drain`, a file that is rotated away is first read to its end, and so is every file that
    came and went between two reads. `hold` keeps it open for that, so that it is found even if
    moved far or deleted.
    """

    def __init__(self, path: Path, *, drain: bool, hold: bool = HOLDING_IS_HARMLESS) -> None:
        self.path = path
        self.missing = False
        self.behind = False  # the last bytes came from a file that has lost the name
        self._drain = drain
        self._hold = hold and drain
        self._held: io.FileIO | None = None
        self._done: deque[ReadSoFar] = deque(maxlen=64)
        self._naming: str | None = None  # of the backups, once one has been seen
        self._others = {
            (other, state.identity) for other, state in (siblings(path) if drain else {}).items()
        }
        self.last_reading: ReadSoFar | None = None  # outlasts a change, until new bytes come
        self.rewind()

    def rewind(self) -> None:
        """Start again, with whatever file has the name now."""
        self.close()
        self._file: FileState | None = None
        self._probes = Probes()
        self._is_expanded = False  # the file is compressed, and its content is held
        self._was_truncated = False  # the file is the copy of one that was then emptied
        self._waiting_since: float | None = None

    def repeat(self) -> None:
        """Start again with the same file, wherever it is by now."""
        self._probes = Probes()

    def rest(self) -> None:
        """Free the memory that is needed only while the file is being written to."""
        self._probes = self._probes.shortened()
        if self.last_reading:
            file, probes = self.last_reading
            self.last_reading = ReadSoFar(file, probes.shortened())

    @property
    def offset(self) -> int:
        """How much of the file has been read."""
        return self._probes.size

    @property
    def size(self) -> int:
        """The file's size when it was last read."""
        return max(self._file.size if self._file else 0, self.offset)

    def read(self) -> bytes | Restart:
        """The next bytes, none if there are none yet, or a change. May raise OSError."""
        named = self._open_named()
        self.missing = named is None
        self.behind = False
        if named is None:
            return self._read_rotated()
        try:
            now = _state_of(named)
            if not self._file or (now.identity == self._file.identity and not self._is_expanded):
                if self._has_missed_a_copy(now):
                    self._was_truncated = True
                    return self._move_on(now)
                if (fresh := self._advance(named)) is not None:
                    self._was_truncated = False
                    if self._hold:
                        self._held, named = named, self._held
                    return fresh
                # Only the copy that copytruncate made still has the unread bytes.
                if not (self._drain and self._go_to_copy()):
                    return self._begin(None, Restart.TRUNCATED)
                self._was_truncated = True
            data = self._read_rotated()
            self.behind = bool(data)
            return data or self._move_on(now)
        finally:
            if named:
                named.close()

    def close(self) -> None:
        """Close the file, if it is held open."""
        if self._held:
            self._held.close()
            self._held = None

    def _open_named(self) -> io.FileIO | None:
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise OSError(errno.EINVAL, Message("It is no longer a file"))
            return open_log(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _advance(self, file: io.FileIO) -> bytes | None:
        """What follows the bytes read so far, or None if this file does not start with those.

        Size alone would miss a file that was truncated and has already grown past it.
        """
        # The probes are read last, so they also show a file that was rewritten in the meantime.
        data = read_at(file, self.offset, PIECE_BYTES)
        if not self._probes.match(file):
            return None
        if not self._is_expanded:
            now = _state_of(file)
            self._file = now._replace(identity=self._file.identity) if self._file else now
        if data and self._file:
            self._probes = self._probes.extended(data)
            self.last_reading = ReadSoFar(self._file, self._probes)
            self._waiting_since = None
        return data

    def _read_rotated(self) -> bytes:
        if not (self._drain and self._file):
            return b""
        if not self._held and (found := self._find()):
            self._open(found.path, found.state)
        try:
            return (self._held and self._advance(self._held)) or b""
        finally:
            self._let_go()

    def _find(self) -> Whereabouts | None:
        """The backup that has all that was read of the file. Later ones will be named like it."""
        found = self._file and find_content(self.path, self._file, self._probes)
        if not found or found.missing:
            return None
        self._naming = naming(self.path, found.path)
        return found

    def _go_to_copy(self) -> bool:
        found = self._find()
        return found is not None and self._open(found.path, found.state)

    def _move_on(self, named: FileState) -> bytes | Restart:
        """Switch to the file that was written after the one just read to its end."""
        if not (self._drain and self._file):
            return self._begin(None, Restart.REPLACED)
        found = self._find()
        if found and found.state.identity == self._file.identity and not self._held:
            self.behind = found.state.size > self.offset and not self._is_expanded
            if self.behind:
                return b""  # it was renamed again just as it was to be opened
        between = self._between(self._file, named)
        if between != self._between(self._file, named):
            return b""  # a rotation is under way
        for path, state in between:
            if not (found and state == found.state):
                return self._begin_with(path, state)
        if not (named.size or self._was_truncated):
            self._waiting_since = self._waiting_since or time.monotonic()
            if time.monotonic() - self._waiting_since < HANDOVER_S:
                return b""
        return self._begin_with(self.path, named)

    def _between(self, last: FileState, named: FileState) -> list[tuple[Path, FileState]]:
        """The unread backups that were written between two files, oldest first."""
        done = {last, *(each.file for each in self._done)}
        return [
            (path, state)
            for path, state in backups(self.path, self._naming, self._others)
            if last.modified_ns <= state.modified_ns <= named.modified_ns
            and state not in done
            and state.identity != named.identity
        ]

    def _has_missed_a_copy(self, now: FileState) -> bool:
        """Whether a file that was last seen empty has been filled, copied and emptied since."""
        last = self._file
        if not (self._drain and last) or last.size or last == now:
            return False
        return any(state.modified_ns > last.modified_ns for _, state in self._between(last, now))

    def _begin_with(self, path: Path, expected: FileState) -> bytes | Restart:
        if (opened := self._opened(path, expected)) is None:
            return b""  # renamed again in the meantime
        file, content = opened
        if content and content in [self._probes.shortened(), *(each.probes for each in self._done)]:
            # It was read before it was compressed.
            file.close()
            self._done.append(ReadSoFar(expected, content))
            self.behind = True
            return b""
        was_truncated = self._was_truncated
        change = self._begin(expected, Restart.TRUNCATED if was_truncated else Restart.REPLACED)
        self._held, self._is_expanded = file, content is not None
        self._was_truncated = was_truncated and path != self.path
        self._let_go()
        return change

    def _open(self, path: Path, expected: FileState) -> bool:
        """Go on reading in a backup that starts with what has been read."""
        if (opened := self._opened(path, expected)) is None:
            return False
        self.close()
        self._held, content = opened
        self._file, self._is_expanded = expected, content is not None
        return True

    def _opened(self, path: Path, expected: FileState) -> tuple[io.FileIO, Probes | None] | None:
        """A file, if it still has that path. A compressed backup is expanded, and probed too."""
        with suppress(FileNotFoundError):
            content = expanded(path) if path != self.path else None
            file, probes = content or (open_log(path), None)
            with suppress(FileNotFoundError):
                state = FileState.of(path.stat()) if content else _state_of(file)
                if state.identity == expected.identity:
                    return file, probes
            file.close()
        return None

    def _let_go(self) -> None:
        if not (self._hold or self._is_expanded):
            self.close()

    def _begin(self, file: FileState | None, change: Restart) -> Restart:
        if self._file:
            self._done.append(ReadSoFar(self._file, self._probes.shortened()))
        self.rewind()
        self._file = file
        return change


def _state_of(file: io.FileIO) -> FileState:
    return FileState.of(os.fstat(file.fileno()))
