"""Saving an export atomically, and never over a log."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.source.names import STANDARD_INPUT
from viewer.system.atomic import write_atomically
from viewer.system.files import system_words


def save(path: Path, pieces: Iterable[str], inputs: Sequence[Path]) -> None:
    """Write `pieces` to `path` as UTF-8. `inputs` are the files and folders that were read."""
    refuse_input(path, inputs)
    try:
        if _is_stream(path):
            with path.open("a", encoding="utf-8", newline="") as stream:
                stream.writelines(pieces)
        else:
            # Resolved first, so that a link stays a link.
            write_atomically(Path(os.path.realpath(path)), map(str.encode, pieces))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FaultlensError(
            Message("Cannot write {0}: {1}.", str(path), system_words(error))
        ) from error


def refuse_input(path: Path, inputs: Sequence[Path]) -> None:
    """Raise if `path` is one of the inputs or a file in one of them, under whatever name."""
    try:
        if not path.is_file():
            return
    except OSError:
        return  # it cannot be written either, and `save` says why
    for given in inputs:
        for file in _files_of(given):
            with suppress(OSError):
                # Standard input may be redirected from this very file.
                status = os.fstat(0) if str(file) == STANDARD_INPUT else file.stat()
                if os.path.samestat(status, path.stat()):
                    what = (
                        Message("an input")
                        if file == given
                        else Message("in the input folder {0}", str(given))
                    )
                    raise FaultlensError(
                        Message("Refusing to overwrite {0}: it is {1}.", str(path), what)
                    )


def _files_of(given: Path) -> Iterator[Path]:
    yield given
    seen = set()
    for folder, folders, files in os.walk(given, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen:
            folders.clear()
        else:
            seen.add(real)
            yield from (Path(folder, name) for name in files)


def _is_stream(path: Path) -> bool:
    # A rename would replace the device or pipe itself, or the file behind /dev/stdout.
    return path.exists() and (not path.is_file() or str(path.parent) in ("/dev", "/dev/fd"))
