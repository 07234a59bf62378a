"""Notices about the inputs, kept short however many files they concern."""

NOT_TEXT = "binary, not text"
_MOST_NAMES = 3
_MOST_SENTENCES = 20


class Notices:
    """Collects sentences for the user, and the skipped files with the reason for each."""

    def __init__(self) -> None:
        self._sentences: dict[str, None] = {}
        self._skipped: dict[str, str] = {}

    @property
    def has_unread_input(self) -> bool:
        """Whether some text was cut short or left out. Every sentence tells of such a loss."""
        return bool(self._sentences) or any(why != NOT_TEXT for why in self._skipped.values())

    def add(self, sentence: str) -> None:
        """Add a sentence, unless it is there already."""
        self._sentences[sentence] = None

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
        groups: dict[str, list[str]] = {}
        for name, why in self._skipped.items():
            groups.setdefault(why, []).append(name)
        for why, names in groups.items():
            more = len(names) - _MOST_NAMES
            listed = ", ".join(names[:_MOST_NAMES]) + (f" and {more:,} more" if more > 0 else "")
            sentences.append(f"Skipped {listed}: {why}.")
        return tuple(sentences)

    def nothing_in(self, name: str) -> str:
        """The error message for a folder or archive with no log, with the last notice."""
        why = "".join(f" ({sentence.rstrip('.')})" for sentence in self.sentences()[-1:])
        return f"{name} holds no readable log{why}."


def refusal(name: str, why: str) -> str:
    """The error message for an unreadable file that the user asked for by name."""
    return f"{name} cannot be read: {why}."
