"""The text of an export, in plain Python so that it can be made off the UI thread."""

from dataclasses import dataclass
from pathlib import Path

from viewer.model import Analysis
from viewer.report.formats import Format
from viewer.report.redaction.redactor import Redactor
from viewer.report.render import render
from viewer.report.writers.clean_log import cleaned_log
from viewer.scan.clean import clean_line
from viewer.system.files import open_log, unreadable

# A larger log is previewed in part, and can be saved but not copied.
_MAX_COPIED_BYTES = 1 << 20
_PREVIEW_BYTES = 48 << 10


@dataclass(frozen=True, slots=True)
class ExportSource:
    """The analysis and the log that a tab can export."""

    name: str
    analysis: Analysis
    baseline: Analysis | None
    log: Path | None  # the file that is showing
    inputs: tuple[Path, ...]  # never overwritten
    command: tuple[str, ...] = ()  # whose output the log is


@dataclass(frozen=True, slots=True)
class ExportOptions:
    """The user's choices in the export dialog."""

    format: Format | None  # None: the whole cleaned log
    redact: bool
    problems: frozenset[str]


def export_text(source: ExportSource, options: ExportOptions) -> tuple[str, bool]:
    """The text of an export, and whether it is complete."""
    if options.format is not None:
        summary = render(
            source.analysis,
            options.format,
            redact=options.redact,
            baseline=source.baseline,
            only=options.problems,
            command=source.command,
        )
        return summary, True
    if source.log is None:
        return "", True
    try:
        if source.log.stat().st_size <= _MAX_COPIED_BYTES:
            return "".join(cleaned_log(source.log, redact=options.redact)), True
        with open_log(source.log) as file:
            lines = file.read(_PREVIEW_BYTES).split(b"\n")
    except OSError as error:
        raise unreadable(source.name, error) from error
    head = "\n".join(map(clean_line, lines[:-1] or lines))
    if options.redact:
        redactor = Redactor()
        redactor.learn(head)
        head = redactor.redact(head)
    return head, False
