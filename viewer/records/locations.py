"""The source location that a message names, in the forms of compilers and interpreters."""

import re

from viewer.model import Location

_PATH = r"(?:[A-Za-z]:[\\/][^:*?\"<>|]*?|[^\s:\"'(]+?)"
_FORMS = re.compile(
    r'File "(?P<frame_path>[^"]+)", line (?P<frame_line>\d{1,9})'
    r'|at line (?P<nvcc_line>\d{1,9}) of "?(?P<nvcc_path>[^\s"]+)'
    rf"|(?<![^\s\"'(>])(?:\d+>)?(?P<path>{_PATH}(?:\.\w+|[/\\]\w+))\"?"
    r"(?::(?P<line>\d{1,9})(?::\d+)?|\((?P<bracketed_line>\d{1,9})(?:,\d+)?\))"
)
_LONGEST_READ = 2000
_LINE_NUMBERS = re.compile(r"(?<=[\w\"])(?::\d+)+(?=:)")


def location_in(message: str) -> Location | None:
    """The first location that a message names."""
    found = _FORMS.search(message, 0, _LONGEST_READ)
    if found is None:
        return None
    path = found["frame_path"] or found["nvcc_path"] or found["path"]
    line = found["frame_line"] or found["nvcc_line"] or found["line"] or found["bracketed_line"]
    return Location(path, int(line))


def printed_location(message: str) -> str:
    """The first location as the message prints it, with any column."""
    found = _FORMS.search(message, 0, _LONGEST_READ)
    return found[0] if found else ""


def last_part(path: str) -> str:
    """The file name in a path that a log gives, which may be of another system."""
    return path.replace("\\", "/").rpartition("/")[2]


def without_line_numbers(message: str) -> str:
    """A compiler's message with only the file of its location."""
    return _LINE_NUMBERS.sub("", message)
