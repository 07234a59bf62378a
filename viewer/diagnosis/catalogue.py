"""Every signature and phrase in force: the built-in ones, then the user's."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import fields
from enum import StrEnum
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from viewer.bundled import SIGNATURES
from viewer.diagnosis import stack
from viewer.diagnosis.cache import cached
from viewer.diagnosis.signature import Fault, Signature
from viewer.diagnosis.wording import OF_NUMBERS, Meaning, Phrase, Wording
from viewer.language import Message
from viewer.model import Confidence, FaultlensError, Fix, Role, Severity
from viewer.scan.pattern_index import PatternIndex
from viewer.scan.patterns import encode
from viewer.system.disk_cache import stamps
from viewer.system.files import system_words
from viewer.system.user_folders import signatures_dir

SUFFIXES = (".yaml", ".yml")
_CACHED_FROM = 100  # signatures
_BUNDLED = SIGNATURES.resolve()
_ENUMS: dict[str, type[StrEnum]] = {
    "role": Role,
    "severity": Severity,
    "confidence": Confidence,
    "means": Meaning,
}
_Entry = TypeVar("_Entry", Signature, Phrase)


class Catalogue:
    """Signatures in order of precedence, the wording, and the faults met in loading them."""

    def __init__(
        self,
        signatures: Iterable[Signature],
        faults: Iterable[Fault] = (),
        phrases: Iterable[Phrase] = (),
    ) -> None:
        self.signatures = tuple(sorted(signatures, key=lambda each: each.precedence))
        self.faults = tuple(faults)
        self.phrases = phrases = tuple(phrases)
        self._has_own = any(each.user for each in phrases) or any(
            each.user for each in self.signatures
        )
        words = (each for each in phrases if each.means not in OF_NUMBERS)
        self.wording = Wording(words, self.name_in_cache("wording"))
        numbers = (each for each in phrases if each.means in OF_NUMBERS)
        self.numbers = Wording(numbers, self.name_in_cache("numbers"))

    def matching(self, line: str) -> tuple[Signature, ...]:
        """The signatures whose `match` is found in the line, best first."""
        return tuple(map(self.signatures.__getitem__, self._index.found_in(encode(line))))

    def name_in_cache(self, what: str) -> str:
        """The name under which something built from it is kept on disk. Empty for a small one."""
        if len(self.signatures) < _CACHED_FROM:
            return ""
        return f"{what}-own" if self._has_own else what

    @cached_property
    def by_id(self) -> dict[str, Signature]:
        return {each.id: each for each in self.signatures}

    @cached_property
    def _index(self) -> PatternIndex:
        return PatternIndex([each.match for each in self.signatures], self.name_in_cache("matches"))


def load_catalogue(folders: Sequence[Path] = ()) -> Catalogue:
    """The built-in signatures, the user's own and those in `folders` (or single files).

    Each of the three replaces signatures of the same id in those before it. A broken file becomes
    a fault; only a folder that does not exist is an error.
    """
    for folder in folders:
        if not os.path.exists(folder):  # noqa: PTH110 (Path.exists raises where it may not look)
            raise FaultlensError(
                Message("The signature folder or file {0} does not exist.", str(folder))
            )
    bundled = tuple(filter(_holds_signatures, _walk(_BUNDLED, [])))
    built_in = _built_in(bundled, stamps(bundled))
    by_id = built_in.by_id
    faults = list(built_in.faults)
    phrases = list(built_in.phrases)
    seen = set(bundled)
    for places in ([signatures_dir()], folders):
        files = []
        for file in signature_files(places, faults):
            real = real_path(file)
            if real not in seen and _holds_signatures(real):
                seen.add(real)
                files.append(file)
        own, own_phrases = _load_files(files, faults, user=True)
        by_id, phrases = by_id | own, own_phrases + phrases
    if len(seen) == len(bundled) and len(faults) == len(built_in.faults):
        return built_in  # whose patterns may be compiled already
    return Catalogue(by_id.values(), faults, phrases)


def signature_files(places: Sequence[Path], faults: list[Fault]) -> list[Path]:
    """The files named, and the YAML files in and below the folders named."""
    files = []
    for place in places:
        files += [Path(place)] if os.path.isfile(place) else _walk(place, faults)  # noqa: PTH113
    return files


def real_path(path: str | Path) -> Path:
    """A path with its links resolved. Unlike Path.resolve, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def _walk(folder: Path, faults: list[Fault]) -> list[Path]:
    def report(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            faults.append(
                Fault(str(error.filename), 1, Message("cannot be read ({0})", system_words(error)))
            )

    files = []
    seen = set()
    for parent, children, names in os.walk(folder, onerror=report, followlinks=True):
        real = os.path.realpath(parent)
        if real in seen:
            children.clear()
            continue
        seen.add(real)
        # Hidden entries are version control's folders and editors' lock files.
        children[:] = sorted(child for child in children if not child.startswith("."))
        wanted = (name for name in names if name.lower().endswith(SUFFIXES) and name[0] != ".")
        files += [Path(parent, name) for name in sorted(wanted)]
    return files


def _holds_signatures(file: Path) -> bool:
    """Whether a YAML file holds signatures, and not one of the built-in tables."""
    return file.parent not in (_BUNDLED, _BUNDLED / "codes")


def _load_files(
    files: Sequence[Path], faults: list[Fault], *, user: bool
) -> tuple[dict[str, Signature], list[Phrase]]:
    if not files:
        return {}, []
    from viewer.diagnosis.loader import load_file  # most runs never need YAML

    signatures, phrases = [], []
    for file in files:
        loaded = load_file(file, user=user)
        signatures += loaded.signatures
        phrases += loaded.phrases
        faults += loaded.faults
    by_id: dict[str, Signature] = {}
    # Which of two with one id stays depends on what they say, not on what their files are called.
    for each in sorted(signatures, key=lambda each: (each.precedence, each.match, each.title)):
        kept = by_id.setdefault(each.id, each)
        if kept is not each:
            reason = Message("duplicate id '{0}', also at {1}:{2}", each.id, kept.file, kept.line)
            faults.append(Fault(each.file, each.line, reason))
    return by_id, phrases


@lru_cache(maxsize=1)
def _built_in(files: tuple[Path, ...], _stamps: str) -> Catalogue:
    def build() -> Any:
        faults: list[Fault] = []
        by_id, phrases = _load_files(files, faults, user=False)
        return _columns(Signature, list(by_id.values())), faults, _columns(Phrase, phrases)

    signatures, faults, phrases = cached("signatures", [*files, stack.FILE], build)
    return Catalogue(
        _entries(Signature, signatures),
        (Fault(*each) for each in faults),
        _entries(Phrase, phrases),
    )


def _columns(kind: type[_Entry], entries: Sequence[_Entry]) -> dict[str, list[Any]]:
    """Entries field by field, which is restored three times as fast as entry by entry."""
    return {each.name: [getattr(entry, each.name) for entry in entries] for each in fields(kind)}


def _entries(kind: type[_Entry], columns: dict[str, list[Any]]) -> Iterable[_Entry]:
    return map(kind, *(_restore(name, column) for name, column in columns.items()))


def _restore(name: str, column: list[Any]) -> Iterable[Any]:
    """One field's values, with the types that JSON has lost."""
    if name in _ENUMS:
        return map({member.value: member for member in _ENUMS[name]}.get, column)
    if name == "fixes":
        return (
            tuple([Fix(text, tuple(when), tuple(unless)) for text, when, unless in fixes])
            for fixes in column
        )
    return map(tuple, column) if column and isinstance(column[0], list) else column
