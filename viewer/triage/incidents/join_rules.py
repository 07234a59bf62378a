"""Whether the next block of a stream belongs to the failure above it, or starts a new one."""

from viewer.blocks.types import Fatality, Rank
from viewer.blocks.wording import is_prose
from viewer.triage.incidents.cause import is_echo
from viewer.triage.incidents.incident import introduces
from viewer.triage.incidents.recognise import RankedBlock

# How many other lines, blank ones aside, may stand between two blocks of one incident.
CLOSE = 3
NEAR = 12
UNDER_AN_OPENER = 200
_MOST_BLOCKS = 500


class OpenIncident:
    """The blocks of one failure so far."""

    def __init__(self, first: RankedBlock) -> None:
        self.blocks = [first]
        self.strongest = first
        self._fatality = first.match.fatality
        self._has_opener = first.match.opens_incident
        self._has_ended = _ends_program(first)

    @property
    def reach(self) -> int:
        """How far below its last block another one may still belong."""
        return UNDER_AN_OPENER if self._has_opener and self.is_weak else NEAR

    @property
    def is_weak(self) -> bool:
        """Whether no line has said yet what went wrong."""
        return self.strongest.rank <= Rank.SYMPTOM

    def add(self, block: RankedBlock) -> None:
        self.blocks.append(block)
        if block.rank > self.strongest.rank:
            self.strongest = block
        self._fatality = max(self._fatality, block.match.fatality)
        self._has_opener |= block.match.opens_incident
        self._has_ended |= _ends_program(block)

    def should_join(self, block: RankedBlock, gap: int) -> bool:
        """Whether a block `gap` lines below the last one belongs. The first fitting rule wins."""
        last, match = self.blocks[-1], block.match
        if len(self.blocks) >= _MOST_BLOCKS or _is_written_by_hand(block):
            return False
        if self._is_past_step(block):
            return False
        if match.is_report and not any(each.match.is_report for each in self.blocks):
            return self.is_weak and self._fatality is Fatality.FATAL
        if last.match.joins_next and gap <= CLOSE and not match.opens_incident:
            return True
        if self._starts_again(block):
            return False
        if match.opens_incident:
            # A build inside a build, as when CMake tries a compiler.
            is_nested = self._has_opener and all(block.form != each.form for each in self.blocks)
            return self.is_weak and is_nested
        if self._is_caught_trace() and block.rank > Rank.SYMPTOM and gap > 1:
            return self._is_echo(block)
        if self._is_lone_message() and block.rank > Rank.SYMPTOM and gap > 1:
            return False
        if self.is_weak and not self._has_opener and self._fatality is Fatality.LOGGED:
            # A vague message announces only what comes right after it.
            return gap <= 1 or (
                block.rank <= Rank.SYMPTOM and self.strongest.rank is not Rank.VAGUE
            )
        if match.is_death and self._is_another_death(block, gap):
            return False
        if block.rank <= Rank.SYMPTOM:
            return True
        if self.is_weak:
            return self._has_opener or self.strongest.rank is Rank.SYMPTOM or gap <= CLOSE
        if match.has_follow_on_errors and self._is_in_same_compilation(block):
            return True
        if self._is_sibling(block):
            return False
        if self._is_echo(block):
            return True
        if gap > CLOSE or match.joins_previous:
            return gap <= CLOSE
        if self._has_ended or (
            self._fatality is Fatality.FATAL and match.fatality is Fatality.LOGGED
        ):
            # After the end, only the program's own messages about it belong.
            is_message = gap == 0 and not block.lines[0].record.has_header
            return match.fatality is Fatality.LOGGED and (block.rank <= Rank.ERROR or is_message)
        both_known = block.rank is self.strongest.rank is Rank.KNOWN
        return gap == 0 or not (both_known and block.form == self.strongest.form)

    def _is_past_step(self, block: RankedBlock) -> bool:
        return self.blocks[-1].match.fails_step and block.rank > Rank.WRAPPER

    def _is_lone_message(self) -> bool:
        """Whether it is one line with no header and no known meaning, such as a post's title."""
        first = self.blocks[0]
        if len(self.blocks) > 1 or first.match.length > 1 or self._fatality is not Fatality.LOGGED:
            return False
        return not first.lines[0].record.has_header and first.rank < Rank.KNOWN

    def _is_another_death(self, block: RankedBlock, gap: int) -> bool:
        """Whether a signal ended some other process than the one that failed above.

        A process dies of one signal, and not long after the exception that ended it.
        """
        last = self.blocks[-1]
        if (
            last.match.is_death
            and last.best_candidate
            and block.best_candidate
            and last.rank is block.rank
        ):
            return last.best_candidate.signature is not block.best_candidate.signature
        return gap > CLOSE and self._fatality is Fatality.RAISED

    def _is_caught_trace(self) -> bool:
        return len(self.blocks) == 2 and introduces(*self.blocks)

    def _starts_again(self, block: RankedBlock) -> bool:
        """Whether a block repeats the first or the strongest one, and so starts a repeat."""
        if block.best_candidate is None:
            return False
        # A report that is logged, and then printed again inside the exception.
        if block.match.joins_previous and self._has_trace_since(block):
            return False
        return any(
            each.best_candidate
            and each.form == block.form
            and each.best_candidate.line.key == block.best_candidate.line.key
            for each in (self.blocks[0], self.strongest)
        )

    def _has_trace_since(self, block: RankedBlock) -> bool:
        for each in reversed(self.blocks):
            if each.form == block.form:
                return False
            if each.match.frames:
                return True
        return False

    def _is_in_same_compilation(self, block: RankedBlock) -> bool:
        earlier = next(each for each in reversed(self.blocks) if each.rank is not Rank.HINT)
        return earlier.form == block.form

    def _is_sibling(self, block: RankedBlock) -> bool:
        """Whether a block says the same as the cause of another operator, code or file.

        These are two failures:

            [E] No importer registered for op: GridSample
            [E] No importer registered for op: ScatterND
        """
        if block.form != self.strongest.form or not (
            block.best_candidate and self.strongest.best_candidate
        ):
            return False
        ours, theirs = (
            self.strongest.best_candidate.line.key.split(),
            block.best_candidate.line.key.split(),
        )
        if len(ours) != len(theirs) or ours == theirs:
            return False
        return sum(map(str.__ne__, ours, theirs)) <= max(1, len(ours) // 3)

    def _is_echo(self, block: RankedBlock) -> bool:
        earlier = (self.strongest, *self.blocks[-2:])
        return any(
            each.best_candidate
            and block.best_candidate
            and is_echo(each.best_candidate, block.best_candidate)
            for each in earlier
        )


def _ends_program(block: RankedBlock) -> bool:
    """Whether a block ends its program.

    A compiler goes on after an error, and a host after a report from its device.
    """
    match = block.match
    is_raised = match.fatality >= Fatality.RAISED or block.is_trace
    return is_raised and not (
        match.has_follow_on_errors or match.joins_previous or match.opens_incident
    )


def _is_written_by_hand(block: RankedBlock) -> bool:
    record = block.lines[0].record
    return block.match.length == 1 and not record.has_header and is_prose(record.message)
