"""Tests lines for a field of their record."""

from viewer.records.field_query import FieldQuery
from viewer.records.record import FIELDS_SEPARATOR
from viewer.scan.search import bits_of


class FieldTest:
    """A `LineTest` for the lines that have a field."""

    def __init__(self, query: FieldQuery) -> None:
        self._query = query
        # Few lines need parsing, unless quoting may have changed how the words are spelt.
        self._name, self._value = (
            word if word.isprintable() and not {*'"\\'} & {*word} else ""
            for word in (query.name, query.value or "")
        )

    def __call__(self, chunk: bytes) -> int:
        query, name, value = self._query, self._name, self._value
        lines = chunk.decode("utf-8", "replace").split("\n")[:-1]
        return bits_of(
            value in line and name in line and query.is_in(line.partition(FIELDS_SEPARATOR)[2])
            for line in lines
        )
