"""Finds, for each problem of a run, the same problem in another run."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence

from viewer.model import ExcerptLine, Problem

# What two problems must share. None says that this key does not apply to the problem.
Key = Callable[[Problem], Hashable | None]

_COMPILER_MESSAGE = re.compile(r"[\d)] ?: (?:fatal |catastrophic )?(?:error|warning)\b")


def is_compiler_message(problem: Problem) -> bool:
    """Whether a problem is what a compiler said of a line of code."""
    return bool(problem.location and _COMPILER_MESSAGE.search(problem.cause.text))


def _stable_id(problem: Problem) -> str:
    return problem.stable_id or problem.fingerprint


def _quoted_source(problem: Problem) -> Hashable | None:
    """Tells like errors of one file apart by the code that the compiler quotes below each."""
    lines = (each for each in problem.excerpt if isinstance(each, ExcerptLine))
    below = next((each for each in lines if each.line > problem.cause.line), None)
    if below is None or problem.location is None:
        return None
    return _stable_id(problem), below.text.lstrip(" |0123456789")


def _same_line(problem: Problem) -> Hashable:
    return _stable_id(problem), problem.fingerprint


SAME_FAILURE: tuple[Key, ...] = (_quoted_source, _same_line, _stable_id)
# A test that now fails in another way is still failing.
SAME_FAILURE_OR_TEST: tuple[Key, ...] = (*SAME_FAILURE, lambda problem: problem.test)


def counterparts(
    problems: Sequence[Problem], others: Iterable[Problem], keys: Sequence[Key] = SAME_FAILURE
) -> dict[str, Problem]:
    """The problem among `others` that each problem is, by the fingerprint of the latter.

    No problem is used twice, so a third like error in a file that had two has no counterpart.
    The keys are tried in turn on what is left. Neither list may hold groups.
    """
    found: dict[str, Problem] = {}
    left = list(others)
    for key in keys:
        waiting: defaultdict[Hashable, deque[Problem]] = defaultdict(deque)
        for other in left:
            waiting[key(other)].append(other)
        waiting.pop(None, None)
        for problem in problems:
            if problem.fingerprint not in found and (same := waiting.get(key(problem))):
                found[problem.fingerprint] = same.popleft()
        used = {id(each) for each in found.values()}
        left = [each for each in left if id(each) not in used]
    return found
