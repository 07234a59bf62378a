"""SGLang: its log header, and the report of a kernel library that did not load."""

import re

from viewer.blocks.helpers import detail, find, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat

_ATTEMPT = re.compile(r"- \w+Error: ")
_MOST_REPORT_LINES = 20

_KERNEL_REPORT = Message("kernel report")
# Translators: the search for a library that could not be loaded.
_LINES_ON_SEARCH = Message("lines on the search")


def _read_kernel_report(lines: Lines) -> BlockMatch:
    """The loader's error is the first of the attempts at the end. Older releases list none."""
    block = BlockMatch(_KERNEL_REPORT, 1, Fatality.RAISED, [CandidateLine(0, Rank.WRAPPER)])
    if (first := find(lines, 1, _ATTEMPT, _MOST_REPORT_LINES)) is not None:
        block.length = run_end(lines, first, _ATTEMPT)
        block.candidates.append(CandidateLine(first, Rank.REASON))
        block.sections = detail(1, first - 1, _LINES_ON_SEARCH)
    return block


TOOLCHAIN = Toolchain(
    vendor="sglang",
    # The time, and the place in each kind of parallelism: "[2025-06-01 10:00:00 DP1 TP3]". That
    # names no stream, because only a record's first line has it, and not the traceback below.
    headers=(HeaderFormat(r"\[\d{4}-\d\d-\d\d [\d:.]{8,12}(?: [A-Z_]{0,5}[CDEPT]P\d+)+\](?: |$)"),),
    recognisers=(Recogniser(r"^\[sgl_kernel\] CRITICAL: Could not load", _read_kernel_report),),
)
