"""Finding `file:line` in a line, and opening it in the user's editor with no shell."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from viewer.model import FaultlensError

# Python's frames, then `file:12` and MSVC's `file(12)`.
_REFERENCE = re.compile(
    r'File "(?P<quoted>[^"]{1,400})", line (?P<frame>\d{1,9})'
    r"|(?<![\w./\\+~@-])(?P<bare>(?:[A-Za-z]:)?[\w./\\+~@-]{1,400}+)[:(](?P<number>\d{1,9})"
)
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
# Windows runs a batch file through cmd.exe, which reads these even inside an argument.
_BATCH_SIGNS = re.compile(r'[&|<>^%!"]')


class FileReference(NamedTuple):
    """A line of an existing file, as named by characters `start` to `end` of a log line."""

    start: int
    end: int
    path: Path
    line: int


def references_in(text: str, folders: Sequence[Path]) -> list[FileReference]:
    """The file references in a line. A relative name is tried in each of `folders`."""
    references = []
    for _, match in zip(range(_MAX_REFERENCES), _REFERENCE.finditer(text), strict=False):
        name = match["quoted"] or match["bare"]
        # Merely looking for \\host\share would reach out to that host.
        if name.replace("\\", "/").startswith("//"):
            continue
        # os.path.isfile, unlike Path.is_file, never raises.
        paths = filter(os.path.isfile, (folder.absolute() / name for folder in folders))
        if path := next(paths, None):
            references.append(
                FileReference(*match.span(), path, int(match["frame"] or match["number"]))
            )
    return references


def installed_editor() -> str:
    """The command of a well-known editor that is installed, or nothing."""
    return next((one for one in _KNOWN_EDITORS if shutil.which(one.split()[0])), "")


def editor_arguments(command: str, reference: FileReference) -> list[str]:
    """The program and its arguments. The command is split first, so a name stays one argument."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise FaultlensError(f"The editor command cannot be read: {error}.") from None
    program = shutil.which(words[0]) if words else None
    if program is None:
        raise FaultlensError(f"The editor in “{command}” was not found.")
    if program.lower().endswith((".bat", ".cmd")) and _BATCH_SIGNS.search(str(reference.path)):
        raise FaultlensError("This file's name cannot be passed safely to a batch file.")
    if "{file}" not in command:
        words.append("{file}")
    line, file = str(reference.line), str(reference.path)
    return [program, *(word.replace("{line}", line).replace("{file}", file) for word in words[1:])]
