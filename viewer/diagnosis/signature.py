"""A signature: a rule that recognises a known problem and gives its diagnosis."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from viewer.diagnosis.placeholders import placeholders
from viewer.diagnosis.translations import filled
from viewer.language import Message, edited, translated
from viewer.model import Confidence, Diagnosis, Fix, Role, Severity
from viewer.scan.cuts import cut_value
from viewer.scan.patterns import compiled, encode
from viewer.text import escape_unprintable

_LONGEST_CAPTURE = 200


@dataclass(frozen=True, slots=True, eq=False)
class Signature:
    """One validated entry of a signature file. Its patterns are compiled when first used."""

    id: str
    vendor: str
    match: str
    role: Role = Role.CAUSE
    also: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    broad: bool = False
    severity: Severity = Severity.ERROR  # NOTE when harmless
    title: str = ""  # empty for a consequence without a diagnosis
    explanation: str = ""
    fixes: tuple[Fix, ...] = ()
    confidence: Confidence = Confidence.POSSIBLE
    sources: tuple[str, ...] = ()
    reproduced: str = ""  # the real tool that printed the message, and its version
    examples: tuple[str, ...] = ()
    user: bool = False
    file: str = ""
    line: int = 0
    # Both come from parsing `match`, which is too slow to repeat at every start.
    literals: tuple[str, ...] = ()  # its `required_literals`, for the prefilter
    literal_length: int = 0

    @property
    def precedence(self) -> tuple[bool, bool, int, int, str]:
        """A sort key: the lowest wins a line. The id settles ties, never file order."""
        return not self.user, self.broad, -len(self.also), -self.literal_length, self.id

    @property
    def needs_incident(self) -> bool:
        """Whether it takes the other lines of an incident to tell if it fits."""
        return bool(self.also or self.unless)

    def fault(self, reason: str) -> Fault:
        """A fault at this signature's place in its file."""
        return Fault(self.file, self.line, Message("{0}: {1}", self.id, reason))

    def fit(self, line: str, incident: Sequence[str]) -> dict[str, str] | None:
        """The captures of `match` and `also`, or None if the signature does not fit the line."""
        data = encode(line)
        captures = compiled(self.match).captures(data)
        if captures is None:
            return None
        if self.needs_incident:
            lines = [data, *map(encode, incident)]
            if any(_first_captures(pattern, lines) is not None for pattern in self.unless):
                return None
            for pattern in self.also:
                more = _first_captures(pattern, lines)
                if more is None:
                    return None
                for name, value in more.items():
                    captures.setdefault(name, value)
        return {name: _capped(value) for name, value in captures.items()}

    def wording(self, template: str) -> str:
        """One of its texts in the current language, with its placeholders showing."""
        names = {name: f"{{{name}}}" for name in placeholders(template)}
        return translated(filled(self.file, template, names))

    def describe(self, captures: Mapping[str, str]) -> tuple[str, Diagnosis] | None:
        """The title and the diagnosis with a log's values in them; None for a bare consequence.

        Its fixes are those for a log that shows nothing, until `stack.fitted_to` has chosen.
        """
        if not self.title:
            return None
        fixes = tuple(
            fix._replace(text=filled(self.file, fix.text, captures)) for fix in self.fixes
        )
        return filled(self.file, self.title, captures), Diagnosis(
            id=self.id,
            explanation=filled(self.file, self.explanation, captures),
            fixes=tuple(fix.text for fix in fixes if not fix.when),
            confidence=self.confidence,
            sources=self.sources,
            reproduced=self.reproduced,
            all_fixes=fixes if any(fix.when or fix.unless for fix in fixes) else (),
        )


class Fault(NamedTuple):
    """A mistake in a signature file, and where it is."""

    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        reason = edited(self.reason, escape_unprintable)
        return Message("{0}:{1}: {2}", escape_unprintable(self.file), self.line, reason)


def quoted(value: str, limit: int = 60) -> str:
    """A value in quotes for a fault's reason, cut to `limit` characters."""
    return f"'{value}'" if len(value) <= limit else f"'{value[:limit]}…'"


def _first_captures(pattern: str, lines: Sequence[bytes]) -> dict[str, str] | None:
    found = map(compiled(pattern).captures, lines)
    return next((captures for captures in found if captures is not None), None)


def _capped(value: str) -> str:
    value = value.strip()
    return value if len(value) <= _LONGEST_CAPTURE else cut_value(value, _LONGEST_CAPTURE - 1) + "…"
