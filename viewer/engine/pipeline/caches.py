"""What analyzers build that holds for every log, so that a folder's files can share it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from viewer.classify.cache import LineCache
from viewer.classify.classifier import alert_patterns, crash_patterns
from viewer.classify.events import RARE
from viewer.diagnosis import environment
from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.wording import Meaning
from viewer.records.english_forms import chinese_literals
from viewer.records.parse import LEVEL_PATTERNS
from viewer.scan.prefilter import Pattern, Prefilter
from viewer.triage.incidents.cache import IncidentCache

# Up to here, reading every line is quicker than loading the prefilter.
_PREFILTER_FROM_BYTES = 10_000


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
        literal = (re.escape(each) for each in chinese_literals())
        own = [*LEVEL_PATTERNS, *literal, *alert_patterns(), *environment.patterns()]
        return self._prefilter("lines", [*own, *self._signatures(), *self._phrases(RARE)])

    @cached_property
    def progress_prefilter(self) -> Prefilter:
        return self._prefilter("progress", self._phrases([Meaning.PROGRESS]))

    @cached_property
    def event_prefilter(self) -> Prefilter:
        return self._prefilter("events", self._phrases(RARE))

    @cached_property
    def crash_prefilter(self) -> Prefilter:
        """Finds known causes and the blocks of toolchains, but not what is merely logged."""
        return self._prefilter("crashes", [*crash_patterns(), *self._signatures()])

    def _prefilter(self, name: str, patterns: Sequence[Pattern]) -> Prefilter:
        return Prefilter(patterns, self.catalogue.name_in_cache(name))

    def _signatures(self) -> list[Pattern]:
        return [(each.match, each.literals) for each in self.catalogue.signatures]

    def _phrases(self, meanings: Sequence[Meaning]) -> list[Pattern]:
        phrases = self.catalogue.wording.phrases
        return [(each.match, each.literals) for each in phrases if each.means in meanings]


@lru_cache(maxsize=1)
def shared_caches(catalogue: Catalogue, _thread: int) -> Caches:
    """The caches that a thread uses for a catalogue. They have no lock, so each has its own."""
    return Caches(catalogue)
