"""Seeded logs for the benchmarks: python benchmarks/generate.py KIND PATH SIZE.

SIZE is in lines for the kinds metric, werror, json-null and warnings, and otherwise in megabytes.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import failures
import noisy
import regular
import varied

Kind = Callable[[random.Random], Iterator[str]]

SIZED_IN_MEGABYTES: dict[str, Kind] = {
    "regular": regular.regular,
    "varied": varied.varied,
    "storm": failures.storm,
    "rank-storm": failures.rank_storm,
    "different": failures.different,
}
SIZED_IN_LINES: dict[str, Kind] = {
    "metric": noisy.metric,
    "werror": noisy.werror,
    "json-null": noisy.json_null,
    "warnings": noisy.warnings,
}
KINDS = [*SIZED_IN_MEGABYTES, *SIZED_IN_LINES, "folder"]


def write(kind: str, path: Path, size: int, seed: int = 0) -> int:
    """Writes whole pieces until the log has the size. Returns how many, or how many files."""
    if kind == "folder":
        regular.write_folder(path, size * 10**6)
        return regular.RANKS_IN_FOLDER
    rng = random.Random(seed)
    with path.open("wb") as file:
        if kind in SIZED_IN_LINES:
            file.writelines(line.encode() for line in islice(SIZED_IN_LINES[kind](rng), size))
            return size
        pieces, count = SIZED_IN_MEGABYTES[kind](rng), 0
        while file.tell() < size * 10**6:
            file.write(next(pieces).encode())
            count += 1
        return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("path", type=Path)
    parser.add_argument("size", type=int)
    args = parser.parse_args()
    print(write(args.kind, args.path, args.size), "files" if args.kind == "folder" else "pieces")


if __name__ == "__main__":
    main()
