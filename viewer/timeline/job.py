"""The logs of one job, on one clock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache

import numpy as np

from viewer.language import Message
from viewer.model import RankEnd, RankGroup
from viewer.records.timestamps import Known, instants_of
from viewer.source.ranks import short_file_name
from viewer.timeline.activity import BURST, Bursts
from viewer.timeline.gather import GatheredLog
from viewer.timeline.series import POINT, Points

_ZERO = datetime(1970, 1, 1, tzinfo=UTC)


class JobTimeline:
    """The points and bursts of some logs. Their `log` is an index into `logs`.

    Times are seconds since 1970 as the first log's own clock reads, so they are shown as UTC.
    """

    def __init__(self, logs: Sequence[GatheredLog], groups: Sequence[RankGroup] = ()) -> None:
        self.logs = logs
        self.groups = groups
        self._ranks = {
            (file, one.stream): one
            for group in groups
            for one in group.members
            for file in one.files
        }
        first = next((log.times[0] for log in logs if log.times), None)
        self.known = first.known if first else Known.CLOCK
        zone = (first and first.instant.utcoffset()) or timedelta()
        self._shifts = [
            (instants[0] + zone).timestamp() - log.first_seconds if instants else 0
            for log, instants in zip(logs, instants_of([log.times for log in logs]), strict=True)
        ]
        self.bursts: Bursts = self._joined([log.bursts for log in logs], BURST, "start", "end")

    def names(self) -> list[str]:
        """The names of all numbers, in the order in which they were found."""
        return list(dict.fromkeys(name for log in self.logs for name in log.series))

    def points(self, name: str) -> Points:
        """The points of one number, by log and then in order."""
        none = np.empty(0, POINT)
        return self._joined([log.series.get(name, none) for log in self.logs], POINT, "time")

    def label(self, file: str, stream: str | None) -> str:
        """What to call the writer of a stream. Empty for lines that belong to no rank or file.

        A stream that is part of another, as "default0/rank0" is, has the same rank.
        """
        if one := next(
            filter(None, (self._ranks.get((file, it)) for it in _outwards(stream))), None
        ):
            return label_of(one)
        if self.groups:
            return ""
        return (stream or "") if len(self.logs) == 1 else short_file_name(file)

    def label_at(self, row: np.void) -> str:
        """The label for a point or a burst."""
        log = self.logs[row["log"]]
        return self.label(log.file, log.streams[row["stream"]])

    def _joined(self, parts: list[Points], kind: np.dtype[np.void], *times: str) -> Points:
        joined: Points = np.concatenate([np.empty(0, kind), *parts])
        joined["log"] = np.repeat(np.arange(len(parts)), np.array(list(map(len, parts)), np.intp))
        for name in times:
            joined[name] += np.take(self._shifts, joined["log"])
        return joined


def moment_of(time: float) -> datetime:
    """One of a job's times as a date and a clock. `fromtimestamp` refuses some on Windows."""
    return _ZERO + timedelta(seconds=time)


def label_of(one: RankEnd) -> str:
    return one.name if one.rank is None else _rank_label(one.rank)


@cache
def _rank_label(rank: int) -> str:
    return Message("rank {0}", rank)


def _outwards(stream: str | None) -> Iterator[str | None]:
    """A stream, then each that it is a part of, and then None for its whole file."""
    while stream:
        yield stream
        stream = stream.rpartition("/")[0]
    yield None
