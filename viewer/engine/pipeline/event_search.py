"""Finds a log's events, whether or not they lie in a context window."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from viewer.classify.events import (
    CODES,
    LAST_PROGRESS,
    LAST_WORDS,
    LAST_WORK,
    NEUTRAL,
    RARE,
    WORK,
    Event,
)
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.chunks import Chunk
from viewer.scan.clean import shortened

_MEANING_OF = {code: meaning for meaning, code in CODES.items()}
_RARE = re.compile(b"[%s]" % re.escape(bytes(map(CODES.__getitem__, RARE))))


class Stretch(NamedTuple):
    """The lines between two indices of a chunk, which has `base` lines above it."""

    chunk: Chunk
    base: int
    start: int
    end: int

    def event(self, at: int, code: int) -> Event:
        raw = shortened(self.chunk.raw(at, at + 1)[0])
        return Event(self.base + at + 1, _MEANING_OF[code], raw)


def events_in(stretches: Sequence[Stretch]) -> list[Event]:
    """The rare events of some stretches in a row, and the last lines of each other sort."""
    events = {
        stretch.event(each.start(), each[0][0])
        for stretch in stretches
        for each in _RARE.finditer(stretch.chunk.events, stretch.start, stretch.end)
    }
    words = work = progress = 0
    for below, (stretch, at, code) in enumerate(_worded_upwards(stretches)):
        means = _MEANING_OF[code]
        words += means not in NEUTRAL
        work += means in WORK
        progress += means is Meaning.PROGRESS
        if below == 0 or means in WORK or (words <= LAST_WORDS and means not in NEUTRAL):
            events.add(stretch.event(at, code))
        if work == LAST_WORK:
            earlier = _progress_upwards(stretches, stretch.base + at)
            events.update(islice(earlier, max(LAST_PROGRESS - progress, 0)))
            break
    return sorted(events)


def _worded_upwards(stretches: Sequence[Stretch]) -> Iterator[tuple[Stretch, int, int]]:
    """The stretch, the index and the code of each line that is not blank, from the last."""
    size = LAST_WORK
    for stretch in reversed(stretches):
        end = stretch.end
        while stretch.start < end:
            first = max(end - size, stretch.start)
            codes = reversed(list(enumerate(stretch.chunk.all_events(first, end), first)))
            yield from ((stretch, at, code) for at, code in codes if code)
            end, size = first, size * 2


def _progress_upwards(stretches: Sequence[Stretch], last_line: int) -> Iterator[Event]:
    for stretch in reversed(stretches):
        end = min(stretch.end, last_line - stretch.base)
        for at in stretch.chunk.progress_upwards(stretch.start, max(end, 0)):
            yield stretch.event(at, CODES[Meaning.PROGRESS])
