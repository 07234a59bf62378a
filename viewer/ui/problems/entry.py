"""The item that the problem list and the diagnosis pane show."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from viewer.model import Problem
from viewer.records.envelopes.line_map import LineMap

Key = tuple[bool, str]


@dataclass(frozen=True, slots=True)
class ProblemEntry:
    """A problem with its state in one tab."""

    problem: Problem
    previous: bool = False  # from before the log started again, so its lines are gone
    known: bool | None = None  # whether the baseline has it too; None without a baseline
    marked: bool = False  # the user chose its cause
    among_files: bool = False  # the tab has several, so a line number alone says little
    member_of: Key | None = None  # the group of warnings under which it is listed
    # Of the files whose unwrapped text the problem's lines count. Each analysis brings new ones.
    line_maps: Mapping[str, LineMap] = field(default_factory=dict, compare=False)

    @property
    def key(self) -> Key:
        """An identity that stays the same while the log grows."""
        return (self.previous, self.problem.fingerprint)

    def file_line(self, file: str, line: int) -> int:
        """The number to show for one of the problem's lines."""
        return self.line_maps[file].file_line(line) if file in self.line_maps else line
