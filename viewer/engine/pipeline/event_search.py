"""Finds the events among some lines of a chunk, whether or not they lie in a context window."""

import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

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
_WORK = frozenset(map(CODES.__getitem__, WORK))
_NEUTRAL = frozenset(map(CODES.__getitem__, NEUTRAL))
_PROGRESS = CODES[Meaning.PROGRESS]


def events_in(chunk: Chunk, base: int, start: int, end: int) -> list[Event]:
    """The rare events between two indices, and the last lines of each other sort, in order.

    `base` is the number of lines above the chunk.
    """
    codes: dict[int, int] = {}
    words = work = 0
    for at, code in _codes_upwards(chunk, start, end):
        words += code not in _NEUTRAL
        work += code in _WORK
        if code in _WORK or not codes or (words <= LAST_WORDS and code not in _NEUTRAL):
            codes[at] = code
        if work == LAST_WORK:
            missing = max(LAST_PROGRESS - list(codes.values()).count(_PROGRESS), 0)
            codes |= dict.fromkeys(islice(chunk.progress_upwards(start, at), missing), _PROGRESS)
            break
    codes |= {each.start(): each[0][0] for each in _RARE.finditer(chunk.events, start, end)}
    return [
        Event(base + at + 1, _MEANING_OF[codes[at]], shortened(chunk.raw(at, at + 1)[0]))
        for at in sorted(codes)
    ]


def _codes_upwards(chunk: Chunk, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The index and the code of each line that is not blank, from the last."""
    size = LAST_WORK
    while start < end:
        first = max(end - size, start)
        codes = chunk.all_events(first, end)
        yield from filter(itemgetter(1), zip(range(end - 1, -1, -1), reversed(codes), strict=False))
        end, size = first, size * 2
