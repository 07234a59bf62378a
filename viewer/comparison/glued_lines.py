"""Recognises a line that is several ordinary ones, which processes wrote at the same moment."""

import re
from collections import defaultdict

from viewer.comparison.kind_table import KindTable
from viewer.vendors.lines import message_of

_MOST_KNOWN = 1000
_SHORTEST = 5  # letters of a line that counts as a piece
_NOT_LETTERS = re.compile(r"[\W\d_]+")


class GluedLines:
    """Knows a run's commonest lines by their letters, with and without their headers."""

    def __init__(self, table: KindTable) -> None:
        self._by_start: defaultdict[str, set[str]] = defaultdict(set)
        rows = table.one_of_each_kind((-table.rows["count"]).argsort(kind="stable"))
        for kind in table.describe(rows[:_MOST_KNOWN]):
            for letters in map(_letters, (kind.text, message_of(kind.text))):
                if len(letters) >= _SHORTEST:
                    self._by_start[letters[:_SHORTEST]].add(letters)

    def is_glued(self, message: str) -> bool:
        """Whether a message is two or more of these lines, end to end."""
        letters = _letters(message)
        ends = {0}
        for at in range(len(letters)):
            if at in ends:
                pieces = self._by_start.get(letters[at : at + _SHORTEST], ())
                fitting = (it for it in pieces if it != letters and letters.startswith(it, at))
                ends.update(at + len(each) for each in fitting)
        return bool(letters) and len(letters) in ends


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text)
