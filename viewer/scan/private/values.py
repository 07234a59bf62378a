"""Reading the value that stands at some place, and judging by its look whether it may be secret."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from viewer.scan.private.rule import LINE_PREFIX, regex

# A value is judged by its start, so that a long one is read to its end only if it is taken.
_JUDGED = 256
_QUOTED = (
    r"[bfru]?(?:(?P<escapes>\\{1,7})(?P<escaped>[\"'])(?P<a>(?:(?!(?P=escapes)(?P=escaped)).)*+)"
    r"|\"(?:\"\")?(?P<b>(?:[^\"\\\n]++|\\.)*+)|'(?:'')?(?P<c>(?:[^'\\\n]++|\\.)*+)"
    r"|[`“‘「](?P<d>[^`”’」\n]*+)|&quot;(?P<e>[^&\n]*+))"
)
# A password may hold any mark. One ends it only where it starts the next setting, or closes a
# string or an element.
_BARE = (
    r"(?:[^\s\"'`&,;<\\|\u2500-\u257f\u3000-\u9fff\uff00-\uffef…]++"
    r"|[&,;|](?![\"']?[\w.-]{1,40}[\"']?[=:]|[\"'])|[\"'`](?=\w)|<(?!/)|\\(?![nrt\"'\\]|$))++"
)
_NEXT_ITEM = (
    rf"\\{{0,7}}[\"'],(?:\n{LINE_PREFIX})? {{0,80}}(?=[bu]?\\{{0,7}}[\"'])"
    r"|, (?=[^\s,\]]{8,256}+[,\]])"
    rf"|[\"']?\n{LINE_PREFIX} {{0,80}}- (?=[^\s:]{{8,4096}}+$)"
)
_CLOSERS = {")": "(", "]": "[", "}": "{", ">": "<"}

_STAND_IN = (
    r"(?i:none|null|nil|true|false|yes|no|on|off|n/?a|str|string|bytes|int|bool|any|auto|default"
    r"|optional(?:\[.*)?|required|missing|unset|(?:not.?)?set|empty|dummy|undefined|unknown|ok"
    r"|(?:en|dis)abled|(?:in)?valid|expired|failed|found|present|provided|incorrect|wrong|\w+(?:error|exception)"
    r"|\W*(?:redacted|masked"
    r"|hidden|filtered|removed|secure|sensitive)\W*|(?:your|insert)[_ -].*|[\w-]{0,8}[*x•]{3,}+"
    r"|\W*|\{[\"'].*|\((?:not|none|bool|str|int|optional)\b.*| .*|.*: )$"
    # A reference to a variable, or a gap in a template.
    r"|\$[{(]|\$(?:[A-Z_][A-Z0-9_]*|[a-z_]+|\d|env:\w+)$|\{[\w.\[\]'\" !]*\}$|\{\{"
    r"|%(?:\(\w+\))?[sr]$|%\w+%$|<[\w .|/-]*>|<[A-Za-z_. ]*$"
)
_PATH = r"(?:~|\.{1,2}|\$\w+)?(?:/[\w.@-]*+){2,}$|[~.]*/[a-z._-]+$|[A-Za-z]:\\|[a-z]{2,8}://"
_FILE = r"[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|py|pt|bin|cfg|conf|env|ini|toml)$"
_CODE = (
    r"(?:self|args|opts?|config|cfg|conf|settings|os|kwargs|env|request|secrets)\.[A-Za-z_]"
    r"|[a-z_]+(?:\.[a-z_]+)+$|[A-Za-z_][A-Za-z_.]*[(\[](?:$|[\"')]|[A-Za-z_.]+(?:$|[,)\]=]))"
)
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{4,}(?![a-z])")
_UNSPEAKABLE = re.compile(r"(?i)[^aeiouy]{5}|^[^aeiouy]+$|q[^uw]|j[^aeious]|[vwz][bcdfgjkpqx]")
_DIGIT_IN_WORD = re.compile(r"[A-Za-z]\d+(?=[A-Za-z])")
# A long hexadecimal number, or a long word with many digits.
_NO_IDENTIFIER = r"[0-9a-f]{32,}$|(?=(?:\D*+\d){5})[A-Za-z0-9]{20,}$"
_RUN = re.compile(r"[A-Za-z0-9]{8,}")


class Value(NamedTuple):
    """A value without its quotes."""

    start: int
    text: str  # of a long value, only the start
    is_quoted: bool
    opening: int  # where it starts with its quote


def value_at(text: str, position: int, longest: int = _JUDGED) -> Value | None:
    """The quoted or bare value that starts at `position`. None if there is none or it is empty."""
    if quoted := regex(_QUOTED).match(text, position, position + longest):
        group = quoted.lastgroup or 0
        return Value(quoted.start(group), quoted[group], True, position) if quoted[group] else None
    if bare := regex(_BARE).match(text, position, position + longest):
        value = _without_punctuation(bare[0])
        return Value(position, value, False, position) if value else None
    return None


def value_end(text: str, value: Value) -> int:
    """Where a value ends, however long it is."""
    if len(value.text) > _JUDGED // 2:
        value = value_at(text, value.opening, len(text)) or value
    return value.start + len(value.text)


def further_items(text: str, end: int) -> Iterator[Value]:
    """The strings of a list that follow the one whose text ends at `end`."""
    while (comma := regex(_NEXT_ITEM).match(text, end)) and (item := value_at(text, comma.end())):
        yield item
        end = value_end(text, item)


def _without_punctuation(value: str) -> str:
    """A bare value without the marks that end its sentence, or close what it did not open."""
    closers = "".join(closer for closer, opener in _CLOSERS.items() if opener not in value)
    return value.rstrip(f".,;:&|{closers}")


def is_stand_in(value: Value) -> bool:
    """Whether it only stands for a secret: None, `***`, `$TOKEN`, a file's path, or source code."""
    if regex(_STAND_IN).match(value.text):
        return True
    if regex(_PATH).match(value.text):
        return not looks_random(value.text) or "://" in value.text
    if regex(_FILE).match(value.text):
        return True
    return not value.is_quoted and regex(_CODE).match(value.text) is not None


def looks_random(value: str) -> bool:
    """Whether a machine drew it, unlike ConvBatchNorm2d or Llama-3.1-8B-Instruct."""
    if regex(_NO_IDENTIFIER).match(value) and not value.isdigit():
        return True
    drawn = "".join(_RUN.findall(value[:_JUDGED]))
    if 2 * len(drawn) < len(value[:_JUDGED]) - 8 or not drawn or drawn.isdigit():
        return False
    if len(_DIGIT_IN_WORD.findall(drawn)) * 8 > len(drawn):
        return True
    in_words = sum(len(word) for word in _WORD.findall(drawn) if not _UNSPEAKABLE.search(word))
    return in_words < 0.55 * len(drawn)


def is_word(value: str) -> bool:
    """Whether it could be a word of a sentence, in any language."""
    return (
        regex(r"[A-Za-z][a-z]{0,19}(?:['-][a-z]+)*[!?]?$|[A-Z]+$|[^\0-\x7f]").match(value)
        is not None
    )
