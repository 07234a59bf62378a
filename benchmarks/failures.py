"""Failures, and the logs that hold little else."""

import random
import string
from collections.abc import Iterator
from pathlib import Path

from clock import ISO_TIME, Clock, unstamped
from vocabulary import NOUNS

EXAMPLES = Path(__file__).parents[1] / "resources" / "examples"
RANKS_IN_STORM = 64


def _failure(name: str, first: str, last: str) -> str:
    """The lines of an example from the one that holds `first` to the one that holds `last`."""
    text = (EXAMPLES / name).read_text(encoding="utf-8")
    start = text.rfind("\n", 0, text.index(first)) + 1
    return unstamped(text[start : text.index("\n", text.index(last, start)) + 1])


def examples() -> list[str]:
    """A failure of each of four toolchains, unstamped."""
    ascend = _failure("ascend.log", "[ERROR] GE", "[FUNC:ReportInnerError]")
    return [
        ascend.replace("[rank0]: ", ""),
        _failure("tensorrt.log", "[E]", "&&&& FAILED"),
        _failure("taichi.log", "[E ", "RuntimeError"),
        _failure("glow.log", "FAILED:", "Aborted"),
    ]


def _in_another_process(failure: str, rng: random.Random) -> str:
    return failure.replace("4120", str(rng.randrange(1000, 99_999)))


def again(failure: str, rng: random.Random, clock: Clock) -> str:
    """The same failure in another process at a later time."""
    return clock.stamp(_in_another_process(failure, rng))


def storm(rng: random.Random) -> Iterator[str]:
    """One failure over and over. Each piece is one incident."""
    failure, clock = examples()[0], Clock(rng)
    while True:
        yield again(failure, rng, clock)


def rank_storm(rng: random.Random) -> Iterator[str]:
    """One failure over and over on many ranks, whose lines interleave."""
    failure, clock = examples()[0], Clock(rng)
    while True:
        ranks = [
            [f"[rank{n}]: {line}\n" for line in _in_another_process(failure, rng).splitlines()]
            for n in range(RANKS_IN_STORM)
        ]
        yield "".join(clock.stamp("".join(lines)) for lines in zip(*ranks, strict=True))


def different(rng: random.Random) -> Iterator[str]:
    """Errors of which no two are alike."""
    clock = Clock(rng)
    while True:
        name, function = ("".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(2))
        yield clock.stamp(
            f"{ISO_TIME} INFO loading {name}\n"
            f"Traceback (most recent call last):\n"
            f'  File "/srv/app/{name}.py", line {rng.randrange(900)}, in {function}\n'
            f"    return {function}({name})\n"
            f"ValueError: the {rng.choice(NOUNS)} {name} is not registered with {function}\n"
        )
