"""Closing a log and opening it again, in the real window."""

import gzip
import json
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from viewer.engine.live.events import Target
from viewer.system.user_folders import state_dir
from viewer.ui.places import store
from viewer.ui.window import main_window as window_module
from viewer.ui.window.main_window import MainWindow

FAILURE = 'Traceback (most recent call last):\n  File "a.py", line 3, in f\nValueError: no data\n'


@pytest.fixture
def close(main_window):
    return main_window.commands["close_tab"].trigger


@pytest.fixture
def second_window(qapp, main_window):
    """Makes another window, as the next start would."""
    windows = []

    def make():
        windows.append(MainWindow(qapp))
        windows[-1].show()
        return windows[-1]

    yield make
    for window in windows:
        window.shut_down()
        window.deleteLater()


def append(path, text):
    with path.open("a", newline="") as file:
        file.write(text)


def marks(tab):
    return [(mark.line, mark.note) for mark in tab.marks.all]


def leave_traces(tab, name="run.log"):
    tab.marks.add(name, {20: "look here", 30: ""})
    tab.selection.go_to(name, 150)
    tab.pane.view.scroll_by(3)


def test_a_grown_log_gets_all_back_however_its_path_is_typed(
    main_window, open_tab, log, close, until, monkeypatch
):
    append(log, FAILURE)
    monkeypatch.chdir(log.parent.parent)
    name = f"{log.parent.name}/run.log"
    tab = open_tab(name)
    tab.pane.go_to_line(299)
    main_window.commands["mark_cause"].setEnabled(True)
    main_window.commands.trigger("mark_cause")
    tab.pane.filter_bar.set_start(10)
    leave_traces(tab, name)
    top = tab.pane.view.screen_model.scroll.top
    close()
    (stored,) = state_dir().glob("log-*")
    assert not any(word in stored.read_text() for word in ("shard", "no data"))
    append(log, "cleaning up\n")
    tab = open_tab(log)
    until(lambda: tab.pane.status.kept == 295)
    assert (tab.pane.current_line, tab.pane.view.screen_model.scroll.top) == (150, top)
    assert marks(tab) == [(20, "look here"), (30, "")]
    assert (tab.state.errors[0].cause.text, tab.notices.texts) == ("read shard 299", [])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text[:-20],
        lambda text: text.replace("shard 200", "shard 2oo"),
        lambda text: text.replace("shard 300", "shard 999") + "more\n",
    ],
    ids=["truncated", "rewritten", "rewritten and longer"],
)
def test_another_log_gets_nothing(open_tab, log, close, change):
    tab = open_tab(log)
    tab.pane.filter_bar.set_start(10)
    leave_traces(tab)
    log.write_text(change(log.read_text()), newline="")  # before the tab can notice
    close()
    tab = open_tab(log)
    assert (marks(tab), tab.pane.current_line, tab.pane.status.filtered) == ([], 1, False)


def test_a_new_error_comes_first_and_back_leads_to_the_old_place(open_tab, log, close):
    leave_traces(open_tab(log))
    close()
    append(log, FAILURE)
    tab = open_tab(log)
    assert (tab.pane.current_line, len(tab.notices.texts)) == (303, 1)
    tab.history.go_back()
    assert (tab.pane.current_line, tab.notices.texts) == (150, [])
    close()
    assert open_tab(log).pane.current_line == 150


def test_following_goes_on_until_an_error_comes(open_tab, log, close, press, until):
    open_tab(log)
    press(Qt.Key.Key_End)
    close()
    append(log, "more\n" * 50)
    tab = open_tab(log)
    assert tab.pane.following
    append(log, FAILURE + "cleaning up\n")
    until(lambda: tab.pane.current_line == 353 and not tab.pane.following)


def test_a_log_that_was_only_looked_at_is_not_stored(open_tab, log, close):
    append(log, FAILURE)
    open_tab(log)
    close()
    assert not list(state_dir().glob("log-*"))


