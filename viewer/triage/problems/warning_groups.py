"""Makes the warnings short to read: one problem for each kind, those that matter most first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from viewer.diagnosis.topics import FILE as TOPICS_FILE
from viewer.diagnosis.topics import Topic, topic_of
from viewer.diagnosis.translations import translatable
from viewer.language import Message
from viewer.model import Problem, Severity
from viewer.records.message_kind import kind_of, split_preamble, warning_code
from viewer.records.record import Record
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.problems.sources import source_of
from viewer.triage.problems.titles import has_words
from viewer.vendors.lines import record_of

# A longer list is not read, so related kinds then share a group.
MOST_LISTED = 10
# Two messages that differ in a word may be opposites. Three are one message about three things.
_FEWEST_VARIANTS = 3
_FEWEST_WORDS = 3


class _Warning(NamedTuple):
    """A problem of severity warning, and what its cause line says."""

    problem: Problem
    record: Record
    topic: Topic | None
    position: int  # in the list that was given

    @property
    def priority(self) -> int:
        return self.topic.priority if self.topic else 0

    @property
    def is_rule(self) -> bool:
        """Whether it is only a line of stars or the like."""
        return len(self.problem.excerpt) < 2 and not has_words(self.record.message)

    @property
    def order(self) -> tuple[bool, int, int]:
        return self.is_rule, -self.priority, self.position


class _Label(NamedTuple):
    """What the warnings of a group have in common."""

    key: str  # the same in every run
    # Translators: this and each "more ..." complete "(and 3 ...)" after a warning's title.
    others: str = Message("similar")


@dataclass(eq=False, slots=True)
class _Group:
    """Some warnings. The first stands for them all."""

    label: _Label
    warnings: list[_Warning]

    @property
    def first(self) -> _Warning:
        return self.warnings[0]


_Labelled = Iterator[tuple[_Label, _Group]]
_Relation = Callable[[list[_Group]], _Labelled]


def group_warnings(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """The problems, with the warnings grouped and in order at the place of the first of them."""
    by_run: defaultdict[int | None, list[_Warning]] = defaultdict(list)
    others = []
    place = len(problems)
    for position, problem in enumerate(problems):
        if problem.severity is Severity.WARNING and not problem.is_last_line:
            by_run[problem.earlier_run].append(_read(problem, position))
            place = min(place, position)
        else:
            others.append(problem)
    runs = sorted(by_run, key=lambda run: run is not None)
    grouped = (_as_problem(group) for run in runs for group in _groups(by_run[run]))
    return (*others[:place], *grouped, *others[place:])


def _read(problem: Problem, position: int) -> _Warning:
    record = record_of(problem.cause.text)
    origin, text = split_preamble(record.message)
    # The words of a path say nothing of the warning. A title may come from the lines below.
    words = record.message.replace(origin, "", 1) if text else problem.title
    return _Warning(problem, record, topic_of(words), position)


def _groups(warnings: list[_Warning]) -> list[_Group]:
    groups = [_Group(_Label(each.problem.fingerprint), [each]) for each in warnings]
    groups = _merged(groups, _by_kind, fewest=1)
    groups = _merged(groups, _by_all_but_one_word, fewest=_FEWEST_VARIANTS)
    groups = _with_rules_joined(groups)
    for relation in (_by_minor_topic, _by_source, _by_passage, _by_compiler, _by_topic):
        groups = _merged(groups, relation, fewest=2, down_to=MOST_LISTED)
    return sorted(groups, key=lambda group: group.first.order)


def _merged(
    groups: list[_Group], relation: _Relation, fewest: int, down_to: int = 0
) -> list[_Group]:
    """Merges each set of `fewest` or more related groups, the largest first, until few are left."""
    if len(groups) <= down_to:
        return groups
    related: defaultdict[_Label, list[_Group]] = defaultdict(list)
    for label, group in relation(groups):
        related[label].append(group)
    left = dict.fromkeys(groups)
    for label, candidates in sorted(related.items(), key=lambda item: -len(item[1])):
        parts = [each for each in candidates if each in left]
        if len(parts) >= fewest and len(left) > down_to:
            for part in parts:
                del left[part]
            warnings = (each for part in parts for each in part.warnings)
            left[_Group(label, sorted(warnings, key=lambda each: each.order))] = None
    return list(left)


def _by_kind(groups: list[_Group]) -> _Labelled:
    for group in groups:
        problem, record, topic, _ = group.first
        if problem.diagnosis:
            yield _Label(f"signature:{problem.diagnosis.id}"), group
        elif code := warning_code(record.message):
            yield _Label(f"code:{code}"), group
        elif kind := kind_of(record.message):
            yield _Label(f"words:{topic.name if topic else ''}:{kind}"), group


def _by_all_but_one_word(groups: list[_Group]) -> _Labelled:
    """Finds names that look like ordinary words: "no kernel for relu", "no kernel for tanh"."""
    for group in groups:
        if not group.label.key.startswith("words:"):
            continue
        _, topic, kind = group.label.key.split(":", 2)
        words = kind.split()
        for at in range(len(words) if len(words) >= _FEWEST_WORDS else 0):
            yield _Label(" ".join([f"pattern:{topic}:", *words[:at], "*", *words[at + 1 :]])), group


def _with_rules_joined(groups: list[_Group]) -> list[_Group]:
    """Puts a line of stars that is logged as a warning with the message that it frames."""
    by_line = {
        (each.file, each.cause_line): group
        for group in groups
        if not group.first.is_rule
        for warning in group.warnings
        for each in warning.problem.occurrences
    }
    kept = []
    for group in groups:
        cause = group.first.problem.cause
        framed = by_line.get((cause.file, cause.line + 1)) or by_line.get(
            (cause.file, cause.line - 1)
        )
        if group.first.is_rule and framed:
            framed.warnings += group.warnings
        else:
            kept.append(group)
    return kept


def _by_topic(groups: Iterable[_Group]) -> _Labelled:
    for group in groups:
        if (topic := group.first.topic) and not group.first.problem.diagnosis:
            yield _Label(f"topic:{topic.name}", Message("more about {0}", _said(topic.name))), group


def _by_minor_topic(groups: list[_Group]) -> _Labelled:
    return _by_topic(group for group in groups if group.first.priority < 0)


def _by_source(groups: list[_Group]) -> _Labelled:
    for group in _ordinary(groups):
        record = group.first.record
        if not warning_code(record.message) and (source := source_of(record)):
            yield _Label(f"source:{source}", Message("more from {0}", source)), group


def _by_passage(groups: list[_Group]) -> _Labelled:
    """Relates warnings on consecutive lines, which are often one message."""
    places = [
        (each.file, each.first_line, each.last_line, group)
        for group in _ordinary(groups)
        for warning in group.warnings
        if not warning_code(warning.record.message)
        for each in warning.problem.occurrences[:1]
    ]
    labels: dict[_Group, _Label] = {}
    end = None
    for file, first, last, group in sorted(places, key=lambda place: place[:2]):
        if end != (file, first - 1):
            label = _Label(f"passage:{group.label.key}", Message("more beside it"))
        label = labels.setdefault(group, label)
        end = file, last
    return ((label, group) for group, label in labels.items())


def _by_compiler(groups: list[_Group]) -> _Labelled:
    for group in _ordinary(groups):
        if warning_code(group.first.record.message):
            yield _Label("compiler", Message("more from the compiler")), group


def _ordinary(groups: list[_Group]) -> Iterator[_Group]:
    """The groups that may go behind the title of another kind: no topic, and no advice."""
    return (each for each in groups if not (each.first.topic or each.first.problem.diagnosis))


def _said(text: str) -> str:
    return translatable(str(TOPICS_FILE), text)


def _as_problem(group: _Group) -> Problem:
    first, _, topic, _ = group.first
    reasons = (_said(topic.reason),) if topic else ()
    problem = replace(first, cause=replace(first.cause, why=(*first.cause.why, *reasons)))
    if len(group.warnings) == 1:
        return problem
    members = [each.problem for each in group.warnings]
    others = sum(not each.is_rule for each in group.warnings[1:])
    title = Message("{0} (and {1:,} {2})", first.title, others, group.label.others)
    run = [f"run {first.earlier_run}"] if first.earlier_run else []
    whole = group_of(members, fingerprint("group", [group.label.key, *run]))
    return replace(whole, title=title if others else first.title, cause=problem.cause)


def group_of(members: Sequence[Problem], fingerprint: str) -> Problem:
    """A problem that stands for several, with the title and the cause of the first."""
    occurrences = (each for member in members for each in member.occurrences)
    return replace(
        members[0],
        fingerprint=fingerprint,
        stable_id="",
        count=sum(each.count for each in members),
        occurrences=tuple(sorted(occurrences, key=lambda each: (each.file, each.first_line))),
        streams=tuple(dict.fromkeys(name for each in members for name in each.streams)),
        members=tuple(members),
        variants=(),
    )
