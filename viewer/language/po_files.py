"""Reading gettext's PO files, without the translations that are unfit to show."""

from __future__ import annotations

import gettext
import io
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from viewer.bundled import RESOURCES

if TYPE_CHECKING:
    import polib

_PLACEHOLDER = re.compile(r"\{\{|\}\}|(\{[^{}]*\}|[{}]|%(?:\(\w+\))?[srd])")
_CODE = re.compile(r"`[^`]+`")
_QUOTED = re.compile(r'"([^"]+)"')
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def messages_file(language: str) -> Path:
    return RESOURCES / "translations" / f"messages_{language}.po"


@cache
def messages_in(language: str) -> gettext.NullTranslations:
    """The translations of the messages in Faultlens's code."""
    return load(messages_file(language))


def load(file: Path) -> gettext.NullTranslations:
    """A file's sound translations. There are none if it is missing or broken."""
    try:
        entries = read(file)
        entries[:] = [each for each in entries if each.translated() and not flaw_in(each)]
        # It was read as UTF-8, whatever its header says, and a short file may have no header.
        entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
    except (OSError, ValueError, LookupError):
        return gettext.NullTranslations()


def read(file: Path) -> polib.POFile:
    """Parse a PO file. Raises OSError or ValueError."""
    import polib  # English never needs it

    return polib.pofile(file.read_text(encoding="utf-8-sig"), encoding="utf-8")


def flaw_in(entry: polib.POEntry) -> str | None:
    """The first piece that a translation and its English must share, and do not.

    Those are placeholders, commands in backticks, and a log's words in double quotes.
    """
    english = entry.msgid_plural or entry.msgid
    quoted = _QUOTED.findall(_CODE.sub("", english))
    for text in filter(None, (entry.msgstr, *entry.msgstr_plural.values())):
        differing = _fixed_pieces(english) ^ _fixed_pieces(text)
        differing |= {each for each in quoted if each not in text}
        if differing:
            return min(differing)
    return None


def _fixed_pieces(text: str) -> set[str]:
    return {*_PLACEHOLDER.findall(text), *_CODE.findall(text), *_CONTROL.findall(text)} - {""}
