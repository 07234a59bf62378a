"""The user's searches, in linear time: hyperscan finds the lines and RE2 the spans in a line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, repeat
from operator import contains
from typing import TYPE_CHECKING

import re2

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.scan.clean import clean_line, strip_escapes

if TYPE_CHECKING:
    import hyperscan
    import numpy as np
    from numpy.typing import NDArray

# Over a chunk these can match a line end, so each hit is confirmed on its own line.
_MAY_CROSS_LINES = re.compile(r"\\[sDWpPxCnvt0-7]|\[\^|\[:|\(\?[a-zA-Z]*s|[\0-\n]")
# These mean "the ends of the text", which for hyperscan would be the chunk's. `\Q` would quote
# what is added after the pattern.
_NEEDS_ONE_LINE = re.compile(r"\\[AzQ]|\(\?[a-zA-Z]*-")
# A shorter word may occur so often in a line that one report per line is the faster form.
_RARE_LENGTH = 5
_FEW_HITS = 6  # up to here, counting line ends is cheaper than listing them
_COMMON_BYTES = 1000  # a hit in every so many bytes makes a text common
_TRY_BYTES = 24  # to try a text at one place costs as much as to search so many bytes
_MOST_SPANS = 500
_MOST_DATABASES = 32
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
        self.by_character = query.regex or not query.text.isascii()
        self._confirms = query.regex and bool(_MAY_CROSS_LINES.search(query.text))

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the query matches in one line's clean text, as character offsets."""
        data = text.encode()
        found = [match.span() for match in islice(self._exact.finditer(data), _MOST_SPANS)]
        if len(data) != len(text):
            found = [(_characters(data, start), _characters(data, end)) for start, end in found]
        return [(start, end) for start, end in found if start < end]

    def matching(self, chunk: bytes) -> int:
        """The lines of a `clean_chunk` that match, as bits: the lowest is its first line."""
        return self._alone.matching(chunk)

    def by_substring(self, chunk: _Chunk) -> int:
        """The matching lines by substring test, which beats a scan where most lines match.

        The text is tried where its first and last bytes fit, unless those places are too many.
        """
        import numpy as np

        data, text = chunk.data, self._pattern
        if not self.query.match_case:
            data, text = chunk.lower, text.lower()
        size, codes = len(text), np.frombuffer(data, np.uint8)
        count = max(len(data) - size + 1, 0)
        has_ends = codes[:count] == text[0]
        has_ends &= codes[size - 1 :] == text[-1]
        if np.count_nonzero(has_ends) * max(size, _TRY_BYTES) > len(data):
            # `in` is slow on bytes, since it first tries to read its operand as a number.
            lines = data.decode("latin-1").split("\n")[:-1]
            return bits_of(map(contains, lines, repeat(text.decode())))
        starts = np.flatnonzero(has_ends)
        tried = np.ndarray((count,), f"S{size}", data, strides=(1,))[starts]
        return bits_of(chunk.lines_at(starts[tried == text]).tobytes())

    def by_line(self, chunk: _Chunk) -> int:
        """The matching lines by RE2, for a query that hyperscan cannot run."""
        return bits_of(bool(self._exact.search(line)) for line in chunk.data.split(b"\n")[:-1])

    def by_ends(self, chunk: _Chunk, ends: list[int]) -> int:
        """The matching lines, from where hyperscan found `expression` to end."""
        import numpy as np

        if len(ends) <= _FEW_HITS and not self._confirms:
            return sum({1 << int(np.count_nonzero(chunk.is_break[: end - 1])) for end in ends})
        found = chunk.lines_at(np.array(ends) - 1)
        if self._confirms:
            bounds = [-1, *chunk.breaks.tolist()]
            for at in np.flatnonzero(found).tolist():
                found[at] = bool(self._exact.search(chunk.data[bounds[at] + 1 : bounds[at + 1]]))
        return bits_of(found.tobytes())

    @cached_property
    def expression(self) -> tuple[bytes, int] | None:
        """The query as a pattern and flags for hyperscan, or None if only RE2 can run it."""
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
        flags |= hyperscan.HS_FLAG_UTF8 if self.by_character else 0
        return pattern, flags

    @cached_property
    def _alone(self) -> MatcherSet:
        return MatcherSet([self])


class MatcherSet:
    """Finds the lines that match any of some queries in one scan. For one thread at a time."""

    def __init__(self, matchers: Sequence[Matcher]) -> None:
        self._matchers = matchers
        self._by_character = any(matcher.by_character for matcher in matchers)
        self._common: set[Matcher] = set()  # plain texts that many lines of the last chunk held
        # Compiling may be slow, so it waits for the first use.
        self._compiled = lru_cache(_MOST_DATABASES)(_compile)

    def matching(self, data: bytes) -> int:
        """The lines of a `clean_chunk` that match, as bits: the lowest is its first line."""
        if self._by_character and not data.isascii():
            # hyperscan's UTF-8 mode is undefined on bad bytes.
            data = data.decode("utf-8", "replace").encode()
        chunk, bits = _Chunk(data), 0
        for matcher, own in list(self._each(chunk)):
            bits |= own
            if not matcher.by_character and own.bit_count() * _COMMON_BYTES > len(data):
                self._common.add(matcher)
            else:
                self._common.discard(matcher)
        return bits

    def _each(self, chunk: _Chunk) -> Iterator[tuple[Matcher, int]]:
        """The lines of each matcher, but for those that the scan finds nowhere."""
        yield from ((matcher, matcher.by_substring(chunk)) for matcher in self._common)
        rare = tuple(matcher for matcher in self._matchers if matcher not in self._common)
        database, scanned = self._compiled(rare)
        yield from ((one, one.by_line(chunk)) for one in rare if one not in scanned)
        if database:
            ends: list[list[int]] = [[] for _ in scanned]
            database.scan(chunk.data, lambda at, _start, end, _flags, _: ends[at].append(end))
            for matcher, own in zip(scanned, ends, strict=True):
                if own:
                    yield matcher, matcher.by_ends(chunk, own)


class _Chunk:
    """Whole lines, and the forms of them that several matchers may need."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def lines_at(self, offsets: NDArray[np.intp]) -> NDArray[np.bool_]:
        """For each line, whether one of some offsets lies in it."""
        import numpy as np

        found = np.zeros(len(self.breaks), np.bool_)
        found[np.searchsorted(self.breaks, offsets)] = True
        return found

    @cached_property
    def lower(self) -> bytes:
        return self.data.lower()

    @cached_property
    def is_break(self) -> NDArray[np.bool_]:
        import numpy as np

        return np.equal(np.frombuffer(self.data, np.uint8), ord("\n"))

    @cached_property
    def breaks(self) -> NDArray[np.intp]:
        return self.is_break.nonzero()[0]


def _compile(matchers: Sequence[Matcher]) -> tuple[hyperscan.Database | None, list[Matcher]]:
    """One database for those of some matchers that hyperscan can run, and those in its order."""
    import hyperscan

    able = {matcher: matcher.expression for matcher in matchers if matcher.expression}
    if not able:
        return None, []
    patterns, flags = map(list, zip(*able.values(), strict=True))
    database = hyperscan.Database()
    try:
        database.compile(expressions=patterns, ids=list(range(len(able))), flags=flags)
    except hyperscan.error:
        # Leave out those that it refuses, or the last if they are only too large together.
        *others, _ = able
        accepted = [one for one in able if _compile([one])[0]] if others else []
        return _compile(accepted if len(accepted) < len(able) else others)
    return database, list(able)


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
        return Message("Look-around and back-references are not supported.")
    return Message("This is not a regular expression: {0}", text[:120])
