"""The words for how a run ended and how sure a finding is, which summaries and the window share."""

from typing import NamedTuple

from viewer.language import sentences, tr, translated
from viewer.model import Confidence, Outcome, RankGroup, RankState, Run


class RankRow(NamedTuple):
    """A row of the table of ranks. What its group does not show is empty."""

    label: str
    state: str
    step: str
    time: str
    text: str
    file: str | None
    line: int | None
    is_suspect: bool
    is_waiting: bool


def headline(run: Run) -> str:
    """One sentence, such as "Failed after 2 h 10 min, at step 350 of 400"."""
    time = duration(run.seconds or 0)
    bare, timed = {
        Outcome.FAILED: (tr("Failed"), tr("Failed after {0}", time)),
        Outcome.SUCCEEDED: (tr("Succeeded"), tr("Succeeded in {0}", time)),
        Outcome.INTERRUPTED: (tr("Interrupted"), tr("Interrupted after {0}", time)),
        Outcome.RUNNING: (tr("Running"), tr("Running for {0}", time)),
        Outcome.UNKNOWN: (tr("Outcome unknown"), tr("Outcome unknown after {0}", time)),
    }[run.outcome]
    # Zero means only that the log's clock is too coarse to tell.
    if run.seconds:
        return tr("{0}, at {1}.", timed, run.progress) if run.progress else tr("{0}.", timed)
    return tr("{0} at {1}.", bare, run.progress) if run.progress else tr("{0}.", bare)


def reasons(run: Run) -> str:
    """The sentences that follow the headline. An unknown outcome always has one."""
    if run.outcome is Outcome.UNKNOWN and not run.why:
        return tr("The log just stops.")
    return translated(sentences(run.why))


def shows_last_activity(run: Run) -> bool:
    """Whether the run's line is only the last thing that it did, and not evidence of its end."""
    return run.outcome in (Outcome.UNKNOWN, Outcome.RUNNING)


def rank_rows(run: Run) -> list[RankRow]:
    """The table of ranks. It is empty unless some rank waited or the ranks ended differently."""
    members = [each for group in run.ranks for each in group.members]
    # Ranks that print no progress differ only in which warning came last.
    differ = len(run.ranks) > 1 and all(each.step for each in members)
    has_waited = any(each.state.is_waiting for each in members)
    is_over = run.outcome not in (Outcome.SUCCEEDED, Outcome.RUNNING)
    if not (run.suspects or has_waited or (differ and is_over)):
        return []
    return [_rank_row(group) for group in run.ranks]


def ranks_note(run: Run) -> str:
    """The sentence under the table, on how sure its suspects are."""
    if run.suspects_confidence is Confidence.LIKELY:
        return tr("The suspect comes first. It is likely what stopped the job.")
    if run.suspects:
        return tr("The suspect comes first. It is only a possibility.")
    if any(each.members[0].state is RankState.RUNNING for each in run.ranks):
        return tr("No rank is named while its log may still go on.")
    return tr("No rank in the input stands out from the others.")


def confidence_word(confidence: Confidence) -> str:
    return {
        Confidence.CONFIRMED: tr("confirmed"),
        Confidence.LIKELY: tr("likely"),
        Confidence.POSSIBLE: tr("possible"),
    }[confidence]


def rank_state(state: RankState) -> str:
    return {
        RankState.FINISHED: tr("finished"),
        RankState.FAILED: tr("failed"),
        RankState.TIMED_OUT: tr("timed out"),
        RankState.DISCONNECTED: tr("disconnected"),
        RankState.SILENT: tr("silent"),
        RankState.RUNNING: tr("running"),
    }[state]


def _rank_row(group: RankGroup) -> RankRow:
    first = group.members[0]
    steps = {each.step for each in group.members}
    last = max((each.time or "" for each in group.members), default="")
    return RankRow(
        label=translated(group.label),
        state=rank_state(first.state) if first.files else tr("not in the input"),
        step=tr("various steps") if len(steps) > 1 else translated(first.step or ""),
        time=last.rpartition("T")[2][: len("00:00:00")],
        text=first.text or "",
        file=first.file,
        line=first.line,
        is_suspect=group.is_suspect,
        is_waiting=first.state.is_waiting,
    )


def duration(seconds: float) -> str:
    """A time in its largest unit, and the next one unless that is zero."""
    if seconds < 1:
        return tr("less than 1 s")
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [
        (days, tr("{0:,} d", days)),
        (hours, tr("{0} h", hours)),
        (minutes, tr("{0} min", minutes)),
        (rest, tr("{0} s", rest)),
    ]
    largest = next(at for at, (count, _) in enumerate(parts) if count)
    return " ".join(text for count, text in parts[largest : largest + 2] if count)
