"""Command lines as the platform's users type them, and as its shells would expand them."""

import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from viewer.language import Message
from viewer.model import FaultlensError

SHELL_EXAMPLE = 'cmd /c "…"' if sys.platform == "win32" else "sh -c '…'"

_BATCH_FILES = (".bat", ".cmd")
_BATCH_SIGNS = re.compile(r'[&|<>^%!"\r\n]')
# Of the extensions in PATHEXT, those that Windows starts without the help of a shell.
_PROGRAMS = (".com", ".exe", *_BATCH_FILES)


def split_command(text: str) -> list[str]:
    """The words of a command line. Raises ValueError if a quotation mark is not closed."""
    if sys.platform != "win32":
        return shlex.split(text)
    import ctypes

    if re.sub(r'\\[\\"]', "", text).count('"') % 2:
        raise ValueError("No closing quotation")
    if not text.strip():
        return []
    split, count = ctypes.WinDLL("shell32").CommandLineToArgvW, ctypes.c_int()
    split.restype = ctypes.POINTER(ctypes.c_wchar_p)
    words = split(text.strip(), ctypes.byref(count))
    try:
        return list(words[: count.value])
    finally:
        ctypes.WinDLL("kernel32").LocalFree(words)


def join_command(words: Sequence[str]) -> str:
    """A command line that `split_command` turns back into these words."""
    if sys.platform == "win32":
        import subprocess

        return subprocess.list2cmdline(words)
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    # `shlex` splits a word at an apostrophe, and redaction would then miss half of a password.
    if "'" in word and set(word).isdisjoint('"$`\\!'):
        return f'"{word}"'
    return shlex.quote(word)


def expand_wildcards(paths: Iterable[str]) -> list[str]:
    """The paths with `*` and `?` expanded on Windows, whose shells leave that to the program."""
    if sys.platform != "win32":
        return list(paths)
    import glob

    expanded = []
    for path in paths:
        drive, rest = os.path.splitdrive(path)  # the ? of \\?\C: is no wildcard
        if "*" not in rest and "?" not in rest:
            expanded.append(path)
        elif found := glob.glob(drive + rest.replace("[", "[[]")):  # noqa: PTH207
            expanded += sorted(found)
        else:
            raise FaultlensError(Message("No file matches {0}.", str(path)))
    return expanded


def find_program(name: str, folder: str | None) -> str:
    """What to start for a command that is run in `folder`.

    Windows by itself tries only `.exe`, and looks in our folder, so there this looks as cmd does.
    """
    if sys.platform != "win32":
        return name
    extensions = os.environ.get("PATHEXT", ";".join(_PROGRAMS)).lower().split(";")
    endings = [each for each in extensions if each in _PROGRAMS]
    if name.lower().endswith(_PROGRAMS):
        endings = [""]
    for place in ["", *([] if "/" in name or "\\" in name else os.get_exec_path())]:
        for ending in endings:
            path = Path(folder or "", place.strip('"'), name + ending)
            if os.path.isfile(path):  # noqa: PTH113  # never raises, unlike Path's
                return str(path.absolute())
    return name


def batch_file_would_misread(program: str, arguments: Iterable[str]) -> bool:
    """Windows runs a batch file through cmd, which reads some signs even inside an argument."""
    return program.lower().endswith(_BATCH_FILES) and any(map(_BATCH_SIGNS.search, arguments))
