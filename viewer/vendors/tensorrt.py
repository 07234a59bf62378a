"""TensorRT under trtexec, Python, Polygraphy, DeepStream and TensorRT-LLM, and its ONNX parser."""

import re

from viewer.model import Level, Part
from viewer.vendors.toolchain import (
    Clue,
    Found,
    Header,
    Lines,
    Outcome,
    Rank,
    Recogniser,
    Toolchain,
    detail,
    find,
    next_text,
    run_end,
    single,
)

_STAMP = r"\[\d\d/\d\d/\d{4}-\d\d:\d\d:\d\d\] ?"
# Where in the library a numbered error arose. One fault is reported from many such places.
_PLACE = r"(?:(?:Error\[\d+\]: |\d+: )?\[(?:\w+\.\w+::[^\]]*)\] (?=Error Code))"
_FIELD = r"(?:input|output|name|op_type|domain|doc_string): \""
_NODE_TEXT = re.compile(rf"(?:\S+:\d+: )?{_FIELD}|\w+ \{{$|\}}$|\w+: [\w\"-]")
_NODE_END = re.compile(r".*--- End node ---")
_INVALID_NODE = re.compile(r"\[\d+\] Invalid Node - |In node -?\d+.*: Invalid Node - \S+$")


def _read_node(lines: Lines) -> Found:
    last = find(lines, 1, _NODE_END, most=5000)
    end = last + 1 if last else run_end(lines, 1, _NODE_TEXT)
    found = Found("ONNX node", end, trails=True, continues=True)
    # The names stay in view; attributes and subgraphs can run to hundreds of lines.
    attributes = find(lines, 1, re.compile(r"attribute \{"), most=end)
    if attributes and attributes < end:
        found.sections = detail(attributes, last or end, "node attributes")
    return found


def _read_node_frame(_lines: Lines) -> Found:
    return Found("ONNX parser", 1, clues=[Clue(0, Rank.WRAPPER)], continues=True)


def _read_parser_error(lines: Lines) -> Found:
    """The reason is on the unmarked lines below the record."""
    found = Found("ONNX parser error", 1, Outcome.FATAL, [Clue(0, Rank.WRAPPER)], trails=True)
    index = 0 if _INVALID_NODE.match(lines[0].message) else next_text(lines, 1, blanks=1)
    if _INVALID_NODE.match(lines[index].message):
        found.clues = [*found.clues[:index], Clue(index, Rank.VAGUE)]
        index = found.length = index + 1
    if lines[index].message and not lines[index].has_header:
        found.clues.append(Clue(index, Rank.REASON))
        found.length = index + 1
    return found


def _read_debug_info(lines: Lines) -> Found:
    """GStreamer names the element's source line, and gives the reason on the line below."""
    has_reason = lines[1].is_plain
    clues = [Clue(1, Rank.ERROR)] if has_reason else []
    return Found("GStreamer detail", 1 + has_reason, clues=clues, trails=True)


def _read_core_error(lines: Lines) -> Found | None:
    """The library's own wording, under an application's logger or none."""
    if lines[0].has_header:
        return None
    return Found("error", 1 + (lines[1].message == ")"), clues=[Clue(0, Rank.REASON)])


TOOLCHAIN = Toolchain(
    vendor="tensorrt",
    headers=(
        Header(  # trtexec and the samples, the Python logger, TensorRT-LLM's Python side
            rf"(?:{_STAMP})+(?:\[TRT(?:-LLM)?\] (?:\[RANK \d+\] )?)?"
            rf"\[(?P<level>[FEWIV])\](?: \[TRT\])? ?{_PLACE}?",
            alert=r"\[[FEW!]\]",
        ),
        Header(
            rf"(?:\[TRT\] )?\[(?P<level>[EWIVX!])\](?: \[TRT\])?(?: |$){_PLACE}?",
            levels={"!": Level.FATAL, "X": Level.DEBUG},
        ),
        Header(rf"\[TensorRT\] (?:INTERNAL )?(?P<level>[A-Z]+): ?{_PLACE}?"),
        Header(r"\[TensorRT-LLM\]\[(?P<level>[A-Z]+)\] ?"),
        Header(r"(?P<level>ERROR|WARNING|INFO): (?:(?:\S+:\d+) )?\[TRT\]: ?"),  # DeepStream
        Header(r"\[\d{4}-\d\d-\d\d [\d:]{8} +(?P<level>[A-Z]+)\] "),  # onnx2trt
        Header(  # GStreamer
            r"\d+:\d\d:\d\d\.\d{9} +\d+ +0x[0-9a-fA-F]+ (?P<level>[A-Z]+) +\S+ "
            r"(?:\S+?:\d+):\S* ?"
        ),
        Header(  # GLib, whose "critical" only means that a call was refused
            r"(?:\*\* )?\([\w.-]+:\d+\): (?:[\w-]+-)?(?P<level>WARNING|CRITICAL) \*\*: "
            r"(?:\d\d:[\d:.]+: )?",
            levels={"CRITICAL": Level.WARNING},
        ),
        Header(_PLACE),
    ),
    recognisers=(
        Recogniser(r"--- Begin node ---", _read_node),
        Recogniser(rf"^(?:\S+:\d+: )?{_FIELD}", _read_node),
        Recogniser(r"While parsing node number |--- End node ---", _read_node_frame),
        Recogniser(r":\d+ In function \S+:$|Invalid Node - \S+$", _read_parser_error),
        Recogniser(r"Error Code \d+: [A-Z]", _read_core_error),
        Recogniser(r"^Debug info: ", _read_debug_info),
        Recogniser(r"^&&&& FAILED ", single("verdict", Rank.WRAPPER, Outcome.FATAL)),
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
