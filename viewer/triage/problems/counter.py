"""Counts one log's incidents by fingerprint, in bounded memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from viewer.blocks.types import Fatality, Rank
from viewer.language import Message
from viewer.model import Block, BlockKind, Occurrence, Problem, Severity
from viewer.records.timestamps import Timestamp
from viewer.triage.incidents.incident import CauseChoice, Incident
from viewer.triage.problems.describe import describe
from viewer.triage.problems.identity import Identity, identify
from viewer.triage.problems.located import LocatedIncident
from viewer.triage.problems.log_times import LogTimes
from viewer.triage.problems.variants import VariantCounter

MOST_ERRORS = 1000
MOST_OTHERS = 500
# The failure that ends a run comes last, so past a cap the latest of each weight are kept.
LATEST = 50
MOST_OCCURRENCES = 1000
_MOST_OCCURRENCES_IN_ALL = 20_000
_MOST_WARNING_OCCURRENCES = 20
_MOST_VARIANTS_IN_ALL = 20_000
_MOST_BLOCKS = 150_000
_REPEATS_WITH_DETAIL = 100


@dataclass(slots=True)
class Representative:
    """The incident that is described for a group. Most never are, so describing waits."""

    located: LocatedIncident
    choice: CauseChoice
    _problem: Problem | None = None

    def problem(self, file: str) -> Problem:
        if self._problem is None:
            self._problem = describe(file, self.located, self.choice)
        return self._problem


@dataclass(slots=True)
class IncidentGroup:
    """The incidents with one identity."""

    key: str  # the fingerprint, or the stable id if another group has that fingerprint
    identity: Identity
    representative: Representative
    latest: CauseChoice
    last_line: int = 0
    count: int = 0
    further_copies: int = 0  # of incidents that several processes printed at once
    was_fatal: bool = False
    streams: Counter[str | None] = field(default_factory=Counter)
    occurrences: list[Occurrence] = field(default_factory=list)
    times: dict[int, Timestamp] = field(default_factory=dict)  # of those, by cause line
    variants: VariantCounter = field(default_factory=VariantCounter)


class ProblemCounter:
    """Groups one log's incidents by fingerprint, and counts them.

    With `blocks`, it also gathers the blocks that the log view folds. `at_least` raises the caps
    on different errors and on different warnings to that number.
    """

    def __init__(self, file: str, blocks: bool, at_least: int = 0) -> None:
        self.file = file
        self.log_times = LogTimes()
        self.groups: dict[str, IncidentGroup] = {}
        self.uncounted = 0  # incidents that a cap left out
        self.errors_dropped = 0  # different errors among them
        self.has_dropped_warnings = False
        self.blocks: list[Block] = []
        self._blocks_left = _MOST_BLOCKS if blocks else 0
        self._caps = {True: max(MOST_ERRORS, at_least), False: max(MOST_OTHERS, at_least)}
        self._room = dict(self._caps)
        self._latest: dict[tuple[Severity, int], tuple[str, ...]] = {}
        self._occurrences_left = _MOST_OCCURRENCES_IN_ALL
        self._variants_left = _MOST_VARIANTS_IN_ALL
        self._shared: set[str] = set()

    def fork(self) -> ProblemCounter:
        """A copy to which provisional incidents can be added without changing this one."""
        fork = ProblemCounter(self.file, blocks=False)
        fork.log_times = self.log_times.fork()
        fork.groups, fork._shared = dict(self.groups), set(self.groups)
        fork.uncounted, fork._blocks_left = self.uncounted, self._blocks_left
        fork._room, fork._latest = dict(self._room), dict(self._latest)
        fork._occurrences_left, fork._caps = self._occurrences_left, self._caps
        fork.errors_dropped = self.errors_dropped
        fork.has_dropped_warnings = self.has_dropped_warnings
        fork._variants_left = self._variants_left
        return fork

    def start_run(self, line: int) -> None:
        """Counts afresh from a line on. The caps hold for all runs together."""
        self.groups, self._latest, self._shared = {}, {}, set()
        self.log_times.start_run(line)

    def only_counts(self, located: LocatedIncident) -> bool:
        """Whether all that this incident and its repeats would change is counts."""
        incident, choice = located.incident, located.incident.choice
        if choice is None or choice.is_placed or (self._blocks_left > 0 and _has_block(incident)):
            return False
        group = self.groups.get(self._key(identify(located, choice)))
        if group is None or group.count < _most_occurrences(choice):
            return False
        return all(map(self.only_counts, located.warnings()))

    def add(self, located: LocatedIncident, repeats: Sequence[int] = ()) -> None:
        """Adds an incident. One that `only_counts` may bring the starts of repeats above it."""
        group = self._count(located, repeats)
        for warning in located.warnings():
            self._count(warning, [start + warning.start - located.start for start in repeats])
        if self._blocks_left > 0:
            blocks = _blocks(located, group)
            self.blocks += blocks
            self._blocks_left -= len(blocks)

    def notices(self) -> list[str]:
        """A sentence on what the caps left out, if anything."""
        if not self.uncounted:
            return []
        errors, others = self._caps[True], self._caps[False]
        notice = Message(
            "{0} reached the cap on different problems: only its first {1:,} errors and {2:,} "
            "warnings are listed, and then the latest and gravest. "
            "At least {3:,} more incidents are left out.",
            self.file,
            errors,
            others,
            self.uncounted,
        )
        return [notice]

    def _count(self, located: LocatedIncident, repeats: Sequence[int]) -> IncidentGroup | None:
        choice = located.incident.choice
        if choice is None:
            return None
        group = self._group(located, choice)
        if choice.match.is_summary and not group.representative.choice.match.is_summary:
            return None  # it only tells again of an incident that has been counted
        room = max(self._variants_left, group.count == 0)
        starts = (*repeats, located.start)
        self._variants_left -= group.variants.add(located.stream, starts, choice.cause, room)
        times = len(starts)
        group.count += times
        group.further_copies += times * (choice.match.copies - 1)
        group.streams[located.stream.name] += times
        group.was_fatal |= choice.fatality is Fatality.FATAL
        last_line = located.stream.numbers[located.start + located.incident.length - 1]
        if last_line > group.last_line:
            group.last_line, group.latest = last_line, choice
        representative = group.representative
        is_earlier = located.number(0) < representative.located.number(0)
        if is_earlier or choice is not representative.choice:
            priority, to_beat = _priority(choice), _priority(representative.choice)
            if priority > to_beat or (is_earlier and priority == to_beat):
                group.representative = Representative(located.detached(), choice)
        has_room = self._occurrences_left > 0 and group.count <= _most_occurrences(choice)
        if has_room or group.count == 1:
            self._occurrences_left -= 1
            group.occurrences.append(located.occurrence(self.file, choice))
            at = choice.cause.at
            # Looking above is slow, and a warning's repeats decide nothing.
            time = located.time(at)
            if not time and (group.count == 1 or choice.severity is Severity.ERROR):
                time = self.log_times.time_above(located.number(0))
            if time:
                group.times[located.number(at)] = time
        return group

    def _group(self, located: LocatedIncident, choice: CauseChoice) -> IncidentGroup:
        identity = identify(located, choice)
        key = self._key(identity)
        group = self.groups.get(key)
        if group is None:
            self._make_room(choice, key)
            representative = Representative(located.detached(), choice)
            group = self.groups[key] = IncidentGroup(key, identity, representative, choice)
        elif key in self._shared:
            self._shared.remove(key)
            group = replace(
                group,
                streams=group.streams.copy(),
                occurrences=group.occurrences.copy(),
                times=group.times.copy(),
                variants=group.variants.copy(),
            )
            self.groups[key] = group
        if identity.stable_id:
            group.identity = identity
        return group

    def _key(self, identity: Identity) -> str:
        """The key of an incident's group. One whose place is not known joins the first like it."""
        fingerprint, stable_id, _ = identity
        first = self.groups.get(fingerprint)
        is_first = first is None or not stable_id or first.identity.stable_id in ("", stable_id)
        return fingerprint if is_first and stable_id not in self.groups else stable_id

    def _make_room(self, choice: CauseChoice, key: str) -> None:
        """Past a cap, drops the oldest of the latest problems that weigh as much as a new one."""
        is_error = choice.severity is Severity.ERROR
        if self._room[is_error]:
            self._room[is_error] -= 1
            return
        weight = choice.severity, choice.fatality + (choice.cause.rank is Rank.KNOWN)
        latest = (*self._latest.get(weight, ()), key)
        self._latest[weight] = latest[-LATEST:]
        if len(latest) > LATEST:
            self.uncounted += self.groups.pop(latest[0]).count
            self.errors_dropped += is_error
            self.has_dropped_warnings |= not is_error


