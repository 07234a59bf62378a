"""Build drivers: CMake, ninja, make, Bazel and pip."""

import re

from viewer.blocks.helpers import candidate_lines, run_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, Section
from viewer.blocks.wording import rank_of
from viewer.language import Message
from viewer.model import BlockKind, Level

_AFTER_CMAKE = re.compile(r"-- |CMake (?:\w+ )?(?:Error|Warning)|Call Stack \(most recent")
_CALL_STACK = re.compile(r"Call Stack \(most recent|\S+:\d+ \(\w+\)$|This warning is for project")
_NESTED_BUILD = re.compile(
    r"It fails with the following output|Compiler output|The output was|.*returned error code \d+:$"
)
_NEXT_STEP = re.compile(r"ninja: |FAILED: |\[\d+/\d+\] ")
_PIP_EXIT = re.compile(r"exit code: \d")
_WARNING = re.compile(r"^warning: |:\d+: \w*Warning: ")
_MOST_MESSAGE_LINES = 60

_CMAKE_ERROR = Message("CMake error")
_CMAKE_WARNING = Message("CMake warning")
_FAILED_STEP = Message("failed step")
_FAILED_ACTION = Message("failed action")
_PIP_BUILD = Message("pip build")
_MAKE = Message("make")
_GRADLE_FAILURE = Message("Gradle failure")


def _read_cmake(lines: Lines) -> BlockMatch:
    """A CMake error or warning.

    The first line says only where. The message is wrapped below it, and two blank lines end it.
    """
    head = lines[0].message
    is_error = head.startswith("CMake Error")
    block = BlockMatch(
        _CMAKE_ERROR if is_error else _CMAKE_WARNING, 1, has_follow_on_errors=is_error
    )
    block.fatality = Fatality.FATAL if is_error else Fatality.WARNED
    if not head.endswith("):") and not re.search(r"(?:Error|Warning)(?: in \S+| at \S+)?:$", head):
        block.candidates = [CandidateLine(0, Rank.REASON if is_error else Rank.NONE)]
        return block
    text: list[int] = []
    for index in range(1, _MOST_MESSAGE_LINES):
        line = lines[index]
        if line.is_routine or line.has_header or _AFTER_CMAKE.match(line.message):
            break
        if line.message:
            text.append(index)
        elif text and index - text[-1] == 2:
            break
        if _NESTED_BUILD.match(line.message):
            # The output of a test build follows, and its own error says more.
            block.opens_incident, block.has_follow_on_errors = True, False
            break
    block.length = run_end(lines, text[-1] + 1 if text else 1, _CALL_STACK, blanks=2)
    first = text[0] if text else 0
    rank = (
        Rank.VAGUE
        if block.opens_incident or not text
        else rank_of(lines[first].message, Rank.REASON)
    )
    block.candidates = [CandidateLine(first, rank if is_error else Rank.NONE)]
    block.candidates += (
        [] if block.opens_incident else [CandidateLine(index, Rank.NONE) for index in text[1:]]
    )
    return block


def _read_failed_step(lines: Lines) -> BlockMatch:
    """ninja's FAILED line and the command below it. What the command wrote comes next."""
    block = BlockMatch(
        _FAILED_STEP, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)], opens_incident=True
    )
    command = lines[1]
    if (
        command.message
        and not command.has_header
        and not re.search(r": (?:fatal )?error", command.text)
    ):
        block.length = 2
        block.sections = [Section(BlockKind.SOURCE, 1, 1, language="bash")]
        # If the output holds no error, its only line is the best guess.
        if lines[2].is_plain and _NEXT_STEP.match(lines[3].message):
            block.length = 3
            block.candidates.append(CandidateLine(2, Rank.HINT))
    return block


def _read_bazel_action(_lines: Lines) -> BlockMatch:
    return BlockMatch(
        _FAILED_ACTION, 1, Fatality.FATAL, [CandidateLine(0, Rank.VAGUE)], opens_incident=True
    )


