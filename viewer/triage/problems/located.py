"""An incident at its place in the log."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from viewer.blocks.types import BlockMatch, Section
from viewer.classify.classifier import LineClass
from viewer.language import Message
from viewer.model import Block, BlockKind, Occurrence, Ranges
from viewer.records.record import FIELDS_SEPARATOR, Record
from viewer.records.time_formats import printed_time, timed_start
from viewer.records.timestamps import Timestamp
from viewer.scan.clean import clean_line
from viewer.scan.cuts import start_of
from viewer.triage.incidents.incident import CauseChoice, Incident
from viewer.triage.incidents.stream import Stream
from viewer.triage.incidents.wrappers import wrapper_runs
from viewer.vendors.lines import record_of

# Lines kept above an incident: a traceback has no time of its own, but the record above it has.
CONTEXT = 5
_LONGEST_MESSAGE = 500
_WRAPPERS = Message("wrappers that pass the failure on")


def message_text(record: Record) -> str:
    """A cause line's message, as an occurrence or a variant keeps it."""
    return start_of(record.printed_message, _LONGEST_MESSAGE)


@dataclass(slots=True)
class LocatedIncident:
    """An incident, and where in a stream it starts. Offsets count from there.

    A cached incident holds the values of another repeat, so all text is taken from `stream.raw`.
    """

    incident: Incident
    stream: Stream
    start: int

    def detached(self) -> LocatedIncident:
        """A copy that holds only its own lines and their context."""
        first = max(self.start - CONTEXT, 0)
        own = self.stream.part(first, self.start + self.incident.length)
        return LocatedIncident(self.incident, own, self.start - first)

    def warnings(self) -> list[LocatedIncident]:
        """The warnings that lie between its blocks."""
        within = self.incident.warnings
        return [LocatedIncident(each, self.stream, self.start + at) for at, each in within]

    def number(self, at: int) -> int:
        return self.stream.numbers[self.start + at]

    def text(self, at: int) -> str:
        """A line with its prefixes, but without its fields."""
        return self._clean(at).partition(FIELDS_SEPARATOR)[0]

    def record(self, at: int) -> Record:
        return record_of(self._clean(at))

    def time(self, at: int) -> Timestamp | None:
        """The time of a line, or else of the nearest one above it in the incident."""
        raw = self.stream.raw
        above = (each for each in reversed(range(at)) if timed_start(raw[self.start + each]))
        return next(filter(None, (self.record(each).time for each in chain([at], above))), None)

    def ranges(self, first: int, last: int) -> Ranges:
        """The line numbers of the stream's own lines between two offsets."""
        low, high = self.number(first), self.number(last)
        if high - low == last - first:
            return ((low, high),)
        ranges: list[tuple[int, int]] = []
        for number in self.stream.numbers[self.start + first : self.start + last + 1]:
            if ranges and number == ranges[-1][1] + 1:
                ranges[-1] = (ranges[-1][0], number)
            else:
                ranges.append((number, number))
        return tuple(ranges)

    def occurrence(self, file: str, choice: CauseChoice) -> Occurrence:
        at = choice.cause.at
        # Outside a context window such a line is read without its neighbours.
        stands_alone = self.stream.classes[self.start] == LineClass.STANDALONE_WARNING
        context = 0 if stands_alone and self.incident.length == 1 else min(CONTEXT, self.start)
        above = range(-1, -context - 1, -1)
        times = (printed_time(self.text(each)) for each in (at, 0, *above))
        ranges = self.ranges(0, self.incident.length - 1)
        return Occurrence(
            file=file,
            first_line=ranges[0][0],
            last_line=ranges[-1][1],
            stream=self.stream.name,
            cause_line=self.number(at),
            text=message_text(self.record(at)),
            time=next(filter(None, times), None),
            ranges=ranges,
        )

    def blocks(self) -> tuple[Block, ...]:
        """The folds and highlights inside the incident."""
        blocks: list[Block] = []
        lines = self.stream.lines[self.start : self.start + self.incident.length]
        runs = wrapper_runs(self.incident, lines)
        for offset, match in self.incident.blocks:
            if run := next((each for each in runs if offset in each), None):
                if offset == run.start:
                    blocks.append(Block(BlockKind.DETAIL, self.ranges(offset, run[-1]), _WRAPPERS))
                continue
            children = self._sections(offset, match)
            is_whole = match.length == self.incident.length
            if is_whole or match.length < 3 or self.incident.choice is None:
                blocks += children
            else:
                ranges = self.ranges(offset, offset + match.length - 1)
                blocks.append(Block(BlockKind.ERROR, ranges, match.kind, children))
        return tuple(blocks)

    def _clean(self, at: int) -> str:
        return clean_line(self.stream.raw[self.start + at])

    def _sections(self, offset: int, match: BlockMatch) -> tuple[Block, ...]:
        within = (each for each in match.sections if each.first <= each.last < match.length)
        return self._nest(offset, sorted(within, key=lambda each: (each.first, -each.last)))

    def _nest(self, offset: int, sections: Sequence[Section]) -> tuple[Block, ...]:
        blocks = []
        index = 0
        while index < len(sections):
            outer = sections[index]
            end = index + 1
            while end < len(sections) and sections[end].first <= outer.last:
                end += 1
            inner = [each for each in sections[index + 1 : end] if each.last <= outer.last]
            ranges = self.ranges(offset + outer.first, offset + outer.last)
            children = self._nest(offset, inner)
            blocks.append(Block(outer.kind, ranges, outer.label, children, outer.language))
            index = end
        return tuple(blocks)
