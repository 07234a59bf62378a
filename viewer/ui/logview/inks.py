"""Which ink each character of a line takes. Inks are named here; the theme gives them colours."""

from __future__ import annotations

import threading
from enum import IntEnum
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype
from pygments.util import ClassNotFound

from viewer.diagnosis.codes import decode
from viewer.engine.parts import line_parts
from viewer.model import Level, Part
from viewer.ui.logview.lines import Line
from viewer.ui.theme import Theme

BOLD = 0x80  # added to an ink
_LEXED_CHARACTERS = 300
_COMMON_LANGUAGES = ("python", "cpp")
_COMPILING = threading.Lock()  # Pygments builds a lexer's rules in its class, unguarded
_EMBOLDEN = bytes(ink | BOLD for ink in range(256))


class Ink(IntEnum):
    """Each is named after a field of `Theme`. The eight ANSI colours follow the last."""

    TEXT = 0
    MUTED = 1
    ERROR = 2
    WARNING = 3
    NOTE = 4
    LOCATION = 5
    SYMBOL = 6
    KEYWORD = 7
    STRING = 8
    NUMBER = 9


_BY_LEVEL = {
    Level.INFO: Ink.NOTE,
    Level.WARNING: Ink.WARNING | BOLD,
    Level.ERROR: Ink.ERROR | BOLD,
    Level.FATAL: Ink.ERROR | BOLD,
}
_BY_PART = {
    Part.PREFIX: Ink.MUTED,
    Part.HEADER: Ink.MUTED,
    Part.LOCATION: Ink.LOCATION,
    Part.SYMBOL: Ink.SYMBOL,
    Part.CODE: Ink.KEYWORD,
}
_BY_TOKEN = (
    (Token.Comment.Preproc, Ink.KEYWORD),
    (Token.Comment.PreprocFile, Ink.STRING),
    (Token.Comment, Ink.MUTED),
    (Token.Keyword, Ink.KEYWORD),
    (Token.Operator.Word, Ink.KEYWORD),
    (Token.Literal.String, Ink.STRING),
    (Token.Literal.Number, Ink.NUMBER),
    (Token.Name.Builtin, Ink.LOCATION),
    (Token.Name.Function, Ink.SYMBOL),
    (Token.Name.Class, Ink.SYMBOL),
    (Token.Name.Decorator, Ink.SYMBOL),
)


def ink_colours(theme: Theme) -> list[str]:
    """The colour of each ink, by number."""
    return [*(getattr(theme, ink.name.lower()) for ink in Ink), *theme.ansi]


def inks_of(line: Line, language: str | None, stressed: bool) -> bytes:
    """One ink for each character of the line."""
    text, parts = line.text, line.parts
    inks = bytearray([Ink.MUTED if parts.level is Level.DEBUG else Ink.TEXT]) * len(text)

    def paint(start: int, end: int, ink: int) -> None:
        inks[start:end] = bytes([ink]) * len(inks[start:end])

    message = 0
    for start, end, part in parts.spans:
        if part is Part.LEVEL:
            paint(start, end, _BY_LEVEL.get(parts.level, Ink.MUTED))
        elif not language or part in (Part.PREFIX, Part.HEADER):
            paint(start, end, _BY_PART[part])
        if part in (Part.PREFIX, Part.HEADER):
            message = end
    if language and (lexer := _lexer(language)):
        source = text[message : message + _LEXED_CHARACTERS]
        # Compilers quote source behind a margin: "  12 | int x;".
        margin, bar, _ = source.partition("|")
        if bar and (margin.isspace() or margin.strip().isdecimal()):
            paint(message, message + len(margin) + 1, Ink.MUTED)
            message, source = message + len(margin) + 1, source[len(margin) + 1 :]
        for start, token, value in lexer.get_tokens_unprocessed(source + "\n"):
            if ink := next((ink for kind, ink in _BY_TOKEN if is_token_subtype(token, kind)), None):
                paint(message + start, message + start + len(value), ink)
    elif stressed:
        inks[message:] = inks[message:].translate(_EMBOLDEN)
    for start, end, colour, bold in line.colours:
        if colour is not None:
            paint(start, end, len(Ink) + colour)
        if bold:
            inks[start:end] = inks[start:end].translate(_EMBOLDEN)
    return bytes(inks)


@cache
def warm_up() -> None:
    """Compile the recognisers' and lexers' patterns in a thread: a paint would stall on them."""

    def work() -> None:
        line_parts("warm up")
        decode("warm up")
        for language in _COMMON_LANGUAGES:
            _lexer(language)

    threading.Thread(target=work, daemon=True).start()


@cache
def _lexer(language: str) -> Lexer | None:
    try:
        with _COMPILING:
            return get_lexer_by_name(language)
    except ClassNotFound:
        return None
