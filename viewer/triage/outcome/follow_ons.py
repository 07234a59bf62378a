"""Puts a compiler's follow-on errors under the error that they come of."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from viewer.language import Message
from viewer.model import Cause, ExcerptLine, Location, Problem
from viewer.records.locations import location_in
from viewer.triage.outcome.evidence import ProblemEvidence
from viewer.triage.outcome.relations import place
from viewer.vendors.lines import message_of

_WORDS = re.compile(r"\berror(?:\[\w+\]| #?\w+(?:-D)?)? ?: *(.*)")
_QUOTED = re.compile(r"[‘'\"`]([^’'\"`]*)[’'\"`]")
_SUGGESTION = re.compile(r"; did you mean.*| \[[^\]]*\]$")
_UNKNOWN_TYPE = re.compile(
    r"does not name a|unknown type name|is not a member of|no (?:template|type) named|in namespace"
    r"|incomplete type|has not been declared|cannot find type|undeclared (?:crate|type)"
    r"|has no member \""
)
_UNKNOWN_NAME = re.compile(r"was not declared|undeclared|is (?:un|not )defined|^undefined: ")
_SYNTAX = re.compile(r"expected (?!\d)|syntax error|missing terminating|stray |unterminated ")
_PUNCTUATION = re.compile(r"expected [‘'\"`]")
# After a syntax error, these say only that the parser has lost track of the braces.
_LOST_TRACK = re.compile(
    r"at end of input|expected '}'|function.definition is not allowed|extraneous closing brace"
    r"|expected (?:a |external )?declaration|expected unqualified-id"
)
_DECLARED = re.compile(r"(?<!return)(?:[\w>] +|[\w>] *[*&]+ *)([A-Za-z_]\w*) *(?=[;=({\[,)])")
_NAME = re.compile(r"[A-Za-z_]\w*")
_GUTTER = re.compile(r"^ *\d+ \|")
_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")
_NEW_FUNCTION = re.compile(r": (?:In (?:\w+ )*(?:function|\w+structor)|At global)")
_SAME_TEMPLATE = Message("It comes of the same use of a template.")
_SAME_STATEMENT = 2  # lines
_SAME_FUNCTION = 30


class _Error(NamedTuple):
    """What a compiler's error says, and the code that it quotes."""

    location: Location
    header: str | None  # the library's file in which it lies, if the user's line instantiates it
    words: str  # without the location
    names: tuple[str, ...]  # those in quotes
    source: str
    starts_function: bool  # the compiler says that it is the first in its function

    @property
    def wording(self) -> str:
        return re.sub(r"\w*\d\w*", "", _QUOTED.sub("", self.words))

    @property
    def undeclared(self) -> str:
        """The name that it calls undeclared, if it does."""
        return self.names[0] if self.names and _UNKNOWN_NAME.search(self.words) else ""


@dataclass(slots=True)
class _Earlier:
    """What the errors so far in one source file left undeclared, each with its cause's index."""

    by_line: dict[int, tuple[_Error, int]] = field(default_factory=dict)
    last: tuple[_Error, int] | None = None
    syntax_error: int | None = None
    refusal: int | None = None  # an #error directive
    instantiation: int | None = None  # the last that failed in this file, if it is a library's
    lost_names: dict[str, int] = field(default_factory=dict)
    unknown_names: dict[str, tuple[_Error, int]] = field(default_factory=dict)


def without_follow_ons(problems: Sequence[ProblemEvidence]) -> list[ProblemEvidence]:
    """The problems, with each follow-on error moved to the `follow_ons` of its cause."""
    ordered = sorted(problems, key=place)
    by_file: defaultdict[tuple[str, str], _Earlier] = defaultdict(_Earlier)
    lost_in_headers: dict[str, int] = {}
    follow_ons: defaultdict[int, list[Cause]] = defaultdict(list)
    for index, each in enumerate(ordered):
        if not (each.is_compiler_error and each.problem.location):
            continue
        error = _read(each.problem, each.problem.location)
        earlier = by_file[each.problem.cause.file, error.location.path]
        cause, why = _cause_of(error, earlier, lost_in_headers) or (index, "")
        if why:
            follow_ons[cause].append(replace(each.problem.cause, why=(why,)))
        lost = _note(error, cause, earlier)
        if error.header:
            by_file[each.problem.cause.file, error.header].instantiation = cause
        if error.location.path.endswith(_HEADERS):
            lost_in_headers.update(dict.fromkeys(lost, cause))
    moved = {(each.file, each.line) for causes in follow_ons.values() for each in causes}
    return [
        replace(each, problem=replace(each.problem, follow_ons=tuple(follow_ons[index])))
        if index in follow_ons
        else each
        for index, each in enumerate(ordered)
        if (each.problem.cause.file, each.problem.cause.line) not in moved
    ]


