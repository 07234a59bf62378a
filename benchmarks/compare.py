"""Times a comparison of two logs beside the summaries of both: python benchmarks/compare.py

The two logs come from different seeds, so those of the kind `varied` share almost no line, which
is the worst case. It exits with 1 if a comparison takes over three times as long, or misses the
setting or the line that were planted, without a notice that says why.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import generate
import tools
from tools import Run

OURS = tools.faultlens("ours", Path(__file__).resolve().parents[1])
_MOST_TIMES_SLOWER = 3
_PLANTED_LINE = "falling back to eager attention"


def write_pair(kind: str, folder: Path, megabytes: int) -> tuple[Path, Path]:
    """Writes a run and a good run. Each ends with a setting, and the first with a line too."""
    endings = {"run.log": f"planted_size=8\n{_PLANTED_LINE}\n", "good.log": "planted_size=4\n"}
    for seed, (name, ending) in enumerate(endings.items()):
        generate.write(kind, folder / name, megabytes, seed)
        with (folder / name).open("a") as log:
            log.write(ending)
    return folder / "run.log", folder / "good.log"


def has_found_the_planted(comparison: Run) -> bool:
    """Whether it lists the line, and lists the setting or says that it had too many."""
    summary = json.loads(comparison.output)
    found = summary["baseline"]
    caps = [notice for notice in summary["notices"] if "too many settings" in notice]
    for notice in caps:
        print("   ", notice, flush=True)
    settings = [(each["name"], each["old"], each["new"]) for each in found["settings"]]
    lines = [each["text"] for each in found["only_here"]]
    return _PLANTED_LINE in lines and (("planted_size", "4", "8") in settings or bool(caps))


def measure(title: str, run: Path, good: Path, runs: int) -> tuple[float, Run]:
    """Prints one pair's row. Returns the ratio of the times, and the best comparison."""
    compare = OURS._replace(command=[*OURS.command, "--baseline", str(good.absolute())])
    # In turns, so that a slow spell of the machine falls on all three.
    turns = [(OURS.measure(run), OURS.measure(good), compare.measure(run)) for _ in range(runs)]
    first, second, both = map(min, zip(*turns, strict=True))
    apart = first.seconds + second.seconds
    cpu_ratio = both.cpu_seconds / (first.cpu_seconds + second.cpu_seconds)
    print(
        f"{title:20} two summaries {apart:.2f} s   comparison {both.seconds:.2f} s "
        f"{both.megabytes:.0f} MB   {both.seconds / apart:.2f}x ({cpu_ratio:.2f}x in CPU time)",
        flush=True,
    )
    return both.seconds / apart, both


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--megabytes", type=int, default=100, help="of each log")
    add("--runs", type=int, default=3)
    add("--only", nargs="*", choices=generate.SIZED_IN_MEGABYTES, default=["regular", "varied"])
    add("--pair", nargs=2, type=Path, metavar=("RUN", "GOOD"), help="also two logs of your own")
    args = parser.parse_args()
    if min(args.megabytes, args.runs) < 1:
        parser.error("--megabytes and --runs must be at least 1")

    ratios = [measure("your pair", *args.pair, args.runs)[0]] if args.pair else []
    for kind in args.only:
        with tempfile.TemporaryDirectory() as folder:
            pair = write_pair(kind, Path(folder), args.megabytes)
            ratio, comparison = measure(f"{kind}, {args.megabytes} MB", *pair, args.runs)
        ratios.append(ratio)
        if not has_found_the_planted(comparison):
            sys.exit(f"The comparison of the {kind} logs missed what was planted.")
    if max(ratios, default=0) > _MOST_TIMES_SLOWER:
        sys.exit(f"A comparison took over {_MOST_TIMES_SLOWER} times as long.")


if __name__ == "__main__":
    main()
