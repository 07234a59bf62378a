"""The summary as plain text, coloured for a terminal if asked."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO
from unicodedata import east_asian_width

from viewer.language import sentences, tr, translated
from viewer.model import Outcome, Severity
from viewer.report.content import Content
from viewer.report.entry import Limits, OutlineEntry, numbered
from viewer.report.line_lists import LineList
from viewer.report.outline import Outline, OutlineGroup, OutlineRun, outline

_LIMITS = Limits(in_full=10, errors=1000, entries=100, excerpt=2600, width=240)
_PROSE_COLUMNS = 100
# A word or a Han character, with the space before it and the marks that must not be parted from it.
_HAN, _OPENING, _CLOSING = "\u4e00-\u9fff", "（“", "，。；：、？！）”"
_UNBREAKABLE = re.compile(
    f" *(?=[^ ])[{_OPENING}]*(?:[{_HAN}]|[^ {_HAN}{_OPENING}{_CLOSING}]*)[{_CLOSING}]*"
)

_BOLD, _DIM = "1", "2"
_OUTCOME_STYLES = {Outcome.FAILED: "1;31", Outcome.SUCCEEDED: "1;32", Outcome.INTERRUPTED: "1;33"}
_SEVERITY_STYLES = {Severity.ERROR: "1;31", Severity.WARNING: "33", Severity.NOTE: "0"}


def wants_colour(stream: TextIO | None) -> bool:
    """Whether `stream` is a terminal whose user has not turned colour off."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return stream is not None and stream.isatty()


def write_text(content: Content, *, colour: bool) -> str:
    return "".join(f"{line}\n" for line in _Writer(colour).page(outline(content, _LIMITS)))


class _Writer:
    def __init__(self, colour: bool) -> None:
        self._colour = colour

    def page(self, page: Outline) -> Iterator[str]:
        yield from self._run(page.run)
        yield from ("", page.counts)
        if page.inputs:
            yield self._paint(page.inputs, _DIM)
        if page.command:
            yield from self._list(tr("Command"), [page.command], "")
        yield from self._list(tr("Earlier runs"), page.earlier_runs, "")
        yield from self._pairs(tr("Environment"), page.environment, "")
        yield from self._pairs(tr("Changed since the baseline"), page.changed, "")
        for each in page.sections:
            yield from ("", self._paint(each.heading, _BOLD))
            if isinstance(each, OutlineGroup):
                yield from self._group(each)
            else:
                yield from self._lines(each)
        yield from self._list(tr("Files"), page.files, "")
        if page.footnotes:
            yield ""
            yield from (self._paint(each, _DIM) for each in page.footnotes)

    def _group(self, group: OutlineGroup) -> Iterator[str]:
        for number, entry in enumerate(group.in_full, 1):
            yield from self._in_full(number, entry)
        if group.in_full and group.others:
            yield from ("", self._paint(tr("Others"), _BOLD))
        for rows in group.others:
            if rows.heading:
                yield "  " + self._paint(rows.heading, _BOLD)
            for entry in rows.entries:
                yield from self._in_brief(entry, "    " if rows.heading else "  ")

    def _lines(self, lines: LineList) -> Iterator[str]:
        for text, note, place in lines.rows:
            yield f"  - {text} " + self._paint(f"({note and f'{note}; '}{place})", _DIM)
        if lines.more:
            yield "  " + self._paint(lines.more, _DIM)

    def _run(self, run: OutlineRun) -> Iterator[str]:
        headline = self._paint(run.headline, _OUTCOME_STYLES.get(run.outcome, _BOLD))
        yield translated(sentences([headline, run.why])).rstrip()
        if run.place:
            yield self._paint(f"{run.label} {run.place}", _DIM)
        if run.text:
            yield f"  {run.text}"
        if run.ranks:
            widths = [max(map(_columns, column)) for column in zip(*run.ranks, strict=True)]
            rows = ["  ".join(map(_padded, row, widths)).rstrip() for row in run.ranks]
            yield from self._list(
                tr("Ranks"), [self._paint(rows[0], _DIM), *rows[1:], run.ranks_note], ""
            )

    def _in_brief(self, entry: OutlineEntry, indent: str) -> Iterator[str]:
        source = entry.source and f"{entry.source}: "
        title = self._paint(entry.title, _SEVERITY_STYLES[entry.severity])
        where = self._paint(f"({', '.join(entry.tags)}; {entry.place})", _DIM)
        yield f"{indent}- {source}{title} {where}"
        yield from (f"{indent}    {line}" for line in entry.in_brief)

    def _in_full(self, number: int, entry: OutlineEntry) -> Iterator[str]:
        style = _SEVERITY_STYLES[entry.severity]
        yield from ("", self._paint(f"{number}. {entry.title}", style))
        if entry.source:
            yield f"   {entry.source}"
        yield "   " + self._paint(", ".join(entry.tags), _DIM)
        yield from (
            "",
            "   " + tr("{0} at {1}", self._paint(entry.label, _BOLD), entry.place),
            f"     {entry.cause}",
        )
        if entry.excerpt:
            yield from ("", "   " + self._paint(tr("Excerpt"), _BOLD))
            for item, line in zip(entry.excerpt, numbered(entry), strict=True):
                yield "   " + (self._paint(line, style) if entry.is_cause(item) else line)
        for heading, lines in entry.lists.items():
            yield from self._list(heading, lines, "   ")
        yield from self._pairs(tr("Facts"), entry.facts, "   ")
        if diagnosis := entry.diagnosis:
            yield from (
                "",
                "   " + tr("{0} ({1})", self._paint(tr("What happened"), _BOLD), entry.confidence),
            )
            yield from _wrap(diagnosis.explanation, "     ")
            if diagnosis.fixes:
                yield from ("", "   " + self._paint(tr("What to try"), _BOLD))
            for step, fix in enumerate(diagnosis.fixes, 1):
                yield from _wrap(fix, f"     {step}. ")
            yield from self._list(tr("Sources"), diagnosis.sources, "   ")

    def _list(self, heading: str, lines: Sequence[str], indent: str) -> Iterator[str]:
        if lines:
            yield from ("", indent + self._paint(heading, _BOLD))
            yield from (f"{indent}  {line}" for line in lines)

    def _pairs(self, heading: str, pairs: Mapping[str, str], indent: str) -> Iterator[str]:
        if pairs:
            yield from ("", indent + self._paint(heading, _BOLD))
            width = max(map(_columns, pairs))
            yield from (
                f"{indent}  {_padded(name, width)}  {value}" for name, value in pairs.items()
            )

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text


def _columns(text: str) -> int:
    """The width of a text in a terminal, where a Chinese character takes two columns."""
    if text.isascii():
        return len(text)
    return len(text) + sum(east_asian_width(each) in "WF" for each in text)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _columns(text))


def _wrap(prose: str, prefix: str) -> list[str]:
    """Some prose in lines that hang under a prefix. `textwrap` cannot break Chinese."""
    lines: list[str] = []
    for piece in _UNBREAKABLE.findall(prose):
        if lines and _columns(lines[-1] + piece) <= _PROSE_COLUMNS:
            lines[-1] += piece
        else:
            lines.append((" " * len(prefix) if lines else prefix) + piece.lstrip(" "))
    return lines
