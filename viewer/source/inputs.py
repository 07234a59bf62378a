"""Finding and reading the logs of inputs that are read once, from start to end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.source.decoder import Decoder
from viewer.source.encoding import HEAD_BYTES, TextFormat, codec_named, detect_format
from viewer.source.folders import list_folder
from viewer.source.names import DistinctNames, InputPath, input_paths, natural_order
from viewer.source.notices import NOT_TEXT, Notices, refusal
from viewer.source.packed.compression import (
    CannotUnpackError,
    DamageError,
    ExpansionError,
    ExpansionLimit,
    expand,
    is_compressed,
    peek,
)
from viewer.source.packed.unpack import Unpacker, damage_notice, expansion_notice, is_packed
from viewer.source.pipes import is_pipe, read_pipe
from viewer.source.spool import Spool, append
from viewer.system.files import open_log, read_pieces, reason, unreadable
from viewer.text import replace_unprintable


class _NoTextError(Exception):
    """Raised for a file that gives no text. The argument says why."""


class Log(NamedTuple):
    """One file of text, which may be compressed."""

    name: str
    path: Path
    size: int
    compressed: bool = False


def find_logs(
    arguments: Sequence[str | Path], spool: Spool, notices: Notices, codec: str | None
) -> list[Log]:
    """The logs in some files, folders, archives and pipes. Refuses an input that has none."""
    logs: list[Log] = []
    for input_path in input_paths(arguments):
        try:
            found = _logs_of_input(input_path, spool, notices, codec)
        except OSError as error:
            raise unreadable(replace_unprintable(str(input_path.path)), error) from error
        if not found:
            raise FaultlensError(notices.nothing_in(input_path.name))
        logs += sorted(found, key=lambda log: natural_order(log.name))
    names = DistinctNames()
    return [log._replace(name=names.claim(log.name)) for log in logs]


def read_text(log: Log, codec: str | None, notices: Notices) -> Iterator[bytes | TextFormat]:
    """A log as UTF-8 with LF line ends. After a `TextFormat` the text starts again."""
    decoder = Decoder(codec)
    while True:
        yield decoder.format
        for piece in _pieces(log, notices):
            if (text := decoder.decode(piece)) is None:
                break
            yield text
        else:
            if not decoder.lacks_line_ends:
                break
            decoder.end_lines_at_cr()
    if decoder.has_bad_bytes:
        notices.undecodable(log.name, decoder.format.label)


@contextmanager
def open_texts(
    paths: Sequence[str | Path], notices: Notices, *, encoding: str | None = None
) -> Iterator[list[tuple[str, Path]]]:
    """The name of each log in some inputs, and a file that holds it as UTF-8 with LF line ends."""
    codec = codec_named(encoding)
    with Spool() as spool:
        logs = find_logs(paths, spool, notices, codec)
        yield [(log.name, _text_file(log, codec, spool, notices)) for log in logs]


def _text_file(log: Log, codec: str | None, spool: Spool, notices: Notices) -> Path:
    path = log.path
    for piece in read_text(log, codec, notices):
        if isinstance(piece, TextFormat):
            path = log.path if piece.plain and not log.compressed else spool.new()
        elif path != log.path:
            append(path, piece)
    return path


def _logs_of_input(
    input_path: InputPath, spool: Spool, notices: Notices, codec: str | None
) -> list[Log]:
    if is_pipe(input_path.path):
        copy = spool.new()
        for piece in read_pipe(input_path):
            append(copy, piece)
        input_path = input_path._replace(path=copy)
    if not input_path.path.is_dir():
        try:
            return _logs_of_file(input_path, spool, notices, codec)
        except _NoTextError as error:
            raise FaultlensError(refusal(input_path.name, str(error))) from None

    logs: list[Log] = []
    for path, name in list_folder(input_path, notices).items():
        try:
            logs += _logs_of_file(InputPath(Path(path), name, f"{name}/"), spool, notices, codec)
        except OSError as error:
            notices.skip(name, reason(error))
        except _NoTextError as error:
            notices.skip(name, str(error))
    return logs


def _logs_of_file(
    input_path: InputPath, spool: Spool, notices: Notices, codec: str | None
) -> list[Log]:
    """The logs in one file. Only archives are copied: a compressed log is expanded when read."""
    with open_log(input_path.path) as file:
        head, pieces = peek(read_pieces(file.read))
        if compressed := is_compressed(head):
            try:
                head = next(expand(head, pieces), b"")
            except DamageError:
                raise _NoTextError(Message("cut short or damaged before its first line")) from None
            except CannotUnpackError as error:
                raise _NoTextError(str(error)) from None
    if is_packed(head):
        members = [step for step in Unpacker(input_path, spool, notices, codec).steps() if step]
        return [Log(name, path, path.stat().st_size) for name, path in members]
    if detect_format(head[:HEAD_BYTES], codec).binary:
        raise _NoTextError(NOT_TEXT)
    return [Log(input_path.name, input_path.path, input_path.path.stat().st_size, compressed)]


def _pieces(log: Log, notices: Notices) -> Iterator[bytes]:
    try:
        with open_log(log.path) as file:
            head, pieces = peek(read_pieces(file.read))
            if is_compressed(head):
                pieces = ExpansionLimit(log.size).enforce(expand(head, pieces))
            yield from pieces
            if log.path.stat().st_size < log.size:
                notices.add(Message("{0} was truncated while it was being read.", log.name))
    except DamageError:
        notices.add(damage_notice(log.name))
    except CannotUnpackError as error:
        notices.add(Message("{0} could not be read to its end: {1}.", log.name, str(error)))
    except ExpansionError as error:
        notices.add(expansion_notice(log.name, error))
    except OSError as error:
        notices.add(Message("{0} could not be read to its end: {1}.", log.name, reason(error)))
