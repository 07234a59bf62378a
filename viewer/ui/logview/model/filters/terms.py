"""The filter's terms, and the sets of them that are saved under a name."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

MOST_TERMS = 20
LONGEST_TERM = 1000
LONGEST_NAME = 60
_MOST_SAVED = 30
_MOST_SAVED_CHARACTERS = 40_000  # so that the settings file stays under its limit


@dataclass(frozen=True, slots=True)
class Term:
    """A text, pattern or `@field` whose lines are shown, or hidden. Fields are keys of settings."""

    text: str = ""
    hides: bool = False
    regex: bool = False
    match_case: bool = False
    enabled: bool = True

    @property
    def is_valid(self) -> bool:
        return 0 < len(self.text) <= LONGEST_TERM

    @property
    def signed_text(self) -> str:
        """The text after a plus if it shows lines, or a minus if it hides them."""
        return ("\N{MINUS SIGN} " if self.hides else "+ ") + self.text

    def plain(self) -> Term:
        """The term without what a subclass adds."""
        return Term(self.text, self.hides, self.regex, self.match_case, self.enabled)


@dataclass(frozen=True, slots=True)
class SavedFilter:
    """Terms under a name, for use in any log. Fields are keys of settings."""

    name: str = ""
    terms: tuple[Term, ...] = ()


def within_limits(filters: Iterable[SavedFilter]) -> tuple[SavedFilter, ...]:
    """As many of some filters as may be saved, and of those with one name the first."""
    kept: dict[str, SavedFilter] = {}
    room = _MOST_SAVED_CHARACTERS
    for each in filters:
        size = sum(len(term.text) for term in each.terms)
        is_valid = 0 < len(each.name) <= LONGEST_NAME and each.terms
        if is_valid and each.name not in kept and size <= room and len(kept) < _MOST_SAVED:
            kept[each.name] = each
            room -= size
    return tuple(kept.values())
