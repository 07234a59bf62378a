"""PaddlePaddle: its report of a signal or an error, with the C++ stack above the reason."""

import re

from viewer.blocks.frames import frame_sections, key_frame_names, native_frames
from viewer.blocks.helpers import find, next_text, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.vendors.runtime.native import classify_frame

_SUMMARY = "Error Message Summary:"
_SIGNAL = r"FatalError: .* is detected by the operating system"
_FRAME = re.compile(r"\d+ +\S")
_RULE = re.compile(r"-{8,}$")
_NOTE = re.compile(r"\[(?:Hint|TimeInfo|SignalInfo): |\[operator < ")
_MOST_FRAMES = 200

_SIGNAL_LABEL = Message("signal")
_PADDLE_ERROR = Message("Paddle error")


def _read_report(lines: Lines) -> BlockMatch | None:
    """A report from its stack, or from its summary if the stack is missing.

    C++ Traceback (most recent call last):
    --------------------------------------
    0   paddle::AnalysisPredictor::Init()

    ----------------------
    Error Message Summary:
    ----------------------
    FatalError: `Segmentation fault` is detected by the operating system.
      [TimeInfo: ...]
    """
    summary = find(lines, 0, re.compile(_SUMMARY), _MOST_FRAMES)
    if summary is None:
        return None
    block = _read_reason(lines, _reason_below(lines, summary))
    innermost_first = (at for at in reversed(range(summary)) if _FRAME.match(lines[at].message))
    frames = native_frames([(at, at, *classify_frame(lines[at].message)) for at in innermost_first])
    block.sections, block.frames = frame_sections(frames[::-1]), key_frame_names(frames)
    return block


def _reason_below(lines: Lines, summary: int) -> int:
    at = next_text(lines, run_end(lines, summary + 1, _RULE))
    is_bare = lines[at].message.endswith("Error:")
    return next_text(lines, at + 1) if is_bare else at


def _read_reason(lines: Lines, at: int = 0) -> BlockMatch:
    end = run_end(lines, at + 1, _NOTE)
    if re.match(_SIGNAL, lines[at].message):
        symptom = [CandidateLine(at, Rank.SYMPTOM)]
        return BlockMatch(_SIGNAL_LABEL, end, Fatality.FATAL, symptom)
    reason = [CandidateLine(at, Rank.REASON)]
    return BlockMatch(_PADDLE_ERROR, end, Fatality.RAISED, reason, joins_previous=True)


TOOLCHAIN = Toolchain(
    vendor="paddle",
    recognisers=(
        Recogniser(
            r"^C\+\+ (?:Traceback \(most recent call last\)|Call Stacks \(.*\)):$", _read_report
        ),
        Recogniser(f"^{_SUMMARY}$", _read_report),
        Recogniser(f"^{_SIGNAL}", _read_reason),
    ),
    facts=(r"\[operator < (?P<operator>[\w.]+) > error\]",),
)
