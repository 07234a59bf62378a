"""Which line of an incident is its cause, and why: the best rank wins, then the earliest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from viewer.blocks.types import BlockMatch, Fatality, Rank
from viewer.classify.classifier import ClassifiedLine
from viewer.diagnosis.signature import Signature
from viewer.language import Message, plural
from viewer.model import Role, Severity
from viewer.records.record import Record

_RAISED_AS = re.compile(r"^(?:what\(\)|[\w.]*(?:Error|Exception)): (?=.{12})")


class Candidate(NamedTuple):
    """A line that may be the cause, as signatures rank it."""

    at: int  # from the start of its incident, or of its block while that stands alone
    rank: Rank
    line: ClassifiedLine
    signature: Signature | None = None
    is_lifted: bool = False  # it has the rank of the failure beside it, whose reason it gives

    @property
    def role(self) -> Role | None:
        """The role of its signature, if it has one."""
        return self.signature.role if self.signature else None

    @property
    def is_harmless(self) -> bool:
        return self.role is Role.HARMLESS


def rank_candidate(
    at: int,
    rank: Rank,
    line: ClassifiedLine,
    match: BlockMatch,
    texts: Sequence[str],
    is_complete: bool,
) -> Candidate:
    """A block's candidate line with the rank that its signatures give it.

    `texts` are its incident's lines if `is_complete`, else only its block's.
    """
    fitting = [each for each in line.signatures if _fits(each, line, texts, is_complete)]
    signature = fitting[0] if fitting else None
    # What the user calls harmless keeps its rank: if it wins, the whole incident is excused, and
    # no wrapper is left to stand in for it.
    ranked_by = next((s for s in fitting if not (s.user and s.role is Role.HARMLESS)), None)
    if match.fatality is Fatality.WARNED and rank is Rank.NONE and line.speaks_of_trouble:
        rank = Rank.HINT
    if ranked_by is not None:
        rank = _rank_by(ranked_by, rank, match)
    if match.is_summary and not line.is_taught:
        rank = min(rank, Rank.SYMPTOM)
    return Candidate(at, rank, line, signature)


def captures(signature: Signature, record: Record, texts: Sequence[str]) -> dict[str, str] | None:
    """What a signature captures from a record, if it fits."""
    fits = (signature.fit(text, texts) for text in (*record.escaped_lines, *record.matched_texts))
    return next((each for each in fits if each is not None), None)


def _fits(
    signature: Signature, line: ClassifiedLine, texts: Sequence[str], is_complete: bool
) -> bool:
    if not signature.needs_incident:
        return True
    # The lines that a cause asks for may be in a block that has not been read yet.
    if not is_complete and signature.role is Role.CAUSE and not signature.unless:
        return (
            line.signatures[-1] is signature or captures(signature, line.record, texts) is not None
        )
    return captures(signature, line.record, texts) is not None


def _rank_by(signature: Signature, rank: Rank, match: BlockMatch) -> Rank:
    fatality = match.fatality
    if signature.role is Role.HARMLESS:
        return Rank.NONE
    if signature.role is Role.CONSEQUENCE:
        return Rank.SYMPTOM if signature.title else Rank.WRAPPER
    if signature.severity is Severity.WARNING:
        return Rank.REASON if fatality >= Fatality.RAISED else Rank.WARNING
    if signature.broad:
        return Rank.HINT if fatality is Fatality.WARNED else max(rank, Rank.ERROR)
    # A trace that is logged as a warning was caught.
    is_caught = fatality is Fatality.WARNED and match.frames and not signature.user
    return Rank.WARNING if is_caught else Rank.KNOWN


def best(candidates: Sequence[Candidate]) -> Candidate:
    """The cause among an incident's candidates, which are in the order of the log."""
    return max(
        candidates, key=lambda each: (each.rank, each.rank is Rank.KNOWN and each.line.is_taught)
    )


_WHAT_IT_IS = {
    Rank.KNOWN: Message("It matches a known cause."),
    Rank.REASON: Message("It is the error message itself, which says what went wrong."),
    Rank.ERROR: Message("It is logged as an error, and says more than that it failed."),
    Rank.WARNING: Message("It is only a warning, but one that is known to lead to failures."),
    Rank.SYMPTOM: Message("It comes of another failure, which the log does not show."),
    Rank.HINT: Message("It is not logged as an error, but it says that something is wrong."),
    Rank.VAGUE: Message("It gives no detail, but no line near it says more."),
    Rank.WRAPPER: Message("It only reports that something failed. The log does not show what."),
    Rank.NONE: Message("It is marked as a warning."),
}
_LIFTED = Message("It says what went wrong, which the failure right beside it does not.")
_WHAT_IT_LACKS = {
    Rank.KNOWN: Message("A known cause too, but printed later."),
    Rank.REASON: Message("An error message too, but a later or less specific one."),
    Rank.ERROR: Message("An error too, but a later or less specific one."),
    Rank.WARNING: Message("Only a warning."),
    Rank.SYMPTOM: Message("A symptom of some other failure."),
    Rank.HINT: Message("Not marked as an error."),
    Rank.VAGUE: Message("It gives no detail."),
    Rank.WRAPPER: Message("It only reports that something else failed."),
}


def reasons_for(cause: Candidate, others: Sequence[Candidate]) -> tuple[str, ...]:
    """Why the cause was chosen over the incident's other candidates."""
    if cause.is_harmless:
        return (Message("It matches a message that is known to be harmless."),)
    reasons = [_LIFTED if cause.is_lifted else _WHAT_IT_IS[cause.rank]]
    echoes = sum(is_echo(cause, other) for other in others)
    peers = sum(other.rank is cause.rank and not is_echo(cause, other) for other in others)
    wrappers = sum(Rank.NONE < other.rank <= Rank.SYMPTOM < cause.rank for other in others)
    if peers:
        reasons.append(
            Message(
                "It is the first of {0} such lines. Later ones tend to follow from it.", peers + 1
            )
        )
    if echoes:
        reasons.append(
            plural(
                echoes,
                "It is repeated on one other line of the same failure.",
                "It is repeated on {0} other lines of the same failure.",
            )
        )
    if wrappers:
        reasons.append(
            plural(
                wrappers,
                "One other line near it only passes the failure on.",
                "{0} other lines near it only pass the failure on.",
            )
        )
    return tuple(reasons)


def reason_against(rank: Rank) -> str:
    """Why a line of this rank is only a runner-up."""
    return _WHAT_IT_LACKS[rank]


def is_echo(one: Candidate, other: Candidate) -> bool:
    """Whether two lines tell of the same thing: logged and then raised, say."""
    if one.signature is other.signature and one.rank is Rank.KNOWN:
        return True
    return quotes(one.line.key, other.line.key)


def quotes(one: str, other: str) -> bool:
    """Whether one masked message holds the whole of the other."""
    one, other = _RAISED_AS.sub("", one), _RAISED_AS.sub("", other)
    short, long = (one, other) if len(one) < len(other) else (other, one)
    start = long.find(short) if len(short) >= 12 else -1
    if start >= 0:
        return not long[start + len(short) :][:1].isalnum()
    return short == long
