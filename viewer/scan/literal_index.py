"""Tells which of many patterns are worth trying on a line, by the literal text that they need."""

import re
from collections.abc import Sequence

from viewer.scan.database import CASELESS, ONCE, Database, Expression
from viewer.scan.literals import is_folded_beyond_ascii


class LiteralIndex:
    """Takes each pattern with its `required_literals`. A `name` keeps the index on disk."""

    def __init__(self, patterns: Sequence[tuple[str, Sequence[str]]], name: str = "") -> None:
        self._always = [
            at
            for at, (pattern, literals) in enumerate(patterns)
            if not literals or is_folded_beyond_ascii(pattern)
        ]

        def expressions() -> list[Expression]:
            return [
                Expression(re.escape(literal).encode(), at, CASELESS | ONCE)
                for at, (_, literals) in enumerate(patterns)
                for literal in literals
            ]

        self._database = Database(name, [literals for _, literals in patterns], expressions)

    def likely_in(self, line: bytes) -> list[int]:
        """The positions of the patterns that may match, in order."""
        found = self._database.numbers_in(line) + self._always
        return sorted(set(found)) if len(found) > 1 else found
