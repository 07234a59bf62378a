"""The tags of torchrun, and its closing table, which seldom gives the cause."""

import re

from viewer.blocks.helpers import detail, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_TABLE = re.compile(
    r"[=-]{10,}$|\S+ FAILED$|Failures:|<NO_OTHER_FAILURES>|\[\d+\]:$|Root Cause \(first"
    r"|(?:time|host|rank|exitcode|error_file) *:|traceback *: (?!Traceback)"
)
_SIGNAL = re.compile(r"exitcode *: -\d|traceback *: Signal")

_TORCHRUN_SUMMARY = Message("torchrun summary")
_LIST_OF_RANKS = Message("torchrun's list of ranks")


def _read_table(lines: Lines) -> BlockMatch | None:
    end = run_end(lines, 1, _TABLE)
    if end == 1:
        return None
    signals = [index for index in range(end) if _SIGNAL.match(lines[index].message)]
    block = BlockMatch(
        _TORCHRUN_SUMMARY,
        end,
        Fatality.FATAL,
        [CandidateLine(0, Rank.WRAPPER)],
        joins_previous=True,
    )
    block.candidates += [CandidateLine(index, Rank.WRAPPER) for index in signals if index]
    if not signals:
        block.sections = detail(1, end, _LIST_OF_RANKS)
    return block


TOOLCHAIN = Toolchain(
    vendor="pytorch",
    prefixes=(
        r"\[(rank\d+)\]: ?",  # torch.distributed
        # --tee: the role and the local rank. A training loop's own counter looks the same.
        r"\[(?!(?:epoch|step|iter|batch|fold|layer|gpu|cuda|errno)\d)([a-z][a-z_-]*\d+)\]:",
        r"[\w./-]{1,40} (?=\[(?:rank|default)\d+\]:)",  # a scheduler's own tag before a rank's
    ),
    recognisers=(
        Recogniser(r"^\S+ FAILED$", _read_table),
        Recogniser(r"^Root Cause \(first observed failure\)", _read_table),
    ),
)
