"""Finds which envelope a line is in, and writes what it carries as text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from viewer.records.envelopes.types import Contents, DocumentEnvelope, Envelope
from viewer.records.prefixes import Prefixes
from viewer.records.record import FIELDS_SEPARATOR
from viewer.scan.clean import strip_escapes
from viewer.scan.database import ONCE, Database, Expression

# Docker round a JSON logger is two envelopes. What lies deeper than this stays as it is.
MOST_ENVELOPES = 4
_LONGEST_PREFIXES = 1000
# A prefix is repeated on each line of a record, up to this many times the size of its text.
_MOST_GROWTH = 16
_ALWAYS_REPEATED = 16 << 10
# Most records hold one line, with no redraw and no further envelope.
_IS_MORE_THAN_A_LINE = re.compile(r"[\n\r{=]").search

_Opener = tuple[Callable[[str], Any], Callable[[str, int], Contents | None]]


class Openers:
    """The envelopes of all toolchains. The first that opens a line wins."""

    def __init__(
        self,
        prefixes: Prefixes,
        envelopes: Sequence[Envelope],
        documents: Sequence[DocumentEnvelope],
    ) -> None:
        self._prefixes = prefixes
        self._triggers = [each.trigger.encode() for each in envelopes]
        self._all = [(re.compile(each.trigger, re.ASCII).search, each.open) for each in envelopes]
        self.with_last_parts: Sequence[_Opener] = [
            (re.compile(each.last_part, re.ASCII).search, each.open)
            for each in envelopes
            if each.last_part
        ] + self._all
        self._documents = documents

    def document_for(self, head: bytes) -> DocumentEnvelope | None:
        """The format of a file that starts with these bytes, if it may be one document."""
        return next((one for one in self._documents if re.match(one.opening.encode(), head)), None)

    def envelopes_in(self, run: bytes) -> Sequence[_Opener]:
        """The envelopes whose trigger is in some lines. In most logs there are none."""
        return [self._all[at] for at in sorted(self._database.numbers_in(run))]

    def open(self, raw: bytes, envelopes: Sequence[_Opener]) -> Contents | None:
        """What a line carries, if it is in one of some `envelopes_in` its run."""
        line = raw.decode(errors="replace")
        for has_trigger, open_envelope in envelopes:
            if has_trigger(line):
                # Launchers colour their prefixes.
                bare = strip_escapes(raw).decode(errors="replace") if "\x1b" in line else line
                is_object = bare.startswith("{")
                start = 0 if is_object else self._prefixes.read(bare[:_LONGEST_PREFIXES])[1]
                try:
                    if contents := open_envelope(bare.rstrip("\r"), start):
                        return contents
                except RecursionError:  # the JSON parser takes deeper values than Python can print
                    return None
        return None

    def text_of(self, contents: Contents) -> bytes:
        """The lines that an envelope carries, each with its LF."""
        text, prefix, header, fields = contents[:4]
        lines = _IS_MORE_THAN_A_LINE(text) and self._with_prefixes(contents)
        return (lines or _line(prefix + header, text, fields)).encode(errors="replace")

    def _with_prefixes(self, contents: Contents) -> str | None:
        """The text with a prefix on each line, or None if the prefixes would dwarf it."""
        room, lines = _ALWAYS_REPEATED + _MOST_GROWTH * len(contents.text), []
        for start, line, fields in self._lines_of(contents, 1):
            room -= len(start) * (1 + line.count("\r"))
            if room < 0:
                return None
            # A redraw would wipe the prefix and the header, so each state gets them again.
            lines.append(_line(start, line.replace("\r", f"\r{start}"), fields))
        return "".join(lines)

    def _lines_of(self, contents: Contents, depth: int) -> Iterator[tuple[str, str, str]]:
        """The start, the text and the fields of each line, with inner envelopes off."""
        text, prefix, header, fields = contents[:4]
        for line in text.split("\n"):
            line = line.rstrip("\r")
            if inner := self._inner(line, depth):
                inner = inner._replace(
                    prefix=prefix + inner.prefix,
                    header=inner.header or header,
                    fields=f"{inner.fields} {fields}".strip(),
                )
                yield from self._lines_of(inner, depth + 1)
            else:
                yield prefix + header, line, fields
            header = fields = ""

    def _inner(self, line: str, depth: int) -> Contents | None:
        """The envelope within a line that came out of another."""
        if depth >= MOST_ENVELOPES or not ("{" in line or "=" in line):
            return None
        return self.open(line.encode(errors="replace"), self._all)

    @cached_property
    def _database(self) -> Database:
        expressions = [Expression(each, at, ONCE) for at, each in enumerate(self._triggers)]
        return Database("envelopes", self._triggers, lambda: expressions)


def _line(start: str, text: str, fields: str) -> str:
    return f"{start}{text}{fields and FIELDS_SEPARATOR}{fields}\n"
