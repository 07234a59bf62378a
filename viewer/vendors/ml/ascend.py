"""Huawei Ascend: plog, the CANN error report, torch_npu, MindIE, ATB and MindSpore."""

import re

from viewer.blocks.helpers import candidate_lines, detail, find, next_text
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat
from viewer.records.record import Record

_CODE = r"E[0-9A-Z]\d{4}"
_REPORT = rf"\b{_CODE}(?:: |  |\[PID: )|\({_CODE}\): "
_REPORT_START = re.compile(_REPORT)
_BANNER = re.compile(r"Inner Error|Internal error!")
_ADVICE = re.compile(r"Possible Cause:|Solution:|TraceBack \(most recent call last\)")
_ITEM_TAIL = re.compile(r"\[FUNC:[^\]]*\]\[FILE:")
_EMBEDDED_END = re.compile(r"\], optype")
_FOREIGN = re.compile(r"Traceback \(most|File \"|-{20}|\[ERROR\] \d|\(Please search|[\w.]+Error: ")
_SECTION_TITLE = (
    r"^- (?:Ascend \w+ Message|Framework Error Message|Dataset Pipeline Error Message"
    r"|Device load error message|Kernel error|Kernel select failed"
    r"|C\+\+ Call Stack|Python Call Stack|The Function Call Stack|The Traceback of Net Construct)"
)
_FRAMES_TITLE = re.compile(r"(?:C\+\+|Function) Call Stack|Traceback of Net")
_RULE = re.compile(r"-{20,}$")
_SECTION_END = re.compile(rf"^-{{20,}}$|{_REPORT}|Traceback \(most recent call last\)")
_WARNING_END = re.compile(r"\(function [\w~()]+\)$")
_LONGEST_WARNING = 50
_WARNING_IN_VIEW = 6
_MOST_ITEMS = 400
_ITEMS_IN_VIEW = 4

_CANN_REPORT = Message("CANN report")
_OUTER_CALLS_OF_REPORT = Message("outer calls of the report")
_TORCH_NPU_CODE = Message("torch_npu code")
_MORE_LINES_OF_REPORT = Message("more lines of the report")
_NPU_WARNING = Message("NPU warning")
_MINDSPORE_SECTION = Message("MindSpore section")
_CPP_FRAMES = Message("C++ frames")
_GRAPH_FRAMES = Message("graph frames")


def _read_report(lines: Lines) -> BlockMatch:
    """A CANN error report. Its items come innermost first, despite "most recent call last"."""
    block = BlockMatch(_CANN_REPORT, 0, joins_previous=True)
    index = 0
    items: list[int] = []
    while index < _MOST_ITEMS and _is_in_report(lines, index, bool(items)):
        message = lines[index].message
        if _ADVICE.match(message):
            index += 1
            continue
        is_banner = _BANNER.search(message) and not _ITEM_TAIL.search(message)
        block.candidates.append(CandidateLine(index, Rank.WRAPPER if is_banner else Rank.REASON))
        items += [] if is_banner else [index]
        index += 1
        # A failed compilation quotes the compiler's whole output, blank lines and all.
        if "oppath" in message and "optype" not in message:
            last = find(lines, index, _EMBEDDED_END, most=200)
            if last is not None:
                block.candidates += candidate_lines(index, last, Rank.NONE)
                index = last + 1
    block.length = max(index, 1)
    if len(items) > _ITEMS_IN_VIEW:
        block.sections = detail(items[_ITEMS_IN_VIEW], index, _OUTER_CALLS_OF_REPORT)
    return block


def _is_in_report(lines: Lines, index: int, has_items: bool) -> bool:
    line = lines[index]
    if index == 0:
        return True
    if not line.message or line.has_header or _FOREIGN.match(line.message):
        return False
    if _REPORT_START.search(line.message):
        return not has_items
    if line.indent > lines[0].indent or _is_item(line):
        return True
    # A paste has no indentation: an item then shows by its neighbours, or by its words.
    above = lines[index - 1].message
    if above.startswith("TraceBack") or above.endswith(("[", ":")) or line.message == "]":
        return True
    return any(_ITEM_TAIL.search(lines[index + n].message) for n in (1, 2)) or bool(
        re.search(r"(?i)fail|not |error|cannot", line.message) and line.message.isascii()
    )


def _is_item(line: Record) -> bool:
    return bool(_ADVICE.match(line.message) or _ITEM_TAIL.search(line.message))


