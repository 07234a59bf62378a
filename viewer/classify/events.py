"""Events: the lines that show how a run goes."""

from typing import NamedTuple

from viewer.diagnosis.wording import Meaning

_MEANINGS = tuple(Meaning)
EVENTS = _MEANINGS[: _MEANINGS.index(Meaning.RETRY)]
# These are events on any line. The others are only on one that is no warning and no error.
ON_ANY_LINE = _MEANINGS[: _MEANINGS.index(Meaning.SUCCESS)]
# Each event as one byte, so that runs of lines can be searched as bytes. 0 is a blank line.
CODES = {event: code for code, event in enumerate((None, *EVENTS), 1)}
MEANING_OF = {code: event for event, code in CODES.items()}

# Every rare event is found. Work may fill a log, so only its last lines are.
RARE = (*ON_ANY_LINE, Meaning.SUCCESS)
WORK = (Meaning.PROGRESS, Meaning.RESULT, Meaning.TROUBLE, Meaning.ACTIVITY)
LAST_WORK = 100
LAST_PROGRESS = 50
# Like blank lines, these say nothing of the run. Of all other lines, the last few are found.
NEUTRAL = (Meaning.CLEANUP, Meaning.USAGE)
LAST_WORDS = 30
# Work other than progress has no rare words to scan for, so it is sought only in the last lines.
LAST_LINES = 5000


class Event(NamedTuple):
    """A line that shows how its run goes, or one of its last lines."""

    line: int
    means: Meaning | None
    raw: bytes
