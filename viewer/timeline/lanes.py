"""A job's lanes: when each rank or group of ranks wrote, failed and was silent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from viewer.language import Message
from viewer.model import Problem, RankGroup, RankState, Severity, without_groups
from viewer.source.names import natural_order
from viewer.timeline.activity import Bursts
from viewer.timeline.job import JobTimeline, label_of

MOST_LANES = 6
_MOST_ERRORS = 500
_MOST_ENDS_OF_GROUP = 16
_WITH_ERROR = (RankState.FAILED, RankState.TIMED_OUT, RankState.DISCONNECTED)
# A gap is a silence if it is this long, so many times the lane's usual one, and wide enough to see.
_SHORTEST_SILENCE_S = 5
_TIMES_USUAL_GAP = 10
_SHARE_OF_JOB = 0.01
_FEWEST_GAPS = 5  # to tell a usual one


class ErrorMark(NamedTuple):
    """One occurrence of an error."""

    time: float
    file: str
    line: int
    title: str


@dataclass(slots=True)
class Lane:
    """Some streams on one row. The label is empty for the lines that belong to no other lane."""

    label: str
    is_suspect: bool = False
    state: RankState | None = None
    bursts: Bursts = field(init=False)
    active: list[tuple[float, float]] = field(default_factory=list)
    silences: list[tuple[float, float]] = field(default_factory=list)
    errors: list[ErrorMark] = field(default_factory=list)


_Row = tuple[Lane, list[str]]  # with the labels of the ranks, files or streams in it


def lanes_of(job: JobTimeline, problems: Sequence[Problem]) -> list[Lane]:
    """The lanes that have a line with a time, the suspects first."""
    bursts = job.bursts
    if not len(bursts):
        return []
    _, firsts, source_of = np.unique(
        bursts["log"].astype(np.int64) << 32 | bursts["stream"],
        return_index=True,
        return_inverse=True,
    )
    labels = list(map(job.label_at, bursts[firsts]))
    rows = _rows_of_ranks(job.groups) if job.groups else _rows_of_labels(labels)
    rows.append((Lane(""), [""]))
    lanes = [lane for lane, _ in rows]
    numbers = {label: number for number, (_, own) in enumerate(rows) for label in own}
    lane_of = np.array([numbers[each] for each in labels])[source_of]
    for label, mark in _errors(job, problems):
        lanes[numbers.get(label, -1)].errors.append(mark)
    start, end = bursts["start"].min(), bursts["end"].max()
    for number, lane in enumerate(lanes):
        lane.bursts = bursts[lane_of == number]
        if (is_stated := lane.bursts["is_stated"]).any():
            lane.bursts = lane.bursts[is_stated]
        if len(lane.bursts):
            _find_silences(lane, start, end)
    if any(len(each.bursts) for each in lanes[:-1]):
        lanes[-1].silences = []  # a launcher has little to say
    return [each for each in lanes if len(each.bursts)]


def time_of(bursts: Bursts, line: int) -> float | None:
    """About when a line was written, by the bursts of its log.

    A line without a time takes the next one, since a traceback comes at the end of a wait.
    """
    if not len(bursts := bursts[bursts["is_stated"]]):
        return None
    lines = np.append(bursts["first_line"], bursts["last_line"])
    times = np.append(bursts["start"], bursts["end"])
    later = np.flatnonzero(lines >= line)
    return float(times[later[lines[later].argmin()] if len(later) else lines.argmax()])


def line_at(lane: Lane, time: float) -> tuple[int, int]:
    """The log and the line that a lane had reached at a time: in a silence, the last before it."""
    bursts = lane.bursts
    reached = next((start for start, end in lane.silences if start < time < end), time)
    times = np.append(bursts["end"], bursts["start"])
    lines = np.append(bursts["last_line"], bursts["first_line"])
    at = int(np.abs(times - reached).argmin())
    return int(bursts["log"][at % len(bursts)]), int(lines[at])


def _rows_of_ranks(groups: Sequence[RankGroup]) -> list[_Row]:
    """A lane for each rank of a small job, and else for each group that ended alike."""
    if sum(len(each.members) for each in groups) < MOST_LANES:
        ranks = [(group.is_suspect, one) for group in groups for one in group.members]
        ranks.sort(key=lambda each: (not each[0], natural_order(label_of(each[1]))))
        return [(Lane(label_of(one), is_it, one.state), [label_of(one)]) for is_it, one in ranks]
    # Running ranks are grouped by their last step, which changes from moment to moment.
    if all(each.members[0].state is RankState.RUNNING and not each.is_suspect for each in groups):
        labels = [label_of(one) for group in groups for one in group.members]
        return [(Lane(Message("{0:,} ranks", len(labels)), state=RankState.RUNNING), labels)]
    rows = [
        (Lane(it.label, it.is_suspect, it.members[0].state), list(map(label_of, it.members)))
        for it in groups
    ]
    if len(rows) >= MOST_LANES:
        rest = [label for _, labels in rows[MOST_LANES - 2 :] for label in labels]
        rows[MOST_LANES - 2 :] = [(Lane(Message("{0:,} more ranks", len(rest))), rest)]
    return rows


def _rows_of_labels(labels: Sequence[str]) -> list[_Row]:
    """A lane for each file or stream, or one for all if they are many."""
    named = sorted(set(filter(None, labels)), key=natural_order)
    if len(named) >= MOST_LANES:
        # Translators: the label of one lane for so many files or streams.
        return [(Lane(Message("all {0:,}", len(named))), named)]
    return [(Lane(each), [each]) for each in named]


def _find_silences(lane: Lane, job_start: float, job_end: float) -> None:
    errors = [each.time for each in lane.errors]
    starts, ends = np.append(lane.bursts["start"], errors), np.append(lane.bursts["end"], errors)
    order = starts.argsort()
    starts, ends = starts[order], np.maximum.accumulate(ends[order])
    gaps = starts[1:] - ends[:-1]
    usual = float(np.median(gaps[gaps > 0])) if (gaps > 0).sum() >= _FEWEST_GAPS else 0
    shortest = max(
        _SHORTEST_SILENCE_S, _TIMES_USUAL_GAP * usual, _SHARE_OF_JOB * (job_end - job_start)
    )
    before = np.flatnonzero(gaps >= shortest)
    firsts, lasts = starts[np.append(0, before + 1)].tolist(), ends[np.append(before, -1)].tolist()
    lane.active = list(zip(firsts, lasts, strict=True))
    lane.silences = list(zip(lasts[:-1], firsts[1:], strict=True))
    if lane.state in (RankState.SILENT, RankState.RUNNING) and job_end - lasts[-1] >= shortest:
        lane.silences.append((lasts[-1], float(job_end)))


def _errors(job: JobTimeline, problems: Sequence[Problem]) -> Iterator[tuple[str, ErrorMark]]:
    """Each error, with the label of its writer. A peer's timeout is only in the table of ranks."""
    ends = [one for group in job.groups for one in group.members]
    found = {
        (one.file, one.line): (label_of(one), one.text or "")
        for group in job.groups
        for one in group.members[:_MOST_ENDS_OF_GROUP]
        if one.state in _WITH_ERROR and one.file and one.line
    }
    for problem in without_groups(problems):
        for each in problem.occurrences if problem.severity is Severity.ERROR else ():
            found[each.file, each.cause_line] = job.label(each.file, each.stream), problem.title
    # The last line of a silent rank may stand for a problem, but it is no error.
    last_lines = {(one.file, one.line) for one in ends if one.state is RankState.SILENT}
    bounds = job.bursts["log"].searchsorted(np.arange(len(job.logs) + 1))
    by_file = {log.file: job.bursts[bounds[at] : bounds[at + 1]] for at, log in enumerate(job.logs)}
    for (file, line), (label, title) in list(found.items())[:: len(found) // _MOST_ERRORS + 1]:
        time = time_of(by_file.get(file, job.bursts[:0]), line)
        if time is not None and (file, line) not in last_lines:
            yield label, ErrorMark(time, file, line, title)
