"""The filter's conditions."""

from __future__ import annotations

from dataclasses import dataclass

from viewer.model import Level
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.times.period import Period

CONTEXTS = (1, 2, 3, 5, 10, 20, 50)
LEVELS = (Level.INFO, Level.WARNING, Level.ERROR)


@dataclass(frozen=True, slots=True)
class Filter:
    """The conditions that a line must all meet to be shown, with `context` lines round it.

    Of the terms that are on, it must match any that shows, if there is one, and none that hides.
    """

    problems_only: bool = False
    level: Level = Level.NONE
    stream: str | None = None
    terms: tuple[Term, ...] = ()
    context: int = 0
    start: int = 1  # everything above this line is ignored
    differences_only: bool = False  # from a good run
    period: Period | None = None

    @property
    def show_terms(self) -> list[Term]:
        return [term for term in self.terms if term.enabled and not term.hides]

    @property
    def hide_terms(self) -> list[Term]:
        return [term for term in self.terms if term.enabled and term.hides]

    @property
    def picks_lines(self) -> bool:
        """Whether single lines are picked, which leaves no blocks to fold."""
        by_text = any(term.enabled for term in self.terms)
        return bool(self.level or self.stream or by_text or self.differences_only or self.period)

    @property
    def active(self) -> bool:
        return self.picks_lines or self.problems_only or self.start > 1
