"""What a warning is about, by the table in signatures/warnings.yaml."""

from functools import cache
from typing import NamedTuple

from viewer.bundled import SIGNATURES, read_bundled
from viewer.diagnosis.cache import cached
from viewer.scan.patterns import PatternSet, compiled, encode

FILE = SIGNATURES / "warnings.yaml"
# A warning gives its subject first. What follows is advice, or quoted data with any words in it.
_LONGEST_READ = 300


class Topic(NamedTuple):
    """A row of the table, which describes its keys."""

    name: str
    priority: int
    reason: str
    match: list[str]
    unless: str | None


def topic_of(text: str) -> Topic | None:
    """The first topic that a warning's words fit."""
    data = encode(text[:_LONGEST_READ])
    topics, patterns = _table()
    for at in patterns.found_in(data):
        topic = topics[at]
        if not (topic.unless and compiled(topic.unless).found_in(data)):
            return topic
    return None


@cache
def _table() -> tuple[list[Topic], PatternSet]:
    rows = cached("warnings", [FILE], lambda: read_bundled(FILE)["topics"])
    topics = [Topic._make(map(row.get, Topic._fields)) for row in rows]
    return topics, PatternSet([f"(?i){'|'.join(topic.match)}" for topic in topics])
