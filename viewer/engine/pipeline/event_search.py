"""Finds the events among some lines of a chunk, whether or not they lie in a context window."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES, LAST_PROGRESS, LAST_WORK, RARE, WORK, Event
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.chunks import Chunk
from viewer.scan.clean import shortened

_MEANING_OF = {code: meaning for meaning, code in CODES.items()}
_RARE = re.compile(b"[%s]" % re.escape(bytes(map(CODES.__getitem__, RARE))))
_WORK = frozenset(map(CODES.__getitem__, WORK))
_PROGRESS = CODES[Meaning.PROGRESS]


def events_in(chunk: Chunk, base: int, start: int, end: int) -> list[Event]:
    """The rare events between two indices, the last lines of work and the last line, in order.

    `base` is the number of lines above the chunk.
    """
    codes = {each.start(): each[0][0] for each in _RARE.finditer(chunk.events, start, end)}
    work = dict(islice(_work_upwards(chunk, start, end), LAST_WORK))
    missing = LAST_PROGRESS - list(work.values()).count(_PROGRESS)
    if len(work) == LAST_WORK and missing > 0:
        earlier = islice(chunk.progress_upwards(start, min(work)), missing)
        work |= dict.fromkeys(earlier, _PROGRESS)
    codes = dict.fromkeys(_last_line(chunk, start, end), 0) | codes | work
    return [
        Event(base + at + 1, _MEANING_OF.get(codes[at]), shortened(chunk.raw(at, at + 1)[0]))
        for at in sorted(codes)
    ]


def _work_upwards(chunk: Chunk, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The index and the code of each line of work, from the last."""
    size = LAST_WORK
    while start < end:
        first = max(end - size, start)
        codes = chunk.all_events(first, end)
        yield from (
            (at, codes[at - first])
            for at in range(end - 1, first - 1, -1)
            if codes[at - first] in _WORK
        )
        end, size = first, size * 2


def _last_line(chunk: Chunk, start: int, end: int) -> Iterable[int]:
    """The index of the last line that is not blank, if there is one."""
    upwards = range(end - 1, start - 1, -1)
    worded = (at for at in upwards if chunk.read(at, at + 1)[1][0].line_class != LineClass.BLANK)
    return islice(worded, 1)
