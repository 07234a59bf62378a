"""Reads the names and values that a message states, in the ways that programs print settings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_NAME = r"[A-Za-z_][\w./-]{0,80}+"
_WORDS = r"[A-Za-z_][\w./-]*+(?: [\w./&-]++){0,5}?(?: \([^()=:]{1,60}\))?"
_QUOTED = r"""'[^'\n]{0,400}+'|"[^"\n]{0,400}+\""""
_LIST = r"\[(?:[^\[\]{}=:]|\[[^\[\]{}=:]*+\]){0,400}+\]|\([^(){}=:]{0,200}+\)|\{\}"
_OBJECT = r"<[^<>]{1,200}>"
_UNIT = r"(?: (?:[KMGT]i?B|[mu]?s|sec(?:ond)?s?|min(?:ute)?s?|hours?|[\w]+/s(?:ec)?)\b)?"
_BARE = r"""[^\s,;|(){}\[\]'"]++(?:,[^\s,;|(){}\[\]'"=:]++(?![=:]))*+"""
_VALUE = rf"{_QUOTED}|{_LIST}|{_OBJECT}|{_BARE}{_UNIT}"
# What starts a nested structure: a dictionary, a list of them, or an object's arguments.
_OPENING = r"\[?(?:\{(?!\})|[\w.]+\((?=\w+=|$))"

# A logger's name, or the place in its source, that a header left at the start of the message.
_LEAD = r"(?:\[[^\]]{1,80}\]:? ++)*+(?:[-*>+#]++ ++)?(?:export |declare -x )?"
_WHOLE_LINE = re.compile(
    rf"{_LEAD}(?:(?P<dotted>{_WORDS}) \.{{3,}} ++"
    rf"|[|│] *+(?P<cell>{_WORDS}) *+[|│] *+(?=[^|│]++[|│]$)"
    rf"|(?P<name>{_WORDS}) *+(?::(?: ++|$)|= ++|=(?=\S+$)))"
    r"(?P<value>.*[^ ,|│]|)"
)
_PIECE = re.compile(
    rf"(?<!\S)--(?P<flag>{_NAME})"
    rf"(?:(?:=| ++(?!-[A-Za-z-]|[\\|>&]|\S+=))(?P<argument>{_QUOTED}|\S+))?"
    rf"""|(?:['"](?P<key>{_NAME})['"] ?: *+"""
    rf"|(?<![\w./?&%])(?<!\w-)(?P<keyword>{_NAME})(?: = |=(?![=\s]))"
    rf"|(?:^|(?<=[,|;] )|(?<=[{{(])|(?<=  )|(?<=\t))"
    rf"(?P<label>[A-Za-z][\w./-]*+(?: [\w-]++){{0,3}}): ++"
    rf"|(?<= )(?P<word>[a-z][^\W_]*+_\w++): ++)"
    # In "sizes: depth=8", the label has no value of its own.
    rf"(?:(?P<opening>{_OPENING})|(?![\w.-]+(?:=[^=]|: ))(?P<value>{_VALUE}))"
    r"|(?P<closing>[})])"
)
_ONE_VALUE = re.compile(rf"{_QUOTED}|{_LIST}|{_OBJECT}")
_HAS_ASSIGNMENT = re.compile(r"""[\w'"]: |\w ?=[^=]|(?<!\S)--\w|[{(]$""")
_MAY_ASSIGN = re.compile(r"[=|│]|:(?:[ \"\d]|$)|\.\.\. |--\w")
_STARTS_WITH_VERB = re.compile(r"[A-Z][a-z]+ing \w+ ")  # "ninja: Entering directory build"
_MOST_WORDS_IN_VALUE = 4


class Assignment(NamedTuple):
    """A name with its value, and where the two lie in the message."""

    parents: tuple[str, ...]  # the names of the structures that it lies in, outermost first
    name: str
    value: str
    start: int
    end: int


def may_assign(text: str) -> bool:
    """A quick test that every text with an assignment passes."""
    return _MAY_ASSIGN.search(text) is not None


class Nesting:
    """Reads one stream's messages in order, and follows their indentation and brackets."""

    def __init__(self) -> None:
        self._open: list[tuple[int, str]] = []  # the column and the name of each open structure

    def read(self, message: str, indent: int = 0) -> list[Assignment]:
        """The assignments in the next message."""
        column = indent + len(message) - len(message.lstrip("{- "))
        self._open = [each for each in self._open if each[0] < column]
        found = _WHOLE_LINE.match(message)
        if found is None or not _is_one_value(found):
            return _with_keys_as_names(list(self._pieces(message, indent)))
        name = found["dotted"] or found["cell"] or found["name"]
        if not found["value"]:
            self._open.append((column, name))
            return []
        return [self._assignment(name, found["value"], 0, len(message))]

    def _pieces(self, message: str, indent: int) -> Iterator[Assignment]:
        for found in _PIECE.finditer(message):
            name = found["key"] or found["keyword"] or found["label"] or found["word"]
            if found["closing"]:
                del self._open[-1:]
            elif found["flag"]:
                yield self._assignment(found["flag"], found["argument"] or "true", *found.span())
            elif found["opening"]:
                # The fields of an object may follow at any column, as Transformers prints them.
                self._open.append((indent + found.start(), name))
            elif not (found["label"] and _goes_on_as_prose(message, found.end())):
                yield self._assignment(name, found["value"], *found.span())

    def _assignment(self, name: str, value: str, start: int, end: int) -> Assignment:
        if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
            value = value[1:-1]
        return Assignment(tuple(name for _, name in self._open), name, value, start, end)


def _is_one_value(found: re.Match[str]) -> bool:
    """Whether the rest of a line is the value of the name that starts it."""
    value = found["value"]
    if _ONE_VALUE.fullmatch(value):
        return True
    is_sentence = _STARTS_WITH_VERB.match(value) or len(value.split()) > _MOST_WORDS_IN_VALUE
    return not (is_sentence or _HAS_ASSIGNMENT.search(value))


def _goes_on_as_prose(message: str, end: int) -> bool:
    """Whether a value is only the first word of a sentence: "Note: this may take a while"."""
    return message[end - 1].isalpha() and re.match(r" [^\s|(]", message[end : end + 2]) is not None


def _with_keys_as_names(assignments: list[Assignment]) -> list[Assignment]:
    """Reads `{"key": "lr", "value": 0.1}`, as MLPerf logs it, as one assignment."""
    by_name = {each.name: each for each in assignments}
    if "key" in by_name and "value" in by_name:
        return [by_name["value"]._replace(name=by_name["key"].value)]
    return assignments
