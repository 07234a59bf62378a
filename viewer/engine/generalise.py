"""From one cause line to a pattern that also finds the same message in another run."""

import re
from collections.abc import Iterator

from viewer.diagnosis.check import as_matched
from viewer.diagnosis.codes import decode
from viewer.diagnosis.regex import encode
from viewer.engine.parts import message_of
from viewer.model import Problem
from viewer.triage.fingerprint import VOLATILE

_LONGEST_MESSAGE = 240
# The folders of an absolute path differ between machines. The file's own name does not.
_FOLDERS = re.compile(r"""(?<![\w.:/\\\])])(?:/|[A-Z]:\\)(?:[^\s/\\'"`:,;()\[\]]+[/\\])+""")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)*(?!\w)")
# Another code is another problem, where another size or line number is the same one.
_BEFORE_CODE = re.compile(r"(?i)(?:code|status|error|errno|signal|result|ret)(?: is)?\W{1,4}$")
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
    pieces = []
    position = 0
    for start, end in _varying(message):
        if start >= _LONGEST_MESSAGE:
            break
        if start >= position:
            pieces += [_escaped(message[position:start]), _wildcard(message[start:end])]
            position = end
    pieces.append(_escaped(message[position:_LONGEST_MESSAGE]))
    if not any(character.isalpha() for piece in pieces[::2] for character in piece):
        return _escaped(message[:_LONGEST_MESSAGE])  # wildcards alone would match every line
    return "".join(pieces)


def _varying(message: str) -> Iterator[tuple[int, int]]:
    """The spans to leave open, from left to right and the longest first. Some overlap."""
    head = message[: 2 * _LONGEST_MESSAGE]
    codes = {code.end for code in decode(head)}
    spans = [found.span() for kind in (_FOLDERS, VOLATILE) for found in kind.finditer(head)]
    spans += [
        found.span()
        for found in _NUMBER.finditer(head)
        if not _BEFORE_CODE.search(head, 0, found.start())
    ]
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start < end and end not in codes:
            yield start, end


def _wildcard(text: str) -> str:
    # A volatile span can hold its own label ("pid=12"), which is worth keeping.
    label = re.match(r"[A-Za-z_ ]+[=: ] ?(?=[0-9]+$)", text)
    if label:
        return label[0] + r"\d+"
    return next((wildcard for shape, wildcard in _SHAPES if shape.fullmatch(text)), ".+")


def _escaped(text: str) -> str:
    """Escapes no more than it must, since a person will read and edit the result."""
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\t", r"\t")
