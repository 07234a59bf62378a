"""The names under which a tab's files are remembered."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from viewer.engine.live.events import Target
from viewer.source.names import InputPath, input_paths
from viewer.source.pipes import is_pipe
from viewer.ui.places.store import Paths
from viewer.ui.window.targets import identity


def lasting_paths(target: Target) -> Paths:
    """The paths that open a target again. None do for a command, a pipe or pasted text."""
    if any(is_pipe(Path(path)) for path in target.paths):
        return ()
    return tuple(dict.fromkeys(map(identity, target.paths)))


class StoredNames:
    """Converts between the tab's names for its files and the stored ones.

    A file's name depends on how its path was typed. The stored one is that of the absolute path.
    """

    def __init__(self, target: Target) -> None:
        typed, absolute = input_paths(target.paths), input_paths(lasting_paths(target))
        pairs = list(zip(typed, absolute, strict=False))
        self._absolute = {one.name: other for one, other in pairs}
        self._typed = {other.name: one for one, other in pairs}

    def stored(self, name: str) -> str:
        return _converted(name, self._absolute).name

    def shown(self, stored: str) -> str:
        return _converted(stored, self._typed).name

    def original(self, name: str) -> Path | None:
        """The user's own file of a name, unless it lies in an archive."""
        path = _converted(name, self._absolute).path
        return path if os.path.isfile(path) else None  # noqa: PTH113 (this never raises)


def _converted(name: str, inputs: Mapping[str, InputPath]) -> InputPath:
    """A file under the input that stands for its own, which is the file or holds it."""
    if name in inputs:
        return inputs[name]
    if len(inputs) == 1:
        return InputPath(next(iter(inputs.values())).path / name, name)
    for parent in map(str, PurePosixPath(name).parents):
        if folder := inputs.get(parent):
            rest = name.removeprefix(f"{parent}/")
            return InputPath(folder.path / rest, folder.prefix + rest)
    return InputPath(Path(), name)
