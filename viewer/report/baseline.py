"""Comparing an analysis with the baseline: that of a run that worked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from viewer.comparison.known_problems import known_problems
from viewer.language import Message, sentences
from viewer.model import Analysis, Differences, Severity


@dataclass(frozen=True, slots=True)
class Comparison:
    """How a run differs from the baseline."""

    # With the new problems first. It keeps its differences, so comparing it again is quick.
    analysis: Analysis
    known: frozenset[str]  # the fingerprints of the problems and members that were already there
    changed: Mapping[str, tuple[str, str]]  # environment: name to (old, new)

    @property
    def differences(self) -> Differences | None:
        """How the settings and lines differ. None if the logs could not be read again."""
        return self.analysis.differences

    @property
    def doubt(self) -> str | None:
        """Why a new problem may be missing from the list, if one may."""
        reason = _doubt(self.analysis, self.differences)
        return reason and sentences([reason, Message("A new problem cannot be ruled out.")])

    def has_new(self, threshold: Severity = Severity.ERROR) -> bool:
        """Whether a new problem is this severe or worse, or one that is not listed may be."""
        analysis = self.analysis
        severities = [p.severity for p in analysis.problems if p.fingerprint not in self.known]
        if self.doubt:
            unlisted = None if analysis.has_unread_input else analysis.left_out
            severities.append(unlisted or Severity.ERROR)
        return any(each.weight >= threshold.weight for each in severities)


def compare_analyses(analysis: Analysis, baseline: Analysis) -> Comparison:
    """Compare two runs by what their analyses hold, without reading a log."""
    differences = analysis.differences
    if analysis.inventories and baseline.inventories:
        # It needs numpy, which takes longer to import than a small log takes to summarise.
        from viewer.comparison.differences import compare_lines

        differences = compare_lines(analysis, baseline).differences
    known = known_problems(analysis, baseline, differences.old_problems if differences else ())
    problems = sorted(analysis.problems, key=lambda problem: problem.fingerprint in known)
    changed = {
        name: (baseline.environment[name], version)
        for name, version in analysis.environment.items()
        if _differ(baseline.environment.get(name, version), version)
    }
    compared = replace(
        analysis, problems=tuple(problems), reading=None, inventories=(), differences=differences
    )
    return Comparison(compared, known, changed)


def compare(analysis: Analysis, baseline: Analysis) -> Comparison:
    """Compare a run with a good one.

    The logs of an analysis that was not made `comparable` are read again, if they are unchanged.
    """
    if not (analysis.reading and baseline.reading):
        return compare_analyses(analysis, baseline)
    from viewer.engine.batch import made_comparable

    return compare_analyses(made_comparable(analysis), made_comparable(baseline))


def _doubt(analysis: Analysis, differences: Differences | None) -> str | None:
    if analysis.has_unread_input:
        return Message("A part of this run's input could not be read.")
    if analysis.left_out is Severity.ERROR:
        return Message("This run has more different errors than can be listed.")
    if analysis.left_out and differences is None:
        return Message(
            "This run has more warnings than can be listed, and its lines were not compared."
        )
    return differences.doubt if differences else None


def _differ(old: str, new: str) -> bool:
    """Whether two versions differ. A path gives 3.10 where a banner gives 3.10.12."""
    return not (f"{old}.".startswith(f"{new}.") or new.startswith(f"{old}."))
