"""ExecuTorch: the runtime's log, and the form without a level that its Python bindings print."""

from viewer.blocks.helpers import single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import Fatality, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat

_WHERE = r"^\[\w+\.(?:cpp|h|mm):\d+\] "
# With no level, only its words tell an error from a remark.
_ERRORS = (
    r"Check failed \(|Missing operator: |kernel '.*' not found|Re-registering |Failed to \w"
    r"|Backend \w+ is not (?:registered|available)|Init failed for backend |KernelCall failed "
    r"|CALL_DELEGATE execute failed|Attempted to (?:resize|change) |Memory allocation failed"
    r"|Error (?:setting|resizing) |Input (?:\d+ has unexpected|index \()|No method named "
    r"|Program identifier |PTE file relies |Unhandled dtype "
)

TOOLCHAIN = Toolchain(
    vendor="executorch",
    headers=(
        HeaderFormat(
            r"(?P<level>[DIEF]) \d\d:\d\d:[\d.]+ executorch:[^\]]{1,200}\] ?", r" executorch:"
        ),
    ),
    recognisers=(
        Recogniser(
            f"{_WHERE}(?:{_ERRORS})", single(Message("error"), Rank.REASON, Fatality.LOGGED)
        ),
        Recogniser(
            rf"{_WHERE}In function \S+, assert failed",
            single(Message("assertion"), Rank.REASON, Fatality.FATAL),
        ),
    ),
)
