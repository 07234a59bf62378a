"""Finds a log's events, whether or not they lie in a context window."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from viewer.classify.classifier import LineClass
from viewer.classify.events import (
    CODES,
    LAST_LINES,
    LAST_PROGRESS,
    LAST_WORDS,
    LAST_WORK,
    MEANING_OF,
    NEUTRAL,
    RARE,
    WORK,
    Event,
)
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.chunks import Chunk
from viewer.scan.clean import shortened

_NAN = CODES[Meaning.NAN_LOSS]
# A NaN loss may fill a log. `loss_search` takes all its lines, and here they count as progress.
_RARE = bytes(CODES[each] for each in RARE if each is not Meaning.NAN_LOSS)
_MARKED = (LineClass.STANDALONE_WARNING, LineClass.BLOCK_START)
_WORK = bytes(map(CODES.__getitem__, WORK))
_WORDS = bytes(code for meaning, code in CODES.items() if meaning not in NEUTRAL)
_NOT_BLANK = bytes(CODES.values())
_AS_RARE = bytes(code in _RARE for code in range(256))
# Only the last lines of work matter, so a search for them is put off as long as memory allows.
_MOST_WAITING_BYTES = 5 << 20
_BYTES_PER_STRETCH = 4096


class _Stretch(NamedTuple):
    """The lines between two indices of a chunk, which has `base` lines above it."""

    chunk: Chunk
    base: int
    start: int
    end: int

    def event(self, at: int, code: int) -> Event:
        raw = shortened(self.chunk.raw(at, at + 1)[0])
        means = MEANING_OF[code]
        if code == _NAN:
            means = None if self.chunk.classes[at] in _MARKED else Meaning.PROGRESS
        return Event(self.base + at + 1, means, raw)

    def nan_steps_upwards(self) -> Iterator[int]:
        """The index of each line with a NaN loss that is no warning or error, from the last."""
        at = self.end
        while (at := self.chunk.events.rfind(_NAN, self.start, at)) >= 0:
            if self.chunk.classes[at] not in _MARKED:
                yield at


class EventSearch:
    """Takes a log's lines in order, and gives their events in order."""

    def __init__(self) -> None:
        self._waiting: tuple[_Stretch, ...] = ()
        self._bytes = 0

    def add(self, chunk: Chunk, base: int, start: int, end: int) -> list[Event]:
        """Takes the lines between two indices, and returns any events that cannot wait."""
        self._waiting += (_Stretch(chunk, base, start, end),)
        self._bytes += len(chunk.data) + _BYTES_PER_STRETCH
        if self._bytes <= _MOST_WAITING_BYTES:
            return []
        old = [each for each in self._waiting if each.base + each.end < base + end - LAST_LINES]
        if 2 * len(old) < len(self._waiting):
            return self.rest()
        self._waiting = self._waiting[len(old) :]
        self._bytes = sum(len(each.chunk.data) + _BYTES_PER_STRETCH for each in self._waiting)
        return sorted({*_rare(old), *_last_progress(old)})

    def rest(self) -> list[Event]:
        """The events of all lines that wait."""
        stretches, self._waiting, self._bytes = self._waiting, (), 0
        return sorted({*_rare(stretches), *_last_progress(stretches), *_last_lines(stretches)})


def _rare(stretches: Iterable[_Stretch]) -> Iterator[Event]:
    for stretch in stretches:
        events = stretch.chunk.events
        for found in re.finditer(b"\1", events[stretch.start : stretch.end].translate(_AS_RARE)):
            at = stretch.start + found.start()
            yield stretch.event(at, events[at])


def _last_progress(stretches: Sequence[_Stretch]) -> Iterator[Event]:
    upwards = (
        stretch.event(at, CODES[Meaning.PROGRESS])
        for stretch in reversed(stretches)
        for at in stretch.chunk.progress_upwards(stretch.start, stretch.end)
    )
    nans = (
        stretch.event(at, _NAN)
        for stretch in reversed(stretches)
        for at in stretch.nan_steps_upwards()
    )
    return chain(islice(upwards, LAST_PROGRESS), islice(nans, LAST_WORK))


def _last_lines(stretches: Sequence[_Stretch]) -> Iterator[Event]:
    """The last line that is not blank, the last few with words, and the last lines of work."""
    missing = {_NOT_BLANK: 1, _WORDS: LAST_WORDS, _WORK: LAST_WORK}
    for stretch, first, codes in _pages_upwards(stretches):
        for wanted, count in missing.items():
            found = [at for at, code in enumerate(codes) if code in wanted] if count else []
            last = found[len(found) - count :] if len(found) > count else found
            yield from (stretch.event(first + at, codes[at]) for at in last)
            missing[wanted] -= len(last)
        if not any(missing.values()):
            return


def _pages_upwards(
    stretches: Sequence[_Stretch],
) -> Iterator[tuple[_Stretch, int, bytes | bytearray]]:
    """The codes of the last lines, a page at a time, each with its stretch and its first index."""
    lines_left = LAST_LINES
    for stretch in reversed(stretches):
        end = stretch.end
        while stretch.start < end and lines_left:
            first = max(end - min(LAST_WORK, lines_left), stretch.start)
            yield stretch, first, stretch.chunk.all_events(first, end)
            lines_left, end = lines_left - (end - first), first
