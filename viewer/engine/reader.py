"""Reads raw lines, and remembers the reading for all lines of the same shape.

A line's shape is the line with every digit made 0. Where a digit matters (it is part of an error
code, or some signature asks for it) the shape has a variant for each case, so the result is always
what reading the line afresh would give.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

import re2

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.environment import read_environment
from viewer.diagnosis.regex import PatternSet
from viewer.diagnosis.signature import Signature
from viewer.scan.clean import clean_line, shortened
from viewer.scan.literals import required_literals, tells_digits_apart
from viewer.scan.prefixes import stream_name, stream_spans
from viewer.triage.fingerprint import KEPT
from viewer.triage.reading import Reading, heeded_on_info, interpret
from viewer.vendors.headers import read_line

_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_ADDRESS = re.compile(rb"0[xX][0-9a-fA-F]+")
# A short log is over before remembering would pay for its set-up.
_LINES_BEFORE_REMEMBERING = 1000
_MOST_BYTES_REMEMBERED = 8 << 20
_ENTRY_BYTES = 200
_MOST_STREAMS = 4096


@dataclass(slots=True)
class Shape:
    """What all lines of one shape have in common."""

    reading: Reading
    stream_of: Callable[[bytes], Any] | None  # cuts the parts of the stream's name out of a line
    first: bytes = b""  # the line that was read
    decisive: int = -1  # where the digits that matter start
    variants: dict[Any, Shape] | None = None


def shapes_of(data: bytes) -> bytes:
    """The shape of a line, or of each of several."""
    if b"0x" in data or b"0X" in data:
        data = _ADDRESS.sub(b"0x0", data)
    return data.translate(_ZEROS)


class Reader:
    """With `remembers` off it reads every line afresh, which must give the same result."""

    def __init__(self, catalogue: Catalogue, remembers: bool = True) -> None:
        self.environment: dict[str, str] = {}
        self._catalogue = catalogue
        self._remembers = remembers
        self._lines_read = 0
        self._bytes_remembered = 0
        self._settled: dict[bytes, Shape] = {}
        self._unsettled: dict[bytes, Shape] = {}
        self._streams: dict[Any, str | None] = {}

    def read(self, data: bytes) -> tuple[list[bytes], list[Shape]]:
        """The lines of `data`, which has no final LF, and the shape of each."""
        lines = data.split(b"\n")
        self._lines_read += len(lines)
        if not self._remembers or self._lines_read < _LINES_BEFORE_REMEMBERING:
            lines = list(map(shortened, lines))
            return lines, [self._afresh(line)[0] for line in lines]
        keys = shapes_of(data).split(b"\n")
        shapes: list[Any] = list(map(self._settled.get, keys))
        if not all(shapes):
            for index in [at for at, shape in enumerate(shapes) if shape is None]:
                line = lines[index] = shortened(lines[index])
                shapes[index] = self._settled.get(keys[index]) or self._shape(line, keys[index])
        return lines, shapes

    def stream(self, line: bytes, shape: Shape) -> str | None:
        """The name of a line's stream."""
        if shape.stream_of is None:
            return None
        parts = shape.stream_of(line)
        if parts not in self._streams:
            if len(self._streams) >= _MOST_STREAMS:
                self._streams.clear()
            raw = parts if isinstance(parts, tuple) else (parts,)
            self._streams[parts] = stream_name([each.decode(errors="replace") for each in raw])
        return self._streams[parts]

    def _shape(self, line: bytes, key: bytes) -> Shape:
        shape = self._unsettled.get(key)
        if shape is None:
            shape, may_remember = self._afresh(line)
            if may_remember and len(key) <= len(line):
                self._remember(len(key))
                self._unsettled[key] = shape
                shape.first = line
            return shape
        if shape.variants is None:
            self._settle(shape, key)
        if shape.variants is None:
            return shape
        tail = line[shape.decisive :]
        variant = shape.variants.get(tail)
        if variant is None:
            evidence = self._evidence(line)
            variant = shape.variants.get(evidence)
            if variant is None:
                variant = shape.variants[evidence] = self._afresh(line)[0]
                self._remember(len(line))
            if len(shape.variants) < 256:
                shape.variants[tail] = variant
                self._remember(len(line))
        return variant

    def _settle(self, shape: Shape, key: bytes) -> None:
        """Decides whether the digits of a shape can change its reading."""
        line = shape.reading.line
        witnesses = self._witnesses[not line.is_routine]
        text = clean_line(key)
        if witnesses.found_in(text.encode()):
            shape.decisive = stream_spans(text)[1]
        elif KEPT.search(line.message):
            shape.decisive = max(shape.first.find(line.message[:40].encode()), 0)
        else:
            self._settled[key] = self._unsettled.pop(key)
            return
        shape.variants = {self._evidence(shape.first): shape}

    def _evidence(self, line: bytes) -> tuple[Any, ...]:
        """All that the digits of a line can decide."""
        text = clean_line(line)
        own = read_line(text, stream_spans(text)[1])
        found = self._digit_patterns.found_in
        return (
            *found(own.text.encode()),
            None,
            *found(own.message.encode()),
            *KEPT.findall(own.message),
        )

    def _afresh(self, line: bytes) -> tuple[Shape, bool]:
        """A line's shape, and whether it may stand for others."""
        text = clean_line(line)
        spans, offset = stream_spans(text)
        revealed = read_environment(text[offset:])
        is_new = not revealed.keys() <= self.environment.keys()
        self.environment = (
            self.environment | revealed | self.environment if is_new else self.environment
        )
        reading = interpret(text, offset, self._catalogue)
        if not spans:
            return Shape(reading, None), not is_new
        if text[:offset].isascii() and line.startswith(text[:offset].encode()):
            return Shape(reading, itemgetter(*(slice(*span) for span in spans))), not is_new
        # The prefix lies elsewhere in the bytes than in the clean text.
        parts = tuple(text[start:end].encode() for start, end in spans)
        return Shape(reading, lambda _line: parts), False

    def _remember(self, size: int) -> None:
        self._bytes_remembered += size + _ENTRY_BYTES
        if self._bytes_remembered > _MOST_BYTES_REMEMBERED:
            self._settled.clear()
            self._unsettled.clear()
            self._bytes_remembered = 0

    @cached_property
    def _digit_patterns(self) -> PatternSet:
        return PatternSet(_with_digits(self._catalogue.signatures))

    @cached_property
    def _witnesses(self) -> tuple[PatternSet, PatternSet]:
        """For routine lines and for the rest: text that a shape must hold if its digits matter."""
        signatures = self._catalogue.signatures
        return _witnesses(list(filter(heeded_on_info, signatures))), _witnesses(signatures)


def _with_digits(signatures: Sequence[Signature]) -> list[str]:
    patterns = (each for s in signatures for each in (s.match, *s.also, *s.unless))
    return list(dict.fromkeys(filter(tells_digits_apart, patterns)))


def _witnesses(signatures: Sequence[Signature]) -> PatternSet:
    literals = {each for p in _with_digits(signatures) for each in required_literals(p) or ("",)}
    shapes = (shapes_of(literal.encode()).decode() for literal in literals)
    return PatternSet([f"(?i){re2.escape(shape)}" for shape in shapes])
