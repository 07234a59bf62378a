"""Java and JavaScript stack traces. In Java the last "Caused by" is the root."""

import re

from viewer.blocks.frames import LIBRARY_FRAMES, Frame, frame_sections
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level

_FRAME = re.compile(r"at (\S.*(?:\)|:\d+|\]))(?: \{)?$|\.\.\. \d+ (?:more|common frames)")
_LIBRARY = re.compile(r"(?:java|javax|jdk|sun|scala|kotlin|org\.\w+)[./]|.*(?:node:|node_modules)")
_JAVA_TYPE = re.compile(r"(?:[a-z]\w*\.)+[A-Z]")
_CAUSE = re.compile(r"Caused by: |Suppressed: ")
_MOST_MESSAGE_LINES = 20

_STACK_TRACE = Message("stack trace")


def _read_trace(lines: Lines) -> BlockMatch | None:
    index = _message_end(lines, 0)
    if not _FRAME.match(lines[index].message):
        return None
    block = BlockMatch(_STACK_TRACE, 0, candidates=[CandidateLine(0, Rank.REASON)])
    frames: list[Frame] = []
    innermost = 0
    while message := lines[index].message:
        if frame := _FRAME.match(message):
            is_own = bool(frame[1]) and not _LIBRARY.match(frame[1])
            name = (frame[1] or "").partition("(")[0]
            frames.append(Frame(index, index, name, "" if is_own else LIBRARY_FRAMES, is_own))
        elif not _CAUSE.match(message):
            break
        elif message.startswith("Caused"):
            block.candidates = [
                CandidateLine(candidate.at, Rank.ERROR) for candidate in block.candidates
            ]
            block.candidates.append(CandidateLine(index, Rank.REASON))
            innermost = len(frames)
        index = index + 1 if frame else _message_end(lines, index)
    block.length = index
    block.sections = frame_sections(frames)
    block.frames = tuple(frame.name for frame in frames[innermost : innermost + 2])
    if lines[0].level is Level.WARNING:
        block.fatality = Fatality.WARNED
    elif not _JAVA_TYPE.match(lines[0].message):
        # The JVM starts an uncaught exception with "Exception in thread"; any other was caught.
        block.fatality = Fatality.RAISED
    return block


def _message_end(lines: Lines, at: int) -> int:
    """The index after an exception's message.

    Under a header that is repeated on every line, as logcat's is, a message of several lines would
    otherwise read as that many errors, and each of its frames as one more.
    """
    for index in range(at + 1, at + _MOST_MESSAGE_LINES):
        line = lines[index]
        is_next = _JAVA_TYPE.match(line.message) or _CAUSE.match(line.message)
        if is_next or (line.message and (not line.has_header or line.level is not lines[at].level)):
            break
        if line.is_routine:
            break
        if _FRAME.match(line.message):
            return index
    return at + 1


TOOLCHAIN = Toolchain(
    vendor="runtime",
    recognisers=(
        Recogniser(r"^(?:Exception in thread \"|Caused by: )", _read_trace),
        Recogniser(r"^[\w.$]*(?:Exception|Error)(?: \[\w+\])?(?::|$)", _read_trace),
    ),
)
