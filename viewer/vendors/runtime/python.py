"""Python: tracebacks, and chained and grouped exceptions."""

import re

from viewer.blocks.frames import LIBRARY_FRAMES, Frame, frame_sections
from viewer.blocks.helpers import candidate_lines, detail, find, next_text, rest_of_message
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section
from viewer.blocks.wording import denies_error, leaves_reason_open, rank_of, says_why
from viewer.language import Message
from viewer.model import BlockKind, Level, Part
from viewer.records.record import Record
from viewer.vendors.generic import CARET

# Exception groups draw a gutter in front of every line.
_GUTTER = re.compile(r"(?:[|+] +|\|$)?")
START = "Traceback (most recent call last)"
FRAME = re.compile(
    r'File "(?P<file>[^"]*)", line \d+(?:,? in (?P<function>\S*))?'
    r"|(?:File (?P<cell>\S+):\d+|Cell In ?\[\d+\],? line \d+|Input In \[\d+\])(?:,? in |$)"
    r'|On line \d+ of file "'
)
_TYPE = r"(?:\w+\.)*\w*(?:Error|Exception|Interrupt|SystemExit|ExceptionGroup)"
EXCEPTION = re.compile(rf"{_TYPE}(?::|$)|(?:\w+\.)+[A-Z]\w*(?:: |:$)|StopIteration$")
_ANY_EXCEPTION = re.compile(r"[\w.<>]+(?::|$)")
_CHAIN = re.compile(r"During handling of the above exception|The above exception was the direct")
# Code often catches these to try something else, so a later exception says more.
_PROBE = re.compile(r"(?:KeyError|StopIteration|IndexError|\w*\.?Empty)\b")
LIBRARY = re.compile(
    r"(?:site|dist)-packages|[/\\][Ll]ib(?:64)?[/\\]python|\\Lib\\|^<frozen|^/usr/(?!src/)"
    r"|\.egg[/\\]|\.p[xy][xd]$|^rknn(?:lite)?/"
)
# multiprocessing prints the exceptions of its own clean-up, and goes on.
_AT_EXIT = re.compile(r'multiprocessing.(?:resource_tracker\.py"|util\.py".* _run_finalizers)')
_FOLDERS = re.compile(r"^.*[/\\]")
_WORD = re.compile(r"\w")
_MEMBER_RULE = re.compile(r"\+[-+]+ ?(?:\d+|\.\.\.)? ?-+$")
_PROMPT = re.compile(r"In \[\d+\]:")
_ORIGINAL = re.compile(r"Original exception was:$")
# How a long message gives the error that it comes of: in a list, or under a label.
_QUOTED_ERROR = re.compile(
    r"(?:[-*]|\d+[.)]) +[\w.]*(?:Error|Exception): \S"
    r"|(?:Original (?:error|exception)(?: was)?|Underlying error|Reason): \S"
    r"|.+ \[type=[a-z_]+[,\]]"  # pydantic
)
_COUNTS_ERRORS = re.compile(r": \d+ validation errors? for \S+$")
_NODE = re.compile(r"Node: '[^']*'$")  # TensorFlow names it above the reason
# Keras puts the message of a layer's exception between these two.
_IN_LAYER = re.compile(r"Exception encountered when calling .*\.$")
_LAYER_ARGUMENTS = re.compile(r"(?:Call a|A)rguments received")
_MOST_HOOK_LINES = 1000
_MOST_SOURCE_LINES = 12
_MOST_MESSAGE_LINES = 40
_INNERMOST_IN_VIEW = 2

_TRACEBACK = Message("traceback")
_EXCEPTION = Message("exception")
_FAILED_EXCEPTION_HOOK = Message("failed exception hook")
_HOOK_TRACEBACK = Message("the hook's own traceback")
# Translators: the line between two chained Python exceptions.
_CHAIN_LABEL = Message("chain")


def _text(line: Record) -> str:
    gutter = _GUTTER.match(line.message)
    return line.message[gutter.end() :] if gutter else line.message


