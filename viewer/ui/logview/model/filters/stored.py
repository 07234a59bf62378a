"""A filter as JSON that holds no text of the log.

What was typed is stored as it is. What was taken from the log is stored as its place, and is read
from there again. So a term's `text` is a list of typed strings and of spans of its `quote`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from viewer.model import FaultlensError, Level
from viewer.records.field_query import field_query
from viewer.records.timestamps import YEARS, Known, Timestamp
from viewer.scan.search import Matcher, Query
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.filters.conditions import CONTEXTS, LEVELS, Filter
from viewer.ui.logview.model.filters.quotes import Quote, QuotedTerm, QuoteReference
from viewer.ui.logview.model.filters.terms import LONGEST_TERM, MOST_TERMS, Term
from viewer.ui.logview.model.times.period import Period

_VERSION = 1
_NUMBERS = range(1 << 40)
_LONGEST_FILE_NAME = 4096
_SWITCHES = ("hides", "regex", "match_case", "enabled")


def store(chosen: Filter, document: Document, lines: Sequence[int] = ()) -> dict[str, Any]:
    """A filter as JSON, or nothing if it is empty.

    The stream's name, and text that was taken from another file, are sought in `lines`.
    """
    stream = Quote.find(chosen.stream, document, lines) if chosen.stream else None
    stored = {
        "terms": [_stored_term(term, document, lines) for term in chosen.terms],
        "stream": stream and list(stream.reference),
        "level": int(chosen.level),
        "context": chosen.context,
        "problems_only": chosen.problems_only,
        "differences_only": chosen.differences_only,
        "start": chosen.start > 1 and list(document.place(chosen.start)),
        "period": chosen.period and [_stored_time(time) for time in chosen.period],
    }
    stored = {key: value for key, value in stored.items() if value}
    return stored and {"version": _VERSION, **stored}


def renamed(stored: Any, rename: Callable[[str], str]) -> Any:
    """A stored filter, or one of its terms, with other names for its files."""
    if not isinstance(stored, dict):
        return stored
    result = dict(stored)
    for key in ("stream", "start", "quote"):
        file, *numbers = _items(stored.get(key)) or [None]
        if isinstance(file, str):
            result[key] = [rename(file), *numbers]
    if terms := _items(stored.get("terms")):
        result["terms"] = [renamed(term, rename) for term in terms[:MOST_TERMS]]
    return result


class StoredFilter:
    """What is valid of a stored filter. Its parts join it as their lines can be read."""

    def __init__(self, stored: object) -> None:
        data = stored if isinstance(stored, dict) and stored.get("version") == _VERSION else {}
        self._typed = Filter(
            problems_only=data.get("problems_only") is True,
            differences_only=data.get("differences_only") is True,
            level=next((one for one in LEVELS if one == data.get("level")), Level.NONE),
            context=next((one for one in CONTEXTS if one == data.get("context")), 0),
            period=_period(data.get("period")),
        )
        terms = data["terms"][:MOST_TERMS] if isinstance(data.get("terms"), list) else []
        self._terms = list(filter(None, map(_valid_term, terms)))
        self._stream = _reference(data.get("stream"))
        self._start = _place(data.get("start"), 2)
        self._start_line: int | None = None
        references = [self._stream, *(_reference(term.get("quote")) for term in self._terms)]
        self._quotes: dict[QuoteReference, Quote | None] = dict.fromkeys(filter(None, references))

    @property
    def is_read(self) -> bool:
        return all(self._quotes.values()) and bool(self._start_line or not self._start)

    @property
    def filter(self) -> Filter:
        """The filter, without the parts that have yet to be read."""
        stream = self._quotes[self._stream] if self._stream else None
        return replace(
            self._typed,
            terms=tuple(term for term in map(self._term, self._terms) if term and _is_usable(term)),
            stream=stream.text if stream else None,
            start=self._start_line or 1,
        )

    def read(self, document: Document) -> bool:
        """Read the parts whose lines a document has by now. True if there were any."""
        before = (self._start_line, dict(self._quotes))
        for reference, quote in self._quotes.items():
            self._quotes[reference] = quote or reference.read(document)
        if self._start and not self._start_line:
            self._start_line = document.line_of(*self._start)
        return before != (self._start_line, self._quotes)

    def as_json(self, document: Document) -> dict[str, Any]:
        """All that was valid, whether it has been read or not."""
        waiting = {
            "terms": self._terms,
            "stream": self._stream and list(self._stream),
            "start": self._start,
        }
        stored = store(self._typed, document)
        return {"version": _VERSION, **stored, **{key: it for key, it in waiting.items() if it}}

    def _term(self, stored: dict[str, Any]) -> Term | None:
        switches = {name: stored[name] for name in _SWITCHES}
        if (reference := _reference(stored.get("quote"))) is None:
            return Term("".join(stored["text"]), **switches)
        if (quote := self._quotes[reference]) is None:
            return None
        pieces = (it if isinstance(it, str) else quote.text[slice(*it)] for it in stored["text"])
        return QuotedTerm("".join(pieces), **switches, quote=quote)


def _stored_term(term: Term, document: Document, lines: Sequence[int]) -> dict[str, Any]:
    stored = {**asdict(term.plain()), "text": [term.text]}
    if isinstance(term, QuotedTerm):
        pieces = _pieces(term.text, term.quote.text)
        stored["text"] = [piece if isinstance(piece, str) else list(piece) for piece in pieces]
        stored["quote"] = list(term.quote.moved_into(document, lines).reference)
    return stored


@lru_cache(MOST_TERMS)
def _pieces(text: str, quoted: str) -> list[str | tuple[int, int]]:
    """A text as the spans of a quoted text that it has, and the strings between them."""
    edits = SequenceMatcher(None, quoted, text, autojunk=False).get_opcodes()
    return [
        (start, end) if kind == "equal" else text[first:last]
        for kind, start, end, first, last in edits
        if first < last
    ]


def _valid_term(stored: object) -> dict[str, Any] | None:
    if not isinstance(stored, dict) or not isinstance(pieces := stored.get("text"), list):
        return None
    quote = _reference(stored.get("quote"))
    spans = [piece for piece in pieces if not isinstance(piece, str)]
    if spans and not (quote and all(_are_numbers(span, 2) for span in spans)):
        return None
    size = sum(max(len(piece), 1) if isinstance(piece, str) else 1 for piece in pieces)
    switches = {name: stored.get(name) for name in _SWITCHES}
    if size > LONGEST_TERM or not all(isinstance(on, bool) for on in switches.values()):
        return None
    return {"text": pieces, **switches, **({"quote": list(quote)} if quote else {})}


def _is_usable(term: Term) -> bool:
    try:
        Matcher(Query(term.text, term.regex and not field_query(term.text)))
    except FaultlensError:
        return False
    return term.is_valid


def _are_numbers(stored: object, count: int) -> bool:
    items = _items(stored)
    return len(items) == count and all(type(it) is int and it in _NUMBERS for it in items)


def _items(stored: object) -> Sequence[Any]:
    return stored if isinstance(stored, list) else ()


def _place(stored: object, length: int) -> list[Any] | None:
    """A list of a file's name and numbers, if that is what is stored."""
    file, *numbers = _items(stored) or [None]
    is_name = isinstance(file, str) and len(file) <= _LONGEST_FILE_NAME
    return [file, *numbers] if is_name and _are_numbers(numbers, length - 1) else None


def _reference(stored: object) -> QuoteReference | None:
    place = _place(stored, len(QuoteReference._fields))
    return QuoteReference(*place) if place else None


def _stored_time(time: Timestamp | None) -> list[Any] | None:
    return [time.moment.isoformat(), int(time.known)] if time else None


def _period(stored: object) -> Period | None:
    try:
        start, end = (None if time is None else _time(*time) for time in _items(stored))
    except (TypeError, ValueError):
        return None
    return Period(start, end) if start or end else None


def _time(text: str, known: int) -> Timestamp:
    moment = datetime.fromisoformat(text)
    if moment.year not in YEARS:
        raise ValueError(text)
    return Timestamp(moment, Known(known), moment.tzinfo)
