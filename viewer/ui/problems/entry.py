"""The item that the problem list and the diagnosis pane show."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from viewer.engine.live.events import Change, ProblemKey
from viewer.model import Problem
from viewer.records.envelopes.line_map import LineMap
from viewer.triage.matching import is_compiler_message

Key = ProblemKey
_TEST_NAMES = (
    re.compile(r"(?P<suite>[^\s\[]+?)::(?P<name>.+)"),  # pytest and cargo
    re.compile(r"(?P<name>\w+) \((?P<suite>[\w.]+?)(?:\.(?P=name))?\)(?P<rest>.*)"),  # unittest
    re.compile(r"(?P<suite>.+?) [›>] (?P<name>.+)"),  # Jest and Gradle
    re.compile(r"(?P<suite>[\w./]+)\.(?P<name>[A-Za-z_].*)"),  # GoogleTest and JUnit
)


@dataclass(frozen=True, slots=True)
class ProblemEntry:
    """A problem with its state in one tab."""

    problem: Problem
    previous: bool = False  # from before the log started again, so its lines are gone
    known: bool | None = None  # whether the baseline has it too; None without a baseline
    marked: bool = False  # the user chose its cause
    among_files: bool = False  # the tab has several, so a line number alone says little
    member_of: Key | None = None  # the group under which it is listed
    change: Change | None = None  # since the run before; None if there was none
    # Of the files whose unwrapped text the problem's lines count. Each analysis brings new ones.
    line_maps: Mapping[str, LineMap] = field(default_factory=dict, compare=False)

    @property
    def key(self) -> Key:
        """An identity that stays the same while the log grows."""
        return (self.previous, self.problem.fingerprint)

    @property
    def source(self) -> str | None:
        """The file or suite under which a compiler's message or a failed test is listed."""
        problem = self.problem
        if problem.members:
            return None
        path = problem.location.path if problem.location else None
        if problem.test:
            return split_test(problem.test)[0] or path or ""
        return path if is_compiler_message(problem) else None

    def file_line(self, file: str, line: int) -> int:
        """The number to show for one of the problem's lines."""
        return self.line_maps[file].file_line(line) if file in self.line_maps else line


def split_test(test: str) -> tuple[str, str]:
    """A test's file or suite, which may be empty, and the rest of its name."""
    if test.endswith(".py") and "::" not in test:  # a file that could not be collected
        return test, test.rpartition("/")[2]
    for form in _TEST_NAMES:
        if found := form.fullmatch(test):
            return found["suite"], found["name"] + (found.groupdict().get("rest") or "")
    return "", test
