"""A strict subset of YAML, read as nodes that know their lines.

PyYAML's own loaders let duplicate keys pass, expand aliases and recurse without a limit, so the
nodes are built here from the parser's events. No object is ever constructed from a tag.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import yaml

from viewer.diagnosis.signature import quoted
from viewer.language import Message, listed
from viewer.system.files import system_words

MOST_BYTES = 2 << 20
_DEEPEST = 8
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times faster, where it is built
_RESOLVER = yaml.resolver.Resolver()
_NOT_YAML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


class NodeKind(Enum):
    """The type of a YAML value. Each member's value is its name in a message."""

    # Translators: this and the next are types of YAML value, as in "title is empty".
    TEXT = Message("text")
    EMPTY = Message("empty")
    FLAG = Message("true or false")
    NUMBER = Message("a number")
    DATE = Message("a date")
    LIST = Message("a list")
    MAPPING = Message("a mapping")


_KINDS = {
    "str": NodeKind.TEXT,
    "null": NodeKind.EMPTY,
    "bool": NodeKind.FLAG,
    "int": NodeKind.NUMBER,
    "float": NodeKind.NUMBER,
    "timestamp": NodeKind.DATE,
}


class DocumentError(Exception):
    """A mistake in a YAML document, and its line."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Node:
    """A YAML value and its line. Each accessor takes the name to call it by in an error."""

    line: int
    kind: NodeKind
    value: str = ""  # a scalar as it was written
    children: tuple[Node, ...] = ()  # a list's items, or a mapping's keys and values in turn

    def text(self, name: str) -> str:
        if self.kind is not NodeKind.TEXT:
            scalar = self.kind not in (NodeKind.EMPTY, NodeKind.LIST, NodeKind.MAPPING)
            reason = Message("{0} must be text, but it is {1}", name, self.kind.value)
            if scalar or self.children:
                reason = Message("{0}; put it in single quotes", reason)
            raise DocumentError(self.line, reason)
        return self.value

    def flag(self, name: str) -> bool:
        self._expect(NodeKind.FLAG, name)
        return self.value.lower() in ("true", "yes", "on")

    def items(self, name: str) -> tuple[Node, ...]:
        if self.kind is not NodeKind.EMPTY:
            self._expect(NodeKind.LIST, name)
        return self.children

    def fields(self, name: str, known: Collection[str] | None = None) -> dict[str, Node]:
        self._expect(NodeKind.MAPPING, name)
        fields: dict[str, Node] = {}
        for key, value in zip(self.children[::2], self.children[1::2], strict=True):
            if key.value in fields:
                raise DocumentError(key.line, Message("duplicate key {0}", quoted(key.value)))
            if known is not None and key.value not in known:
                raise DocumentError(key.line, _unknown_key(key.value, known))
            fields[key.value] = value
        return fields

    def _expect(self, kind: NodeKind, name: str) -> None:
        if self.kind is not kind:
            reason = Message("{0} must be {1}, but it is {2}", name, kind.value, self.kind.value)
            raise DocumentError(self.line, reason)


def read_document(path: Path) -> Node:
    try:
        if path.exists() and not path.is_file():  # opening a pipe would wait for ever
            raise DocumentError(1, Message("not a regular file"))
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise DocumentError(1, Message("cannot be read ({0})", system_words(error))) from None
    return parse_document(data)


def parse_document(data: bytes) -> Node:
    text = _decode(data)
    events = yaml.parse(text, Loader=_LOADER)
    try:
        root = None
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                if root is not None:
                    raise DocumentError(
                        _line(event), Message("a second YAML document; use one per file")
                    )
                root = _node(event, events, 0)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text.count("\n", 0, -1) + 1) from None
    except (yaml.YAMLError, ValueError, OverflowError):  # an escape that names no character
        raise DocumentError(
            1, Message("invalid YAML: an escape or a directive cannot be read")
        ) from None
    return root or Node(1, NodeKind.EMPTY)


def check_version(root: Node, newest: int) -> None:
    """Refuse a later format before its new keys are called unknown. No version means 1."""
    version = root.fields(Message("the file")).get("version")
    if version is None:
        return
    if version.kind is not NodeKind.NUMBER or not re.fullmatch("[1-9][0-9]{0,8}", version.value):
        raise DocumentError(version.line, Message("version must be the number {0}", newest))
    if int(version.value) > newest:
        reason = Message(
            "version {0} needs a newer Faultlens; this one reads version {1}", version.value, newest
        )
        raise DocumentError(version.line, reason)


def _decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise DocumentError(
            1, Message("the file is larger than {0} MB; split it", MOST_BYTES >> 20)
        )
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DocumentError(
            line, Message("not valid UTF-8; save the file in that encoding")
        ) from None
    if found := _NOT_YAML.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise DocumentError(
            line, Message("YAML does not allow the character U+{0:04X}", ord(found[0]))
        )
    return text


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    line = _line(event)
    if getattr(event, "anchor", None):
        raise DocumentError(line, Message("anchors and aliases (& and *) are not allowed"))
    if getattr(event, "tag", None):
        raise DocumentError(line, Message("tags (!) are not allowed"))
    if isinstance(event, yaml.ScalarEvent):
        tag = _RESOLVER.resolve(yaml.ScalarNode, event.value, event.implicit)  # type: ignore[no-untyped-call]
        return Node(line, _KINDS.get(tag.rpartition(":")[2], NodeKind.TEXT), event.value)
    if depth >= _DEEPEST:
        raise DocumentError(line, Message("lists and mappings are nested too deeply"))
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, depth + 1))
    kind = NodeKind.LIST if isinstance(event, yaml.SequenceStartEvent) else NodeKind.MAPPING
    return Node(line, kind, children=tuple(children))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _syntax_error(error: yaml.MarkedYAMLError, last_line: int) -> DocumentError:
    line = min(error.problem_mark.line + 1, last_line) if error.problem_mark else 1
    problem = error.problem[:120] if error.problem else Message("syntax error")
    reason = Message("invalid YAML: {0}", problem)
    if error.context and error.context_mark and error.context_mark.line + 1 < line:
        start = error.context_mark.line + 1
        # Translators: {1} is the parser's own English, such as "while parsing a flow mapping".
        reason = Message("{0}, {1} that starts on line {2}", reason, error.context, start)
    if "escape" in reason or "mapping values" in reason:
        reason = Message("{0}; put the value in single quotes", reason)
    return DocumentError(line, reason)


def _unknown_key(key: str, known: Collection[str]) -> str:
    if near := nearest(key, known):
        return Message("unknown key {0}; did you mean '{1}'?", quoted(key), near)
    return Message("unknown key {0}; the keys are {1}", quoted(key), listed(known))


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that a misspelt one may stand for."""
    import difflib

    return next(iter(difflib.get_close_matches(word[:60], list(known), n=1)), None)