def test_a_folder_returns_to_its_view_and_each_file_keeps_its_own(open_tab, job, close, until):
    def reopen():
        close()
        tab = open_tab(job)
        until(lambda: not tab.files.merging.busy)
        return tab, (bool(tab.files.merged), *tab.files.place(tab.pane.current_line))

    tab = open_tab(job)
    until(lambda: tab.files.merged and tab.pane.status.line_count == 200)
    tab.marks.add("rank0.log", {5: "zero"})
    tab.marks.add("rank1.log", {7: "one"})
    tab.pane.filter_bar.set_start(4)
    tab.selection.go_to("rank1.log", 90)
    tab.pane.view.scroll_by(-3)
    position = tab.files.position()
    tab, place = reopen()
    assert (place, list(tab.pane.view.document.marks)) == ((True, "rank1.log", 90), [9, 14])
    until(lambda: tab.pane.status.kept == 197)
    assert tab.pane.view.screen_model.scroll.screen()[position.row].line == 180
    tab.files.step(-1)
    (job / "rank0.log").write_text("2025-03-01 11:00:00,000 INFO another run\n" * 9)
    tab, place = reopen()
    assert (place, marks(tab)) == ((False, "rank1.log", 90), [(7, "one")])


def test_a_packed_and_wrapped_log_is_restored(open_tab, tmp_path, close):
    record = {"log": "one\ntwo\n", "stream": "stdout", "time": "2025-03-01T10:00:00Z"}
    path = tmp_path / "run.log.gz"
    path.write_bytes(gzip.compress((json.dumps(record) + "\n").encode() * 100))
    tab = open_tab(path)
    leave_traces(tab, *tab.files.names)
    close()
    tab = open_tab(path)
    assert (tab.pane.current_line, [mark.number for mark in tab.marks.all]) == (150, [10, 15])


def test_two_windows_keep_each_others_marks_without_closing(open_tab, log, second_window, until):
    def stored():
        files = store.load_log((str(log),)).files
        return files and files["run.log"].marks

    first = open_tab(log)
    first.marks.add("run.log", {1: "", 2: ""})
    until(stored)
    other = second_window()
    other.open_targets([Target((str(log),))])
    second = other.tabs.current
    until(lambda: second.marks.all)
    second.marks.add("run.log", {3: "theirs"})
    second.marks.remove(second.marks.all[:1])
    until(lambda: stored() == {2: "", 3: "theirs"})
    first.marks.add("run.log", {4: "ours"})
    until(lambda: stored() == {2: "", 3: "theirs", 4: "ours"})


def test_a_log_opens_although_its_state_points_nowhere_or_cannot_be_saved(
    main_window, open_tab, log, close, until
):
    leave_traces(open_tab(log))
    close()
    (path,) = state_dir().glob("log-*")
    data = json.loads(path.read_text())
    data["position"]["line"] = data["files"]["run.log"]["marks"][0][0] = 2**31 - 1
    path.write_text(json.dumps(data | {"filter": {"version": 1, "terms": [7]}}))
    tab = open_tab(log)
    assert [each.line for each in tab.marked_lines()] == [30]
    assert tab.pane.view.screen_model.scroll.screen()
    path.unlink()
    path.mkdir()
    tab.marks.add("run.log", {5: ""})
    until(lambda: "cannot be saved" in main_window.status.message.text())


def test_the_last_tabs_are_offered_without_commands(open_tab, log, job, second_window, until):
    for target in (log, Target(command=(sys.executable, "-c", "print(1)")), Target(text="a"), job):
        open_tab(target)
    until(lambda: len(store.load_tabs()) == 2)
    window = second_window()
    assert (window.tabs.all, window.welcome.reopen.text()) == ([], "Reopen the Last 2 Tabs")
    window.welcome.reopen.click()
    assert [Path(*tab.target.paths) for tab in window.tabs.all] == [log, job]


def test_a_closed_tab_is_offered_unless_its_log_has_gone(main_window, open_tab, log, close):
    reopen = main_window.commands["reopen_tabs"].trigger
    open_tab(log)
    close()
    reopen()
    assert len(main_window.tabs.all) == 1
    close()
    log.unlink()
    reopen()
    assert main_window.tabs.all == []
    assert "No longer there" in main_window.status.message.text()


@pytest.mark.parametrize("agrees", [True, False])
def test_clearing_the_recent_logs_forgets_all_if_the_user_agrees(
    main_window, open_tab, log, close, monkeypatch, agrees
):
    leave_traces(open_tab(log))
    close()
    monkeypatch.setattr(window_module, "may_forget_marks", lambda _: agrees)
    main_window.commands.trigger("clear_recent")
    assert main_window.welcome.reopen.isVisible() is not agrees
    assert bool(marks(open_tab(log))) is not agrees
