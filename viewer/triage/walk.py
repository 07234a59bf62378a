"""Reads the incident that starts at a line of a stream, noting every line that this took."""

from __future__ import annotations

import re

from viewer.triage.cascade import CLOSE, NEAR, Cascade
from viewer.triage.incident import Incident, Sequel, conclude, introduces
from viewer.triage.members import Member, recognise
from viewer.triage.reading import Mark, Reading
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
        if first.is_boundary or (first.lead is None and not first.found.trails):
            return conclude([first])
        cascade, asides = self._follow(first)
        return conclude(cascade.members, asides, self._sequel(cascade))

    def _led_by_aside(self, aside: Member) -> Incident:
        """A warning may be all that explains the bare failure below it, or introduce a trace."""
        may_lead = aside.rank in (Rank.HINT, Rank.WARNING) or self._is_above_alert(aside)
        if aside.lead is None or aside.lead.is_harmless or not may_lead:
            return conclude([aside])
        passed: list[Member] = []
        first, gap = self._next_block(
            aside.end, NEAR, passed, wants_hints=False, stops_at_pass=True
        )
        if first is None or first.found.heads or first.is_boundary:
            return conclude([aside])
        cascade, asides = self._follow(first)
        rank = cascade.strongest.rank
        is_handled = aside.lead.reading.speaks_of_recovery
        if aside.rank is Rank.WARNING:
            explains = rank <= Rank.VAGUE or (rank is Rank.SYMPTOM and gap <= CLOSE)
        else:
            is_hint = aside.rank is Rank.HINT and not is_handled
            aborts = first.found.blames_previous and gap == 0 and aside.found.label == "hint"
            explains = is_hint and (aborts or (rank <= Rank.VAGUE and gap <= CLOSE))
        if explains and rank is not Rank.NONE:
            is_handled = False
        elif not (introduces(aside, first) or (aside.rank is Rank.WRAPPER and gap == 0)):
            return conclude([aside])
        members = [aside, *cascade.members]
        sequel = max(self._sequel(cascade), Sequel.RETRIED if is_handled else Sequel.NONE)
        return conclude(members, passed + asides, sequel)

    def _is_above_alert(self, member: Member) -> bool:
        self.glanced = max(self.glanced, member.end)
        return Mark.ALERT in self._stream.marks[member.end : member.end + 1]

    def _follow(self, first: Member) -> tuple[Cascade, list[Member]]:
        cascade = Cascade(first)
        asides: list[Member] = []
        while (end := cascade.members[-1].end) - first.start < 2 * LONGEST_BLOCK:
            passed: list[Member] = []
            wants_hints = cascade.strongest.rank < Rank.HINT
            member, gap = self._next_block(
                end, cascade.reach, passed, wants_hints, not cascade.is_weak
            )
            if member is None or self._is_waived(end) or not cascade.takes(member, gap):
                break
            for aside in passed:
                if aside.rank in (Rank.HINT, Rank.WARNING) and aside.rank > cascade.strongest.rank:
                    cascade.add(aside)
                else:
                    asides.append(aside)
            cascade.add(member)
        return cascade, asides

    def _next_block(
        self, start: int, reach: int, passed: list[Member], wants_hints: bool, stops_at_pass: bool
    ) -> tuple[Member | None, int]:
        """The next block that is no aside, and the number of lines before it, blank ones aside."""
        marks = self._stream.marks
        index, gap, blanks = start, 0, 0
        while gap <= reach and blanks < _MOST_BLANKS:
            self.glanced = max(self.glanced, index)
            if index >= len(marks):
                break
            mark = marks[index]
            if mark == Mark.PASSED and stops_at_pass:
                break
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

    def _sequel(self, cascade: Cascade) -> Sequel:
        last = cascade.members[-1]
        end = last.end
        self.glanced = max(self.glanced, end + CLOSE)
        below = self._stream.marks[end : end + CLOSE + 1]
        if Mark.PASSED in below.partition(bytes([Mark.ALERT]))[0]:
            return Sequel.PASSED
        if self._is_waived(end):
            return Sequel.WAIVED
        # An exception's message has no marked end, so it may have taken in the line below it.
        is_within = last.readings[-1].mark == Mark.RECOVERY
        if is_within or Mark.RECOVERY in below[:2] or any(map(self._recovery_at, (end, end + 1))):
            return Sequel.RETRIED
        return Sequel.NONE

    def _is_waived(self, end: int) -> bool:
        reading = self._recovery_at(end)
        return reading is not None and reading.mark == Mark.ALERT and reading.is_harmless

    def _recovery_at(self, index: int) -> Reading | None:
        """The warning or error at a line, if it speaks of a recovery."""
        self.glanced = max(self.glanced, index)
        marks = self._stream.marks
        if index >= len(marks) or marks[index] not in (Mark.ASIDE, Mark.ALERT):
            return None
        self.read.append((index, index + 1))
        reading = self._stream.readings[index]
        return reading if reading.speaks_of_recovery else None

    def _block_at(self, start: int) -> Member | None:
        view = View(self._stream, start)
        member = recognise(self._stream, start, view, self._faults)
        self.read.append((start, start + view.reach + 1))
        self.glanced = max(self.glanced, start + view.reach)
        return member
