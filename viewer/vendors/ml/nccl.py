"""NCCL's log, in which WARN is the level of errors."""

import re

from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.model import Level
from viewer.records.parse import HeaderFormat

_RETURN = r"\S+\.\w+:\d+ -> \d+"
_RETURN_PATH = re.compile(_RETURN)

# Translators: the calls through which an error code was returned.
_RETURN_PATH_LABEL = Message("return path")
_NCCL_RETURN_PATH = Message("NCCL return path")
_LAST_NCCL_ERROR = Message("last NCCL error")


def _read_return_path(lines: Lines) -> BlockMatch | None:
    if lines[0].vendor != "nccl":
        return None
    end = run_end(lines, 0, _RETURN_PATH)
    return BlockMatch(
        _RETURN_PATH_LABEL, end, sections=detail(0, end, _NCCL_RETURN_PATH), joins_previous=True
    )


def _read_last_error(lines: Lines) -> BlockMatch:
    """PyTorch's "Last error:", and NCCL's own message on the line below."""
    has_reason = bool(lines[1].message) and not lines[1].has_header
    has_reason = has_reason and not lines[1].message.startswith("Exception raised from")
    candidates = [CandidateLine(1, Rank.REASON)] if has_reason else []
    return BlockMatch(
        _LAST_NCCL_ERROR, 1 + has_reason, Fatality.LOGGED, candidates, joins_previous=True
    )


TOOLCHAIN = Toolchain(
    vendor="nccl",
    headers=(
        HeaderFormat(
            r"(?:\[[\d :-]{19}\] )?[\w.-]+:\d+:\d+ (?:\[\d+\] )?"
            # Early releases of NCCL 2 leave out their name, but give the place of a warning.
            r"(?:\S+:\d+ (?:\(\w+\) )?(?:NCCL )?|NCCL )(?P<level>WARN|INFO|TRACE|CALL) ?",
            levels={"WARN": Level.ERROR, "CALL": Level.DEBUG},
        ),
    ),
    recognisers=(
        Recogniser(f"^{_RETURN}", _read_return_path, on_info=True),
        Recogniser(r"^Last error:$", _read_last_error),
    ),
    facts=(r"WorkNCCL\(SeqNum=(?P<sequence>\d+), OpType=(?P<collective>\w+)",),
)
