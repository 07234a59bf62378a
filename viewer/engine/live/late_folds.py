"""Finds the runs of progress in a long load after its problems have been shown."""

from contextlib import suppress
from pathlib import Path

from viewer.engine.analyzer import Analyzer
from viewer.scan.clean import whole_lines
from viewer.source.line_ends import count_line_ends
from viewer.system.files import open_log, read_at

# So much of a load is folded as it is analysed, which covers the first screens and most logs.
_AT_ONCE_BYTES = 4 << 20
_STEP_BYTES = 1 << 20


class LateFolds:
    """Puts off one analyzer's search for progress, and later reads its text again for it."""

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._loaded_bytes = 0  # since the log was last read to its end
        self._offset = 0  # of the next bytes to read again
        self._lines = 0  # that end before the offset
        self._unfinished = b""

    def loads(self, size: int) -> None:
        """Note that the analyzer is about to be fed so many bytes."""
        self._loaded_bytes += size
        if self._loaded_bytes > _AT_ONCE_BYTES:
            self._analyzer.put_off_progress()

    def step(self, text: Path) -> bool:
        """End the load, and fold some more of the text. False if there is nothing to do for now."""
        self._loaded_bytes = 0
        if not self._analyzer.is_progress_put_off:
            return False
        data = b""
        # A file that has gone may come back, and one that has changed is about to start again.
        with suppress(OSError), open_log(text) as file:
            data = read_at(file, self._offset, _STEP_BYTES)
        run, unfinished = whole_lines(self._unfinished, data)
        self._analyzer.fold_progress(run, self._lines + 1)
        if not self._analyzer.is_progress_put_off:
            return True  # the rest of these bytes may be needed after another load
        self._offset += len(data)
        self._lines += count_line_ends(run)
        self._unfinished = unfinished
        return bool(data)
