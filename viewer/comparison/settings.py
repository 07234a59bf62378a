"""Gathers the settings that a log states, and leaves out the values that vary through it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from viewer.comparison.assignments import Assignment, Nesting, may_assign
from viewer.comparison.kinds import recent_record_of
from viewer.comparison.setting_names import is_label, is_measurement, normal_name, normal_value
from viewer.scan.shapes import PARSED_BYTES
from viewer.vendors.lines import record_of

MOST_VALUES = 50_000
# One kind of line may state a name under several parents. With more values it is counting.
_MOST_VALUES_OF_A_NAME = 8
# Ranks repeat a dump, and a dump repeats a name. Later lines of a kind are only sampled.
LINES_READ_OF_A_KIND = 64
# A line with fewer names than this, of which one is measured, reports progress or a result.
_FEWEST_IN_A_DUMP = 16
_LONGEST_GAP = 200  # between two lines of one structure
_MOST_STREAMS = 1000
_LONGEST_VALUE = 1000
_CONTEXT = 120  # characters


class Setting(NamedTuple):
    """A value that a log gives a name, and where it first does."""

    parents: tuple[str, ...]
    name: str
    value: str
    line: int
    context: str  # the end of the message above, and its own up to the end of the value


@dataclass(slots=True)
class _KindOfLine:
    """What the lines of one kind have stated."""

    lines_read: int = 0
    # By normal name, then by parents and normal value. None for a name that varies.
    names: dict[str, dict[tuple[tuple[str, ...], str], Setting] | None] = field(
        default_factory=dict
    )


class SettingReader:
    """Reads the settings of one log from those of its lines that it asks for."""

    def __init__(self, most: int = MOST_VALUES) -> None:
        self.is_full = False
        self._room = most
        self._above = ""
        self._kinds: dict[int, _KindOfLine] = {}  # those that may have more to tell
        self._streams: dict[str | None, tuple[int, Nesting]] = {}

    def meet(self, kind: int, text: str) -> None:
        """Takes note of a new kind of line."""
        if not self.is_full and may_assign(recent_record_of(text).printed_message):
            self._kinds[kind] = _KindOfLine()

    def wanted(self, kind: int) -> int | None:
        """How many more lines of a kind it wants in a row. None if it wants not even a sample."""
        known = self._kinds.get(kind)
        return None if known is None else max(LINES_READ_OF_A_KIND - known.lines_read, 0)

    def read(self, kind: int, text: str, line: int) -> None:
        """Takes a clean line. Lines come in the order of the log."""
        if (known := self._kinds.get(kind)) is None:
            return
        record = recent_record_of(text) if len(text) <= PARSED_BYTES else record_of(text)
        message = record.printed_message
        known.lines_read += 1
        is_sample = known.lines_read > LINES_READ_OF_A_KIND
        nesting = Nesting() if is_sample else self._nesting(record.stream, line)
        text, self._above = f"{self._above}\n{message}", message[-_CONTEXT:]
        start = len(text) - len(message)
        for name, each in _settings_among(nesting.read(message, record.indent)):
            context = text[max(start + each.start - _CONTEXT, 0) : start + each.end]
            self._add(
                known, name, Setting(each.parents, each.name, each.value, line, context), is_sample
            )
        opens_structure = message.endswith((":", "{", "("))
        if not (opens_structure or any(known.names.values())):
            del self._kinds[kind]

    def settings(self) -> list[tuple[Setting, ...]]:
        """The settings so far. Those that one kind of line states stand together."""
        return [
            stated
            for kind in self._kinds.values()
            if (stated := tuple(it for by in kind.names.values() if by for it in by.values()))
        ]

    def _nesting(self, stream: str | None, line: int) -> Nesting:
        last, nesting = self._streams.get(stream) or (line, Nesting())
        if line - last > _LONGEST_GAP:
            nesting = Nesting()
        if len(self._streams) > _MOST_STREAMS:
            self._streams.clear()
        self._streams[stream] = line, nesting
        return nesting

    def _add(self, known: _KindOfLine, name: str, stated: Setting, is_sample: bool) -> None:
        if self.is_full or (values := known.names.setdefault(name, {})) is None:
            return
        value = normal_value(stated.value)
        # A sample is read without the lines above it, which would give its parents.
        if (stated.parents, value) in values or (is_sample and any(value == v for _, v in values)):
            return
        values[stated.parents, value] = stated
        self._room -= 1
        if is_sample or len(values) > _MOST_VALUES_OF_A_NAME:
            known.names[name] = None
            self._room += len(values)
        self.is_full = self._room <= 0


def _settings_among(assignments: list[Assignment]) -> list[tuple[str, Assignment]]:
    """The assignments of one line that may be settings, each with its normal name."""
    named = [
        (name, each)
        for each in assignments
        if (name := normal_name(each.name.rpartition(".")[2]))
        and not is_label(name)
        and len(each.value) <= _LONGEST_VALUE
    ]
    chosen = [(name, each) for name, each in named if not is_measurement(name, each.value)]
    return chosen if len(chosen) == len(named) or len(named) >= _FEWEST_IN_A_DUMP else []
