"""Finds the few lines of a chunk that Python needs to look at."""

import re
import threading
from collections.abc import Iterable, Sequence

import hyperscan

_IGNORES_CASE = re.compile(r"\(\?[a-zA-Z]*i")
_TOKEN = re.compile(
    r"(?P<unknown>\\[pPxAzQBC]|\[\^?\]|\[:)"
    r"|(?P<start>\^(?:\\s\*)?|\\b)"
    r"|(?P<end>\$)"
    r"|(?P<character>(?:\.|\\[SWD]|\[\^(?:\\.|[^\]])*+\])(?![*+]))"
    r"|\\.|\[(?:\\.|[^\]])*+\]"
)
# Such a literal occurs on many ordinary lines, so its whole pattern is the better filter. A whole
# pattern slows the scan, though, and a short word with a capital letter is rare enough.
_COMMON = re.compile(r".{0,4}|[a-z\d .]{5,9}")


class Prefilter:
    """Reports every line in which a pattern may match, and some in which none does.

    It takes each pattern with its `required_literals`. A line that holds one of the `words`, in
    any case, is always reported; that covers half of all literals, and fewer scan faster.
    """

    def __init__(self, words: Sequence[str], patterns: Iterable[tuple[str, Sequence[str]]]) -> None:
        flags = dict.fromkeys(map(_escaped, words), hyperscan.HS_FLAG_CASELESS)
        has_word = re.compile("|".join(map(re.escape, words)) or "(?!)", re.IGNORECASE).search
        self._passes_all = False
        for pattern, literals in patterns:
            caseless = hyperscan.HS_FLAG_CASELESS if _IGNORES_CASE.search(pattern) else 0
            wanted = [literal for literal in literals if not has_word(literal)]
            expressions = list(map(_escaped, wanted))
            is_weak = not literals or any(map(_COMMON.fullmatch, wanted))
            if is_weak and (whole := _whole(pattern)):
                expressions = [whole]
            elif not literals or (caseless and not pattern.isascii()):  # only ASCII is folded
                self._passes_all = True
            for expression in expressions:
                flags[expression] = flags.get(expression, 0) | caseless
        self._of_thread = threading.local()
        self._database = hyperscan.Database()
        self._database.compile(list(flags), ids=list(range(len(flags))), flags=list(flags.values()))

    def hits(self, chunk: bytes, most: int) -> list[int] | None:
        """An offset within each match, in order. None if all lines must be read. Thread-safe."""
        if self._passes_all:
            return None
        offsets: list[int] = []

        def note(_id: int, _start: int, end: int, _flags: int, _context: object) -> bool:
            offsets.append(end - 1)
            return len(offsets) > most

        if not hasattr(self._of_thread, "scratch"):
            self._of_thread.scratch = hyperscan.Scratch(self._database)
        try:
            self._database.scan(chunk, match_event_handler=note, scratch=self._of_thread.scratch)
        except hyperscan.ScanTerminated:
            return None
        offsets.sort()
        return offsets


def _escaped(literal: str) -> bytes:
    return re.escape(literal).encode()


def _whole(pattern: str) -> bytes | None:
    """A pattern for the bytes of a chunk, which still holds prefixes. None if there is none."""
    if not pattern.isascii() or any(each["unknown"] for each in _TOKEN.finditer(pattern)):
        return None
    expression = _TOKEN.sub(_for_bytes, pattern)
    try:
        hyperscan.Database().compile([expression.encode()], ids=[0], flags=[0])
    except hyperscan.error:
        return None
    return expression.encode()


def _for_bytes(token: re.Match[str]) -> str:
    if token["character"]:
        return f"(?:{token[0]}{{1,4}})"  # up to four bytes in UTF-8
    if token["end"]:
        return "[^!-~]"  # the line's end, or the space or redraw that cleaning takes off
    return "" if token["start"] else token[0]
