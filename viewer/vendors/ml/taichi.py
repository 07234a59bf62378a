"""Taichi: its logger, its native stack on Linux, Windows and macOS, and its warnings."""

import re

from viewer.blocks.frames import frame_sections, key_frame_names, native_frames
from viewer.blocks.helpers import find, next_text, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat
from viewer.vendors.generic import CARET
from viewer.vendors.runtime.native import classify_frame

# A paste keeps a colour's parameters but loses its escape byte.
_LOST_COLOUR = re.compile(r"\[[\d;]*m")
_DECORATION = re.compile(r"[*=]{20,}$|\|[ -]+(?:Module.*)?\|$")
_FRAME = re.compile(
    r"\S*[/.]\S*(?:: \S|\(\S*\) \[0x)|python\S*(?::|\()|0x[0-9a-fA-F]+: |\* +\S+ \|"
)
_WRAPPED = re.compile(r"\| .*\|$")
_TRAILER = re.compile(r"Internal [Ee]rror occurred|https?://\S+$")

_TAICHI_STACK = Message("Taichi stack")
_TAICHI_WARNING = Message("Taichi warning")
_RHI_MESSAGE = Message("RHI message")


def _read_stack(lines: Lines) -> BlockMatch:
    spans: list[tuple[int, int, str, str]] = []
    end = 1
    while text := _LOST_COLOUR.sub("", lines[end].message):
        if _FRAME.match(text):
            spans.append((end, end, *classify_frame(re.sub(r"^\*[^|]*\|| in \S+$", "", text))))
        elif spans and _WRAPPED.match(text):
            spans[-1] = (spans[-1][0], end, *spans[-1][2:])
        elif not _DECORATION.match(text):
            break
        end += 1
    trailer = next_text(lines, end)
    if _TRAILER.match(lines[trailer].message):
        end = run_end(lines, trailer, _TRAILER)
    frames = native_frames(spans)
    block = BlockMatch(_TAICHI_STACK, end, Fatality.RAISED, joins_previous=True)
    block.sections, block.frames = frame_sections(frames), key_frame_names(frames)
    return block


def _read_warning(lines: Lines) -> BlockMatch | None:
    caret = find(lines, 1, CARET, most=6)
    if caret is None:
        return None
    return BlockMatch(
        _TAICHI_WARNING, caret + 2, Fatality.WARNED, [CandidateLine(caret + 1, Rank.NONE)]
    )


def _read_rhi_error(_lines: Lines) -> BlockMatch:
    # The graphics layer words its notices as errors too: one counts only if a failure follows.
    return BlockMatch(_RHI_MESSAGE, 1, Fatality.WARNED, [CandidateLine(0, Rank.HINT)])


TOOLCHAIN = Toolchain(
    vendor="taichi",
    headers=(
        HeaderFormat(
            r"(?:\[[\d;]*m)?\[(?P<level>[TDIWE]) \d\d/\d\d/\d\d [\d:.]+(?: \d+)?\] "
            r"(?:\[(?:[^@]{1,400}@\d+)\] )?",
            alert=r"\[[WE] \d",
        ),
    ),
    recognisers=(
        Recogniser(r"\* Taichi (?:Compiler|Core -) Stack Traceback \*", _read_stack),
        Recogniser(r"^TaichiWarning$", _read_warning),
        Recogniser(r"^RHI Error: ", _read_rhi_error),
    ),
    facts=(r"\[(?P<location>[\w./]+\.(?:h|cpp):[^@\]]+@\d+)\]",),
)
