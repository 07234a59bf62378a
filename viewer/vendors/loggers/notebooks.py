"""Jupyter notebooks. What the cells printed is the log, and their source is only shown."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from viewer.blocks.toolchain import Toolchain
from viewer.records.envelopes.fields import json_object
from viewer.records.envelopes.types import DocumentEnvelope
from viewer.records.record import FIELDS_SEPARATOR

_OPENING = (
    r'\{\s*"(?:cells"\s*:\s*\[|nbformat(?:_minor)?"'
    r'|metadata"\s*:\s*\{\s*"(?:kernelspec|language_info|colab|kaggle|accelerator|orig_nb))'
)
_STRING = re.compile(r'"([^"\\]*+(?:\\.[^"\\]*+)*+)"(\s*+:)?')
# Objects, lists, strings and lines. Each costs far more memory and time than its few bytes.
_MOST_ITEMS = 2_000_000

_Line = tuple[int, str]  # the number of a line of the file, and some text from it


def _open_notebook(text: str) -> list[_Line] | None:
    if sum(map(text.count, ("{", "[", "\\n"))) + text.count('"') // 2 > _MOST_ITEMS:
        return None
    # Numbering takes quadratic time on a string that never ends, so it waits for valid JSON.
    notebook = json_object(text) and json_object(_with_line_numbers(text))
    try:
        return [line for cell in notebook["cells"] for line in _cell(cell)] if notebook else None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):  # JSON, no notebook
        return None


def _with_line_numbers(text: str) -> str:
    """JSON with each string value made "12:value", since no parser tells where a value was."""
    number, position = 1, 0

    def numbered(found: re.Match[str]) -> str:
        nonlocal number, position
        number, position = number + text.count("\n", position, found.start()), found.start()
        return found[0] if found[2] else f'"{number}:{found[1]}"'

    return _STRING.sub(numbered, text)


def _value(numbered: str) -> _Line:
    number, _, text = numbered.partition(":")
    return int(number), text


def _cell(cell: dict[str, Any]) -> Iterator[_Line]:
    number, kind = _value(cell["cell_type"])
    yield number, f"In [{cell.get('execution_count') or ' '}]:" if kind == "code" else ""
    # As fields, `raise ValueError("no layer")` is dimmed and never taken for an error.
    yield from ((at, FIELDS_SEPARATOR + line) for at, line in _lines(cell.get("source", [])))
    for stream, outputs in groupby(cell.get("outputs", ()), _stream_name):
        if stream:
            # Each flush is an output of its own, which may end in the middle of a line.
            yield from _lines([piece for each in outputs for piece in _pieces(each["text"])])
        else:
            yield from (line for each in outputs for line in _output(each))


def _stream_name(output: dict[str, Any]) -> str:
    return _value(output["name"])[1] if "name" in output else ""


def _output(output: dict[str, Any]) -> Iterator[_Line]:
    number, kind = _value(output["output_type"])
    if kind == "error":
        # The kernel sends each part of a traceback without its line end.
        lines = [line for part in output.get("traceback", ()) for line in _lines(f"{part}\n")]
        yield from lines
        (number, name), (_, message) = _value(output["ename"]), _value(output["evalue"])
        if not any(name in line for _, line in lines):
            yield from _lines(f"{number}:{name}: {message}")
    else:
        # A cell's value is data that the user asked for, not something that the run reported.
        data = output.get("data", {})
        shown = _lines(data["text/plain"]) if "text/plain" in data else [(number, ", ".join(data))]
        yield from ((at, FIELDS_SEPARATOR + line) for at, line in shown)


def _pieces(text: str | list[str]) -> list[str]:
    """A notebook's text, which may be stored as one string or as a list."""
    return [text] if isinstance(text, str) else text


def _lines(text: str | list[str]) -> Iterator[_Line]:
    """The lines of a notebook's text, each with the number of the piece that ends it."""
    number = 0
    pieces: list[str] = []
    for at, piece in map(_value, _pieces(text)):
        *ended, rest = piece.split("\n")
        for end in ended:
            yield at if end.strip() else number or at, "".join([*pieces, end])
            number, pieces = 0, []
        if rest:
            number = at
            pieces.append(rest)
    if pieces:
        yield number, "".join(pieces)


TOOLCHAIN = Toolchain(
    vendor="python",
    documents=(DocumentEnvelope(_OPENING, _open_notebook),),
)
