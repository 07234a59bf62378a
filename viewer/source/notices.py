"""Notices about the inputs, kept short however many files they concern."""

from collections.abc import Iterator, Sequence

from viewer.language import Message, listed, without_full_stop

NOT_TEXT = Message("binary, not text")
_MOST_NAMES = 3
_MOST_SENTENCES = 20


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
            sentences[_MOST_SENTENCES:] = [
                Message("{0:,} more notices on the inputs are left out.", more)
            ]
        sentences += [
            Message("Skipped {0}: {1}.", names, why) for why, names in _grouped(self._skipped)
        ]
        sentences += [
            Message(
                "Some bytes of {0} are not {1}, and show as {2}. If the text is garbled, "
                "name its encoding with --encoding, or with File > Encoding in the window.",
                names,
                encoding,
                "\ufffd",
            )
            for encoding, names in _grouped(self._undecodable)
        ]
        return tuple(sentences)

    def nothing_in(self, name: str) -> str:
        """The error message for a folder or archive with no log, with the last notice."""
        if name in self._skipped:
            return refusal(name, self._skipped[name])
        if not (notices := self.sentences()):
            return Message("{0} holds no readable log.", name)
        why = without_full_stop(notices[-1])
        return Message("{0} holds no readable log ({1}).", name, why)


def refusal(name: str, why: str) -> str:
    """The error message for an unreadable file that the user asked for by name."""
    if why != NOT_TEXT:
        return Message("{0} cannot be read: {1}.", name, why)
    return Message(
        "{0} cannot be read: binary, not text. If it is text after all, "
        "name its encoding with --encoding, or with File > Encoding in the window.",
        name,
    )


def first_names(names: Sequence[str]) -> str:
    """The first few of some names, and how many more there are."""
    return listed(names[:_MOST_NAMES], more=len(names) - _MOST_NAMES)


def _grouped(notes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each different note, with the names of the files that have it."""
    groups: dict[str, list[str]] = {}
    for name, note in notes.items():
        groups.setdefault(note, []).append(name)
    return ((note, first_names(names)) for note, names in groups.items())
