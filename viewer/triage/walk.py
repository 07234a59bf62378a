"""Reads the incident that starts at a line of a stream, noting every line that this took."""

from __future__ import annotations

import re

from viewer.triage.cascade import CLOSE, NEAR, Cascade
from viewer.triage.incident import Incident, conclude, introduces
from viewer.triage.members import Member, recognise
from viewer.triage.reading import Mark
from viewer.triage.stream import LONGEST_BLOCK, Stream, View
from viewer.vendors.toolchain import Rank

NOTABLE = re.compile(b"[%c%c%c]" % (Mark.HINT, Mark.ASIDE, Mark.ALERT))
_MOST_BLANKS = 50


class Walk:
    """One reading. Its result depends only on the lines in `read` and the marks up to `glanced`."""

    def __init__(self, stream: Stream, faults: set[str]) -> None:
        self._stream = stream
        self._faults = faults
        self.read: list[tuple[int, int]] = []
        self.glanced = 0  # may lie past the end of the stream

    def incident_at(self, start: int) -> Incident | None:
        """The incident whose first line this is, if there is one."""
        first = self._block_at(start)
        if first is None:
            return None
        if first.is_aside:
            return self._led_by_aside(first)
        if first.lead is None and not first.found.trails:
            return conclude([first])
        cascade, asides = self._follow(first)
        return conclude(cascade.members, asides, self._is_retried(cascade))

    def _led_by_aside(self, aside: Member) -> Incident:
        """A warning may be all that explains the bare failure below it, or introduce a trace."""
        may_lead = aside.rank in (Rank.HINT, Rank.WARNING) or self._is_above_alert(aside)
        if aside.lead is None or aside.lead.is_harmless or not may_lead:
            return conclude([aside])
        passed: list[Member] = []
        first, gap = self._next_block(aside.end, NEAR, passed, wants_hints=False)
        if first is None or first.found.heads:
            return conclude([aside])
        cascade, asides = self._follow(first)
        rank = cascade.strongest.rank
        is_handled = aside.lead.reading.speaks_of_recovery
        if aside.rank is Rank.WARNING:
            explains = rank <= Rank.VAGUE or (rank is Rank.SYMPTOM and gap <= CLOSE)
        else:
            is_hint = aside.rank is Rank.HINT and not is_handled
            explains = is_hint and rank <= Rank.VAGUE and gap <= CLOSE
        if explains and rank is not Rank.NONE:
            is_handled = False
        elif not introduces(aside, first):
            return conclude([aside])
        members = [aside, *cascade.members]
        return conclude(members, passed + asides, is_handled or self._is_retried(cascade))

    def _is_above_alert(self, member: Member) -> bool:
        self.glanced = max(self.glanced, member.end)
        return Mark.ALERT in self._stream.marks[member.end : member.end + 1]

    def _follow(self, first: Member) -> tuple[Cascade, list[Member]]:
        cascade = Cascade(first)
        asides: list[Member] = []
        while (end := cascade.members[-1].end) - first.start < 20 * LONGEST_BLOCK:
            passed: list[Member] = []
            wants_hints = cascade.strongest.rank < Rank.HINT
            member, gap = self._next_block(end, cascade.reach, passed, wants_hints)
            if member is None or not cascade.takes(member, gap):
                break
            for aside in passed:
                if aside.rank in (Rank.HINT, Rank.WARNING) and aside.rank > cascade.strongest.rank:
                    cascade.add(aside)
                else:
                    asides.append(aside)
            cascade.add(member)
        return cascade, asides

    def _next_block(
        self, start: int, reach: int, passed: list[Member], wants_hints: bool
    ) -> tuple[Member | None, int]:
        """The next block that is no aside, and the number of lines before it, blank ones aside."""
        marks = self._stream.marks
        index, gap, blanks = start, 0, 0
        while gap <= reach and blanks < _MOST_BLANKS:
            self.glanced = max(self.glanced, index)
            if index >= len(marks):
                break
            mark = marks[index]
            is_notable = mark in (Mark.ALERT, Mark.ASIDE) or (wants_hints and mark == Mark.HINT)
            member = self._block_at(index) if is_notable else None
            if member is not None and not member.is_aside:
                return member, gap
            if member is not None:
                passed.append(member)
            blanks += mark == Mark.BLANK
            gap += mark != Mark.BLANK
            index = member.end if member else index + 1
        return None, gap

    def _is_retried(self, cascade: Cascade) -> bool:
        end = cascade.members[-1].end
        self.glanced = max(self.glanced, end + 1)
        for index in range(end, min(end + 2, len(self._stream.marks))):
            mark = self._stream.marks[index]
            if mark == Mark.RECOVERY:
                return True
            if mark in (Mark.ASIDE, Mark.ALERT):
                self.read.append((index, index + 1))
                if self._stream.readings[index].speaks_of_recovery:
                    return True
        return False

    def _block_at(self, start: int) -> Member | None:
        view = View(self._stream, start)
        member = recognise(self._stream, start, view, self._faults)
        self.read.append((start, start + view.reach + 1))
        self.glanced = max(self.glanced, start + view.reach)
        return member
