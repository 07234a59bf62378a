"""Tries many patterns on a line, each only if the line holds the literal text that it needs."""

import re
from collections.abc import Sequence
from functools import lru_cache

from viewer.scan.database import CASELESS, ONCE, Database, Expression
from viewer.scan.literals import is_folded_beyond_ascii, required_literals
from viewer.scan.patterns import PatternSet


class PatternIndex:
    """Gives what a `PatternSet` would. A `name` keeps the index on disk.

    One RE2 set of hundreds of patterns spends most of its time building states for new lines.
    """

    def __init__(self, patterns: Sequence[str], name: str = "") -> None:
        self._patterns = patterns
        self._database = Database(name, patterns, lambda: _expressions(patterns))

    def found_in(self, line: bytes) -> list[int]:
        """The positions of the patterns that occur in the line, in order."""
        # The LF is what a pattern without literals is filed under.
        if likely := self._database.numbers_in(line + b"\n"):
            return [at for at in sorted(likely) if _alone(self._patterns[at]).found_in(line)]
        return likely


@lru_cache(maxsize=4096)
def _alone(pattern: str) -> PatternSet:
    """A set of one answers three times as fast as a search, which also finds the groups."""
    return PatternSet([pattern])


def _expressions(patterns: Sequence[str]) -> list[Expression]:
    return [
        Expression(re.escape(literal).encode(), at, CASELESS | ONCE)
        for at, pattern in enumerate(patterns)
        for literal in (not is_folded_beyond_ascii(pattern) and required_literals(pattern)) or "\n"
    ]
