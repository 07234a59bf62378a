"""Lines as they are shown: their clean text, header, code hints and ANSI colours."""

from __future__ import annotations

import colorsys
import math
import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from viewer.diagnosis.codes import decode
from viewer.model import LineParts, Part
from viewer.records.record import FIELDS_SEPARATOR
from viewer.scan.clean import ESCAPE, clean_line
from viewer.source.index import LineIndex, RawLine
from viewer.ui.logview.model.cells import Cells, cell_count
from viewer.vendors.lines import line_parts

SHOWN_BYTES = 20_000
_PARSED_CHARACTERS = 1_000
_LONGEST_REDRAWN_BYTES = 16 << 20
HINT_SCALE = 0.84
_MAX_HINTS = 12
_UNSEEN = "\u200b"  # painted for a hidden character: it has no width, and keeps the offsets
_BATCH = 32
_MAX_LINES = 2_048
_HEADER_PARTS = (Part.PREFIX, Part.HEADER, Part.LEVEL)
_KEPT_OF_HEADER = re.compile(r"(^[\]:]* *|\d\d:\d\d:\d\d(?:[.,]\d{1,3})?| *\[?$)")
# Red, yellow, green, cyan, blue and magenta in order of hue, as ANSI numbers them.
_BY_HUE = (1, 3, 2, 6, 4, 5)
_MAX_ESCAPES = 400


Stretch = tuple[int, int]  # of a line's text, the end exclusive


class Hint(NamedTuple):
    """A label in smaller type, in a gap before the character at `offset`.

    It names a code, or stands for the text that it `hides`.
    """

    offset: int
    name: str
    hides: Stretch | None = None

    @property
    def cells(self) -> int:
        return math.ceil(sum(map(cell_count, self.name)) * HINT_SCALE + 1.5)


class DisplayLine:
    """A line as it is shown. `cut_size` is the whole line's size in bytes, if it is shown cut."""

    def __init__(self, raw: RawLine) -> None:
        self._data = raw.data
        self.cut_size = raw.size if raw.size > len(raw.data) else None
        self._wrapped: tuple[tuple[int, ...], list[int]] = ((), [0])

    @cached_property
    def text(self) -> str:
        text = clean_line(self._data)
        return text.rstrip("\ufffd") if self.cut_size else text

    @cached_property
    def glyphs(self) -> str:
        """The character that is painted for each character of the text."""
        return self.text

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.glyphs, [(hint.offset, hint.cells) for hint in self.hints])

    @cached_property
    def hints(self) -> list[Hint]:
        """The names of the numeric codes in the message."""
        codes = decode(self.text[: min(self.fields_start, _PARSED_CHARACTERS)])
        bare = (one for one in codes if one.name not in self.text and one.start >= self.header_end)
        return [Hint(code.end, code.name) for code in bare][:_MAX_HINTS]

    @cached_property
    def fields_start(self) -> int:
        """Where a record's fields start, or else the line's end. `parts` may stop short of it."""
        return len(self.text.partition(FIELDS_SEPARATOR)[0])

    @cached_property
    def header_end(self) -> int:
        """Where the message starts, if a record's header comes before it."""
        end = 0
        for span in self.parts.spans:
            if span.part not in _HEADER_PARTS or self.text[end : span.start].strip():
                break
            end = span.end
        return end

    @cached_property
    def shortened(self) -> DisplayLine:
        """The same text, with all of its header but the level and the time drawn as "…"."""
        short = self._copy()
        for start, end, part in self.parts.spans:
            if part is Part.HEADER and end <= self.header_end:
                header = _elide(self.text[start:end])
                short.glyphs = short.glyphs[:start] + header + short.glyphs[end:]
        return short

    @cached_property
    def parts(self) -> LineParts:
        return line_parts(self.text[:_PARSED_CHARACTERS])

    @cached_property
    def colours(self) -> list[AnsiSpan]:
        if b"\x1b" not in self._data:
            return []
        return ansi_spans(self._data.decode("utf-8", "replace"), self.text)

    def wrap(self, width: int, first_free: int = 0, last_free: int = 0) -> list[int]:
        if self._wrapped[0] != (room := (width, first_free, last_free)):
            self._wrapped = (room, self.cells.wrap(*room))
        return self._wrapped[1]

    def without(self, labels: Mapping[Stretch, str]) -> DisplayLine:
        """The same text, with a label painted in place of each of some stretches."""
        line = self._copy()
        for (start, end), label in labels.items():
            line.glyphs = line.glyphs[:start] + _UNSEEN * (end - start) + line.glyphs[end:]
            line.hints = [one for one in line.hints if not start < one.offset <= end]
            # The first hidden character takes up the gap, so a drag across it selects them all.
            line.hints.append(Hint(start + 1, label, (start, end)))
        return line

    def shows(self, stretch: Stretch) -> bool:
        """Whether every character of a stretch is painted as it is."""
        return self.glyphs[slice(*stretch)] == self.text[slice(*stretch)]

    def hidden_at(self, offset: int) -> Stretch | None:
        """The stretch that a label stands for, if this character lies in one."""
        stretches = (one.hides for one in self.hints if one.hides)
        return next((one for one in stretches if one[0] <= offset < one[1]), None)

    def _copy(self) -> DisplayLine:
        line = DisplayLine(RawLine(self._data, self.cut_size or 0))
        line.text, line.parts = self.text, self.parts
        line.glyphs, line.hints = self.glyphs, self.hints
        return line


