"""Which digits of a line can change its meaning: a code, a count, or a signature's number."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

import re2

from viewer.blocks.wording import denies_error
from viewer.classify.classifier import heeded_on_info
from viewer.diagnosis import environment
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.signature import Signature
from viewer.records.record import Record
from viewer.records.template import KEPT, ZEROED_DIGITS
from viewer.scan.clean import clean_line
from viewer.scan.literals import required_literals, tells_digits_apart, with_digits_zeroed
from viewer.scan.patterns import PatternSet, encode
from viewer.vendors.lines import record_of

_ADDRESS = re.compile(rb"0x[0-9a-fA-F]+")
# From a digit to the last one before a blanked time: one slice is cheaper than several.
_NUMBERS = re.compile(rb"\d(?:[^\0]*\d)?")
_CLOCK = rb"(?:\d+[-/ T_])*\d\d:\d\d:\d\d(?:[.,:]\d+)*"
_TIME_OR_PROCESS = re.compile(_CLOCK + rb"|(?i:pid|tid|thread)[:= ]+\d+")
# Three digits or more in a header are a process, a thread or a source line; fewer may be a code.
_IN_HEADER = re.compile(_CLOCK + rb"|\d{3,}")


def without_digits(data: bytes) -> bytes:
    """The key of a line, or of each of several: every digit is 0, and every address 0x0."""
    if b"0x" in data:
        data = _ADDRESS.sub(b"0x0", data)
    return data.translate(ZEROED_DIGITS)


class DigitGuards:
    """Tells which digits of a line matter to a catalogue, so that the cache can ignore the rest."""

    def __init__(self, catalogue: Catalogue) -> None:
        signatures = catalogue.signatures
        wording = (text for each in catalogue.wording.phrases for text in (each.match, each.unless))
        phrases = list(filter(tells_digits_apart, wording))
        patterns = _with_digits(signatures) + phrases
        self._patterns = PatternSet(patterns)
        self._any = _guards(patterns)
        self._on_info = _guards(_with_digits(filter(heeded_on_info, signatures)) + phrases)
        self._of_users = _guards(_with_digits(each for each in signatures if each.user))
        self._of_environment = _guards(filter(tells_digits_apart, environment.patterns()))

    def may_name_environment(self, raw: bytes) -> bool:
        """Whether, with other digits, the line could tell of the environment: GPU 1, GPU 0."""
        return bool(_found_in(self._of_environment, _record(without_digits(raw))))

    def significant_digits(self, raw: bytes, record: Record) -> Callable[[bytes], Any] | None:
        """A function that cuts the digits that matter out of a line with the same key as `raw`.

        Returns None if no digit matters, as in "step 12 loss 0.31".
        """
        key = _record(without_digits(raw))
        guards = self._on_info if record.is_routine else self._any
        if not (_found_in(guards, key) or KEPT.search(record.message) or _counts_errors(key)):
            return None
        message = raw.find(encode(record.printed_message[:40]))
        if _found_in(self._of_users, key) or record.is_routine or message < 0:
            return itemgetter(slice(None))
        # An address has no fixed length, so places after it differ from line to line.
        address = _ADDRESS.search(raw)
        fixed = address.start() if address else len(raw)
        blanked = _IN_HEADER.sub(_blank, raw[:message]) + _TIME_OR_PROCESS.sub(
            _blank, raw[message:]
        )
        start = len(raw) - len(encode(record.text)) if raw.endswith(encode(record.text)) else 0
        spans = [slice(*each.span()) for each in _NUMBERS.finditer(blanked, start, fixed)]
        return (
            itemgetter(*spans, slice(fixed, None)) if address or not spans else itemgetter(*spans)
        )

    def matches(self, raw: bytes) -> tuple[Any, ...]:
        """All that the digits of a line decide. With its key, that settles its meaning."""
        record = _record(raw)
        message = record.message
        return (*_found_in(self._patterns, record), *KEPT.findall(message), denies_error(message))


def _counts_errors(key: Record) -> bool:
    """Whether the wording of a line with zeros for digits means something else with others."""
    return denies_error(key.message) != denies_error(key.message.replace("0", "1"))


def _record(raw: bytes) -> Record:
    return record_of(clean_line(raw))


def _found_in(patterns: PatternSet, record: Record) -> tuple[tuple[int, int], ...]:
    """Which patterns are found in which of the texts that signatures are tried on."""
    texts = enumerate(record.matched_texts)
    return tuple((form, at) for form, text in texts for at in patterns.found_in(encode(text)))


def _blank(found: re.Match[bytes]) -> bytes:
    return b"\0" * len(found[0])


def _with_digits(signatures: Iterable[Signature]) -> list[str]:
    patterns = (pattern for s in signatures for pattern in (s.match, *s.also, *s.unless))
    return list(filter(tells_digits_apart, patterns))


def _guards(patterns: Iterable[str]) -> PatternSet:
    """Patterns that a key must hold for one of these patterns with digits to match its line."""
    guards: set[str] = set()
    for pattern in patterns:
        if zeroed := with_digits_zeroed(pattern):
            guards.add(zeroed)
            continue
        for literal in required_literals(pattern) or [""]:
            guards.add("(?i)" + re2.escape(without_digits(encode(literal)).decode()))
    return PatternSet(sorted(guards))
