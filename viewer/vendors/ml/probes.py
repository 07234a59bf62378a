"""What DeepSpeed and Inductor try and can do without. The errors inside are harmless."""

import re

from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

# compiler_compat holds the linker of conda's Python, so no build of the user's own ran it by hand.
_STORAGE_PROBE = (
    r"compiler_compat/ld: (?:cannot find -l(?:aio|cufile)\b|\S*libcufile\.so: undefined reference)"
)
_PROBE_LINE = re.compile(f".*{_STORAGE_PROBE}")
_BUILD_FAILED = re.compile(r"error: |ninja: |g?make\b|FAILED: ")
_LONGEST_CHOICE = 30

_MORE_LINES_FROM_LINKER = Message("more lines from the linker")
_MORE_LINE_FROM_LINKER = Message("more line from the linker")
_LINK_TEST = Message("link test")
_DROPPED_KERNEL = Message("dropped kernel")


def _read_storage_probe(lines: Lines) -> BlockMatch | None:
    end = run_end(lines, 0, _PROBE_LINE)
    if not lines[end].message.startswith("collect2: "):
        return None
    if _BUILD_FAILED.match(lines[end + 1].message):
        return None
    sections = detail(1, end + 1, _MORE_LINES_FROM_LINKER, _MORE_LINE_FROM_LINKER)
    return BlockMatch(_LINK_TEST, end + 1, Fatality.WARNED, [CandidateLine(0, Rank.NONE)], sections)


def _read_dropped_choice(lines: Lines) -> BlockMatch | None:
    for index in range(_LONGEST_CHOICE):
        if "Ignoring this choice" in lines[index].message:
            return BlockMatch(
                _DROPPED_KERNEL, index + 1, Fatality.WARNED, [CandidateLine(index, Rank.NONE)]
            )
    return None


TOOLCHAIN = Toolchain(
    vendor="pytorch",
    recognisers=(
        Recogniser(_STORAGE_PROBE, _read_storage_probe),
        Recogniser(r" error during autotuning:", _read_dropped_choice),
    ),
)
