"""llama.cpp: its log header, of minutes, seconds, milliseconds, microseconds and the level."""

import re

from viewer.blocks.helpers import run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat

_GPU_ADVICE = re.compile(r"warning: (?:one possible reason is|consult docs/build|see main README)")

_WARNING = Message("warning")


def _read_no_gpu(lines: Lines) -> BlockMatch:
    """One warning, of which each line starts with "warning:"."""
    end = run_end(lines, 1, _GPU_ADVICE)
    return BlockMatch(_WARNING, end, Fatality.WARNED, [CandidateLine(0, Rank.NONE)])


TOOLCHAIN = Toolchain(
    vendor="llama.cpp",
    headers=(HeaderFormat(r"\d+\.\d\d\.\d{3}\.\d{3} (?P<level>[DIWE]) ", r"\d [WE] "),),
    recognisers=(
        Recogniser(
            r"^warning: (?:no usable GPU found|not compiled with GPU offload)", _read_no_gpu
        ),
    ),
)