def _read_traceback(lines: Lines) -> BlockMatch | None:
    frames, at = read_frames(lines)
    is_raised = bool(frames) or START in lines[0].message
    is_doctest = lines[1].message == "Failed example:"
    if is_doctest or (not is_raised and denies_error(lines[0].message)):
        return None
    block = BlockMatch(_TRACEBACK if is_raised else _EXCEPTION, max(at, 1))
    is_at_exit = bool(frames) and _AT_EXIT.search(lines[frames[0].first].message)
    if lines[0].level is Level.WARNING or is_at_exit:
        block.fatality = Fatality.WARNED
    elif is_raised and lines[0].level is Level.NONE:
        block.fatality = Fatality.RAISED
    add_frames(block, frames)
    starts = sum(lines[index].message.count(START) for index in range(at))
    block.has_mixed_frames = starts != 1
    if _is_exception(lines, at, frames):
        read_exception(lines, at, block)
        if frames and starts > 1:
            _read_copies(lines, at, starts, frames, block)
    elif START in lines[0].message:
        block.candidates = [CandidateLine(0, Rank.WRAPPER)]
        block.joins_next = True
    else:
        block.joins_previous = True
    return block


def _read_copies(
    lines: Lines, at: int, starts: int, frames: list[Frame], block: BlockMatch
) -> None:
    """Extends a block over the same exception from other ranks.

    Ranks without prefixes start their tracebacks at once, and end them with like exceptions.
    """
    # The rank that got here first has printed each frame, and so was the first to print it.
    # The cache hides which line numbers a frame has, so they must not tell frames apart.
    names = {re.sub(r"\d", "0", _text(lines[frame.first])): frame.name for frame in frames}
    block.frames = tuple(names.values())[:-3:-1]
    words = _first_words(lines[at])
    index = last_seen = at
    while block.copies < starts and index - last_seen < starts * _MOST_SOURCE_LINES:
        index += 1
        line = lines[index]
        if _first_words(line) == words:
            block.copies += 1
            block.length = max(block.length, index + 1)
        elif line.is_routine or line.has_header or EXCEPTION.match(_text(line)):
            break
        elif START in line.message:
            starts += line.message.count(START)
        elif FRAME.match(_text(line)):
            last_seen = index


def _first_words(line: Record) -> list[str]:
    return re.sub(r"\d+", "0", _text(line)).split()[:3]


def read_frames(lines: Lines) -> tuple[list[Frame], int]:
    """The frames, and the index after them. Pastes lose indentation, so none is relied on."""
    frames: list[Frame] = []
    index = end = 1 if START in lines[0].message else 0
    while index - end < _MOST_SOURCE_LINES and not (line := lines[index]).is_routine:
        text = _text(line)
        if frame := FRAME.match(text):
            frames.append(frame_at(index, frame["file"] or frame["cell"] or "", frame["function"]))
            end = index + 1
        elif _is_exception(lines, index, frames) and START not in text:
            return frames, index
        elif line.has_header and line.level is not lines[0].level:
            break
        elif frames and text and _is_source(lines, index, frames[-1]):
            frames[-1] = frames[-1]._replace(last=index)
            end = index + 1
        index += 1
    return frames, end


def frame_at(index: int, file: str, function: str | None) -> Frame:
    """The frame that a line names, without its source lines."""
    is_own = not LIBRARY.search(file)
    name = f"{_FOLDERS.sub('', file)}:{function}"
    return Frame(index, index, name, "" if is_own else LIBRARY_FRAMES, is_own)


def _is_source(lines: Lines, index: int, frame: Frame) -> bool:
    line = lines[index]
    if index != frame.last + 1 or START in line.message:
        return False
    is_first = index == frame.first + 1
    return is_first or line.indent > lines[frame.first].indent or bool(CARET.match(_text(line)))


def _is_exception(lines: Lines, index: int, frames: list[Frame]) -> bool:
    line = lines[index]
    text = _text(line)
    indent = lines[frames[-1].first].indent if frames else 0
    if EXCEPTION.match(text):
        return not frames or line.indent <= indent + 1
    # Without indentation, only the statement above shows that a name is an exception's.
    is_raised = bool(frames) and lines[index - 1].message.startswith(
        f"raise {text.partition(':')[0].rpartition('.')[2]}("
    )
    outdented = (line.indent < indent or is_raised) and not line.has_header
    return (
        outdented and bool(_ANY_EXCEPTION.match(text)) and not FRAME.match(_text(lines[index + 1]))
    )


