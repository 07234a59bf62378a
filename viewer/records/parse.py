"""Reads a clean line as a record: the one way in which any part of Faultlens reads a line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from viewer.model import Level
from viewer.records.bars import Bars
from viewer.records.english_forms import in_english
from viewer.records.prefixes import Prefixes, stream_name
from viewer.records.record import FIELDS_SEPARATOR, HeaderMatch, Record

# These find every level that is worth a look and is written as an English word. In small letters
# it is a level only in a bracket or as a value, and not in "-Werror" or "val_error=0.1".
LEVEL_PATTERNS = (
    "WARN|ERROR|SEVERE|CRITICAL|EXCEPTION|FATAL|Warning|Error",
    r'(?i)[\[<=:] *"?(?:warn|error|severe|critical|exception|fatal)',
)
_PREFIX_LEVEL = re.compile(r"\b(DEBUG|INFO|WARNING|ERROR|CRITICAL) \d\d-")


@dataclass(frozen=True)
class HeaderFormat:
    """The start of a log record, up to its message. Its one named group is `level`."""

    pattern: str
    alert: str = ""  # RE2 for its warnings and errors, if their level is no word such as ERROR
    levels: Mapping[str, Level] = field(default_factory=dict)  # where it departs from custom


class RecordParser:
    """Parses clean lines by what the toolchains declare.

    Each of the `headers` comes with its vendor, and the first that fits wins. `levels` has the
    meaning of each level word, in capitals.
    """

    def __init__(
        self,
        prefixes: Prefixes,
        bars: Bars,
        headers: Sequence[tuple[HeaderFormat, str]],
        levels: Mapping[str, Level],
    ) -> None:
        self._prefixes = prefixes
        self._bars = bars
        self._headers = headers
        self._levels = levels
        # One pattern for all of them is several times as fast as trying each.
        branches = (
            f"{header.pattern.replace('(?P<level>', f'(?P<level{at}>')}(?P<h{at}>)"
            for at, (header, _) in enumerate(headers)
        )
        self._pattern = re.compile("|".join(branches))

    def parse(self, line: str) -> Record:
        """The record of a clean line."""
        line, _, fields = line.partition(FIELDS_SEPARATOR)
        spans, start = self._prefixes.read(line)
        prefixes = line[:start]
        if beside_bar := self._bars.message_span(line, start, len(line)):
            # Another process may have written it, behind prefixes of its own.
            line = line[: beside_bar[1]]
            own_spans, start = self._prefixes.read(line, beside_bar[0])
            spans = own_spans or spans
            prefixes += line[beside_bar[0] : start]
        record = Record(line[start:], "", fields=fields, start=start, stream_spans=spans)
        record.prefixes = prefixes
        record.is_beside_bar = beside_bar is not None
        record.quote_depth = line.count("> ", 0, start)
        if spans:
            record.stream = stream_name(line[first:end] for first, end in spans)
        self._read_header(line, record)
        rest = line[record.header.end if record.header else start :]
        message = rest.lstrip()
        record.message, record.indent = message.rstrip(), len(rest) - len(message)
        if not line.isascii() and (english := in_english(record.message)) != record.message:
            record.untranslated, record.message = record.message, english
        if start and not record.has_header and (found := _PREFIX_LEVEL.search(line, 0, start)):
            record.level = self._levels[found[1]]
        return record

    def _read_header(self, line: str, record: Record) -> None:
        """Notes the header that stands after any indentation and any progress dots."""
        found = self._pattern.match(line, len(line) - len(record.text.lstrip(" \t.")))
        if found is None or found.lastgroup is None:
            return
        at = found.lastgroup[1:]
        header, record.vendor = self._headers[int(at)]
        start, end = found.span(f"level{at}") if "(?P<level>" in header.pattern else (0, 0)
        word = line[start:end]
        record.header = HeaderMatch(found.start(), found.end(), (start, end))
        record.level = header.levels.get(word) or self._levels.get(word.upper(), Level.NONE)
        record.has_header = record.level is not Level.NONE
