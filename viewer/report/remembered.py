"""The texts that the user wants hidden in every export, as `hidden.json` beside the settings.

They are private, so they have a file of their own that only the user can read.
"""

import json
from collections.abc import Collection
from pathlib import Path

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.report.redaction.choices import RedactionChoices
from viewer.report.redaction.redactor import Redactor
from viewer.system.atomic import write_atomically
from viewer.system.files import reason
from viewer.system.locks import lock_for, why_not_saved
from viewer.system.user_folders import config_dir

_VERSION = 1
_MAX_BYTES = 1 << 20
_WAIT_S = 3


def remembered_path() -> Path:
    return config_dir() / "hidden.json"


def load_remembered() -> frozenset[str]:
    """The stored texts. A file that cannot be used raises: passing over it would expose them."""
    path = remembered_path()
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return frozenset()
    except OSError as error:
        raise FaultlensError(
            Message(
                "The texts to hide in exports cannot be read from {0}: {1}.",
                str(path),
                reason(error),
            )
        ) from error
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"version": version, "hide": list(texts)} if version == _VERSION and all(
            isinstance(text, str) for text in texts
        ):
            return frozenset(texts)
    raise FaultlensError(
        Message(
            "The texts to hide in exports, in {0}, are damaged or of another version: "
            "mend or delete that file.",
            str(path),
        )
    )


def change_remembered(*, add: Collection[str] = (), forget: Collection[str] = ()) -> frozenset[str]:
    """Change the stored texts, keeping what another window has added. Returns them all."""
    path = remembered_path()
    try:
        with lock_for(path, _WAIT_S):
            texts = load_remembered().union(add).difference(forget)
            data = json.dumps({"version": _VERSION, "hide": sorted(texts)}, indent=2).encode()
            if len(data) >= _MAX_BYTES:
                raise FaultlensError(Message("That is too much text to remember: select less."))
            if texts:
                write_atomically(path, [data, b"\n"], make_folder=True, private=True)
            else:
                path.unlink(missing_ok=True)
    except OSError as error:
        why = why_not_saved(error)
        raise FaultlensError(
            Message("The texts to hide cannot be saved in {0}: {1}.", str(path), why)
        ) from error
    return texts


def users_redactor() -> Redactor:
    """A new redactor that also hides the remembered texts."""
    return Redactor(choices=RedactionChoices(hide=load_remembered()))
