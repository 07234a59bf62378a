"""Triton Inference Server: its table of models. Its log header is glog's."""

import re

from viewer.blocks.helpers import run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Lines, Rank
from viewer.language import Message

_WRAPPED_ROW = re.compile(r"\| +\| +\| ")

_MODEL_STATUS = Message("model status")


def _read_unavailable(lines: Lines) -> BlockMatch:
    """The row of a model that failed. It repeats an error record, which is not cut to a width."""
    end = run_end(lines, 1, _WRAPPED_ROW)
    return BlockMatch(
        _MODEL_STATUS, end, candidates=[CandidateLine(0, Rank.REASON)], is_summary=True
    )


TOOLCHAIN = Toolchain(
    vendor="triton-server",
    recognisers=(Recogniser(r"^\|[^|]+\|[^|]+\| UNAVAILABLE: [A-Z]", _read_unavailable),),
    facts=(r"failed to load '(?P<model>[^']+)' version \d",),
)
