"""Meson: the error that ends its configuration, and its runs of checks."""

from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_MESON_ERROR = Message("Meson error")


def _read_error(lines: Lines) -> BlockMatch:
    points_to_log = lines[2].message.startswith("A full log can be found")
    return BlockMatch(
        _MESON_ERROR, 3 if points_to_log else 1, Fatality.FATAL, [CandidateLine(0, Rank.REASON)]
    )


TOOLCHAIN = Toolchain(
    vendor="meson",
    recognisers=(Recogniser(r"meson\.build:\d+:\d+: ERROR: ", _read_error),),
    facts=(r"^(?P<location>\S*meson\.build:\d+):\d+: ERROR: ",),
    progress={Message("Meson checks"): r'(?:Has header|Checking for function) "[^"]*" : '},
)
