"""The folders that a build says it works in, against which its relative paths are meant."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SIGNS = (b"ing directory ", b"rootdir: ", b"have been written to: ")
_STATEMENT = re.compile(
    r"(?P<verb>Entering|Leaving) directory [`'‘\"](?P<quoted>.+)['’\"]"
    r"|(?:rootdir|Build files have been written to): (?P<root>.+?)(?:, \w+: .*)?$"
)
_LONGEST_LEAD_IN = 30  # of a statement, before its sign
_LONGEST_STATEMENT = 4096
_MOST_FOLDERS = 5000


class Folder(NamedTuple):
    """A folder as a log names it, and the lines of the file for which it holds."""

    path: str
    first_line: int
    last_line: int | None = None  # None until the log says that it was left
    is_root: bool = False  # of the project or its build, which a tool need not have run in


class FolderFinder:
    """Finds the folders of make, ninja, CMake and pytest in a log. `found` is in its order."""

    def __init__(self) -> None:
        self.found: list[Folder] = []
        self._entered: dict[str, list[int]] = {}  # places in `found`

    def take(self, lines: bytes, first_line: int) -> None:
        """Read some whole lines, of which the first has this number."""
        number, counted = first_line, 0
        for at in sorted(_signs_in(lines)):
            number, counted = number + lines.count(b"\n", counted, at), at
            nearby = max(at - _LONGEST_LEAD_IN, 0)
            start = max(lines.rfind(b"\n", nearby, at) + 1, nearby)
            text = lines[start : at + _LONGEST_STATEMENT].partition(b"\n")[0]
            if statement := _STATEMENT.search(text.decode("utf-8", "replace").rstrip()):
                self._note(statement, number)

    def _note(self, statement: re.Match[str], line: int) -> None:
        path = statement["quoted"] or statement["root"]
        if statement["verb"] == "Leaving":
            if places := self._entered.get(path):
                at = places.pop()
                self.found[at] = self.found[at]._replace(last_line=line)
        elif len(self.found) < _MOST_FOLDERS:
            self._entered.setdefault(path, []).append(len(self.found))
            self.found.append(Folder(path, line, is_root=not statement["verb"]))


def _signs_in(lines: bytes) -> Iterator[int]:
    # A whole log passes through here, and `find` is many times faster than a pattern.
    for sign in _SIGNS:
        at = -1
        while (at := lines.find(sign, at + 1)) >= 0:
            yield at


def folders_at(folders: Sequence[Folder], line: int) -> list[Folder]:
    """The folders that hold at a line, the latest first. A parallel make is in several."""
    return [
        folder
        for folder in reversed(folders)
        if folder.first_line <= line <= (folder.last_line or line)
    ]
