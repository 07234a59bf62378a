"""All that the rules of `fate` may look at: one problem, its run, and what lies below it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from viewer.blocks.types import Fatality, Rank
from viewer.diagnosis.wording import Meaning
from viewer.triage.outcome.ending import NEVER, Ending
from viewer.triage.outcome.evidence import ProblemEvidence
from viewer.triage.outcome.relations import is_later
from viewer.triage.outcome.timeline import Timeline

# Lines of progress that no program prints on its way out.
SUSTAINED = 10


@dataclass
class RunEvidence:
    """All that is known of a run before any fate is settled."""

    problems: Sequence[ProblemEvidence]
    timeline: Timeline
    ending: Ending

    @cached_property
    def step_failures(self) -> list[int]:
        return [line for each in self.problems for line in each.step_failures]

    @cached_property
    def has_explained_crash(self) -> bool:
        """Whether some problem near the end is fatal by itself, and gives a reason."""
        return any(
            each.rank >= Rank.SYMPTOM
            and not each.is_warning
            and (each.fatality is Fatality.FATAL or each.is_wrapped)
            and self.timeline.progress_below(each.last_line) < SUSTAINED
            for each in self.problems
        )

    @cached_property
    def by_first_words(self) -> dict[str, list[ProblemEvidence]]:
        """The problems that start alike, and so may be one message about different items."""
        alike = defaultdict(list)
        for each in self.problems:
            alike[each.first_words].append(each)
        return alike


@dataclass
class Case:
    """One problem, and all that the rules may look at."""

    one: ProblemEvidence
    run: RunEvidence
    errors: Sequence[ProblemEvidence]  # some of those that were settled before it

    @property
    def timeline(self) -> Timeline:
        return self.run.timeline

    @property
    def ending(self) -> Ending:
        return self.run.ending

    @cached_property
    def work(self) -> int:
        """How many lines of work follow it. A report of success counts twice."""
        return self.one.work_below[1] + self.ends_well

    @cached_property
    def progress(self) -> int:
        return self.timeline.progress_below(self.one.last_line)

    @cached_property
    def ends_well(self) -> bool:
        success = self.ending.success
        return self.exits_well or (success is not None and success.line > self.one.last_line)

    @property
    def exits_well(self) -> bool:
        return self.ending.status == 0 and self.one.problem.cause.line < self.ending.status_until

    @cached_property
    def later_errors(self) -> list[ProblemEvidence]:
        return [each for each in self.errors if is_later(each, self.one)]

    @cached_property
    def later_failures(self) -> list[ProblemEvidence]:
        """The later errors that are failures in their own right."""
        return [each for each in self.later_errors if each.rank >= Rank.ERROR or each.is_death]

    @property
    def is_fatal(self) -> bool:
        return self.one.fatality is Fatality.FATAL

    @property
    def is_logged(self) -> bool:
        return self.one.fatality <= Fatality.LOGGED

    @property
    def is_sure(self) -> bool:
        """Whether any success rests on more than a count or a last result."""
        return self.ending.closing_words is not None or self.exits_well

    @cached_property
    def next_failed_step(self) -> int:
        return min(
            (at for at in self.run.step_failures if at >= self.one.first_line), default=NEVER
        )

    def next(self, means: Meaning) -> int:
        """The line of the next event of one kind."""
        return next((each.line for each in self.timeline.below(self.one.last_line, means)), NEVER)
