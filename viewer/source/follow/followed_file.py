"""Following one file, and converting its bytes to text."""

import time
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.source.decoder import Decoder
from viewer.source.follow.rotation import FileState, Whereabouts, find_content
from viewer.source.follow.tail import ReadSoFar, Restart, Tail
from viewer.source.follow.updates import Began, Drained, Happened, Left, Text, Update
from viewer.source.names import InputPath
from viewer.source.notices import NOT_TEXT
from viewer.source.packed.unpack import is_packed
from viewer.source.spool import Spool, append, discard
from viewer.system.files import PIECE_BYTES, reason

# A file that nobody has written to for this long counts as finished, until somebody does.
FINISHED_AFTER_S = 2.0


class Origin(Enum):
    """Where a followed file comes from."""

    NAMED = auto()  # the user named it
    FOLDER = auto()  # it lies in a folder that the user named
    COPY = auto()  # a spool file with a pipe's data or an archive's member
    COMMAND = auto()  # a spool file with a command's output, which is text whatever it holds


class _State(Enum):
    """What the follower has been told about a file."""

    UNOPENED = auto()  # no text is shown: the file is new, missing, unreadable or binary
    OPEN = auto()  # `Began` was sent, and further text continues it
    RESTARTING = auto()  # the text shown is out of date, so the next text needs a new `Began`
    PACKED = auto()  # `Packed` was sent, and the members are shown in place of the file
    HALTED = auto()  # the spool could not be written, so nothing is read until `reread`


class _Status(NamedTuple):
    """What `stat` tells of a file. The mode is included because `chmod` can make it readable."""

    file: FileState
    mode: int


class Packed(NamedTuple):
    """The file is compressed or an archive, and is ready to be unpacked."""

    new_run: bool


class Unreadable(NamedTuple):
    """The file cannot be read, for now."""

    why: str


