"""Private temporary files for logs that cannot be read where they are."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from viewer.language import Message
from viewer.model import FaultlensError
from viewer.system.files import reason
from viewer.system.locks import abandoned, open_in_use

SPOOL_PREFIX = "faultlens-spool-"


class SpoolError(FaultlensError):
    """Raised when a temporary file cannot be written."""

    def __init__(self, error: OSError) -> None:
        super().__init__(
            Message(
                "The log cannot be copied to a temporary file: {0} (TMPDIR chooses the folder).",
                reason(error),
            )
        )
        self.reason = reason(error)


class Spool:
    """A folder that only its owner can read, made when first needed and removed by `close`.

    Give `folder` to share the spool of another process.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._lock: int | None = None

    @property
    def folder(self) -> Path:
        """The spool's folder, which is made on first use."""
        if self._folder is None:
            import tempfile

            try:
                self._folder = Path(tempfile.mkdtemp(prefix=SPOOL_PREFIX))
            except OSError as error:
                raise SpoolError(error) from error
            self._lock = open_in_use(self._folder)
            for leftover in abandoned(self._folder.parent, f"{SPOOL_PREFIX}*"):
                Spool(leftover).close()
        return self._folder

    def new(self) -> Path:
        """Create an empty file of mode 0600, and return its path."""
        import tempfile

        try:
            descriptor, name = tempfile.mkstemp(suffix=".log", dir=self.folder)
        except OSError as error:
            raise SpoolError(error) from error
        os.close(descriptor)
        return Path(name)

    def close(self) -> None:
        """Remove every file."""
        if self._folder is not None:
            import shutil

            shutil.rmtree(self._folder, ignore_errors=True)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def append(path: Path, data: bytes) -> None:
    """Append to a spool file. It is opened for each call, since there may be thousands."""
    try:
        # Unlike "ab", this never brings back a file that has been removed.
        with path.open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(data)
    except OSError as error:
        raise SpoolError(error) from error


def discard(path: Path) -> None:
    """Free a spool file early. If that fails, it goes with its folder."""
    with suppress(OSError):
        path.unlink()
