"""Judges the problems that a cap kept out of one run's list or the other's.

Which problems a cap leaves out depends on their order, and the kinds of line do not. So a warning
is old if the good run has at least as many lines of its kind. An error is never judged so: its
test and its frames are part of what it is, and one line does not show them.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from viewer.classify.classifier import LineClass, classify
from viewer.comparison.kind_table import KindTable
from viewer.comparison.kinds import kind_of_line
from viewer.diagnosis.catalogue import load_catalogue
from viewer.language import Message
from viewer.model import Analysis, Differences, LineKind, Severity, without_groups
from viewer.vendors.lines import record_of

_MOST_CLASSIFIED = 20_000
_ALARMING = (LineClass.STANDALONE_WARNING, LineClass.BLOCK_START)


def with_warnings_beyond_caps(
    differences: Differences,
    analysis: Analysis,
    ours: KindTable,
    baseline: Analysis,
    good: KindTable,
) -> Differences:
    """The differences, with the warnings that the lines show to be old, and any doubt."""
    if analysis.left_out or baseline.left_out:
        differences = replace(differences, old_problems=_old(analysis, ours, good))
    if analysis.left_out is Severity.WARNING:
        differences = replace(differences, doubt=_doubt(analysis, ours, good))
    return differences


def _old(analysis: Analysis, ours: KindTable, good: KindTable) -> tuple[str, ...]:
    warnings = [it for it in without_groups(analysis.problems) if it.severity is not Severity.ERROR]
    kinds = np.array([kind_of_line(each.cause.text) for each in warnings], np.intp)
    is_old = good.has(kinds) & (ours.counts(kinds) <= good.counts(kinds))
    return tuple(each.fingerprint for each, old in zip(warnings, is_old, strict=True) if old)


def _doubt(analysis: Analysis, ours: KindTable, good: KindTable) -> str | None:
    """Why a new warning may be missing from the list, if one may."""
    kinds = ours.rows["kind"]
    rows = ours.one_of_each_kind(np.flatnonzero(ours.counts(kinds) > good.counts(kinds)))
    rows = rows[np.lexsort((ours.rows["first"][rows], good.has(kinds[rows])))]
    if line := _first_alarming(ours.describe(rows[:_MOST_CLASSIFIED]), analysis):
        return Message(
            "This run has more warnings than can be listed, "
            "and more than the baseline of the kind on line {0:,} of {1}.",
            line.line,
            line.file,
        )
    if len(rows) > _MOST_CLASSIFIED or any(each.cut_at for each in ours.inventories):
        return Message(
            "This run has more warnings than can be listed, "
            "and too many kinds of line to check them all."
        )
    return None


def _first_alarming(lines: list[LineKind], analysis: Analysis) -> LineKind | None:
    signatures = analysis.reading.signatures if analysis.reading else ()
    catalogue = load_catalogue(list(map(Path, signatures)))
    for each in lines:
        line = classify(record_of(each.text), catalogue)
        if line.line_class in _ALARMING and not line.is_harmless:
            return each
    return None
