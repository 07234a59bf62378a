"""mock, which builds RPM packages in a chroot."""

from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_FAILED_COMMAND = Message("failed command")


def _read_failed_command(lines: Lines) -> BlockMatch | None:
    """The command below "Command failed:" is what was run, and not why it failed."""
    if not lines[1].message.startswith("# "):
        return None
    return BlockMatch(_FAILED_COMMAND, 2, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)])


TOOLCHAIN = Toolchain(
    vendor="build", recognisers=(Recogniser(r"Command failed:$", _read_failed_command),)
)
