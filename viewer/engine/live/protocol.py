"""The messages between an `AnalysisClient` and its worker, apart from the window's events."""

from pathlib import Path
from typing import NamedTuple

from viewer.engine.live.liveness import CommandEnd
from viewer.source.follow.followed_file import Origin
from viewer.source.names import InputPath


class Follow(NamedTuple):
    """A request to follow an input."""

    input_path: InputPath
    origin: Origin


class Ran(NamedTuple):
    """A request to follow a command's output, in place of that of its last run."""

    input_path: InputPath
    pid: int | None  # None if it could not be started
    command: tuple[str, ...]


class Ended(NamedTuple):
    """A message that nothing more will be written to a spool file."""

    path: Path
    command_end: CommandEnd | None = None  # None for a pipe, or a command that never started
    group_alive: bool = False  # the command left processes behind


class Reread(NamedTuple):
    """A request to read everything again."""

    codec: str | None
    signatures_changed: bool


Request = Follow | Ran | Ended | Reread


class WorkerConfig(NamedTuple):
    """The settings that the worker process starts with."""

    spool: Path | None  # None if no temporary folder could be made
    signatures: tuple[Path, ...]
    codec: str | None
    watched: tuple[Path, ...]


class Crash(NamedTuple):
    """The worker's last message, after a fault in Faultlens itself."""

    detail: str
