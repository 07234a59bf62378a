"""The user's searches, in linear time: hyperscan finds the lines and RE2 the spans in a line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from operator import contains
from typing import TYPE_CHECKING

import re2

from viewer.model import FaultlensError
from viewer.scan.clean import clean_line, strip_escapes

if TYPE_CHECKING:
    import hyperscan

# Over a chunk these can match a line end, so each hit is confirmed on its own line.
_MAY_CROSS_LINES = re.compile(r"\\[sDWpPxCnvt0-7]|\[\^|\[:|\(\?[a-zA-Z]*s|[\0-\n]")
# These mean "the ends of the text", which for hyperscan would be the chunk's. `\Q` would quote
# what is added after the pattern.
_NEEDS_ONE_LINE = re.compile(r"\\[AzQ]|\(\?[a-zA-Z]*-")
# A shorter word may occur so often in a line that one report per line is the faster form.
_RARE_LENGTH = 5
_FEW_HITS = 6  # up to here, counting line ends is cheaper than listing them
_COMMON_BYTES = 1000  # a hit in every so many bytes makes a text common
_MOST_SPANS = 500
_DIGITS = bytes.maketrans(b"\0\1", b"01")
_BOM = "\ufeff".encode()


@dataclass(frozen=True, slots=True)
class Query:
    """What the user asked for: plain text, or a regular expression in RE2 syntax."""

    text: str
    regex: bool = False
    match_case: bool = False


class Matcher:
    """A compiled query. `spans` is for any thread, `matching` for one thread at a time."""

    def __init__(self, query: Query) -> None:
        self.query = query
        options = re2.Options()
        options.log_errors = False
        options.literal = not query.regex
        options.case_sensitive = query.match_case
        options.never_capture = True
        self._pattern = query.text.encode("utf-8", "replace")
        try:
            self._exact = re2.compile(self._pattern, options)
        except re2.error as error:
            raise FaultlensError(_explain(error)) from None
        self._by_character = query.regex or not query.text.isascii()
        self._confirms = query.regex and bool(_MAY_CROSS_LINES.search(query.text))
        self._is_common = False  # many lines of the last chunk matched

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the query matches in one line's clean text, as character offsets."""
        data = text.encode()
        found = [match.span() for match in islice(self._exact.finditer(data), _MOST_SPANS)]
        if len(data) != len(text):
            found = [(_characters(data, start), _characters(data, end)) for start, end in found]
        return [(start, end) for start, end in found if start < end]

    def matching(self, chunk: bytes) -> int:
        """The lines of a `clean_chunk` that match, as bits: the lowest is its first line."""
        bits = self._by_substring(chunk) if self._is_common else self._by_scan(chunk)
        self._is_common = not self._by_character and bits.bit_count() * _COMMON_BYTES > len(chunk)
        return bits

    def _by_substring(self, chunk: bytes) -> int:
        """The matching lines by substring test, which beats a scan where most lines match."""
        text = self._pattern
        if not self.query.match_case:
            chunk, text = chunk.lower(), text.lower()
        # `in` is slow on bytes, since it first tries to read its operand as a number.
        lines = chunk.decode("latin-1").split("\n")[:-1]
        return bits_of(map(contains, lines, repeat(text.decode())))

    def _by_scan(self, chunk: bytes) -> int:
        if self._by_character and not chunk.isascii():
            # hyperscan's UTF-8 mode is undefined on bad bytes.
            chunk = chunk.decode("utf-8", "replace").encode()
        if self._database is None:
            lines = chunk.split(b"\n")[:-1]
            return bits_of(bool(self._exact.search(line)) for line in lines)
        ends: list[int] = []
        self._database.scan(chunk, lambda _id, _start, end, _flags, _context: ends.append(end))
        if not ends:
            return 0
        import numpy as np

        is_break = np.frombuffer(chunk, np.uint8) == ord("\n")
        if len(ends) <= _FEW_HITS and not self._confirms:
            return sum({1 << int(np.count_nonzero(is_break[: end - 1])) for end in ends})
        breaks = np.flatnonzero(is_break)
        found = np.zeros(len(breaks), np.bool_)
        found[np.searchsorted(breaks, np.array(ends) - 1)] = True
        if self._confirms:
            bounds = [-1, *breaks.tolist()]
            for at in np.flatnonzero(found).tolist():
                found[at] = bool(self._exact.search(chunk[bounds[at] + 1 : bounds[at + 1]]))
        return bits_of(found.tobytes())

    @cached_property
    def _database(self) -> hyperscan.Database | None:
        """The query compiled for hyperscan, or None if only RE2 can run it.

        Compiling may be slow, so it waits for the first use.
        """
        import hyperscan

        query = self.query
        if "\n" in query.text or (query.regex and _NEEDS_ONE_LINE.search(query.text)):
            return None
        pattern = self._pattern if query.regex else _quoted(query.text)
        if query.regex or len(query.text) < _RARE_LENGTH:
            # hyperscan reports every end of a match; this form has one end in each line.
            pattern = b"(?:" + pattern + rb")[^\n]*\n"
        flags = hyperscan.HS_FLAG_MULTILINE
        flags |= 0 if query.match_case else hyperscan.HS_FLAG_CASELESS
        flags |= hyperscan.HS_FLAG_UTF8 if self._by_character else 0
        database = hyperscan.Database()
        try:
            database.compile(expressions=[pattern], flags=[flags])
        except hyperscan.error:
            return None
        return database


def clean_chunk(chunk: bytes) -> bytes:
    """Whole lines without escapes or redrawn states, each ended by LF."""
    chunk = strip_escapes(chunk).removeprefix(_BOM)
    if b"\r" in chunk:
        chunk = b"".join(_without_redraws(chunk.replace(b"\r\n", b"\n")))
    return chunk if chunk.endswith(b"\n") else chunk + b"\n"


def _without_redraws(chunk: bytes) -> Iterator[bytes]:
    """The pieces of a chunk, with each line that has a CR cleaned."""
    done = 0
    while (redraw := chunk.find(b"\r", done)) >= 0:
        start = chunk.rfind(b"\n", 0, redraw) + 1
        yield chunk[done:start]
        done = chunk.find(b"\n", redraw) % (len(chunk) + 1)
        yield clean_line(chunk[start:done]).encode()
    yield chunk[done:]


def bits_of(flags: Iterable[int]) -> int:
    """Flags, each 0 or 1, as an integer with the first in the lowest bit."""
    return int(bytes(flags).translate(_DIGITS)[::-1] or b"0", 2)


def _quoted(text: str) -> bytes:
    return "".join(f"\\x{{{ord(character):x}}}" for character in text).encode()


def _characters(data: bytes, offset: int) -> int:
    return len(data[:offset].decode("utf-8", "ignore"))


def _explain(error: Exception) -> str:
    reason = error.args[0]
    text = reason.decode("utf-8", "replace") if isinstance(reason, bytes) else str(reason)
    if text.startswith("invalid perl operator") or re.match(r"invalid escape.*\\[1-9]", text):
        return "Look-around and back-references are not supported."
    return f"This is not a regular expression: {text[:120]}"
