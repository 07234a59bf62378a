"""TensorRT under trtexec, Python, Polygraphy, DeepStream and TensorRT-LLM, and its ONNX parser."""

import re

from viewer.blocks.helpers import detail, find, next_text, run_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat

_STAMP = r"\[\d\d/\d\d/\d{4}-\d\d:\d\d:\d\d\] ?"
# Where in the library a numbered error arose. One fault is reported from many such places.
_PLACE = r"(?:(?:Error\[\d+\]: |\d+: )?\[(?:\w+\.\w+::[^\]]*)\] (?=Error Code))"
_FIELD = r"(?:input|output|name|op_type|domain|doc_string): \""
_NODE_TEXT = re.compile(rf"(?:\S+:\d+: )?{_FIELD}|\w+ \{{$|\}}$|\w+: [\w\"-]")
_NODE_END = re.compile(r".*--- End node ---")
_INVALID_NODE = re.compile(r"\[\d+\] Invalid Node - |In node -?\d+.*: Invalid Node - \S+$")

_ONNX_NODE = Message("ONNX node")
_NODE_ATTRIBUTES = Message("node attributes")
_ONNX_PARSER = Message("ONNX parser")
_ONNX_PARSER_ERROR = Message("ONNX parser error")
_GSTREAMER_DETAIL = Message("GStreamer detail")
_ERROR = Message("error")


def _read_node(lines: Lines) -> BlockMatch:
    last = find(lines, 1, _NODE_END, most=5000)
    end = last + 1 if last else run_end(lines, 1, _NODE_TEXT)
    block = BlockMatch(_ONNX_NODE, end, joins_previous=True, joins_next=True)
    # The names stay in view; attributes and subgraphs can run to hundreds of lines.
    attributes = find(lines, 1, re.compile(r"attribute \{"), most=end)
    if attributes and attributes < end:
        block.sections = detail(attributes, last or end, _NODE_ATTRIBUTES)
    return block


def _read_node_frame(_lines: Lines) -> BlockMatch:
    return BlockMatch(_ONNX_PARSER, 1, candidates=[CandidateLine(0, Rank.WRAPPER)], joins_next=True)


def _read_parser_error(lines: Lines) -> BlockMatch:
    """An error of the ONNX parser, whose reason is on the unmarked lines below the record."""
    block = BlockMatch(
        _ONNX_PARSER_ERROR,
        1,
        Fatality.FATAL,
        [CandidateLine(0, Rank.WRAPPER)],
        joins_previous=True,
    )
    index = 0 if _INVALID_NODE.match(lines[0].message) else next_text(lines, 1, blanks=1)
    if _INVALID_NODE.match(lines[index].message):
        block.candidates = [*block.candidates[:index], CandidateLine(index, Rank.VAGUE)]
        index = block.length = index + 1
    if lines[index].message and not lines[index].has_header:
        block.candidates.append(CandidateLine(index, Rank.REASON))
        block.length = index + 1
    return block


def _read_debug_info(lines: Lines) -> BlockMatch:
    """GStreamer's line that names an element's source, and the reason below it."""
    has_reason = lines[1].is_plain
    candidates = [CandidateLine(1, Rank.ERROR)] if has_reason else []
    return BlockMatch(_GSTREAMER_DETAIL, 1 + has_reason, candidates=candidates, joins_previous=True)


def _read_core_error(lines: Lines) -> BlockMatch | None:
    """An error in the library's own wording, under an application's logger or none."""
    if lines[0].has_header:
        return None
    return BlockMatch(
        _ERROR, 1 + (lines[1].message == ")"), candidates=[CandidateLine(0, Rank.REASON)]
    )


TOOLCHAIN = Toolchain(
    vendor="tensorrt",
    headers=(
        HeaderFormat(  # trtexec and the samples, the Python logger, TensorRT-LLM's Python side
            rf"(?:{_STAMP})+(?:\[TRT(?:-LLM)?\] (?:\[RANK \d+\] )?)?"
            rf"\[(?P<level>[FEWIV])\](?: \[TRT\])? ?{_PLACE}?",
            alert=r"\[[FEW!]\]",
        ),
        HeaderFormat(
            rf"(?:\[TRT\] )?\[(?P<level>[EWIVX!])\](?: \[TRT\])?(?: |$){_PLACE}?",
            levels={"!": Level.FATAL, "X": Level.DEBUG},
        ),
        HeaderFormat(rf"\[TensorRT\] (?:INTERNAL )?(?P<level>[A-Z]+): ?{_PLACE}?"),
        HeaderFormat(r"\[TensorRT-LLM\]\[(?P<level>[A-Z]+)\] ?"),
        HeaderFormat(r"(?P<level>ERROR|WARNING|INFO): (?:(?:\S+:\d+) )?\[TRT\]: ?"),  # DeepStream
        HeaderFormat(r"\[\d{4}-\d\d-\d\d [\d:]{8} +(?P<level>[A-Z]+)\] "),  # onnx2trt
        HeaderFormat(  # GStreamer
            r"\d+:\d\d:\d\d\.\d{9} +\d+ +0x[0-9a-fA-F]+ (?P<level>[A-Z]+) +\S+ "
            r"(?:\S+?:\d+):\S* ?"
        ),
        HeaderFormat(  # GLib, whose "critical" only means that a call was refused
            r"(?:\*\* )?\([\w.-]+:\d+\): (?:[\w-]+-)?(?P<level>WARNING|CRITICAL) \*\*: "
            r"(?:\d\d:[\d:.]+: )?",
            levels={"CRITICAL": Level.WARNING},
        ),
        HeaderFormat(_PLACE),
    ),
    recognisers=(
        Recogniser(r"--- Begin node ---", _read_node),
        Recogniser(rf"^(?:\S+:\d+: )?{_FIELD}", _read_node),
        Recogniser(r"While parsing node number |--- End node ---", _read_node_frame),
        Recogniser(r":\d+ In function \S+:$|Invalid Node - \S+$", _read_parser_error),
        Recogniser(r"Error Code \d+: [A-Z]", _read_core_error),
        Recogniser(r"^Debug info: ", _read_debug_info),
        # Translators: a tool's last line, which says that it failed.
        Recogniser(r"^&&&& FAILED ", single(Message("verdict"), Rank.WRAPPER, Fatality.FATAL)),
    ),
    facts=(
        r"While parsing node number \d+ \[(?P<operator>\w+)",
        r'^name: "(?P<node>[^"]+)"',
        r'^op_type: "(?P<operator>[^"]+)"',
        r'(?:^|\d: )input: "(?P<inputs>[^"]+)"',
        r'^output: "(?P<outputs>[^"]+)"',
        r"Invalid Node - (?P<node>\S+)",
    ),
    highlights=((r"\bError Code \d+|\bError\[\d+\]", Part.CODE),),
)
