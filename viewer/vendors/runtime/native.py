"""Native crashes: C asserts, uncaught C++ exceptions, signals, sanitizers and stack traces."""

import re

from viewer.blocks.frames import NATIVE, Frame, frame_sections, key_frame_names, native_frames
from viewer.blocks.helpers import candidate_lines, detail, find, next_text, plain_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.blocks.wording import rank_of
from viewer.language import Message
from viewer.model import Part

_FRAME_FORMS = (
    r"#\d+ +0x[0-9a-fA-F]+ ",  # LLVM, sanitizers, gdb
    r"(?:PC: )?@ +0x[0-9a-fA-F]+ ",  # glog, Abseil
    r"frame #\d+: ",  # c10
    r"\[bt\] \(\d+\) ",  # TVM, MXNet
    r"\d+ +\S+ +(?:0x000|00000)0[0-9a-f]{12} ",  # macOS
    r'Binary file "[^"]*",? (?:at |\[0x)',  # Python's faulthandler
    r"<unknown> at 0x[0-9a-fA-F]+$",  # the same
    r"#\d+ pc [0-9a-f]{8,16} ",  # Android
    r"\d+ +   0x[0-9a-fA-F]+ ",  # TensorRT-LLM
    r"(?:\[\S+:\d+\] \[ ?\d+\] )?\S*[\w)] ?\[0x[0-9a-fA-F]+\]$",  # backtrace_symbols, Open MPI
)
_FRAME = re.compile("|".join(_FRAME_FORMS))
_NUMBERED_FRAME = re.compile(r"\d+: \S")
_FRAME_SOURCE = re.compile(r"at \S+:\d+")
_BANNERS = (
    r"\*\*\* (?:Check failure stack trace|BEGIN MANGLED STACK TRACE|Begin stack trace)",
    r"Exception raised from .* \(most recent call first\)",
    r"Stack trace(?: returned \d+ entries)?:$",
    r"stack backtrace:$",
)
_BANNER = re.compile("|".join(_BANNERS))
_ADDRESS = re.compile(
    r"0x[0-9a-fA-F]+|\+ \d+|\(unknown\)|<unknown function>|\S*[/\\][^\s(]*|\.so\S*"
    r'|^Binary file "[^"]*"|<unknown>| pc [0-9a-f]+|\((?:BuildId:|offset) \w+\)'
)
_INTERPRETER = re.compile(
    r"\b_?Py[A-Z_]|\bpython[\d.]*(?:[:(\[)+ ]|\.exe|$)|libpython|python\d+\.dll"
)
# The machinery of dying: logging, throwing, aborting and starting up.
_PLUMBING = re.compile(
    r"(?i)\b(?:abort|raise|gsignal|_*assert\w*|_*pthread\w*|_sigtramp|_start|_*libc_start\w*|clone\d?"
    r"|start_thread|_*cxa_\w+|terminate)\b|LogMessage|Logger::|log_internal|google\d*(?:::)?Log"
    r"|Stack_?Trace|Backtrace|print_traceback|SignalHandler|signal_handler|c10::Error|CheckFail"
    r"|throw\w*Error|LogFatal|__(?:asan|interceptor|sanitizer|rustc)|panicking|unwrap_failed"
    r"|\b(?:core|std)::(?:ops|rt|sys|panic)|PyInit_"
)
_NAME = re.compile(r"[A-Za-z_][\w:~<>]{3,}")
_SANITIZER_REASON = re.compile(r"(?:==\d+== ?)?ERROR: \w+Sanitizer:")
_SANITIZER_END = re.compile(r"==\d+==ABORTING|={10,}$")

_INTERPRETER_FRAMES = Message("interpreter frames")
_STACK_TRACE = Message("stack trace")
_ASSERTION = Message("assertion")
_UNCAUGHT_EXCEPTION = Message("uncaught exception")
_SANITIZER_REPORT = Message("sanitizer report")
_SHADOW_MEMORY = Message("shadow memory and its legend")
_SIGNAL = Message("signal")
_ABORT = Message("abort")


def classify_frame(text: str) -> tuple[str, str]:
    """A frame's function, and the kind of fold that it belongs in (empty for a key frame)."""
    symbol = _ADDRESS.sub(" ", re.sub(r"^(?:frame|PC:|\[bt\]|\d+ +\S+ +(?=0))", "", text))
    names = _NAME.findall(symbol)
    if _INTERPRETER.search(symbol) or (not names and _INTERPRETER.search(text)):
        return "", _INTERPRETER_FRAMES
    if not names or _PLUMBING.search(symbol):
        return "", NATIVE
    return " ".join(names[:3]), ""


def read_frames(lines: Lines, start: int, numbered: bool = False) -> tuple[list[Frame], int]:
    """The run of native frames at `start`, and the index after it."""
    spans: list[tuple[int, int, str, str]] = []
    end = start
    while text := lines[end].message:
        if _FRAME.match(text) or (numbered and _NUMBERED_FRAME.match(text)):
            spans.append((end, end, *classify_frame(text)))
        elif spans and _FRAME_SOURCE.match(text):
            spans[-1] = (spans[-1][0], end, *spans[-1][2:])
        else:
            break
        end += 1
    return native_frames(spans), end


