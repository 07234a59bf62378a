"""Compiling and checking the patterns that come from files.

They run only on RE2, whose time is linear in the text.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import re2

from viewer.language import Message

_MOST_CHARACTERS = 4000
# Time is also proportional to the size of the program, which counted repeats multiply.
_MOST_INSTRUCTIONS = 20_000
_MOST_GROUPS = 150  # finding the literals of a pattern recurses into its groups
_SET_MEMORY = 64 << 20
_THE_PATTERN = Message("the pattern")
_BACKTRACKING = re.compile(r"invalid (perl operator|escape sequence: \\\d|named .*\(\?<[=!])")


class PatternError(ValueError):
    """A pattern that cannot be used. The message says why."""


def encode(text: str) -> bytes:
    """Text as UTF-8, because RE2's wrapper is twice as fast on bytes as on strings."""
    return text.encode("utf-8", "replace")


def _options() -> Any:
    options = re2.Options()
    options.log_errors = False  # RE2 would write to standard error by itself
    return options


class Pattern:
    """One compiled pattern. Get it from `compiled`."""

    def __init__(self, pattern: str) -> None:
        try:
            self._regexp = re2.compile(encode(pattern), _options())
        except re2.error as error:
            reason = error.args[0]
            text = reason.decode("utf-8", "replace") if isinstance(reason, bytes) else str(reason)
            raise PatternError(text[:100]) from None
        self.size: int = self._regexp.programsize
        groups = sorted(self._regexp.groupindex.items(), key=lambda group: group[1])
        self.groups: dict[str, int] = {name.decode(): index for name, index in groups}

    def found_in(self, line: bytes) -> bool:
        """Whether the pattern matches anywhere in the line."""
        return self._regexp.search(line) is not None

    def can_be_empty(self) -> bool:
        """Whether a match can be empty, as that of `a*` or of a lone word boundary is."""
        found = (self._regexp.search(line) for line in (b"", b"a"))
        return any(each is not None and each.start() == each.end() for each in found)

    def captures(self, line: bytes) -> dict[str, str] | None:
        """The named groups that took part in the first match, or None if there is no match."""
        found = self._regexp.search(line)
        if found is None:
            return None
        values = ((name, found[index]) for name, index in self.groups.items())
        return {name: v.decode("utf-8", "replace") for name, v in values if v is not None}

    def spans(self, line: bytes, group: str) -> Iterator[tuple[int, int]]:
        """Where one named group lies in each match, in bytes."""
        for found in self._regexp.finditer(line):
            start, end = found.span(self.groups[group])
            if start < end:
                yield start, end


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> Pattern:
    """The compiled form of a pattern, cached."""
    return Pattern(pattern)


def checked(pattern: str, name: str = _THE_PATTERN) -> Pattern:
    """Compile a pattern that a person wrote. Raises `PatternError`, which calls it `name`."""
    if len(pattern) > _MOST_CHARACTERS:
        raise PatternError(Message("{0} is longer than {1} characters", name, _MOST_CHARACTERS))
    if pattern.count("(") > _MOST_GROUPS:
        raise PatternError(Message("{0} has more than {1} groups", name, _MOST_GROUPS))
    if "\n" in pattern:
        raise PatternError(
            Message("{0} holds a line break, but a pattern sees one line at a time", name)
        )
    if any(character < " " and character != "\t" for character in pattern):
        raise PatternError(
            Message(
                r"{0} holds a control character; use single quotes, which keep \b as it is", name
            )
        )
    try:
        result = compiled(pattern)
    except PatternError as error:
        reason = Message("{0} is not valid RE2 ({1})", name, str(error))
        if _BACKTRACKING.match(str(error)):
            reason = Message("{0}; RE2 has no look-around and no back-references", reason)
        raise PatternError(reason) from None
    if result.size > _MOST_INSTRUCTIONS:
        raise PatternError(
            Message("{0} is too large; use + or * in place of long counted repeats", name)
        )
    if result.can_be_empty():
        raise PatternError(
            Message("{0} matches the empty string, so it says nothing about a line", name)
        )
    return result


class PatternSet:
    """Many valid patterns, tried on a line in one pass."""

    def __init__(self, patterns: Sequence[str], memory: int = _SET_MEMORY) -> None:
        self._patterns = patterns
        options = _options()
        options.max_mem = memory
        self._set = re2.Set.SearchSet(options)
        for pattern in patterns:
            self._set.Add(encode(pattern))
        # A set that runs out of memory answers "no match". This last member matches every line,
        # which tells the two apart.
        self._set.Add(b"$")
        try:
            self._set.Compile()
        except re2.error:
            self._set = None

    def found_in(self, line: bytes) -> list[int]:
        """The positions of the patterns that occur in the line, in order."""
        found = self._set.Match(line) if self._set else None
        if found:
            return sorted(found)[:-1]
        return [at for at, each in enumerate(self._patterns) if compiled(each).found_in(line)]
