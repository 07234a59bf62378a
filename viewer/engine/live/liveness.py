"""What is known of a run besides its text: that it is alive, or how its command ended."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from viewer.model import Analysis, Outcome

if TYPE_CHECKING:
    from viewer.engine.analyzer import Analyzer

# How long after its last growth a log counts as being written.
ALIVE_S = 10.0


class CommandEnd(NamedTuple):
    """How a command ended."""

    status: int  # negative: the signal that ended it
    stopped: bool  # by the user, so the status says nothing of its work
    seconds: float

    def tell(self, analyzer: Analyzer) -> None:
        """Give the end to the analyzer of the command's output."""
        if self.stopped:
            analyzer.stopped()
        else:
            analyzer.exited(self.status)

    def timed(self, analysis: Analysis) -> Analysis:
        """The analysis with the measured duration, unless that covers several runs."""
        if analysis.earlier_runs:
            return analysis
        return replace(analysis, run=replace(analysis.run, seconds=self.seconds))


class Liveness:
    """Whether the logs of one tab are still being written. Times are those of one steady clock."""

    def __init__(self) -> None:
        self.command_runs = False
        self._grown: dict[str, float] = {}  # when each log last grew

    def grew(self, name: str, now: float) -> None:
        """Note that a log has new text."""
        self._grown[name] = now

    def ended(self, name: str) -> None:
        """Note that a log will not grow again."""
        self._grown.pop(name, None)

    def has_grown(self, name: str) -> bool:
        """Whether a log has had new text lately."""
        return name in self._grown

    def expire(self, now: float) -> bool:
        """Forget growth that is too long ago. True if that has left no log alive."""
        if not self._grown or now - max(self._grown.values()) < ALIVE_S:
            return False
        self._grown.clear()
        return True

    def applied_to(self, analysis: Analysis) -> Analysis:
        """The analysis with the outcome `running`, if the run is known to be alive."""
        run = analysis.run
        is_open = run.outcome is Outcome.UNKNOWN
        if not (self.command_runs or (self._grown and is_open)):
            return analysis
        run = replace(run, outcome=Outcome.RUNNING, why=(), ended=None)
        if not is_open:  # the line shows an end that has not come
            run = replace(run, line=None, text=None)
        if self.command_runs:  # the log's times would fall behind the command's own clock
            run = replace(run, seconds=None)
        return replace(analysis, run=run)