def _read_stack(lines: Lines) -> BlockMatch:
    has_banner = bool(_BANNER.search(lines[0].message))
    frames, end = read_frames(lines, int(has_banner), numbered=has_banner)
    block = BlockMatch(_STACK_TRACE, max(end, 1), joins_previous=True)
    block.sections, block.frames = frame_sections(frames), key_frame_names(frames)
    return block


def _read_assertion(lines: Lines) -> BlockMatch:
    # A bare test of a pointer or a flag only confirms that something above went wrong.
    is_bare = re.search(r"Assertion [`'](?:[\w.>-]+(?: != \w+)?|!\w+)' failed", lines[0].message)
    return BlockMatch(
        _ASSERTION, 1, Fatality.FATAL, [CandidateLine(0, Rank.VAGUE if is_bare else Rank.REASON)]
    )


def _read_uncaught(lines: Lines) -> BlockMatch:
    block = BlockMatch(_UNCAUGHT_EXCEPTION, 1, Fatality.FATAL, [CandidateLine(0, Rank.VAGUE)])
    at = 0 if lines[0].message.startswith("what():") else next_text(lines, 1, blanks=1)
    if lines[at].message.startswith("what():"):
        reason = lines[at].message.removeprefix("what():").strip()
        announces = not reason or reason.endswith(":")
        rest = next_text(lines, at + 1, blanks=announces)
        end = plain_end(lines, rest, most=4)
        block.length = end if end > rest else at + 1
        block.candidates = [CandidateLine(at, rank_of(reason, Rank.REASON))]
        block.candidates += candidate_lines(rest, end, Rank.REASON if announces else Rank.NONE)
        if announces and end > rest:
            block.candidates[0] = CandidateLine(at, Rank.VAGUE)
    return block


def _read_sanitizer(lines: Lines) -> BlockMatch:
    summary = find(lines, 1, re.compile(r"SUMMARY: \w+Sanitizer"), most=400)
    # After a signal, a DEADLYSIGNAL banner and a rule stand above the line that says what it was.
    reason = find(lines, 0, _SANITIZER_REASON, most=4) or 0
    block = BlockMatch(_SANITIZER_REPORT, reason + 1, Fatality.FATAL)
    block.candidates = [CandidateLine(reason, Rank.REASON)]
    if summary is not None:
        last = find(lines, summary, _SANITIZER_END, most=60) or summary
        block.length = last + 1
        block.sections = detail(summary + 1, last + 1, _SHADOW_MEMORY)
        index = 1
        while index < summary:
            frames, end = read_frames(lines, index)
            block.sections += frame_sections(frames)
            block.frames = block.frames or key_frame_names(frames)
            index = max(end, index + 1)
    return block


def _read_signal(_lines: Lines) -> BlockMatch:
    return BlockMatch(_SIGNAL, 1, Fatality.FATAL, [CandidateLine(0, Rank.SYMPTOM)], is_death=True)


def _read_abort(_lines: Lines) -> BlockMatch:
    return BlockMatch(
        _ABORT, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)], blames_previous=True
    )


_SIGNAL_NAMES = (
    "Segmentation fault|Bus error|Illegal instruction|Floating point exception|Killed"
    r"|User defined signal \d|CPU time limit exceeded"
)

TOOLCHAIN = Toolchain(
    vendor="runtime",
    recognisers=(
        *(Recogniser(f"^{form}", _read_stack) for form in _FRAME_FORMS),
        *(Recogniser(f"^{banner}", _read_stack) for banner in _BANNERS),
        Recogniser(r": Assertion [`'].*' failed|Assertion failed: .*, line \d", _read_assertion),
        Recogniser(r"^Assertion failed: .*: \d+\)$", _read_assertion),
        Recogniser(r"terminate called |^what\(\): ", _read_uncaught),
        Recogniser(
            r"terminating (?:due to|with) uncaught",
            # Translators: an exception that nothing caught.
            single(Message("uncaught"), Rank.REASON, Fatality.FATAL),
        ),
        Recogniser(r"(?:ERROR|WARNING): \w+Sanitizer:", _read_sanitizer),
        Recogniser(r"^DATA RACE$", _read_sanitizer),
        Recogniser(r"^(?:Address|Leak|Thread|Memory)Sanitizer:", _read_sanitizer),
        Recogniser(
            r":\d+: runtime error: ", single(_SANITIZER_REPORT, Rank.REASON, Fatality.LOGGED)
        ),
        Recogniser(
            rf"(?:^|: +|\d +|\][+-] +)(?:{_SIGNAL_NAMES})(?:$|: \d|  | \(core dumped)", _read_signal
        ),
        Recogniser(r"\*\*\* (?:SIG[A-Z]+ |Received signal |Process received signal)", _read_signal),
        Recogniser(r"(?:^|\d +)(?:Aborted(?:$|  | \(core dumped)|Abort trap: \d)", _read_abort),
        Recogniser(r"\*\*\* Aborted at \d", _read_abort),
    ),
    facts=(
        r"(?P<location>[^\s:]+:\d+): .*: Assertion [`'](?P<assertion>.*)' failed",
        r"terminate called after throwing an instance of '(?P<exception>[^']+)'",
    ),
    highlights=(
        (r"\bSIG[A-Z]{3,6}\b", Part.CODE),
        (r"\[0x[0-9a-fA-F]+\]$|\b0x[0-9a-f]{12,}", Part.HEADER),
    ),
)
