"""Finds the few lines of a chunk that Python needs to look at."""

import re
from collections.abc import Iterable

import hyperscan

from viewer.scan.literals import required_literals

_ANCHOR = re.compile(r"(?<![\\\[])\^(?:\\s\*)?|(?<!\\)\$|\\b")
_IGNORES_CASE = re.compile(r"\(\?[a-zA-Z]*i")
# A shorter literal occurs on too many ordinary lines: its whole pattern is the better filter.
_RARE_LENGTH = 8


class Prefilter:
    """Reports every line in which a pattern may match, and some in which none does.

    Patterns are matched behind prefixes that the chunk still holds, so anchors are dropped.
    """

    def __init__(self, patterns: Iterable[str]) -> None:
        flags: dict[bytes, int] = {}
        self._passes_all = False
        for pattern in patterns:
            caseless = hyperscan.HS_FLAG_CASELESS if _IGNORES_CASE.search(pattern) else 0
            expressions = _expressions(pattern, bool(caseless))
            self._passes_all |= not expressions
            for expression in expressions:
                flags[expression] = flags.get(expression, 0) | caseless
        self._database = _compile(flags)

    def hits(self, chunk: bytes, most: int) -> list[int] | None:
        """An offset within each match, in order. None if every line must be looked at."""
        if self._passes_all:
            return None
        offsets: list[int] = []

        def note(_id: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            offsets.append(end - 1)
            return len(offsets) > most

        try:
            self._database.scan(chunk, match_event_handler=note)
        except hyperscan.ScanTerminated:
            return None
        offsets.sort()
        return offsets


def _expressions(pattern: str, caseless: bool) -> list[bytes]:
    literals = required_literals(pattern)
    if caseless and not pattern.isascii():
        return []  # hyperscan folds the case of ASCII letters only
    if min(map(len, literals), default=0) < _RARE_LENGTH and pattern.isascii():
        whole = _ANCHOR.sub("", pattern).encode()
        if _is_selective(whole):
            return [whole]
    return [re.escape(literal).encode() for literal in literals]


def _is_selective(expression: bytes) -> bool:
    """Whether hyperscan takes a pattern, and it means the same for bytes as for characters."""
    if re.search(rb"(?<!\\)\.(?![*+])|\\[pPxAz]|\[\^[^\]]*\](?![*+])|\\[SWD](?![*+])", expression):
        return False
    try:
        _compile({expression: 0})
    except hyperscan.error:
        return False
    return True


def _compile(flags: dict[bytes, int]) -> hyperscan.Database:
    database = hyperscan.Database()
    database.compile(
        expressions=list(flags), ids=list(range(len(flags))), flags=list(flags.values())
    )
    return database
