"""The wording of what varies between the messages of one problem."""

from collections import Counter
from collections.abc import Sequence

from viewer.language import listed, plural, tr, translated
from viewer.model import Problem, Variant
from viewer.records.variation import VaryingPlace, varying_places
from viewer.report.trim import LINE_WIDTH, place, shorten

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
        lists[tr("What varies")] = [
            shorten(_pattern(variants[0].text, places), LINE_WIDTH),
            *(
                f"{{{number}}} {_values(each, variants, LINE_WIDTH)}"
                for number, each in enumerate(places[:_MOST_PLACES], 1)
            ),
            *_more_places(places),
            *_not_counted(problem),
        ]
        if lists_all and not problem.members:
            lists[tr("Messages")] = _messages(variants, places)
    elif variants:
        lists[tr("What varies")] = _messages(variants, places) + _not_counted(problem)
    return lists


def what_varies_in_brief(problem: Problem) -> list[str]:
    """One line with the commonest values at each place that varies, or none if nothing does."""
    variants = problem.variants
    if not variants:
        return []
    places = _places(variants)
    values = [_values(each, variants, _BRIEF_WIDTH) for each in places[:_MOST_PLACES]]
    values = values + _more_places(places) or [
        translated(plural(len(variants), "1 spelling", "{0:,} spellings"))
    ]
    return [tr("varies: {0}", "; ".join(values + _not_counted(problem)))]


def times(count: int) -> str:
    return translated(plural(count, "once", "{0:,} times"))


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
        counts[value or tr("(nothing)")] += variant.count
    each_once = counts.total() == len(counts)
    shown: list[str] = []
    for value, count in counts.most_common():
        words = shorten(value, _VALUE_WIDTH) + ("" if each_once else f" ×{count:,}")
        width -= len(words) + len(", ")
        if width < 0 and len(shown) > 1:
            break
        shown.append(words)
    values = translated(listed(shown, len(counts) - len(shown)))
    return tr("{0} (once each)", values) if each_once else values


def _more_places(places: Sequence[VaryingPlace]) -> list[str]:
    more = len(places) - _MOST_PLACES
    words = plural(more, "and values at 1 more place", "and values at {0:,} more places")
    return [translated(words)] if more > 0 else []


def _messages(variants: Sequence[Variant], places: Sequence[VaryingPlace]) -> list[str]:
    lines = []
    for at, each in enumerate(variants):
        text = shorten(each.text, LINE_WIDTH)
        if cut_out := [it.values[at] for it in places if it.values[at] not in text]:
            text = tr("{0} [with {1}]", text, shorten(", ".join(cut_out), LINE_WIDTH))
        lines.append(f"{text} ({times(each.count)}; {place(each.file, each.line)})")
    return lines


def _not_counted(problem: Problem) -> list[str]:
    rest = problem.count - sum(each.count for each in problem.variants)
    words = plural(
        rest, "not counted here: 1 other occurrence", "not counted here: {0:,} other occurrences"
    )
    return [translated(words)] if rest > 0 else []
