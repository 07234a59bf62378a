"""The kind of a line: a number that all lines whose messages have one template share.

Its upper half comes from the template's plain words alone. Two kinds with the same upper half say
the same thing about another file or name.
"""

import re
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from viewer.records.template import ZEROED_DIGITS, kept_spans, mask
from viewer.scan.shapes import MIX, PickedLines, Verdicts
from viewer.vendors.lines import record_of

Kinds = NDArray[np.intp]

WORDING_SHIFT = 32
# The kind of a line with nothing to read: a rule, a row of numbers or a bare progress bar.
WORDLESS = 0

_PLAIN_WORD = re.compile(r"(?<![\w/\\#])(?<![\w#][.-])[^\W\d]++(?![\w/\\#]|[.-][\w#])")
_LETTERS = re.compile(r"[A-Za-z]{3}|[^\W\x00-\x7f]|[A-Z]\d")
_ROW_OF_TRUTHS = re.compile(r" ?(?:True|False)(?:,? (?:True|False|\.\.\.))+,?")  # of an array
_DIGIT = re.compile(r"\d")
_HEX_ID = re.compile(rb"\b[0-9a-f]{8}(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8,})\b")
_MOST_REMEMBERED = 50_000

# The first line of a kind is wanted three times in a chunk: for its kind, and twice for settings.
recent_record_of = lru_cache(maxsize=4096)(record_of)


def kind_of_line(text: str) -> int:
    """The kind of a clean line."""
    return _kind(mask(record_of(text).message))


def plain_words(template: str) -> str:
    """A template without its paths, its names with digits and its punctuation."""
    return " ".join(_PLAIN_WORD.findall(template))


def names_something(template: str) -> bool:
    """Whether a template holds a path or a name with digits, besides its plain words."""
    return _LETTERS.search(_PLAIN_WORD.sub("", template)) is not None


class KindReader:
    """Gives many lines their kinds at once, and parses only one line of each shape.

    Where a shape's template keeps digits, the lines of that shape are told apart by those.
    """

    def __init__(self) -> None:
        self._by_digits = Verdicts(kind_of_line)
        self._by_message: dict[bytes, int] = {}
        self._forget_shapes()

    def kinds(self, lines: PickedLines) -> Kinds:
        """The kind of each line."""
        if len(self._layouts) > _MOST_REMEMBERED:
            self._forget_shapes()
        keys = lines.shapes()
        kinds = self._by_shape.of(lines, keys)
        if not len(unsure := np.flatnonzero(kinds < 0)):
            return kinds
        numbers, places = np.unique(~kinds[unsure], return_inverse=True)
        layouts = [self._layouts[number] for number in numbers.tolist()]
        keys = keys[unsure]
        for part in range(max(map(len, layouts))):
            spans = np.array([each[part] if part < len(each) else (0, 0) for each in layouts])
            has_part = np.flatnonzero(spans[places, 1])
            starts, ends = spans[places[has_part]].T
            digits = lines.only(unsure[has_part]).parts(starts, ends)
            keys[has_part] = keys[has_part] * MIX + digits
        kinds[unsure] = self._by_digits.of(lines.only(unsure), keys)
        return kinds

    def _forget_shapes(self) -> None:
        self._layouts: list[list[tuple[int, int]]] = []
        self._by_shape = Verdicts(self._kind_or_layout)

    def _kind_or_layout(self, line: str) -> int:
        """The kind of all lines of this shape, or else ~n, where layout n has the kept digits."""
        message = recent_record_of(line).message
        # Shapes also differ in their headers and their ids, which leaves far fewer messages.
        key = _HEX_ID.sub(_zeros, message.encode()).translate(ZEROED_DIGITS)
        if (kind := self._by_message.get(key)) is not None:
            return kind
        template = mask(message)
        if _DIGIT.search(template) and (layout := _kept_bytes(line, message)):
            self._layouts.append(layout)
            return ~(len(self._layouts) - 1)
        if len(self._by_message) > _MOST_REMEMBERED:
            self._by_message.clear()
        kind = self._by_message[key] = _kind(template)
        return kind


@lru_cache(maxsize=1)
def shared_reader(_thread: int) -> KindReader:
    """The reader that a thread uses for all logs, since two runs share most of their lines."""
    return KindReader()


def _kept_bytes(line: str, message: str) -> list[tuple[int, int]]:
    """Where a line's bytes hold the digits that its template keeps."""
    start = line.find(message)
    if start < 0 or "\ufffd" in line:  # it is translated, or its bad bytes cannot be counted
        return [(0, len(line.encode()))]
    spans = [(start + first, start + end) for first, end in kept_spans(message)]
    if line.isascii():
        return spans
    return [(len(line[:first].encode()), len(line[:end].encode())) for first, end in spans]


def _kind(template: str) -> int:
    template = _ROW_OF_TRUTHS.sub("#", template)
    if not _LETTERS.search(template):
        return WORDLESS
    return (crc32(plain_words(template).encode()) >> 1) << WORDING_SHIFT | crc32(template.encode())


def _zeros(found: re.Match[bytes]) -> bytes:
    return b"0" * len(found[0]) if _DIGIT.search(found[0].decode()) else found[0]
