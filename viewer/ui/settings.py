"""Loading and saving the window's settings, as `settings.json` in the configuration folder."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, is_dataclass, replace
from pathlib import Path
from typing import Any

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.system.atomic import write_atomically
from viewer.system.files import reason
from viewer.system.locks import lock_for, why_not_saved
from viewer.system.user_folders import config_dir
from viewer.ui.logview.model.filters.terms import MOST_TERMS, SavedFilter, Term, within_limits
from viewer.ui.logview.model.options import FONT_SIZES, MOST_FIND_HISTORY, Highlight, ViewOptions

_VERSION = 1
_MAX_BYTES = 1 << 20
_MAX_HISTORY = 10
_RANGES = {
    "problems_width": range(100, 5000),
    "diagnosis_width": range(100, 5000),
    "problems_percent": range(5, 96),
    "font_size": FONT_SIZES,
}


@dataclass(slots=True)
class Settings:
    """The stored settings. Field names are the keys of the file, so they cannot be renamed.

    Redaction is left out on purpose: every export starts with it on.
    """

    theme: str = "system"
    language: str = ""  # empty for the locale's
    export_language: str = ""  # empty for that of the window
    geometry: str = ""  # Qt's own record of the window, in base 64
    problems_width: int = 0  # 0: in proportion to the window
    diagnosis_width: int = 0
    problems_percent: int = 40  # the most of the column's height that the list takes by itself
    show_problems: bool = True
    show_diagnosis: bool = True
    export_format: str = "markdown"
    recent_files: list[str] = field(default_factory=list)
    recent_commands: list[str] = field(default_factory=list)
    view: ViewOptions = field(default_factory=ViewOptions)


def remember(history: list[str], item: str) -> None:
    """Put `item` at the head of a list of recent things."""
    history[:] = [item, *(other for other in history if other != item)][:_MAX_HISTORY]


def settings_path() -> Path:
    return config_dir() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The stored settings, and what to tell the user if they could not be used."""
    path = settings_path()
    try:
        stored, complaint = _read(path)
    except OSError as error:
        return Settings(), Message(
            "The settings in {0} cannot be read: {1}.", str(path), reason(error)
        )
    return _validated(Settings(), stored), complaint


def save_settings(settings: Settings, *, since: Settings | None = None, wait_s: float = 3) -> None:
    """Store what has changed `since` an earlier state, or else everything.

    The rest stays as the file has it, because another window may have changed it meanwhile.
    """
    path = settings_path()
    try:
        with lock_for(path, wait_s):
            stored, _ = _read(path)
            if stored and since:
                settings = _merged(since, settings, _validated(Settings(), stored))
            text = json.dumps({"version": _VERSION, **stored, **asdict(settings)}, indent=2)
            write_atomically(path, [text.encode(), b"\n"], make_folder=True)
    except OSError as error:
        why = why_not_saved(error, Message("another window has locked them"))
        raise FaultlensError(
            Message("The settings cannot be saved in {0}: {1}.", str(path), why)
        ) from error


def _read(path: Path) -> tuple[dict[str, Any], str | None]:
    """What the file holds. One that is not understood is put aside, with a complaint."""
    try:
        with path.open("rb") as file:
            data = json.loads(file.read(_MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}, None
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, dict) and data.get("version") == _VERSION:
        return data, None
    kept = path.with_suffix(".json.bak")
    with suppress(OSError):
        path.replace(kept)
    return {}, Message(
        "The settings were damaged or of another version, and are now in {0}.", str(kept)
    )


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """The value `theirs`, with the changes that led from `before` to `ours`."""
    if ours == before:
        return theirs
    if is_dataclass(ours) and not isinstance(ours, type):
        values = {
            each.name: _merged(*(getattr(side, each.name) for side in (before, ours, theirs)))
            for each in fields(ours)
        }
        return replace(ours, **values)
    if isinstance(ours, list | tuple):
        head = _new_head(before, ours)
        removed = [item for item in before if item not in ours]
        return type(ours)([*head, *(item for item in theirs if item not in [*head, *removed])])
    return ours


def _new_head(before: Sequence[Any], now: Sequence[Any]) -> Sequence[Any]:
    """The start of a list, up to the last item that was added or moved up."""
    above = reversed(before)
    for length in range(len(now), 0, -1):
        if now[length - 1] not in above:  # which uses up `above` as far as that item
            return now[:length]
    return ()


def _validated(defaults: Any, stored: object) -> Any:
    """A copy of the dataclass `defaults` with each stored value that is valid."""
    if not isinstance(stored, dict):
        return defaults
    valid = {}
    for name in (each.name for each in fields(defaults)):
        default, value = getattr(defaults, name), stored.get(name)
        if is_dataclass(default):
            value = _validated(default, value)
        elif isinstance(default, list | tuple) and isinstance(value, list):
            value = type(default)(_valid_items(name, value))
        if type(value) is type(default) and (name not in _RANGES or value in _RANGES[name]):
            valid[name] = value
    return replace(defaults, **valid)


def _valid_items(name: str, items: list[object]) -> list[Any]:
    """The items to keep of the stored list `name`."""
    if name == "highlights":
        highlights = (_validated(Highlight(""), item) for item in items)
        return [each for each in highlights if each.pattern]
    if name == "saved_filters":
        return list(within_limits(_validated(SavedFilter(), item) for item in items))
    if name == "terms":
        terms = (_validated(Term(), item) for item in items)
        return [term for term in terms if term.is_valid][:MOST_TERMS]
    texts = [item for item in items if isinstance(item, str)]
    if name == "find_history":
        return texts[:MOST_FIND_HISTORY]
    # The others hold paths and commands, in which the system refuses a NUL.
    return [text for text in texts if text and "\0" not in text][:_MAX_HISTORY]
