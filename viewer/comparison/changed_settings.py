"""Finds the settings whose values differ between two runs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from viewer.comparison.inventory import Inventory
from viewer.comparison.setting_names import (
    identifies_the_run,
    is_about_the_same,
    normal_name,
    normal_value,
)
from viewer.comparison.settings import Setting
from viewer.model import ChangedSetting

# A line lists settings if it has so many. One that it lacks in the other run was not set there.
_FEWEST_IN_A_LIST = 3
_TELLING_VALUE = re.compile(r".*/.*|(?=.*\d).{12,}")


class _Stated(NamedTuple):
    """A setting in one log of a run."""

    file: str
    setting: Setting
    beside: frozenset[str]  # the normal names that its line states

    @property
    def path(self) -> tuple[str, ...]:
        return (*self.setting.parents, *self.setting.name.split(".")[:-1])

    @property
    def value(self) -> str:
        return normal_value(self.setting.value)


def changed_settings(
    ours: Sequence[Inventory], good: Sequence[Inventory]
) -> tuple[list[ChangedSetting], tuple[str, ...]]:
    """The settings that have another value than in the good run, or none, and their contexts."""
    new, old = _by_name(ours), _by_name(good)
    pairs: list[tuple[_Stated | None, _Stated | None]] = []
    for name in dict.fromkeys([*new, *old]):
        if identifies_the_run(name):
            continue
        if name in new and name in old:
            pairs += _changes(old[name], new[name])
        elif name in new:
            pairs += [(None, each) for each in _missing(new[name], old)]
        else:
            pairs += [(each, None) for each in _missing(old[name], new)]
    contexts = (each.setting.context for pair in pairs for each in pair if each)
    return [_worded(*pair) for pair in pairs], tuple(contexts)


def without_echoes(settings: Iterable[ChangedSetting]) -> list[ChangedSetting]:
    """The settings, without those that only repeat an earlier one's change under another name."""
    kept: dict[tuple[str | None, ...], ChangedSetting] = {}
    for each in settings:
        # Many settings go from 4 to 8, or from True to False, each for its own reason.
        is_telling = all(_TELLING_VALUE.fullmatch(it or "") for it in (each.old, each.new))
        name = None if is_telling else normal_name(each.name)
        kept.setdefault((each.old, each.new, name), each)
    return list(kept.values())


def leaf_name(name: str) -> str:
    """The normal name of a setting, without those of its parents."""
    return normal_name(name.rpartition(".")[2])


def _by_name(run: Sequence[Inventory]) -> dict[str, list[_Stated]]:
    found: defaultdict[str, dict[object, _Stated]] = defaultdict(dict)
    for inventory in run:
        for together in inventory.settings:
            names = [leaf_name(each.name) for each in together]
            beside = frozenset(names)
            for name, each in zip(names, together, strict=True):
                key = each.parents, each.name, each.value
                found[name].setdefault(key, _Stated(inventory.file, each, beside))
    return {
        name: sorted(stated.values(), key=lambda each: (len(each.path), each.setting.line))
        for name, stated in found.items()
    }


def _changes(old: list[_Stated], new: list[_Stated]) -> list[tuple[_Stated, _Stated]]:
    """The changes of one name: under each of its parents, or else wherever it stands."""
    by_path: defaultdict[tuple[str, ...], tuple[list[_Stated], list[_Stated]]]
    by_path = defaultdict(lambda: ([], []))
    for side, run in enumerate((old, new)):
        for each in run:
            by_path[each.path][side].append(each)
    changes = [change for runs in by_path.values() if (change := _change(*runs))]
    return changes or list(filter(None, [_change(old, new)]))


def _change(old: list[_Stated], new: list[_Stated]) -> tuple[_Stated, _Stated] | None:
    """The one value that took the place of another. Where several did, the name varies."""
    before, after = ({each.value: each for each in reversed(run)} for run in (old, new))
    gone, come = before.keys() - after.keys(), after.keys() - before.keys()
    if len(gone) != 1 or len(come) != 1 or is_about_the_same(*gone, *come):
        return None
    return before[gone.pop()], after[come.pop()]


def _missing(stated: list[_Stated], other: dict[str, list[_Stated]]) -> list[_Stated]:
    """A setting that the other run lacks, if that has a list of most of the others beside it."""
    first = stated[0]
    if len({each.value for each in stated}) > 1 or len(first.beside) < _FEWEST_IN_A_LIST:
        return []
    shared = next((name for name in sorted(first.beside) if name in other), "")
    is_listed = any(
        2 * len(first.beside & each.beside) > len(first.beside) for each in other.get(shared, ())
    )
    return [first] if is_listed else []


def _worded(old: _Stated | None, new: _Stated | None) -> ChangedSetting:
    named = new or old
    assert named is not None
    parents = named.setting.parents if not (old and new) or old.path == new.path else ()
    # A heading such as "Training options:" is no part of a name.
    parents = tuple(each for each in parents if " " not in each and not each.istitle())
    return ChangedSetting(
        name=".".join([*parents, named.setting.name]),
        old=old and old.setting.value,
        new=new and new.setting.value,
        file=new and new.file,
        line=new and new.setting.line,
        baseline_file=old and old.file,
        baseline_line=old and old.setting.line,
    )
