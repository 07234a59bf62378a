"""Finding the literal text in a pattern, for the prefilter and for ranking patterns."""

import re
import warnings
from collections.abc import Iterable
from re import _parser  # type: ignore[attr-defined]  # the only regex parser that Python ships
from typing import Any

# RE2 forms that Python's parser lacks. None of them is literal text, so any stand-in will do.
_RE2_ONLY = re.compile(
    r"\\Q(?P<quoted>.*?)(?:\\E|$)|(?P<set>\\[pP](?:\{[^}]*\}|\w)|\[:\^?\w+:\]|\\x\{\w+\}|\\C)"
    r"|(?P<end>\\z)|(?P<group>\(\?<(?=\w))|(?P<flags>\(\?[imsU-]+\))|(?P<scope>\(\?[imsU-]+:)|\\."
)
# A digit that is not part of a count, a group's name, the class of all digits or a bare 0x.
_DIGIT = re.compile(r"\{\d*,?\d*\}|\(\?P?<\w+>|0-9|0[xX](?=[\[\\])|(?P<digit>\d)")
_IGNORES_CASE = re.compile(r"\(\?[a-zA-Z]*i")
_OPENING_FLAGS = re.compile(r"\(\?[a-zA-Z-]+\)")
_STRUCTURE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*+\]|[()|]")
_MOST_CHOICES = 32
_Items = Iterable[tuple[Any, Any]]


def required_literals(pattern: str) -> tuple[str, ...]:
    """Strings of which every match holds at least one, case aside. Empty if there are none."""
    return tuple(sorted(_required(_parse(pattern))))


def literal_length(pattern: str) -> int:
    """The number of literal characters that every match holds."""
    return _length(_parse(pattern))


def branches_of(pattern: str) -> list[str]:
    """The outermost alternatives of a pattern, each with the flags that the pattern starts with."""
    flags = _OPENING_FLAGS.match(pattern)
    opening = flags[0] if flags else ""
    if _OPENING_FLAGS.search(pattern, len(opening)) or "\\Q" in pattern or ":]]" in pattern:
        return [pattern]
    branches, depth, start = [], 0, len(opening)
    for token in _STRUCTURE.finditer(pattern):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == "|" and depth == 0:
            branches.append(opening + pattern[start : token.start()])
            start = token.end()
    return [*branches, opening + pattern[start:]]


def ignores_case(pattern: str) -> bool:
    """Whether some part of a pattern matches in any case."""
    return _IGNORES_CASE.search(pattern) is not None


def is_folded_beyond_ascii(pattern: str) -> bool:
    """Whether a pattern may ignore the case of letters for which Hyperscan cannot."""
    return (
        not pattern.isascii()
        and ignores_case(pattern)
        and any(each.lower() != each.upper() for each in pattern if not each.isascii())
    )


def tells_digits_apart(pattern: str) -> bool:
    """Whether changing a digit of a text, or a hex digit after 0x, could change the match."""
    return any(match["digit"] for match in _DIGIT.finditer(pattern))


def with_digits_zeroed(pattern: str) -> str | None:
    """A pattern for the same texts once their digits are all 0. None if that is not simple."""
    if re.search(r"0[xX]|\\[x0-7]|\[\^[^\]]*\d", pattern):
        return None
    return _DIGIT.sub(lambda match: "0" if match["digit"] else match[0], pattern)


def _parse(pattern: str) -> _Items:
    try:
        with warnings.catch_warnings(action="ignore"):
            items: _Items = _parser.parse(_RE2_ONLY.sub(_in_python_syntax, pattern))
    except (re.error, RecursionError, OverflowError):
        return []
    return items


def _in_python_syntax(match: re.Match[str]) -> str:
    if match.lastgroup == "quoted":
        return re.escape(match["quoted"])
    stand_ins = {"set": r"\w", "end": "$", "group": "(?P<", "flags": "", "scope": "(?:"}
    return stand_ins.get(match.lastgroup or "", match[0])


def _exact(operator: Any, value: Any) -> set[str] | None:
    """Every string that one item matches, where those are few."""
    if operator is _parser.LITERAL:
        return {chr(value)}
    if operator is _parser.AT:
        return {""}
    if operator is _parser.IN and len(value) <= 4:
        plain = all(kind is _parser.LITERAL for kind, _ in value)
        return {chr(code) for _, code in value} if plain else None
    if operator is _parser.SUBPATTERN:
        branches = [value[3]]
    elif operator is _parser.BRANCH:
        branches = value[1]
    elif operator is _parser.MAX_REPEAT and value[:2] == (0, 1):
        branches = [value[2], []]
    else:
        return None
    choices: set[str] = set()
    for branch in branches:
        strings = {""}
        for item in branch:
            more = _exact(*item)
            if more is None or len(strings) * len(more) > _MOST_CHOICES:
                return None
            strings = {left + right for left in strings for right in more}
        choices |= strings
    return choices if len(choices) <= _MOST_CHOICES else None


def _required(items: _Items) -> set[str]:
    options: list[set[str]] = []
    run = {""}
    for operator, value in items:
        exact = _exact(operator, value)
        if exact is not None and len(exact) == 1:
            run = {left + right for left in run for right in exact}
            continue
        options.append(run)
        if exact is not None:
            joined = {left + right for left in run for right in exact}
            run = joined if len(joined) <= _MOST_CHOICES else exact
            continue
        run = {""}
        if operator is _parser.SUBPATTERN:
            options.append(_required(value[3]))
        elif operator is _parser.BRANCH:
            branches = [_required(branch) for branch in value[1]]
            options.append(set().union(*branches) if all(branches) else set())
        elif operator in (_parser.MAX_REPEAT, _parser.MIN_REPEAT) and value[0] > 0:
            options.append(_required(value[2]))
    usable = [option for option in (*options, run) if option and "" not in option]
    # Past twenty characters a literal is rare enough, and fewer choices are cheaper.
    return max(usable, key=_selectivity, default=set())


def _selectivity(choices: set[str]) -> tuple[int, int, int]:
    shortest = min(map(len, choices))
    return min(shortest, 20), -len(choices), shortest


def _length(items: _Items) -> int:
    total = 0
    for operator, value in items:
        if operator is _parser.LITERAL:
            total += 1
        elif operator is _parser.SUBPATTERN:
            total += _length(value[3])
        elif operator is _parser.BRANCH:
            total += min(_length(branch) for branch in value[1])
        elif operator in (_parser.MAX_REPEAT, _parser.MIN_REPEAT):
            total += value[0] * _length(value[2])
    return total
