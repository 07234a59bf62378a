"""Finding where a log's content went when it was rotated."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from viewer.source.follow.backup import Probes

_ENDINGS = (".gz", ".bz2", ".xz", ".zst", ".zip")
_COMPRESSED = re.compile(f"(?:{'|'.join(map(re.escape, _ENDINGS))})$")
_NUMBER = re.compile(r"[0-9](?:[0-9._:T-]*[0-9])?")
_LAST_NUMBER = re.compile(r"[0-9]+(?=[^0-9]*$)")
_TWO_DIGITS = re.compile(r"[0-9]{2}")
_OLD = r"[._-](?:old|bak|prev|previous)"
_BACKUP_FOLDER = re.compile(r"(?i)old(?:logs?)?|archived?|archives|backups?|bak|rotated|history")
_LONGEST_BACKUP_NUMBER = 4
_MOST_UNSEEN_ROTATIONS = 4
# How much older than the log's last line a copy may be that was made while the writer went on.
_COPY_LAG_NS = 60 * 10**9


class FileState(NamedTuple):
    """A file's identity, size and modification time at one moment."""

    identity: tuple[int, int]
    size: int
    modified_ns: int

    @classmethod
    def of(cls, status: os.stat_result) -> "FileState":
        """The part of a file's status that tells whether it has changed."""
        return cls((status.st_dev, status.st_ino), status.st_size, status.st_mtime_ns)


class Whereabouts(NamedTuple):
    """The file that now has what was read of a log."""

    path: Path
    state: FileState
    missing: bytes  # the last lines, if they were written after this copy was made


def siblings(log: Path, inode: int | None = None) -> dict[str, FileState]:
    """The files that may be backups of a log, in its folder and in those meant for backups.

    The file with the `inode` is among them whatever its name.
    """
    log = Path(os.path.realpath(log))
    entries = _entries(log.parent)
    for folder in [entry for entry in entries if _BACKUP_FOLDER.fullmatch(entry.name)]:
        entries += _entries(Path(folder))
    found, stem, compressed = {}, log.stem, _compressed_names(log.name)
    # The names decide before any `stat`, since each of a thousand ranks may ask at once.
    for entry in entries:
        name = entry.name
        with suppress(OSError):
            is_candidate = (
                (stem in name and _naming(stem, name))
                or name in compressed
                or entry.inode() == inode
            )
            if is_candidate and entry.is_file(follow_symlinks=False):
                found[entry.path] = FileState.of(os.lstat(entry))
    found.pop(str(log), None)
    return found


def naming(log: Path, other: Path) -> str | None:
    """What a file's name has in common with all backups of its kind, if it holds the log's name.

    For App.log, /logs/App.2.log.gz gives "/logs/App.#.log". For rank1.log, rank12.log gives None.
    """
    return _naming(Path(os.path.realpath(log)).stem, str(other))


def find_content(log: Path, file: FileState, probes: Probes) -> Whereabouts | None:
    """Where the content of a log is that was last read as `file`: renamed, copied or compressed."""
    inode = file.identity[1]
    listed = siblings(log, inode)
    found = min(_copies(log, file, probes, listed), key=_fit, default=None)
    if found is None and (again := siblings(log, inode)) != listed:  # a rotation was under way
        return min(_copies(log, file, probes, again), key=_fit, default=None)
    return found


def backups(
    log: Path, known_naming: str | None, others: Collection[tuple[str, tuple[int, int]]]
) -> list[tuple[Path, FileState]]:
    """The rotated copies of a log, oldest first.

    `train_2.log` may be a backup of `train.log` or a log of its own, so such a name counts only if
    the log is known to get that `naming`. `train.2.log` is usual enough to count until then, unless
    its path and identity are among those of the `others` that were there from the start.
    """
    log = Path(os.path.realpath(log))
    bare, ending = str(log.with_suffix("")), _NUMBER.sub("#", log.suffix)
    certain = re.compile(
        rf"{re.escape(bare)}(?:{re.escape(ending)}(?:[._-]#|{_OLD}|~)|{_OLD}{re.escape(ending)})"
    )
    listed, ranked = siblings(log), []
    for path, state in listed.items():
        if (own := _naming(log.stem, path)) is None:
            continue
        is_usual = own == f"{bare}.#{ending}" and (path, state.identity) not in others
        is_backup = certain.fullmatch(own) or (own == known_naming if known_naming else is_usual)
        # While a file is being compressed, only the original is whole.
        if is_backup and not (_COMPRESSED.search(path) and _COMPRESSED.sub("", path) in listed):
            ranked.append(((state.modified_ns, *_age_by_name(Path(path).name)), Path(path), state))
    return [(path, state) for _, path, state in sorted(ranked)]


def _naming(stem: str, path: str) -> str | None:
    folder, name = os.path.split(_COMPRESSED.sub("", path))
    before, found, after = name.partition(stem)
    joints = (before[-1:] + stem[0], stem[-1] + after[:1])
    if not found or any(map(_TWO_DIGITS.match, joints)):
        return None
    return f"{folder}{os.sep}{_NUMBER.sub('#', before)}{stem}{_NUMBER.sub('#', after)}"


def _compressed_names(name: str) -> set[str]:
    """What a file may be called once compressed. A backup also moves up, as to App.2.log.gz."""
    names = {name}
    if found := _LAST_NUMBER.search(name):
        numbers = range(int(found[0]), int(found[0]) + _MOST_UNSEEN_ROTATIONS + 1)
        names |= {f"{name[: found.start()]}{each}{name[found.end() :]}" for each in numbers}
    return {each + ending for each in names for ending in _ENDINGS}


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []


def _age_by_name(name: str) -> tuple[int, str]:
    """The order of files written in one tick of the clock: numbers rise with age, dates fall."""
    order = "".join(_NUMBER.findall(_COMPRESSED.sub("", name))[-1:])
    is_numbered = order.isdigit() and len(order) <= _LONGEST_BACKUP_NUMBER
    return -int(order) if is_numbered else 0, order


def _copies(
    log: Path, file: FileState, probes: Probes, listed: dict[str, FileState]
) -> Iterator[Whereabouts]:
    compressed = _compressed_names(log.name)
    for path, state in listed.items():
        # The probes tell the file itself from a new one that was given its identity.
        is_itself = state.identity == file.identity
        if is_itself and (not probes.size or probes.missing_from(Path(path)) == b""):
            yield Whereabouts(Path(path), state, b"")
            continue
        # logrotate dates a compressed file back to the last line, though its source is newer.
        lag = 0 if Path(path).name in compressed else file.modified_ns - state.modified_ns
        if lag > _COPY_LAG_NS:
            continue
        missing = probes.missing_from(Path(path))
        # A whole copy cannot be older than the last line. Such a file is from a run that was alike.
        if missing or (missing == b"" and lag <= 0):
            yield Whereabouts(Path(path), state, missing)


def _fit(copy: Whereabouts) -> tuple[int, int, int, str]:
    """Lowest for the fullest copy, and among equals for the first that was made."""
    return len(copy.missing), copy.state.modified_ns, *_age_by_name(copy.path.name)
