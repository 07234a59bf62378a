"""Logs that repeat a few shapes of line."""

import random
from collections.abc import Iterator
from pathlib import Path

import failures
from clock import ASCEND_TIME, CLOCK, DATE, GLOG_TIME, ISO_TIME, TENSORRT_TIME, Clock
from vocabulary import NOUNS

RANKS_IN_FOLDER = 256
# A regular log draws on this many different lines, and fails about once in so many.
_DIFFERENT_LINES = 200_000
_LINES_PER_FAILURE = 20_000
# Stamping each line apart would take longer than the benchmark itself.
_LINES_PER_INSTANT = 20


def _line(rng: random.Random) -> str:
    word, other, n, pid = *rng.sample(NOUNS, 2), rng.randrange(10_000), rng.randrange(1000, 99_999)
    micro = rng.randrange(10**6)
    forms = {
        f"[INFO] GE({pid},python3):{ASCEND_TIME} "
        f"[{word}_manager.cc:{n}]{pid} Run:[GEPERFTRACE] The {other} took [{n}] micro second.": 24,
        f"I{GLOG_TIME} {pid} {word}.cpp:{n}] Lowered {other} {n} to {word}_{pid}": 16,
        f"[{TENSORRT_TIME}] [V] [TRT] Tactic: 0x{rng.getrandbits(64):016x} "
        f"Time: 0.{micro:06} for {word} /model/{other}.{n % 48}/Conv": 16,
        f"{n * 50:6}K{' ..........' * 5} {n % 100:2}% {n % 90}.{n % 10}M {n % 60}s": 14,
        f"[{n}/10000] Building CXX object lib/{word}/CMakeFiles/{word}.dir/{other}{n}.cpp.o": 12,
        f"[rank{n % 8}]: {ISO_TIME} INFO step {pid} loss 0.{micro:06}": 11,
        f"[{DATE} {CLOCK}][cuTENSOR][{pid}][Api][cutensorInitTensorDescriptor] "
        f"handle=0X{rng.getrandbits(48):012X} numModes=3 extent=[{n},64,16] dataType=0 op=1": 6.9,
        f"W{GLOG_TIME} {pid} {word}.cpp:{n}] The {word} of {other} {n} is slow": 0.1,
    }
    return rng.choices(list(forms), list(forms.values()))[0] + "\n"


def _lines(rng: random.Random) -> list[str]:
    return [_line(rng) for _ in range(_DIFFERENT_LINES)]


def _passage(lines: list[str], count: int, rng: random.Random, clock: Clock) -> str:
    """About `count` of the lines, stamped."""
    return "".join(
        clock.stamp("".join(rng.choices(lines, k=_LINES_PER_INSTANT)))
        for _ in range(count // _LINES_PER_INSTANT)
    )


def regular(rng: random.Random) -> Iterator[str]:
    """Mixed toolchains, rank prefixes and progress lines, with a failure now and then."""
    lines, examples, clock = _lines(rng), failures.examples(), Clock(rng)
    while True:
        passage = _passage(lines, _LINES_PER_FAILURE, rng, clock)
        yield passage + failures.again(rng.choice(examples), rng, clock)


def write_folder(path: Path, size: int) -> None:
    """A job's logs, one for each rank, that all end in the same failure."""
    rng = random.Random(0)
    lines, failure = _lines(rng), failures.examples()[0]
    count = size // RANKS_IN_FOLDER * len(lines) // len(Clock(rng).stamp("".join(lines)))
    path.mkdir(parents=True, exist_ok=True)
    for rank in range(RANKS_IN_FOLDER):
        clock = Clock(rng)
        text = _passage(lines, count, rng, clock) + failures.again(failure, rng, clock)
        (path / f"rank{rank}.log").write_text(text, encoding="utf-8")
