"""Reads compiler warnings by their kind alone, once a log has too many to list each."""

from __future__ import annotations

import re
from functools import cache

from viewer.classify.cache import CachedLine, LineCache
from viewer.scan.clean import LONGEST_LINE, shortened
from viewer.vendors import toolchains


class WarningKinds:
    """Classifies lines as if all warnings of one kind named the same place and said the same.

    They then share an entry of the cache and a fingerprint. The lines themselves stay as they are.
    """

    def __init__(self, line_cache: LineCache) -> None:
        self._line_cache = line_cache

    def read(
        self, data: bytes, environment: dict[str, str]
    ) -> tuple[list[bytes], list[CachedLine]]:
        """The lines of `data`, which has no final LF, and their entries. Adds to `environment`."""
        alike = data
        for sign, pattern, stand_in in _particulars():
            alike = pattern.sub(stand_in, alike) if sign in alike else alike
        lines, entries = self._line_cache.read(alike, environment)
        if alike is not data:
            lines = data.split(b"\n")
            lines = list(map(shortened, lines)) if max(map(len, lines)) > LONGEST_LINE else lines
        return lines, entries


@cache
def _particulars() -> list[tuple[bytes, re.Pattern[bytes], bytes]]:
    return [
        (
            each.sign.encode(),
            re.compile(each.pattern.encode(), re.MULTILINE),
            each.stand_in.encode(),
        )
        for tool in toolchains()
        for each in tool.particulars
    ]
