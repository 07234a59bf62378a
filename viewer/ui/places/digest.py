"""Telling whether a file is still the same log, or has only grown."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from viewer.system.files import open_log, read_at

# These are part of the stored format: with other values no stored digest would match.
_WHOLE_BYTES = 4 << 20
_SAMPLES = 64
_SAMPLE_BYTES = 16 << 10


class Digest(NamedTuple):
    """A hash of a file's first `size` bytes: of all of them, or of samples if they are many."""

    size: int
    sha256: str

    @classmethod
    def of(cls, path: Path, size: int | None = None) -> Digest | None:
        """The digest of a file, or of its start. None if it is shorter or cannot be read."""
        try:
            with open_log(path) as file:
                available = os.fstat(file.fileno()).st_size
                size = available if size is None else size
                if size > available:
                    return None
                found = hashlib.sha256()
                for offset, length in _parts(size):
                    found.update(read_at(file, offset, length))
        except OSError:
            return None
        return cls(size, found.hexdigest())

    def matches(self, path: Path) -> bool:
        """Whether a file still starts with the bytes that were hashed."""
        return Digest.of(path, self.size) == self


def _parts(size: int) -> list[tuple[int, int]]:
    """The offset and length of each part to hash. Samples include the start and the end."""
    if size <= _WHOLE_BYTES:
        return [(0, size)]
    last = size - _SAMPLE_BYTES
    return [(last * at // (_SAMPLES - 1), _SAMPLE_BYTES) for at in range(_SAMPLES)]
