"""Copying the logs inside a compressed file or an archive to the spool."""

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.source.encoding import HEAD_BYTES, detect_format
from viewer.source.names import MOST_FILES, DistinctNames, InputPath, member_name
from viewer.source.notices import NOT_TEXT, Notices
from viewer.source.packed.compression import (
    CannotUnpackError,
    DamageError,
    ExpansionError,
    ExpansionLimit,
    expand,
    is_compressed,
    peek,
)
from viewer.source.spool import Spool, append, discard
from viewer.system.files import open_log, read_pieces

# A compressed tar that holds compressed logs has three.
_MOST_LAYERS = 6
# These are only named.
_OTHER_FORMATS = {
    "7z": (b"7z\xbc\xaf\x27\x1c",),
    "rar": (b"Rar!\x1a\x07",),
    "lz4": (b"\x04\x22\x4d\x18", b"\x02\x21\x4c\x18"),
    "lzip": (b"LZIP\x01",),
    "lzo": (b"\x89LZO\0",),
    ".Z": (b"\x1f\x9d\x90",),
}


class _TooManyFilesError(Exception):
    """Raised when an input holds more than `MOST_FILES`, over all its layers."""


class ArchiveMember(NamedTuple):
    """A log in an archive, with the spool file that is about to be filled with it."""

    name: str
    path: Path


def is_packed(head: bytes) -> bool:
    """Whether these first bytes open a compressed stream or an archive."""
    return is_compressed(head) or is_zip(head) or _is_tar(head) or bool(_other_format(head))


def damage_notice(name: str) -> str:
    """The notice for a packed file that could be read only in part."""
    return Message("{0} is cut short or damaged; only what precedes that can be read.", name)


def expansion_notice(name: str, error: ExpansionError) -> str:
    """The notice for a packed file that expands too far."""
    return Message(
        "{0} expands to more than {1:,} MB; "
        "the rest was not read (unpack it yourself to read it all).",
        name,
        error.megabytes,
    )


def _too_many_files_notice(name: str) -> str:
    return Message(
        "{0} has more than {1:,} files; the rest was not read (unpack it yourself to read it all).",
        name,
        MOST_FILES,
    )


class Unpacker:
    """Unpacks one file in small steps, so that its caller can show the first lines meanwhile."""

    def __init__(
        self, input_path: InputPath, spool: Spool, notices: Notices, codec: str | None
    ) -> None:
        self._input_path = input_path
        self._spool = spool
        self._notices = notices
        self._codec = codec
        self._names = DistinctNames()
        self._members = 0
        self.size = input_path.path.stat().st_size
        self.position = 0  # in the packed file, where that is read from start to end
        self._limit = ExpansionLimit(self.size)

    def steps(self) -> Generator[ArchiveMember | None, None, None]:
        """Unpack, yielding an `ArchiveMember` at the start of each log and None between pieces."""
        input_path = self._input_path
        try:
            yield from self._open(input_path.name, input_path.prefix, self._packed_pieces(), 0)
        except ExpansionError as error:
            self._notices.add(expansion_notice(input_path.name, error))
        except _TooManyFilesError:
            self._notices.add(_too_many_files_notice(input_path.name))

    def _packed_pieces(self) -> Iterator[bytes]:
        with open_log(self._input_path.path) as file:
            for piece in read_pieces(file.read):
                self.position += len(piece)
                yield piece

    def _open(
        self, name: str, prefix: str, pieces: Iterator[bytes], layer: int
    ) -> Iterator[ArchiveMember | None]:
        try:
            head, pieces = peek(pieces)
            if not is_packed(head):
                yield from self._copy(name, head, pieces)
            elif kind := _other_format(head):
                self._notices.skip(name, Message("packed as {0}; unpack it first", kind))
            elif layer >= _MOST_LAYERS:
                self._notices.skip(name, Message("packed more than {0} times over", _MOST_LAYERS))
            elif is_compressed(head):
                expanded = self._limit.enforce(expand(head, pieces))
                yield from self._open(name, prefix, expanded, layer + 1)
            else:
                yield from self._open_archive(prefix, head, pieces, layer)
        except DamageError:
            self._notices.add(damage_notice(name))
        except CannotUnpackError as error:
            self._notices.skip(name, str(error))

    def _open_archive(
        self, prefix: str, head: bytes, pieces: Iterator[bytes], layer: int
    ) -> Iterator[ArchiveMember | None]:
        from viewer.source.packed.archives import tar_members, zip_members

        copy = None
        if is_zip(head) and layer:
            copy = self._spool.new()  # a zip is read from its end
            yield from _fill(copy, pieces)
        members = (
            zip_members(copy or self._input_path.path) if is_zip(head) else tar_members(pieces)
        )
        for stored, content in members:
            self._members += 1
            if self._members > MOST_FILES:
                raise _TooManyFilesError
            name = prefix + member_name(stored)
            if is_zip(head):
                content = self._limit.enforce(content)
            # Hidden, as in a folder: macOS packs a `._` twin of every file.
            if not name.rpartition("/")[2].startswith("."):
                yield from self._open(name, f"{name}/", content, layer + 1)
            yield None
        if copy:
            discard(copy)

    def _copy(
        self, name: str, head: bytes, pieces: Iterator[bytes]
    ) -> Iterator[ArchiveMember | None]:
        if detect_format(head[:HEAD_BYTES], self._codec).binary:
            self._notices.skip(name, NOT_TEXT)
            return
        path = self._spool.new()
        yield ArchiveMember(self._names.claim(name), path)
        yield from _fill(path, pieces)


def _fill(path: Path, pieces: Iterator[bytes]) -> Iterator[None]:
    for piece in pieces:
        append(path, piece)
        yield None


def _other_format(head: bytes) -> str | None:
    return next((kind for kind, magic in _OTHER_FORMATS.items() if head.startswith(magic)), None)


def is_zip(head: bytes) -> bool:
    """Whether these first bytes open a zip archive."""
    return head.startswith((b"PK\3\4", b"PK\5\6"))


def _is_tar(head: bytes) -> bool:
    return head[257:265] in (b"ustar\x0000", b"ustar  \0")
