"""Listing the files of a folder and its subfolders."""

import os
from collections import deque
from pathlib import Path

from viewer.language import Message
from viewer.source.names import MOST_FILES, InputPath
from viewer.source.notices import Notices
from viewer.source.spool import SPOOL_PREFIX
from viewer.system.files import reason
from viewer.text import replace_unprintable


def list_folder(input_path: InputPath, notices: Notices) -> dict[str, str]:
    """The name of each file, by its path. Raises OSError if the folder itself cannot be listed.

    Hidden entries are left out. Links are taken last, and only if they lead somewhere new, so
    that `latest.log` does not double a log and a loop is not entered.
    """
    top = input_path.path.resolve()
    files: dict[str, str] = {}
    seen = {str(parent) for parent in top.parents}
    folders = deque([(str(top), str(top), input_path.prefix)])
    links: deque[tuple[str, str]] = deque()
    while (folders or links) and len(files) <= MOST_FILES:
        if not folders:
            path, name = links.popleft()
            real = os.path.realpath(path)
            if os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises where it lacks permission)
                folders.append((path, real, f"{name}/"))
            elif real not in seen and os.path.isfile(real):  # noqa: PTH113
                seen.add(real)
                files[path] = name
            continue
        path, real, prefix = folders.popleft()
        if real in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(path) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if Path(path) == top:
                raise
            notices.skip(prefix, reason(error))
            continue
        for entry in entries:
            if entry.name.startswith((".", SPOOL_PREFIX)):
                continue
            name, target = prefix + replace_unprintable(entry.name), f"{real}{os.sep}{entry.name}"
            if entry.is_symlink():
                links.append((entry.path, name))
            elif entry.is_dir():
                folders.append((entry.path, target, f"{name}/"))
            elif entry.is_file() and target not in seen:
                seen.add(target)
                files[entry.path] = name
    if len(files) > MOST_FILES:
        notices.add(
            Message(
                "{0} has more than {1:,} files; the rest are not read.", input_path.name, MOST_FILES
            )
        )
        return dict(list(files.items())[:MOST_FILES])
    return files
