"""Counts the different messages among one problem's incidents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from viewer.model import Problem, Variant
from viewer.scan.clean import clean_line
from viewer.triage.incidents.cause import Candidate
from viewer.triage.incidents.stream import Stream
from viewer.triage.problems.located import message_text
from viewer.vendors.lines import record_of

MOST_VARIANTS = 100


class VariantCounter:
    """Counts cause lines by their bytes after the header, so that none has to be parsed."""

    __slots__ = ("_counts", "_first")

    def __init__(self) -> None:
        self._counts: Counter[bytes] = Counter()
        self._first: dict[bytes, tuple[int, bytes]] = {}  # the number and the whole of a line

    def copy(self) -> VariantCounter:
        copy = VariantCounter()
        copy._counts, copy._first = self._counts.copy(), self._first.copy()
        return copy

    def add(self, stream: Stream, starts: Sequence[int], cause: Candidate, room: int) -> int:
        """Counts the incidents that start at some lines. Returns how many new messages it kept."""
        record, raw, counts = cause.line.record, stream.raw, self._counts
        header_end = record.header.end if record.header else record.start
        before = len(counts)
        most = min(before + room, MOST_VARIANTS)
        for start in starts:
            at = start + cause.at
            message = raw[at][header_end:]
            if message in counts:
                counts[message] += 1
            elif len(counts) < most:
                counts[message], self._first[message] = 1, (stream.numbers[at], raw[at])
        return len(counts) - before

    def variants(self, file: str) -> tuple[Variant, ...]:
        """Each message that was kept, even if there is only one."""
        return merged_variants(
            Variant(file, line, message_text(record_of(clean_line(raw))), self._counts[message])
            for message, (line, raw) in sorted(self._first.items(), key=lambda item: item[1])
        )


def merged_variants(variants: Iterable[Variant]) -> tuple[Variant, ...]:
    """One variant for each text, the commonest first."""
    by_text: dict[str, Variant] = {}
    for each in variants:
        first = by_text.get(each.text)
        by_text[each.text] = replace(first, count=first.count + each.count) if first else each
    return tuple(sorted(by_text.values(), key=lambda each: -each.count)[:MOST_VARIANTS])


def without_lone_variant(problem: Problem) -> Problem:
    """A problem without its variants, if all its messages are the same."""
    return replace(problem, variants=()) if len(problem.variants) == 1 else problem
