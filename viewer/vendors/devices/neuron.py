"""AWS Neuron: the headers of its runtime, its collectives and its compiler."""

from viewer.blocks.helpers import plain_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat

_START = r"\d{4}-[A-Z][a-z]{2}-\d\d [\d:.]+ +\d+:\d+ +"
_MOST_REPORT_LINES = 20

_BIR_ERROR = Message("BIR error")


def _read_verifier_report(lines: Lines) -> BlockMatch:
    """The compiler's report of an invalid instruction: a heading, the reason, and the operands."""
    at = int(lines[1].message.startswith("Reason: "))
    end = plain_end(lines, at + 1, _MOST_REPORT_LINES)
    candidate = CandidateLine(at, Rank.REASON if at else Rank.VAGUE)
    return BlockMatch(_BIR_ERROR, end, Fatality.LOGGED, [candidate])


TOOLCHAIN = Toolchain(
    vendor="neuron",
    headers=(
        HeaderFormat(rf"{_START}(?P<level>[A-Z]+) +[A-Z]+:\w+ *"),
        HeaderFormat(rf"{_START}\[\d+\] .{{1,200}}?:\d+ CCOM (?P<level>[A-Z]+) "),
        HeaderFormat(
            r"\d{4}-\d\d-\d\d [\d:.]+: +(?:\d+ +)?(?P<level>[A-Z]+) \|\|N\w+_WRAPPER\|\|: ?"
        ),
        # Behind the time: the ISO form has come off as a prefix by now.
        HeaderFormat(
            r"(?:\d\d/\d\d/\d{4} [\d:]+ [AP]M )?(?P<level>ERROR|WARNING|INFO) (?:\d+ )?"
            r"\[neuronx?-?cc[\w.]*\]: ?"
        ),
    ),
    recognisers=(
        Recogniser(
            r"\[NCC_[EI][A-Z]+\d+\]|\] +neuronx-cc (?:terminated|was forcibly)"
            r"|Please open a support ticket at \S+aws-neuron",
            single(Message("error"), Rank.REASON, Fatality.LOGGED),
        ),
        Recogniser(r"=== BIR error ===$", _read_verifier_report),
    ),
    facts=(r"\[(?P<code>NCC_[A-Z]+\d+)\]", r"Failure: (?P<status>NRT_[A-Z_]+)"),
)
