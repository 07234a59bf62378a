"""Shortening log lines, lists and excerpts for a summary."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from viewer.language import plural, tr, translated
from viewer.model import Cause, Cut, ExcerptLine
from viewer.records.reason import gives_reason, reason_spans
from viewer.records.record import FIELDS_SEPARATOR
from viewer.text import as_safe_line

Excerpt = tuple[ExcerptLine | Cut, ...]
_Span = tuple[int, int]

NAME_WIDTH = 120
LINE_WIDTH = 240
CAUSE_WIDTH = 600
_MOST_LINES = 8
_MOST_PAIRS = 24

_CLAUSE_END = re.compile(r"(?<=[.;,])(?=[ \[A-Z])|(?<= )(?=\[)")
_NUMBER = re.compile(r"\d+")
_SHORTEST_CLAUSE = 16
_FEWEST_REPEATS = 3
# In a short line, clauses that differ only by their numbers are the message, not noise.
_SHORTEST_COLLAPSED_LINE = 200

_GAP = " [...] "
_LONGEST_WORD = 24
_SHORTEST_REASON = 60

_GUTTER_WIDTH = 8
_CUT_WIDTH = 30
_COMPARED = 24  # characters, which the shortest of shortened lines still starts with
_NARROWEST_LINE = 120


def shorten(text: str, width: int) -> str:
    """One printable line of at most `width` characters: its start, its reason and its end."""
    text = collapse_clauses(as_safe_line(translated(text).rstrip()))
    if len(text) <= width:
        return text
    # Each end is sure of some room. The reasons take what they need, and the ends share the rest.
    share, last = width // 8, len(text)
    kept = [
        (0, _word_end(text, share // 2, share)),
        (_word_start(text, last - share, last - share // 2), last),
    ]
    for start, end in reason_spans(text):
        spare = width - _length(kept)
        if _length(both := _joined([*kept, (start, end)])) <= width:
            kept = both
        elif spare >= _SHORTEST_REASON:
            kept = _joined([*kept, (start, start + spare - len(_GAP))])
    spare = width - _length(kept)
    head = _word_end(text, kept[0][1], kept[0][1] + spare // 4)
    tail = _word_start(text, kept[-1][0] - (spare - (head - kept[0][1])), kept[-1][0])
    kept = _joined([*kept, (0, head), (tail, last)])
    return _GAP.join(
        text[start:end].strip() if start else text[:end].rstrip() for start, end in kept
    )


def place(file: str | None, line: int | None) -> str:
    """A line of a log as "file:line", or "" if there is none."""
    return f"{shorten(file, NAME_WIDTH)}:{line}" if file and line else ""


def first_lines(texts: Sequence[str], width: int, most: int = _MOST_LINES) -> tuple[str, ...]:
    """The first few texts, shortened, and a line that counts the others."""
    lines = [shorten(text, width) for text in texts[:most]]
    if len(texts) > most:
        lines.append(tr("({0:,} more left out)", len(texts) - most))
    return tuple(lines)


def first_pairs(pairs: Mapping[str, str]) -> dict[str, str]:
    """The first names and values, shortened, and a pair that counts the others."""
    kept = {
        shorten(name, NAME_WIDTH): shorten(value, LINE_WIDTH)
        for name, value in list(pairs.items())[:_MOST_PAIRS]
    }
    if len(pairs) > _MOST_PAIRS:
        kept[tr("left out")] = tr("{0:,} more", len(pairs) - _MOST_PAIRS)
    return kept


class Repeats(NamedTuple):
    """Some clauses in a row that differ only in their numbers from the one before them."""

    start: int
    end: int
    clauses: int

    @property
    def label(self) -> str:
        # Translators: in place of clauses of a log line that repeat the one before.
        return tr("{0:,} more like it", self.clauses)


def repeated_clauses(text: str) -> list[Repeats]:
    """What a long line can do without. Its last clause is never among that."""
    if len(text) <= _SHORTEST_COLLAPSED_LINE:
        return []
    clauses = list(pairwise(accumulate(map(len, _CLAUSE_END.split(text)), initial=0)))[:-1]
    found = []
    for template, alike in groupby(clauses, lambda at: _NUMBER.sub("", text[slice(*at)]).strip()):
        run = list(alike)
        if len(template) >= _SHORTEST_CLAUSE and len(run) >= _FEWEST_REPEATS:
            found.append(Repeats(run[1][0], run[-1][1], len(run) - 1))
    return found


def collapse_clauses(text: str) -> str:
    """The text with a count in place of each run of repeated clauses."""
    pieces, position = [], 0
    for repeats in repeated_clauses(text):
        pieces += [text[position : repeats.start], f" [{repeats.label}] "]
        position = repeats.end
    return "".join(pieces) + text[position:]


def cause_in(excerpt: Excerpt, cause: Cause) -> ExcerptLine | None:
    """The line of an excerpt that is the cause. Lines out of one JSON record share a number."""
    lines = [
        it for it in reversed(excerpt) if isinstance(it, ExcerptLine) and it.line == cause.line
    ]

    def likeness(line: ExcerptLine) -> tuple[bool, bool]:
        return line.text.partition(FIELDS_SEPARATOR)[0][:_COMPARED] in cause.text, line.essential

    return max(lines, key=likeness, default=None)


def trim_excerpt(excerpt: Excerpt, cause: Cause, *, budget: int, width: int) -> Excerpt:
    """An excerpt of about `budget` characters, in which every line left out is counted.

    Lines that are not essential go first, then the essential ones get narrower, and only then do
    they go too. Of either kind, those that give a reason go last. The cause always stays.
    """
    lines = [item for item in excerpt if isinstance(item, ExcerptLine)]
    if not lines:
        return excerpt
    cause_line = cause_in(excerpt, cause)
    essential = [line for line in lines if line.essential or line is cause_line]
    while width > _NARROWEST_LINE and sum(_cost(line, width) for line in essential) > budget:
        width = max(_NARROWEST_LINE, width * 4 // 5)

    def priority(line: ExcerptLine) -> tuple[bool, bool, bool, int]:
        # The lines next to the cause explain it, and the last ones say how the run ended.
        distance = min(abs(line.line - cause.line), abs(lines[-1].line - line.line))
        return line is not cause_line, not line.essential, not gives_reason(line.text), distance

    kept: set[int] = set()  # by identity
    numbers: set[int] = set()
    for line in sorted(lines, key=priority):
        beside_kept = not numbers.isdisjoint((line.line - 1, line.line, line.line + 1))
        budget -= _cost(line, width) + (0 if beside_kept or line.essential else _CUT_WIDTH)
        if budget < 0 and kept:
            break
        kept.add(id(line))
        numbers.add(line.line)

    trimmed: list[ExcerptLine | Cut] = []
    for keep, run in groupby(excerpt, lambda it: id(it) in kept):
        if keep:
            trimmed += [
                ExcerptLine(item.line, shorten(item.text, width), item.essential)
                for item in run
                if isinstance(item, ExcerptLine)
            ]
        else:
            trimmed.append(_one_cut(list(run)))
    return tuple(trimmed)


def _joined(spans: Sequence[_Span]) -> list[_Span]:
    """The spans in order, with one for those that are closer than the mark of a cut is long."""
    joined: list[_Span] = []
    for start, end in sorted(spans):
        if joined and start - joined[-1][1] <= len(_GAP):
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _length(spans: Sequence[_Span]) -> int:
    return sum(end - start for start, end in spans) + len(_GAP) * (len(spans) - 1)


def _word_end(text: str, earliest: int, latest: int) -> int:
    """Where the last word between two positions ends, if one ends near the later."""
    space = text.rfind(" ", max(earliest, latest - _LONGEST_WORD), latest + 1)
    return space if space > 0 else latest


def _word_start(text: str, earliest: int, latest: int) -> int:
    """Where the first word between two positions starts, if one starts near the earlier."""
    return text.find(" ", earliest - 1, min(latest, earliest + _LONGEST_WORD)) + 1 or earliest


def _cost(line: ExcerptLine, width: int) -> int:
    return min(len(line.text), width) + _GUTTER_WIDTH


def _one_cut(items: Sequence[ExcerptLine | Cut]) -> Cut:
    """One cut for adjacent dropped lines and cuts, named after the largest non-generic cut."""
    cuts = [item for item in items if isinstance(item, Cut)]
    total = sum(cut.lines for cut in cuts) + len(items) - len(cuts)
    named = [cut for cut in cuts if not cut.generic]
    if not named:
        label = translated(plural(total, "1 other line", "{0:,} other lines"))
        return Cut(total, label, generic=True)
    largest = max(named, key=lambda cut: cut.lines)
    label = shorten(largest.label, _NARROWEST_LINE)
    if total > largest.lines:
        others = total - largest.lines
        label = plural(others, "{1} and 1 other line", "{1} and {0:,} other lines", label)
    return Cut(total, translated(label))
