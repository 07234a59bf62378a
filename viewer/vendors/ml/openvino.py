"""OpenVINO's exceptions, which name each layer that rethrew them before they give the reason."""

import re

from viewer.blocks.helpers import candidate_lines, run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Lines, Rank
from viewer.language import Message

_LAYER = r"(?:Exception from|Check '.*' failed at) \S+:\d+:$"
# A plugin puts the node's name before its check, and the Python binding words of its own.
_WRAPPER = re.compile(
    rf"(?:Caught exception: |\[\w+\] .*)?{_LAYER}"
    r"|FrontEnd API failed with \w+:$|Model wasn't fully converted\.$|Summary:$"
    r"|While validating node .*:$"
)

_OPENVINO_EXCEPTION = Message("OpenVINO exception")


def _read_exception(lines: Lines) -> BlockMatch:
    reason = run_end(lines, 1, _WRAPPER)
    block = BlockMatch(
        _OPENVINO_EXCEPTION,
        reason,
        candidates=candidate_lines(0, reason, Rank.WRAPPER),
        joins_previous=True,
    )
    if lines[reason].message and not lines[reason].has_header:
        block.candidates.append(CandidateLine(reason, Rank.REASON))
        block.length += 1
    return block


TOOLCHAIN = Toolchain(vendor="openvino", recognisers=(Recogniser(f"^{_LAYER}", _read_exception),))
