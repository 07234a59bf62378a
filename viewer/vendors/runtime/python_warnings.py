"""What Python prints and passes over: warnings, and exceptions that it cannot raise."""

from viewer.blocks.frames import FRAMES
from viewer.blocks.helpers import candidate_lines, detail
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section
from viewer.language import Message
from viewer.model import BlockKind
from viewer.records.record import Record
from viewer.vendors.runtime.python import EXCEPTION, read_frames

_PYTHON_WARNING = Message("Python warning")
_IGNORED_EXCEPTION = Message("ignored exception")


def _read_warning(lines: Lines) -> BlockMatch:
    block = BlockMatch(_PYTHON_WARNING, 1, Fatality.WARNED)
    if lines[0].message.endswith(":") or lines[1].is_plain:
        for index in range(1, 12):
            line = lines[index]
            if line.is_routine or line.has_header or "Warning: " in line.message:
                break
            if "warn" in line.message and "(" in line.message and line.message[0].islower():
                block.length = index + 1
                break
    if block.length == 1 and lines[1].is_plain and lines[1].indent > lines[0].indent:
        block.length = 2
    if block.length > 1:
        last = block.length - 1
        block.sections = [Section(BlockKind.SOURCE, last, last, language="python")]
    block.candidates = candidate_lines(0, max(block.length - 1, 1), Rank.NONE)
    return block


def _read_ignored(lines: Lines) -> BlockMatch:
    """An exception in a destructor or an exit handler, which Python prints and passes over."""
    _, at = read_frames(_Below(lines))
    if not EXCEPTION.match(lines[at + 1].message):
        return BlockMatch(_IGNORED_EXCEPTION, 1, Fatality.WARNED, [CandidateLine(0, Rank.NONE)])
    sections = detail(1, at + 1, FRAMES)
    return BlockMatch(
        _IGNORED_EXCEPTION, at + 2, Fatality.WARNED, [CandidateLine(at + 1, Rank.NONE)], sections
    )


class _Below:
    """The lines after the first."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines

    def __getitem__(self, index: int) -> Record:
        return self._lines[index + 1]


TOOLCHAIN = Toolchain(
    vendor="python",
    recognisers=(
        Recogniser(r":\d+: \w*Warning:", _read_warning),
        Recogniser(r"^Exception ignored (?:in|on|while)", _read_ignored),
    ),
)
