"""Replacing private values with placeholders such as <user-1>, the same one every time."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from viewer.language import Message, listed, plural, sentences
from viewer.report.redaction.choices import HiddenValue, RedactionChoices
from viewer.report.redaction.known_values import KnownValues
from viewer.scan.private.addresses import is_known_version, versions_in
from viewer.scan.private.find import find_private
from viewer.scan.private.rule import PrivateKind, PrivateSpan
from viewer.scan.private.shapes import LONGEST_KEY

# No part of these may be left, even inside a value that the user wants shown.
STRICT_KINDS = (PrivateKind.SECRET, PrivateKind.HIDDEN)
_WORD = re.compile(r"[\w.]+")
# Markdown and HTML escape its brackets.
_PLACEHOLDER = re.compile(rf"(?:<|&lt;)((?:{'|'.join(PrivateKind)})-\d+)(?=\\?>|&gt;)")
_NO_CHOICES = RedactionChoices()


class Redactor:
    """Replaces private values: those that their context shows, and those seen by `learn`."""

    def __init__(self, *, choices: RedactionChoices = _NO_CHOICES) -> None:
        self._versions: set[str] = set()
        self._shown = choices.show - choices.hide
        self._known = KnownValues()
        self._last_learnt = ""
        self._placeholders: dict[str, tuple[PrivateKind, str]] = {}
        self._numbers: Counter[PrivateKind] = Counter()
        self._uses: Counter[str] = Counter()
        # Line by line, because a summary quotes lines apart and a cleaned log keeps their number.
        for line in (line.strip() for text in choices.hide for line in text.splitlines()):
            if line:
                self._known.add(line, PrivateKind.HIDDEN)

    @property
    def hidden(self) -> list[HiddenValue]:
        """The values met by `redact` so far, in that order, with those that are shown again."""
        return [
            HiddenValue(kind, placeholder, value, self._uses[value], value in self._shown)
            for value, (kind, placeholder) in self._placeholders.items()
        ]

    @property
    def counts(self) -> Counter[PrivateKind]:
        """How many different values of each kind were hidden so far."""
        found = self._placeholders.items()
        return Counter(kind for value, (kind, _) in found if value not in self._shown)

    def hidden_in(self, export: str) -> list[HiddenValue]:
        """Those of `hidden` that the text of an export holds, each with its count in that text."""
        counts = Counter(_PLACEHOLDER.findall(export))
        counted_here = (
            replace(each, count=export.count(each.value))
            if each.is_shown
            else replace(each, count=counts[each.placeholder.strip("<>")])
            for each in self.hidden
        )
        return [each for each in counted_here if each.count or each.is_shown]

    def keep_versions(self, versions: Iterable[str]) -> None:
        """Note texts that are versions, so that none of their numbers is taken for an address."""
        self._versions.update(word for version in versions for word in _WORD.findall(version))

    def learn(self, text: str) -> None:
        """Note the private values in some whole lines, to hide them where no context shows them.

        The lines continue those of the last call: a name may be on one line and its value on the
        next. Raises `FaultlensError` if there are too many values to remember.
        """
        self._versions |= versions_in(text)
        self._known.note_packages(text)
        text = self._last_learnt + text
        for start, end, kind in self._in_context(text):
            if not _shows_itself(text[start:end], kind):
                self._known.add(text[start:end], kind)
        last = text[text.find("\n", max(len(text) - LONGEST_KEY, 0)) + 1 :]
        self._last_learnt = (text if len(text) <= LONGEST_KEY else last).removesuffix("\n") + "\n"

    def find(self, text: str) -> list[PrivateSpan]:
        """The private values in `text`. They may overlap."""
        return [*self._in_context(text), *self._known.find(text)]

    def redact(self, text: str) -> str:
        """`text` with a placeholder for each private value."""
        return self.replace(text, self.find(text))

    def replace(self, text: str, spans: Iterable[PrivateSpan]) -> str:
        """`text` with a placeholder for each span. Spans that overlap share one."""
        pieces = []
        position = 0
        for start, end, kind in _merged(self._not_shown(text, _without_logins(list(spans), text))):
            pieces += [text[position:start], self._placeholder(text[start:end], kind)]
            position = end
        return "".join([*pieces, text[position:]])

    def describe(self) -> str:
        """A note for the reader that counts the hidden values."""
        counts = self.counts
        hidden = [_counted(kind, counts[kind]) for kind in PrivateKind if counts[kind]]
        nothing = (
            Message("Nothing was redacted.")
            if self._placeholders
            else Message("Nothing to redact was found.")
        )
        what = Message("Redacted: {0}.", listed(hidden)) if hidden else nothing
        return sentences(
            [what, Message("Redaction is best effort: read this before you share it.")]
        )

    def _in_context(self, text: str) -> Iterator[PrivateSpan]:
        for span in find_private(text):
            if span.kind is not PrivateKind.IP or not is_known_version(text, span, self._versions):
                yield span

    def _not_shown(self, text: str, spans: Iterable[PrivateSpan]) -> Iterator[PrivateSpan]:
        """The spans in order, without the values that the user wants shown and the names in them.

        A shown value takes its number all the same, so that the others keep theirs.
        """
        shown_to = hidden_to = 0
        for span in sorted(set(spans), key=lambda span: (span.start, -span.end, span.kind)):
            start, end, kind = span
            if self._shown and end > hidden_to and text[start:end] in self._shown:
                if end > shown_to:
                    self._placeholder(text[start:end], kind)
                    shown_to = end
            elif end > shown_to or kind in STRICT_KINDS:
                hidden_to = max(hidden_to, end)
                yield span

    def _placeholder(self, value: str, kind: PrivateKind) -> str:
        if value not in self._placeholders:
            kind = self._known.kind_of(value) or kind
            self._numbers[kind] += 1
            self._placeholders[value] = kind, f"<{kind}-{self._numbers[kind]}>"
        self._uses[value] += 1
        return self._placeholders[value][1]


def _counted(kind: PrivateKind, count: int) -> str:
    return {
        PrivateKind.USER: plural(count, "1 user name", "{0:,} user names"),
        PrivateKind.HOST: plural(count, "1 host name", "{0:,} host names"),
        PrivateKind.IP: plural(count, "1 IP address", "{0:,} IP addresses"),
        PrivateKind.EMAIL: plural(count, "1 e-mail address", "{0:,} e-mail addresses"),
        PrivateKind.SECRET: plural(count, "1 secret", "{0:,} secrets"),
        PrivateKind.HIDDEN: plural(count, "1 chosen text", "{0:,} chosen texts"),
    }[kind]


def _shows_itself(value: str, kind: PrivateKind) -> bool:
    """Whether a value is found with no context. A server's log has too many such to remember."""
    if kind is PrivateKind.IP:
        first = value.partition(".")[0]
        return not first.isdigit() or int(first) > 30 or first == "10"
    return kind is PrivateKind.EMAIL


def _without_logins(spans: list[PrivateSpan], text: str) -> list[PrivateSpan]:
    """The spans, without a `password@host` that was taken for an e-mail address or a user."""
    ends = {end for _, end, kind in spans if kind is PrivateKind.SECRET}
    return [
        span
        for span in spans
        if span.kind in STRICT_KINDS or text.find("@", span.start, span.end) not in ends
    ]


def _merged(spans: Iterable[PrivateSpan]) -> list[PrivateSpan]:
    """Ordered spans, with one in place of those that overlap. A secret outweighs a name."""
    merged: list[PrivateSpan] = []
    for span in spans:
        if not merged or span.start >= merged[-1].end:
            merged.append(span)
        else:
            start, end, kind = merged[-1]
            kind = span.kind if span.kind is PrivateKind.SECRET else kind
            merged[-1] = PrivateSpan(start, max(end, span.end), kind)
    return merged
