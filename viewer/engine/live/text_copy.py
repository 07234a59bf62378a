"""The file in the spool from which the window reads a log that has envelopes."""

import os
import time
from contextlib import suppress
from pathlib import Path

from viewer.engine.analyzer import Analyzer, UnwrappedText
from viewer.source.spool import Spool, append, discard
from viewer.system.files import open_log, read_pieces

_FIRST_DELAY_S = 2.0


class TextCopy:
    """A log's unwrapped text on disk. There is no copy until the text differs from the file.

    The copy ends with the text that is not settled, so that a log with no final LF shows whole.
    Where that was half a record, it has to be taken back, and the window must read the copy again.
    """

    def __init__(self, source: Path, spool: Spool) -> None:
        self.path: Path | None = None
        self._source = source
        self._spool = spool
        self._settled_bytes = 0
        self._unsettled = b""  # as much as has been written
        self._is_complete = True  # the copy has all the text that is not settled
        self._is_new = False
        self._grew_at = 0.0
        # A buffered writer nearly always stops in mid-record, so each such case slows us down.
        self._delay_s = 0.0

    @property
    def text_path(self) -> Path:
        """Where the text is: in the copy, or else in the log itself."""
        return self.path or self._source

    def take_is_new(self) -> bool:
        """Whether the copy was made or rewritten since the last call."""
        is_new, self._is_new = self._is_new, False
        return is_new

    def add(self, text: UnwrappedText) -> None:
        """Adds settled text."""
        data, written = text.data, self._unsettled
        self._is_complete, self._grew_at = False, time.monotonic()
        self._write(text)
        self._settled_bytes += len(data)
        self._unsettled = written[len(data) :] if written.startswith(data) else b""

    def complete(self, analyzer: Analyzer) -> bool:
        """Adds the text that is not settled, once the log has rested. True if the copy grew."""
        if self._is_complete or time.monotonic() - self._grew_at < self._delay_s:
            return False
        self._is_complete, text = True, analyzer.unsettled_text()
        if text.data == self._unsettled or not self._is_needed(text):
            return False
        self._write(text)
        self._unsettled = max(text.data, self._unsettled, key=len)
        return True

    def close(self) -> None:
        """Removes the copy."""
        if self.path:
            discard(self.path)

    def _is_needed(self, text: UnwrappedText) -> bool:
        """Whether there must be a copy. Once the window reads one, it has to be kept up."""
        return text.has_changed or self.path is not None

    def _write(self, text: UnwrappedText) -> None:
        """Makes the copy go on from its settled part with some text."""
        if not self._is_needed(text) or self._unsettled.startswith(text.data):
            return
        path = self.path or self._copy_start()
        if not text.data.startswith(self._unsettled):
            os.truncate(path, self._settled_bytes)
            self._unsettled, self._is_new = b"", True
            self._delay_s = max(_FIRST_DELAY_S, 2 * self._delay_s)
        append(path, text.data[len(self._unsettled) :])

    def _copy_start(self) -> Path:
        """Makes the copy, with the lines before the first envelope, which are the file's own."""
        self.path, self._is_new = self._spool.new(), True
        left = self._settled_bytes
        # If the file has gone or shrunk by now, it is about to be read again from its start.
        with suppress(OSError), open_log(self._source) as file:
            for piece in read_pieces(file.read):
                if left <= 0:
                    break
                append(self.path, piece[:left])
                left -= len(piece)
        return self.path
