"""Where a run stopped, and which point of the good run corresponds to that."""

import numpy as np

from viewer.comparison.kind_table import KindTable
from viewer.model import Analysis, Outcome, Severity, without_groups


def failure_lines(analysis: Analysis, table: KindTable) -> dict[str, int]:
    """For each log, the line at which its leading error starts, or else the one after its end."""
    lines: dict[str, int] = {}
    for problem in without_groups(analysis.problems):
        if problem.severity is Severity.ERROR and problem.earlier_run is None:
            # An error that repeats may have been survived many times before it ended the run.
            for each in reversed(problem.occurrences):
                lines.setdefault(each.file, each.first_line)
    return {each.file: lines.get(each.file, each.lines + 1) for each in table.inventories}


def corresponding_lines(
    ours: KindTable, failures: dict[str, int], baseline: Analysis, good: KindTable
) -> dict[str, int]:
    """For each log of the good run, its line of the last kind that this run got to.

    Of a kind that repeats, it is the line that is as far through the repeats as this run came.
    """
    to_go = ours.for_each_row(failures) - ours.rows["last"]
    reached = np.flatnonzero(to_go > 0)
    reached = ours.one_of_each_kind(reached[to_go[reached].argsort(kind="stable")])
    kinds, counts = ours.rows["kind"][reached], ours.rows["count"][reached]
    run, lines = baseline.run, {}
    for log in good.inventories:
        rows = log.rows
        if run.outcome is Outcome.SUCCEEDED and run.file == log.file and run.line:
            # A scheduler prints the same epilogue after a run that stopped half way.
            rows = rows[rows["first"] < run.line]
        shared = np.flatnonzero(np.isin(kinds, rows["kind"]))
        lines[log.file] = 0
        if len(shared):
            _, count, first, last, _ = rows[rows["kind"].searchsorted(kinds[shared[0]])].tolist()
            done = (min(int(counts[shared[0]]), count) - 1) / max(count - 1, 1)
            lines[log.file] = first + round((last - first) * done)
    return lines