class DisplayLines:
    """A cache of lines by number. One that cannot be read, as after a truncation, is empty."""

    def __init__(self, index: LineIndex) -> None:
        self._index = index
        self._lines: dict[int, DisplayLine] = {}

    def __getitem__(self, number: int) -> DisplayLine:
        if number not in self._lines:
            if len(self._lines) > _MAX_LINES:
                self._lines = dict(list(self._lines.items())[_MAX_LINES // 2 :])
            first = number - (number - 1) % _BATCH
            for at, raw in enumerate(self._index.lines(first, _BATCH, SHOWN_BYTES), first):
                if at not in self._lines:
                    self._lines[at] = DisplayLine(self._with_last_state(at, raw))
        return self._lines.get(number) or DisplayLine(RawLine(b"", 0))

    def whole(self, number: int) -> str:
        """A line's clean text, however long."""
        return "".join(clean_line(raw.data) for raw in self._index.lines(number, 1))

    def forget_from(self, number: int) -> None:
        """Drop lines that may have been read before they were finished."""
        self._lines = {at: line for at, line in self._lines.items() if at < number}

    def _with_last_state(self, number: int, raw: RawLine) -> RawLine:
        """The line with its last redraw included, since a progress bar is one huge line."""
        if len(raw.data) < raw.size <= _LONGEST_REDRAWN_BYTES and b"\r" in raw.data:
            for whole in self._index.lines(number, 1):
                if whole.size <= 4 * SHOWN_BYTES:
                    return whole
                if (start := whole.data.find(b"\r", -SHOWN_BYTES, -1)) >= 0:
                    return RawLine(raw.data + whole.data[start:], raw.size)
        return raw


def _elide(header: str) -> str:
    """The header with "…" for what is left out."""
    pieces = _KEPT_OF_HEADER.split(header)
    pieces[::2] = ["…".ljust(len(one), _UNSEEN) if one else "" for one in pieces[::2]]
    return "".join(pieces)


class AnsiSpan(NamedTuple):
    """A coloured or bold stretch of text. `colour` is one of the eight ANSI colours."""

    start: int
    end: int
    colour: int | None
    bold: bool


def ansi_spans(raw: str, clean: str) -> list[AnsiSpan]:
    """The coloured stretches of `clean`, which is the clean text of `raw`."""
    spans: list[AnsiSpan] = []
    colour: int | None = None
    bold = False
    raw = raw.rstrip("\r")
    # Only the last state of a redrawn line is coloured, but earlier ones may have set the colour.
    last_state = raw.rfind("\r") + 1
    position = last_state
    offset = max(len(clean) - len(ESCAPE.sub("", raw[last_state:])), 0) if last_state else 0
    for escape in (*ESCAPE.finditer(raw), None):
        stop = escape.start() if escape else len(raw)
        if stop > position:
            text = raw[position:stop]
            if not clean.startswith(text, offset):
                text = "".join(one for one in text if one == "\t" or one.isprintable())
            if (colour is not None or bold) and clean.startswith(text, offset):
                spans.append(AnsiSpan(offset, offset + len(text), colour, bold))
            offset += len(text)
        if escape is None or len(spans) > _MAX_ESCAPES:
            break
        position = max(position, escape.end())
        if escape[0].startswith("\x1b[") and escape[0].endswith("m"):
            colour, bold = _apply_escape(escape[0][2:-1], colour, bold)
    return spans


def _apply_escape(parameters: str, colour: int | None, bold: bool) -> tuple[int | None, bool]:
    fields = parameters.replace("::", ":").replace(":", ";").split(";")
    codes = iter([int(field[:4]) if field.isdecimal() else 0 for field in fields])
    for code in codes:
        if code == 0:
            colour, bold = None, False
        elif code in (1, 22):
            bold = code == 1
        elif 30 <= code <= 37 or 90 <= code <= 97:
            colour = code % 10
        elif code == 39:
            colour = None
        elif code in (38, 48, 58):
            if next(codes, 0) == 5:
                chosen = _colour_from_table(next(codes, 0))
            else:
                chosen = _nearest_colour(*(next(codes, 0) / 255 for _ in range(3)))
            colour = chosen if code == 38 else colour
    return colour, bold


def _colour_from_table(number: int) -> int | None:
    if number < 16:
        return number % 8
    if number >= 232:
        return None
    cube = number - 16
    return _nearest_colour(cube // 36 / 5, cube // 6 % 6 / 5, cube % 6 / 5)


def _nearest_colour(red: float, green: float, blue: float) -> int | None:
    hue, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
    return _BY_HUE[round(hue * 6) % 6] if saturation > 0.2 else None
