"""Healthy logs in which every line holds a word of failure or a warning. A piece is one line."""

import json
import random
from collections.abc import Iterator
from itertools import count

from clock import CLOCK, DATE, ISO_TIME, MILLI, Clock
from vocabulary import Vocabulary

_UTC_TIME = f"{DATE}T{CLOCK}.{MILLI}Z"


def _sources(vocabulary: Vocabulary) -> Iterator[str]:
    """Source files of which no two are the same."""
    seen: set[str] = set()
    while True:
        source = f"src/{vocabulary.word()}/{'_'.join(vocabulary.words(2, 3))}.cpp"
        if source not in seen:
            seen.add(source)
            yield source


def metric(rng: random.Random) -> Iterator[str]:
    """A training loop that measures its error."""
    clock = Clock(rng)
    for step in count(1):
        yield clock.stamp(
            f"{ISO_TIME} INFO step {step} loss {rng.random():.5f} error {rng.random():.5f}\n"
        )


def werror(rng: random.Random) -> Iterator[str]:
    """A verbose build with -Werror, of another file on each line."""
    clock = Clock(rng)
    for source in _sources(Vocabulary(rng)):
        yield clock.stamp(
            f"[{_UTC_TIME}] /usr/bin/c++ -Iinclude -O2 -std=c++17 -Wall -Werror "
            f"-o build/{source}.o -c {source}\n"
        )


def json_null(rng: random.Random) -> Iterator[str]:
    """JSON records of requests whose "error" is null."""
    vocabulary, clock = Vocabulary(rng), Clock(rng)
    routes = [vocabulary.path() for _ in range(50)]
    while True:
        record = {
            "time": clock.stamp(_UTC_TIME),
            "level": "info",
            "message": f"served /{rng.choice(routes)}",
            "request": f"{rng.getrandbits(64):016x}",
            "milliseconds": round(rng.expovariate(0.05), 2),
            "error": None,
        }
        yield json.dumps(record) + "\n"


def warnings(rng: random.Random) -> Iterator[str]:
    """Compiler warnings of one kind, each naming another file."""
    vocabulary, clock = Vocabulary(rng), Clock(rng)
    for source in _sources(vocabulary):
        yield clock.stamp(
            f"[{_UTC_TIME}] {source}:{rng.randint(1, 900)}:{rng.randint(1, 60)}: "
            f"warning: unused variable '{vocabulary.word()}' [-Wunused-variable]\n"
        )
