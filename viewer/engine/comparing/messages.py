"""What the window and the process that compares say to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from viewer.model import Analysis, Differences


class LogText(NamedTuple):
    """Where a log's unwrapped text is. Under one `version` it only grows."""

    path: Path
    version: int


@dataclass(frozen=True, slots=True)
class RunSoFar:
    """A request to compare. The analysis counts the lines of the texts."""

    analysis: Analysis
    texts: Mapping[str, LogText]  # by the log's name


@dataclass(frozen=True, slots=True)
class BaselineRead:
    """The good run's problems and versions, which come before any other answer."""

    analysis: Analysis


@dataclass(frozen=True, slots=True)
class Compared:
    """The answer to a request. This run's lines are those of its texts."""

    texts: Mapping[str, LogText]  # as they were in the request
    differences: Differences
    lines: Mapping[str, bytes]  # those that differ, by log: bit `n % 8` of byte `n // 8` is line n


@dataclass(frozen=True, slots=True)
class NotCompared:
    """The comparison has ended, for a reason that is fit to show."""

    reason: str


Answer = BaselineRead | Compared | NotCompared