def add_frames(block: BlockMatch, frames: list[Frame]) -> None:
    """Gives a block the folds, the key frames and the user's frame of a traceback."""
    block.sections = _frame_sections(frames)
    block.frames = tuple(frame.name for frame in frames[:-3:-1])
    block.users_frame = next((each.first for each in reversed(frames) if each.is_key_frame), None)


def _frame_sections(frames: list[Frame]) -> list[Section]:
    outer = max(len(frames) - _INNERMOST_IN_VIEW, 0)
    frames = frames[:outer] + [frame._replace(folds_as="") for frame in frames[outer:]]
    sources = [
        Section(BlockKind.SOURCE, frame.first + 1, frame.first + 1, language="python")
        for frame in frames
        if frame.last > frame.first
    ]
    return frame_sections(frames) + sources


def read_exception(lines: Lines, at: int, block: BlockMatch) -> None:
    """Ends a block with the exception at `at`, whose reason may lie several lines further down."""
    text = _text(lines[at])
    end = at + 1
    if _announces_reason(text) and not _has_no_message(text, lines[end]):
        end, reason = _find_reason(lines, end)
        # An exception with nothing after the colon leaves the talking to what follows.
        block.joins_next = reason is None and lines[next_text(lines, end)].opens_block
        quotes_a_trace = START in lines[next_text(lines, end)].message and reason is None
        # "The columns do not match:" says more than the list below it.
        says_more = says_why(text) and not (reason is None or says_why(lines[reason].message))
        is_heading = (reason or block.joins_next) and not (says_more or ". " in text)
        only_announces = quotes_a_trace or is_heading
        rank = Rank.VAGUE if only_announces else rank_of(text, Rank.REASON)
        block.candidates = [CandidateLine(at, rank)]
        block.candidates += [CandidateLine(reason, Rank.REASON)] if reason else []
        # A line that was passed over for its colon may still be one that a signature knows.
        passed = (
            index for index in range(at + 1, reason or end) if _text(lines[index]).endswith(":")
        )
        block.candidates += [CandidateLine(index, Rank.NONE) for index in passed]
        rest = (reason or end) + 1
    else:
        block.candidates = [CandidateLine(at, rank_of(text, Rank.REASON))]
        rest = end
    while end - at < _MOST_MESSAGE_LINES and _continues_message(lines, at, end):
        end += 1
    block.candidates += candidate_lines(rest, end, Rank.NONE)
    if quoted := _find_quoted_error(lines, at):
        above = (each for each in block.candidates if each.at < quoted)
        block.candidates = [each._replace(rank=min(each.rank, Rank.VAGUE)) for each in above]
        block.candidates.append(CandidateLine(quoted, Rank.REASON))
        rest, end = quoted + 1, max(end, quoted + 1)
        while _QUOTED_ERROR.match(lines[end].message):
            end += 1
    block.sections += rest_of_message(rest + 5, end)
    block.length = end
    _read_link(lines, block, text)


def _announces_reason(text: str) -> bool:
    return text.endswith(":") or _IN_LAYER.search(text) is not None


def _find_quoted_error(lines: Lines, at: int) -> int | None:
    """The line on which a message of many paragraphs, with no reason at its start, gives one."""
    text = _text(lines[at])
    if not (text.endswith(":") or leaves_reason_open(text) or _COUNTS_ERRORS.search(text)):
        return None
    for index in range(at + 1, at + _MOST_MESSAGE_LINES):
        line = lines[index]
        if line.is_routine:
            break
        if line.level is lines[at].level and _QUOTED_ERROR.match(line.message):
            return index
        if START in line.message or FRAME.match(line.message) or EXCEPTION.match(line.message):
            break
    return None


def _has_no_message(exception: str, below: Record) -> bool:
    """Whether a colon announces nothing. IPython prints one after every exception's name."""
    is_often_bare = exception in ("AssertionError:", "NotImplementedError:", "MemoryError:")
    return exception == "KeyboardInterrupt:" or (is_often_bare and not below.message)


def _continues_message(lines: Lines, at: int, index: int) -> bool:
    line = lines[index]
    if line.level is not lines[at].level or line.opens_block or not _text(line):
        return False
    # Under a header that is repeated on every line, or indented, the message may run long.
    is_marked = line.level is not Level.NONE or line.indent > lines[at].indent
    return is_marked or (index - at <= 3 and len(line.message.split()) > 1)


