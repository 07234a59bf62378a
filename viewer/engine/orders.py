"""What passes between a `Watch` and its analysis process, besides events."""

from pathlib import Path
from typing import NamedTuple

from viewer.source.live import Origin
from viewer.source.names import Root


class Follow(NamedTuple):
    """Follow an input."""

    root: Root
    origin: Origin


class Ran(NamedTuple):
    """A command has started, and writes to `root`. Its last run's output is no longer needed."""

    root: Root
    pid: int | None  # None if it could not be started


class Ended(NamedTuple):
    """Nothing more will be written to a spool file."""

    path: Path
    status: int | None = None  # of a command that ended by itself
    group_alive: bool = False  # the command left processes behind


class Reread(NamedTuple):
    """Read everything again."""

    codec: str | None
    signatures_changed: bool


Order = Follow | Ran | Ended | Reread


class Plan(NamedTuple):
    """What the process starts with."""

    spool: Path | None  # None if no temporary folder could be made
    signatures: tuple[Path, ...]
    codec: str | None
    watched: tuple[Path, ...]


class Crash(NamedTuple):
    """The process's last message, after a fault in Faultlens itself."""

    detail: str
