"""Where a line's stream, time, step and numbers lie, which is the same for all of its shape."""

from __future__ import annotations

import re
from typing import NamedTuple

from viewer.classify.digit_guards import without_digits
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.translations import translatable
from viewer.diagnosis.wording import Meaning, Phrase
from viewer.language import Message
from viewer.scan.patterns import compiled, encode
from viewer.vendors.lines import record_of

LOSS = Message("Loss")
LONGEST_NUMBER = 64  # bytes

# Offsets in a line, in bytes. An empty one stands for something that the line does not give.
ByteSpan = tuple[int, int]
NOWHERE = (0, 0)

# A time is parsed once a minute, and the seconds of the lines between are read as numbers.
_TIME = re.compile(
    rb"((?:\d[\d/-]+[ T_-])?\d\d?:\d\d:|1\d{7}(?=\d\d\.\d{3}))(\d\d(?:[.,]\d{1,9})?)"
)


class LineLayout(NamedTuple):
    """The places of one shape of line."""

    is_blank: bool = False
    stream: tuple[ByteSpan, ...] = ()
    minute: ByteSpan = NOWHERE  # with the hour, and the date if that is in digits
    second: ByteSpan = NOWHERE
    step: ByteSpan = NOWHERE
    epoch: ByteSpan = NOWHERE
    numbers: tuple[tuple[str, ByteSpan], ...] = ()  # by name
    hides_nan: bool = False  # its loss is NaN if it gives none, or gives 0


def layout_of(text: str, catalogue: Catalogue) -> LineLayout:
    """The layout of a line that has no escapes and no redraws."""
    text = text.partition("\ufffd")[0]  # it is not known how many bad bytes that stands for
    if not text.strip():
        return LineLayout(is_blank=True)
    record, line = record_of(text), encode(text)

    def offset(at: int) -> int:
        return at if len(line) == len(text) else len(encode(text[:at]))

    layout = LineLayout(stream=tuple((offset(a), offset(b)) for a, b in record.stream_spans))
    if (time := _TIME.search(line)) and record.time:
        layout = layout._replace(minute=time.span(1), second=time.span(2))
    message = line[offset(record.header.end if record.header else record.start) :].lstrip()
    start = len(line) - len(message)
    places: dict[str, ByteSpan] = {}
    numbers: dict[str, tuple[str, ByteSpan]] = {}
    for phrase in catalogue.numbers.found_in(message.decode()):
        if phrase.means is Meaning.POSITION:
            for group in ("step", "epoch"):
                if group not in places and (span := _number_span(phrase, group, message, start)):
                    places[group] = span
        elif span := _number_span(phrase, "value", message, start):
            kind = (
                LOSS
                if phrase.means is Meaning.LOSS
                else translatable(phrase.file, phrase.says) or Message("Number")
            )
            numbers.setdefault(kind, (_with_unit(kind, phrase, message), span))
    if numbers:
        phrases = catalogue.wording.found_in(without_digits(message).decode())
        layout = layout._replace(hides_nan=any(it.means is Meaning.NAN_LOSS for it in phrases))
    return layout._replace(
        step=places.get("step", NOWHERE),
        epoch=places.get("epoch", NOWHERE),
        numbers=tuple(numbers.values()),
    )


def _number_span(phrase: Phrase, group: str, message: bytes, offset: int) -> ByteSpan | None:
    """Where a group lies in the line, if it holds a number."""
    pattern = compiled(phrase.match)
    if group not in pattern.groups or not (span := next(pattern.spans(message, group), None)):
        return None
    start, end = span
    try:
        float(message[start:end].replace(b",", b"_"))
    except ValueError:  # a user's phrase may capture anything
        return None
    return (offset + start, offset + end) if end - start <= LONGEST_NUMBER else None


def _with_unit(name: str, phrase: Phrase, message: bytes) -> str:
    pattern = compiled(phrase.match)
    unit = "unit" in pattern.groups and (pattern.captures(message) or {}).get("unit")
    return Message("{0} ({1})", name, unit) if unit else name
