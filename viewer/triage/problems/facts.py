"""The values worth knowing in an incident: what toolchains extract, and the names of its codes."""

from collections.abc import Sequence
from functools import cache

from viewer.diagnosis.codes import decode
from viewer.records.record import Record
from viewer.scan.cuts import cut_value
from viewer.scan.patterns import PatternSet, compiled, encode
from viewer.scan.private.find import find_secrets
from viewer.vendors import toolchains

_MOST_VALUES = 6
_LONGEST_VALUE = 200


@cache
def _patterns() -> tuple[list[str], PatternSet]:
    patterns = [pattern for toolchain in toolchains() for pattern in toolchain.facts]
    return patterns, PatternSet(patterns)


def extract_facts(records: Sequence[Record]) -> dict[str, str]:
    """The first value of each fact. A fact with a plural name, such as `inputs`, gathers all."""
    patterns, pattern_set = _patterns()
    values: dict[str, list[str]] = {}
    for record in records:
        message = encode(record.message)
        for at in pattern_set.found_in(message):
            for name, value in (compiled(patterns[at]).captures(message) or {}).items():
                if not _shares_a_secret(value, record.message):
                    value = cut_value(value, _LONGEST_VALUE)
                    values.setdefault(name.replace("_", " "), []).append(value)
    facts = {}
    for name, found in values.items():
        if name.endswith("s") and len(found) > 1:
            facts[name] = ", ".join(found[:_MOST_VALUES])
        else:
            facts[name.removesuffix("s")] = found[0]
    return facts


def _shares_a_secret(value: str, line: str) -> bool:
    """Whether a value holds any of a secret, which could not be redacted apart from its line."""
    first = line.find(value)
    return any(start < first + len(value) and first < end for start, end, _ in find_secrets(line))


def decode_facts(records: Sequence[Record]) -> dict[str, str]:
    """The codes on these lines by name, under the label of their table."""
    named: dict[str, dict[str, None]] = {}
    for record in records:
        for code in decode(record.text):
            named.setdefault(code.label, {})[f"{code.value} ({code.name})"] = None
    return {label: ", ".join(list(codes)[:_MOST_VALUES]) for label, codes in named.items()}
