"""Finds the few lines of a chunk that Python needs to look at."""

import re
from collections.abc import Iterable, Sequence

import hyperscan

_ANCHOR = re.compile(r"(?<![\\\[])\^(?:\\s\*)?|(?<!\\)\$|\\b")
_IGNORES_CASE = re.compile(r"\(\?[a-zA-Z]*i")
# What stands for exactly one character, which may be several bytes, and what only RE2 knows.
_COUNTS_CHARACTERS = re.compile(r"(?:(?<!\\)\.|\[\^[^\]]*\]|\\[SWD])(?![*+])|\\[pPxAzQ]")
# A shorter literal occurs on too many ordinary lines: its whole pattern is the better filter.
_RARE_LENGTH = 6


class Prefilter:
    """Reports every line in which a pattern may match, and some in which none does.

    It takes each pattern with its `required_literals`. A line that holds one of the `words`, in
    any case, is always reported; that covers half of all literals, and fewer scan faster.
    """

    def __init__(self, words: Sequence[str], patterns: Iterable[tuple[str, Sequence[str]]]) -> None:
        flags = dict.fromkeys(map(_escaped, words), hyperscan.HS_FLAG_CASELESS)
        has_word = re.compile("|".join(map(re.escape, words)), re.IGNORECASE).search
        self._passes_all = False
        for pattern, literals in patterns:
            caseless = hyperscan.HS_FLAG_CASELESS if _IGNORES_CASE.search(pattern) else 0
            wanted = [literal for literal in literals if not has_word(literal)]
            expressions = list(map(_escaped, wanted))
            is_weak = not literals or any(len(each.encode()) < _RARE_LENGTH for each in wanted)
            if is_weak and (whole := _whole(pattern)):
                expressions = [whole]
            elif not literals or (caseless and not pattern.isascii()):  # only ASCII is folded
                self._passes_all = True
            for expression in expressions:
                flags[expression] = flags.get(expression, 0) | caseless
        self._database = hyperscan.Database()
        self._database.compile(list(flags), ids=list(range(len(flags))), flags=list(flags.values()))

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


def _escaped(literal: str) -> bytes:
    return re.escape(literal).encode()


def _whole(pattern: str) -> bytes | None:
    """A pattern as hyperscan can take it. The chunk still holds prefixes, so anchors go."""
    expression = _ANCHOR.sub("", pattern)
    if not expression.isascii() or _COUNTS_CHARACTERS.search(expression):
        return None
    try:
        hyperscan.Database().compile([expression.encode()], ids=[0], flags=[0])
    except hyperscan.error:
        return None
    return expression.encode()
