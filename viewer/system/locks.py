"""Locks between processes. The system frees each of them when its process dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from viewer.language import Message
from viewer.system.files import reason

# A file is made before it is marked, so a young one may be in use though it has no mark.
_ABANDONED_AFTER_S = 60
_LOCKED = Message("another window has locked it")


def lock_for(path: Path, timeout_s: float) -> AbstractContextManager[object]:
    """A lock for changes to a file or folder. Entering it raises TimeoutError if it stays taken."""
    from filelock import FileLock  # slow to import, and most runs change nothing

    return FileLock(path.with_name(f".{path.name}.lock"), timeout=timeout_s)


def why_not_saved(error: OSError, if_locked: str = _LOCKED) -> str:
    """Why a change under `lock_for` failed, fit for the middle of a sentence."""
    return if_locked if isinstance(error, TimeoutError) else reason(error)


def mark_in_use(descriptor: int) -> bool:
    """Keep a temporary file or folder from being `abandoned` while this descriptor is open.

    False if another process has marked it, or if it cannot be marked.
    """
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


def open_in_use(path: Path) -> int | None:
    """Open a file or folder and `mark_in_use`. Returns the descriptor, or None if either fails."""
    if sys.platform == "win32":
        return None
    try:
        # NFS locks only a file that is open for writing.
        access = os.O_RDONLY if path.is_dir() else os.O_RDWR
        descriptor = os.open(path, access | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return None
    if mark_in_use(descriptor):
        return descriptor
    os.close(descriptor)
    return None


def abandoned(folder: Path, pattern: str) -> Iterator[Path]:
    """This user's temporary files or folders whose process was killed before it removed them."""
    with suppress(OSError):
        for path in list(folder.glob(pattern)):
            status = path.lstat()
            if time.time() - status.st_mtime < _ABANDONED_AFTER_S:
                continue
            if sys.platform == "win32":
                if path.is_file():  # Windows itself refuses to remove one that is open
                    yield path
            elif status.st_uid == os.getuid() and (descriptor := open_in_use(path)) is not None:
                os.close(descriptor)
                yield path
