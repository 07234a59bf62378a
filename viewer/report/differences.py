"""The wording of how a run differs from the baseline, for the summary and for the window."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from viewer.model import ChangedSetting, Differences, LineKind
from viewer.report.trim import LINE_WIDTH, NAME_WIDTH, place, shorten
from viewer.text import as_safe_line
from viewer.vendors.lines import message_of

FEW_DIFFERENCES = 5
_VALUE_WIDTH = 70
_NOT_SET = "(not set)"
_GAP = "[...]"


class DifferenceRow(NamedTuple):
    """A setting or a kind of line."""

    text: str
    note: str  # how often it occurs; may be empty
    place: str


@dataclass(frozen=True, slots=True)
class DifferenceList:
    """The differences of one sort."""

    heading: str
    rows: tuple[DifferenceRow, ...]
    more: str  # counts those that are not listed; may be empty


def difference_lists(differences: Differences, most: int) -> tuple[DifferenceList, ...]:
    """The lists that are not empty, each with at most so many lines, or twice as many settings."""
    settings = differences.settings
    lists = (
        _listed(
            "Changed settings",
            map(_setting_row, settings[: 2 * most]),
            len(settings[2 * most :]) + differences.more_settings,
        ),
        _lines("Only in this run", differences.only_here, differences.more_here, most),
        _lines(
            "Only in the baseline", differences.only_in_baseline, differences.more_in_baseline, most
        ),
    )
    return tuple(each for each in lists if each.rows)


def change_of(setting: ChangedSetting, width: int = _VALUE_WIDTH) -> str:
    """A setting as "micro_batch 4 → 8". Long values are cut round the place where they differ."""
    pairs = zip(setting.old or "", setting.new or "", strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    old, new = (_value(each, shared, width) for each in (setting.old, setting.new))
    return f"{shorten(setting.name, NAME_WIDTH)} {old} → {new}"


def message_in(kind: LineKind) -> str:
    """What a kind's first line says, without the header that would push it out of view."""
    return shorten(message_of(kind.text).strip() or kind.text, LINE_WIDTH)


def frequency_of(kind: LineKind) -> str:
    """How many lines a kind stands for, or "" if it is one."""
    times = [f"{kind.count:,} times"] if kind.count > 1 else []
    return ", ".join(times + ([f"and {kind.similar:,} similar"] if kind.similar else []))


def _lines(heading: str, kinds: Sequence[LineKind], more: int, most: int) -> DifferenceList:
    rows = (
        DifferenceRow(message_in(each), frequency_of(each), place(each.file, each.line))
        for each in kinds[:most]
    )
    return _listed(heading, rows, more + sum(1 + each.similar for each in kinds[most:]))


def _listed(heading: str, rows: Iterable[DifferenceRow], more: int) -> DifferenceList:
    return DifferenceList(heading, tuple(rows), f"and {more:,} more" if more else "")


def _setting_row(setting: ChangedSetting) -> DifferenceRow:
    where = place(setting.file, setting.line) or place(setting.baseline_file, setting.baseline_line)
    return DifferenceRow(change_of(setting), "", where)


def _value(value: str | None, shared: int, width: int) -> str:
    if value is None:
        return _NOT_SET
    if len(value) > width and shared > width // 2:
        value = _GAP + value[shared - width // 3 :]
    if len(value) > width:
        value = value[: width - len(_GAP)] + _GAP
    return as_safe_line(value) or '""'
