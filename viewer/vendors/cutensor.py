"""The logger that cuTENSOR shares with cuTensorNet, cuBLASLt, cuSPARSELt and cuDSS."""

import re

from viewer.model import BlockKind, Level, Part
from viewer.vendors.toolchain import Found, Header, Lines, Recogniser, Section, Toolchain, run_end

_DUMP = re.compile(r"useA\d useB\d useC\d|-\w.* -R[a-z]+$")


def _read_dump(lines: Lines) -> Found:
    """The library describes an element-wise call on lines of their own, with no header."""
    end = max(run_end(lines, 0, _DUMP), 1)
    return Found("dump", end, sections=[Section(BlockKind.DETAIL, 0, end - 1, "element-wise dump")])


TOOLCHAIN = Toolchain(
    vendor="cutensor",
    headers=(
        Header(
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