def _read_canned_text(lines: Lines) -> BlockMatch:
    """torch_npu's stock sentence for a return code, and the advice under it."""
    has_advice = lines[1].is_plain and (lines[1].indent > 0 or "Rectify" in lines[1].message)
    return BlockMatch(
        _TORCH_NPU_CODE,
        1 + has_advice,
        candidates=[CandidateLine(0, Rank.WRAPPER)],
        joins_previous=True,
    )


def _read_warning(lines: Lines) -> BlockMatch | None:
    """A warning of torch_npu that quotes a report, up to the name of the function that warned."""
    for last in range(1, _LONGEST_WARNING):
        line = lines[last]
        if line.is_routine or (line.has_header and not line.message.startswith("[Error]: ")):
            break
        if _WARNING_END.search(line.message):
            candidates = candidate_lines(0, last, Rank.NONE)
            sections = detail(_WARNING_IN_VIEW, last + 1, _MORE_LINES_OF_REPORT)
            return BlockMatch(_NPU_WARNING, last + 1, Fatality.WARNED, candidates, sections)
    return None


def _read_mindspore_section(lines: Lines) -> BlockMatch:
    """A titled part of a MindSpore exception. A report or traceback in it is a block of its own."""
    title = lines[0].message
    start = next_text(lines, 2 if _RULE.match(lines[1].message) else 1)
    end = start
    while lines[end].message and not lines[end].has_header:
        if _SECTION_END.search(lines[end].message):
            break
        end += 1
    block = BlockMatch(_MINDSPORE_SECTION, max(end, 1), joins_previous=True)
    if _FRAMES_TITLE.search(title):
        block.sections = detail(start, end, _CPP_FRAMES if "C++" in title else _GRAPH_FRAMES)
    else:
        block.candidates = candidate_lines(
            start, end, Rank.HINT if "developers" in title else Rank.REASON
        )
    return block


_LEVEL = r"\[(?P<level>ERROR|WARNING|INFO|DEBUG|EVENT|TRACE|CRITICAL|EXCEPTION)\]"
_WHERE = r"\[(?:[^\]]+:\d+)\]"

TOOLCHAIN = Toolchain(
    vendor="ascend",
    headers=(
        # plog, and MindSpore with a third field in the parentheses
        HeaderFormat(
            rf"{_LEVEL} ?[A-Z][A-Z0-9_]*\(\d+[,:][^()]*\):[\d:.-]+ ?(?:\[status:\w+\] )?{_WHERE}"
            r"(?: ?\d+ | ?\[\d+\]| \(tid:\d+\) | [\w~()]+\] | )?"
        ),
        HeaderFormat(rf"{_LEVEL} [\d:-]+ \(PID:\d+, Device:-?\d+, RankID:-?\d+\) "),  # torch_npu
        HeaderFormat(  # MindIE
            r"\[[\d :.,+-]{19,}\] \[\d+\] \[\d+\] \[\w+\] \[(?P<level>[A-Z]+)\] "
            r"\[(?:[^\]]+)\] *(?:: )?"
        ),
        HeaderFormat(rf"\[[\d :.-]{{19,}}\] \[(?P<level>[a-z]+)\] \[\d+\] {_WHERE} ?"),  # ATB
        HeaderFormat(r"(?=\[(?P<level>Error)\]: )", levels={"Error": Level.ERROR}),
    ),
    recognisers=(
        Recogniser(_REPORT, _read_report),
        Recogniser(r"^TraceBack \(most recent call last\)|\]\[FILE:[^\]]*\]\[LINE:", _read_report),
        Recogniser(r"^\[Error\]: ", _read_canned_text),
        Recogniser(r"NPU warning, error code is \d", _read_warning),
        Recogniser(_SECTION_TITLE, _read_mindspore_section),
    ),
    facts=(
        r"Op ?type \[?(?P<operator>\w+)\]? of [Oo]ps kernel \[?(?P<engine>\w+)",
        r"optype:? \[(?P<operator>[\w:.]+)\]",
        r"fault kernel_name=(?P<kernel>\w+)",
        r"call (?P<call>aclnn\w+) failed",
        r"\btorch_npu\.(?P<call>npu_\w+\(.*\))$",
    ),
    highlights=(
        (rf"\b(?:{_CODE}|ERR\d{{5}}|MIE\w{{9}})\b", Part.CODE),
        (r"\[FUNC:.*\]$", Part.HEADER),
    ),
)
