"""Finds a stream's incidents, and knows a repeat without reading it again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from viewer.triage.incident import Incident
from viewer.triage.reading import Mark, Reading
from viewer.triage.stream import Stream
from viewer.triage.walk import NOTABLE, Walk

_Opening = tuple[Reading, ...]
_MOST_PER_OPENING = 48
_MOST_LINES_REMEMBERED = 50_000


class _Precedent(NamedTuple):
    """An incident, and all that its reading rested on."""

    marks: bytearray
    reaches_end: bool
    read: list[tuple[int, int, list[Reading]]]
    incident: Incident | None


class IncidentFinder:
    """With `remembers` off it reads every incident afresh, which must give the same result."""

    def __init__(self, remembers: bool = True) -> None:
        self._remembers = remembers
        self._precedents: dict[_Opening, list[_Precedent]] = {}
        self._lines_remembered = 0
        self.faults: set[str] = set()

    def incidents(self, stream: Stream, has_ended: bool) -> Iterator[tuple[int, Incident]]:
        """The incidents from the stream's position, up to one that later lines may change."""
        marks = stream.marks
        while notable := NOTABLE.search(marks, stream.position):
            start = stream.position = notable.start()
            opening = self._opening(stream, start)
            known = self._recall(stream, start, opening)
            precedent = known or self._read(stream, start)
            if precedent.reaches_end and not has_ended:
                return
            if self._remembers and not known:
                self._remember(opening, precedent)
            if incident := precedent.incident:
                yield start, incident
            stream.position = start + (incident.length if incident else 1)
        stream.position = len(marks)

    def _recall(self, stream: Stream, start: int, opening: _Opening) -> _Precedent | None:
        marks, readings = stream.marks, stream.readings
        for precedent in self._precedents.get(opening, ()):
            if not marks.startswith(precedent.marks, start):
                continue
            if precedent.reaches_end and start + len(precedent.marks) != len(marks):
                continue
            for first, end, expected in precedent.read:
                if readings[start + first : start + end] != expected:
                    break
            else:
                return precedent
        return None

    def _read(self, stream: Stream, start: int) -> _Precedent:
        walk = Walk(stream, self.faults)
        incident = walk.incident_at(start)
        return _Precedent(
            marks=stream.marks[start : walk.glanced + 1],
            reaches_end=walk.glanced >= len(stream.marks),
            read=[(a - start, b - start, stream.readings[a:b]) for a, b in _merged(walk.read)],
            incident=incident,
        )

    @staticmethod
    def _opening(stream: Stream, start: int) -> _Opening:
        """Every traceback starts alike, so an alert on the next line is part of the key."""
        is_followed = stream.marks[start + 1 : start + 2] == b"%c" % Mark.ALERT
        return tuple(stream.readings[start : start + 1 + is_followed])

    def _remember(self, opening: _Opening, precedent: _Precedent) -> None:
        self._lines_remembered += len(precedent.marks) + 8
        if self._lines_remembered > _MOST_LINES_REMEMBERED:
            self._precedents.clear()
            self._lines_remembered = 0
        known = self._precedents.setdefault(opening, [])
        known.insert(0, precedent)
        del known[_MOST_PER_OPENING:]


def _merged(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for first, end in sorted(spans):
        if merged and first <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((first, end))
    return merged
