"""Private values that were seen once, so that they can be found where no context shows them."""

import re
from collections.abc import Iterator

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from viewer.model import FaultlensError
from viewer.scan.private.common_names import is_common, packages_in
from viewer.scan.private.identities import other_names
from viewer.scan.private.rule import PrivateKind, PrivateSpan
from viewer.scan.private.values import is_word, looks_random

# Forgetting a value could expose it, so beyond these an export is refused.
MOST_VALUES = 200_000
MOST_CHARACTERS = 8_000_000

_SHORTEST_SECRET = 4
# Anything shorter may be part of an identifier by chance: a user "len" and max_seq_len.
_SHORTEST_IN_IDENTIFIER = 5
_SHORTEST_IN_WORD = 8
# After a name, this makes it a module: ray.serve, but not ray.log.
_ATTRIBUTE = re.compile(r"::\w|\.[a-z_]\w*\.[A-Za-z_]|\.[a-z_]\w*\(|\.[A-Z][a-z]")
_ESCAPE = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2})$")


class KnownValues:
    """A set of private values, which a text is searched for in one pass."""

    def __init__(self) -> None:
        self._kinds: dict[str, PrivateKind] = {}
        self._characters = 0
        self._packages: set[str] = set()
        self._searches: list[AhoCorasick] | None = None

    def kind_of(self, value: str) -> PrivateKind | None:
        """The kind that a value was first seen as."""
        return self._kinds.get(value)

    def add(self, value: str, kind: PrivateKind) -> None:
        """Remember a value and its other forms, unless ordinary words would be taken for them."""
        if value in self._kinds:
            return
        forms = [value]
        if kind is PrivateKind.HOST:
            forms += other_names(value)
        elif kind is PrivateKind.SECRET and "," in value:
            forms += filter(looks_random, value.split(","))
        for form in forms:
            is_short = kind is PrivateKind.SECRET and _is_too_plain(form)
            if kind is PrivateKind.HIDDEN or not (is_short or _is_ordinary(form, kind)):
                self._keep(form, kind)

    def note_packages(self, text: str) -> None:
        """Note the packages in a text. A user who is called like one must not take its name."""
        self._packages |= packages_in(text)

    def find(self, text: str) -> Iterator[PrivateSpan]:
        """Where the values stand in `text`."""
        if self._searches is None:
            # Apart, so that a name cannot use up the start of a secret.
            self._searches = [self._search(kind) for kind in set(self._kinds.values())]
        searched = _encodable(text)
        for search in self._searches:
            for _, start, end in search.find_matches_as_indexes(searched):
                kind = self._kinds[searched[start:end]]
                if self._stands_alone(text, start, end, kind):
                    yield PrivateSpan(start, end, kind)

    def _keep(self, value: str, kind: PrivateKind) -> None:
        self._kinds.setdefault(_encodable(value), kind)
        self._characters += len(value)
        self._searches = None
        if len(self._kinds) > MOST_VALUES or self._characters > MOST_CHARACTERS:
            raise FaultlensError(
                f"There is too much to redact safely (over {MOST_VALUES:,} private values, "
                f"or {MOST_CHARACTERS:,} characters of them): export a part of the log."
            )

    def _search(self, kind: PrivateKind) -> AhoCorasick:
        values = [value for value, its_kind in self._kinds.items() if its_kind is kind]
        return AhoCorasick(
            values, MatchKind.LeftmostLongest, implementation=Implementation.NoncontiguousNFA
        )

    def _stands_alone(self, text: str, start: int, end: int, kind: PrivateKind) -> bool:
        """Whether this is the value, and not part of another word."""
        value = text[start:end]
        if kind is PrivateKind.HIDDEN:
            return True
        if kind is PrivateKind.SECRET:
            if len(value) >= _SHORTEST_IN_WORD and not is_word(value):
                return True
        elif value in self._packages or (value.isalpha() and _ATTRIBUTE.match(text, end, end + 80)):
            return False
        before = text[max(start - 3, 0) : start]
        beside = ("" if _ESCAPE.search(before) else before[-1:]) + text[end : end + 1]
        joiners = "_" if len(value) < _SHORTEST_IN_IDENTIFIER else ""
        return not any((char.isascii() and char.isalnum()) or char in joiners for char in beside)


def _is_too_plain(secret: str) -> bool:
    """Whether a secret is so short that steps, years or sizes would be taken for it."""
    return len(secret) < (6 if secret.isdigit() else _SHORTEST_SECRET)


def _is_ordinary(value: str, kind: PrivateKind) -> bool:
    if kind is PrivateKind.SECRET:
        return not value.isdigit() and (is_common(value) or value.lower() in ("password", "secret"))
    return is_common(value)


def _encodable(text: str) -> str:
    """A text of the same length without lone surrogates, which a file's name may hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()
