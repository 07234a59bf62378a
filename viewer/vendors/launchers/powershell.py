"""The error record in which Windows PowerShell wraps whatever a program writes to stderr."""

import re

from viewer.blocks.helpers import detail, find
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, Fatality, Lines
from viewer.language import Message

_END = re.compile(r"\+ FullyQualifiedErrorId *: NativeCommandError")
_LONGEST = 12

# Translators: the lines that PowerShell puts round an error.
_LINES_OF_FRAME = Message("lines of PowerShell's frame")
# Translators: the lines that PowerShell puts round an error.
_POWERSHELL_FRAME = Message("PowerShell frame")


def _read_frame(lines: Lines) -> BlockMatch | None:
    """The lines below the program's own, which they quote again, cut at the console's width."""
    last = find(lines, 1, _END, _LONGEST)
    if last is None:
        return None
    sections = detail(0, last + 1, _LINES_OF_FRAME)
    return BlockMatch(_POWERSHELL_FRAME, last + 1, Fatality.WARNED, sections=sections)


TOOLCHAIN = Toolchain(
    vendor="launchers",
    recognisers=(
        Recogniser(r"^At .+:\d+ char:\d+$", _read_frame),
        Recogniser(r"^所在位置 .+ 字符: \d+$", _read_frame),
        Recogniser(r"^\+ CategoryInfo +: NotSpecified: ", _read_frame),
    ),
)
