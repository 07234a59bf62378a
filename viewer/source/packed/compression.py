"""Recognising gzip, bzip2, xz and zstd by content, and expanding them within a limit."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from viewer.language import Message
from viewer.system.files import PIECE_BYTES, read_pieces

if TYPE_CHECKING:
    from bz2 import BZ2Decompressor
    from lzma import LZMADecompressor

    from _typeshed import WriteableBuffer

_MAGIC = re.compile(
    rb"(?P<gzip>\x1f\x8b\x08)|(?P<bzip2>BZh[1-9](?:1AY&SY|\x17rE8P\x90))|(?P<xz>\xfd7zXZ\x00)"
    rb"|(?P<zstd>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)
# Ordinary logs expand 10 to 50 times; a repeated trace far more, hence the floor.
MOST_EXPANSION = 250
ALWAYS_EXPANDED_BYTES = 1 << 30
# That of `zstd --long=31`, the largest. Memory is taken only as far as the content fills it.
_LARGEST_ZSTD_WINDOW = 1 << 31
_NO_MEMORY = Message("there is not enough memory to expand it; unpack it first")


class DamageError(Exception):
    """Raised when packed data ends early or is corrupt. What was read before it is valid."""


class CannotUnpackError(Exception):
    """Raised for packed data that may be sound, but cannot be read here. The argument says why."""


class ExpansionError(Exception):
    """Raised when an input exceeds its `ExpansionLimit`."""

    def __init__(self, megabytes: int) -> None:
        super().__init__(megabytes)
        self.megabytes = megabytes


class ExpansionLimit:
    """A limit on the bytes that one input may expand to, over all its layers and members."""

    def __init__(self, packed_bytes: int) -> None:
        self._total = max(ALWAYS_EXPANDED_BYTES, MOST_EXPANSION * packed_bytes)
        self._used = 0

    def enforce(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        """Yield the pieces, and raise `ExpansionError` once they exceed the limit."""
        for piece in pieces:
            self._used += len(piece)
            if self._used > self._total:
                raise ExpansionError(self._total >> 20)
            yield piece


class PieceReader(io.RawIOBase):
    """A readable file over an iterator of bytes, for the libraries that need a file."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        self._rest = self._rest or memoryview(next(self._pieces, b""))
        size = min(len(view), len(self._rest))
        view[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def is_compressed(head: bytes) -> bool:
    """Whether these first bytes open a compressed stream."""
    return _MAGIC.match(head) is not None


def peek(pieces: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The first piece, and an iterator over all the pieces including that one."""
    head = next(pieces, b"")
    return head, chain([head], pieces) if head else pieces


def expand(head: bytes, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """The content of a stream that `is_compressed`. `pieces` include the head."""
    magic = _MAGIC.match(head)
    assert magic
    assert magic.lastgroup
    return gather(_expand(magic.lastgroup, PieceReader(pieces)))


def gather(fragments: Iterable[bytes]) -> Iterator[bytes]:
    """Join small fragments into full pieces. Those before an error are still yielded."""
    pending = bytearray()
    try:
        for fragment in fragments:
            pending += fragment
            if len(pending) >= PIECE_BYTES:
                yield bytes(pending)
                pending.clear()
    except (DamageError, CannotUnpackError):
        if pending:
            yield bytes(pending)
        raise
    if pending:
        yield bytes(pending)


def _expand(kind: str, reader: PieceReader) -> Iterator[bytes]:
    if kind == "zstd":
        yield from _expand_zstd(reader)
        return
    import bz2
    import gzip
    import lzma
    import zlib

    try:
        if kind == "gzip":
            with gzip.open(io.BufferedReader(reader)) as file:
                # `read` would throw away what it had expanded on meeting the cut.
                yield from read_pieces(file.read1)
        else:
            new = bz2.BZ2Decompressor if kind == "bzip2" else lzma.LZMADecompressor
            yield from _expand_streams(new, reader)
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        raise DamageError from error
    except MemoryError as error:
        raise CannotUnpackError(_NO_MEMORY) from error


def _expand_streams(
    new: "Callable[[], BZ2Decompressor | LZMADecompressor]", reader: PieceReader
) -> Iterator[bytes]:
    # `bz2.open` and `lzma.open` take a later stream that is damaged for the end of the file.
    stream = None
    while data := reader.read(io.DEFAULT_BUFFER_SIZE):
        while data := data if stream else data.lstrip(b"\0"):  # padding between streams
            stream = stream or new()
            yield stream.decompress(data, PIECE_BYTES)
            while not (stream.eof or stream.needs_input):
                yield stream.decompress(b"", PIECE_BYTES)
            data, stream = (stream.unused_data, None) if stream.eof else (b"", stream)
    if stream:
        raise DamageError


def _expand_zstd(reader: PieceReader) -> Iterator[bytes]:
    import zstandard

    # The library's reader hides a cut, and this interface has no limit on output. Four bytes can
    # expand to 128 KB, so the input goes in small steps.
    decompressor = zstandard.ZstdDecompressor(max_window_size=_LARGEST_ZSTD_WINDOW)
    frame = None
    try:
        while data := reader.read(256):
            while data:
                frame = frame or decompressor.decompressobj()
                yield frame.decompress(data)
                data, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
    except zstandard.ZstdError as error:
        # The library tells its errors apart only in words.
        if "not enough memory" in str(error):
            raise CannotUnpackError(_NO_MEMORY) from error
        if "Dictionary mismatch" in str(error):
            raise CannotUnpackError(
                Message("it needs a zstd dictionary; unpack it first")
            ) from error
        raise DamageError from error
    if frame:
        raise DamageError
