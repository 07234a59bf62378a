"""The translations of a YAML file's texts, which lie beside it: `zh_CN/atc.po` for `atc.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from viewer.diagnosis.placeholders import fill, literal, placeholders
from viewer.language import Message, po_files

_NOT_CAPTURED = Message("(not in the log)")


class YamlText(Message):
    """A text of a YAML file. Its values are that file's path, then pairs of name and value."""

    def _template_in(self, language: str) -> str:
        return _translations(self.values[0], language).gettext(self.template)

    @staticmethod
    def _fill(template: str, values: tuple[Any, ...]) -> str:
        return fill(template, dict(zip(values[1::2], values[2::2], strict=True)))


def filled(file: str, template: str, captures: Mapping[str, str]) -> str:
    """A signature's text with a log's values in it."""
    pairs = ((name, captures.get(name, _NOT_CAPTURED)) for name in placeholders(template))
    return template and YamlText(template, file, *(each for pair in pairs for each in pair))


def translatable(file: str, text: str) -> str:
    """A text without placeholders, such as the meaning of a code."""
    return filled(file, literal(text), {})


def translation_file(file: str | Path, language: str) -> Path:
    return Path(file).parent / language / f"{Path(file).stem}.po"


@cache
def _translations(file: str, language: str) -> NullTranslations:
    return po_files.load(translation_file(file, language))
