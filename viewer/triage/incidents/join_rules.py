"""Whether the next block of a stream belongs to the failure above it, or starts a new one."""

from viewer.blocks.types import Fatality, Rank
from viewer.blocks.wording import is_prose
from viewer.diagnosis.wording import Meaning
from viewer.triage.incidents.cause import is_echo
from viewer.triage.incidents.incident import introduces
from viewer.triage.incidents.recognise import RankedBlock

# How many other lines, blank ones aside, may stand between two blocks of one incident.
CLOSE = 3
NEAR = 12
UNDER_AN_OPENER = 200
_MOST_BLOCKS = 500
_LEAD_WORDS = 5


class OpenIncident:
    """The blocks of one failure so far."""

    def __init__(self, first: RankedBlock) -> None:
        self.blocks = [first]
        self.strongest = first
        self.fatality = first.match.fatality
        self.has_opener = first.match.opens_incident
        self.has_ended = _ends_program(first)

    @property
    def reach(self) -> int:
        """How far below its last block another one may still belong."""
        return UNDER_AN_OPENER if self.has_opener and self.is_weak else NEAR

    @property
    def is_weak(self) -> bool:
        """Whether no line has said yet what went wrong."""
        return self.strongest.rank <= Rank.SYMPTOM

    def add(self, block: RankedBlock) -> None:
        self.blocks.append(block)
        if block.rank > self.strongest.rank:
            self.strongest = block
        self.fatality = max(self.fatality, block.match.fatality)
        self.has_opener |= block.match.opens_incident
        self.has_ended |= _ends_program(block)

    def should_join(self, block: RankedBlock, gap: int) -> bool:
        """Whether a block `gap` lines below the last one belongs, by the first rule that knows."""
        answers = (rule(self, block, gap) for rule in RULES)
        return len(self.blocks) < _MOST_BLOCKS and next(
            each for each in answers if each is not None
        )


# Each rule answers whether the block joins the incident, or None if it does not apply.


