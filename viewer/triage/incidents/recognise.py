"""Recognises the block that starts at a line, and ranks its candidate lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from viewer.blocks.helpers import unmarked
from viewer.blocks.types import BlockMatch, CandidateLine, Fatality, Rank
from viewer.classify.classifier import ClassifiedLine, LineClass
from viewer.language import Message
from viewer.model import Level
from viewer.triage.incidents.cause import Candidate, best, rank_candidate
from viewer.triage.incidents.stream import Stream, StreamView
from viewer.vendors.generic import is_quoted_code, read_record

_HINT = Message("hint")


@dataclass(slots=True)
class RankedBlock:
    """A block at a place in its stream."""

    start: int
    match: BlockMatch
    lines: Sequence[ClassifiedLine]
    best_candidate: Candidate | None  # judged by the block alone

    @property
    def end(self) -> int:
        return self.start + self.match.length

    @property
    def rank(self) -> Rank:
        return self.best_candidate.rank if self.best_candidate else Rank.NONE

    @property
    def form(self) -> tuple[str, Level, str]:
        """How it was printed: its kind, level and vendor.

        The same words in another form are an echo of one failure, not a second one.
        """
        record = self.lines[0].record
        return self.match.kind, record.level, record.vendor

    @property
    def is_trace(self) -> bool:
        """Whether it is an exception, caught or not."""
        return self.best_candidate is not None and bool(
            self.match.frames or self.match.fatality is Fatality.RAISED
        )

    @property
    def is_warning(self) -> bool:
        """Whether it is no failure: a warning, a harmless message or an error that was handled."""
        if self.best_candidate is None:
            return self.match.fatality is Fatality.WARNED
        if self.rank is Rank.KNOWN:
            return False
        if self.rank in (Rank.NONE, Rank.WARNING) or self.match.fatality is Fatality.WARNED:
            return True
        is_handled = self.best_candidate.line.speaks_of_recovery and not self.match.joins_previous
        return is_handled and self.match.fatality is Fatality.LOGGED

    def ranked_candidates(
        self, origin: int, texts: Sequence[str], is_complete: bool
    ) -> list[Candidate]:
        """Its candidates as signatures rank them, placed from the line `origin` of the stream."""
        return [
            rank_candidate(
                self.start + at - origin, rank, self.lines[at], self.match, texts, is_complete
            )
            for at, rank in self.match.candidates
            if at < len(self.lines)
        ]


def recognise(stream: Stream, start: int, view: StreamView, faults: set[str]) -> RankedBlock | None:
    """The block that starts at a line, if one does."""
    line = stream.lines[start]
    match = _longest_block(line, view, faults) or _bare_line(line, view)
    if match is None:
        return None
    block = RankedBlock(start, match, stream.lines[start : start + match.length], None)
    view[match.length - 1]  # the block's own lines count as read, looked at or not
    match.length = len(block.lines)
    _add_taught_lines(block)
    texts = [text for each in block.lines for text in each.record.all_texts]
    if candidates := block.ranked_candidates(start, texts, is_complete=False):
        # A harmless line speaks for its block, unless another line there is a known cause.
        best_candidate = best(candidates)
        is_excused = candidates[0].is_harmless and candidates[0].rank is Rank.NONE
        block.best_candidate = (
            candidates[0] if is_excused and best_candidate.rank < Rank.KNOWN else best_candidate
        )
    return block


def _add_taught_lines(block: RankedBlock) -> None:
    """Makes a candidate of each line that the user calls a cause, even of a frame."""
    if taught := [at for at, line in enumerate(block.lines) if line.signatures and line.is_taught]:
        ranks = dict.fromkeys(taught, Rank.NONE) | dict(block.match.candidates)
        block.match.candidates = [CandidateLine(*each) for each in sorted(ranks.items())]


def _longest_block(line: ClassifiedLine, view: StreamView, faults: set[str]) -> BlockMatch | None:
    longest: BlockMatch | None = None
    is_specific = False
    for recogniser, toolchain in line.triggers:
        if is_specific and toolchain.is_fallback:
            break
        try:
            match = recogniser.read(view)
        except Exception as error:  # one toolchain's bug must not cost the user the whole log
            faults.add(
                Message(
                    "A {0} block could not be read ({1}).", toolchain.vendor, type(error).__name__
                )
            )
            continue
        if match is not None and (longest is None or match.length > longest.length):
            match.vendor = match.vendor or toolchain.vendor
            longest, is_specific = match, not toolchain.is_fallback
    return longest


def _bare_line(line: ClassifiedLine, view: StreamView) -> BlockMatch | None:
    """The block of a line that no recogniser claims, by its level, signature or words."""
    record = line.record
    if record.level >= Level.WARNING:
        # Indented under a repeated header, it is part of a record whose start is out of sight.
        is_continuation = record.indent >= 2 and not (line.signatures or line.speaks_of_trouble)
        return None if is_continuation else read_record(view)
    if line.line_class == LineClass.STANDALONE_WARNING:
        return unmarked(Rank.NONE, Fatality.WARNED)
    if is_quoted_code(view) and not line.is_taught:
        return None
    if line.line_class == LineClass.HINT:
        return BlockMatch(_HINT, 1, Fatality.WARNED, [CandidateLine(0, Rank.HINT)])
    return unmarked(Rank.NONE) if line.signatures else None
