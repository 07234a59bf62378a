"""Reading a log's backup, which may be compressed, and recognising the log's content in it."""

import io
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from viewer.source.packed.compression import (
    CannotUnpackError,
    DamageError,
    ExpansionError,
    ExpansionLimit,
    expand,
    is_compressed,
    peek,
)
from viewer.source.packed.unpack import is_packed, is_zip
from viewer.system.files import open_log, read_at, read_pieces

PROBE_BYTES = 2048
# Room for what a busy writer adds between a copy and the truncation that follows it.
_RECENT_BYTES = 256 << 10


class Probes(NamedTuple):
    """The first and the last bytes that were read of a file, and how many were read in all."""

    head: bytes = b""
    last: bytes = b""
    size: int = 0

    def extended(self, data: bytes) -> "Probes":
        """The probes after more has been read."""
        head = self.head + data[: PROBE_BYTES - len(self.head)]
        last = (self.last + data[-_RECENT_BYTES:])[-_RECENT_BYTES:]
        return Probes(head, last, self.size + len(data))

    def shortened(self) -> "Probes":
        """The same probes in less memory. They recognise only a whole copy."""
        return self._replace(last=self.last[-PROBE_BYTES:])

    def match(self, file: io.FileIO) -> bool:
        """Whether an open file starts with the bytes that were read."""
        head, last, size = self.shortened()
        is_last_there = read_at(file, size - len(last), len(last)) == last
        return is_last_there and read_at(file, 0, len(head)) == head

    def missing_from(self, path: Path) -> bytes | None:
        """The last bytes that a copy lacks, which is mostly none. None if it is not a copy."""
        start = self.size - len(self.last)
        with suppress(OSError), open_log(path) as file:
            head = file.read(PROBE_BYTES)
            if is_packed(head) and not is_packed(self.head):
                head, last = self._probe_content(path, start)
            else:
                last = read_at(file, start, len(self.last))
            if last and self.last.startswith(last) and self.head.startswith(head[: self.size]):
                return self.last[len(last) :]
        return None

    def _probe_content(self, path: Path, start: int) -> tuple[bytes, bytes]:
        head, last, offset = b"", b"", 0
        with closing(_content(path)) as pieces:
            for piece in pieces:
                head = head or piece[:PROBE_BYTES]
                last += piece[max(start - offset, 0) : self.size - offset]
                offset += len(piece)
                if offset >= self.size or not self.head.startswith(head[: self.size]):
                    break
        return head, last


def expanded(path: Path) -> tuple[io.FileIO, Probes] | None:
    """A temporary file with the content of a compressed backup, and the probes of all of that.

    None if the backup is not compressed.
    """
    import tempfile

    with open_log(path) as file:
        if not is_packed(file.read(PROBE_BYTES)):
            return None
    copy, probes = tempfile.TemporaryFile(buffering=0), Probes()  # noqa: SIM115 (it is returned)
    try:
        with open(copy.fileno(), "wb", closefd=False) as writer:
            for piece in _content(path):
                writer.write(piece)
                probes = probes.extended(piece)
    except OSError:
        copy.close()
        raise
    return copy, probes.shortened()


def _content(path: Path) -> Generator[bytes, None, None]:
    """As much as can be had of a compressed file, or of the first member of a zip."""
    from viewer.source.packed.archives import zip_members

    with open_log(path) as file, suppress(DamageError, CannotUnpackError, ExpansionError):
        head, pieces = peek(read_pieces(file.read))
        content: Iterator[bytes] = iter(())
        if is_zip(head):
            members = zip_members(path)
            _, content = next(members, ("", content))
        elif is_compressed(head):
            content = expand(head, pieces)
        yield from ExpansionLimit(path.stat().st_size).enforce(content)
