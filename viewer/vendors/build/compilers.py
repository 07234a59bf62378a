"""Diagnostics of gcc, clang, MSVC, nvcc and MLIR, with their include and template chains."""

import re

from viewer.blocks.helpers import detail
from viewer.blocks.toolchain import Particulars, Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section
from viewer.language import Message
from viewer.model import BlockKind
from viewer.records.locations import location_in
from viewer.vendors.generic import CARET

_PLACE = r"(?::\d+|\(\d+(?:,\d+)?\)|\"\)|:\d+\)+) ?"
_KIND = r"(?:fatal |catastrophic )?error|warning"
_DIAGNOSTIC = rf"{_PLACE}: ({_KIND})(?: #?\w+(?:-D)?)? ?:"
_HEAD = re.compile(_DIAGNOSTIC)
_LEAD_IN = (
    r"In file included from |from \S+:\d+[,:]$"
    r"|\S+: (?:In (?:\w+ )*(?:function|instantiation|substitution|\w+structor)|At global)"
    r"|\S+:\d+(?::\d+)?: +(?:recursively )?required (?:from|by|for)"
)
_CONTEXT = re.compile(_LEAD_IN)
_NOTE = re.compile(rf"\S.*?{_PLACE}: (?:note|remark|message) ?:|detected during|instantiation of ")
_GUTTER = re.compile(r"(?:\d+|\+\+\+)? *\|")
_LANGUAGES = {"cu": "cuda", "cuh": "cuda", "c": "c", "java": "java", "py": "python", "mlir": None}
_INSTANTIATED = re.compile(
    r"required (?:from|by|for)|requested here|see reference to|instantiation of .* at line"
)
_NOT_THE_USERS = re.compile(
    r"^/usr/(?!src/)|^/opt/(?:rocm|rh|conda|intel|homebrew)|/include/c\+\+/|(?:site|dist)-packages"
    r"|\.sdk/|[/\\](?:Program Files|Windows Kits|VC[/\\]"
    r"|_deps/|third_?party/|sysroot/|cuda[^/]*/include)"
)
_MOST_LEAD_IN = 200

# Translators: a compiler's lines on where a diagnostic lies.
_CONTEXT_LABEL = Message("context")
_COMPILER_ERROR = Message("compiler error")
_COMPILER_WARNING = Message("compiler warning")
_INCLUDE_AND_TEMPLATE_CHAIN = Message("include and template chain")
# Translators: a compiler's notes, and the overloads that it tried.
_NOTES_AND_CANDIDATES = Message("notes and candidates")
_CRASH_REPORT = Message("crash report")


def _read_diagnostic(lines: Lines) -> BlockMatch | None:
    head = _skip_context(lines, 0)
    kind = _HEAD.search(lines[head].message)
    if kind is None:
        return BlockMatch(_CONTEXT_LABEL, head, Fatality.WARNED) if head else None
    is_error = kind[1] != "warning"
    block = BlockMatch(
        _COMPILER_ERROR if is_error else _COMPILER_WARNING, 0, has_follow_on_errors=is_error
    )
    block.fatality = Fatality.FATAL if is_error else Fatality.WARNED
    block.candidates = [CandidateLine(head, Rank.REASON if is_error else Rank.NONE)]
    index = head + 1
    if kind.end() == len(lines[head].message) and lines[index].message:
        # A narrow terminal makes clang put the text on the next line.
        block.candidates.append(CandidateLine(index, Rank.NONE))
        index += 1
    notes = _skip_source(lines, index)
    block.length = _skip_notes(lines, notes)
    block.source_line = own = _users_line(lines, head, block.length)
    block.sections = detail(0, min(own, head), _INCLUDE_AND_TEMPLATE_CHAIN)
    block.sections += [Section(BlockKind.TELLING, own, own)] if own < head else []
    if notes > index and (language := _language(lines[head].message[: kind.start()])):
        block.sections.append(Section(BlockKind.SOURCE, index, index, language=language))
    if block.length - notes > 4:
        block.sections += detail(notes, block.length, _NOTES_AND_CANDIDATES)
    return block


def _users_line(lines: Lines, head: int, end: int) -> int:
    """The first step of a template chain that is in the user's own code, or else the head."""
    chain = (index for index in range(end) if _INSTANTIATED.search(lines[index].message))
    for index in (head, *chain):
        location = location_in(lines[index].message)
        if location and not _NOT_THE_USERS.search(location.path):
            return index
    return head


def _language(place: str) -> str | None:
    extension = re.search(r"\.(\w+)(?::\d+)?$", place)
    return _LANGUAGES.get(extension[1] if extension else "", "cpp")


def _skip_context(lines: Lines, start: int) -> int:
    index = start
    while index - start < _MOST_LEAD_IN and _CONTEXT.match(lines[index].message):
        if _HEAD.search(lines[index].message):
            break
        index = _skip_source(lines, index + 1)
    return index


def _skip_source(lines: Lines, start: int) -> int:
    index = start
    while _GUTTER.match(lines[index].message):
        index += 1
    if index == start and lines[start].message and CARET.match(lines[start + 1].message):
        return start + 2
    return index


def _skip_notes(lines: Lines, start: int) -> int:
    end = start
    while True:
        note = _skip_context(lines, end)
        message = lines[note].message[:1000]
        if not _NOTE.match(message) or _HEAD.search(message):
            return end
        end = _skip_source(lines, note + 1)


def _read_crash(lines: Lines) -> BlockMatch:
    """LLVM's list of what it was doing when it crashed. The frames are a block of their own."""
    end = 1
    while re.match(r"Stack dump|\d+\.\s", lines[end].message):
        end += 1
    at = end - 1 if end == 2 else int(end > 1 and lines[1].message.startswith("Stack dump"))
    return BlockMatch(
        _CRASH_REPORT, end, Fatality.FATAL, [CandidateLine(at, Rank.SYMPTOM)], joins_previous=True
    )


TOOLCHAIN = Toolchain(
    vendor="build",
    particulars=(
        # GCC's and Clang's place, and the message too where a flag names its kind
        Particulars(
            ": warning: ",
            r"(?<![^\s\]])[^\s:\[\]]++:\d++:(?:\d++:)? warning: (?:[^\n]*(?=\[-W[^\]\n]++\]$))?",
            "any.c:1:1: warning: as above ",
        ),
    ),
    recognisers=(
        Recogniser(_DIAGNOSTIC, _read_diagnostic),
        Recogniser(
            r"^In file included from |: In (?:\w+ )*(?:function|instantiation|substitution) ",
            _read_diagnostic,
        ),
        Recogniser(
            r"^(?:PLEASE submit a bug report|Please report issues to|Stack dump)", _read_crash
        ),
    ),
    facts=(
        r"^(?P<location>[^\s:]+:\d+(?::\d+)?): (?:fatal )?error:",
        r"^(?P<location>\S+\(\d+(?:,\d+)?\)) ?: (?:fatal )?error",
        r"^(?P<required_from>[^\s:]+:\d+(?::\d+)?): +required from here",
    ),
)
