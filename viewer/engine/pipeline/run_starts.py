"""Finds where another run may start in a log that was appended to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from heapq import merge
from typing import NamedTuple

from viewer.classify.classifier import LineClass
from viewer.classify.events import CODES
from viewer.diagnosis.wording import Meaning
from viewer.engine.pipeline.chunks import Chunk
from viewer.records.template import mask
from viewer.scan.clean import clean_line
from viewer.scan.patterns import encode
from viewer.vendors.lines import record_of

_STATED = re.compile(b"[%s]" % re.escape(bytes([CODES[Meaning.START], CODES[Meaning.END]])))
_WORD = re.compile(r"[A-Za-z]{2,}|[^\W\x00-\x7f]")
_OPENING_WITHIN = 20  # lines


class RunStart(NamedTuple):
    """The index of a line that may start a run."""

    at: int
    is_stated: bool  # the wording says so. If not, the line only repeats the log's first


class RunStarts:
    """Finds the starts that a log states, and the lines that repeat its opening line."""

    def __init__(self) -> None:
        self._lines = 0  # searched so far
        self._opening: bytes | None = None  # its message. Empty once it is of no use
        self._template = ""  # of its whole text

    def forget_opening(self) -> None:
        """Looks no more for the opening line, because it has been repeated within a run."""
        self._opening = b""

    def search_again_below(self, line: int) -> None:
        """Notes that a chunk was left at a line."""
        self._lines = line

    def find(self, chunk: Chunk, base: int) -> Iterator[RunStart]:
        """The starts in a chunk below `base` lines, but for those in lines that came before."""
        start, self._lines = self._lines - base, base + len(chunk.classes)
        stated = (
            RunStart(each.start() + (each[0][0] == CODES[Meaning.END]), is_stated=True)
            for each in _STATED.finditer(chunk.events, start)
        )
        if self._opening is None:
            start = self._read_opening(chunk, start, _OPENING_WITHIN - base)
        return merge(stated, self._repeats(chunk, start))

    def _read_opening(self, chunk: Chunk, start: int, end: int) -> int:
        """Takes the first line with words as the opening, and returns the index below it."""
        for at in range(start, min(end, len(chunk.classes))):
            (raw,), (entry,) = chunk.read(at, at + 1)
            record, event = record_of(clean_line(raw)), entry.classified.event
            if event is Meaning.START or not _WORD.search(record.message):
                continue
            # A run prints its progress and its errors again and again.
            is_plain = (
                entry.line_class not in (LineClass.BLOCK_START, LineClass.BOUNDARY)
                and event is not Meaning.PROGRESS
            )
            is_telling = len(_WORD.findall(record.message)) > 1 and not record.indent
            self._opening = encode(record.printed_message) if is_plain and is_telling else b""
            self._template = mask(record.text)
            return at + 1
        return len(chunk.classes)

    def _repeats(self, chunk: Chunk, start: int) -> Iterator[RunStart]:
        offset = at = 0
        while self._opening and (found := chunk.data.find(self._opening, offset)) >= 0:
            at += chunk.data.count(b"\n", offset, found)
            offset = found + len(self._opening)
            if at < start:
                continue
            if mask(record_of(clean_line(chunk.raw(at, at + 1)[0])).text) == self._template:
                yield RunStart(at, is_stated=False)
            else:
                self.forget_opening()
