"""What the analysis has found out about each file."""

from collections import defaultdict
from dataclasses import dataclass, field

from viewer.model import Analysis, RankState, Severity, without_groups

# Of several ranks in one file, and no suspect, the first of these states is shown.
_TELLING = (
    RankState.FAILED,
    RankState.TIMED_OUT,
    RankState.DISCONNECTED,
    RankState.RUNNING,
    RankState.SILENT,
    RankState.FINISHED,
)


@dataclass(slots=True)
class FileFindings:
    """A file's part in the last run."""

    errors: int = 0  # different ones
    ranks: set[int] = field(default_factory=set)
    state: RankState | None = None  # of its ranks
    is_suspect: bool = False  # the others waited for one of them


def findings_by_file(analysis: Analysis) -> dict[str, FileFindings]:
    """The findings of each file that has any."""
    found: defaultdict[str, FileFindings] = defaultdict(FileFindings)
    for problem in without_groups(analysis.problems):
        if problem.severity is Severity.ERROR and problem.earlier_run is None:
            for name in {each.file for each in problem.occurrences}:
                found[name].errors += 1
    ends = [(group.is_suspect, end) for group in analysis.run.ranks for end in group.members]
    for is_suspect, end in sorted(ends, key=lambda it: (not it[0], _TELLING.index(it[1].state))):
        for file in (found[name] for name in end.files):
            if end.rank is not None:
                file.ranks.add(end.rank)
            if file.state is None:
                file.state, file.is_suspect = end.state, is_suspect
    return dict(found)
