"""Python's faulthandler: the stacks of all threads after a crash, and from 3.14 the C stack."""

import re

from viewer.blocks.frames import LIBRARY_FRAMES, Frame, frame_sections, key_frame_names
from viewer.blocks.helpers import detail, next_text
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.vendors.runtime.native import read_frames
from viewer.vendors.runtime.python import FRAME, LIBRARY

_THREAD = re.compile(r"(?:Current thread|Thread) 0x|Stack \(most recent call first")
_C_STACK = "Current thread's C stack trace"
_REMARK = re.compile(
    r"Extension modules:|Python runtime state|Garbage-collecting$|\.\.\.$"
    r"|<(?:no Python frame|cannot |Cannot |truncated rest|invalid frame|tstate is freed)"
)
_HEADER = "Fatal Python error: |Windows fatal exception: "
_HEADERS = re.compile(_HEADER)
# faulthandler writes a line in several pieces, between which another process can write its own.
_PIECE = re.compile(
    rf'{_HEADER}|File "|^File$|, line|[Tt]hread 0x|most recent call first|Extension modules:'
    r'|\(total: |\.py"?|^\d* ?in\b|Segmentation fault\S'
)
_WHOLE_HEADER = re.compile(rf"(?:{_HEADER})[^:]+$")
_MOST_SCRAPS = 8

# Translators: the stack dumps of several processes, interleaved.
_LINES_OF_MIXED_DUMPS = Message("lines of mixed dumps")
_FAULT_DUMP = Message("fault dump")
_FRAMES_OF_ANOTHER_THREAD = Message("frames of another thread")


def _read_dumps(lines: Lines) -> BlockMatch:
    """One process's dump, or those of several that crashed at once."""
    block = _read_fault_dump(lines)
    is_cut_short = not any(FRAME.match(lines[index].message) for index in range(block.length))
    below = lines[next_text(lines, block.length)].message
    is_torn = bool(_PIECE.search(below)) and (is_cut_short or not _WHOLE_HEADER.match(below))
    headers = sum(len(_HEADERS.findall(lines[index].message)) for index in range(block.length))
    return _read_mixed(lines, block) if headers > 1 or is_torn else block


def _read_mixed(lines: Lines, first: BlockMatch) -> BlockMatch:
    """Dumps that cut into one another. No frame in them can be trusted to be whole."""
    index = end = first.length
    while index - end < _MOST_SCRAPS and not lines[index].has_header:
        text = lines[index].message
        index += 1
        if _PIECE.search(text):
            end = index
        elif lines[index - 1].opens_block:
            break
    headers = [at for at in range(end) for _ in _HEADERS.findall(lines[at].message)]
    if len(headers) < 2:
        return first
    candidates = [CandidateLine(at, Rank.SYMPTOM) for at in dict.fromkeys(headers)]
    sections = detail(1, end, _LINES_OF_MIXED_DUMPS)
    return BlockMatch(_FAULT_DUMP, end, Fatality.FATAL, candidates, sections, copies=len(headers))


def _read_fault_dump(lines: Lines) -> BlockMatch:
    frames: list[Frame] = []
    c_frames: list[Frame] = []
    index = end = 1
    is_current = True
    while index - end < 3 and not lines[index].is_routine:
        text = lines[index].message
        if _THREAD.match(text):
            is_current = not text.startswith("Thread")
            end = index + 1
        elif frame := FRAME.match(text):
            is_own = is_current and not LIBRARY.search(frame["file"] or "")
            folds_as = LIBRARY_FRAMES if is_current else _FRAMES_OF_ANOTHER_THREAD
            frames.append(
                Frame(index, index, frame["function"] or "", "" if is_own else folds_as, is_own)
            )
            end = index + 1
        elif text.startswith(_C_STACK):
            c_frames, end = read_frames(lines, index + 1)
        elif _REMARK.match(text):
            end = index + 1
        elif text:
            break
        index = max(index + 1, end)
    names = key_frame_names(frames)[:2] or key_frame_names(c_frames)
    is_echo = lines[0].message.endswith("Aborted")
    candidate = CandidateLine(0, Rank.SYMPTOM if is_echo else Rank.REASON)
    sections = frame_sections(frames) + frame_sections(c_frames)
    return BlockMatch(_FAULT_DUMP, end, Fatality.FATAL, [candidate], sections, names)


TOOLCHAIN = Toolchain(
    vendor="python",
    recognisers=(Recogniser(_HEADER, _read_dumps),),
)
