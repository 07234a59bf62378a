"""`faultlens run --no-window`: pass a command's output through, then print its summary."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from viewer.engine.live.liveness import CommandEnd
from viewer.language import Message, current_language, tr, translated
from viewer.model import Analysis, FaultlensError
from viewer.source.command.process import Command, StartError
from viewer.source.command.relay import Relay
from viewer.source.inputs import Log
from viewer.source.notices import Notices
from viewer.source.spool import Spool
from viewer.system.commands import as_own_status, lost_its_reader
from viewer.system.streams import has_terminal
from viewer.text import as_safe_line, replace_unprintable

_FROM_KEYBOARD = ("SIGINT", "SIGQUIT", "SIGBREAK")
_FORWARDED = (*_FROM_KEYBOARD, "SIGTERM", "SIGHUP")


def run(command: list[str], signatures: list[Path]) -> int:
    """Run a command, and return its exit status as a shell would report it."""
    with Spool() as spool:
        copy = spool.new()
        relay = Relay(copy)
        try:
            end = _run_to_end(command, relay)
        except StartError as error:
            _complain(translated(str(error)))
            return error.status
        relay.finish()
        _print_to_stderr("" if relay.ends_line else "\n")
        log = Log(replace_unprintable(Path(command[0]).name), copy, copy.stat().st_size)
        try:
            _report(_analyse(log, end, signatures, relay.trouble), command)
        except FaultlensError as error:
            _complain(tr("No summary could be made. {0}", str(error)))
        except Exception as error:
            # A script relies on the command's status, whatever becomes of the summary.
            _complain(tr("No summary could be made ({0}).", repr(error)))
    return as_own_status(end.status)


def _run_to_end(arguments: list[str], relay: Relay) -> CommandEnd:
    """Run a command, and forward our signals to it."""
    # At a terminal the command stays in our group, so that Ctrl+C, Ctrl+Z and password prompts
    # work as usual. Elsewhere it gets its own, so that a signal reaches all of it, and only once.
    at_terminal = has_terminal()
    command: Command | None = None
    received: list[int] = []

    def forward(number: int, _frame: object) -> None:
        received.append(number)
        if command and not (signal.Signals(number).name in _FROM_KEYBOARD and at_terminal):
            command.send(number)

    started = time.monotonic()
    with _signals_handled_by(forward):
        command = Command(arguments, relay.outputs(), detached=not at_terminal)
        for number in received:
            command.send(number)
        status = command.wait()
    return CommandEnd(status, bool(received) or lost_its_reader(status), time.monotonic() - started)


@contextmanager
def _signals_handled_by(handler: "signal._HANDLER") -> Iterator[None]:
    numbers = [getattr(signal, name) for name in _FORWARDED if hasattr(signal, name)]
    # A signal that is ignored, as under nohup, must stay so for the command.
    before = {
        number: signal.signal(number, handler)
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)


def _analyse(log: Log, end: CommandEnd, signatures: list[Path], copy_error: str | None) -> Analysis:
    # Imported late, so that the command starts without waiting for the engine.
    from viewer.diagnosis.catalogue import load_catalogue
    from viewer.engine.analyzer import combine
    from viewer.engine.batch import read_log, with_notices

    catalogue, notices = load_catalogue(signatures), Notices()
    if copy_error:
        notices.add(Message("{0} The summary covers only the start of the output.", copy_error))
    analyzer = read_log(log, catalogue, None, notices)
    end.tell(analyzer)
    return end.timed(with_notices(combine([analyzer.result()]), catalogue, notices))


def _report(analysis: Analysis, command: list[str]) -> None:
    from viewer.report.formats import Format
    from viewer.report.remembered import users_redactor
    from viewer.report.render import render
    from viewer.report.writers.text import wants_colour

    colour, redactor = wants_colour(sys.stderr), users_redactor()
    _print_to_stderr(
        render(
            analysis,
            Format.TEXT,
            redact=redactor,
            colour=colour,
            command=command,
            language=current_language(),
        )
    )


def _complain(text: str) -> None:
    _print_to_stderr(f"faultlens: {as_safe_line(text)}\n")


def _print_to_stderr(text: str) -> None:
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
