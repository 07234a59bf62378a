"""The entry point of `faultlens`. It imports only the chosen job, and prints no traceback."""

import gc
import os
import signal
import sys
from argparse import Namespace
from contextlib import suppress

from viewer.cli.arguments import parse
from viewer.language import Message, tr, translated
from viewer.model import FaultlensError
from viewer.system.command_lines import expand_wildcards
from viewer.system.files import system_words
from viewer.system.streams import prepare_output

FAILED = 2
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # and SIGPIPE


def main() -> int:
    """Run the command in `sys.argv` and return its exit status."""
    if getattr(sys, "frozen", False):
        # In a bundle, the analysis worker is this same program started again.
        import multiprocessing

        multiprocessing.freeze_support()
    prepare_output()
    try:
        status = _dispatch(parse(sys.argv[1:]))
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        # Left to Python, any of these would exit with 1, which is kept for --fail-on.
        if os.environ.get("FAULTLENS_DEBUG"):
            raise
        with suppress(OSError):
            print(f"faultlens: {_error_message(error)}", file=sys.stderr)
        return FAILED
    finally:
        _drop_unwritable_output()
    return status


def _dispatch(options: Namespace) -> int:
    options.paths = expand_wildcards(options.paths)
    for folder in options.signatures:
        if not folder.exists():
            raise FaultlensError(Message("The signature folder {0} does not exist.", str(folder)))
    if options.job == "summary":
        # The analysis makes many short-lived tuples and few cycles: looking for those is wasted.
        gc.set_threshold(50_000)
        # numpy only counts line ends here, and need not start a thread for each core.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from viewer.cli.summary import summarise
        from viewer.system.memory import reuse_freed_memory

        reuse_freed_memory()
        # Unwinding, unlike the default action, removes the spool and a half-written export.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        return summarise(options)
    if options.job == "signatures":
        from viewer.cli.signatures import check_signatures, list_signatures

        if options.action == "list":
            return list_signatures(options.signatures)
        return check_signatures(options.paths, options.signatures)
    if options.job == "run" and options.no_window:
        from viewer.cli.run import run

        return run(options.command, options.signatures)

    from viewer.ui.app.launch import launch

    return launch(
        options.paths, options.command, options.signatures, options.baseline, options.language
    )


def _error_message(error: Exception) -> str:
    from viewer.text import as_safe_line

    if isinstance(error, FaultlensError):
        message = str(error)
    elif isinstance(error, MemoryError):
        message = tr("There is not enough memory to finish.")
    elif isinstance(error, OSError) and error.strerror:
        words = system_words(error)
        message = tr("{0}: {1}", words, error.filename) if error.filename else tr("{0}.", words)
    else:
        message = tr("Internal error ({0}); set FAULTLENS_DEBUG=1 to see where.", repr(error))
    return as_safe_line(translated(message))


def _drop_unwritable_output() -> None:
    """Point a broken output stream at the null device, or Python complains as it exits."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
