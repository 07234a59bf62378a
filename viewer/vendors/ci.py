"""CI services, BuildKit, and the test runners and linters that any project's CI log holds."""

import re

from viewer.vendors.toolchain import (
    Clue,
    Found,
    Header,
    Lines,
    Outcome,
    Rank,
    Recogniser,
    Toolchain,
    clues,
    detail,
    find,
    next_text,
    plain_end,
    single,
)

_FAILED_TESTS = (
    r"^--- FAIL: ",  # go test
    r"^\d+\) (?:Failure|Error):$|^Failure/Error: ",  # Minitest, RSpec
    r"^not ok \d",  # TAP
    r"<<< (?:FAILURE|ERROR)!$",  # Surefire
    r"^\[  FAILED  \] \w|:\d+: Failure$",  # GoogleTest
    r"^● .* › |^(?:✗|✕|✖) ",  # Jest, Mocha and others
    r"\.\*\*\*(?:Failed|Exception|Timeout)",  # CTest
    r"^# +Failed test\b",  # Perl
)
_LINT = r"^\S+\.\w+:\d+:\d+: [CEFW]\d*:? \S|^\d+:\d+ +error +\S"
_FAILURE_LISTS = r"^\d+ failing$|^Failures:$|^There (?:was|were) \d+ (?:failure|error)s?:$"


def _read_failed_test(lines: Lines) -> Found:
    end = plain_end(lines, 1, most=8)
    rank = Rank.HINT if lines[0].message.endswith((":", "Failure")) and end > 1 else Rank.ERROR
    rest = clues(1, end, Rank.ERROR if rank is Rank.HINT else Rank.NONE)
    return Found("failed test", end, Outcome.FATAL, [Clue(0, rank), *rest], cascades=True)


def _read_unittest_title(lines: Lines) -> Found | None:
    """The traceback below the rule gives the reason."""
    rule = find(lines, 1, re.compile("-{20,}$"), most=2)
    if rule is None:
        return None
    return Found("test title", rule + 1, Outcome.FATAL, [Clue(0, Rank.VAGUE)], heads=True)


def _read_failure_list(lines: Lines) -> Found | None:
    first = next_text(lines, 1)
    if not re.match(r"\d+\) ", lines[first].message):
        return None
    return Found(
        "failed tests", first + 1, Outcome.FATAL, [Clue(first, Rank.ERROR)], continues=True
    )


def _read_exit(_lines: Lines) -> Found:
    return Found("exit status", 1, Outcome.FATAL, [Clue(0, Rank.WRAPPER)], blames_previous=True)


def _read_buildkit_tail(lines: Lines) -> Found | None:
    """BuildKit prints the last lines of a failed step a second time."""
    last = find(lines, 1, re.compile(r"------$"), most=40)
    if last is None:
        return None
    said = [index for index in range(1, last) if lines[index].opens_block]
    found = Found("repeated output", last + 1, Outcome.FATAL, is_recap=True)
    found.clues = [Clue(0, Rank.WRAPPER), *(Clue(index, Rank.SYMPTOM) for index in said)]
    found.sections = detail(1, last, "the step's last lines again")
    return found


TOOLCHAIN = Toolchain(
    vendor="ci",
    is_fallback=True,
    headers=(Header(r"(?:##\[|::)(?P<level>error|warning|notice|debug)(?:\]|[^:]*::)"),),
    recognisers=(
        *(Recogniser(pattern, _read_failed_test) for pattern in _FAILED_TESTS),
        Recogniser(r"^(?:FAIL: )?test\w* \([\w.]+\)", _read_unittest_title),
        Recogniser(_FAILURE_LISTS, _read_failure_list),
        Recogniser(_LINT, single("lint", Rank.ERROR, Outcome.LOGGED)),
        Recogniser(r'^The command ".*" (?:failed and )?exited with \d', _read_exit),
        Recogniser(r"^Process completed with exit code |^Job failed: exit ", _read_exit),
        Recogniser(r"^> \[.*\] RUN .*:$", _read_buildkit_tail),
    ),
)