def _find_reason(lines: Lines, start: int) -> tuple[int, int | None]:
    """The index after an exception's message, and that of the line with its reason.

    It passes over quoted frames and source, and lines that only announce the next one.
    """
    index = start
    while index - start < _MOST_MESSAGE_LINES:
        at = next_text(lines, index, blanks=1)
        line = lines[at]
        if not _WORD.search(line.message) and not CARET.match(line.message):
            break
        if START in line.message or _CHAIN.match(line.message) or _PROMPT.match(line.message):
            break
        if _LAYER_ARGUMENTS.match(line.message):
            break
        if FRAME.match(line.message):
            index = at + 2
        elif CARET.match(line.message) or _is_above_caret(lines, at):
            index = at + 1
        elif line.has_header or (line.opens_block and not EXCEPTION.match(line.message)):
            break
        elif _announces_reason(line.message) or _NODE.match(line.message):
            index = at + 1
        else:
            return at + 1, at
    return index, None


def _is_above_caret(lines: Lines, index: int) -> bool:
    """Whether a line is quoted source. Triton quotes a dozen, unindented, above the caret."""
    if lines[index - 1].message and CARET.match(lines[index - 1].message):
        return False
    for below in range(index + 1, index + 16):
        line = lines[below]
        if line.is_routine or FRAME.match(line.message):
            break
        if CARET.match(line.message):
            return not lines[index].opens_block
    return False


def _read_link(lines: Lines, block: BlockMatch, exception: str) -> None:
    """The line that chains this exception to the next, or opens a member of a group."""
    at = next_text(lines, block.length)
    if lines[at].message == '"""':  # multiprocessing quotes a worker's traceback
        at = next_text(lines, at + 1)
    link = _text(lines[at])
    if _CHAIN.match(link):
        if link.startswith("During") and _PROBE.match(exception):
            block.candidates[0] = block.candidates[0]._replace(rank=Rank.HINT)
    elif _MEMBER_RULE.match(lines[at].message):
        if "ExceptionGroup" in exception:
            block.candidates[0] = block.candidates[0]._replace(rank=Rank.WRAPPER)
    else:
        return
    block.length = at + 1
    block.joins_next = True


def _read_failed_hook(lines: Lines) -> BlockMatch:
    """The failure of the hook that was to print an exception, up to that exception's traceback."""
    block = BlockMatch(_FAILED_EXCEPTION_HOOK, 1, joins_next=True)
    block.candidates = [CandidateLine(0, Rank.WRAPPER)]
    last = find(lines, 1, _ORIGINAL, _MOST_HOOK_LINES)
    # If the original was not printed after all, the hook's own exception is all there is.
    if last is not None and lines[next_text(lines, last + 1)].opens_block:
        block.length = last + 1
        block.sections = detail(1, last, _HOOK_TRACEBACK)
    return block


def _read_link_alone(_lines: Lines) -> BlockMatch:
    return BlockMatch(_CHAIN_LABEL, 1, joins_previous=True, joins_next=True)


TOOLCHAIN = Toolchain(
    vendor="python",
    recognisers=(
        Recogniser(r"Traceback \(most recent call last\)", _read_traceback),
        Recogniser(r'^(?:\| +)?File "[^"]*", line \d', _read_traceback),
        Recogniser(r"^Cell In ?\[\d", _read_traceback),
        Recogniser(
            r"^(?:\| +)?(?:[\w.]+Error|[\w.]*Exception|KeyboardInterrupt)(?::|$)", _read_traceback
        ),
        Recogniser(_CHAIN.pattern, _read_link_alone),
        Recogniser(r"Error in sys\.excepthook:$", _read_failed_hook),
        Recogniser(f"^{_ORIGINAL.pattern}", _read_link_alone),
    ),
    facts=(r"^(?:\| +)?(?P<exception>(?:\w+\.)*\w+(?:Error|Exception))(?::|$)",),
    highlights=(
        (r'(?<=File )"[^"]*", line \d+|^Cell In ?\[\d+\], line \d+', Part.LOCATION),
        (rf"^{_TYPE}(?=:|$)|(?<=\d, in )\S+$", Part.SYMBOL),
    ),
)
