"""What is remembered of one log, and its form in JSON. It holds no text of the log."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, TypeGuard, TypeVar

from viewer.model import FaultlensError
from viewer.source.encoding import codec_named
from viewer.text import as_safe_line
from viewer.ui.places.digest import Digest
from viewer.ui.places.position import ReadingPosition

MOST_MARKS = 500
NOTE_CHARACTERS = 300
MOST_ERRORS = 2000
_MOST_FILES = 200
_MOST_CAUSES = 20  # in one file
_LINES = range(1, 1 << 31)  # as many as Qt's signals carry
_ROWS = range(1000)
_SIZES = range(1 << 62)

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class StoredFile:
    """The marks and marked causes of one file, which hold as long as its digest matches."""

    digest: Digest
    is_unwrapped: bool = False  # so its lines are those of the unwrapped text
    marks: Mapping[int, str] = field(default_factory=dict)  # the note of each marked line
    causes: Mapping[str, int] = field(default_factory=dict)  # by the problem's fingerprint


@dataclass(frozen=True, slots=True)
class StoredLog:
    """What is remembered of a tab. All but the files holds only as long as the position does."""

    files: Mapping[str, StoredFile] = field(default_factory=dict)
    position: ReadingPosition | None = None
    filter: Mapping[str, Any] = field(default_factory=dict)
    errors: frozenset[str] = frozenset()  # a hash of each that the log had
    encoding: str | None = None  # the user's choice

    @property
    def has_marks(self) -> bool:
        return any(file.marks or file.causes for file in self.files.values())

    def bounded(self) -> StoredLog:
        """As much of it as is stored. Files that nothing points into are left out."""
        anchor = self.position.file if self.position else None
        used = (name for name, it in self.files.items() if it.marks or it.causes or name == anchor)
        names = sorted(used, key=lambda name: name != anchor)[:_MOST_FILES]
        marks = [(name, *mark) for name in names for mark in self.files[name].marks.items()]
        marks.sort(key=lambda mark: not mark[2])  # those with a note first
        kept: dict[str, dict[int, str]] = {name: {} for name in names}
        for name, line, note in marks[:MOST_MARKS]:
            kept[name][line] = as_safe_line(note)[:NOTE_CHARACTERS]
        files = {}
        for name in names:
            causes = dict(islice(self.files[name].causes.items(), _MOST_CAUSES))
            files[name] = replace(self.files[name], marks=kept[name], causes=causes)
        if anchor not in files:
            return StoredLog(files)
        return replace(self, files=files, errors=frozenset(sorted(self.errors)[:MOST_ERRORS]))

    def merged(
        self, before: StoredLog, theirs: StoredLog, holds: Callable[[str, StoredFile], bool]
    ) -> StoredLog:
        """What another window has stored, with the changes that led from `before` to this.

        `holds` says whether what was stored of a file is still about the file on disk.
        """
        files = dict(self.files)
        for name, other in theirs.files.items():
            ours, old = self.files.get(name), before.files.get(name, StoredFile(other.digest))
            if other == old or not holds(name, other):
                continue
            if ours and not holds(name, ours):
                files[name] = other
                continue
            ours = ours or replace(other, marks={}, causes={})
            files[name] = replace(
                ours,
                digest=max(ours.digest, other.digest),
                marks=_merged(old.marks, ours.marks, other.marks),
                causes=_merged(old.causes, ours.causes, other.causes),
            )
        return replace(self, files=files)

    def as_json(self) -> dict[str, Any]:
        files = {
            name: {
                **file.digest._asdict(),
                "is_unwrapped": file.is_unwrapped,
                "marks": sorted(file.marks.items()),
                "causes": file.causes,
            }
            for name, file in self.files.items()
        }
        return {
            "files": files,
            "position": self.position and self.position._asdict(),
            "filter": self.filter,
            "errors": sorted(self.errors),
            "encoding": self.encoding,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> StoredLog:
        """Whatever is valid of some JSON."""
        files = {name: _file(_object(it)) for name, it in _object(data.get("files")).items()}
        return cls(
            {name: file for name, file in files.items() if file},
            _position(_object(data.get("position"))),
            _object(data.get("filter")),
            frozenset(each for each in _array(data.get("errors")) if isinstance(each, str)),
            _encoding(data.get("encoding")),
        ).bounded()


def _merged(
    before: Mapping[_Key, _Value], ours: Mapping[_Key, _Value], theirs: Mapping[_Key, _Value]
) -> dict[_Key, _Value]:
    kept = {key: value for key, value in theirs.items() if key in ours or key not in before}
    return kept | {key: value for key, value in ours.items() if before.get(key) != value}


def _file(data: Mapping[str, Any]) -> StoredFile | None:
    size, sha256 = data.get("size"), data.get("sha256")
    if not (_is_in(size, _SIZES) and isinstance(sha256, str)):
        return None
    pairs = (each for each in map(_array, _array(data.get("marks"))) if len(each) == 2)
    causes = _object(data.get("causes")).items()
    return StoredFile(
        Digest(size, sha256),
        data.get("is_unwrapped") is True,
        {line: note for line, note in pairs if _is_in(line, _LINES) and isinstance(note, str)},
        {fingerprint: line for fingerprint, line in causes if _is_in(line, _LINES)},
    )


def _position(data: Mapping[str, Any]) -> ReadingPosition | None:
    file, line, row = data.get("file"), data.get("line"), data.get("row")
    if not (isinstance(file, str) and _is_in(line, _LINES) and _is_in(row, _ROWS)):
        return None
    switches = (data.get(name) is True for name in ("is_current", "is_merged", "is_following"))
    return ReadingPosition(file, line, row, *switches)


def _encoding(name: object) -> str | None:
    try:
        return name if isinstance(name, str) and codec_named(name) else None
    except FaultlensError:
        return None


def _is_in(value: object, allowed: range) -> TypeGuard[int]:
    return type(value) is int and value in allowed


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _array(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
