"""The events of one run, in bounded memory, and how much work followed any of its lines."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from operator import attrgetter

from viewer.classify.events import (
    LAST_LINES,
    LAST_PROGRESS,
    LAST_WORDS,
    LAST_WORK,
    NEUTRAL,
    RARE,
    WORK,
    Event,
)
from viewer.diagnosis.wording import Meaning, Wording
from viewer.records.record import Record
from viewer.scan.clean import clean_line
from viewer.vendors.lines import record_of

# Of each rare kind of event, the first and the last few are kept.
_FIRST_RARE = 20
_LAST_RARE = 500
_LINE = attrgetter("line")


class Timeline:
    """What one run's events show so far. It counts work, and never lines, as time passing."""

    def __init__(self, wording: Wording, first_line: int) -> None:
        self.first_line = first_line
        self.last: Event | None = None  # the last line that is not blank
        self.work: list[Event] = []  # the last lines of progress, results and activity
        self._last_words: list[Event] = []
        self._first_sought = 0
        self._wording = wording
        self._events: defaultdict[Meaning | None, list[Event]] = defaultdict(list)

    def fork(self) -> Timeline:
        """A copy to which events can be added without changing this one."""
        fork = copy(self)
        fork.work, fork._last_words = self.work.copy(), self._last_words.copy()
        fork._events = defaultdict(list, {kind: own.copy() for kind, own in self._events.items()})
        return fork

    def add(self, events: Iterable[Event]) -> None:
        """Takes the next events, in order."""
        for self.last in events:
            if self.last.means not in NEUTRAL:
                self._last_words.append(self.last)
            if self.last.means in WORK:
                self.work.append(self.last)
            if self.last.means in RARE or self.last.means is Meaning.PROGRESS:
                self._events[self.last.means].append(self.last)
        del self.work[:-LAST_WORK], self._last_words[:-LAST_WORDS]
        del self._events[Meaning.PROGRESS][:-LAST_PROGRESS]
        for own in self._events.values():
            del own[_FIRST_RARE:-_LAST_RARE]

    def end_at(self, last_line: int) -> None:
        """Forgets the work that lies too far above the run's end to have been sought everywhere."""
        self._first_sought = max(last_line - LAST_LINES, 0)
        self.work = list(_below(self.work, self._first_sought))
        self._last_words = list(_below(self._last_words, self._first_sought))
        if self.last and self.last.line <= self._first_sought:
            self.last = None

    def below(self, line: int, means: Meaning) -> Sequence[Event]:
        """The kept events of one kind below a line."""
        return _below(self._events[means], line)

    def latest(self, means: Meaning) -> Event | None:
        """The last event of one kind."""
        return next(reversed(self._events[means]), None)

    def work_below(self, line: int) -> Sequence[Event]:
        """The kept lines of work below a line. Talk of trouble is none."""
        return [each for each in _below(self.work, line) if each.means is not Meaning.TROUBLE]

    def last_lines(self) -> list[Event]:
        """The kept lines of work and the last lines of any kind, the latest first."""
        kept = {each.line: each for each in (*self.work, *self._last_words, self.last) if each}
        return sorted(kept.values(), key=_LINE, reverse=True)

    def is_out_of_sight(self, line: int) -> bool:
        """Whether output goes on so far below a line that the work after it was not sought."""
        return line <= self._first_sought and self.words_below(line) == LAST_WORDS

    def progress_below(self, line: int) -> int:
        """How many lines of progress lie below a line, up to `LAST_PROGRESS`."""
        return len(self.below(line, Meaning.PROGRESS))

    def is_recent(self, event: Event) -> bool:
        """Whether fewer than `LAST_WORK` lines of work follow an event."""
        return len(self.work) < LAST_WORK or event >= self.work[0]

    def words_below(self, line: int) -> int:
        """How many lines, neither blank nor neutral, lie below a line, up to `LAST_WORDS`."""
        return len(_below(self._last_words, line))

    def read(self, event: Event) -> tuple[str, dict[str, str]]:
        """What an event's phrase says, and what its groups capture."""
        return self._wording.read(record_in(event).message, event.means or Meaning.ACTIVITY)


@lru_cache(maxsize=64)  # a rank's last line is asked for its step, its time and its words
def record_in(event: Event) -> Record:
    """The record on an event's line."""
    return record_of(clean_line(event.raw))


def _below(events: Sequence[Event], line: int) -> Sequence[Event]:
    return events[bisect_right(events, line, key=_LINE) :]
