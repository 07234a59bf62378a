"""Glow: the error block with its return stack, and the graph verifier's complaints."""

import re

from viewer.blocks.helpers import candidate_lines, detail, find, next_text, plain_end, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level

_CARRIERS = (
    r"got an unexpected ErrorValue:|Converting Error to bool:|discarding new Error:"
    r"|Error while trying to ConstantFold"
)
_MESSAGE = re.compile(r"(?:Error|Warning) message: ")
_STACK = re.compile(r"(?:Error|Warning) return stack:")
_STACK_ENTRY = re.compile(r"\S+:\d+(?: with message:)?$|-{20,}$")
_COMPARISON = re.compile(r"For comparison `")
_NODE_FIELD = re.compile(r"\w+ : ")
_OPERAND = re.compile(r"[LR]HS: ")

_GLOW_ERROR = Message("Glow error")
_RETURN_STACK = Message("return stack")
_VERIFIER = Message("verifier")
_UNSUPPORTED_NODE = Message("unsupported node")
_NODE_FIELDS = Message("node fields")


def _read_error(lines: Lines) -> BlockMatch | None:
    """An error block. The level of its first line, not its wording, says how bad it is."""
    message = find(lines, 0, _MESSAGE, most=4)
    if message is None:
        return None
    stack = find(lines, message + 1, _STACK, most=12)
    if stack is None and message == 0:
        return None
    end = run_end(lines, stack + 1, _STACK_ENTRY) if stack else message + 1
    level = lines[0].level
    fatality = Fatality.LOGGED if level is Level.ERROR else Fatality.FATAL
    if Level.NONE < level < Level.ERROR or lines[message].message.startswith("Warning"):
        fatality = Fatality.WARNED
    block = BlockMatch(_GLOW_ERROR, end, fatality, [CandidateLine(message, Rank.REASON)])
    if fatality is Fatality.WARNED:
        block.candidates = [CandidateLine(0, Rank.NONE)]
    elif stack:
        block.candidates += candidate_lines(message + 1, stack, Rank.NONE)
    block.sections = detail(stack, end, _RETURN_STACK) if stack else []
    return block


def _read_verifier(lines: Lines) -> BlockMatch:
    comparison = find(lines, 1, _COMPARISON, most=40)
    if comparison is None:
        complaint = next_text(lines, 1)
        end = plain_end(lines, complaint, most=12)
        return BlockMatch(
            _VERIFIER, max(end, 1), candidates=candidate_lines(complaint, end, Rank.REASON)
        )
    block = BlockMatch(_VERIFIER, run_end(lines, comparison + 1, _OPERAND))
    block.candidates = [
        *candidate_lines(1, comparison - 1, Rank.NONE),
        CandidateLine(comparison - 1, Rank.REASON),
    ]
    block.joins_next = True
    return block


def _read_unsupported_node(lines: Lines) -> BlockMatch:
    end = run_end(lines, 1, _NODE_FIELD, blanks=1)
    block = BlockMatch(
        _UNSUPPORTED_NODE, end, candidates=[CandidateLine(0, Rank.REASON)], joins_next=True
    )
    block.sections = detail(4, end, _NODE_FIELDS)
    return block


TOOLCHAIN = Toolchain(
    vendor="glow",
    recognisers=(
        Recogniser(_CARRIERS, _read_error, on_info=True),
        Recogniser(r"^(?:Error|Warning) (?:code: [A-Z_]+$|message: )", _read_error),
        Recogniser(r"^In '.*' From '.*'$", _read_verifier),
        Recogniser(r"Unsupported node found while compiling ", _read_unsupported_node),
    ),
    facts=(
        r"^Error code: (?P<error_code>[A-Z_]+)$",
        r"^In '(?P<node>.*)' From '(?P<function>.*)'$",
    ),
)
