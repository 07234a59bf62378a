"""vLLM's log header, and its notice of a stalled worker. Its workers' prefix is Ray's."""

from viewer.blocks.helpers import single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import Fatality, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat

_TIME_AND_PLACE = r"\d\d-\d\d [\d:.]{8,15} \[?[\w./]+:\d+\](?: |$)"
_STALL = "No available shared memory broadcast block found"
# It is often all that a hung server prints. Signatures pass over info records, so this one's header
# is read as having no level.
_STALL_HEADER = f"INFO {_TIME_AND_PLACE}(?={_STALL})"

TOOLCHAIN = Toolchain(
    vendor="vllm",
    # It is repeated on every line of a record, so it hides the tool's own text as a prefix does.
    prefixes=(f"(?!{_STALL_HEADER})(?:DEBUG|INFO|WARNING|ERROR|CRITICAL) {_TIME_AND_PLACE}",),
    headers=(HeaderFormat(_STALL_HEADER),),
    recognisers=(Recogniser(f"^{_STALL}", single(Message("warning"), Rank.NONE, Fatality.WARNED)),),
)
