"""The programs that the benchmark times, and how to tell that each did its work."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

# A program that takes longer is taken to hang.
_MOST_SECONDS = 600
_LNAV_COUNT = ["-c", ";SELECT sum(lines) FROM lnav_file", "-c", ":write-csv-to -"]


class Run(NamedTuple):
    """What one process took and printed."""

    seconds: float
    megabytes: float
    output: bytes
    cpu_seconds: float


class Unfinished(Exception):
    """A program did not get through a log. The message says how that showed."""


class Tool(NamedTuple):
    """A command that takes a log as its last argument."""

    name: str
    command: Sequence[str]
    folder: Path | None = None  # to run in
    good_statuses: Sequence[int] = (0,)

    def measure(self, log: Path) -> Run:
        """Runs the command once. Raises Unfinished if it fails."""
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen(
                [*self.command, log.absolute()],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.DEVNULL,
            )
            timer = threading.Timer(_MOST_SECONDS, process.kill)
            timer.daemon = True
            timer.start()
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            timer.cancel()
            code = process.returncode = os.waitstatus_to_exitcode(status)
            if code not in self.good_statuses:
                raise Unfinished(f"signal {-code}" if code < 0 else f"status {code}")
            output.seek(0)
            return Run(
                seconds, usage.ru_maxrss / 1024, output.read(), usage.ru_utime + usage.ru_stime
            )


LNAV = Tool("lnav", ["lnav", "-n", "-q"])
RIPGREP = Tool("rg", ["rg", "-c", "-i", "error"], good_statuses=(0, 1))  # 1 is "no match"
WC = Tool("wc", ["wc", "-l"])


def faultlens(name: str, checkout: Path) -> Tool:
    """The summary of a checkout. Python looks in the working folder before what is installed."""
    return Tool(name, [sys.executable, "-m", "viewer", "summary", "--format", "json"], checkout)


def installed(*tools: Tool) -> list[Tool]:
    return [tool for tool in tools if shutil.which(tool.command[0])]


def check_lnav(log: Path) -> None:
    """Raises Unfinished unless lnav indexes every line, which its status alone does not prove."""
    answer = LNAV._replace(command=[*LNAV.command, *_LNAV_COUNT]).measure(log).output.split()
    indexed = int(answer[-1]) if answer and answer[-1].isdigit() else 0
    lines = sum(map(_count_lines, log.iterdir() if log.is_dir() else [log]))
    if indexed < lines:
        raise Unfinished(f"{indexed:,} of {lines:,} lines")


def _count_lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))
