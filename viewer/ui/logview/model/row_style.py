"""The style that a line's blocks and problems give to its rows."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from viewer.model import Block, BlockKind, Severity
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.folds import PROBLEM_KINDS, SUMMARISED, foldable, head, tail


class Emphasis(Enum):
    """The part of a line that is bold."""

    NONE = auto()
    SYMBOL = auto()  # a frame, without its module and address
    REASON = auto()  # of a cause


@dataclass(frozen=True, slots=True)
class RowStyle:
    """The fold marker, side bar, language and cause tag of a line."""

    opens: Block | None  # the block that the marker in the gutter folds or unfolds
    folded: bool
    bar: Severity | None  # the colour of the side bar
    bar_starts: bool
    bar_ends: bool
    language: str | None
    key_frame: bool  # a stack frame that is worth reading, such as the user's own
    tag: Severity | None  # the line is the cause of a problem of this severity
    current: bool  # ... and that problem is the one being read
    cause_pattern: str = ""  # of the signature that knows that cause

    @property
    def summary(self) -> bool:
        """Whether the row describes a fold in place of showing the line."""
        return self.folded and self.opens is not None and self.opens.kind in SUMMARISED

    @property
    def emphasis(self) -> Emphasis:
        if self.tag is Severity.ERROR:
            return Emphasis.REASON
        return Emphasis.SYMBOL if self.key_frame else Emphasis.NONE


_PLAIN = RowStyle(None, False, None, False, False, None, False, None, False)


def row_style(document: Document, line: int) -> RowStyle:
    chain = document.folds.chain(line)
    if not chain and line not in document.problems.causes:
        return _PLAIN
    starting = [block for block in chain if head(block) == line and foldable(block)]
    starting = starting if starting and document.active_filter.allows_folds_at(line) else []
    fold = next(filter(document.folds.is_folded, starting), None)
    problem_block = next((block for block in chain if block.kind in PROBLEM_KINDS), None)
    cause = None if fold and fold.kind in SUMMARISED else document.problems.causes.get(line)
    current = cause is not None and cause.fingerprint in document.current_problems
    return RowStyle(
        opens=fold or next(iter(starting), None),
        folded=fold is not None,
        bar=_severity(document, line, problem_block)
        if problem_block
        else cause.severity
        if cause
        else None,
        bar_starts=problem_block is None or head(problem_block) == line,
        bar_ends=problem_block is None or tail(problem_block) == (tail(fold) if fold else line),
        language=next((block.language for block in reversed(chain) if block.language), None),
        key_frame=any(block.kind is BlockKind.TELLING for block in chain),
        tag=cause.severity if cause and (current or cause.severity is Severity.ERROR) else None,
        current=current,
        cause_pattern=problem_block.cause_pattern if problem_block and cause else "",
    )


def _severity(document: Document, line: int, block: Block) -> Severity:
    """The severity of a block's side bar. It is its problem's, so a harmless error is not red."""
    problems = document.problems
    problem = problems.by_fingerprint.get(block.fingerprint or "")
    if problem := problem or problems.at(line) or problems.at(head(block)):
        return problem.severity
    if block.kind is BlockKind.WARNING:
        return Severity.WARNING
    # Triage found no problem in the block, unless it is one of the occurrences too many to list.
    return problems.worst_unlisted or Severity.NOTE
