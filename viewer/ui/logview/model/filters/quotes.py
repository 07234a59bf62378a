"""Text that the filter took from a log, and the place from which it can be read again."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.filters.terms import Term


class Quote(NamedTuple):
    """Some characters of a line, or the name of its stream, and where that line is."""

    text: str
    file: str
    line: int  # of that file's text
    start: int = 0

    @property
    def reference(self) -> QuoteReference:
        end = self.start + len(self.text)
        return QuoteReference(self.file, self.line, self.start, end, _checksum(self.text))

    @classmethod
    def find(cls, text: str, document: Document, lines: Iterable[int]) -> Quote | None:
        """A text in the first of some lines that has it."""
        for line in lines:
            shown = document.lines[line]
            if (start := shown.text.find(text)) >= 0 or shown.parts.stream == text:
                return cls(text, *document.place(line), max(start, 0))
        return None

    def moved_into(self, document: Document, lines: Iterable[int]) -> Quote:
        """The quote, or if it is from another text than a document's, the same in some lines."""
        return self.reference.read(document) or self.find(self.text, document, lines) or self


class QuoteReference(NamedTuple):
    """A quote without its text."""

    file: str
    line: int
    start: int
    end: int
    checksum: int  # tells the text from what is there before the log has been unwrapped

    def read(self, document: Document) -> Quote | None:
        """The quote, if the document has its line by now."""
        if (line := document.line_of(self.file, self.line)) is None:
            return None
        shown = document.lines[line]
        for text in (shown.text[self.start : self.end], shown.parts.stream):
            if text and _checksum(text) == self.checksum:
                return Quote(text, self.file, self.line, self.start)
        return None


@dataclass(frozen=True, slots=True)
class QuotedTerm(Term):
    """A term that was made from a log's text, and may have been edited since."""

    quote: Quote = field(kw_only=True)


def _checksum(text: str) -> int:
    # So few bits notice a wrong place, yet cannot confirm a guess at a secret.
    return crc32(text.encode("utf-8", "replace")) & 0xFFFF
