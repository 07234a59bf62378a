"""Pieces of a line's secrets in the texts that were made from that line.

A signature may capture a value without its name or take only part of it, and a title may shorten
what it takes for a path. Such a piece is known by standing in the lines only inside a secret.
"""

import re
from collections.abc import Iterable, Iterator

from viewer.scan.private.rule import PrivateKind, PrivateSpan

# A shorter word is in some secret by chance, unless a cut left it.
_PIECE = re.compile(r"[^\W_]{4,}+|[^\W_]++(?=…)")
_WORD = re.compile(r"[^\W_]+")


class SecretPieces:
    """The secrets of some lines."""

    def __init__(self, lines: str, secrets: Iterable[PrivateSpan]) -> None:
        self._secrets: dict[str, PrivateKind] = {}
        rest = []
        position = 0
        for start, end, kind in sorted(secrets):
            self._secrets[lines[start:end]] = kind
            rest.append(lines[position:start])
            position = max(position, end)
        self._joined = "\n".join(self._secrets)
        self._open_words = (
            set(_WORD.findall(" ".join([*rest, lines[position:]]))) if rest else set()
        )

    def find(self, text: str) -> Iterator[PrivateSpan]:
        """The parts of `text` that come out of a secret."""
        position = 0
        while self._secrets and (word := _WORD.search(text, position)):
            position = word.end()
            if word[0] in self._open_words:
                continue
            if word[0] in self._secrets:
                yield PrivateSpan(*word.span(), self._secrets[word[0]])
            elif _PIECE.match(text, word.start()) and (at := self._joined.find(word[0])) >= 0:
                span = self._widened(text, word.start(), word.end(), at)
                position = span.end
                yield span

    def _widened(self, text: str, start: int, end: int, at: int) -> PrivateSpan:
        """A word that is at `at` among the secrets, with all round it that is there too."""
        joined, shift = self._joined, at - start
        first, last = joined.rfind("\n", 0, at) + 1, joined.find("\n", at) % (len(joined) + 1)
        while start > max(0, first - shift) and text[start - 1] == joined[start - 1 + shift]:
            start -= 1
        while end < min(len(text), last - shift) and text[end] == joined[end + shift]:
            end += 1
        return PrivateSpan(start, end, self._secrets.get(joined[first:last], PrivateKind.SECRET))
