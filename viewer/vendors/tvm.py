"""TVM's log header, and its failed checks below a banner."""

from viewer.model import Level
from viewer.vendors.toolchain import Header, Outcome, Rank, Recogniser, Toolchain, single

TOOLCHAIN = Toolchain(
    vendor="tvm",
    headers=(
        Header(
            r"\[\d\d:\d\d:\d\d\] (?:\S+:\d+): (?P<level>Warning|InternalError|Error): ",
            levels={"InternalError": Level.FATAL},
        ),
    ),
    recognisers=(
        Recogniser(r"^Check failed: .* is false", single("check", Rank.REASON, Outcome.RAISED)),
    ),
)
