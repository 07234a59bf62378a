"""The rows of the problem list, in plain Python: groups that fold, shown a page at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from viewer.engine.live.events import Change
from viewer.model import Severity
from viewer.ui.problems.entry import Key, ProblemEntry

# A view measures every row that it holds, so thousands at once would stall it.
PAGE = 50
_COMPACT_PAGE = 500  # these rows all have one height
# Fewer compiler errors and failed tests than this keep their full rows, with no headings.
_FEWEST_COMPACT = 3
# Files start folded from where a section would have more rows than this.
_MOST_UNFOLDED = 15


class ProblemGroup(StrEnum):
    """A section of the problem list."""

    ERRORS = Severity.ERROR.value
    WARNINGS = Severity.WARNING.value
    HARMLESS = Severity.NOTE.value
    FIXED = "fixed"
    UNCHECKED = "unchecked"  # of a previous run, and the last run does not show what became of them
    EARLIER = "earlier"  # of the runs before the last in the same log
    PREVIOUS = "previous"  # while the last run is still going


class Source(NamedTuple):
    """A source file or a test suite, within a section."""

    section: ProblemGroup
    name: str


# What rows are listed under: a section, a source, or the problem whose members they are.
Parent = ProblemGroup | Source | Key


@dataclass(frozen=True, slots=True)
class Heading:
    """The row that starts a section, or the problems of one source."""

    group: ProblemGroup | Source
    count: int
    folded: bool
    new: int = 0  # how many of them are new since the run before

    @property
    def key(self) -> tuple[str, ProblemGroup | Source]:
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
        if entry.change is Change.FIXED:
            return ProblemGroup.FIXED
        is_pending = entry.change in (None, Change.PENDING)
        return ProblemGroup.PREVIOUS if is_pending else ProblemGroup.UNCHECKED
    if entry.problem.earlier_run is not None:
        return ProblemGroup.EARLIER
    return _BY_SEVERITY[entry.problem.severity]


class ProblemRows:
    """Builds the rows, and keeps which groups are folded and how much of each is listed."""

    def __init__(self) -> None:
        unfolded = (ProblemGroup.ERRORS, ProblemGroup.WARNINGS, ProblemGroup.FIXED)
        self._folded: dict[Parent, bool] = dict.fromkeys(unfolded, False)
        self._pages: defaultdict[Parent, int] = defaultdict(lambda: 1)
        self._under: defaultdict[Parent, list[ProblemEntry | Source]] = defaultdict(list)
        self._parents: dict[Key | Source, Parent] = {}
        self._start_unfolded: set[Parent] = set()

    def set_entries(self, entries: Sequence[ProblemEntry]) -> None:
        """Sort entries under their parents. A source takes the place of its first problem."""
        self._under.clear()
        self._parents.clear()
        sources = [None if each.member_of else each.source for each in entries]
        sections = list(map(group_of, entries))
        counts = Counter(at for at, name in zip(sections, sources, strict=True) if name is not None)
        for entry, section, name in zip(entries, sections, sources, strict=True):
            parent: Parent = entry.member_of or section
            is_grouped = section is not ProblemGroup.WARNINGS and counts[section] >= _FEWEST_COMPACT
            if name is not None and is_grouped:
                parent = source = Source(section, name)
                if source not in self._parents:
                    self._parents[source] = section
                    self._under[section].append(source)
            self._parents[entry.key] = parent
            self._under[parent].append(entry)
        self._start_unfolded = {it for section in counts for it in self._first_sources(section)}

    def source_of(self, entry: ProblemEntry) -> Source | None:
        """The heading under which an entry has a compact row, if it has one."""
        parent = self._parents.get(entry.key)
        return parent if isinstance(parent, Source) else None

    @property
    def source_names(self) -> set[str]:
        return {each.name for each in self._parents if isinstance(each, Source)}

    def is_folded(self, parent: Parent) -> bool:
        return self._folded.get(parent, parent not in self._start_unfolded)

    def set_folded(self, parent: Parent, folded: bool) -> None:
        self._folded[parent] = folded

    def forget_source_folds(self) -> None:
        self._folded = {it: each for it, each in self._folded.items() if not isinstance(it, Source)}

    def reveal(self, entry: ProblemEntry) -> None:
        """Unfold the headings above an entry."""
        self.set_folded(group_of(entry), False)
        if source := self.source_of(entry):
            self.set_folded(source, False)

    def show_more(self, parent: Parent) -> None:
        self._pages[parent] += 1

    def rows(self, selected: Key | None) -> list[Row]:
        """The rows to show.

        The selected problem is listed even if it lies beyond the page, or is a folded member.
        """
        wanted = {selected, self._parents.get(selected) if selected else None}
        sections = (section for section in ProblemGroup if self._under[section])
        return [row for section in sections for row in self._headed(section, wanted)]

    def _first_sources(self, section: ProblemGroup) -> Iterator[Source]:
        rows = 0
        for each in self._under[section]:
            rows += len(self._under[each]) if isinstance(each, Source) else 1
            if isinstance(each, Source) and rows <= _MOST_UNFOLDED:
                yield each

    def _entries(self, parent: Parent) -> Iterator[ProblemEntry]:
        for each in self._under[parent]:
            yield from self._entries(each) if isinstance(each, Source) else (each,)

    def _headed(self, group: ProblemGroup | Source, wanted: Set[Parent | None]) -> Iterator[Row]:
        entries, folded = list(self._entries(group)), self.is_folded(group)
        new = sum(each.change is Change.NEW for each in entries)
        yield Heading(group, len(entries), folded, new if isinstance(group, Source) else 0)
        if not folded:
            yield from self._page(group, wanted)

    def _page(self, parent: Parent, wanted: Set[Parent | None]) -> Iterator[Row]:
        items = self._under[parent]
        limit = 0 if self.is_folded(parent) else self._pages[parent] * page_size(parent)
        beyond = (
            it for it in items[limit:] if (it if isinstance(it, Source) else it.key) in wanted
        )
        listed = [*items[:limit], *beyond]
        for item in listed:
            if isinstance(item, Source):
                yield from self._headed(item, wanted)
            else:
                yield item
                yield from self._page(item.key, wanted) if item.problem.members else ()
        if limit and len(listed) < len(items):
            yield More(parent, len(items) - len(listed))


def page_size(parent: Parent) -> int:
    """How many rows are listed at a time under a parent."""
    return _COMPACT_PAGE if isinstance(parent, Source) else PAGE
