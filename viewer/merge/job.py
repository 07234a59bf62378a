"""The merging of some followed logs into the spool, in steps that a thread takes."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from viewer.language import Message
from viewer.merge.merged_text import MergedText
from viewer.merge.merger import FileEnd, Merger, timed_logs
from viewer.merge.reader import SEARCHED_BYTES, sample_times
from viewer.records.timestamps import Timestamp
from viewer.source.follow.followed_file import FINISHED_AFTER_S
from viewer.source.spool import Spool, SpoolError


class MergeJob:
    """Merges the logs that have times at its start, and goes on as they grow.

    The attributes that its owner sets, and those that it reads, are replaced whole.
    """

    def __init__(self, logs: Mapping[str, Path], spool: Spool) -> None:
        # For the owner to set.
        self.logs = logs  # in the order that breaks ties
        self.is_loading = True  # the copies in the spool are not complete
        # For the owner to read.
        self.text: MergedText | None = None  # None unless two logs have times
        self.left_out: tuple[str, ...] = ()  # the logs that have text, but no times
        self.lacks_a_log = False  # one has gained a time since the start
        self.is_complete = False  # it has caught up at least once
        self.is_exact = True  # see `Merger.is_exact`
        self.is_waiting = False  # more may come, although no file grows
        self.progress = 0.0  # from 0 to 1, until it is complete
        self.failure: str | None = None
        self._spool = spool
        self._merger: Merger | None = None
        self._timed: dict[str, Path] | None = None
        self._searched: dict[tuple[str, Path], int] = {}  # the sizes of the logs without times
        self._total_bytes = 1

    def has_times(self, name: str) -> bool:
        """Whether a log was found to have times at the start."""
        return name in (self._timed or ())

    def steps(self) -> Iterator[None]:
        """Merges what the logs have gained."""
        if self.failure:
            return
        try:
            yield from self._sample()
            yield from self._merge()
        except SpoolError as error:
            self.failure = Message(
                "The files cannot be merged into a temporary file: {0} "
                "(TMPDIR chooses the folder). They are shown one at a time.",
                error.reason,
            )
            self.close()

    def close(self) -> None:
        """Removes the merged text."""
        if self.text:
            self.text.close()

    def _sample(self) -> Iterator[None]:
        """Looks for times in the logs that have had none."""
        samples: dict[tuple[str, Path], list[Timestamp]] = {}
        logs = self.logs
        for log in logs.items():
            if self.has_times(log[0]):
                continue
            with suppress(OSError):  # whoever follows the file reports that
                size = min(log[1].stat().st_size, SEARCHED_BYTES)
                if size != self._searched.get(log, 0):
                    if times := sample_times(log[1]):
                        samples[log] = times
                    self._searched[log] = 0 if times else size
                    yield
        self.left_out = tuple(log[0] for log in logs.items() if self._searched.get(log))
        if self._timed is None:
            self._start(samples)
        elif samples:
            self.lacks_a_log = True

    def _start(self, samples: dict[tuple[str, Path], list[Timestamp]]) -> None:
        self._timed = dict(samples.keys())
        if len(samples) > 1:
            self._merger = Merger(timed_logs(samples), self._ending)
            with suppress(OSError):
                self._total_bytes += sum(path.stat().st_size for _, path in samples)
            self.text = MergedText(list(self._timed), self._spool)
            self.text.create()

    def _merge(self) -> Iterator[None]:
        merger, text = self._merger, self.text
        if merger is None or text is None:
            self.is_complete = True
            return
        for batch in merger.batches():
            if batch:
                text.add(batch)
                self.progress = min(merger.bytes_read / self._total_bytes, 1)
                yield from self._sample()
            yield
        self.is_exact = merger.is_exact
        self.is_waiting = merger.may_hold_back or not merger.is_complete
        self.is_complete |= merger.is_complete

    def _ending(self, name: str) -> FileEnd:
        path = (self._timed or {})[name]
        if self.is_loading and path.parent == self._spool.folder:
            return FileEnd.PENDING
        with suppress(OSError):
            if abs(time.time() - path.stat().st_mtime) > FINISHED_AFTER_S:
                return FileEnd.FINAL
        return FileEnd.OPEN
