"""Text with `{placeholders}`. They are plain names: nothing is evaluated or looked into."""

import re
from collections.abc import Mapping

_TOKEN = re.compile(r"\{\{|\}\}|\{(\w+)\}|[{}]")


def placeholders(template: str) -> list[str]:
    """The names of the placeholders in a template."""
    return [found[1] for found in _TOKEN.finditer(template) if found[1]]


def stray_brace(template: str) -> str | None:
    """The text from the first brace that is neither doubled nor part of a placeholder."""
    for found in _TOKEN.finditer(template):
        if len(found[0]) == 1:
            return template[found.start() :]
    return None


def fill(template: str, values: Mapping[str, str]) -> str:
    """The template with `values` in place of its placeholders."""
    return _TOKEN.sub(lambda found: values[found[1]] if found[1] else found[0][0], template)


def literal(text: str) -> str:
    """The template that gives exactly this text."""
    return text.replace("{", "{{").replace("}", "}}")
