"""Comparing with a good run in the whole window, with real files and real workers."""

import json
import os
import sys
import threading

import pytest
from PySide6.QtCore import Qt

from viewer.engine.live.events import Target
from viewer.report.formats import Format
from viewer.report.render import render

STEPS = [f"step {number} done" for number in range(50)]
GOOD = ["micro_batch=4", *STEPS, "flash attention is on", "the weights are loaded"]
RUN = ["micro_batch=8", *STEPS, "falling back to eager attention", "the weights are loaded"]


def written(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def rows(table):
    return [(each.line, each.text) for each in table.links]


def marked(tab):
    return list(tab.pane.view.document.differing)


@pytest.fixture
def compare(open_tab, until):
    def compare_(run, good):
        tab = open_tab(run)
        tab.baseline.read(str(good))
        until(lambda: tab.state.analysis.differences)
        return tab

    return compare_


@pytest.fixture
def tab(compare, tmp_path):
    return compare(written(tmp_path / "run.log", RUN), written(tmp_path / "good.log", GOOD))


@pytest.fixture
def click(qtbot):
    def click_(table, column):
        where = table.rows.visualRect(table.rows.model().index(0, column)).center()
        qtbot.mouseClick(table.rows.viewport(), Qt.MouseButton.LeftButton, pos=where)

    return click_


def test_the_differences_are_listed_marked_and_can_be_shown_alone(tab, press, until):
    pane = tab.differences
    assert rows(pane.settings) == [(1, "micro_batch 4 → 8")]
    assert rows(pane.only_here) == [(52, "falling back to eager attention")]
    assert rows(pane.only_in_good_run) == [(52, "flash attention is on")]
    assert marked(tab) == [1, 52]
    tab.pane.setFocus()
    press(Qt.Key.Key_D)
    until(lambda: list(tab.pane.view.document.rows.kept) == [1, 52])
    pane.stopped.emit()
    until(lambda: tab.pane.status.kept == len(RUN))
    assert marked(tab) == []
    assert not pane.isVisible()
    assert not tab.pane.commands["differences_only"].isEnabled()


def test_a_row_leads_to_its_line_in_either_run(tab, main_window, click, until):
    click(tab.differences.only_here, column=1)
    assert tab.pane.current_line == 52
    click(tab.differences.only_in_good_run, column=1)
    assert main_window.tabs.current is tab
    click(tab.differences.only_in_good_run, column=0)
    other = main_window.tabs.current
    until(lambda: other.pane.current_line == 52)
    assert other.pane.line_text(52) == "flash attention is on"


def test_the_comparison_follows_a_log_that_grows_and_starts_again(tab, tmp_path, until):
    with (tmp_path / "run.log").open("a") as log:
        log.write("the disk is nearly full\n")
    until(lambda: marked(tab) == [1, 52, 54])
    written(tmp_path / "run.log", GOOD)
    until(lambda: "No setting or kind of line differs" in tab.differences.message.text())
    assert marked(tab) == []


def test_a_command_that_ends_without_a_line_end_is_compared_to_its_end(compare, tmp_path, until):
    command = (sys.executable, "-c", "print('micro_batch=4'); print('out of patience', end='')")
    tab = compare(Target(command=command), written(tmp_path / "good.log", GOOD))
    until(lambda: rows(tab.differences.only_here) == [(2, "out of patience")])


def test_each_file_of_a_folder_has_its_own_marks(compare, tmp_path, click):
    for name, lines in {
        "run/a": GOOD,
        "run/b": [*GOOD, "the link is down"],
        "good/a": GOOD,
    }.items():
        written(tmp_path / f"{name}.log", lines)
    tab = compare(tmp_path / "run", tmp_path / "good")
    assert marked(tab) == []
    click(tab.differences.only_here, column=1)
    assert tab.files.shown.name.endswith("b.log")
    assert marked(tab) == [54]


def test_an_unwrapped_log_is_listed_and_exported_by_its_files_lines(compare, tmp_path, click):
    def records(name, *texts):
        time = "2025-03-01T10:00:00Z"
        lines = (json.dumps({"time": time, "level": "info", "message": each}) for each in texts)
        return written(tmp_path / name, lines)

    banner = "starting the server\nwith two more\nlines of text"
    tab = compare(records("run.log", banner, "the pool is empty"), records("good.log", banner))
    assert rows(tab.differences.only_here) == [(2, "the pool is empty")]
    click(tab.differences.only_here, column=1)
    assert marked(tab) == [tab.pane.current_line] == [4]
    assert "run.log:2)" in render(tab.state.for_export(), Format.TEXT, baseline=tab.state.baseline)


def test_more_warnings_than_the_window_lists_are_old_in_any_order(compare, tmp_path):
    names = [f"{a}{b}ing" for a in "ghijklmnopqrstuvwxyzGHIJKLMNOP" for b in "ghijklmnopqrstuvwxyz"]
    lines = [f"{it}.c:7:9: warning: unused variable '{it}' [-Wunused-variable]" for it in names]
    tab = compare(written(tmp_path / "run.log", lines[::-1]), written(tmp_path / "good.log", lines))
    assert tab.state.analysis.left_out
    assert {each.known for each in tab.state.entries.values()} == {True}
    assert tab.state.doubt is None


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_good_run_may_come_through_a_pipe(compare, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=written, args=(pipe, GOOD), daemon=True).start()
    tab = compare(written(tmp_path / "run.log", RUN), pipe)
    assert rows(tab.differences.settings) == [(1, "micro_batch 4 → 8")]
