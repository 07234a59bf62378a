"""git, which builds and experiment trackers ask for a version and can do without."""

from viewer.blocks.helpers import next_text
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message

_NO_ANSWER = (
    r"^fatal: (?:[Nn]ot a git repository|detected dubious ownership|No names found"
    r"|No (?:annotated )?tags can describe|no tag exactly matches)"
)
_ADVICE = (
    "To add an exception for this directory",
    "git config --global --add safe.directory",
    "Stopping at filesystem boundary",
)

_GIT_ERROR = Message("git error")


def _read_fatal(lines: Lines) -> BlockMatch:
    """A message with its advice. It is fatal to git, and says nothing of git's caller."""
    end = 1
    while lines[at := next_text(lines, end, blanks=1)].message.startswith(_ADVICE):
        end = at + 1
    return BlockMatch(_GIT_ERROR, end, Fatality.LOGGED, [CandidateLine(0, Rank.ERROR)])


TOOLCHAIN = Toolchain(vendor="build", recognisers=(Recogniser(_NO_ANSWER, _read_fatal),))
