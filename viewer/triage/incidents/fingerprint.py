"""The fingerprint of a failure: what stays the same when it happens again."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from viewer.blocks.wording import strikes_anywhere
from viewer.triage.incidents.cause import Candidate
from viewer.triage.incidents.recognise import RankedBlock

_DIGITS = re.compile(r"\d+(?:[xX][0-9a-fA-F]+)*")
_FOLDERS = re.compile(r'(?<=")[^"]*[/\\]')
# A message this short says too little: the same words from another place are another failure.
_FEW_WORDS = 6


class Traits(NamedTuple):
    """What tells a failure from others, of all that its repeats have in common."""

    template: str  # of its cause line
    frames: tuple[str, ...]  # the innermost, if the message is short
    # A reason that is given below the cause line, or else the user's frame. It changes the
    # fingerprint only in a log that has the same message with another, since users store it.
    context: tuple[str, ...]


def traits_of(blocks: Sequence[RankedBlock], block: RankedBlock, cause: Candidate) -> Traits:
    """The traits of the incident that `blocks` make up. Its cause lies in `block`."""
    template = cause.line.record.own_marks(blocks[0].lines[0].record) + cause.line.key
    frames = next((each.match.frames for each in (block, *blocks) if each.match.frames), ())
    if len(template.split()) > _FEW_WORDS:
        frames = ()
    at = cause.at - (block.start - blocks[0].start)
    context = _reason_below(block, at) or _users_frame(block, template)
    return Traits(template, tuple(_DIGITS.sub("#", frame) for frame in frames), tuple(context))


def _users_frame(block: RankedBlock, template: str) -> list[str]:
    """The file, function and statement of the user's innermost frame, without its line number."""
    at = block.match.users_frame
    if at is None or block.match.has_mixed_frames or strikes_anywhere(template):
        return []
    frame, *below = block.lines[at : at + 2]
    statement = [each.key for each in below if not each.record.opens_block]
    return [_FOLDERS.sub("", frame.key), *statement]


def _reason_below(block: RankedBlock, at: int) -> list[str]:
    """The line that a cause which ends in a colon announces."""
    if not block.lines[at].record.message.endswith(":"):
        return []
    return [block.lines[each.at].key for each in block.match.candidates if each.at > at][:1]


def fingerprint(template: str, traits: Sequence[str] = ()) -> str:
    """Twelve hex digits for the template of a message and all else that identifies it."""
    text = unicodedata.normalize("NFC", "\n".join([template, *traits]))
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
