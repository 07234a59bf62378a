"""The members of tar and zip archives, as names and bytes. No member's name is used as a path."""

import io
import lzma
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from viewer.language import Message
from viewer.source.packed.compression import CannotUnpackError, DamageError, PieceReader, gather
from viewer.system.files import PIECE_BYTES, open_log, read_at, read_pieces

# Each member must be read, or given up, before the next is asked for.
Members = Iterator[tuple[str, Iterator[bytes]]]

_LOCAL_HEADER = struct.Struct("<4s2xHH8xI4xHH")
_LOCAL_MAGIC = b"PK\3\4"
_LONGEST_DESCRIPTOR = 24


class _CheckedHeader(tarfile.TarInfo):
    """A member's header. Left to itself, tarfile takes a cut or damaged one for the end."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise DamageError from error


def tar_members(pieces: Iterator[bytes]) -> Members:
    """The regular files of a tar stream."""
    damage: list[DamageError] = []

    def until_damaged() -> Iterator[bytes]:
        # As an exception, the cut would make tarfile drop the bytes that it has buffered.
        try:
            yield from pieces
        except DamageError as error:
            damage.append(error)

    try:
        reader = PieceReader(until_damaged())
        with tarfile.open(fileobj=reader, mode="r|", tarinfo=_CheckedHeader) as archive:
            for member in archive:
                if member.isreg():
                    yield member.name, _tar_content(archive, member)
    except (tarfile.TarError, ValueError) as error:
        raise DamageError from error
    if damage:
        raise damage[0]


def _tar_content(archive: tarfile.TarFile, member: tarfile.TarInfo) -> Iterator[bytes]:
    # Read past `extractfile`, which refuses the whole of a read that meets the cut. A sparse
    # member thereby loses its holes, which are only NUL padding.
    left = member.size if member.sparse is None else sum(size for _, size in member.sparse)  # type: ignore[misc,has-type]
    while left > 0 and (piece := archive.fileobj.read(min(left, PIECE_BYTES))):
        left -= len(piece)
        yield piece


def zip_members(path: Path) -> Members:
    """The files of a zip archive."""
    with open_log(path) as file:
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError) as error:
            yield from _salvage_zip(file)
            raise DamageError from error
        with archive:
            for member in archive.infolist():
                if not member.filename.endswith("/"):
                    yield member.filename, gather(_zip_content(archive, member))


def _zip_content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    try:
        with archive.open(member) as file:
            yield from read_pieces(file.read)
    except RuntimeError as error:
        raise CannotUnpackError(Message("encrypted, or packed by an unknown method")) from error
    except (zipfile.BadZipFile, EOFError, OSError, ValueError, zlib.error, lzma.LZMAError) as error:
        raise DamageError from error


def _salvage_zip(file: io.FileIO) -> Members:
    """The members of a cut zip, found by their own headers because its directory is lost."""
    offset = 0
    while (found := read_at(file, offset, _LONGEST_DESCRIPTOR + 4).find(_LOCAL_MAGIC)) >= 0:
        header = read_at(file, offset + found, _LOCAL_HEADER.size)
        if len(header) < _LOCAL_HEADER.size:
            return
        _, flags, method, size, name_size, extra_size = _LOCAL_HEADER.unpack(header)
        if flags & 1 or method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return
        name = file.read(name_size).decode(errors="replace")
        file.seek(extra_size, io.SEEK_CUR)
        content = gather(_inflate(file) if method == zipfile.ZIP_DEFLATED else _take(file, size))
        if not name.endswith("/"):
            yield name, content
        for _ in content:
            pass
        offset = file.tell()


def _take(file: io.FileIO, size: int) -> Iterator[bytes]:
    while size and (piece := file.read(min(size, PIECE_BYTES))):
        size -= len(piece)
        yield piece


def _inflate(file: io.FileIO) -> Iterator[bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        while not inflater.eof and (data := file.read(4096)):
            yield inflater.decompress(data)
    except zlib.error as error:
        raise DamageError from error
    file.seek(-len(inflater.unused_data), io.SEEK_CUR)
