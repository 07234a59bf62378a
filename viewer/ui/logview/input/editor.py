"""Finding `file:line` in a line, and opening it in the user's editor with no shell."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.system.command_lines import batch_file_would_misread, split_command

# Python's frames, then `file:12` and MSVC's `file(12)`.
_REFERENCE = re.compile(
    r'File "(?P<quoted>[^"]{1,400})", line (?P<frame>\d{1,9})'
    r"|(?<![\w./\\+~@-])(?P<bare>(?:[A-Za-z]:)?[\w./\\+~@-]{1,400}+)[:(](?P<number>\d{1,9})"
)
_FILE_NAME = re.compile(r"\w\.[A-Za-z][\w+]{0,7}$|/\w*[A-Za-z]\w*$")
_MAX_REFERENCES = 20
_KNOWN_EDITORS = (
    "code --goto {file}:{line}",
    "codium --goto {file}:{line}",
    "zed {file}:{line}",
    "subl {file}:{line}",
    "kate --line {line} {file}",
    "gedit +{line} {file}",
    "gvim +{line} {file}",
)


class FileReference(NamedTuple):
    """A line of an existing file, as named by characters `start` to `end` of a log line."""

    start: int
    end: int
    path: Path
    line: int


def is_remote(path: str) -> bool:
    """Whether a path names a host's share. Merely looking for it would reach out to that host."""
    return path.replace("\\", "/").startswith("//")


def find_file(name: str, folders: Sequence[Path]) -> Path | None:
    """The file that a log names, if it exists. A relative name is tried in each of `folders`."""
    if is_remote(name):
        return None
    for path in (folder.absolute() / name for folder in folders):
        # os.path.isfile, unlike Path.is_file, never raises.
        if os.path.isfile(path):  # noqa: PTH113
            return path.resolve() if ".." in path.parts else path
    return None


def references_in(text: str, folders: Sequence[Path]) -> list[FileReference]:
    """The references in a line to files that exist."""
    return [
        FileReference(*match.span(), path, int(match["frame"] or match["number"]))
        for match in islice(_REFERENCE.finditer(text), _MAX_REFERENCES)
        if (path := find_file(match["quoted"] or match["bare"], folders))
    ]


def file_named_in(text: str) -> str | None:
    """The first name with a line number that looks like a file's, whether or not it exists."""
    matches = islice(_REFERENCE.finditer(text), _MAX_REFERENCES)
    names = (match["quoted"] or match["bare"] for match in matches)
    return next(filter(_FILE_NAME.search, names), None)


def installed_editor() -> str:
    """The command of a well-known editor that is installed, or nothing."""
    return next((one for one in _KNOWN_EDITORS if shutil.which(one.split()[0])), "")


def editor_arguments(command: str, path: Path, line: int) -> list[str]:
    """The program and its arguments. The command is split first, so a name stays one argument."""
    try:
        words = split_command(command)
    except ValueError as error:
        raise FaultlensError(
            Message("The editor command cannot be read: {0}.", str(error))
        ) from None
    program = shutil.which(words[0]) if words else None
    if program is None:
        raise FaultlensError(Message("The editor in “{0}” was not found.", command))
    if batch_file_would_misread(program, [str(path)]):
        raise FaultlensError(Message("This file's name cannot be passed safely to a batch file."))
    if "{file}" not in command:
        words.append("{file}")
    numbered = (word.replace("{line}", str(line)) for word in words[1:])
    return [program, *(word.replace("{file}", str(path)) for word in numbered)]
