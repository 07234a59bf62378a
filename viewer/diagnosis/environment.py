"""Reading versions and devices from log lines, by the rules in signatures/environment.yaml."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from viewer.bundled import SIGNATURES, read_bundled
from viewer.diagnosis.cache import cached
from viewer.diagnosis.codes import decode
from viewer.diagnosis.placeholders import fill, placeholders
from viewer.model import ExcerptLine, Problem, without_groups
from viewer.scan.pattern_index import PatternIndex
from viewer.scan.patterns import compiled, encode

FILE = SIGNATURES / "environment.yaml"
_LONGEST_VALUE = 80
_PROBLEMS_FOR_PATHS = 100
_Rule = dict[str, Any]


def patterns() -> tuple[str, ...]:
    """The patterns of the lines that may give a version or a device."""
    return tuple(rule["match"] for rule in _rules())


def read_environment(line: str) -> dict[str, str]:
    """The versions and devices in a clean line without stream prefixes: {"TensorRT": "8.6.1"}."""
    data = encode(line)
    found: dict[str, str] = {}
    for at in _pattern_set().found_in(data):
        rule = _rules()[at]
        if "unless" in rule and compiled(rule["unless"]).found_in(data):
            continue
        captures = compiled(rule["match"]).captures(data) or {}
        if rule.get("padded"):
            captures = {name: digits.lstrip("0") or "0" for name, digits in captures.items()}
        if "table" in rule:
            names = {code.value: code.name for code in decode(line) if code.label == rule["table"]}
            captures = {name: names.get(value, value) for name, value in captures.items()}
        for name, template in rule["values"].items():
            if all(placeholder in captures for placeholder in placeholders(template)):
                found.setdefault(name, fill(template, captures).strip()[:_LONGEST_VALUE])
    return found


def read_paths(problems: Iterable[Problem]) -> dict[str, str]:
    """The versions in the paths that problems quote. Paths that disagree give none."""
    first = without_groups(problems)[:_PROBLEMS_FOR_PATHS]
    lines = (each.text for one in first for each in one.excerpt if isinstance(each, ExcerptLine))
    data = encode("\n".join(lines))
    found: dict[str, set[bytes]] = {}
    for rule in _table()["paths"] if data else ():
        for start, end in compiled(rule["match"]).spans(data, "version"):
            found.setdefault(rule["name"], set()).add(data[start:end])
    return {name: each.pop().decode() for name, each in found.items() if len(each) == 1}


def _rules() -> list[_Rule]:
    return _table()["rules"]


@cache
def _table() -> dict[str, list[_Rule]]:
    def build() -> dict[str, list[_Rule]]:
        table = read_bundled(FILE)
        rules = [each for rule in table["rules"] for each in _expanded(rule)]
        return {"rules": rules, "paths": table["paths"]}

    table: dict[str, list[_Rule]] = cached("environment", [FILE], build)
    return table


def _expanded(rule: _Rule) -> list[_Rule]:
    """A rule, or a copy for each of its names. One pattern for all would have no rare literal."""
    return [
        rule | {"match": rule["match"].replace("<name>", spelling), "values": {name: "{version}"}}
        for name, spelling in rule.get("for_each", {}).items()
    ] or [rule]


@cache
def _pattern_set() -> PatternIndex:
    return PatternIndex(patterns(), "versions")
