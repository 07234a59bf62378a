"""Finds the few lines of a chunk that Python needs to look at."""

import re
from collections.abc import Sequence

from viewer.scan.database import CASELESS, Database, Expression, can_compile
from viewer.scan.literals import (
    branches_of,
    ignores_case,
    is_folded_beyond_ascii,
    required_literals,
)

_TOKEN = re.compile(
    r"(?P<unknown>\\[pPxAzQBC]|\[\^?\]|\[:\^?\w+:\])"
    r"|(?P<start>\^(?:\\s\*)?|\\b)"
    r"|(?P<end>\$)"
    r"|(?P<character>(?:\.|\\[SWD]|\[\^(?:\\.|[^\]])*+\])(?![*+]))"
    r"|\\.|\[(?:\\.|[^\]])*+\]"
)
# Such a literal occurs on many ordinary lines, so its whole pattern is the better filter. A whole
# pattern slows the scan, though, and a short word with a capital letter is rare enough.
_COMMON = re.compile(r".{0,4}|[a-z\d .]{5,9}")

_EVERY_LINE = [Expression(rb"\n")]
# A pattern may come with its `required_literals`, to save finding them.
Pattern = str | tuple[str, Sequence[str]]


class Prefilter:
    """Reports every line in which a pattern may match, and some in which none does.

    A `name` keeps the compiled form on disk.
    """

    def __init__(self, patterns: Sequence[Pattern], name: str = "") -> None:
        self._database = Database(name, patterns, lambda: _expressions(patterns))

    def hits(self, chunk: bytes, most: int | None) -> list[int] | None:
        """An offset within each match, in order. None if there are over `most`. Thread-safe."""
        offsets: list[int] = []

        def note(_number: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            offsets.append(end - 1)
            return most is not None and len(offsets) > most

        return sorted(offsets) if self._database.scan(chunk, note) else None


def _expressions(patterns: Sequence[Pattern]) -> list[Expression]:
    flags: dict[bytes, int] = {}
    for each in patterns:
        pattern, literals = (each, required_literals(each)) if isinstance(each, str) else each
        if is_folded_beyond_ascii(pattern):
            return _EVERY_LINE
        # A whole pattern slows the scan, so only the branches that need it go in whole.
        for branch in branches_of(pattern) if _are_weak(literals) else [pattern]:
            own = literals if branch == pattern else required_literals(branch)
            whole = _whole(branch) if _are_weak(own) else None
            if not (whole or own):
                return _EVERY_LINE
            for expression in [whole] if whole else (re.escape(one).encode() for one in own):
                flags[expression] = flags.get(expression, 0) | CASELESS * ignores_case(pattern)
    # With one number for all of them, compiling takes thirty times as long.
    return [Expression(each, at, own) for at, (each, own) in enumerate(flags.items())]


def _are_weak(literals: Sequence[str]) -> bool:
    return not literals or any(map(_COMMON.fullmatch, literals))


def _whole(pattern: str) -> bytes | None:
    """A pattern for the bytes of a chunk, which still holds prefixes. None if there is none."""
    if not pattern.isascii() or any(each["unknown"] for each in _TOKEN.finditer(pattern)):
        return None
    expression = _TOKEN.sub(_for_bytes, pattern).encode()
    return expression if can_compile(expression) else None


def _for_bytes(token: re.Match[str]) -> str:
    if token["character"]:
        return f"(?:{token[0]}{{1,4}})"  # up to four bytes in UTF-8
    if token["end"]:
        return "[^!-~]"  # the line's end, or the space or redraw that cleaning takes off
    return "" if token["start"] else token[0]
