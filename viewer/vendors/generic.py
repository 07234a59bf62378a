"""The layer beneath all toolchains: log records and error markers that any program prints."""

import re

from viewer.blocks.helpers import MESSAGE, detail, next_text, rest_of_message, unmarked
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Marking, Rank
from viewer.blocks.wording import denies_error, rank_of
from viewer.language import Message
from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat
from viewer.records.record import Record

ISO_TIME = r"\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)"
_LEVELS = {
    Level.DEBUG: "D V T DBG TRC DEBUG TRACE VERBOSE",
    Level.INFO: "I INF INFO NOTICE EVENT",
    Level.WARNING: "W WRN WARN WARNING",
    Level.ERROR: "E ERR ERROR SEVERE CRITICAL EXCEPTION",
    Level.FATAL: "F FTL FATAL",
}
_WORDS = "TRACE|DEBUG|VERBOSE|INFO|NOTICE|WARNING|WARN|ERROR|SEVERE|CRITICAL|FATAL"
_DATE = r"(?:\d{2,4}[-/](?:\d{1,2}|[A-Z][a-z]{2})[-/]\d{1,4}|\d\d/\d\d)"
_TIME = rf"\[?(?:{_DATE}[ T_-])?\d{{1,2}}:\d\d:\d\d[\d.,:+Z]*+(?: [AP]M)?\]?"
_TAG = r"\[[^\]]{0,80}+\]"
_SEPARATOR = r"[ :|-]*+"
_WHERE = r"(?: *+\[?(?:[\w./-]{1,200}\.\w{1,4}[:-]\d+)\]?(?: [-:])?)?"
_BEFORE_LEVEL = (
    rf"(?:{_TIME}{_SEPARATOR}(?:(?:{_TAG}|[\w./@]{{1,80}}+){_SEPARATOR}){{0,4}}?"
    rf"|(?:{_TAG} *+|[|-] ){{0,5}}?)"
)

_MARKERS = (
    r"^\W{0,4}(?:fatal error|fatal|error|panic)(?:\[\w+\])? ?:",
    r"^\W{0,4}(?:Fatal|Error|FATAL|ERROR|FAILED|FAILURE|FAIL|Exception)\b",
    r"(?::|\]|\)) (?:[Ff]atal )?(?:error|Error|ERROR|FATAL)(?: \w+)? ?[:!]",
    r"^[\w.-]+(?: \w+)? (?:[Ff]atal )?(?:error|Error|ERROR) ?:",
    r"\w(?:Error|Exception): ",
    r" ERROR[ :\]]",
    r" ERR! ",
    r": Error response from daemon: ",
    r"(?:\.|^\S+: \w+) Error: ",
    r"^\w+_ASSERT[:(]|: \w+_ASSERT\(",
)
_TROUBLE = (
    r"^(?:\S+: )?(?:Could not|Cannot|Can't|Unable to|Failed to) \w",
    r": (?:No such file or directory|Permission denied|command not found|not found)\.?$",
    r" failed[:.!]",
    r"^Process finished with exit code -\d",
)
# A tool that has no levels says no more than this. So may the next line of a long message.
_FAINT_TROUBLE = (
    r"\b[Ff]ailed to \w",
    r"[^\d\s] failed$",
    r"[a-z_][A-Z_]\w*(?:\(\))? failed,? (?:with (?:code |error )?)?-?\d+$",  # a call and its result
    r"[a-z] failure(?:: | ❌)",
    r"(?:^|[:\]] )error [a-z]+ing\b",
    r"\S: [Ii]nvalid [a-z]",
    r" does not exist[.!]?$",
    r" error[.,!] (?:[Aa]borting|[Ee]xiting)",
)
# The statuses of Abseil and gRPC.
_STATUS = (
    r"(?:^|[:|] +)(?:UNAVAILABLE|INVALID_ARGUMENT|NOT_FOUND|FAILED_PRECONDITION|UNIMPLEMENTED"
    r"|RESOURCE_EXHAUSTED|DEADLINE_EXCEEDED|PERMISSION_DENIED): \w"
)
_CODE = re.compile(
    r"\d* *\|[ +]|-+> +\d+ |echo |\+ "
    r"|(?:\d+ +)?(?:raise |throw |(?:self\.)?log\w*\.\w+\(|print\w*\()"
)
CARET = re.compile(r"[ ~]*\^[ ~^]*$")
_USAGE_LINE = re.compile(r"\[?--?[a-zA-Z]|[A-Za-z ]{1,30}:$")
_MOST_CONTINUATION = 60

_ERROR = Message("error")
# Translators: a command's usage text.
_USAGE = Message("usage")
_LINES_OF_USAGE_TEXT = Message("lines of usage text")
_WARNING = Message("warning")


def read_record(lines: Lines) -> BlockMatch:
    """A warning or error with the lines that continue it."""
    first = lines[0]
    if first.level is Level.WARNING:
        return _read_warning(lines)
    # A library logs the reason before anything is raised; an application logs what it caught.
    rank = rank_of(first.message, Rank.REASON if first.vendor else Rank.ERROR)
    fatality = Fatality.FATAL if first.level is Level.FATAL else Fatality.LOGGED
    return _with_continuation(lines, BlockMatch(_ERROR, 1, fatality, [CandidateLine(0, rank)]))


