"""What the user can change in a redaction, and what they choose from."""

from dataclasses import dataclass

from viewer.scan.private.rule import PrivateKind


@dataclass(frozen=True, slots=True)
class RedactionChoices:
    """The user's corrections to what is hidden."""

    show: frozenset[str] = frozenset()  # each is the `value` of a `HiddenValue`
    hide: frozenset[str] = frozenset()  # hidden wherever they stand, even inside a word


@dataclass(frozen=True, slots=True)
class HiddenValue:
    """A private value that a redactor has met."""

    kind: PrivateKind
    placeholder: str
    value: str
    count: int  # in the texts that were redacted, of which a summary may print only some
    is_shown: bool = False  # by the user's choice
