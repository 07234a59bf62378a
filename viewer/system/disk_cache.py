"""A cache on disk of what is slow to build. An entry that is stale or damaged is built again."""

import json
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from viewer.system.atomic import write_atomically
from viewer.system.user_folders import cache_dir


def stamps(files: Sequence[Path]) -> str:
    """Text that changes when any of the files does."""
    parts = []
    for file in files:
        with suppress(OSError):
            status = file.stat()
            parts.append((str(file), status.st_size, status.st_mtime_ns))
    return repr(parts)


def cached_bytes(name: str, key: bytes, build: Callable[[], bytes]) -> bytes:
    """What `build` makes. A name has one entry, which holds for as long as `key` is the same."""
    try:
        # Two installations would otherwise outdate each other's entries at every start.
        path = cache_dir() / f"{name}-{zlib.crc32(os.fsencode(__file__)):08x}.cache"
    except (OSError, RuntimeError):  # no home folder
        return build()
    with suppress(OSError):
        header, _, body = path.read_bytes().partition(b"\n")
        if header == _header(key, body):
            return body
    body = build()
    with suppress(OSError):
        write_atomically(path, [_header(key, body), b"\n", body], make_folder=True)
    return body


def cached_json(name: str, key: str, build: Callable[[], Any]) -> Any:
    """The same for a value that JSON can hold."""
    return json.loads(cached_bytes(name, key.encode(), lambda: json.dumps(build()).encode()))


def _header(key: bytes, body: bytes) -> bytes:
    return f"{blake2b(key, digest_size=16).hexdigest()} {zlib.crc32(body)}".encode()
