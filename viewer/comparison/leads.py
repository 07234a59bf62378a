"""Chooses, of the kinds of line that only one run has, those worth reading, and orders them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from viewer.comparison.assignments import Nesting
from viewer.comparison.changed_settings import leaf_name
from viewer.comparison.glued_lines import GluedLines
from viewer.comparison.kind_table import KindTable
from viewer.comparison.kinds import names_something, plain_words
from viewer.comparison.setting_names import (
    identifies_the_run,
    is_about_the_run,
    is_measurement,
    normal_value,
)
from viewer.model import LineKind
from viewer.records.message_kind import kind_of
from viewer.records.template import mask
from viewer.scan.shapes import Indices
from viewer.vendors.lines import record_of

MOST_LISTED = 200
_MOST_READ = 1500  # of each run's kinds; the others are only counted
# So many kinds on each side of the good run's corresponding line go before the rest.
_NEXT_IN_GOOD_RUN = 3
# A line of a private key, whose first line both runs share, could not be redacted by itself.
_ENCODED = re.compile(r"(?=.*[\d+])[A-Za-z\d+/]{16,}=*")
_BARE_TAG = re.compile(r"\[[\w.]+\]:?")  # a logger's name, before an empty message


class Lead(NamedTuple):
    """A kind of line that only one run has."""

    kind: LineKind
    number: int  # of its kind
    message: str
    offset: int  # lines from the failure, or from the corresponding line; negative above it
    is_reworded: bool  # the other run has the same words about something else
    # Its template, without the values that are listed as settings or do not matter. Empty if
    # nothing in it matters.
    rest: str


class Leads(NamedTuple):
    """The nearest leads of one run, and how many more kinds only that run has."""

    nearest: list[Lead]
    unread: int


def leads_of(
    table: KindTable,
    rows: Indices,
    other: KindTable,
    points: dict[str, int],
    settings: Collection[str],
) -> Leads:
    """The leads among some rows, nearest first. `settings` are the names that have changed."""
    point, own = table.for_each_row(points)[rows], table.rows[rows]
    offsets = np.where(own["last"] < point, own["last"], own["first"]) - point
    is_reworded = other.has_wording(own["kind"])
    order = np.lexsort((np.abs(offsets), is_reworded))
    order = order[np.sort(np.unique(own["kind"][order], return_index=True)[1])]
    # A flood on one side of the point must leave room for the other side.
    above, below = order[offsets[order] < 0], order[offsets[order] >= 0]
    read = np.concatenate([above[:_MOST_READ], below[:_MOST_READ]])
    leads, glued = [], GluedLines(other)
    for at, kind in zip(read.tolist(), table.describe(rows[read]), strict=True):
        message = record_of(kind.text).printed_message
        is_noise = (
            _ENCODED.fullmatch(message)
            or _BARE_TAG.fullmatch(message)
            or (is_reworded[at] and _differs_in_nothing_of_note(mask(message)))
            or glued.is_glued(message)
        )
        rest = "" if is_noise else _without_values(message, settings)
        number = int(own["kind"][at])
        leads.append(Lead(kind, number, message, int(offsets[at]), bool(is_reworded[at]), rest))
    return Leads(leads, len(order) - len(read))


def unexplained(leads: Iterable[Lead], others: Iterable[Lead]) -> list[Lead]:
    """The leads that differ from each of the others in more than a setting or a run's own name."""
    known = {"", *(each.rest for each in others)}
    return [each for each in leads if each.rest not in known]


def before_failure_first(leads: list[Lead]) -> list[Lead]:
    """This run's leads in order. What follows the failure is mostly its effect."""
    return sorted(leads, key=lambda each: (each.offset >= 0, each.is_reworded, abs(each.offset)))


def next_steps_first(leads: list[Lead]) -> list[Lead]:
    """The good run's leads in order: what came next, what this run skipped, and then the rest."""
    leads = sorted(leads, key=lambda each: (each.is_reworded, abs(each.offset)))
    new = [each for each in leads if not each.is_reworded]
    following = [each for each in new if each.offset >= 0]
    skipped = [each for each in new if each.offset < 0]
    first, rest = following[:_NEXT_IN_GOOD_RUN], following[_NEXT_IN_GOOD_RUN:]
    return [*first, *skipped, *rest, *leads[len(new) :]]


def without_similar(leads: Iterable[Lead]) -> list[Lead]:
    """One lead for all that have the same first words, which counts the others."""
    alike: dict[str, list[Lead]] = {}
    for each in leads:
        alike.setdefault(kind_of(each.message) or each.message, []).append(each)
    return [
        first._replace(kind=replace(first.kind, similar=len(others)))
        for first, *others in alike.values()
    ]


def _differs_in_nothing_of_note(template: str) -> bool:
    """Whether the other run's line with the same plain words is as good as this one."""
    return not names_something(template) or is_about_the_run(plain_words(template))


def _without_values(message: str, settings: Collection[str]) -> str:
    return normal_value(mask(" ".join(_other_parts(message, settings)))).strip(" ,")


def _other_parts(message: str, settings: Collection[str]) -> Iterator[str]:
    position = 0
    for each in Nesting().read(message):
        name = leaf_name(each.name)
        is_number = is_measurement(name, each.value) and any(map(str.isdigit, each.value))
        is_accounted_for = name in settings or identifies_the_run(name)
        if is_accounted_for or is_number:
            yield message[position : each.start].strip(" ,")
            yield "" if is_accounted_for else name
            position = each.end
    yield message[position:].strip(" ,")