def written_by_hand(_incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """A person's words round a pasted log are no part of it."""
    record = block.lines[0].record
    is_prose_line = block.match.length == 1 and not record.has_header and is_prose(record.message)
    return False if is_prose_line else None


def another_test(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """Each failed test is a failure of its own."""
    match, earlier = block.match, [each.match for each in incident.blocks]
    if any(each.closes_test or (each.test and each.is_summary) for each in earlier):
        return False if match.test or match.is_report or block.rank > Rank.SYMPTOM else None
    is_open = any(each.is_report and each.has_follow_on_errors for each in earlier)
    if is_open and (match.closes_test or (match.is_report and match.has_follow_on_errors)):
        return True
    is_named = any(each.test for each in earlier) and not match.closes_test
    is_another = match.test and (match.is_summary or is_named)
    return False if is_another else None


def another_diagnostic(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """Each error of a compiler stands alone, until `outcome/follow_ons` relates them."""
    has_one = any(each.match.source_line is not None for each in incident.blocks)
    return False if has_one and block.match.source_line is not None else None


def first_report(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """A runner's report is a failure of its own, unless it explains a bare one."""
    if block.match.is_report and not any(each.match.is_report for each in incident.blocks):
        return incident.is_weak and incident.fatality is Fatality.FATAL
    return None


def announced(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """The block above says that this one is part of the same failure."""
    is_announced = incident.blocks[-1].match.joins_next and gap <= CLOSE
    return True if is_announced and not block.match.opens_incident else None


def stopped_from_outside(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """Ctrl+C and a scheduler's kill do not follow from the error that happens to be above them."""
    events = {each.event for each in block.lines}
    is_kill = Meaning.KILL in events and not incident.is_weak
    return False if is_kill or Meaning.INTERRUPT in events else None


def starts_again(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """A block that repeats the first or the strongest one starts a repeat."""
    # A report that is logged, and then printed again inside the exception, is none.
    if not block.best_candidate or (
        block.match.joins_previous and _has_trace_since(incident, block)
    ):
        return None
    key = block.best_candidate.line.key
    earlier = (each for each in (incident.blocks[0], incident.strongest) if each.form == block.form)
    return (
        False
        if any(each.best_candidate and each.best_candidate.line.key == key for each in earlier)
        else None
    )


def goes_on_repeating(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """An error that comes a third time, with other lines between, is no step of an unwinding."""
    if not (gap and block.rank > Rank.SYMPTOM):
        return None
    causes = (each.best_candidate for each in (*incident.blocks[-2:], block))
    keys = [each.line.key for each in causes if each]
    return False if keys.count(keys[-1]) == 3 else None


def another_opener(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """It joins only as a build inside a build, as when CMake tries a compiler."""
    if not block.match.opens_incident:
        return None
    is_nested = incident.has_opener and all(block.form != each.form for each in incident.blocks)
    return incident.is_weak and is_nested


def after_a_caught_trace(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """The program went on after the trace, so only an echo belongs."""
    is_caught = len(incident.blocks) == 2 and introduces(*incident.blocks)
    return _echoes(incident, block) if is_caught and block.rank > Rank.SYMPTOM and gap > 1 else None


def after_a_lone_message(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """One line with no header and no known meaning may be anything, such as a post's title."""
    first = incident.blocks[0]
    is_one_line = len(incident.blocks) == first.match.length == 1
    is_bare = not first.lines[0].record.has_header and first.rank < Rank.KNOWN
    is_lone = is_one_line and is_bare and incident.fatality is Fatality.LOGGED
    return False if is_lone and block.rank > Rank.SYMPTOM and gap > 1 else None


def after_a_vague_message(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """A vague message announces only what comes right after it."""
    if incident.is_weak and not incident.has_opener and incident.fatality is Fatality.LOGGED:
        return gap <= 1 or (
            block.rank <= Rank.SYMPTOM and incident.strongest.rank is not Rank.VAGUE
        )
    return None


def another_death(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """A process dies of one signal, and not long after the exception that ended it."""
    last = incident.blocks[-1]
    if (
        last.match.is_death
        and last.best_candidate
        and block.best_candidate
        and last.rank is block.rank
    ):
        is_another = last.best_candidate.signature is not block.best_candidate.signature
    else:
        is_another = gap > CLOSE and incident.fatality is Fatality.RAISED
    return False if block.match.is_death and is_another else None


def consequence(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """A wrapper or a symptom follows from what stands above it, unless that is its sibling."""
    if block.rank is incident.strongest.rank is Rank.SYMPTOM and block.is_trace:
        return sibling(incident, block, gap) is None
    return True if block.rank <= Rank.SYMPTOM else None


def first_reason(incident: OpenIncident, _block: RankedBlock, gap: int) -> bool | None:
    """No line has said yet what went wrong, so this one may."""
    if incident.is_weak:
        return incident.has_opener or incident.strongest.rank is Rank.SYMPTOM or gap <= CLOSE
    return None


def follow_on(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """The later errors of a tool such as CMake or Valgrind come of its first."""
    earlier = next(each for each in reversed(incident.blocks) if each.rank is not Rank.HINT)
    return True if block.match.has_follow_on_errors and earlier.form == block.form else None


def sibling(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """The same words with another operator, code, file or reason are another failure.

    [E] No importer registered for op: GridSample
    [E] No importer registered for op: ScatterND
    """
    cause, own = incident.strongest.best_candidate, block.best_candidate
    if block.form != incident.strongest.form or not (cause and own):
        return None
    ours, theirs = cause.line.key.split(), own.line.key.split()
    changed = sum(map(str.__ne__, ours, theirs)) if len(ours) == len(theirs) else 0
    lead = cause.line.key.rpartition(": ")[0]
    has_same_lead = len(lead.split()) >= _LEAD_WORDS and own.line.key.startswith(f"{lead}: ")
    has_other_reason = has_same_lead and not is_echo(cause, own)
    return False if has_other_reason or 0 < changed <= max(1, len(ours) // 3) else None


def echo(incident: OpenIncident, block: RankedBlock, _gap: int) -> bool | None:
    """What is logged and then raised is one failure."""
    return True if _echoes(incident, block) else None


def by_distance(_incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """A block that lies apart is another failure, and a device's report close by is not."""
    return gap <= CLOSE if gap > CLOSE or block.match.joins_previous else None


def after_the_end(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """After a program's end, only its own messages about that end belong."""
    is_logged = block.match.fatality is Fatality.LOGGED
    if incident.has_ended or (incident.fatality is Fatality.FATAL and is_logged):
        is_message = gap == 0 and not block.lines[0].record.has_header
        return is_logged and (block.rank <= Rank.ERROR or is_message)
    return None


def unwinding(incident: OpenIncident, block: RankedBlock, gap: int) -> bool | None:
    """Errors close together unwind from one, unless they are two known causes of one form."""
    both_known = block.rank is incident.strongest.rank is Rank.KNOWN
    return gap == 0 or not (both_known and block.form == incident.strongest.form)


RULES = (
    written_by_hand,
    another_test,
    another_diagnostic,
    first_report,
    announced,
    stopped_from_outside,
    starts_again,
    goes_on_repeating,
    another_opener,
    after_a_caught_trace,
    after_a_lone_message,
    after_a_vague_message,
    another_death,
    consequence,
    first_reason,
    follow_on,
    sibling,
    echo,
    by_distance,
    after_the_end,
    unwinding,
)


def _has_trace_since(incident: OpenIncident, block: RankedBlock) -> bool:
    for each in reversed(incident.blocks):
        if each.form == block.form:
            return False
        if each.match.frames:
            return True
    return False


def _echoes(incident: OpenIncident, block: RankedBlock) -> bool:
    own = block.best_candidate
    earlier = (each.best_candidate for each in (incident.strongest, *incident.blocks[-2:]))
    return any(each and own and is_echo(each, own) for each in earlier)


def _ends_program(block: RankedBlock) -> bool:
    """Whether a block ends its program.

    A compiler goes on after an error, and a host after a report from its device.
    """
    match = block.match
    is_raised = match.fatality >= Fatality.RAISED or block.is_trace
    return is_raised and not (
        match.has_follow_on_errors or match.joins_previous or match.opens_incident
    )
