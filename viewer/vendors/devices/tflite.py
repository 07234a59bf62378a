"""LiteRT (TensorFlow Lite): the GPU delegate's list of operators that it leaves to the CPU."""

import re

from viewer.blocks.helpers import detail, find
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_TOTAL = re.compile(r"(?:\d+|No) operations will run on the GPU")
_MOST_OPERATORS = 50

_OPERATORS = Message("operators")
_REFUSED_OPERATORS = Message("refused operators")


def _read_refused_operators(lines: Lines) -> BlockMatch | None:
    """One warning, though logcat marks each of its lines as an error. The model still runs.

    Following operations are not supported by GPU delegate:
    GATHER: Only support 1D indices
    61 operations will run on the GPU, and the remaining 4 operations will run on the CPU.
    """
    total = find(lines, 1, _TOTAL, _MOST_OPERATORS)
    if total is None:
        return None
    heading = [CandidateLine(0, Rank.WARNING)]
    operators = detail(1, total, _OPERATORS)
    return BlockMatch(_REFUSED_OPERATORS, total + 1, Fatality.WARNED, heading, operators)


TOOLCHAIN = Toolchain(
    vendor="tflite",
    recognisers=(
        Recogniser(
            "Following operations are not supported by GPU delegate", _read_refused_operators
        ),
    ),
)
