"""Linkers: GNU ld and gold, lld, Apple's ld and MSVC's link."""

import re

from viewer.blocks.helpers import candidate_lines, detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.template import mask

_COMPLAINTS = (
    r"undefined reference to |multiple definition of |: error LNK\d|: fatal error LNK\d"
    r"|\b(?:ld(?:64)?(?:\.\w+)?|lld(?:-link)?)(?:-\d+)?(?:\.exe)?: "
    r"(?:error: |cannot find |library not found)"
)
_COMPLAINT = re.compile(_COMPLAINTS)
_IN_FUNCTION = r": [Ii]n function `.*':$"
_PART = re.compile(f".*(?:{_COMPLAINTS}|{_IN_FUNCTION}|first defined here|more undefined ref)|>>> ")
_APPLE_PART = re.compile(
    r'".*", referenced from:|.* in \S+\.o\)?$|\(maybe you meant|NOTE: |\.\.\.$'
)
_MOST_APART = 3

_FURTHER_LINKER_ERRORS = Message("further linker errors")
_LINKER_ERROR = Message("linker error")
_FURTHER_SYMBOLS = Message("further symbols")


def _read_complaints(lines: Lines) -> BlockMatch | None:
    """A linker's error. Many in a row are one: a missing library gives a line for each symbol."""
    end = run_end(lines, 0, _PART, blanks=1)
    first_lines: dict[str, int] = {}  # of each complaint, wherever the symbol is needed
    for index in range(end):
        if found := _COMPLAINT.search(lines[index].message):
            first_lines.setdefault(mask(found.string[found.start() :]), index)
    said = list(first_lines.values())
    if not said:
        return None
    if 1 < len(said) <= _MOST_APART:
        is_announced = re.search(_IN_FUNCTION, lines[said[1] - 1].message) is not None
        end, said = said[1] - is_announced, said[:1]
    sections = detail(said[0] + 3, end, _FURTHER_LINKER_ERRORS)
    block = BlockMatch(
        _LINKER_ERROR, end, Fatality.FATAL, [CandidateLine(said[0], Rank.REASON)], sections
    )
    block.source_line, block.follow_ons = said[0], tuple(said[1:])
    return block


def _read_apple_symbols(lines: Lines) -> BlockMatch:
    end = run_end(lines, 1, _APPLE_PART)
    block = BlockMatch(
        _LINKER_ERROR, end, Fatality.FATAL, sections=detail(4, end, _FURTHER_SYMBOLS)
    )
    block.candidates = [CandidateLine(0, Rank.ERROR), *candidate_lines(1, min(end, 2), Rank.REASON)]
    block.follow_ons = tuple(at for at in range(2, end) if lines[at].message.endswith("from:"))
    return block


TOOLCHAIN = Toolchain(
    vendor="build",
    recognisers=(
        Recogniser(_COMPLAINTS, _read_complaints),
        Recogniser(_IN_FUNCTION, _read_complaints),
        Recogniser(r"^Undefined symbols for architecture ", _read_apple_symbols),
    ),
)
