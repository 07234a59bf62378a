"""The wording of how a run differs from the baseline, for the summary and for the window."""

from collections.abc import Sequence
from itertools import takewhile

from viewer.language import listed, tr, translated
from viewer.model import ChangedSetting, Differences, LineKind
from viewer.report.line_lists import LineList, ListedLine, line_list
from viewer.report.trim import LINE_WIDTH, NAME_WIDTH, place, shorten
from viewer.text import as_safe_line
from viewer.vendors.lines import message_of

FEW_DIFFERENCES = 5
_VALUE_WIDTH = 70
_GAP = "[...]"


def difference_lists(differences: Differences, most: int) -> tuple[LineList, ...]:
    """The lists that are not empty, each with at most so many lines, or twice as many settings."""
    settings = differences.settings
    lists = (
        line_list(
            tr("Changed settings"),
            map(_setting_row, settings[: 2 * most]),
            len(settings[2 * most :]) + differences.more_settings,
        ),
        _lines(tr("Only in this run"), differences.only_here, differences.more_here, most),
        _lines(
            tr("Only in the baseline"),
            differences.only_in_baseline,
            differences.more_in_baseline,
            most,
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
    times = [tr("{0:,} times", kind.count)] if kind.count > 1 else []
    return translated(
        listed(times + ([tr("and {0:,} similar", kind.similar)] if kind.similar else []))
    )


def _lines(heading: str, kinds: Sequence[LineKind], more: int, most: int) -> LineList:
    rows = (
        ListedLine(message_in(each), frequency_of(each), place(each.file, each.line))
        for each in kinds[:most]
    )
    return line_list(heading, rows, more + sum(1 + each.similar for each in kinds[most:]))


def _setting_row(setting: ChangedSetting) -> ListedLine:
    where = place(setting.file, setting.line) or place(setting.baseline_file, setting.baseline_line)
    return ListedLine(change_of(setting), "", where)


def _value(value: str | None, shared: int, width: int) -> str:
    if value is None:
        return tr("(not set)")
    if len(value) > width and shared > width // 2:
        value = _GAP + value[shared - width // 3 :]
    if len(value) > width:
        value = value[: width - len(_GAP)] + _GAP
    return as_safe_line(value) or '""'
