"""A private value, and a rule that finds some.

A pattern starts at a literal or at the start of a word, and repeats without a bound only over what
it then consumes. So a search takes time in proportion to the text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

# What launchers, CI services and loggers put before each line: [rank0]:, a time, (Worker pid=7)
LINE_PREFIX = (
    r"(?:(?:\[[^\]\n]{1,60}\]:?|\d{4}-\d\d-\d\d[T ][\d:.,]{8,20}Z?|\(\w{1,40} pid=[^)\n]{1,40}\)"
    r"|#\d{1,4} [\d.]{1,8}| ?\d{1,4}:|INFO|DEBUG|ERROR) ){0,4}+"
)


class PrivateKind(StrEnum):
    """A kind of private value. The name is the stem of its placeholders."""

    USER = "user"
    HOST = "host"
    IP = "ip"
    EMAIL = "email"
    SECRET = "secret"
    HIDDEN = "hidden"  # a text that the user chose to hide


class PrivateSpan(NamedTuple):
    """A private value at characters `start` to `end` (exclusive) of a text."""

    start: int
    end: int
    kind: PrivateKind


class PrivateRule(NamedTuple):
    """One way in which private values show themselves."""

    hint: str  # a Hyperscan pattern that ignores case: only the lines that have it are searched
    find: Callable[[str, int, int], Iterable[PrivateSpan]]  # in a text, from a line's start to end


@cache
def regex(pattern: str) -> re.Pattern[str]:
    """A pattern, compiled on first use: a small log needs few of them."""
    return re.compile(pattern, re.MULTILINE)


def pattern_rule(
    hint: str, pattern: str, accept: Callable[[PrivateKind, str], bool] = lambda _kind, _value: True
) -> PrivateRule:
    """A rule whose values are the groups that are named after a kind: `user`, or `user_2`."""

    def find(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
        for found in regex(pattern).finditer(text, start, end):
            for group, value in found.groupdict().items():
                kind = PrivateKind(group.partition("_")[0])
                if value and accept(kind, value):
                    yield PrivateSpan(*found.span(group), kind)

    return PrivateRule(hint, find)


def word_set(words: str) -> frozenset[str]:
    """The words of a text, which is shorter to write than a list of them."""
    return frozenset(words.split())


def word_before(text: str, start: int, end: int, characters: str) -> str:
    """The run of `characters` that ends at `end`, as far back as `start` or 64 characters."""
    before = text[max(start, end - 64) : end]
    return before[len(before.rstrip(characters)) :]