class FollowedFile:
    """One followed file, of which each `step` reads a piece and reports updates.

    Text that is not plain UTF-8 is also written to the spool.
    """

    def __init__(
        self, input_path: InputPath, origin: Origin, spool: Spool, codec: str | None
    ) -> None:
        self.input_path = input_path
        self.origin = origin
        self.tail = Tail(input_path.path, drain=origin is Origin.NAMED)
        self.has_more = True  # another step is worth taking at once
        self.new_run = False
        self._spool = spool
        self._codec = codec
        self._writer_ended = False
        self._converted: Path | None = None
        self._state = _State.UNOPENED
        self._last_error: str | None = None
        self._idle_status: _Status | None = None
        self._decoder = Decoder(codec)
        self._unpacked: ReadSoFar | None = None  # the packed file whose members are shown

    @property
    def undecodable_as(self) -> str | None:
        """The encoding in which the text is read, if some of its bytes are not valid in that."""
        is_garbled = self._state is _State.OPEN and self._decoder.has_bad_bytes
        return self._decoder.format.label if is_garbled else None

    @property
    def unread(self) -> int:
        """The number of bytes not yet read, even before the first step."""
        if not self.tail.size and (status := self._stat()):
            return status.file.size
        return self.tail.size - self.tail.offset

    def has_moved(self) -> bool:
        """Whether what was shown of a file is now in another file of the followed folder."""
        found = self._whereabouts(self.tail.last_reading)
        return found is not None and not found.missing

    def members_have_moved(self) -> bool:
        """The same for the packed file that was last unpacked."""
        return self._whereabouts(self._unpacked) is not None

    def finish(self) -> None:
        """Note that the writer of this spool file has ended."""
        self._writer_ended = True
        self._idle_status = None

    def halt(self) -> None:
        """Read no more until `reread`."""
        self._state = _State.HALTED

    def reread(self, codec: str | None) -> None:
        """Start again from the first byte of whatever has the name now."""
        self._codec = codec
        self._last_error = self._idle_status = None
        if self._state is _State.PACKED:
            self._state = _State.UNOPENED
        elif self._state is _State.HALTED:
            self._state = _State.RESTARTING
        self.tail.rewind()
        self._reset_decoder()

    def may_have_changed(self) -> bool:
        """Whether a step could find anything new. It costs less than the step."""
        if self._state is _State.HALTED:
            return False
        return self._idle_status is None or self._idle_status != self._stat()

    def step(self) -> Iterator[Update | Packed | Unreadable]:
        """Read what is new, up to one piece."""
        self.has_more = False
        if not self.may_have_changed():
            return
        self._idle_status, status = None, self._stat()
        try:
            yield from self._read(status)
        except OSError as error:
            yield from self._report(reason(error))

    def close(self) -> None:
        """Close the file, and remove its converted copy."""
        self.tail.close()
        if self._converted:
            discard(self._converted)
            self._converted = None

    @property
    def _is_shown(self) -> bool:
        return self._state in (_State.OPEN, _State.RESTARTING)

    def _whereabouts(self, reading: ReadSoFar | None) -> Whereabouts | None:
        if reading is None or self.origin is not Origin.FOLDER:
            return None
        return find_content(self.input_path.path, *reading)

    def _end_run(self) -> Iterator[Update]:
        """Note that the text has gone from the file. What a backup has is not a previous run."""
        found = self._whereabouts(self.tail.last_reading)
        self.new_run = found is None
        if found and found.missing and self._state is _State.OPEN:
            # Only these lines are gone, so they alone are read once more, to be set apart.
            self._decoder = Decoder(self._decoder.format.codec)
            while (text := self._decoder.decode(found.missing)) is None:
                pass
            self._outdate_text()
            yield from self._deliver(text, is_in_file=False)
            self.new_run = True
        self._reset_decoder()

    def _reset_decoder(self) -> None:
        self._decoder = Decoder(self._codec)
        self._outdate_text()

    def _outdate_text(self) -> None:
        if self._state is _State.OPEN:
            self._state = _State.RESTARTING

    def _stat(self) -> _Status | None:
        try:
            result = self.input_path.path.stat()
        except OSError:
            return None
        return _Status(FileState.of(result), result.st_mode)

    def _read(self, status: _Status | None) -> Iterator[Update | Packed | Unreadable]:
        name, was_missing = self.input_path.name, self.tail.missing
        data = self.tail.read()
        if isinstance(data, Restart):
            self.has_more = True
            yield from self._end_run()
            yield Happened(
                Message("{0} was truncated; it is read again from line 1.", name)
                if data is Restart.TRUNCATED
                else Message("{0} was rotated or replaced; it is read again from line 1.", name)
            )
            return
        if self.tail.missing and not data:
            if not was_missing and self.origin is Origin.NAMED:
                yield Happened(
                    Message("{0} was moved or deleted; waiting for it.", name)
                    if self._is_shown
                    else Message("{0} does not exist yet; waiting for it.", name)
                )
            return

        is_first = self.tail.offset == len(data)
        if is_first and self.origin is not Origin.COMMAND and is_packed(data):
            yield from self._skip_non_text(status, packed=True)
            return
        text = self._decoder.decode(data)
        if text is None:
            self._start_again()
        elif self._decoder.format.binary and self.origin is not Origin.COMMAND:
            yield from self._skip_non_text(status, packed=False)
        else:
            yield from self._deliver(text)
            self.has_more = len(data) == PIECE_BYTES or self.tail.behind
            if not self.has_more:
                yield from self._reach_end(status)

    def _start_again(self) -> None:
        self.tail.repeat()
        self._outdate_text()
        self.has_more = True

    def _deliver(self, text: bytes, *, is_in_file: bool = True) -> Iterator[Update]:
        name, text_format = self.input_path.name, self._decoder.format
        self._last_error = None
        if self._state is not _State.OPEN:
            if self._converted:
                discard(self._converted)
            self._converted = None if text_format.plain and is_in_file else self._spool.new()
            self._state = _State.OPEN
            new_run, self.new_run = self.new_run, False
            original = self.input_path.path
            yield Began(name, self._converted or original, text_format.label, new_run, original)
        if text:
            if self._converted:
                append(self._converted, text)
            yield Text(name, text)

    def _reach_end(self, status: _Status | None) -> Iterator[Update]:
        if not self._is_finished(status):
            return
        self.tail.rest()
        if self._decoder.lacks_line_ends:
            self._decoder.end_lines_at_cr()
            self._start_again()
            return
        # A share may answer `stat` from its cache, so a named file is always opened.
        if self.origin is not Origin.NAMED:
            self._idle_status = status
        if self._writer_ended:
            yield Drained(self.input_path.name)

    def _is_finished(self, status: _Status | None) -> bool:
        if self.origin in (Origin.COPY, Origin.COMMAND):
            return self._writer_ended
        return (
            status is not None
            and abs(time.time() - status.file.modified_ns / 1e9) > FINISHED_AFTER_S
        )

    def _skip_non_text(
        self, status: _Status | None, *, packed: bool
    ) -> Iterator[Update | Packed | Unreadable]:
        """Leave a file that is not text alone until it changes."""
        self.tail.rest()
        self.tail.rewind()
        self._reset_decoder()
        was_packed = self._state is _State.PACKED
        if self._is_shown:
            self._state = _State.UNOPENED
            yield Left(self.input_path.name, renamed=not self.new_run)
        if not packed:
            self._idle_status = status
            yield from self._report(NOT_TEXT)
            return
        has_grown = was_packed and self._starts_as_unpacked()
        # Unpacking starts from the first byte, so a file that keeps growing must rest first.
        if self._is_finished(status) or not (has_grown or self.origin is Origin.COPY):
            self._idle_status = status
            yield Packed(new_run=was_packed and not (has_grown or self.members_have_moved()))
            self._state, self._unpacked = _State.PACKED, self.tail.last_reading

    def _starts_as_unpacked(self) -> bool:
        reading = self._unpacked
        return reading is not None and reading.probes.missing_from(self.input_path.path) == b""

    def _report(self, why: str) -> Iterator[Unreadable]:
        if why != self._last_error:
            self._last_error = why
            yield Unreadable(why)
