"""The rows of the problem list, in plain Python: groups that fold, shown a page at a time."""

from collections import defaultdict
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


# What rows are listed under: a section, or the problem whose members they are.
Parent = ProblemGroup | Key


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
    """The row that stands for the problems of a group, or the members, not listed yet."""

    group: Parent
    count: int

    @property
    def key(self) -> tuple[str, Parent]:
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
        self._unfolded: set[Parent] = {ProblemGroup.ERRORS, ProblemGroup.WARNINGS}
        self._limits: defaultdict[Parent, int] = defaultdict(lambda: PAGE)

    def is_folded(self, parent: Parent) -> bool:
        return parent not in self._unfolded

    def set_folded(self, parent: Parent, folded: bool) -> None:
        if folded:
            self._unfolded.discard(parent)
        else:
            self._unfolded.add(parent)

    def show_more(self, parent: Parent) -> None:
        self._limits[parent] += PAGE

    def rows(self, entries: Sequence[ProblemEntry], selected: Key | None) -> list[Row]:
        """The rows to show.

        The selected problem is listed even if it lies beyond the page, or is a folded member.
        """
        under: defaultdict[Parent, list[ProblemEntry]] = defaultdict(list)
        for entry in entries:
            under[entry.member_of or group_of(entry)].append(entry)
        wanted = {selected, *(each.member_of for each in entries if each.key == selected)}

        def page(parent: Parent) -> list[Row]:
            all_of_them = under[parent]
            limit = 0 if self.is_folded(parent) else self._limits[parent]
            listed = all_of_them[:limit] + [it for it in all_of_them[limit:] if it.key in wanted]
            rows: list[Row] = []
            for entry in listed:
                rows += [entry, *(page(entry.key) if entry.problem.members else ())]
            if limit and len(listed) < len(all_of_them):
                rows.append(More(parent, len(all_of_them) - len(listed)))
            return rows

        rows: list[Row] = []
        for group in ProblemGroup:
            if under[group]:
                folded = self.is_folded(group)
                rows += [
                    Heading(group, len(under[group]), folded),
                    *([] if folded else page(group)),
                ]
        return rows
