"""Saving a whole log in a process of its own, where it can be cancelled and stalls no window."""

import multiprocessing
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.report.redaction.choices import RedactionChoices
from viewer.report.redaction.redactor import Redactor
from viewer.report.save import save
from viewer.report.writers.clean_log import cleaned_log
from viewer.system.atomic import remove_unfinished
from viewer.system.processes import spawn

_PIECE_CHARACTERS = 1 << 20


@dataclass(frozen=True, slots=True)
class SaveRequest:
    """Which log to save, where, and whether to clean and redact it."""

    source: Path
    destination: Path
    inputs: tuple[Path, ...]  # never overwritten
    clean: bool = False
    redaction: RedactionChoices | None = None  # None: nothing is hidden
    merged: tuple[tuple[str, Path], ...] = ()  # names and files to merge, in place of `source`


class LogWriter:
    """The process that carries out one `SaveRequest`."""

    def __init__(self, request: SaveRequest) -> None:
        self._destination = request.destination
        self._receiver, sender = multiprocessing.Pipe(duplex=False)
        with sender:
            self._process = spawn(_write, request, sender)

    def poll(self) -> str | None:
        """None while writing; then "" for success, or a sentence that says what went wrong."""
        try:
            return str(self._receiver.recv()) if self._receiver.poll() else None
        except (EOFError, OSError):
            return Message("Saving stopped unexpectedly.")

    def close(self) -> None:
        """End the process. What it had not finished is removed."""
        self._process.kill()
        self._process.join()
        remove_unfinished(self._destination, self._process.pid or 0)
        self._receiver.close()


def _write(request: SaveRequest, sender: Connection) -> None:
    try:
        save(request.destination, _pieces(request), request.inputs)
        failure = ""
    except FaultlensError as error:
        failure = str(error)
    sender.send(failure)


def _pieces(request: SaveRequest) -> Iterator[str]:
    redactor = Redactor(choices=request.redaction) if request.redaction else None
    if request.merged:
        from viewer.report.writers.merged_log import merged_log, part_by_times

        return merged_log(part_by_times(request.merged)[0], redactor)
    if request.clean:
        return cleaned_log(request.source, redact=redactor or False)
    return _text(request.source)


def _text(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        while piece := file.read(_PIECE_CHARACTERS):
            yield piece
