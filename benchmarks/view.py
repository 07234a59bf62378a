"""Times the log pane on one log: python benchmarks/view.py LOG [--find TEXT]

Painting and searching are given in CPU time as well as wall time, because a busy machine
stretches the second. With no display, the pane is painted off screen.
"""

import argparse
import itertools
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from viewer.engine.live.events import Opened
from viewer.model import Block, BlockKind, BlockUpdate, Level
from viewer.scan.search import Query
from viewer.source.spool import Spool
from viewer.system.memory import hide_from_collector
from viewer.ui.app.application import create_application
from viewer.ui.app.warm_up import warm_up
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.pane import LogPane
from viewer.ui.lower.matches.page import MatchesPage
from viewer.ui.tab.files import LogFiles
from viewer.ui.theme.colours import LIGHT, load_theme

FRAMES = 200
BLOCKS = 200_000
FILES = 2000


def frames(name: str, move: Callable[[], None]) -> None:
    """Report what it costs to move and then paint."""
    costs = []
    for _ in range(FRAMES):
        start = time.thread_time()
        move()
        QApplication.processEvents()
        costs.append((time.thread_time() - start) * 1000)
    worst = statistics.quantiles(costs, n=20)[-1]
    print(f"{name:28} median {statistics.median(costs):.1f} ms CPU, 95th percentile {worst:.1f} ms")


def job(
    name: str, pane: LogPane, start: Callable[[], object], is_busy: Callable[[], object] = bool
) -> float:
    """Report a background job and the longest that the window stalled. Returns its wall time."""
    loop, timer = QEventLoop(), QTimer(interval=10)
    began, cpu = time.perf_counter(), time.process_time()
    ticks = [(began, time.thread_time())]

    def tick() -> None:
        ticks.append((time.perf_counter(), time.thread_time()))
        if not (pane.view.document.busy or is_busy()):
            loop.quit()

    timer.timeout.connect(tick)
    start()
    timer.start()
    loop.exec()
    timer.stop()
    cpu = time.process_time() - cpu
    gaps = [(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(ticks)]
    wall_stall, cpu_stall = (max(column) * 1000 for column in zip(*gaps, strict=True))
    print(
        f"{name:28} {cpu:.2f} s CPU, {ticks[-1][0] - began:.2f} s wall; "
        f"longest stall {cpu_stall:.0f} ms CPU, {wall_stall:.0f} ms wall"
    )
    return ticks[-1][0] - began


def ripgrep(log: Path, text: str, ours: float) -> None:
    if not shutil.which("rg"):
        return
    version = subprocess.run(["rg", "--version"], capture_output=True, text=True).stdout
    began = time.perf_counter()
    subprocess.run(["rg", "-c", "-a", "-i", "-F", "--", text, log], capture_output=True)
    wall = time.perf_counter() - began
    print(
        f"{version.splitlines()[0]:28} {wall:.2f} s wall; find takes {ours / wall:.1f} times that"
    )


def many_blocks(line_count: int) -> BlockUpdate:
    """As many blocks as the engine ever gives, each with a fold inside it."""
    blocks = []
    for first in range(1, line_count - 12, max(line_count // BLOCKS, 20)):
        inner = Block(BlockKind.DETAIL, ((first + 2, first + 8),), "library frames")
        blocks.append(Block(BlockKind.ERROR, ((first, first + 10),), children=(inner,)))
    hide_from_collector(blocks)  # as the client does with those that it receives
    return BlockUpdate(tuple(blocks[:BLOCKS]), ())


def find_in_all_files(log: Path, folder: Path, spool: Spool, text: str) -> None:
    """List the matches in a folder of the log and many small files, which each hold its start."""
    window, paths = QWidget(), [log]
    files = LogFiles(load_theme(LIGHT), spool, window)
    with log.open("rb") as file:
        start = file.read(20_000)
    for number in range(FILES):
        paths.append(folder / f"rank{number}.log")
        paths[-1].write_bytes(start)
    for path in reversed(paths):
        files.open(Opened(path.name, path, "UTF-8"))
    page = MatchesPage(files)
    page.resize(1600, 300)
    page.show()
    for each in (text, "e"):
        find = partial(page.find_all, Query(each))
        job(f"find all {each[:16]!r}", files.pane, find, lambda: page.search and page.search.busy)
        print(f"{'':28} {page.summary.text()}")
    bar, choose = page.matches.verticalScrollBar(), random.Random(1).randint
    frames("scrolling the matches", lambda: bar.setValue(bar.value() + 3))
    frames("a jump in the matches", lambda: bar.setValue(choose(0, bar.maximum())))
    page.shut_down()
    files.pane.close_log()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the log pane on one log.")
    parser.add_argument("log", type=Path)
    parser.add_argument("--find", default="segmentation fault", help="a selective search")
    arguments = parser.parse_args()
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    create_application([])
    pane = LogPane(load_theme(LIGHT))
    pane.resize(1600, 920)
    pane.show()
    QTest.qWaitForWindowExposed(pane)
    warm_up()
    time.sleep(2)  # start-up is timed with the window, not here
    QApplication.processEvents()

    def open_log() -> None:
        began = time.perf_counter()
        pane.set_log(str(arguments.log), arguments.log)
        pane.view.viewport().repaint()
        print(f"{'first text':28} {(time.perf_counter() - began) * 1000:.0f} ms wall")

    job("index", pane, open_log)
    line_count, choose = pane.index.line_count, random.Random(1).randint
    print(f"{line_count:,} lines, {pane.view.screen_model.scroll.height} rows on screen")
    frames("scrolling by three rows", lambda: pane.view.scroll_by(3))
    frames("painting the whole screen", pane.view.viewport().update)
    frames("after a jump", lambda: pane.go_to_line(choose(1, line_count)))

    pane.commands["find"].trigger()
    QTest.qWait(300)
    seconds = job("selective find", pane, lambda: pane.find_bar.field.setText(arguments.find))
    ripgrep(arguments.log, arguments.find, seconds)
    job("find 'e'", pane, lambda: pane.find_bar.field.setText("e"))
    pane.commands["dismiss"].trigger()

    update = many_blocks(line_count)
    job(f"taking {len(update.settled):,} blocks", pane, lambda: pane.add_blocks(update))
    job("fold all", pane, pane.commands["fold_all"].trigger)
    job("problems only", pane, lambda: pane.set_problems_only(True))
    pane.filter_bar.clear()
    levels = pane.filter_bar.level
    for level in (Level.ERROR, Level.WARNING, Level.INFO):
        choose_level = partial(levels.setCurrentIndex, levels.findData(int(level)))
        job(f"filter by level, {level.name.lower()}", pane, choose_level)
        pane.filter_bar.clear()
    absent = [Term(f"no such text {number}") for number in range(7)]
    for terms in ([Term(arguments.find)], [Term(arguments.find), *absent]):
        job(f"filter by terms, {len(terms)}", pane, partial(pane.filter_bar.terms.set_terms, terms))
        pane.filter_bar.clear()
    job("filter by stream", pane, lambda: pane.filter_bar.choose_stream("rank3"))
    pane.filter_bar.clear()
    pane.go_to_line(line_count // 2)
    job("filter by time", pane, pane.commands["only_before"].trigger)
    pane.close_log()
    with tempfile.TemporaryDirectory() as folder, Spool() as spool:
        find_in_all_files(arguments.log, Path(folder), spool, arguments.find)


if __name__ == "__main__":
    main()
