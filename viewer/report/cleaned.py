"""The whole log as its clean text, line for line, so that line numbers still hold."""

from collections.abc import Iterator
from pathlib import Path

from viewer.model import FaultlensError
from viewer.report.redact import Redactor
from viewer.scan.clean import clean_line

_CHUNK_BYTES = 1 << 20


def cleaned_log(path: Path, *, redact: bool) -> Iterator[str]:
    """The text of a UTF-8 log without escapes and redraws, in pieces."""
    if not redact:
        yield from clean_chunks(path)
        return
    # A name may be recognisable only late in the log, so the first pass just learns.
    redactor = Redactor()
    for chunk in clean_chunks(path):
        redactor.learn(chunk)
    yield from map(redactor.redact, clean_chunks(path))


def clean_chunks(path: Path) -> Iterator[str]:
    """Runs of whole clean lines, each line ended by LF."""
    try:
        with path.open("rb") as file:
            while lines := file.readlines(_CHUNK_BYTES):
                yield "".join([clean_line(line.removesuffix(b"\n")) + "\n" for line in lines])
    except OSError as error:
        raise FaultlensError(f"Cannot read {path}: {error.strerror or error}.") from error
