"""`faultlens summary`: analyse finished logs, and print or save the summary."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from viewer.cli.arguments import CLEANED_LOG
from viewer.engine.batch import analyze_runs
from viewer.language import ENGLISH, Message, current_language, translated
from viewer.model import Analysis, FaultlensError, Severity
from viewer.report.baseline import Comparison, compare
from viewer.report.formats import Format, format_for
from viewer.report.redaction.redactor import Redactor
from viewer.report.remembered import users_redactor
from viewer.report.render import render
from viewer.report.save import refuse_input, save
from viewer.report.writers.clean_log import cleaned_logs
from viewer.report.writers.text import wants_colour
from viewer.source.inputs import open_texts
from viewer.source.notices import Notices
from viewer.system.files import system_words
from viewer.system.streams import is_closed_pipe
from viewer.text import as_safe_line


def summarise(options: Namespace) -> int:
    """Write the summary that `options` ask for. Return 1 if --fail-on is met, else 0."""
    if options.baseline == "-" and "-" in options.paths:
        raise FaultlensError(Message("Standard input cannot be both the log and the baseline."))
    if options.merge and options.format != CLEANED_LOG:
        raise FaultlensError(
            Message("--merge orders the lines of the whole log, so it needs --format log.")
        )
    if options.output:
        # Saving checks this too, but a long analysis should not come before the refusal.
        refuse_input(options.output, _inputs(options))
    if options.format == CLEANED_LOG:
        _export_cleaned_log(options)
        return 0

    format = _format(options)
    redactor = options.redact and users_redactor()
    analysis, baseline = _analyse(options, plots=format is Format.HTML)
    comparison = compare(analysis, baseline) if baseline else None
    notices = (*analysis.notices, *(baseline.notices if baseline else ()))
    doubts = [comparison.doubt] if comparison and comparison.doubt else []
    for notice in dict.fromkeys([*notices, *doubts]):
        _print_notice(notice)
    colour = not options.output and wants_colour(sys.stdout)
    text = render(
        comparison.analysis if comparison else analysis,
        format,
        redact=redactor,
        baseline=baseline,
        colour=colour,
        members=options.members,
        advice=options.advice,
        # A program reads JSON, and must get the same whatever the locale.
        language=options.language or (ENGLISH if format is Format.JSON else current_language()),
    )
    _write([text], options, as_utf8=format is not Format.TEXT)
    return int(options.fail_on is not None and _fails(analysis, comparison, options.fail_on))


def _format(options: Namespace) -> Format:
    if options.format:
        return Format(options.format)
    if not options.output or not options.output.suffix:
        return Format.TEXT
    if format := format_for(options.output):
        return format
    raise FaultlensError(
        Message(
            "The name {0} gives no format: end it in .txt, .md, .html or .json, or add --format.",
            str(options.output),
        )
    )


def _analyse(options: Namespace, *, plots: bool) -> tuple[Analysis, Analysis | None]:
    """The analysis of the logs, and that of the baseline."""
    runs = [options.paths, [options.baseline]] if options.baseline else [options.paths]
    analysis, *baseline = analyze_runs(
        runs, options.signatures, options.encoding, comparable=len(runs) > 1, plots=plots
    )
    return analysis, next(iter(baseline), None)


def _fails(analysis: Analysis, comparison: Comparison | None, threshold: str) -> bool:
    severity = Severity(threshold)
    if comparison:
        return comparison.has_new(severity)
    return any(each.severity.weight >= severity.weight for each in analysis.problems)


def _export_cleaned_log(options: Namespace) -> None:
    if options.baseline or options.fail_on:
        raise FaultlensError(
            Message("--format log finds no problems for --baseline or --fail-on to use.")
        )
    redactor = users_redactor() if options.redact else None
    notices = Notices()
    with open_texts(options.paths, notices, encoding=options.encoding) as logs:
        for notice in notices.sentences():
            _print_notice(notice)
        write = _merged_log if options.merge else cleaned_logs
        _write(write(logs, redactor), options, as_utf8=True)
    if redactor:
        _print_notice(redactor.describe())


def _merged_log(logs: Sequence[tuple[str, Path]], redactor: Redactor | None) -> Iterable[str]:
    # This needs numpy, which a plain summary does not wait for.
    from viewer.report.writers.merged_log import merged_log, part_by_times

    timed, left_out = part_by_times(logs)
    if not timed:
        raise FaultlensError(
            Message("No file has times to merge by. Without --merge, each is written whole.")
        )
    for name in left_out:
        _print_notice(Message("{0} has no times, and is left out.", name))
    return merged_log(timed, redactor)


def _inputs(options: Namespace) -> list[Path]:
    return list(map(Path, filter(None, [*options.paths, options.baseline])))


def _write(pieces: Iterable[str], options: Namespace, *, as_utf8: bool) -> None:
    # A reader that has seen enough, such as `head`, does not change the exit status.
    with suppress(BrokenPipeError):
        if options.output:
            save(options.output, pieces, _inputs(options))
        else:
            _print(pieces, as_utf8=as_utf8)


def _print(pieces: Iterable[str], *, as_utf8: bool) -> None:
    if not isinstance(sys.stdout, io.TextIOWrapper):
        raise FaultlensError(Message("Standard output is closed."))
    if as_utf8 and not sys.stdout.isatty():
        # A document is UTF-8 whatever the locale says; only a terminal must be obeyed.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        # What is still buffered can never be written, and must not fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not is_closed_pipe(error):
            raise FaultlensError(
                Message("Cannot write to standard output: {0}.", system_words(error))
            ) from error


def _print_notice(message: str) -> None:
    print(f"faultlens: {as_safe_line(translated(message))}", file=sys.stderr)
