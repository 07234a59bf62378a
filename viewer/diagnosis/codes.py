"""Decoding the error codes in a line. A code is named only if the line shows its table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from viewer.bundled import SIGNATURES, read_bundled
from viewer.diagnosis.cache import cached
from viewer.diagnosis.translations import translatable
from viewer.scan.patterns import PatternSet, compiled, encode

_MOST_CHARACTERS = 20_000


class Code(NamedTuple):
    """A code at characters `start` to `end` (exclusive) of a line."""

    start: int
    end: int
    label: str  # its table: "ACL result"
    value: str  # "500002", also where the line spells out the name instead
    name: str  # "ACL_ERROR_GE_FAILURE"
    meaning: str


class _CodeFormat(NamedTuple):
    """A way in which logs print one table's codes."""

    file: str
    label: str
    codes: dict[str, list[str]]  # value: [name, meaning]
    match: str  # its group `code` holds a value or a name
    also: str = ""  # must be on the same line
    unless: str = ""  # must not

    def codes_in(self, line: bytes) -> Iterator[Code]:
        if self.also and not compiled(self.also).found_in(line):
            return
        if self.unless and compiled(self.unless).found_in(line):
            return
        for start, end in compiled(self.match).spans(line, "code"):
            if value := self._value(line[start:end].decode()):
                at = len(line[:start].decode())
                name, meaning = self.codes[value]
                label, meaning = (translatable(self.file, each) for each in (self.label, meaning))
                yield Code(at, at + end - start, label, value, name, meaning)

    def _value(self, written: str) -> str | None:
        if written in self.codes:
            return written
        # A failed check quotes the name of success ("status == CUBLAS_STATUS_SUCCESS").
        named = (value for value, (name, _) in self.codes.items() if name == written)
        return next((value for value in named if value != "0"), None)


def decode(text: str) -> list[Code]:
    """The codes in one line's clean text, from left to right."""
    formats, patterns = _formats()
    line = encode(text[:_MOST_CHARACTERS])
    found: dict[int, Code] = {}
    for at in patterns.found_in(line):
        for code in formats[at].codes_in(line):
            found.setdefault(code.start, code)
    return sorted(found.values())


def code_name(label: str, value: int) -> str | None:
    """The name of a value in the table with this label."""
    tables = (each.codes for each in _formats()[0] if each.label == label)
    return next((codes[str(value)][0] for codes in tables if str(value) in codes), None)


def table_files() -> list[Path]:
    return sorted((SIGNATURES / "codes").glob("*.yaml"))


def texts_of(file: Path) -> Iterator[tuple[str, str]]:
    """The labels and meanings in a file of tables, each with its table's label."""
    for table in read_bundled(file)["tables"]:
        for text in (table["label"], *(meaning for _, meaning in table["codes"].values())):
            yield text, table["label"]


@cache
def _formats() -> tuple[list[_CodeFormat], PatternSet]:
    files = table_files()

    def build() -> Any:
        return [read_bundled(file)["tables"] for file in files]

    formats = [
        _CodeFormat(str(file), table["label"], table["codes"], **context)
        for file, tables in zip(files, cached("codes", files, build), strict=True)
        for table in tables
        for context in table["contexts"]
    ]
    return formats, PatternSet([each.match for each in formats])
