"""The reports of Valgrind, and of NVIDIA's compute-sanitizer, which is modelled on it."""

import re

from viewer.blocks.frames import FRAMES
from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_GUTTER = r"(?:==\d+==|=========)"
_BODY = re.compile(rf"{_GUTTER}  +\S")
_FAULTS = (
    r"Invalid (?:__\w+__ )?(?:read|write|atomic) of size ",
    r"Invalid free\(|Mismatched free\(",
    r"Conditional jump or move depends on|Use of uninitialised value",
    r".* are definitely lost in loss record ",
)

_MEMORY_CHECK = Message("memory check")


def _read_report(lines: Lines) -> BlockMatch:
    end = run_end(lines, 1, _BODY)
    block = BlockMatch(
        _MEMORY_CHECK,
        end,
        Fatality.FATAL,
        [CandidateLine(0, Rank.REASON)],
        has_follow_on_errors=True,
    )
    block.sections = detail(8, end, FRAMES)
    return block


TOOLCHAIN = Toolchain(
    vendor="runtime",
    recognisers=tuple(Recogniser(rf"^{_GUTTER} (?:{each})", _read_report) for each in _FAULTS),
)
