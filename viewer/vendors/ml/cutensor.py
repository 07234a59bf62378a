"""The logger that cuTENSOR shares with cuTensorNet, cuBLASLt, cuSPARSELt and cuDSS."""

import re

from viewer.blocks.helpers import run_end
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, Lines, Section
from viewer.language import Message
from viewer.model import BlockKind, Level, Part
from viewer.records.parse import HeaderFormat

_DUMP = re.compile(r"useA\d useB\d useC\d|-\w.* -R[a-z]+$")

# Translators: a printout of a tensor's values.
_DUMP_LABEL = Message("dump")
_ELEMENT_WISE_DUMP = Message("element-wise dump")


def _read_dump(lines: Lines) -> BlockMatch:
    """The lines, with no header, on which the library describes an element-wise call."""
    end = max(run_end(lines, 0, _DUMP), 1)
    return BlockMatch(
        _DUMP_LABEL, end, sections=[Section(BlockKind.DETAIL, 0, end - 1, _ELEMENT_WISE_DUMP)]
    )


TOOLCHAIN = Toolchain(
    vendor="cutensor",
    headers=(
        HeaderFormat(
            r"\[\d{4}-\d\d-\d\d [\d:]+\]\[(?i:cu\w+)\]\[\d+\]\[(?P<level>\w+)\](?=\[)",
            levels={"Api": Level.DEBUG, "Hint": Level.INFO},
        ),
    ),
    recognisers=(Recogniser(r"^useA\d useB\d useC\d", _read_dump),),
    facts=(r"^\[(?P<function>cu(?:tensor|blas|sparse|dss)\w+)\]",),
    highlights=(
        (r"(?<=^\[)cu(?:tensor|blas|sparse|dss)\w+(?=\])", Part.SYMBOL),
        (r"\b0X[0-9A-F]{8,}", Part.HEADER),
        (r"\b(?:op[A-D]*|dataType|typeScalar)=\d+|\bCU[A-Z]+_STATUS_\w+", Part.CODE),
    ),
)
