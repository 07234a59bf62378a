"""The test runners and linters that any project's CI log holds."""

import re

from viewer.blocks.helpers import candidate_lines, find, next_text, plain_end, single
from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Lines, Rank, TestName
from viewer.language import Message

# The runner's own account of the failure follows these.
_REPORTS = (
    r"(?::\d+|\(\d+\)): FAILED:$",  # Catch2
    r"^\d+\) (?:Failure|Error):$|^Failure:$|^Failure/Error: ",  # Minitest, RSpec
    r"<<< (?:FAILURE|ERROR)!$",  # Surefire
    r"^● .* › |^● Test suite failed",  # Jest
    r"^# +Failed test\b",  # Perl
    r"^\S+ > .* FAILED$|\) .* FAILED$",  # Gradle, Karma
    r"^\d+\) (?:doc)?test .*\([\w.]+Test\)$",  # ExUnit
    r"^Failed example:$",  # doctest
    r"^Failing Scenarios:$",  # Cucumber
    r"\bTest Failed at \S+:\d+$",  # Julia
    r"^(?:FAIL|ERROR) in \(.*\) \(\S+:\d+\)$",  # clojure.test
    r"^(?:──|--) (?:\d+\. )?Failure[: ]",  # testthat
)
# With nothing indented below them, these confirm what the test's output has said.
_RESULTS = (
    r"^--- FAIL: ",  # go test
    r"^not ok \d",  # TAP
    r"^(?:✗|✕|✖|❌) ",
    r"^FAIL: [\w./-]+$",  # Automake
)
# The name of the test, where the first line of its report or result gives it.
_NAME = re.compile(
    r"^--- FAIL: (\S+)|^not ok \d+ (?:- )?(.+)|^● (.* › .*)|^(\S+ > .*) FAILED$|^FAIL: ([\w./-]+)$"
    r"|^(\S+) +(?:-- )?Time elapsed"
)
_LOCATION = re.compile(r"\S+\.\w+(?::\d+|\(\d+\)): ")
_GOOGLETEST_NAME = re.compile(r"\] ([^\s,]+)")
_CTEST_NAME = re.compile(r"Test +#\d+: (.+?) ?\.*\*\*\*")
_UNITTEST_NAME = re.compile(r"(test\w* \([\w.]+\).*)")
_FAILURE_LISTS = r"^\d+ failing$|^Failures:$|^There (?:was|were) \d+ (?:failure|error)s?:$"
_MINITEST_NAME = re.compile(r"[A-Z].*#test_.*:$")
_CTEST = re.compile(r"Start +\d+: |\d+/\d+ Test +#|\d+% tests passed|test \d+$")
_LINT = (
    r"^\S+\.\w+:\d+:\d+: [CEFW]\d*:? \S|^\d+:\d+ +error +\S",
    r"^\d+ \| ERROR +\| ",  # PHP_CodeSniffer
)

_FAILED_TEST = Message("failed test")
_TEST_TITLE = Message("test title")
_FAILED_TESTS = Message("failed tests")
_LINT_LABEL = Message("lint")


def _failed_test(lines: Lines) -> BlockMatch:
    block = BlockMatch(_FAILED_TEST, 1, Fatality.FATAL, [CandidateLine(0, Rank.ERROR)])
    block.test = (TestName(0, _NAME),) if _NAME.match(lines[0].message) else ()
    return block


def _read_report(lines: Lines) -> BlockMatch:
    """A failed test's title, and the lines below it that say what was wrong."""
    start = next_text(lines, 1, blanks=1)
    end = plain_end(lines, start, most=8)
    block = _failed_test(lines)
    block.is_report = True
    places = (index for index in range(end) if _LOCATION.match(lines[index].message))
    block.users_frame = next(places, None)
    if end > start:
        is_bare = lines[0].message.endswith((":", "Failure"))
        block.length = end
        block.candidates = [CandidateLine(0, Rank.HINT if is_bare else Rank.ERROR)]
        block.candidates += candidate_lines(start, end, Rank.ERROR)
    return block


def _read_minitest_error(lines: Lines) -> BlockMatch | None:
    """The exception of a test, which Minitest reports without a number under Rails."""
    if not _MINITEST_NAME.match(lines[1].message):
        return None
    block = _read_report(lines)
    block.length = max(block.length, 3)
    block.candidates = [CandidateLine(1, Rank.VAGUE), CandidateLine(2, Rank.REASON)]
    return block


