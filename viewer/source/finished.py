"""Inputs that are read once, from start to end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from viewer.model import FaultlensError
from viewer.source.compression import (
    Allowance,
    DamageError,
    ExpansionError,
    expand,
    is_compressed,
    peek,
)
from viewer.source.decoder import Decoder
from viewer.source.encoding import HEAD_BYTES, Form, codec_named, sniff
from viewer.source.files import open_log, read_pieces, reason, unreadable
from viewer.source.folders import list_folder
from viewer.source.names import DistinctNames, Root, natural_order, printable, roots_for
from viewer.source.pipes import is_pipe, read_pipe
from viewer.source.remarks import NOT_TEXT, Remarks, refusal
from viewer.source.spool import Spool, append
from viewer.source.unpack import Unpacker, damaged, is_packed, too_large


class _NoTextError(Exception):
    """A file gives no text. The argument says why."""


class Log(NamedTuple):
    """One file of text, which may be compressed."""

    name: str
    path: Path
    size: int
    compressed: bool = False


def find_logs(
    arguments: Sequence[str | Path], spool: Spool, remarks: Remarks, codec: str | None
) -> list[Log]:
    """The logs in some files, folders, archives and pipes. Refuses an input that has none."""
    logs: list[Log] = []
    for root in roots_for(arguments):
        try:
            found = _logs_of_root(root, spool, remarks, codec)
        except OSError as error:
            raise unreadable(printable(str(root.path)), error) from error
        if not found:
            raise FaultlensError(remarks.nothing_in(root.name))
        logs += sorted(found, key=lambda log: natural_order(log.name))
    names = DistinctNames()
    return [log._replace(name=names.claim(log.name)) for log in logs]


def read_text(log: Log, codec: str | None, remarks: Remarks) -> Iterator[bytes | Form]:
    """A log as UTF-8 with LF line ends. A `Form` means: forget the text so far, it starts again."""
    decoder = Decoder(codec)
    while True:
        yield decoder.form
        for piece in _pieces(log, remarks):
            if (text := decoder.decode(piece)) is None:
                break
            yield text
        else:
            if not decoder.lacks_line_ends:
                return
            decoder.end_lines_at_cr()


@contextmanager
def open_texts(
    paths: Sequence[str | Path], *, encoding: str | None = None
) -> Iterator[list[tuple[str, Path]]]:
    """The name of each log in some inputs, and a file that holds it as UTF-8 with LF line ends."""
    codec, remarks = codec_named(encoding), Remarks()
    with Spool() as spool:
        logs = find_logs(paths, spool, remarks, codec)
        yield [(log.name, _text_file(log, codec, spool, remarks)) for log in logs]


def _text_file(log: Log, codec: str | None, spool: Spool, remarks: Remarks) -> Path:
    path = log.path
    for piece in read_text(log, codec, remarks):
        if isinstance(piece, Form):
            path = log.path if piece.plain and not log.compressed else spool.new()
        elif path != log.path:
            append(path, piece)
    return path


def _logs_of_root(root: Root, spool: Spool, remarks: Remarks, codec: str | None) -> list[Log]:
    if is_pipe(root.path):
        copy = spool.new()
        for piece in read_pipe(root):
            append(copy, piece)
        root = root._replace(path=copy)
    if not root.path.is_dir():
        try:
            return _logs_of_file(root, spool, remarks, codec)
        except _NoTextError as error:
            raise FaultlensError(refusal(root.name, str(error))) from None

    logs: list[Log] = []
    for path, name in list_folder(root, remarks).items():
        try:
            logs += _logs_of_file(Root(Path(path), name, f"{name}/"), spool, remarks, codec)
        except OSError as error:
            remarks.skip(name, reason(error))
        except _NoTextError as error:
            remarks.skip(name, str(error))
    return logs


def _logs_of_file(root: Root, spool: Spool, remarks: Remarks, codec: str | None) -> list[Log]:
    """A compressed log needs no spool: it is expanded as it is read."""
    with open_log(root.path) as file:
        head, pieces = peek(read_pieces(file.read))
        if compressed := is_compressed(head):
            try:
                head = next(expand(head, pieces), b"")
            except DamageError:
                raise _NoTextError("cut short or damaged before its first line") from None
    if is_packed(head):
        members = [step for step in Unpacker(root, spool, remarks, codec).steps() if step]
        return [Log(name, path, path.stat().st_size) for name, path in members]
    if sniff(head[:HEAD_BYTES], codec).binary:
        raise _NoTextError(NOT_TEXT)
    return [Log(root.name, root.path, root.path.stat().st_size, compressed)]


def _pieces(log: Log, remarks: Remarks) -> Iterator[bytes]:
    try:
        with open_log(log.path) as file:
            head, pieces = peek(read_pieces(file.read))
            if is_compressed(head):
                pieces = Allowance(log.size).spend(expand(head, pieces))
            yield from pieces
            if log.path.stat().st_size < log.size:
                remarks.add(f"{log.name} was truncated while it was being read.")
    except DamageError:
        remarks.add(damaged(log.name))
    except ExpansionError as error:
        remarks.add(too_large(log.name, error))
    except OSError as error:
        remarks.add(f"{log.name} could not be read to its end: {reason(error)}.")
