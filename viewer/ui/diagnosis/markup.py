"""Plain text as Qt rich text. Everything is escaped here; only `backticks` mean anything."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape

from viewer.language import translated
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.lexing import coloured

_CODE = re.compile(r"```(\w*)\n(.*?)\n?```\n?|`([^`\n]+)`", re.DOTALL)
# Inline code worth colouring: a whole statement rather than a name or a flag.
_STATEMENTS = (
    (re.compile(r"(?:[\w.]+ = )?[\w.]+\(.+\)$|import \w"), "python"),
    (re.compile(r"export \w+="), "bash"),
)
# Other lexers are not known to end on every input.
_LANGUAGES = ("python", "bash", "c", "cpp", "cuda", "cmake", "json", "yaml")
_MAX_LEXED = 4000

_NO_BREAK = "\N{WORD JOINER}"
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"
_FIXED_SPACE = "\N{NO-BREAK SPACE}"
# In characters. A line of the pane holds about 40.
_LONGEST_WHOLE = 24
_LONGEST_WORD = 36
_LINE = re.compile(r".+")
_WORD = re.compile(r"\S+")
_SEAM = re.compile(r"[/=,:(]\w|\.\w{5}")  # but not before a file's extension
_CHINESE = re.compile(r"[\u4e00-\u9fff]")


def literal(text: str, limit: int = 2000) -> str:
    """Text from a log, with the middle of a very long one cut: its end often holds the reason."""
    text = translated(text)  # the analysis words some of what it takes from a log
    if len(text) > limit:
        text = f"{text[: limit // 2]} […] {text[-(limit // 2) :]}"
    return escape(text)


def prose(text: str, theme: Theme, link: Callable[[str, str], str] = lambda _, shown: shown) -> str:
    """A diagnosis's text in the window's language, with its inline code and fenced snippets.

    `link` takes each piece of code and its rich text, and returns what to show.
    """
    text = _CODE.sub(_set_apart, translated(text).strip())
    pieces = []
    position = 0
    for found in _CODE.finditer(text):
        pieces.append(_sentences(text[position : found.start()]))
        language, snippet, inline = found.groups()
        if inline is None:
            pieces.append(box(link(snippet, _highlighted(snippet, language, theme)), theme.badge))
        else:
            language = next((name for start, name in _STATEMENTS if start.match(inline)), "")
            shown = link(inline, _highlighted(inline, language, theme))
            pieces.append(f'<code class="inline">{shown}</code>')
        position = found.end()
    return "".join([*pieces, _sentences(text[position:])])


def without_break_marks(text: str) -> str:
    """Text of a page without the invisible characters that keep its code from breaking badly."""
    return text.translate(str.maketrans(_FIXED_SPACE, " ", _NO_BREAK + _MAY_BREAK))


def box(content: str, tint: str) -> str:
    """Rich text in the fixed font, on a tinted background as wide as the pane."""
    return (
        f'<table width="100%" cellspacing="0" cellpadding="8" bgcolor="{tint}">'
        f'<tr><td><div class="code">{content}</div></td></tr></table>'
    )


def _set_apart(code: re.Match[str]) -> str:
    """Code with a space between it and any Chinese character, which its tint would touch."""
    sides = code.string[: code.start()][-1:], code.string[code.end() :][:1]
    before, after = (" " if _CHINESE.match(side) else "" for side in sides)
    return before + code[0] + after


def _sentences(text: str) -> str:
    return escape(text).replace("\n", "<br>")


@lru_cache(maxsize=256)
def _highlighted(code: str, language: str, theme: Theme) -> str:
    characters = _with_break_marks(code)
    if language in _LANGUAGES and len(code) <= _MAX_LEXED:
        for start, end, name in coloured(code, language):
            if start < min(end, len(code)):  # the lexer adds a line end
                colour = getattr(theme, name)
                characters[start] = f'<span style="color: {colour}">{characters[start]}'
                characters[min(end, len(code)) - 1] += "</span>"
    return "".join(characters)


def _with_break_marks(code: str) -> list[str]:
    """Each character of some code, escaped, and marked where a line may or may not end after it.

    Qt would end a line after any hyphen or slash. Here short code stays whole, and longer code
    breaks at its spaces. Only a word that may not fit in a line breaks, after its punctuation.
    """
    characters = list(map(escape, code))
    for word in (_LINE if len(code) <= _LONGEST_WHOLE else _WORD).finditer(code):
        for at in range(word.start(), word.end() - 1):
            if len(word[0]) > _LONGEST_WORD and _SEAM.match(code, at):
                characters[at] += _MAY_BREAK
            elif code[at] == " ":
                characters[at] = _FIXED_SPACE
            elif code[at].isascii() and not code[at].isalnum():
                characters[at] += _NO_BREAK
    return characters
