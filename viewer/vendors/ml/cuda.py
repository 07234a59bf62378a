"""CUDA: device asserts, nvcc's tools, cuDNN's log and the kernel driver."""

import re

from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat

_DEVICE_ASSERT = r"block: \[[\d,]+\], thread: \[[\d,]+\] Assertion "
_SAME_ASSERT = re.compile(f".*{_DEVICE_ASSERT}")
_TOOL = r"(?:nvcc|ptxas|nvlink|fatbinary)(?: \S+, line \d+;)? (?:error|fatal) *:"
_SAME_TOOL = re.compile(_TOOL)
_CUDNN_LINE = re.compile(r"[ew]! ")

_OTHER_THREADS = Message("the same assertion on other threads")
_DEVICE_ASSERT_LABEL = Message("device assert")
_FURTHER_ERRORS = Message("further errors")
_CUDA_TOOL_ERROR = Message("CUDA tool error")
_CUDNN_CALL = Message("cuDNN call")


def _read_device_asserts(lines: Lines) -> BlockMatch:
    end = max(run_end(lines, 0, _SAME_ASSERT), 1)
    sections = detail(1, end, _OTHER_THREADS)
    return BlockMatch(
        _DEVICE_ASSERT_LABEL,
        end,
        Fatality.FATAL,
        [CandidateLine(0, Rank.REASON)],
        sections,
        joins_previous=True,
    )


def _read_tool_errors(lines: Lines) -> BlockMatch:
    """A run of errors from a CUDA tool. ptxas repeats one for every instruction that has it."""
    end = max(run_end(lines, 0, _SAME_TOOL), 1)
    sections = detail(2, end, _FURTHER_ERRORS)
    block = BlockMatch(
        _CUDA_TOOL_ERROR, end, Fatality.FATAL, [CandidateLine(0, Rank.REASON)], sections
    )
    block.follow_ons = tuple(range(1, end))
    return block


def _read_cudnn_call(lines: Lines) -> BlockMatch:
    end = run_end(lines, 1, _CUDNN_LINE)
    is_error = lines[0].message.startswith("E")
    block = BlockMatch(_CUDNN_CALL, end, Fatality.LOGGED if is_error else Fatality.WARNED)
    reasons = [index for index in range(end) if "Reason:" in lines[index].message]
    block.candidates = [CandidateLine(index, Rank.REASON) for index in reasons] or [
        CandidateLine(0, Rank.VAGUE)
    ]
    return block


TOOLCHAIN = Toolchain(
    vendor="cuda",
    headers=(HeaderFormat(r"(?P<level>[Ii])! ", levels={"i": Level.DEBUG, "I": Level.DEBUG}),),
    recognisers=(
        Recogniser(_DEVICE_ASSERT, _read_device_asserts),
        Recogniser(_TOOL, _read_tool_errors),
        Recogniser(r"^[EW]! CuDNN \(", _read_cudnn_call),
    ),
    facts=(
        r"(?P<location>[^\s:]+:\d+): .*\] Assertion `(?P<assertion>.*)` failed",
        r"CuDNN \(.*\) function (?P<function>\w+)\(\) called",
    ),
    highlights=((r"\bCUDA_ERROR_\w+|\bcudaError[A-Z]\w+|\bXid\b", Part.CODE),),
)
