"""Every private value that a text shows by itself."""

from collections.abc import Iterator
from functools import cache

from viewer.scan.database import CASELESS, Database, Expression
from viewer.scan.private import addresses, commands, homes, hosts, named_secrets, shapes, users
from viewer.scan.private.rule import PrivateKind, PrivateSpan

_SECRET_RULES = (*named_secrets.RULES, *shapes.RULES, *commands.RULES)
_RULES = (*_SECRET_RULES, *homes.RULES, *users.RULES, *hosts.RULES, *addresses.RULES)


def find_private(text: str) -> Iterator[PrivateSpan]:
    """The secrets, names and addresses in `text`, line by line. They may overlap."""
    return _found(text, len(_RULES))


def find_secrets(text: str) -> Iterator[PrivateSpan]:
    """Only the secrets in `text`."""
    return (span for span in _found(text, len(_SECRET_RULES)) if span.kind is PrivateKind.SECRET)


def _found(text: str, rule_count: int) -> Iterator[PrivateSpan]:
    for start, end, rules in _hinted_lines(text):
        for rule in sorted(rules):
            if rule < rule_count:
                spans = _RULES[rule].find(text, start, end)
                yield from (span for span in spans if span.start < span.end)


def _hinted_lines(text: str) -> list[tuple[int, int, set[int]]]:
    """The start and end of each line that has some rules' hints, and those rules."""
    data = text.encode(errors="replace")
    lines: list[tuple[int, int, set[int]]] = []
    end = end_byte = 0

    def note(rule: int, _start: int, at: int, _flags: int, _context: object) -> None:
        nonlocal end, end_byte
        if at > end_byte + 1 or not lines:
            start_byte = data.rfind(b"\n", 0, at - 1) + 1
            start = end + len(data[end_byte:start_byte].decode())
            end_byte = data.find(b"\n", at - 1) % (len(data) + 1)
            end = text.find("\n", start) % (len(text) + 1)
            lines.append((start, end, set()))
        lines[-1][2].add(rule)

    _hints().scan(data, note)
    return lines


@cache
def _hints() -> Database:
    hints = [rule.hint for rule in _RULES]
    return Database(
        "private",
        hints,
        lambda: [Expression(hint.encode(), at, CASELESS) for at, hint in enumerate(hints)],
    )
