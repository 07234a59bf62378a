"""Background loading of what a later paint or search would otherwise stall on."""

from collections.abc import Iterator
from importlib import import_module

from viewer.diagnosis.codes import decode
from viewer.ui.task import Task
from viewer.ui.theme.lexing import lexer_for
from viewer.vendors.lines import line_parts

_LANGUAGES = ("python", "cpp", "bash")
_MODULES = ("viewer.report.outline", "numpy")


def load_parser() -> None:
    """Load the toolchains and compile their patterns, without which no line can be painted."""
    line_parts("warm up")


def warm_up() -> None:
    Task(_load).wake()


def _load() -> Iterator[object]:
    load_parser()
    yield None
    yield from map(lexer_for, _LANGUAGES)
    yield decode("warm up")
    yield from map(import_module, _MODULES)