def _read_pip_subprocess(lines: Lines) -> BlockMatch:
    """pip's heading over the output of a failed build, and that output if it marks no error."""
    end = run_end(lines, 1, re.compile(r"[×│╰]"), blanks=1)
    block = BlockMatch(
        _PIP_BUILD, end, Fatality.FATAL, candidate_lines(0, end, Rank.WRAPPER), opens_incident=True
    )
    # A build that a signal ended did not choose its last words.
    has_exited = end > 2 and _PIP_EXIT.search(lines[end - 2].message)
    if has_exited and (last := _last_of_unmarked_output(lines, end)):
        block.length = last + 1
        block.candidates += candidate_lines(end, last, Rank.NONE)
        block.candidates.append(CandidateLine(last, rank_of(lines[last].message, Rank.REASON)))
    return block


def _last_of_unmarked_output(lines: Lines, start: int) -> int | None:
    """The last line that a build wrote, if that is plain and the rest are at worst warnings."""
    last = None
    for index in range(start, start + _MOST_MESSAGE_LINES):
        line = lines[index]
        if line.message == "[end of output]":
            return last
        if line.is_plain:
            last = index
        elif line.is_routine or line.level is Level.WARNING or _WARNING.search(line.message):
            last = None
        elif line.message:
            break
    return None


def _read_make(lines: Lines) -> BlockMatch:
    message = lines[0].message
    if message.endswith("(ignored)"):
        return BlockMatch(_MAKE, 1, Fatality.WARNED, [CandidateLine(0, Rank.NONE)])
    is_relayed = "*** [" in message or "*** Waiting" in message or "*** Deleting" in message
    if is_relayed or "recipe for target" in message:
        return BlockMatch(
            _MAKE, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)], blames_previous=True
        )
    return BlockMatch(_MAKE, 1, Fatality.FATAL, [CandidateLine(0, Rank.REASON)])


def _read_gradle(lines: Lines) -> BlockMatch:
    """Gradle's "What went wrong", in which each ">" line is the cause of the one above it."""
    end = 1
    causes = []
    while end < _MOST_MESSAGE_LINES and (line := lines[end]).message:
        if line.own_marks(lines[0]) or line.message.startswith("> "):
            causes.append(end)
        elif line.has_header:
            break
        end += 1
    at = causes[-1] if causes else min(1, end - 1)
    block = BlockMatch(
        _GRADLE_FAILURE,
        end,
        Fatality.FATAL,
        candidate_lines(0, end, Rank.NONE),
        joins_previous=True,
    )
    block.candidates[at] = CandidateLine(at, rank_of(lines[at].message, Rank.ERROR))
    return block


TOOLCHAIN = Toolchain(
    vendor="build",
    recognisers=(
        Recogniser(r"^CMake (?:Error|Warning|Deprecation Warning)", _read_cmake),
        Recogniser(r"^FAILED: (?:\[code=\d+\] )?[\w./]\S*(?: \S*[./]\S*)*$", _read_failed_step),
        Recogniser(
            r"^ninja: build stopped", single(Message("ninja"), Rank.WRAPPER, Fatality.FATAL)
        ),
        Recogniser(r"make(?:\[\d+\])?: \*\*\* |^\S*[Mm]akefile\S*:\d+: \*\*\* ", _read_make),
        Recogniser(r"make(?:\[\d+\])?: \[.*\(ignored\)$", _read_make),
        Recogniser(r"^\S+:\d+: recipe for target .* failed$", _read_make),
        Recogniser(r"^\* What went wrong:$", _read_gradle),
        Recogniser(
            r"^Error in fail: ", single(Message("Starlark error"), Rank.REASON, Fatality.FATAL)
        ),
        Recogniser(r" failed: \((?:Exit|Killed|Aborted|Segmentation)", _read_bazel_action),
        Recogniser(r"^error: subprocess-exited-with-error", _read_pip_subprocess),
    ),
    facts=(
        r"^FAILED: (?:\[code=\d+\] )?(?P<target>\S+)",
        r"make(?:\[\d+\])?: \*\*\* \[(?:[^\]]*: )?(?P<target>[^\]]+)\]",
        r"^CMake Error at (?P<location>\S+:\d+)",
    ),
    progress={
        Message("build steps"): r"\[(?: *\d+/\d+| *\d+%|[\d,]+ / [\d,]+)\] (?:[A-Z]|\S*/|[cg]\+\+)",
        Message("CMake checks"): r"-- (?:Detecting|Performing Test|Looking for|Check (?:for|size))",
        # Translators: the lines on which Cargo compiles crates.
        Message("crates compiled"): r"(?:Compiling|Downloaded|Checking) [\w-]+ v\d",
    },
)
