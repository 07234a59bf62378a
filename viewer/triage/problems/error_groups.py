"""Lists many errors that differ in one word as one problem, with each of them as a member.

One line cannot show whether "alpha" is a host or an operator. A log with the same message about
many such words shows that it is one failure, met again and again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from viewer.language import Message
from viewer.model import Problem, Severity
from viewer.records.template import mask
from viewer.triage.incidents.fingerprint import fingerprint
from viewer.triage.problems.variants import merged_variants, without_lone_variant
from viewer.triage.problems.warning_groups import group_of
from viewer.vendors.lines import message_of

# Fewer are quick to read one by one, and each may need a fix of its own.
FEWEST_MEMBERS = 6
_MOST_WORDS = 60


def group_errors(problems: Sequence[Problem]) -> list[Problem]:
    """The problems, with each group of errors in the place of its first member."""
    errors = [each for each in problems if _may_be_grouped(each)]
    alike: defaultdict[tuple[str, str], list[Problem]] = defaultdict(list)
    for error in errors if len(errors) >= FEWEST_MEMBERS else ():
        context = f"{error.earlier_run} {error.location} {error.diagnosis and error.diagnosis.id}"
        for pattern in _with_one_word_open(error):
            alike[context, pattern].append(error)
    listed = {each.fingerprint: each for each in problems}
    taken: set[str] = set()
    for (context, pattern), candidates in sorted(alike.items(), key=lambda item: -len(item[1])):
        members = [each for each in candidates if each.fingerprint not in taken]
        if len(members) >= FEWEST_MEMBERS:
            taken.update(each.fingerprint for each in members)
            listed[members[0].fingerprint] = _group(members, fingerprint(pattern, [context]))
    return [each for each in listed.values() if each.fingerprint not in taken]


def _may_be_grouped(problem: Problem) -> bool:
    is_diagnostic = problem.location and "your code" not in problem.facts
    return problem.severity is Severity.ERROR and not (
        problem.test or problem.members or is_diagnostic
    )


def _with_one_word_open(error: Problem) -> Iterator[str]:
    """Its template with one word left open, and every path, name with digits and quoted text."""
    words = mask(message_of(error.cause.text)).split()[:_MOST_WORDS]
    plain = [word if word.strip(".,:;()").isalpha() else "*" for word in words]
    patterns = (" ".join([*plain[:at], "*", *plain[at + 1 :]]) for at in range(1, len(plain)))
    # The first word, such as an exception's type, is never left open.
    return (f"{words[0]} {each}" for each in dict.fromkeys(patterns))


def _group(members: list[Problem], fingerprint: str) -> Problem:
    group = group_of(list(map(without_lone_variant, members)), fingerprint)
    return replace(
        group,
        title=Message("{0} (and {1:,} similar)", group.title, len(members) - 1),
        variants=merged_variants(variant for each in members for variant in each.variants),
    )
