"""Private values that were seen once, so that they can be found where no context shows them."""

import re
from collections.abc import Iterable, Iterator
from string import digits

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.scan.private.common_names import is_also_a_word, is_common, packages_in
from viewer.scan.private.rule import PrivateKind, PrivateSpan
from viewer.scan.private.values import is_word, looks_random

# Forgetting a value could expose it, so beyond these an export is refused.
MOST_VALUES = 200_000
MOST_CHARACTERS = 8_000_000

_SHORTEST_SECRET = 4
_SHORTEST_NUMBER = 6
# Anything shorter may be part of an identifier by chance: a user "len" and max_seq_len.
_SHORTEST_IN_IDENTIFIER = 5
_SHORTEST_IN_WORD = 8
# After a name, this makes it a module: ray.serve.run, but not ray.log.
_ATTRIBUTE = re.compile(r"::\w|\.[a-z_]\w*\.[A-Za-z_]|\.[a-z_]\w*\(|\.[A-Z][a-z]")
_LIBRARY = re.compile(r"-packages|models?[/\\]$")
_ESCAPE = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2})$")
# One of Slurm's list of hosts: gpu[01-04,07],cpu3
_LISTED_HOST = re.compile(r"([\w.-]++)(?:\[([\d,-]++)\][\w-]*+)?")
_NUMBER = re.compile(r"(\d++)(?:[a-z]\d++)*+", re.ASCII)


class KnownValues:
    """A set of private values, which a text is searched for in one pass for each kind."""

    def __init__(self) -> None:
        self._kinds: dict[str, PrivateKind] = {}
        # For gpu[01-04], "gpu" and how many digits follow it. A range may be too long to list.
        self._numbered: dict[str, set[int]] = {}
        self._characters = 0
        self._packages: set[str] = set()
        self._searches: dict[PrivateKind | None, AhoCorasick] = {}  # None: the numbered hosts

    def kind_of(self, value: str) -> PrivateKind | None:
        """The kind that a value was first seen as."""
        return self._kinds.get(value)

    def add(self, value: str, kind: PrivateKind) -> None:
        """Remember a value and its other forms, unless ordinary words would be taken for them."""
        if value in self._kinds:
            return
        self._keep(value, kind)
        if kind is PrivateKind.HOST:
            for name, numbers in _LISTED_HOST.findall(value):
                if numbers:
                    self._keep_numbered(name, numbers)
                else:
                    self._keep(name, kind)
                    self._keep(name.partition(".")[0], kind)
        elif kind is PrivateKind.SECRET:
            for part in filter(looks_random, re.split("[,:=]", value)):
                self._keep(part, kind)

    def note_packages(self, text: str) -> None:
        """Note the packages in a text. A user who is called like one must not take its name."""
        self._packages |= packages_in(text)

    def find(self, text: str) -> Iterator[PrivateSpan]:
        """Where the values stand in `text`."""
        self._searches = self._searches or self._new_searches()
        searched = _encodable(text)
        for kind, search in self._searches.items():
            for _, start, end in search.find_matches_as_indexes(searched):
                span = PrivateSpan(start, end, kind) if kind else self._host_at(text, start, end)
                if span and self._stands_alone(text, *span):
                    yield span

    def _keep(self, value: str, kind: PrivateKind) -> None:
        if value not in self._kinds and not _is_ordinary(value, kind):
            self._kinds[_encodable(value)] = kind
            self._count(value)

    def _keep_numbered(self, stem: str, numbers: str) -> None:
        if stem not in self._numbered:
            self._count(stem * len(digits))
        self._numbered.setdefault(stem, set()).update(map(len, re.split("[,-]", numbers)))

    def _count(self, value: str) -> None:
        self._characters += len(value)
        self._searches = {}
        if len(self._kinds) > MOST_VALUES or self._characters > MOST_CHARACTERS:
            raise FaultlensError(
                Message(
                    "There is too much to redact safely (over {0:,} private values, "
                    "or {1:,} characters of them): export a part of the log.",
                    MOST_VALUES,
                    MOST_CHARACTERS,
                )
            )

    def _new_searches(self) -> dict[PrivateKind | None, AhoCorasick]:
        """One for each kind, so that a name cannot use up the start of a secret."""
        searches: dict[PrivateKind | None, AhoCorasick] = {
            kind: _search_for(value for value, its in self._kinds.items() if its is kind)
            for kind in set(self._kinds.values())
        }
        if self._numbered:
            searches[None] = _search_for(stem + each for stem in self._numbered for each in digits)
        return searches

    def _host_at(self, text: str, start: int, end: int) -> PrivateSpan | None:
        """The numbered host whose stem and first digit are from `start` to `end`, if it is one."""
        number = _NUMBER.match(text, end - 1)
        widths = self._numbered[text[start : end - 1]]
        if number and min(widths) <= len(number[1]) <= max(widths):
            is_device = len(number[1]) == 1 and is_common(text[start : number.end()])
            return None if is_device else PrivateSpan(start, number.end(), PrivateKind.HOST)
        return None

    def _stands_alone(self, text: str, start: int, end: int, kind: PrivateKind) -> bool:
        """Whether this is the value, and not part of another word."""
        value = text[start:end]
        if kind is PrivateKind.HIDDEN:
            return True
        if kind is PrivateKind.SECRET:
            if len(value) >= _SHORTEST_IN_WORD and not is_word(value):
                return True
        elif value.isalpha() and _ATTRIBUTE.match(text, end, end + 80):
            return False
        elif value in self._packages or is_also_a_word(value):
            return _is_own_folder(text, start, end)
        before = text[max(start - 3, 0) : start]
        beside = ("" if _ESCAPE.search(before) else before[-1:]) + text[end : end + 1]
        joiners = "_" if len(value) < _SHORTEST_IN_IDENTIFIER else ""
        return not any((char.isascii() and char.isalnum()) or char in joiners for char in beside)


def _search_for(values: Iterable[str]) -> AhoCorasick:
    # Of the implementations, this is the quickest to build.
    return AhoCorasick(
        list(values), MatchKind.LeftmostLongest, implementation=Implementation.NoncontiguousNFA
    )


def _is_own_folder(text: str, start: int, end: int) -> bool:
    """Whether a word is the name of a folder, and not of one in a library or among models."""
    path = text[max(start - 200, 0) : start].rpartition(" ")[2]
    is_folder = path.endswith(("/", "\\")) and text[end : end + 1] in ("/", "\\", "\n", "")
    return is_folder and not _LIBRARY.search(path)


def _is_ordinary(value: str, kind: PrivateKind) -> bool:
    """Whether words, steps or sizes would be taken for a value."""
    if kind is not PrivateKind.SECRET:
        return kind is not PrivateKind.HIDDEN and is_common(value)
    if value.isdigit():
        return len(value) < _SHORTEST_NUMBER
    is_own_name = value.lower() in ("password", "secret")
    return len(value) < _SHORTEST_SECRET or is_own_name or is_common(value)


def _encodable(text: str) -> str:
    """A text of the same length without lone surrogates, which a file's name may hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()
