"""Linkers: GNU ld and gold, lld, Apple's ld and MSVC's link."""

import re

from viewer.vendors.toolchain import (
    Clue,
    Found,
    Lines,
    Outcome,
    Rank,
    Recogniser,
    Toolchain,
    clues,
    detail,
    run_end,
)

_COMPLAINTS = (
    r"undefined reference to |multiple definition of |: error LNK\d|: fatal error LNK\d"
    r"|\bld(?:\.\w+)?: (?:error: |cannot find |library not found)"
)
_COMPLAINT = re.compile(_COMPLAINTS)
_IN_FUNCTION = r": [Ii]n function `.*':$"
_PART = re.compile(f".*(?:{_COMPLAINTS}|{_IN_FUNCTION}|first defined here|more undefined ref)|>>> ")
_APPLE_PART = re.compile(
    r'".*", referenced from:|.* in \S+\.o\)?$|\(maybe you meant|NOTE: |\.\.\.$'
)


def _read_complaints(lines: Lines) -> Found | None:
    """One missing library gives a line for every symbol that was needed from it."""
    end = run_end(lines, 0, _PART, blanks=1)
    said = [index for index in range(end) if _COMPLAINT.search(lines[index].message)]
    if not said:
        return None
    sections = detail(said[0] + 3, end, "further linker errors")
    return Found("linker error", end, Outcome.FATAL, [Clue(said[0], Rank.REASON)], sections)


def _read_apple_symbols(lines: Lines) -> Found:
    end = run_end(lines, 1, _APPLE_PART)
    found = Found("linker error", end, Outcome.FATAL, sections=detail(4, end, "further symbols"))
    found.clues = [Clue(0, Rank.ERROR), *clues(1, min(end, 2), Rank.REASON)]
    return found


TOOLCHAIN = Toolchain(
    vendor="build",
    recognisers=(
        Recogniser(_COMPLAINTS, _read_complaints),
        Recogniser(_IN_FUNCTION, _read_complaints),
        Recogniser(r"^Undefined symbols for architecture ", _read_apple_symbols),
    ),
)
