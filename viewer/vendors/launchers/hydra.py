"""Hydra's short form of an error, which has neither a level nor a traceback."""

import re

from viewer.blocks.helpers import candidate_lines, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_ADVICE = re.compile(
    r"See https://hydra\.cc/|missing EQUAL at |(?:extraneous|mismatched) input "
    r"|To append to your (?:config|default list) use "
    r"|Key '[^']+' (?:is )?not in |full_key: |object_type="
)

_FAILED_CALL = Message("failed call")
_BAD_OVERRIDE = Message("bad override")


def _read_failed_call(lines: Lines) -> BlockMatch | None:
    """The `repr` of what a target raised stands on the line below the target's name."""
    if not lines[1].message:
        return None
    candidates = [CandidateLine(0, Rank.WRAPPER), CandidateLine(1, Rank.REASON)]
    return BlockMatch(_FAILED_CALL, 2, Fatality.RAISED, candidates)


def _read_bad_override(lines: Lines) -> BlockMatch | None:
    """A refused override and its advice, without which the words could be any parser's."""
    end = run_end(lines, 1, _ADVICE)
    if end == 1:
        return None
    return BlockMatch(_BAD_OVERRIDE, end, Fatality.RAISED, candidate_lines(0, end, Rank.REASON))


TOOLCHAIN = Toolchain(
    vendor="hydra",
    recognisers=(
        Recogniser(r"^Error in call to target '[^']+':$", _read_failed_call),
        Recogniser(
            r"^(?:Could not override|Error parsing override|mismatched input|extraneous input"
            r"|no viable alternative at input) '",
            _read_bad_override,
        ),
    ),
)
