"""Compiled Hyperscan databases, which are kept on disk and may be scanned from any thread."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import hyperscan

from viewer import __version__
from viewer.system.disk_cache import cached_bytes, stamps

CASELESS: int = hyperscan.HS_FLAG_CASELESS
ONCE: int = hyperscan.HS_FLAG_SINGLEMATCH


class Expression(NamedTuple):
    """One member of a database. Several may share a number."""

    pattern: bytes
    number: int = 0
    flags: int = 0


class Database:
    """The expressions that `build` makes from `source`, which is plain data.

    With a `name`, they are built and compiled only when the source or this package has changed.
    """

    def __init__(
        self, name: str, source: object, build: Callable[[], Sequence[Expression]]
    ) -> None:
        self._of_thread = threading.local()
        self._database = _load(name, source, build) if name else _compile(build())

    def __bool__(self) -> bool:
        """Whether it has any expression."""
        return self._database is not None

    def scan(
        self, data: bytes, on_match: Callable[[int, int, int, int, object], bool | None]
    ) -> bool:
        """Reports each match's number and end, until a report returns true. False if one did."""
        if self._database is None:
            return True
        try:
            scratch = self._of_thread.scratch
        except AttributeError:
            scratch = self._of_thread.scratch = hyperscan.Scratch(self._database)
        try:
            self._database.scan(data, on_match, scratch=scratch)
        except hyperscan.ScanTerminated:
            return False
        return True

    def numbers_in(self, data: bytes) -> list[int]:
        """The numbers of the expressions that match, in no order."""
        found: list[int] = []
        self.scan(data, lambda number, _start, _end, _flags, _context: found.append(number))
        return found


def can_compile(pattern: bytes) -> bool:
    """Whether Hyperscan accepts a pattern."""
    try:
        _compile([Expression(pattern)])
    except hyperscan.error:
        return False
    return True


def _compile(expressions: Sequence[Expression]) -> hyperscan.Database | None:
    if not expressions:
        return None
    database = hyperscan.Database()
    patterns, numbers, flags = map(list, zip(*expressions, strict=True))
    database.compile(patterns, ids=numbers, flags=flags)
    return database


def _load(
    name: str, source: object, build: Callable[[], Sequence[Expression]]
) -> hyperscan.Database | None:
    def serialised() -> bytes:
        database = _compile(build())
        return hyperscan.dumpb(database) if database else b""

    code = stamps(sorted(Path(__file__).parent.glob("*.py")))
    key = repr((source, code, __version__, hyperscan.__file__)).encode()
    data = cached_bytes(name, key, serialised)
    # Machines with different processors may share a home folder.
    with suppress(hyperscan.error):
        return hyperscan.loadb(data, hyperscan.HS_MODE_BLOCK) if data else None
    return _compile(build())
