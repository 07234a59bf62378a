"""Runs Faultlens beside lnav, ripgrep and wc, and prints the ratios: python benchmarks/run.py

Times are wall seconds of whole processes, the best of a few runs. On a shared machine only the
ratios can be compared from one run to the next.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import failures
import generate
import tools
from tools import LNAV, RIPGREP, WC, Run, Tool, Unfinished

OURS = tools.faultlens("ours", Path(__file__).resolve().parents[1])
ROWS = ["small", "logs", *generate.KINDS]
# The size of each kind, as a share of the regular log's.
_SHARES: dict[str, list[float]] = {
    "regular": [1],
    "varied": [0.02],
    "storm": [0.1],
    "rank-storm": [0.1],
    "different": [0.01, 0.1],
    "folder": [0.25],
}
_INCIDENTS_PER_PIECE = {"storm": 1, "rank-storm": failures.RANKS_IN_STORM}
# A program is not run again on a log on which it has spent this long.
_ENOUGH_SECONDS = 10


def compare(title: str, log: Path, runs: int, peers: Sequence[Tool]) -> Run:
    """Prints one log's row, and returns our best run."""
    timed: dict[str, list[Run]] = {tool.name: [] for tool in (OURS, *peers)}
    unfinished: dict[str, Unfinished] = {}
    # In turns, so that a slow spell of the machine falls on all of them.
    for turn in range(runs):
        for tool in (OURS, *peers):
            spent = sum(run.seconds for run in timed[tool.name])
            if tool.name in unfinished or spent > _ENOUGH_SECONDS:
                continue
            try:
                if tool is LNAV and turn == 0:
                    tools.check_lnav(log)
                timed[tool.name].append(tool.measure(log))
            except Unfinished as reason:
                if tool is OURS:
                    sys.exit(f"Faultlens failed on {title}: {reason}")
                unfinished[tool.name] = reason
    ours = min(timed.pop(OURS.name))
    cells = [f"{title:26} {ours.seconds:6.2f} s {ours.megabytes:4.0f} MB"]
    for name, theirs in timed.items():
        if name in unfinished:
            cells.append(f"{name} did not finish ({unfinished[name]})")
        else:
            seconds = min(theirs).seconds
            cells.append(f"{name} {seconds:.2f} s (ours {ours.seconds / seconds:.2f}x)")
    print("   ".join(cells), flush=True)
    return ours


def make(kind: str, path: Path, size: int) -> int:
    """Writes a log in a process of its own, since a child's peak memory starts at its parent's."""
    command = [sys.executable, generate.__file__, kind, str(path), str(size)]
    return int(subprocess.check_output(command).split()[0])


def logs_in(folder: Path) -> list[Path]:
    """The files at any depth, but for hidden ones, Markdown, and a log's labels in JSON."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts)
    ]
    labels = {path.with_suffix(".json") for path in files if path.suffix != ".json"}
    return [path for path in files if path.suffix != ".md" and path not in labels]


def join(logs: Sequence[Path], path: Path) -> None:
    """Writes the logs end to end."""
    with path.open("wb") as joined:
        for log in logs:
            with log.open("rb") as file:
                shutil.copyfileobj(file, joined)


def check_counts(kind: str, pieces: int, run: Run) -> None:
    """Ends the benchmark if the summary has lost incidents without saying so."""
    summary = json.loads(run.output)
    counts = [problem["count"] for problem in summary["problems"]]
    if kind in _INCIDENTS_PER_PIECE and counts != [wanted := pieces * _INCIDENTS_PER_PIECE[kind]]:
        sys.exit(f"counted {counts}, but wrote {wanted}")
    if kind == "warnings" and sum(counts) != pieces:
        tally = f"counted {sum(counts):,} of {pieces:,} warnings"
        notices = [notice for notice in summary["notices"] if "left out" in notice]
        if not notices or sum(counts) > pieces:
            sys.exit(f"{tally}, and no notice explains it")
        print(f"    {tally}:", *notices, flush=True)


def time_kind(kind: str, folder: Path, args: argparse.Namespace, against: list[Tool]) -> None:
    """Prints the rows of one generated kind."""
    log = folder / ("ranks" if kind == "folder" else "run.log")
    peers = tools.installed(LNAV) if kind == "folder" else tools.installed(LNAV, RIPGREP, WC)
    if kind in generate.SIZED_IN_LINES:
        sizes, unit = [args.lines], "lines"
    else:
        sizes, unit = [max(1, round(args.megabytes * share)) for share in _SHARES[kind]], "MB"
    runs = 1 if kind == "different" else args.runs
    for size in dict.fromkeys(sizes):
        pieces = make(kind, log, size)
        run = compare(f"{kind}, {size:,} {unit}", log, runs, [*against, *peers])
        check_counts(kind, pieces, run)
    if kind == "regular" and args.tenfold:
        size = 10 * args.megabytes
        make(kind, log, size)
        compare(f"{kind}, {size:,} MB", log, 1, [*against, *tools.installed(WC)])


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--megabytes", type=int, default=1000, help="of the regular log; others are a share of it")
    add("--lines", type=int, default=200_000, help=f"of {', '.join(generate.SIZED_IN_LINES)}")
    add("--runs", type=int, default=3)
    add("--tenfold", action="store_true", help="also a regular log ten times the size")
    add(
        "--logs",
        type=Path,
        action="append",
        default=[],
        metavar="FOLDER",
        help="also a folder's logs, joined end to end; give it again for another row",
    )
    add("--only", nargs="+", choices=ROWS, default=ROWS, metavar="KIND", help=", ".join(ROWS))
    add("--against", type=Path, metavar="CHECKOUT", help="also time another checkout, in turns")
    args = parser.parse_args()
    if min(args.megabytes, args.lines, args.runs) < 1:
        parser.error("--megabytes, --lines and --runs must be at least 1")
    if args.against and not (args.against / "viewer" / "__main__.py").is_file():
        parser.error(f"{args.against} is not a checkout of Faultlens")
    if args.only == ["logs"] and not args.logs:
        parser.error("--only logs needs --logs FOLDER")
    for folder in args.logs:
        if not logs_in(folder):
            parser.error(f"{folder} is not a folder of logs")
    return args


def main() -> None:
    args = arguments()
    against = [tools.faultlens("against", args.against)] if args.against else []
    for tool in tools.installed(LNAV, RIPGREP):
        version = subprocess.run([tool.name, "-V"], capture_output=True, text=True).stdout
        print(version.partition("\n")[0], flush=True)

    with tempfile.TemporaryDirectory() as temporary:
        if "small" in args.only:
            compare("small log", failures.EXAMPLES / "ascend.log", 10, against)
        for folder in args.logs:
            log = Path(temporary, "run.log")
            join(logs_in(folder), log)
            title = f"{folder.resolve().name}, {log.stat().st_size / 10**6:.1f} MB"
            compare(title, log, args.runs, [*against, *tools.installed(LNAV, RIPGREP, WC)])
        for kind in generate.KINDS:
            if kind in args.only:
                time_kind(kind, Path(temporary), args, against)


if __name__ == "__main__":
    main()
