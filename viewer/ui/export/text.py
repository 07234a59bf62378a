"""The text of an export, in plain Python so that it can be made off the UI thread."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from viewer.model import Analysis, MarkedLine, Plot
from viewer.report.formats import Format
from viewer.report.redaction.choices import HiddenValue, RedactionChoices
from viewer.report.redaction.redactor import Redactor
from viewer.report.render import render
from viewer.report.writers.clean_log import cleaned_log
from viewer.scan.clean import clean_line
from viewer.scan.private.rule import PrivateKind
from viewer.system.files import open_log, unreadable

# A larger log is previewed in part, and can be saved but not copied.
_MAX_COPIED_BYTES = 1 << 20
_PREVIEW_BYTES = 48 << 10
_PREVIEW_LINES = 400


@dataclass(frozen=True, slots=True)
class ExportSource:
    """The analysis and the log that a tab can export."""

    name: str
    analysis: Analysis
    baseline: Analysis | None
    log: Path | None  # the file that is showing
    inputs: tuple[Path, ...]  # never overwritten
    command: tuple[str, ...] = ()  # whose output the log is
    merged: tuple[tuple[str, Path], ...] = ()  # the names and files that are showing, if several
    plots: Callable[[], tuple[Plot, ...]] = tuple  # may have to read the logs
    marks: tuple[MarkedLine, ...] = ()


@dataclass(frozen=True, slots=True)
class ExportOptions:
    """The user's choices in the export dialog."""

    format: Format | None  # None: the whole cleaned log
    problems: frozenset[str]
    advice: bool
    members: bool
    marks: bool
    language: str
    redact: bool
    choices: RedactionChoices


@dataclass(frozen=True, slots=True)
class Export:
    """The text that some options give."""

    text: str
    format: Format | None
    is_whole: bool = True  # or else it is the start of a long log
    hidden: tuple[HiddenValue, ...] = ()  # with the values that the user wants shown


def make_export(source: ExportSource, options: ExportOptions) -> Export:
    redactor = Redactor(choices=options.choices) if options.redact else None
    if options.format is not None:
        is_whole = True
        plots = source.plots() if options.format is Format.HTML else ()
        text = render(
            replace(source.analysis, plots=plots),
            options.format,
            redact=redactor or False,
            baseline=source.baseline,
            only=options.problems,
            members=options.members,
            advice=options.advice,
            command=source.command,
            marks=source.marks if options.marks else (),
            language=options.language,
        )
    else:
        text, is_whole = _log_text(source, redactor)
    hidden = redactor.hidden_in(text) if redactor else []
    # A chosen text that is shown again is nothing to the redactor, but must stay in the list.
    unlisted = options.choices.show - {each.value for each in hidden} if redactor else ()
    hidden += [HiddenValue(PrivateKind.HIDDEN, "", it, 0, is_shown=True) for it in sorted(unlisted)]
    return Export(text, options.format, is_whole, tuple(hidden))


def _log_text(source: ExportSource, redactor: Redactor | None) -> tuple[str, bool]:
    """The cleaned log or its start, and whether it is whole."""
    if source.log is None:
        return "", True
    if source.merged:
        return _merged_text(source, redactor)
    try:
        if source.log.stat().st_size <= _MAX_COPIED_BYTES:
            return "".join(cleaned_log(source.log, redact=redactor or False)), True
        with open_log(source.log) as file:
            lines = file.read(_PREVIEW_BYTES).split(b"\n")
    except OSError as error:
        raise unreadable(source.name, error) from error
    head = "\n".join(map(clean_line, lines[:-1] or lines))
    if redactor:
        redactor.learn(head)
        head = redactor.redact(head)
    return head, False


def _merged_text(source: ExportSource, redactor: Redactor | None) -> tuple[str, bool]:
    from viewer.report.writers.merged_log import merged_log, merged_start, part_by_times

    logs, _ = part_by_times(source.merged)
    try:
        size = sum(log.path.stat().st_size for log in logs)
    except OSError as error:
        raise unreadable(source.name, error) from error
    if size <= _MAX_COPIED_BYTES:
        return "".join(merged_log(logs, redactor)), True
    return merged_start(logs, redactor, _PREVIEW_LINES), False
