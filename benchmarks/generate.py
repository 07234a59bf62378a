"""Seeded logs for the benchmarks: python benchmarks/generate.py KIND PATH MEGABYTES."""

import argparse
import random
import re
import string
from collections.abc import Callable, Iterator
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "resources" / "examples"
RANKS_IN_FOLDER = 256
# An ordinary log draws on this many different lines, and fails about once in so many.
_DIFFERENT_LINES = 200_000
_LINES_PER_FAILURE = 20_000
_WORDS = ["graph", "tensor", "kernel", "stream", "layer", "weight", "buffer", "node", "tactic"]


def _clock(rng: random.Random) -> str:
    return f"{rng.randrange(24):02}:{rng.randrange(60):02}:{rng.randrange(60):02}"


def _ordinary_line(rng: random.Random) -> str:
    word, other, n, pid = *rng.sample(_WORDS, 2), rng.randrange(10_000), rng.randrange(1000, 99_999)
    clock, micro = _clock(rng), rng.randrange(10**6)
    forms = {
        f"[INFO] GE({pid},python3):2025-05-06-{clock}.{micro // 1000:03}.{micro % 1000:03} "
        f"[{word}_manager.cc:{n}]{pid} Run:[GEPERFTRACE] The {other} took [{n}] micro second.": 24,
        f"I0506 {clock}.{micro:06} {pid} {word}.cpp:{n}] Lowered {other} {n} to {word}_{pid}": 16,
        f"[05/06/2025-{clock}] [V] [TRT] Tactic: 0x{rng.getrandbits(64):016x} "
        f"Time: 0.{micro:06} for {word} /model/{other}.{n % 48}/Conv": 16,
        f"{n * 50:6}K{' ..........' * 5} {n % 100:2}% {n % 90}.{n % 10}M {n % 60}s": 14,
        f"[{n}/10000] Building CXX object lib/{word}/CMakeFiles/{word}.dir/{other}{n}.cpp.o": 12,
        f"[rank{n % 8}]: 2025-05-06 {clock},{n % 1000:03} INFO step {pid} loss 0.{micro:06}": 11,
        f"[2025-05-06 {clock}][cuTENSOR][{pid}][Api][cutensorInitTensorDescriptor] "
        f"handle=0X{rng.getrandbits(48):012X} numModes=3 extent=[{n},64,16] dataType=0 op=1": 6.9,
        f"W0506 {clock}.{micro:06} {pid} {word}.cpp:{n}] The {word} of {other} {n} is slow": 0.1,
    }
    return rng.choices(list(forms), list(forms.values()))[0] + "\n"


def _failure(name: str, first: str, last: str) -> str:
    """The lines of an example from the one that holds `first` to the one that holds `last`."""
    text = (EXAMPLES / name).read_text(encoding="utf-8")
    start = text.rfind("\n", 0, text.index(first)) + 1
    return text[start : text.index("\n", text.index(last, start)) + 1]


def _failures() -> list[str]:
    ascend = _failure("ascend.log", "[ERROR] GE", "[FUNC:ReportInnerError]")
    return [
        ascend.replace("[rank0]: ", ""),
        _failure("tensorrt.log", "[E]", "&&&& FAILED"),
        _failure("taichi.log", "[E ", "RuntimeError"),
        _failure("glow.log", "FAILED:", "Aborted"),
    ]


def _again(failure: str, rng: random.Random) -> str:
    """The same failure in another process at another time."""
    failure = failure.replace("4120", str(rng.randrange(1000, 99_999)))
    return re.sub(r"\d\d:\d\d:\d\d", _clock(rng), failure)


def ordinary(rng: random.Random, different_lines: int = _DIFFERENT_LINES) -> Iterator[str]:
    """Mixed toolchains, rank prefixes and progress lines, with a failure now and then."""
    lines = [_ordinary_line(rng) for _ in range(different_lines)]
    failures = _failures()
    while True:
        yield "".join(rng.choices(lines, k=min(_LINES_PER_FAILURE, different_lines)))
        yield _again(rng.choice(failures), rng)


def storm(rng: random.Random) -> Iterator[str]:
    """One failure over and over. Each piece is one incident."""
    failure = _failures()[0]
    while True:
        yield _again(failure, rng)


def rank_storm(rng: random.Random) -> Iterator[str]:
    """One failure over and over on 64 ranks, whose lines interleave."""
    pieces = storm(rng)
    while True:
        ranks = [[f"[rank{n}]: {line}\n" for line in next(pieces).splitlines()] for n in range(64)]
        yield "".join(line for lines in zip(*ranks, strict=True) for line in lines)


def different(rng: random.Random) -> Iterator[str]:
    """Errors of which no two are alike."""
    while True:
        name, function = ("".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(2))
        yield (
            f"Traceback (most recent call last):\n"
            f'  File "/srv/app/{name}.py", line {rng.randrange(900)}, in {function}\n'
            f"    return {function}({name})\n"
            f"ValueError: the {rng.choice(_WORDS)} {name} is not registered with {function}\n"
        )


KINDS: dict[str, Callable[[random.Random], Iterator[str]]] = {
    "ordinary": ordinary,
    "storm": storm,
    "rank-storm": rank_storm,
    "different": different,
}


def write(pieces: Iterator[str], path: Path, size: int) -> int:
    """Writes whole pieces until the file has `size` bytes. Returns how many."""
    count = 0
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(next(pieces).encode())
            count += 1
    return count


def write_folder(path: Path, size: int) -> None:
    """A job's logs, one for each rank, that all end in the same failure."""
    rng = random.Random(0)
    lines = [_ordinary_line(rng) for _ in range(_DIFFERENT_LINES)]
    count = size // RANKS_IN_FOLDER * len(lines) // sum(map(len, lines))
    failure = _failures()[0]
    path.mkdir(parents=True, exist_ok=True)
    for rank in range(RANKS_IN_FOLDER):
        text = "".join(rng.choices(lines, k=count)) + _again(failure, rng)
        (path / f"rank{rank}.log").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=[*KINDS, "folder"])
    parser.add_argument("path", type=Path)
    parser.add_argument("megabytes", type=int)
    args = parser.parse_args()
    if args.kind == "folder":
        write_folder(args.path, args.megabytes * 10**6)
        print(RANKS_IN_FOLDER, "files")
    else:
        print(
            write(KINDS[args.kind](random.Random(0)), args.path, args.megabytes * 10**6), "pieces"
        )


if __name__ == "__main__":
    main()
