"""How Go, Kotlin, Ruby, Perl, Lua, Elixir, protoc and TeX report errors, with no usual marker."""

import re

from viewer.blocks.frames import FRAMES
from viewer.blocks.helpers import detail, next_text, run_end, single, unmarked
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_SIGNATURE = re.compile(r"(?:have|want) \(")
_CYTHON_ERROR = re.compile(r"\S+\.p(?:yx?|x[di]):\d+:\d+: ")
_MOST_CYTHON_LINES = 14
_REMARK = re.compile(r": (?:warning:|note:|can inline|inlining|leaking)|escapes?\b|to heap")
_PERL_WARNING = re.compile(r"^Use of |isn't numeric|redefined|deprecated|^Wide char|experimental")
_GO_STACK = re.compile(
    r"goroutine \d+ |\S+\(.*\)$|\S+\.(?:go|s):\d+|created by |\[signal |panic: .*(?<!\])$"
)
_SCRIPT_FRAME = re.compile(r"(?:from )?\S+:\d+(?::in |: )|stack traceback:|\[C\]: ")

_COMPILER_ERROR = Message("compiler error")
_PANIC = Message("panic")
_EXCEPTION = Message("exception")
_ERROR = Message("error")


def _read_placed(lines: Lines) -> BlockMatch | None:
    if _REMARK.search(lines[0].message):
        return None
    end = run_end(lines, 1, _SIGNATURE)
    return BlockMatch(
        _COMPILER_ERROR,
        end,
        Fatality.FATAL,
        [CandidateLine(0, Rank.REASON)],
        source_line=0,
        has_follow_on_errors=True,
    )


def _read_cython_error(lines: Lines) -> BlockMatch | None:
    """A title, the source between two rules, and then the place and the message."""
    for at in range(2, _MOST_CYTHON_LINES):
        if _CYTHON_ERROR.match(lines[at].message):
            block = BlockMatch(
                _COMPILER_ERROR, at + 1, Fatality.FATAL, [CandidateLine(at, Rank.REASON)]
            )
            block.source_line, block.has_follow_on_errors = at, True
            return block
    return None


def _read_go_panic(lines: Lines) -> BlockMatch | None:
    start = 1 + (lines[0].message.endswith("[recovered]") and lines[1].message.startswith("panic"))
    end = run_end(lines, start, _GO_STACK, blanks=1)
    if end == start:
        return None
    return BlockMatch(
        _PANIC, end, Fatality.FATAL, [CandidateLine(0, Rank.REASON)], detail(6, end, FRAMES)
    )


def _read_uncaught(lines: Lines) -> BlockMatch:
    end = run_end(lines, 1, _SCRIPT_FRAME)
    return BlockMatch(
        _EXCEPTION, end, Fatality.RAISED, [CandidateLine(0, Rank.REASON)], detail(4, end, FRAMES)
    )


def _read_announced(lines: Lines) -> BlockMatch:
    """A line that says only that the reason comes next."""
    at = next_text(lines, 1, blanks=1)
    if not lines[at].is_plain:
        return BlockMatch(
            _ERROR, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)], joins_next=True
        )
    return BlockMatch(
        _ERROR,
        at + 1,
        Fatality.FATAL,
        [CandidateLine(0, Rank.WRAPPER), CandidateLine(at, Rank.ERROR)],
    )


def _read_died(lines: Lines) -> BlockMatch | None:
    """Perl's "... at FILE line N.", unless it is a known warning: the two look alike."""
    if _PERL_WARNING.search(lines[0].message):
        return None
    return unmarked(Rank.HINT)


TOOLCHAIN = Toolchain(
    vendor="runtime",
    is_fallback=True,
    recognisers=(
        Recogniser(r"^\S+\.go:\d+:\d+: ", _read_placed),
        Recogniser(r"^\S+\.proto:\d+:\d+: ", _read_placed),
        Recogniser(r"^e: \S+\.kts?:", _read_placed),
        Recogniser(r"^Error compiling Cython file:", _read_cython_error),
        Recogniser(r"^(?:panic|fatal error): ", _read_go_panic),
        Recogniser(r"^\S+:\d+:in [`'].*\([\w:]*(?:Error|Exception|Errno::)\w*\)$", _read_uncaught),
        Recogniser(r"^\*\* \([A-Z][\w.]+\) ", _read_uncaught),
        Recogniser(r"^lua(?:jit|[\d.]*): \S+:\d+: ", _read_uncaught),
        Recogniser(r"^rake aborted!$|^Warning, treated as error:$", _read_announced),
        Recogniser(r"^[A-Za-z].* at \S+ line \d+[.,]", _read_died),
        Recogniser(
            r"^! (?:Undefined control|Missing \S+ inserted|\w+(?: \w+)? Error: |I can't find)",
            single(Message("TeX error"), Rank.REASON, Fatality.FATAL),
        ),
    ),
)
