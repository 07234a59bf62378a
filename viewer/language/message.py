"""English texts that can be translated after they were made."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from functools import reduce
from typing import Any, Self

from viewer.language.choice import ENGLISH, current_language
from viewer.language.po_files import messages_in


class Message(str):
    """An English text, with the `str.format` template and the values that it was made from."""

    template: str
    values: tuple[Any, ...]

    def __new__(cls, template: str, *values: object) -> Self:
        message = super().__new__(cls, cls._fill(template, values))
        message.template, message.values = template, values
        return message

    def in_language(self, language: str) -> str:
        values = (
            each.in_language(language) if isinstance(each, Message) else each
            for each in self.values
        )
        return self._fill(self._template_in(language), tuple(values))

    def _template_in(self, language: str) -> str:
        return messages_in(language).gettext(self.template)

    @staticmethod
    def _fill(template: str, values: tuple[Any, ...]) -> str:
        return template.format(*values)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.template, *self.values), self.__dict__

    def __str__(self) -> Self:
        return self  # so that `str(error)` can still be translated


class _Plural(Message):
    """A message whose first value is a count."""

    forms: tuple[str, str]

    def _template_in(self, language: str) -> str:
        return messages_in(language).ngettext(*self.forms, self.values[0])


class _Series(Message):
    """Any number of values, and the template that joins two."""

    @staticmethod
    def _fill(template: str, values: tuple[Any, ...]) -> str:
        return reduce(template.format, values) if values else ""


class _Edited(Message):
    """A function, and the message that it changes."""

    @staticmethod
    def _fill(template: str, values: tuple[Any, ...]) -> str:
        edit, text = values
        return str(edit(text))


def plural(count: int, one: str, many: str, *values: object) -> Message:
    """The form that fits a count. The count is `{0}`, and any values follow it."""
    message = _Plural(one if count == 1 else many, count, *values)
    message.forms = one, many
    return message


def listed(parts: Iterable[str], more: int = 0) -> Message:
    """Some texts with commas between them, and the count of any `more` that are not named."""
    series = _Series("{0}, {1}", *parts)
    return Message("{0} and {1:,} more", series, more) if more > 0 else series


def sentences(parts: Iterable[str]) -> Message:
    """Some sentences as one text."""
    # Translators: between two sentences.
    return _Series("{0} {1}", *parts)


def edited(text: str, edit: Callable[[str], str]) -> str:
    """`edit(text)`, which is also applied to its translation. `edit` must be picklable."""
    result = edit(text)
    if result == text:
        return text
    return _Edited("", edit, text) if isinstance(text, Message) else result


def without_full_stop(sentence: str) -> str:
    """A sentence as a title or a clause, in any language."""
    return edited(sentence, _strip_stop)


def _strip_stop(sentence: str) -> str:
    return sentence.removesuffix(".").removesuffix("。")


def without_messages(data: Any) -> Any:
    """Tuples, dictionaries and dataclasses with a plain `str` for each `Message` in them."""
    if isinstance(data, Message):
        return str.__str__(data)
    if type(data) is tuple:
        return tuple(map(without_messages, data))
    if isinstance(data, dict):
        return dict(map(without_messages, data.items()))
    if is_dataclass(data) and not isinstance(data, type):
        # The fields that are not compared are internal, and may be huge.
        names = (each.name for each in fields(data) if each.compare)
        return replace(data, **{name: without_messages(getattr(data, name)) for name in names})
    return data


def translated(text: str) -> str:
    """A `Message` in the current language. Any other text, such as a log's, stays as it is."""
    language = current_language()
    return text.in_language(language) if language != ENGLISH and isinstance(text, Message) else text


def tr(template: str, *values: object) -> str:
    """A message that is shown at once, in the current language."""
    return translated(Message(template, *values))
