"""Rust: rustc's diagnostics and panics."""

import re

from viewer.blocks.helpers import run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section, TestName
from viewer.language import Message
from viewer.model import BlockKind

_BODY = re.compile(r"-->|:::|\d* *[|+~-](?: |$)|= \w+:|\.\.\.|help: |note: ")
_LIBRARY = re.compile(r"/rustc/|\.cargo[/\\]| library/")
# cargo runs each test in a thread of that name.
_TEST_THREAD = re.compile(r"thread '(\w+(?:::\w+)+|test_\w+)'")

_RUSTC_WARNING = Message("rustc warning")
_RUSTC_ERROR = Message("rustc error")
_PANIC = Message("panic")


def _read_diagnostic(lines: Lines) -> BlockMatch | None:
    if not lines[1].message.startswith("-->"):
        return None
    end = run_end(lines, 1, _BODY)
    quoted = (index for index in range(2, end) if lines[index].message[0].isdigit())
    sections = [Section(BlockKind.SOURCE, index, index, language="rust") for index in quoted]
    if lines[0].message.startswith("warning"):
        return BlockMatch(
            _RUSTC_WARNING, end, Fatality.WARNED, [CandidateLine(0, Rank.NONE)], sections
        )
    block = BlockMatch(_RUSTC_ERROR, end, Fatality.FATAL, [CandidateLine(0, Rank.REASON)], sections)
    block.has_follow_on_errors, block.source_line = True, 1
    return block


def _read_panic(lines: Lines) -> BlockMatch:
    # Since Rust 1.73 the message is on the line below the place.
    at = int(lines[0].message.endswith(":") and bool(lines[1].message))
    end = run_end(lines, at + 1, re.compile(r"left: |right: |note: run with"))
    block = BlockMatch(_PANIC, end, Fatality.RAISED, [CandidateLine(at, Rank.REASON)])
    if at and lines[at].message.endswith(":") and lines[end].opens_block:
        # It quotes the output of a command that failed.
        block.candidates, block.joins_next = [CandidateLine(at, Rank.VAGUE)], True
    if _TEST_THREAD.match(lines[0].message):
        block.test = (TestName(0, _TEST_THREAD),)
    if not _LIBRARY.search(lines[0].message):
        block.users_frame = 0
    return block


TOOLCHAIN = Toolchain(
    vendor="rust",
    recognisers=(
        Recogniser(r"^(?:error(?:\[\w+\])?|warning): ", _read_diagnostic),
        Recogniser(r"^thread '.*'(?: \(\d+\))? panicked at ", _read_panic),
    ),
    facts=(
        r"^--> (?P<location>\S+:\d+:\d+)",
        r"^thread '(?P<thread>[^']*)'.* panicked at (?:'.*', )?(?P<location>\S+:\d+:\d+)",
    ),
)
