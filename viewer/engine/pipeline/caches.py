"""What analyzers build that holds for every log, so that a folder's files can share it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from viewer.classify.cache import LineCache
from viewer.classify.classifier import alert_patterns, crash_patterns
from viewer.classify.events import RARE
from viewer.diagnosis import environment
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.wording import Meaning
from viewer.records.parse import LEVEL_WORDS
from viewer.records.translations import translated_literals
from viewer.scan.literals import required_literals
from viewer.triage.incidents.cache import IncidentCache

if TYPE_CHECKING:
    from viewer.scan.prefilter import Prefilter

# Up to here, reading every line is quicker than building the prefilter.
_PREFILTER_FROM_BYTES = 300_000

_Patterns = list[tuple[str, tuple[str, ...]]]


class Caches:
    """The line cache, the incident cache and the prefilter of one catalogue.

    Unless `enabled`, nothing is cached or filtered. That must change no result.
    """

    def __init__(self, catalogue: Catalogue, enabled: bool = True) -> None:
        self.line_cache = LineCache(catalogue, enabled=enabled)
        self.incident_cache = IncidentCache(enabled=enabled)
        self.catalogue = catalogue
        self._enabled = enabled
        self._bytes_seen = 0

    def is_worth_filtering(self, data: bytes) -> bool:
        """Whether, with these, enough bytes have come to pay for the prefilter."""
        self._bytes_seen += len(data)
        return self._enabled and self._bytes_seen > _PREFILTER_FROM_BYTES

    @cached_property
    def prefilter(self) -> Prefilter:
        """Finds every warning, start of a block, rare event and line about the environment."""
        own = _with_literals([*alert_patterns(), *environment.patterns()])
        signatures = [(each.match, each.literals) for each in self.catalogue.signatures]
        words = (*LEVEL_WORDS, "fail", *translated_literals())
        return _prefilter(words, own + signatures + self._phrases(RARE))

    @cached_property
    def progress_prefilter(self) -> Prefilter:
        return _prefilter((), self._phrases([Meaning.PROGRESS]))

    @cached_property
    def event_prefilter(self) -> Prefilter:
        return _prefilter((), self._phrases(RARE))

    @cached_property
    def crash_prefilter(self) -> Prefilter:
        """Finds known causes and the blocks of toolchains, but not what is merely logged."""
        signatures = [(each.match, each.literals) for each in self.catalogue.signatures]
        return _prefilter((), _with_literals(crash_patterns()) + signatures)

    def _phrases(self, meanings: Sequence[Meaning]) -> _Patterns:
        phrases = self.catalogue.wording.phrases
        return [(each.match, each.literals) for each in phrases if each.means in meanings]


def _with_literals(patterns: Sequence[str]) -> _Patterns:
    return [(each, required_literals(each)) for each in patterns]


def _prefilter(words: Sequence[str], patterns: _Patterns) -> Prefilter:
    from viewer.scan.prefilter import Prefilter

    return Prefilter(words, patterns)


@lru_cache(maxsize=1)
def shared_caches(catalogue: Catalogue, _thread: int) -> Caches:
    """The caches that a thread uses for a catalogue. They have no lock, so each has its own."""
    return Caches(catalogue)
