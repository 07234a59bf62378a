"""The files of the state folder: one for each log that is remembered, and the last tabs."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.system.atomic import write_atomically
from viewer.system.locks import lock_for, why_not_saved
from viewer.system.user_folders import state_dir
from viewer.ui.places.stored import StoredLog

MOST_LOGS = 200
MOST_TABS = 24
_VERSION = 1
_MAX_BYTES = 1 << 20
_LOGS = "log-*.json"
_TABS = "tabs.json"

Paths = tuple[str, ...]  # of one tab, absolute


def load_log(paths: Paths) -> StoredLog:
    """What is remembered of a log. It is empty if that cannot be read or understood."""
    return StoredLog.from_json(_read(_file_of(paths)) or {})


def change_log(paths: Paths, change: Callable[[StoredLog], StoredLog], wait_s: float) -> None:
    """Replace what is remembered of a log, while no other window can."""
    path = _file_of(paths)
    with _changing(wait_s):
        if (data := _read(path)) is None:
            return
        log = change(StoredLog.from_json(data)).bounded()
        if log.files:
            _write(path, log.as_json())
        else:
            path.unlink(missing_ok=True)
        if not data:
            _drop_oldest_logs()


def load_tabs() -> list[Paths]:
    """The tabs that were open last."""
    tabs = (_read(state_dir() / _TABS) or {}).get("tabs")
    listed = tabs[:MOST_TABS] if isinstance(tabs, list) else []
    return [
        tuple(tab) for tab in listed if isinstance(tab, list) and tab and all(map(_is_path, tab))
    ]


def save_tabs(tabs: Sequence[Paths], wait_s: float) -> None:
    path = state_dir() / _TABS
    with _changing(wait_s):
        if _read(path) is not None:
            _write(path, {"tabs": tabs[:MOST_TABS]})


def has_marks() -> bool:
    """Whether the user would lose work of their own if all were forgotten."""
    return any(StoredLog.from_json(_read(it) or {}).has_marks for it in state_dir().glob(_LOGS))


def forget_all(wait_s: float) -> None:
    with _changing(wait_s), suppress(FileNotFoundError):
        shutil.rmtree(state_dir())


@contextmanager
def _changing(wait_s: float) -> Iterator[None]:
    """Lock the folder. A failure becomes a FaultlensError, whose cause it is."""
    try:
        with lock_for(state_dir(), wait_s):
            yield
    except OSError as error:
        why = why_not_saved(error)
        text = Message("Marks and positions cannot be saved in {0}: {1}.", str(state_dir()), why)
        raise FaultlensError(text) from error


def _file_of(paths: Paths) -> Path:
    name = hashlib.sha256(json.dumps(sorted(paths)).encode()).hexdigest()[:32]
    return state_dir() / _LOGS.replace("*", name)


def _read(path: Path) -> dict[str, Any] | None:
    """What a file holds: nothing if it is damaged, and None if a later version wrote it."""
    data = None
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file():  # opening a pipe would block
            with path.open("rb") as file:
                content = file.read(_MAX_BYTES + 1)
            # No file of this version is so large.
            data = json.loads(content) if len(content) <= _MAX_BYTES else {"version": _VERSION + 1}
    if not isinstance(data, dict) or type(version := data.get("version")) is not int:
        return {}
    if version > _VERSION:
        return None
    return data if version == _VERSION else {}


def _write(path: Path, data: Mapping[str, Any]) -> None:
    text = json.dumps({"version": _VERSION, **data}, ensure_ascii=False)
    # A path may hold lone surrogates, which this turns into JSON's own escapes.
    content = text.encode(errors="backslashreplace")
    if len(content) > _MAX_BYTES:
        raise OSError(Message("There is too much to store"))
    write_atomically(path, [content], make_folder=True, private=True)


def _drop_oldest_logs() -> None:
    """Keep to `MOST_LOGS`. Logs with marks go last, as a position is soon found again."""
    paths = list(state_dir().glob(_LOGS))
    if len(paths) <= MOST_LOGS:
        return
    ours = []
    for path in paths:
        with suppress(OSError):
            if (data := _read(path)) is not None:
                ours.append((path.stat().st_mtime_ns, StoredLog.from_json(data).has_marks, path))
    # The newest are spared, or a store that is full of marks could keep no position.
    older = sorted(ours)[: -MOST_LOGS // 10]
    for _, _, path in sorted(older, key=lambda log: log[1])[: max(len(ours) - MOST_LOGS, 0)]:
        with suppress(OSError):
            path.unlink()


def _is_path(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value and os.path.isabs(value)  # noqa: PTH117