def _read(problem: Problem, location: Location) -> _Error:
    message = message_of(problem.cause.text)
    said = _WORDS.search(message)
    words = _SUGGESTION.sub("", said[1] if said else message.split(": ", 1)[-1])
    lines = [each for each in problem.excerpt if isinstance(each, ExcerptLine)]
    below = next((each.text for each in lines if each.line > problem.cause.line), "")
    printed = location_in(message) or location
    return _Error(
        location,
        header=None if printed == location else printed.path,
        words=words,
        names=tuple(name.rpartition("::")[2] for name in _QUOTED.findall(words)),
        source=_GUTTER.sub("", below),
        starts_function=any(_NEW_FUNCTION.search(each.text) for each in lines[:1]),
    )


def _cause_of(
    error: _Error, earlier: _Earlier, lost_in_headers: dict[str, int]
) -> tuple[int, str] | None:
    """The index of the error that this one comes of, if any, and the reason."""
    if earlier.refusal is not None:
        return earlier.refusal, Message("The file has already refused to compile.")
    if earlier.instantiation is not None:
        # A compiler does not print a template chain again for the next error in it.
        return earlier.instantiation, _SAME_TEMPLATE
    same_line = earlier.by_line.get(error.location.line)
    if same_line and error.header:
        return same_line[1], _SAME_TEMPLATE
    # The same words about another name are another mistake.
    if same_line and error.wording != same_line[0].wording:
        return same_line[1], Message("It is about the same line.")
    for name in () if _PUNCTUATION.match(error.words) else error.names:
        cause = earlier.lost_names.get(name, lost_in_headers.get(name))
        if cause is not None:
            return cause, Message("`{0}` is unknown because of the error above.", name)
    if error.starts_function and not _LOST_TRACK.search(error.words):
        return None
    unknown = earlier.unknown_names.get(error.undeclared)
    if unknown and 0 <= error.location.line - unknown[0].location.line <= _SAME_FUNCTION:
        return unknown[1], Message("`{0}` is still undeclared.", error.undeclared)
    if earlier.syntax_error is not None and _LOST_TRACK.search(error.words):
        return earlier.syntax_error, Message("The parser has lost its place after the error above.")
    if earlier.last and _SYNTAX.match(error.words):
        last, cause = earlier.last
        is_near = 0 <= error.location.line - last.location.line <= _SAME_STATEMENT
        is_open = _breaks_parsing(last) and not last.source.rstrip().endswith(";")
        if is_near and is_open and error.wording != last.wording:
            return cause, Message("The parser has lost its place after the error above.")
    return None


def _note(error: _Error, cause: int, earlier: _Earlier) -> list[str]:
    """Notes what an error leaves behind, and returns the names that are unknown from here on."""
    earlier.by_line.setdefault(error.location.line, (error, cause))
    earlier.last = error, cause
    lost = []
    if error.words.startswith("#error") or error.source.lstrip().startswith("#error"):
        earlier.refusal = cause
    if _SYNTAX.match(error.words) and earlier.syntax_error is None:
        earlier.syntax_error = cause
    if error.undeclared:
        earlier.unknown_names[error.undeclared] = error, cause
    if _UNKNOWN_TYPE.search(error.words):
        lost += [name for name in error.names[:1] if _NAME.fullmatch(name)]
    if _breaks_parsing(error):
        lost += _DECLARED.findall(error.source)
    for name in lost:
        earlier.lost_names.setdefault(name, cause)
    return lost


def _breaks_parsing(error: _Error) -> bool:
    """Whether the statement was dropped, and with it whatever it declares."""
    if error.undeclared:
        return error.source.lstrip().removeprefix("const ").startswith(error.undeclared)
    return bool(_SYNTAX.match(error.words) or _UNKNOWN_TYPE.search(error.words))
