"""The rows of the problem list, in plain Python: groups that fold, shown a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from viewer.model import Severity
from viewer.ui.problems.entry import Key, ProblemEntry

# A view measures every row that it holds, so thousands at once would stall it.
PAGE = 50


class ProblemGroup(StrEnum):
    """A section of the problem list."""

    ERRORS = Severity.ERROR.value
    WARNINGS = Severity.WARNING.value
    HARMLESS = Severity.NOTE.value
    EARLIER = "earlier"  # of the runs before the last in the same log
    PREVIOUS = "previous"


@dataclass(frozen=True, slots=True)
class Heading:
    """The row that starts a group."""

    group: ProblemGroup
    count: int
    folded: bool

    @property
    def key(self) -> tuple[str, ProblemGroup]:
        return ("heading", self.group)


@dataclass(frozen=True, slots=True)
class More:
    """The row that stands for the problems of a group that are not listed yet."""

    group: ProblemGroup
    count: int

    @property
    def key(self) -> tuple[str, ProblemGroup]:
        return ("more", self.group)


Row = Heading | ProblemEntry | More
_BY_SEVERITY = {severity: ProblemGroup(severity) for severity in Severity}


def group_of(entry: ProblemEntry) -> ProblemGroup:
    if entry.previous:
        return ProblemGroup.PREVIOUS
    if entry.problem.earlier_run is not None:
        return ProblemGroup.EARLIER
    return _BY_SEVERITY[entry.problem.severity]


class ProblemRows:
    """Builds the rows, and keeps which groups are folded and how much of each is listed."""

    def __init__(self) -> None:
        self._folded = {ProblemGroup.HARMLESS, ProblemGroup.EARLIER, ProblemGroup.PREVIOUS}
        self._limits = dict.fromkeys(ProblemGroup, PAGE)

    def set_folded(self, group: ProblemGroup, folded: bool) -> None:
        if folded:
            self._folded.add(group)
        else:
            self._folded.discard(group)

    def show_more(self, group: ProblemGroup) -> None:
        self._limits[group] += PAGE

    def rows(self, entries: Sequence[ProblemEntry], selected: Key | None) -> list[Row]:
        """The rows to show. The selected problem is listed even if it lies beyond the page."""
        groups: dict[ProblemGroup, list[ProblemEntry]] = {group: [] for group in ProblemGroup}
        for entry in entries:
            groups[group_of(entry)].append(entry)
        rows: list[Row] = []
        for group, in_group in groups.items():
            if not in_group:
                continue
            rows.append(Heading(group, len(in_group), group in self._folded))
            if group in self._folded:
                continue
            limit = self._limits[group]
            listed = in_group[:limit] + [
                entry for entry in in_group[limit:] if entry.key == selected
            ]
            rows += listed
            if len(listed) < len(in_group):
                rows.append(More(group, len(in_group) - len(listed)))
        return rows