def _read_result(lines: Lines) -> BlockMatch:
    if lines[1].is_plain and (lines[1].indent > lines[0].indent or ".go:" in lines[1].message):
        return _read_report(lines)
    block = _failed_test(lines)
    block.has_follow_on_errors = not block.test  # a list of marks, whose reports come later
    block.joins_next = lines[1].message.startswith("panic: ")
    return block


def _read_googletest_check(lines: Lines) -> BlockMatch:
    """A test goes on after a failed check, and is named when it ends."""
    block = _read_report(lines)
    block.has_follow_on_errors = True
    return block


def _read_googletest_result(lines: Lines) -> BlockMatch:
    block = _failed_test(lines)
    block.test, block.closes_test = (TestName(0, _GOOGLETEST_NAME),), True
    return block


def _read_logged_report(_lines: Lines) -> BlockMatch:
    return BlockMatch(
        _FAILED_TEST, 1, Fatality.FATAL, [CandidateLine(0, Rank.ERROR)], is_report=True
    )


def _read_ctest_result(lines: Lines) -> BlockMatch:
    """CTest's line for a failed test.

    With --output-on-failure, what the test wrote comes below. A single line there is the reason.
    """
    block = BlockMatch(_FAILED_TEST, 1, Fatality.FATAL, [CandidateLine(0, Rank.ERROR)])
    block.test = (TestName(0, _CTEST_NAME),)
    if lines[1].message and not _CTEST.match(lines[1].message):
        block.opens_incident = True
        if _CTEST.match(lines[next_text(lines, 2)].message):
            block.length = 2
            block.candidates.append(CandidateLine(1, Rank.REASON))
    return block


def _read_unittest_title(lines: Lines) -> BlockMatch | None:
    """unittest's title and rule above the traceback of a failed test."""
    rule = find(lines, 1, re.compile("-{20,}$"), most=2)
    if rule is None:
        return None
    block = BlockMatch(
        _TEST_TITLE, rule + 1, Fatality.FATAL, [CandidateLine(0, Rank.VAGUE)], opens_incident=True
    )
    block.is_report, block.test = True, (TestName(0, _UNITTEST_NAME),)
    return block


def _read_failure_list(lines: Lines) -> BlockMatch | None:
    first = next_text(lines, 1)
    first += bool(re.fullmatch(r"\S+:\d+:", lines[first].message))  # Hspec gives the place first
    if not re.match(r"\d+\) ", lines[first].message):
        return None
    block = BlockMatch(_FAILED_TESTS, first + 1, Fatality.FATAL, [CandidateLine(first, Rank.ERROR)])
    block.joins_next = block.is_report = True
    return block


def _read_marked_source(lines: Lines) -> BlockMatch | None:
    """A linter's code and message, above an arrow to the place."""
    if not lines[1].message.startswith("--> "):
        return None
    block = BlockMatch(
        _LINT_LABEL, 2, Fatality.FATAL, [CandidateLine(0, Rank.ERROR)], source_line=1
    )
    block.has_follow_on_errors = True
    return block


TOOLCHAIN = Toolchain(
    vendor="ci",
    is_fallback=True,
    recognisers=(
        *(Recogniser(pattern, _read_report) for pattern in _REPORTS),
        *(Recogniser(pattern, _read_result) for pattern in _RESULTS),
        Recogniser(r"(?::\d+|^unknown file): Failure$", _read_googletest_check),
        Recogniser(r"^\[  FAILED  \] [A-Za-z_]", _read_googletest_result),
        Recogniser(
            r"^\[  FAILED  \] \d", single(Message("test count"), Rank.WRAPPER, Fatality.FATAL)
        ),
        Recogniser(r"^Error:$", _read_minitest_error),
        Recogniser(r" \*\*\* FAILED \*\*\*", _read_logged_report, on_info=True),  # ScalaTest
        Recogniser(r"\.\*\*\*(?:Failed|Exception|Timeout)", _read_ctest_result),
        Recogniser(r"^(?:FAIL: )?test\w* \([\w.]+\)", _read_unittest_title),
        Recogniser(_FAILURE_LISTS, _read_failure_list),
        *(Recogniser(each, single(_LINT_LABEL, Rank.ERROR, Fatality.LOGGED)) for each in _LINT),
        Recogniser(r"^[A-Z]+\d\d\d \[\*\] ", _read_marked_source),
    ),
)
