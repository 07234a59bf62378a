"""From one cause line to a pattern that also finds the same message in another run."""

import re
from collections.abc import Callable

from viewer.diagnosis.authoring.check import as_matched
from viewer.model import Problem
from viewer.records.template import varying_spans
from viewer.scan.patterns import compiled, encode
from viewer.vendors.lines import message_of

_LONGEST_MESSAGE = 240
# The folders of an absolute path differ between machines. The file's own name does not.
_FOLDERS = re.compile(r"""(?<![\w.:/\\\])])(?:/|[A-Z]:\\)(?:[^\s/\\'"`:,;()\[\]]+[/\\])+""")
_SPECIAL = re.compile(r"[\\.+*?()|\[\]{}^$]")
_SHAPES = (
    (re.compile("[0-9]+"), r"\d+"),
    (re.compile("[0-9.]+"), r"[\d.]+"),
    (re.compile(r"\S+"), r"\S+"),
)


def pattern_for(problem: Problem) -> str:
    """An RE2 pattern for a problem's cause line, with whatever varies between runs left open."""
    line = as_matched(encode(problem.cause.text))
    message = message_of(problem.cause.text).strip()
    if not message or message not in line:
        message = line.strip()
    # The incidents may differ by more than the cause line suggests: -1 for 7, or a longer shape.
    texts = [encode(each.text) for each in problem.occurrences]
    patterns = _generalised(message, _same_shape), _generalised(message, lambda _: ".+")
    return max(patterns, key=lambda pattern: sum(map(compiled(pattern).found_in, texts)))


def _generalised(message: str, wildcard: Callable[[str], str]) -> str:
    pieces = []
    position = 0
    text = message[: 2 * _LONGEST_MESSAGE]
    spans = [*varying_spans(text), *(found.span() for found in _FOLDERS.finditer(text))]
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if position <= start < _LONGEST_MESSAGE:
            pieces += [_escaped(message[position:start]), wildcard(message[start:end])]
            position = end
    pieces.append(_escaped(message[position:_LONGEST_MESSAGE]))
    if not any(character.isalpha() for piece in pieces[::2] for character in piece):
        return _escaped(message[:_LONGEST_MESSAGE])  # wildcards alone would match every line
    if len(message) <= _LONGEST_MESSAGE and re.search("[0-9]$", pieces[-1]):
        pieces.append(r"\b")  # error code 12 is not error code 127
    return "".join(pieces)


def _same_shape(text: str) -> str:
    return next((wildcard for shape, wildcard in _SHAPES if shape.fullmatch(text)), ".+")


def _escaped(text: str) -> str:
    """Text as a pattern, with no more escapes than it needs, since a person will edit it."""
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\t", r"\t")
