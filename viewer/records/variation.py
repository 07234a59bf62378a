"""Finding the values that differ between the occurrences of a problem."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_VALUE = re.compile(r"<[\w-]+>|[\w/+-]+(?:[.:][\w/+-]+)*")
# Aligning two messages is quadratic at worst, and this runs on the UI thread.
_MAX_CHARACTERS = 1200


class VaryingPlace(NamedTuple):
    """Characters of the first message, and what each message has there, which may be nothing."""

    start: int
    end: int
    values: list[str]


def varying_places(messages: Sequence[str]) -> list[VaryingPlace]:
    """The places where the messages do not all agree."""
    if not messages:
        return []
    first = list(_VALUE.finditer(messages[0][:_MAX_CHARACTERS]))
    rows = [_VALUE.findall(message[:_MAX_CHARACTERS]) for message in messages]
    aligned = [_align(rows[0], row) for row in rows]
    places = (VaryingPlace(*it.span(), [row[at] for row in aligned]) for at, it in enumerate(first))
    return [place for place in places if len(set(place.values)) > 1]


def varying_values(messages: Sequence[str]) -> list[list[str]]:
    """For each message, its values at the places where the messages do not all agree."""
    places = varying_places(messages)
    return [[it.values[at] for it in places if it.values[at]] for at in range(len(messages))]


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