def _most_occurrences(choice: CauseChoice) -> int:
    return MOST_OCCURRENCES if choice.severity is Severity.ERROR else _MOST_WARNING_OCCURRENCES


def _has_block(incident: Incident) -> bool:
    """Whether the window gets a block for it. A warning of one line has nothing to fold."""
    return incident.length > 1 or not incident.choice or incident.choice.severity is Severity.ERROR


def _priority(choice: CauseChoice) -> tuple[int, int]:
    return choice.severity.weight, choice.cause.rank


def _blocks(located: LocatedIncident, group: IncidentGroup | None) -> tuple[Block, ...]:
    incident, choice = located.incident, located.incident.choice
    if choice is None:
        return located.blocks()
    if not _has_block(incident):
        return ()
    ranges = located.ranges(0, incident.length - 1)
    label = choice.match.kind
    pattern = choice.cause.signature.match if choice.cause.signature else ""
    if group is None or group.count == 1 or incident.length == 1:
        kind = BlockKind.ERROR if choice.severity is Severity.ERROR else BlockKind.WARNING
        return (Block(kind, ranges, label, located.blocks(), cause_pattern=pattern),)
    children = located.blocks() if group.count <= _REPEATS_WITH_DETAIL else ()
    repeat = Block(
        BlockKind.REPEAT,
        ranges,
        label,
        children,
        fingerprint=group.key,
        ordinal=group.count,
        cause_pattern=pattern,
    )
    return (repeat,)
