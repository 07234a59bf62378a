"""pytest: the report on a failed test, and the summary that repeats it."""

import re

from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section, TestName
from viewer.blocks.wording import rank_of
from viewer.language import Message
from viewer.model import BlockKind, Level
from viewer.records.record import Record
from viewer.vendors.runtime.python import LIBRARY, START

# A long name leaves room for only one underscore on each side.
_TITLE = r"^(?:___+ \S.* ___+|__? (?:[Tt]est|ERROR ).* __?_?)$"
_NAME = re.compile(
    r"_ (?:ERROR (?:at \w+ of|collecting) |\[doctest\] )?(?:(Test\w*|\w+Tests?)\.)?(.+?) _+$"
)
_FRAME = re.compile(r"(\S+\.py):\d+:(?: |$)")
_NODE = r"[^\s:]+\.py(?:::[\w:]+(?:\[.*?\])?)?"
_NODE_NAME = re.compile(rf"({_NODE})(?= |$)")
_NEXT_PART = re.compile(rf"{_TITLE}|={{3,}} .* ={{3,}}$|-{{3,}} Captured .* -{{3,}}$")
_EXPLANATION = re.compile(r"E(?: +|$)")
_RAISED = re.compile(r"E +(?:[\w.]+(?:Error|Exception)\b|assert |Failed: |fixture ')")
_MOST_LINES = 3000

_SOURCE_AND_FRAMES = Message("source and frames")
_TEST_TITLE = Message("test title")
_FAILED_TEST = Message("failed test")
_TEST_SUMMARY = Message("test summary")
_TEST_VERDICT = Message("test verdict")


def _read_report(lines: Lines) -> BlockMatch | None:
    end = 1
    while end < _MOST_LINES and not lines[end].is_routine:
        if _NEXT_PART.match(lines[end].message):
            break
        end += 1
    explained = [index for index in range(end) if _EXPLANATION.match(_text(lines[index]))]
    if not explained:
        return _read_title(lines)
    block = _explanation(lines, explained)
    first = explained[0]
    block.length = end
    block.opens_incident = block.is_report = True
    if first > 1:
        block.sections = [Section(BlockKind.SOURCE, 1, first - 1, language="python")]
    block.sections += detail(1, first - 6, _SOURCE_AND_FRAMES)
    frames = (index for index in range(end) if _FRAME.match(lines[index].message))
    own = [index for index in frames if not LIBRARY.search(lines[index].message)]
    block.users_frame = own[-1] if own else None
    block.fails_setup = "ERROR at setup of" in lines[0].message
    is_of_file = "ERROR collecting" in lines[0].message or not own
    block.test = (*([] if is_of_file else [TestName(own[0], _FRAME)]), TestName(0, _NAME))
    return block


def _read_title(lines: Lines) -> BlockMatch | None:
    """The title above a traceback in Python's own form, as --tb=native prints it."""
    if START not in lines[1].message:
        return None
    block = BlockMatch(_TEST_TITLE, 1, Fatality.FATAL, [CandidateLine(0, Rank.VAGUE)])
    block.opens_incident = block.is_report = True
    block.test = (TestName(0, _NAME),)
    return block


def _text(line: Record) -> str:
    """A line's message with its E, which reads as a level once a paste has lost the spaces."""
    return line.text.strip() if line.text.lstrip().startswith("E ") else line.message


def _explanation(lines: Lines, explained: list[int]) -> BlockMatch:
    block = BlockMatch(_FAILED_TEST, explained[-1] + 1, Fatality.FATAL)
    for index in explained:
        message = _text(lines[index])
        is_reason = _RAISED.match(message) or index == explained[0] or lines[index].opens_block
        rank = rank_of(message[1:].strip(), Rank.REASON) if is_reason else Rank.NONE
        block.candidates.append(CandidateLine(index, rank))
    return block


def _read_explanation(lines: Lines) -> BlockMatch:
    return _explanation(lines, list(range(max(run_end(lines, 0, _EXPLANATION), 1))))


def _read_summary_line(lines: Lines) -> BlockMatch | None:
    if not (lines[0].message.startswith("FAILED ") or lines[0].level is Level.ERROR):
        return None
    block = BlockMatch(_TEST_SUMMARY, 1, Fatality.FATAL, [CandidateLine(0, Rank.SYMPTOM)])
    block.is_summary, block.test = True, (TestName(0, _NODE_NAME),)
    return block


def _read_result(lines: Lines) -> BlockMatch:
    block = BlockMatch(_TEST_VERDICT, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)])
    block.is_summary = block.is_report = True
    block.test = (TestName(0, _NODE_NAME),) if _NODE_NAME.search(lines[0].message) else ()
    return block


TOOLCHAIN = Toolchain(
    vendor="pytest",
    recognisers=(
        Recogniser(_TITLE, _read_report),
        Recogniser(r"^E  +(?:[\w.]+(?:Error|Exception)\b|assert )", _read_explanation),
        # The word ERROR before a test is read as its line's level.
        Recogniser(r"^FAILED \S+\.py::|^\S*test\S*\.py(?:::\S+)?(?: - |$)", _read_summary_line),
        Recogniser(r"^=== *=* (?:FAILURES|ERRORS) ===", _read_result),
        Recogniser(r"::\S+(?: .*\])? (?:FAILED|ERROR)\b", _read_result),
        Recogniser(r"%\] (?:FAILED|ERROR) \S+::", _read_result),  # pytest-xdist
    ),
    facts=(r"^___+ (?:ERROR (?:at \w+ of|collecting) )?(?P<test>\S+) ___+$",),
)
