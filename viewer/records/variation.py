"""Finding the values that differ between the occurrences of a problem."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

_VALUE = re.compile(r"[\w/+-]+(?:[.:][\w/+-]+)*")
# Aligning two messages is quadratic at worst, and this runs on the UI thread.
_MAX_CHARACTERS = 1200


def varying_values(messages: Sequence[str]) -> list[list[str]]:
    """For each message, its values at the places where the messages do not all agree."""
    rows = [_VALUE.findall(message[:_MAX_CHARACTERS]) for message in messages]
    if not rows:
        return []
    first = rows[0]
    aligned = [_align(first, row) for row in rows]
    places = [
        place for place in range(len(first)) if any(row[place] != first[place] for row in aligned)
    ]
    return [[row[place] for place in places if row[place]] for row in aligned]


def _align(first: list[str], other: list[str]) -> list[str]:
    """What `other` has in the place of each value of `first`."""
    if len(first) == len(other) or not first:
        return other
    aligned = [""] * len(first)
    for _, start, end, other_start, other_end in SequenceMatcher(None, first, other).get_opcodes():
        values = other[other_start:other_end]
        if end - start == len(values):
            aligned[start:end] = values
        elif start < end:
            aligned[start] = " ".join(values)
        else:
            place = max(start - 1, 0)
            aligned[place] = " ".join([aligned[place], *values]).strip()
    return aligned
