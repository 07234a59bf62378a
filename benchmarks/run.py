"""Runs Faultlens beside lnav, ripgrep and wc, and prints the ratios: python benchmarks/run.py

Times are wall seconds of whole processes, the best of a few runs. On a shared machine only the
ratios can be compared from one run to the next.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import generate

SUMMARY = [sys.executable, "-m", "viewer", "summary", "--format", "json"]
PEERS = {
    "lnav": ["lnav", "-n", "-q"],
    "rg": ["rg", "-c", "-i", "error"],
    "wc": ["wc", "-l"],
}


class Run(NamedTuple):
    """What one process took and printed."""

    seconds: float
    megabytes: float
    output: bytes


def measure(command: Sequence[str], path: Path) -> Run:
    """Runs one command on a log."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*command, path], stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{command[0]} failed on {path} with status {process.returncode}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def compare(title: str, path: Path, runs: int, peers: Sequence[str] = tuple(PEERS)) -> Run:
    """Prints one log's row."""
    names = list(filter(shutil.which, peers))
    # In turns, so that a slow spell of the machine falls on all of them.
    turns = [
        [measure(each, path) for each in (SUMMARY, *map(PEERS.get, names))] for _ in range(runs)
    ]
    ours, *others = map(min, zip(*turns, strict=True))
    cells = [f"{title:22} {ours.seconds:6.2f} s {ours.megabytes:4.0f} MB"]
    for name, theirs in zip(names, others, strict=True):
        cells.append(f"{name} {theirs.seconds:.2f} s (ours {ours.seconds / theirs.seconds:.2f}x)")
    print("   ".join(cells), flush=True)
    return ours


def make(kind: str, path: Path, megabytes: int) -> int:
    """Writes a log in a process of its own, since a child's peak memory starts at its parent's."""
    command = [sys.executable, generate.__file__, kind, path, str(megabytes)]
    return int(subprocess.check_output(command).split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000, help="of the ordinary log")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--tenfold", action="store_true", help="also a log ten times the size")
    args = parser.parse_args()
    for name in filter(shutil.which, ("lnav", "rg")):
        print(subprocess.check_output([name, "-V"], text=True).splitlines()[0])

    with tempfile.TemporaryDirectory() as folder:
        log, size = Path(folder, "run.log"), args.megabytes
        compare("small log", generate.EXAMPLES / "ascend.log", runs=10, peers=())
        make("ordinary", log, size)
        compare(f"ordinary, {size} MB", log, args.runs)
        if args.tenfold:
            make("ordinary", log, 10 * size)
            compare(f"ordinary, {10 * size} MB", log, runs=1, peers=["wc"])
        for kind, per_piece in (("storm", 1), ("rank-storm", 64)):
            wanted = make(kind, log, size // 10) * per_piece
            run = compare(f"{kind}, {size // 10} MB", log, args.runs)
            counts = [problem["count"] for problem in json.loads(run.output)["problems"]]
            if counts != [wanted]:
                sys.exit(f"counted {counts}, but wrote {wanted}")
        for megabytes in (size // 100, size // 10):
            make("different", log, megabytes)
            compare(f"different, {megabytes} MB", log, runs=1, peers=["lnav"])
        make("folder", Path(folder, "ranks"), size // 4)
        compare(f"256 files, {size // 4} MB", Path(folder, "ranks"), args.runs, peers=["lnav"])


if __name__ == "__main__":
    main()
