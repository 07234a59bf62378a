"""CI services and BuildKit, and the lines that say that a step failed."""

import re

from viewer.blocks.helpers import detail, find
from viewer.blocks.toolchain import GroupMarkers, Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank
from viewer.language import Message
from viewer.records.parse import HeaderFormat
from viewer.vendors.generic import ISO_TIME

_STEP_FAILED = (
    r"^Process completed with exit code |^Job failed: exit |^script returned exit code ",
    r"^Exited with code |^Command exited with code ",
    r'(?:^The command ".*"|") (?:failed and )?exited with \d',
)
_STEP_STOPPED = r"^No output has been received in the last|^The (?:job|log length) .*exceeded the "
# Script runners only pass a status on, so the script's own last line is the best guess.
_SCRIPT_FAILED = r"^npm (?:ERR!|error) (?:code ELIFECYCLE|Test failed)|^error Command failed with "

_EXIT_STATUS = Message("exit status")
_JOB_STOPPED = Message("job stopped")
_REPEATED_OUTPUT = Message("repeated output")
_LAST_LINES_AGAIN = Message("the step's last lines again")
_LAST_LINE_AGAIN = Message("the step's last line again")


def _read_script_failure(_lines: Lines) -> BlockMatch:
    return BlockMatch(
        _EXIT_STATUS, 1, Fatality.FATAL, [CandidateLine(0, Rank.WRAPPER)], blames_previous=True
    )


def _read_exit(lines: Lines) -> BlockMatch:
    block = _read_script_failure(lines)
    block.fails_step = True
    return block


def _read_stop(_lines: Lines) -> BlockMatch:
    candidates = [CandidateLine(0, Rank.REASON)]
    return BlockMatch(_JOB_STOPPED, 1, Fatality.FATAL, candidates, fails_step=True, is_report=True)


def _read_buildkit_tail(lines: Lines) -> BlockMatch | None:
    """The last lines of a failed step, which BuildKit prints a second time."""
    last = find(lines, 1, re.compile(r"------$"), most=40)
    if last is None:
        return None
    said = [index for index in range(1, last) if lines[index].opens_block]
    block = BlockMatch(_REPEATED_OUTPUT, last + 1, Fatality.FATAL, is_summary=True)
    block.candidates = [
        CandidateLine(0, Rank.WRAPPER),
        *(CandidateLine(index, Rank.SYMPTOM) for index in said),
    ]
    block.sections = detail(1, last, _LAST_LINES_AGAIN, _LAST_LINE_AGAIN)
    return block


TOOLCHAIN = Toolchain(
    vendor="ci",
    is_fallback=True,
    prefixes=(
        rf"([^\t]{{1,80}})\t[^\t]{{1,80}}\t(?={ISO_TIME})",  # gh run view --log
        r"(?<=\dZ )[0-9a-f]{2}[OE](?:[ +]|$)",  # GitLab, after the time; + continues a line
        rf"\[{ISO_TIME}\](?: |$)",  # Jenkins
        r"\d\d:\d\d:\d\d(?:  | ?$)",  # Jenkins, as its console shows it
        r"travis_(?:time|fold):[\w:.,=-]+",  # Travis CI's marks, which its own viewer hides
        r"section_(?:start|end):\d+:[\w.-]+(?:\[[\w=,]*\])?$",  # GitLab's, when nothing follows
    ),
    headers=(HeaderFormat(r"(?:##\[|::)(?P<level>error|warning|notice|debug)(?:\]|[^:]*::)"),),
    groups=(
        # GitHub Actions and Azure Pipelines
        GroupMarkers(
            r"##\[(?:end)?group\]|::(?:end)?group::",
            start=r"##\[group\]|::group::",
            end=r"##\[endgroup\]|::endgroup::",
        ),
        # GitLab
        GroupMarkers(
            r"section_(?:start|end):\d",
            start=r"section_start:\d+:(?P<name>[\w.-]+)"
            r"(?:\[(?P<collapsed>[^\]\r]{0,200}?\bcollapsed=true)?[^\]\r]{0,200}\])?",
            end=r"section_end:\d+:(?P<name>[\w.-]+)",
        ),
        GroupMarkers(
            r"travis_fold:(?:start|end):",
            start=r"travis_fold:start:(?P<name>[\w.-]+)",
            end=r"travis_fold:end:(?P<name>[\w.-]+)",
        ),
    ),
    recognisers=(
        # Travis CI's last line ends no step: clean-up steps lie between the failure and it.
        Recogniser(r"^Done\. Your build exited with [1-9]", _read_script_failure),
        *(Recogniser(each, _read_exit) for each in _STEP_FAILED),
        Recogniser(_STEP_STOPPED, _read_stop),
        Recogniser(_SCRIPT_FAILED, _read_script_failure),
        Recogniser(r"^(?:> )?\[.*\] RUN .*:$", _read_buildkit_tail),
    ),
)
