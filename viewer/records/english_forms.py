"""The English form of the messages that tools print in a Chinese locale."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from string import Formatter
from typing import Any

from viewer.bundled import RESOURCES, read_bundled
from viewer.system.disk_cache import cached_json, stamps

TABLE = RESOURCES / "translations" / "zh_CN.yaml"
_VERSION = 1
# Chinese puts no space between words, so a letter beside a match makes it part of another phrase.
_AFTER_NO_WORD = r"(?<![\w/\\])"
_BEFORE_NO_WORD = r"(?![\w/\\])"
_QUOTES = "'\"`‘’“”"
# Translators differ in the width of punctuation and in the spaces round it.
_PUNCTUATION = {
    " ": " {0,2}",
    ":": " ?[:：] ?",
    ",": "[,，] ?",
    "(": " ?[(（]",
    ")": "[)）]",
    **dict.fromkeys(_QUOTES, f"[{_QUOTES}]"),
    "’": rf"[{_QUOTES}](?: \{{[^}}]{{1,500}}\}})?",  # gcc adds {aka ‘int’} to the name of a type
}
_COLONS = (":", ": ", "：", "： ")
_WIDE_COLON = re.compile("： ?")
# Every Chinese character starts with one of these bytes in UTF-8; bars and emoji do not.
_CHINESE_BYTE = re.compile(rb"[\xe4-\xe9]")


@dataclass(frozen=True)
class Translation:
    """One Chinese message format and its English one. `after` and `before` say where it counts."""

    chinese: str
    english: str
    after: str
    before: str

    @cached_property
    def literals(self) -> tuple[str, ...]:
        """Strings of which every match holds one."""
        longest = max(re.findall(r"[^\x00-\x7f‘’“”]+", self.chinese), key=len)
        # One character is in too many ordinary lines. Such a format must follow a colon.
        return (longest,) if len(longest) > 1 else tuple(colon + longest for colon in _COLONS)

    def apply(self, message: str) -> str:
        """The message with this format in English, wherever it stands."""
        return self._pattern.sub(self._in_english, message)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pieces = []
        for text, name, kind, _ in Formatter().parse(self.chinese):
            pieces += [_PUNCTUATION.get(each) or re.escape(each) for each in text]
            if name is not None:
                pieces.append(_value_pattern(kind, text[-1:]))
        return re.compile(f"({self.after}){''.join(pieces)}(?={self.before})")

    def _in_english(self, found: re.Match[str]) -> str:
        lead, *values = found.groups()
        english = self.english.replace(":d}", "}").format(*values)
        line, start, end = found.string, found.end(1), found.end()
        previous = line[start - 1 : start]
        if (previous.isalnum() or previous == ":") and not english.startswith("."):
            english = " " + english
        if english.endswith(":") or line[end : end + 1].isalnum():
            english += " "
        return f"{lead}{english}"


def _value_pattern(kind: str | None, previous: str) -> str:
    """The group for a value that follows a character. Its bounds keep a long line cheap."""
    if kind == "d":
        return r"(-?\d++)"
    if previous == "‘":
        return "([^‘’]{1,8000}?)"  # a C++ name, with its template arguments
    return "([^“”]{1,400}?)" if previous in tuple(_QUOTES) else r"(\S{1,400}?)"


def in_english(message: str) -> str:
    """A message with each known Chinese format in English; the same message if it has none."""
    if message.isascii() or not _CHINESE_BYTE.search(message.encode(errors="replace")):
        return message
    if not _any_literal().search(message):
        return message
    english = message
    for literal, translation in _by_literal():
        if literal in message:
            english = translation.apply(english)
    if english == message:
        return message
    return _WIDE_COLON.sub(": ", english).replace("。", ".").rstrip()


def chinese_literals() -> list[str]:
    """Strings of which every message that has an English form holds one."""
    return sorted({literal for literal, _ in _by_literal()})


def translations_of(group: Mapping[str, Any]) -> list[Translation]:
    """The translations in one group of the table."""
    after, before = group.get("after", _AFTER_NO_WORD), group.get("before", _BEFORE_NO_WORD)
    return [
        Translation(chinese, english, after, before)
        for english, wordings in group["messages"].items()
        for chinese in ([wordings] if isinstance(wordings, str) else wordings)
    ]


@cache
def _by_literal() -> list[tuple[str, Translation]]:
    table = cached_json("translations", stamps([TABLE]), lambda: read_bundled(TABLE))
    if table["version"] != _VERSION:
        raise ValueError(f"{TABLE} has version {table['version']}, not {_VERSION}")
    translations = (each for group in table["groups"] for each in translations_of(group))
    return [(literal, each) for each in translations for literal in each.literals]


@cache
def _any_literal() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, chinese_literals())))
