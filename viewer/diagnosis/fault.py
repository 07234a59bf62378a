"""Something wrong in a signature file."""

from typing import NamedTuple


class Fault(NamedTuple):
    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}: {self.reason}"
        return printable(text)


def printable(text: str) -> str:
    """One line of text that is safe on a terminal, whatever a file or its name held."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(value: str, limit: int = 60) -> str:
    """A value as a reason quotes it: never a long one whole."""
    return f"'{value}'" if len(value) <= limit else f"'{value[:limit]}…'"
