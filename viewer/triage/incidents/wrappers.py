"""The runs of wrappers in an incident, which the log view folds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from viewer.blocks.types import BlockMatch, Rank
from viewer.classify.classifier import ClassifiedLine, LineClass
from viewer.triage.incidents.incident import Incident

_FEWEST_WRAPPERS = 4
_MOST_LINES_BETWEEN = 3


def wrapper_runs(incident: Incident, lines: Sequence[ClassifiedLine]) -> list[range]:
    """The offsets of each long run of blocks that say only that something failed.

    `lines` are the incident's. Where even the cause says no more, there are none: any of those
    blocks is then as good a lead.
    """
    runs: list[list[range]] = []
    for block in _wrappers(incident):
        if runs and _are_routine(lines[runs[-1][-1].stop : block.start]):
            runs[-1].append(block)
        else:
            runs.append([block])
    return [range(run[0].start, run[-1].stop) for run in runs if len(run) >= _FEWEST_WRAPPERS]


def _wrappers(incident: Incident) -> Iterator[range]:
    choice = incident.choice
    if choice is None or choice.cause.rank <= Rank.VAGUE or len(incident.blocks) < _FEWEST_WRAPPERS:
        return
    ranks = {each.at: each.rank for each in choice.candidates}
    for offset, match in incident.blocks:
        lines = range(offset, offset + match.length)
        if not _names_a_place(match):
            best = max(ranks.get(at, Rank.NONE) for at in lines)
            if best in (Rank.WRAPPER, Rank.VAGUE):
                yield lines


def _names_a_place(match: BlockMatch) -> bool:
    """Whether a block tells where the failure happened, as a trace or a failed test does."""
    has_line = match.users_frame is not None or match.source_line is not None
    return has_line or bool(match.frames or match.sections or match.test)


def _are_routine(lines: Sequence[ClassifiedLine]) -> bool:
    """Whether these are just a few blank lines and info records."""
    return len(lines) <= _MOST_LINES_BETWEEN and all(
        line.line_class == LineClass.BLANK or line.record.is_routine for line in lines
    )
