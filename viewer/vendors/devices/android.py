"""Android's crashes: an uncaught Java exception, and a fatal signal with its tombstone."""

import re

from viewer.blocks.frames import frame_sections, key_frame_names
from viewer.blocks.helpers import detail
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level
from viewer.vendors.runtime.native import read_frames

_SIGNAL = r"Fatal signal \d+ \(SIG"
_BANNER = r"\*\*\* \*\*\* \*\*\* \*\*\* "
_SIGNAL_FIELD = re.compile(r"signal \d+ \(SIG")
# Another process writes the tombstone, a moment later and among the lines of all others.
_MOST_LINES_TO_STACK = 60

_CRASH = Message("crash")
_TOMBSTONE = Message("tombstone")
_REGISTERS = Message("registers")


def _read_uncaught(lines: Lines) -> BlockMatch:
    """The heading of a Java trace, which shows that nothing caught it."""
    length = 2 if lines[1].message.startswith("Process: ") else 1
    candidates = [CandidateLine(0, Rank.WRAPPER)]
    return BlockMatch(_CRASH, length, Fatality.FATAL, candidates, joins_next=True)


def _read_native_crash(lines: Lines) -> BlockMatch:
    block = BlockMatch(_TOMBSTONE, 1, Fatality.FATAL, is_death=True)
    banner = None
    signal = 0 if re.match(_SIGNAL, lines[0].message) else None
    reason = None
    for index in range(_MOST_LINES_TO_STACK):
        line = lines[index]
        is_banner = re.match(_BANNER, line.message)
        if (index and re.match(_SIGNAL, line.message)) or (is_banner and banner is not None):
            break
        if is_banner:
            banner = index
        elif line.message.startswith("Abort message: "):
            reason = index
        elif _SIGNAL_FIELD.match(line.message):
            signal = index if signal is None else signal
        elif line.message == "backtrace:":
            _add_stack(lines, index, block)
            break
        elif banner is None or line.level is not Level.FATAL:
            continue
        block.length = index + 1
    if signal is None:
        block.candidates = [CandidateLine(0, Rank.WRAPPER)]
    else:
        # An abort follows from something that was logged. A fault is the first sign of itself,
        # and the errors above it may be those of any process.
        is_abort = "SIGABRT" in lines[signal].message
        block.candidates = [CandidateLine(signal, Rank.SYMPTOM if is_abort else Rank.REASON)]
    if reason is not None:
        block.candidates.append(CandidateLine(reason, Rank.REASON))
    return block


def _add_stack(lines: Lines, heading: int, block: BlockMatch) -> None:
    """Ends a block with the stack below a heading, which other lines may interrupt."""
    first_register = heading
    while re.match(r"\w{2,3} +[0-9a-f]{8}|$", lines[first_register - 1].message):
        if lines[first_register - 1].is_routine:
            break
        first_register -= 1
    block.sections = detail(first_register, heading, _REGISTERS)
    index = block.length = heading + 1
    while index - block.length < 5:
        frames, end = read_frames(lines, index)
        if frames:
            block.sections += frame_sections(frames)
            block.frames = block.frames or key_frame_names(frames)
            block.length = end
        elif re.match(f"{_SIGNAL}|{_BANNER}", lines[index].message):
            break
        index = max(end, index + 1)


TOOLCHAIN = Toolchain(
    vendor="android",
    recognisers=(
        Recogniser(r"^(?:\*\*\* )?FATAL EXCEPTION(?: IN SYSTEM PROCESS)?: ", _read_uncaught),
        Recogniser(f"^{_SIGNAL}", _read_native_crash),
        Recogniser(f"^{_BANNER}", _read_native_crash),
    ),
    facts=(
        r"^Process: (?P<app>[\w.:]+), PID: ",
        r"^pid: \d+, .* >>> (?P<app>\S+) <<<",
        r"^Cause: (?P<fault>null pointer dereference|stack pointer is .*|execute-only .*)",
    ),
)
