"""Notices about the inputs, kept short however many files they concern."""

from collections.abc import Iterator, Sequence

NOT_TEXT = "binary, not text"
_MOST_NAMES = 3
_MOST_SENTENCES = 20
_NAME_THE_ENCODING = "name its encoding with --encoding, or with File > Encoding in the window"


class Notices:
    """Collects sentences for the user, and the skipped files with the reason for each."""

    def __init__(self) -> None:
        self._sentences: dict[str, None] = {}
        self._skipped: dict[str, str] = {}
        self._undecodable: dict[str, str] = {}  # the encoding in which each such log is read

    @property
    def has_unread_input(self) -> bool:
        """Whether some text was cut short or left out. Every added sentence tells of that."""
        return bool(self._sentences) or any(why != NOT_TEXT for why in self._skipped.values())

    def add(self, sentence: str) -> None:
        """Add a sentence, unless it is there already."""
        self._sentences[sentence] = None

    def undecodable(self, name: str, encoding: str) -> None:
        """Note that a log has bytes that mean nothing in the encoding in which it is read."""
        self._undecodable[name] = encoding

    def update(self, other: "Notices") -> None:
        """Add the notices of another collection."""
        self._sentences |= other._sentences
        self._skipped |= other._skipped
        self._undecodable |= other._undecodable

    def skip(self, name: str, why: str) -> None:
        """Note that a file of a folder or archive was left out."""
        self._skipped[name] = why

    def unskip(self, name: str) -> None:
        """Withdraw the note on a skipped file that has become readable or has gone."""
        self._skipped.pop(name, None)

    def sentences(self) -> tuple[str, ...]:
        """All notices as sentences, with skipped files grouped by reason."""
        sentences = list(self._sentences)
        if (more := len(sentences) - _MOST_SENTENCES) > 0:
            sentences[_MOST_SENTENCES:] = [f"{more:,} more notices on the inputs are left out."]
        sentences += [f"Skipped {names}: {why}." for why, names in _grouped(self._skipped)]
        sentences += [
            f"Some bytes of {names} are not {encoding}, and show as \ufffd. "
            f"If the text is garbled, {_NAME_THE_ENCODING}."
            for encoding, names in _grouped(self._undecodable)
        ]
        return tuple(sentences)

    def nothing_in(self, name: str) -> str:
        """The error message for a folder or archive with no log, with the last notice."""
        if name in self._skipped:
            return refusal(name, self._skipped[name])
        why = "".join(f" ({sentence.rstrip('.')})" for sentence in self.sentences()[-1:])
        return f"{name} holds no readable log{why}."


def refusal(name: str, why: str) -> str:
    """The error message for an unreadable file that the user asked for by name."""
    hint = f" If it is text after all, {_NAME_THE_ENCODING}." if why == NOT_TEXT else ""
    return f"{name} cannot be read: {why}.{hint}"


def first_names(names: Sequence[str]) -> str:
    """The first few of some names, and how many more there are."""
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more:,} more" if more > 0 else "")


def _grouped(notes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each different note, with the names of the files that have it."""
    groups: dict[str, list[str]] = {}
    for name, note in notes.items():
        groups.setdefault(note, []).append(name)
    return ((note, first_names(names)) for note, names in groups.items())
