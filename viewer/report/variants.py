"""The wording of what varies between the messages of one problem."""

from collections import Counter
from collections.abc import Sequence

from viewer.model import Problem, Variant
from viewer.records.variation import VaryingPlace, varying_places
from viewer.report.trim import LINE_WIDTH, place, shorten
from viewer.text import counted, plural

# So few messages are read more easily whole than as a pattern with its values.
MOST_WHOLE = 5
_MOST_PLACES = 8
_VALUE_WIDTH = 80
_BRIEF_WIDTH = 100


def what_varies(problem: Problem, *, lists_all: bool) -> dict[str, list[str]]:
    """Lines by heading: a few messages whole, and of many the values at each place that varies."""
    variants = problem.variants
    places = _places(variants)
    lists = {}
    if len(variants) > MOST_WHOLE and places:
        lists["What varies"] = [
            shorten(_pattern(variants[0].text, places), LINE_WIDTH),
            *(
                f"{{{number}}} {_values(each, variants, LINE_WIDTH)}"
                for number, each in enumerate(places[:_MOST_PLACES], 1)
            ),
            *_more_places(places),
            *_not_counted(problem),
        ]
        if lists_all and not problem.members:
            lists["Messages"] = _messages(variants, places)
    elif variants:
        lists["What varies"] = _messages(variants, places) + _not_counted(problem)
    return lists


def what_varies_in_brief(problem: Problem) -> list[str]:
    """One line with the commonest values at each place that varies, or none if nothing does."""
    variants = problem.variants
    if not variants:
        return []
    places = _places(variants)
    values = [_values(each, variants, _BRIEF_WIDTH) for each in places[:_MOST_PLACES]]
    values = values + _more_places(places) or [counted(len(variants), "spelling")]
    return [f"varies: {'; '.join(values + _not_counted(problem))}"]


def _places(variants: Sequence[Variant]) -> list[VaryingPlace]:
    return varying_places([each.text for each in variants])


def _pattern(message: str, places: Sequence[VaryingPlace]) -> str:
    """A message with {1}, {2} and so on at the places that vary."""
    for number, each in reversed(list(enumerate(places, 1))):
        message = f"{message[: each.start]}{{{number}}}{message[each.end :]}"
    return message


def _values(varying: VaryingPlace, variants: Sequence[Variant], width: int) -> str:
    """The values at one place with their counts, the commonest first, in about `width`."""
    counts: Counter[str] = Counter()
    for value, variant in zip(varying.values, variants, strict=True):
        counts[value or "(nothing)"] += variant.count
    each_once = counts.total() == len(counts)
    listed: list[str] = []
    for value, count in counts.most_common():
        words = shorten(value, _VALUE_WIDTH) + ("" if each_once else f" ×{count:,}")
        width -= len(words) + len(", ")
        if width < 0 and len(listed) > 1:
            break
        listed.append(words)
    more = f" and {len(counts) - len(listed):,} more" if len(listed) < len(counts) else ""
    return ", ".join(listed) + more + (" (once each)" if each_once else "")


def _more_places(places: Sequence[VaryingPlace]) -> list[str]:
    more = len(places) - _MOST_PLACES
    return [f"and values at {counted(more, 'more place')}"] if more > 0 else []


def _messages(variants: Sequence[Variant], places: Sequence[VaryingPlace]) -> list[str]:
    lines = []
    for at, each in enumerate(variants):
        text = shorten(each.text, LINE_WIDTH)
        if cut_out := [it.values[at] for it in places if it.values[at] not in text]:
            text += f" [with {shorten(', '.join(cut_out), LINE_WIDTH)}]"
        times = plural(each.count, "once", "{:,} times")
        lines.append(f"{text} ({times}; {place(each.file, each.line)})")
    return lines


def _not_counted(problem: Problem) -> list[str]:
    rest = problem.count - sum(each.count for each in problem.variants)
    return [f"not counted here: {counted(rest, 'other occurrence')}"] if rest > 0 else []