def _with_continuation(lines: Lines, block: BlockMatch) -> BlockMatch:
    first = lines[0]
    block.vendor, block.marking = first.vendor, Marking.LEVEL
    end = 1
    if first.message.endswith(":") or not first.message:
        reason = next_text(lines, 1, blanks=1)
        if lines[reason].is_plain:
            end = reason + 1
            if block.candidates[0].rank is Rank.VAGUE:
                block.candidates.append(CandidateLine(reason, Rank.ERROR))
    while end < _MOST_CONTINUATION and _continues(first, lines[end]):
        end += 1
    if first.level is not Level.WARNING:
        end = _read_causes(lines, end, block)
    known = {candidate.at for candidate in block.candidates}
    block.candidates += [
        CandidateLine(index, Rank.NONE) for index in range(1, end) if index not in known
    ]
    block.length = end
    block.sections = rest_of_message(6, end)
    return block


def _read_causes(lines: Lines, end: int, block: BlockMatch) -> int:
    """The index after any causes at `end`, as programs in Rust print them. The last is the root.

    Caused by:
        expected a list at line 12
    """
    while lines[label := next_text(lines, end, blanks=1)].message == "Caused by:":
        cause = lines[label + 1]
        if not cause.indent or rank_of(cause.message, Rank.REASON) is not Rank.REASON:
            break
        block.candidates = [CandidateLine(0, Rank.VAGUE), CandidateLine(label + 1, Rank.REASON)]
        end = label + 2
    return end


def _continues(first: Record, line: Record) -> bool:
    deeper = line.indent > (0 if first.has_header else first.indent)
    return line.is_plain and (deeper or line.message in (")", "]", '"'))


def is_quoted_code(lines: Lines) -> bool:
    """Whether the line is source code that a tool quotes, whatever words it holds."""
    line = lines[0]
    return not line.has_header and bool(_CODE.match(line.message) or CARET.match(lines[1].message))


def _read_marked(lines: Lines) -> BlockMatch | None:
    if denies_error(lines[0].message) or is_quoted_code(lines):
        return None
    block = read_record(lines)
    # "Error when converting a model" may as well be a person's words as a program's.
    if lines[0].level is Level.NONE and not re.search(r"[:!\]]|[A-Z]{4}", lines[0].message):
        block.kind, block.marking = MESSAGE, Marking.NONE
    return block


def _read_status(lines: Lines) -> BlockMatch | None:
    is_table_row = lines[0].message.endswith("|")
    return read_record(lines) if is_table_row or not is_quoted_code(lines) else None


def _read_trouble(lines: Lines) -> BlockMatch | None:
    if lines[0].level >= Level.WARNING or denies_error(lines[0].message):
        return None
    if is_quoted_code(lines):
        return None
    return unmarked(Rank.HINT)


def _read_usage(lines: Lines) -> BlockMatch:
    """A program's help text, which may quote any error and hides the one above it."""
    end = 1
    while (line := lines[at := next_text(lines, end, blanks=1)]).message and not line.has_header:
        if not (line.indent or _USAGE_LINE.match(line.message)):
            break
        end = at + 1
    return BlockMatch(_USAGE, end, Fatality.WARNED, sections=detail(1, end, _LINES_OF_USAGE_TEXT))


def _read_warning(lines: Lines) -> BlockMatch:
    return _with_continuation(
        lines, BlockMatch(_WARNING, 1, Fatality.WARNED, [CandidateLine(0, Rank.NONE)])
    )


TOOLCHAIN = Toolchain(
    vendor="generic",
    is_fallback=True,
    prefixes=(
        rf"{ISO_TIME}(?: |$)",  # GitHub Actions, GitLab, CRI, and --timestamps of many tools
        r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?: |$)",  # Docker Desktop, ts
        r"(?:>>?(?: |$))+",  # quoted in a mail or a forum; ">>> " is lld's, or Python's prompt
    ),
    levels={word: level for level, words in _LEVELS.items() for word in words.split()},
    headers=(
        HeaderFormat(
            rf"{_BEFORE_LEVEL}[\[<] *+(?P<level>(?i:{_WORDS})) *+[\]>]{_WHERE}(?: ?[:|-])? ?"
        ),
        HeaderFormat(rf"{_BEFORE_LEVEL}(?P<level>{_WORDS})(?=[ :|]){_WHERE}(?: *+[:|-])? ?"),
        HeaderFormat(rf"(?:\w+=(?:\"[^\"]*+\"|\S*+) ){{0,3}}level=(?P<level>(?i:{_WORDS})) "),
        HeaderFormat(
            rf'(?=\{{.{{0,200}}?"(?:level|levelname|severity)": ?"(?P<level>(?i:{_WORDS}))")'
        ),
        # zerolog's console format, which many servers written in Go use.
        HeaderFormat(
            r"\d{1,2}:\d\d[AP]M (?P<level>TRC|DBG|INF|WRN|ERR|FTL) ", r"M (?:WRN|ERR|FTL) "
        ),
        HeaderFormat(rf"(?:{_TIME}(?: [|-])?|\[ *\d+\.\d{{6}}\])(?: |$)"),
    ),
    recognisers=(
        Recogniser(r"^(?:\S+: )?[Ww]arning:", _read_warning),
        Recogniser(r"^[Uu]sage: +\S", _read_usage),
        *(Recogniser(marker, _read_marked) for marker in _MARKERS),
        *(Recogniser(trouble, _read_trouble) for trouble in _TROUBLE),
        *(Recogniser(trouble, _read_trouble, is_weak=True) for trouble in _FAINT_TROUBLE),
        Recogniser(_STATUS, _read_status, is_weak=True),
    ),
    highlights=(
        (r"(?<![\w./\\+-])[\w./\\+-]{1,300}\.[a-z]{1,4}(?::\d+(?::\d+)?|\(\d+\))", Part.LOCATION),
        (r"\b(?:fatal error|error|warning)(?=(?:\[\w+\]| \w+)? *:)|\bFAILED\b", Part.LEVEL),
    ),
)
