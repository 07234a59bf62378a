"""When a run started and ended, as far as its log shows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from viewer.diagnosis.wording import Meaning
from viewer.model import Run
from viewer.records.timestamps import Known, Timestamp, instants_of
from viewer.triage.outcome.timeline import Timeline, record_in

# With more lines of progress below it, a time is not that of the run's end.
_MOST_UNTIMED_PROGRESS = 2


def with_times(
    run: Run, timeline: Timeline, first: Timestamp | None, samples: Mapping[int, Timestamp]
) -> Run:
    """A run with its times. `samples` are some of its log's."""
    last = _last_time(timeline)
    run = replace(run, started=_text(first), ended=_text(last))
    if stated := timeline.latest(Meaning.DURATION):
        digits = timeline.read(stated)[1].get("seconds", "")
        return replace(run, seconds=float(digits) if digits.isdecimal() else None)
    if first is None or last is None:
        return run
    between = [samples[line] for line in sorted(samples) if line >= timeline.first_line]
    times = [first, *between, last]
    if Known.CLOCK in (first.known, last.known) and not _is_within_a_day(times):
        return run
    (instants,) = instants_of([times])
    seconds = (instants[-1] - instants[0]).total_seconds()
    return replace(run, seconds=seconds if seconds > 0 else None)


def _is_within_a_day(times: Sequence[Timestamp]) -> bool:
    """Whether clocks without a date only go forward. If not, any number of days may have passed."""
    clocks = [each.moment.time() for each in times]
    return len({each.known for each in times}) == 1 and clocks == sorted(clocks)


def _last_time(timeline: Timeline) -> Timestamp | None:
    for event in timeline.last_lines():
        if timeline.progress_below(event.line) > _MOST_UNTIMED_PROGRESS:
            break
        if time := record_in(event).time:
            return time
    return None


def _text(time: Timestamp | None) -> str | None:
    return time and time.text().replace(" ", "T")
