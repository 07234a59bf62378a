"""Classifies raw lines, once for all lines that differ only in their digits.

A line's key is its bytes with every digit made 0. Where digits matter (see `digit_guards`), a key
has a variant for each meaning, so that the result is that of classifying every line.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from operator import attrgetter, call, itemgetter, not_
from typing import Any

from viewer.classify.classifier import ClassifiedLine, LineClass, classify
from viewer.classify.digit_guards import DigitGuards, Guard, without_digits
from viewer.classify.events import CODES
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.environment import read_environment
from viewer.records.prefixes import stream_name
from viewer.scan.clean import LONGEST_LINE, clean_line, shortened
from viewer.vendors.lines import record_of

# A short log is over before caching would pay for its set-up.
_LINES_BEFORE_CACHING = 300
_MOST_CACHED_BYTES = 12 << 20
_ENTRY_BYTES = 300
_MOST_STREAMS = 4096
_MOST_VARIANTS = 256
# Ranks repeat a line as it is. Up to here, comparing it is cheaper than looking into its digits.
_VERBATIM_REPEATS = 100
_Pick = Callable[[Sequence[Any]], Any]
_NO_PREFIX = itemgetter(slice(0))
_LINE_CLASS = attrgetter("line_class")
_EVENT_CODE = attrgetter("event_code")
_STREAM_OF = attrgetter("stream_of")


@dataclass(slots=True)
class CachedLine:
    """What all lines with one key have in common."""

    classified: ClassifiedLine
    stream_of: Callable[[bytes], Any]  # cuts the parts of the stream's name out of a line
    environment: dict[str, str] | None
    line_class: int = field(init=False)  # that of `classified`, one look-up nearer
    event_code: int = field(init=False)

    def __post_init__(self) -> None:
        self.line_class = self.classified.line_class
        self.event_code = CODES[self.classified.event] * (self.line_class != LineClass.BLANK)


@dataclass(slots=True)
class _Variants:
    """The entries of a key that was seen only once, or whose digits matter."""

    first: bytes
    cached: CachedLine
    repeats: int = 0
    guard: Guard | None = None
    by_digits: dict[Any, CachedLine] = field(default_factory=dict)
    by_meaning: dict[Any, CachedLine] = field(default_factory=dict)


class LineCache:
    """Classifies lines and caches the results, for any number of logs.

    Unless `enabled`, it classifies every line afresh.
    """

    def __init__(self, catalogue: Catalogue, enabled: bool = True) -> None:
        self._catalogue = catalogue
        self._enabled = enabled
        self._digits: DigitGuards | None = None
        self._lines_read = 0
        self._cached_bytes = 0
        self._plain: dict[bytes, CachedLine] = {}
        self._variants: dict[bytes, _Variants] = {}
        self._streams: dict[Any, str | None] = {}

    def read(
        self, data: bytes, environment: dict[str, str]
    ) -> tuple[list[bytes], list[CachedLine]]:
        """The lines of `data`, which has no final LF, and their entries. Adds to `environment`."""
        lines = data.split(b"\n")
        self._lines_read += len(lines)
        if self._enabled and self._lines_read > _LINES_BEFORE_CACHING:
            keys = without_digits(data).split(b"\n")
            entries: list[Any] = list(map(self._plain.get, keys))
        else:
            keys, entries = [], [None] * len(lines)
        for index in compress(count(), map(not_, entries)):
            line = lines[index]
            if not keys or len(line) > LONGEST_LINE:
                line = lines[index] = shortened(line)
                cached = self._classify(line)[0]
            elif (variants := self._variants.get(keys[index])) and variants.guard:
                digits = variants.guard.digits(line)
                cached = variants.by_digits.get(digits) or self._variant(
                    variants, variants.guard, line, digits
                )
            else:
                cached = self._recall(line, keys[index])
            entries[index] = cached
            if cached.environment:
                _add_to(environment, cached.environment)
        return lines, entries

    def stream(self, line: bytes, cached: CachedLine) -> str | None:
        """The name of a line's stream."""
        return self._name(cached.stream_of(line))

    def streams(self, lines: list[bytes], entries: list[CachedLine]) -> dict[str | None, _Pick]:
        """For each stream, what picks its items out of any sequence in step with `lines`."""
        cutters = list(map(_STREAM_OF, entries))
        if cutters.count(_NO_PREFIX) == len(cutters):
            return {None: itemgetter(slice(None))}
        by_parts: defaultdict[Any, list[int]] = defaultdict(list)
        for index, parts in enumerate(map(call, cutters, lines)):
            by_parts[parts].append(index)
        by_name: dict[str | None, list[int]] = {}
        for parts, indices in by_parts.items():
            name = self._name(parts)
            by_name[name] = sorted(by_name[name] + indices) if name in by_name else indices
        return {name: _picker(indices) for name, indices in by_name.items()}

    def _name(self, parts: bytes | tuple[bytes, ...]) -> str | None:
        if not parts:
            return None
        if (name := self._streams.get(parts)) is None:
            if len(self._streams) >= _MOST_STREAMS:
                self._streams.clear()
            raw = parts if isinstance(parts, tuple) else (parts,)
            name = self._streams[parts] = stream_name([each.decode() for each in raw])
        return name

    def _recall(self, line: bytes, key: bytes) -> CachedLine:
        """The entry of a line that is the first or the second with its key."""
        variants = self._variants.get(key)
        if variants is None:
            return self._plain.get(key) or self._learn(line, key)
        # Most keys are never seen again, so their digits are looked into only now.
        first, cached = variants.first, variants.cached
        variants.repeats += 1
        if line == first and variants.repeats < _VERBATIM_REPEATS:
            return cached
        self._digits = self._digits or DigitGuards(self._catalogue)
        guard = self._digits.guard(first, cached.classified.record, bool(cached.environment))
        if guard is None:
            self._plain[key] = self._variants.pop(key).cached
            return cached
        variants.guard, variants.by_meaning[guard.meaning(first)] = guard, cached
        return self._variant(variants, guard, line, guard.digits(line))

    def _learn(self, line: bytes, key: bytes) -> CachedLine:
        cached, is_typical = self._classify(line)
        if is_typical:
            self._spend(line)
            if b"0" in key or cached.environment:
                self._variants[key] = _Variants(line, cached)
            else:
                self._plain[key] = cached
        return cached

    def _variant(self, variants: _Variants, guard: Guard, line: bytes, digits: Any) -> CachedLine:
        meaning = guard.meaning(line)
        cached = variants.by_meaning.get(meaning)
        if cached is None:
            cached = variants.by_meaning[meaning] = self._classify(line)[0]
            self._spend(line)
        if len(variants.by_digits) < _MOST_VARIANTS:
            variants.by_digits[digits] = cached
            self._spend(b"")
        return cached

    def _classify(self, line: bytes) -> tuple[CachedLine, bool]:
        """A line's entry, and whether it may stand for other lines with its key."""
        text = clean_line(line)
        record = record_of(text)
        classified, spans = classify(record, self._catalogue), record.stream_spans
        named = read_environment(record.text) or None
        if not spans:
            return CachedLine(classified, _NO_PREFIX, named), True
        prefix = text[: spans[-1][1]]
        if prefix.isascii() and line.startswith(prefix.encode()) and "0x" not in prefix.lower():
            return CachedLine(
                classified, itemgetter(*(slice(*span) for span in spans)), named
            ), True
        # The prefix lies elsewhere in the bytes than in the clean text.
        parts = tuple(text[start:end].encode() for start, end in spans)
        return CachedLine(classified, lambda _line: parts, named), False

    def _spend(self, line: bytes) -> None:
        self._cached_bytes += 3 * len(line) + _ENTRY_BYTES
        if self._cached_bytes > _MOST_CACHED_BYTES:
            self._plain.clear()
            self._variants.clear()
            self._cached_bytes = 0


def classes_of(entries: Iterable[CachedLine]) -> bytes:
    """The class of each line."""
    return bytes(map(_LINE_CLASS, entries))


def events_of(entries: Iterable[CachedLine]) -> bytes:
    """The code of each line's event."""
    return bytes(map(_EVENT_CODE, entries))


def _picker(indices: list[int]) -> _Pick:
    first, last = indices[0], indices[-1]
    is_run = last - first + 1 == len(indices)
    return itemgetter(slice(first, last + 1)) if is_run else itemgetter(*indices)


def _add_to(environment: dict[str, str], named: dict[str, str]) -> None:
    """Adds versions and devices to an environment.

    The first value of each name stands, unless a later one spells it out: 3.10, then 3.10.12.
    """
    for name, value in named.items():
        if name not in environment or value.startswith(environment[name] + "."):
            environment[name] = value
