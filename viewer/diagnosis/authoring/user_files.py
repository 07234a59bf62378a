"""Writing, saving and deleting the user's own signature files."""

import re
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import yaml

from viewer.diagnosis.catalogue import load_catalogue, real_path
from viewer.diagnosis.loader import VERSION, load_bytes
from viewer.diagnosis.signature import Signature
from viewer.language import Message, edited, tr, without_full_stop
from viewer.model import Confidence, FaultlensError, Role
from viewer.system.atomic import write_atomically
from viewer.system.files import system_words
from viewer.system.locks import lock_for
from viewer.system.user_folders import signatures_dir

_LOCK_WAIT_S = 10


@dataclass(frozen=True, slots=True)
class Draft:
    """A signature as the user has written it so far."""

    id: str
    vendor: str
    role: Role
    match: str
    title: str
    explanation: str = ""
    fixes: tuple[str, ...] = ()
    confidence: Confidence = Confidence.LIKELY
    example: str = ""

    def as_yaml(self) -> str:
        """A whole file, fit to share."""
        entry = {
            "id": self.id,
            "role": self.role.value,
            "match": _Quoted(self.match),
            "title": self.title,
            "explanation": self.explanation,
            "fixes": list(self.fixes),
            "confidence": self.confidence.value,
            "examples": [self.example] if self.example else [],
        }
        written = {key: value for key, value in entry.items() if value or key in ("id", "match")}
        document = {"version": VERSION, "vendor": self.vendor, "signatures": [written]}
        # A pattern that is folded over several lines is hard to read and easy to break.
        return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1e9)

    def signature(self) -> Signature:
        """The draft as the loader will read it. Raises FaultlensError with the loader's reason."""
        signatures, faults, _ = load_bytes(self.as_yaml().encode(), "draft")
        if faults:
            reason = edited(without_full_stop(faults[0].reason), _upper_first)
            # Translators: makes a sentence of a fault in a signature.
            raise FaultlensError(Message("{0}.", reason))
        return signatures[0]


def _upper_first(reason: str) -> str:
    return reason[:1].upper() + reason[1:]


class _Quoted(str):
    """Text that is always written in single quotes, where a backslash means itself."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # lists are indented under their keys


_Dumper.add_representer(
    _Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "'")
)
_Dumper.add_multi_representer(Message, _Dumper.represent_str)


def unused_id(title: str) -> str:
    """An id made of a title's first words, which no signature of the user's has yet."""
    words = re.findall("[a-z0-9]+", title.lower())[:5]
    base = f"user.{'-'.join(words)[:60].rstrip('-') or 'signature'}"
    taken = _user_ids()
    ids = (base if number == 1 else f"{base}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def save(draft: Draft) -> Path:
    """Write a draft as a new file in the user's folder. No existing file is ever replaced."""
    signature = draft.signature()
    folder = signatures_dir()
    names = (signature.id if number == 1 else f"{signature.id}-{number}" for number in count(1))
    try:
        # Another window may be saving the same id at this moment.
        with lock_for(folder, _LOCK_WAIT_S):
            if signature.id in _user_ids():
                raise FaultlensError(
                    Message("You already have a signature with the id {0}.", signature.id)
                )
            path = next(file for name in names if not (file := folder / f"{name}.yaml").exists())
            write_atomically(path, [draft.as_yaml().encode()], make_folder=True)
    except TimeoutError:
        raise FaultlensError(
            Message("Another window is saving in {0}. Try again.", str(folder))
        ) from None
    except OSError as error:
        raise FaultlensError(
            Message("Cannot save a signature in {0}: {1}.", str(folder), system_words(error))
        ) from None
    return path


def treat_as_harmless(draft: Draft) -> Path:
    """Save a signature that calls a draft's message harmless. `delete_file` undoes it."""
    return save(
        replace(
            draft,
            id=unused_id(f"harmless {draft.id.removeprefix('user.')}"),
            role=Role.HARMLESS,
            title=draft.title or tr("A harmless message"),
            explanation=tr(
                "This message was marked as harmless. Remove its signature to undo that."
            ),
        )
    )


def is_own(path: Path) -> bool:
    """Whether a file lies in the user's folder, not in a team's folder or behind a link to one."""
    return real_path(path.parent).is_relative_to(real_path(signatures_dir()))


def delete_file(path: Path) -> None:
    """Delete a signature file from the user's folder."""
    if not is_own(path):
        raise FaultlensError(
            Message("{0} is not in your signature folder, so it was left alone.", str(path))
        )
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FaultlensError(
            Message("Cannot remove {0}: {1}.", str(path), system_words(error))
        ) from None


def _user_ids() -> set[str]:
    return {signature.id for signature in load_catalogue().signatures if signature.user}
