"""What a tab keeps of each of its files."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from viewer.model import Block
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.raw_log import RawLog

_VERSIONS = count()


@dataclass(slots=True)
class LogFile:
    """What is needed to show a file again. One pane serves all files, as there may be thousands."""

    name: str
    raw: RawLog
    encoding: str
    text_path: Path | None = None  # of its unwrapped text, which is shown if there is one
    line: int = 0  # where the user left it
    marks: LineSet = field(default_factory=LineSet)
    # By line. A note outlasts its mark, so that marking the line again undoes a slip.
    notes: dict[int, str] = field(default_factory=dict)
    version: int = field(default_factory=lambda: next(_VERSIONS))  # of a text that only grows
    settled: list[Block] = field(default_factory=list)
    provisional: tuple[Block, ...] = ()
    analysed_blocks: int = 0  # how many of `settled` had come by the last analysis
    has_late_folds: bool = False  # runs of progress are still to come for lines that it has
    was_unwrapped: bool = False  # before it was read again, so `line` and `marks` count that text
    # Where the user was, and the marks, when the file's own lines gave way to unwrapped text.
    early_line: int = 0
    early_marks: tuple[int, ...] = ()

    @property
    def path(self) -> Path:
        """The log as it was written, envelopes and all."""
        return self.raw.path

    @property
    def shown_path(self) -> Path:
        """The text whose lines are counted: the unwrapped one, if there is one."""
        return self.text_path or self.path

    @property
    def is_unwrapped(self) -> bool:
        """Whether `line` and `marks` count the lines of an unwrapped text."""
        return self.was_unwrapped or self.text_path is not None

    def set_text(self, path: Path) -> None:
        """Note that its unwrapped text has been made or rewritten."""
        self.text_path, self.version = path, next(_VERSIONS)

    def move_early_marks(self) -> None:
        """Move the marks that were set on the file's own lines to those of its text."""
        marks = [line for line in self.early_marks if line in self.marks]
        moved = {self.raw.text_line(line): self.notes.pop(line, "") for line in marks}
        for line in marks:
            self.marks.remove(line, line)
        for line in moved:
            self.marks.add(line, line)
        self.notes.update(moved)
        self.early_marks = ()
