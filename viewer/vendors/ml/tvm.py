"""TVM's log header, and its failed checks below a banner."""

from viewer.blocks.helpers import single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import Fatality, Rank
from viewer.language import Message
from viewer.model import Level
from viewer.records.parse import HeaderFormat

TOOLCHAIN = Toolchain(
    vendor="tvm",
    headers=(
        HeaderFormat(
            r"\[\d\d:\d\d:\d\d\] (?:\S+:\d+): (?P<level>Warning|InternalError|Error): ",
            levels={"InternalError": Level.FATAL},
        ),
    ),
    recognisers=(
        Recogniser(
            r"^Check failed: .* is false",
            # Translators: an internal check that failed.
            single(Message("check"), Rank.REASON, Fatality.RAISED),
        ),
    ),
)
