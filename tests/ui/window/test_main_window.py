"""The whole window, with real files and real workers."""

import os
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMessageBox

from viewer.engine.live.events import Analysed, Target
from viewer.model import Outcome, Run, Severity
from viewer.system.user_folders import signatures_dir
from viewer.ui.settings import load_settings

Key = Qt.Key
Modifier = Qt.KeyboardModifier


def steps(count):
    return "".join(f"step {number} done\n" for number in range(count))


def traceback(message):
    return (
        "Traceback (most recent call last):\n"
        '  File "/home/ada/train.py", line 7, in <module>\n'
        "    main()\n"
        f"{message}\n"
    )


FAILURE = traceback("ValueError: the widget has no flange")


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "train.log"
    path.write_text(steps(200) + FAILURE)
    return path


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def diagnosis(tab):
    return tab.panes.diagnosis.browser.toPlainText()


def test_a_failed_log_opens_on_its_cause(main_window, open_tab, log, until, press):
    tab = open_tab(log)
    assert tab.pane.current_line == 204
    assert "the widget has no flange" in diagnosis(tab)
    assert main_window.windowTitle().startswith("train.log")
    assert QApplication.focusWidget() is tab.pane.view
    until(lambda: main_window.status.summary.text().startswith("204 lines · 1 error"))

    press(Key.Key_C, Modifier.ControlModifier | Modifier.ShiftModifier)
    copied = QGuiApplication.clipboard().text()
    assert "no flange" in copied
    assert "/home/ada" not in copied

    worker = tab.client.pid
    press(Key.Key_W, Modifier.ControlModifier)
    assert main_window.welcome.isVisible()
    assert main_window.settings.recent_files == [str(log)]
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


def test_f6_visits_each_cause_in_a_folder_and_wraps(open_tab, tmp_path, press):
    (tmp_path / "a.log").write_text(FAILURE + steps(100) + FAILURE)
    (tmp_path / "b.log").write_text(steps(3))
    (tmp_path / "c.log").write_text(steps(9) + traceback("KeyError: 'lr'"))
    tab = open_tab(tmp_path)
    tab.selection.go_to("a.log", 1)
    visited = []
    for modifier in [Modifier.NoModifier] * 4 + [Modifier.ShiftModifier]:
        press(Key.Key_F6, modifier)
        visited.append((tab.files.shown.name, tab.pane.current_line))
    assert visited == [("a.log", 4), ("a.log", 108), ("c.log", 13), ("a.log", 4), ("c.log", 13)]
    assert "KeyError" in tab.selection.entry.problem.cause.text


def test_u_goes_to_the_line_that_shows_the_outcome(open_tab, log, press):
    tab = open_tab(log)
    run = Run(Outcome.FAILED, file="train.log", line=120)
    tab.state.update(Analysed(replace(tab.state.analysis, run=run)))
    tab.show_state()
    press(Key.Key_U)
    assert tab.pane.current_line == 120


def test_a_new_error_is_shown_but_never_moves_a_reader(open_tab, log, until, press):
    log.write_text(steps(200))
    tab = open_tab(log)
    assert "No error found" in diagnosis(tab)
    press(Key.Key_Down)
    line = tab.pane.current_line
    append(log, FAILURE)
    until(lambda: "no flange" in diagnosis(tab))
    assert tab.pane.current_line == line


def test_an_error_marks_a_tab_behind_and_a_new_run_sets_it_apart(main_window, open_tab, log, until):
    log.write_text(steps(50))
    tab = open_tab(log)
    main_window.open_targets([Target(text="another log\n")])
    append(log, FAILURE)
    until(lambda: tab.unseen)
    until(lambda: not tab.pane.following)
    assert tab.pane.current_line == 54
    append(log, "cleaning up\n")
    until(lambda: tab.pane.following)
    main_window.tabs.bring_forward(tab)
    assert not tab.unseen

    log.write_text(steps(2))
    until(lambda: [entry.previous for entry in tab.state.entries.values()] == [True])
    assert "line 1" in tab.notices.texts[0]
    tab.selection.choose(*tab.state.entries.values())
    assert "train.py" in diagnosis(tab)


def test_a_marked_cause_is_exported_and_can_be_undone(open_tab, log, press):
    tab = open_tab(log)
    tab.pane.go_to_line(11)
    press(Key.Key_K, Modifier.ControlModifier)
    press(Key.Key_C, Modifier.ControlModifier | Modifier.ShiftModifier)
    assert "step 10 done" in QGuiApplication.clipboard().text()
    assert tab.state.analysis.problems[0].cause.line == tab.run.line == 11
    press(Key.Key_K, Modifier.ControlModifier | Modifier.ShiftModifier)
    assert tab.state.analysis.problems[0].cause.line == tab.pane.current_line == 204


def test_harmless_is_undone_and_broken_signatures_are_named(main_window, open_tab, log, until):
    tab = open_tab(log)
    until(main_window.commands["treat_as_harmless"].isEnabled)
    main_window.commands.trigger("treat_as_harmless")
    until(lambda: [each.severity for each in tab.state.analysis.problems] == [Severity.NOTE])
    main_window.commands.trigger("undo_harmless")
    until(lambda: tab.state.errors)
    assert not list(signatures_dir().iterdir())

    (signatures_dir() / "broken.yaml").write_text("version: 1\nsignatures: [")
    until(lambda: any("broken.yaml" in text for text in tab.notices.texts))


def test_a_line_of_a_log_without_problems_can_be_taught(main_window, open_tab, tmp_path, until):
    (tmp_path / "brew.log").write_text("kettle on\n10:00:07 INFO pot 12 left cold\nkettle off\n")
    tab = open_tab(tmp_path / "brew.log")
    until(lambda: not tab.loading)
    assert not tab.state.analysis.problems
    tab.pane.go_to_line(2)
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().save_button.click())
    main_window.commands.trigger("signature_from_line")
    until(lambda: tab.state.analysis.problems)
    (problem,) = tab.state.analysis.problems
    assert (problem.title, problem.diagnosis.id) == ("pot 12 left cold", "user.pot-left-cold")


def test_a_good_run_tells_new_from_already_there(open_tab, log, tmp_path, until):
    good = tmp_path / "good.log"
    good.write_text(FAILURE)
    append(log, steps(100) + traceback("KeyError: 'lr'"))
    tab = open_tab(log)
    tab.baseline.read(str(good))
    until(lambda: tab.state.baseline)
    entries = tab.state.entries.values()
    assert [(each.problem.cause.line, each.known) for each in entries] == [
        (308, False),
        (204, True),
    ]
    tab.baseline.read(str(tmp_path / "none.log"))
    assert tab.state.baseline is None
    until(lambda: tab.notices.texts)
    assert "does not exist" in tab.notices.texts[0]


def test_what_cannot_be_read_gets_a_sentence(main_window, tmp_path, until):
    binary, late = tmp_path / "model.bin", tmp_path / "late.log"
    binary.write_bytes(bytes(range(256)) * 40)
    main_window.open_targets([Target((str(late),)), Target((str(binary),))])
    waiting, refused = main_window.tabs.all
    until(lambda: "model.bin" in refused.message.text() and "late.log" in waiting.message.text())
    assert waiting.message.isVisible()
    late.write_text(FAILURE)
    until(lambda: waiting.state.errors)
    assert not waiting.message.isVisible()


def test_the_log_stays_readable_when_the_worker_dies(open_tab, log, until, press):
    tab = open_tab(log)
    psutil.Process(tab.client.pid).kill()
    until(lambda: tab.notices.texts)
    assert tab.pane.line_text(1) == "step 0 done"
    append(log, steps(1))
    press(Key.Key_F5)
    until(lambda: tab.state.analysis.inputs[0].lines == 205)
    assert not tab.notices.texts


def test_paste_and_drop_open_tabs(main_window, log, until, qtbot):
    QGuiApplication.clipboard().setText(FAILURE)
    qtbot.keyClick(main_window, Key.Key_V, Modifier.ControlModifier)
    until(lambda: main_window.tabs.current.state.errors)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(log))])
    for _ in range(2):
        drop = QDropEvent(
            QPointF(), Qt.DropAction.MoveAction, data, Qt.MouseButton.NoButton, Modifier.NoModifier
        )
        main_window.dropEvent(drop)
    assert [tab.name for tab in main_window.tabs.all] == ["Pasted text", "train.log"]


def test_a_command_shows_its_state_and_closing_asks(main_window, open_tab, until):
    script = "import time; print('[3/12] Building', flush=True); time.sleep(60)"
    tab = open_tab(Target(command=(sys.executable, "-c", script), cwd=str(Path.cwd())))
    assert tab.run_bar.phase.text() == "Running"
    QTimer.singleShot(0, lambda: main_window.findChild(QMessageBox).defaultButton().click())
    assert not main_window.close()
    until(main_window.commands["stop"].isEnabled)
    main_window.commands.trigger("stop")
    until(lambda: tab.run_bar.phase.text() == "Stopped")
    assert not tab.state.errors
    main_window.commands.trigger("rerun")
    until(lambda: tab.running)


def test_closing_a_tab_says_so_if_its_command_runs_on(main_window, open_tab, nothing_can_be_killed):
    script = "import os, time; print(os.getpid(), flush=True); time.sleep(60)"
    tab = open_tab(Target(command=(sys.executable, "-c", script)))
    pid = int(next(tab.client.spool.folder.glob("*.log")).read_text())
    main_window.tabs.remove(tab)
    assert "could not be stopped" in main_window.findChild(QMessageBox).text()
    nothing_can_be_killed()
    psutil.Process(pid).kill()


def test_no_two_commands_share_a_key(main_window, open_tab, log):
    open_tab(log)
    actions = main_window.findChildren(QAction)
    everywhere = [a for a in actions if a.shortcutContext() == Qt.ShortcutContext.WindowShortcut]
    keys = [key.toString() for action in everywhere for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 50


def test_tab_reaches_every_pane(main_window, open_tab, log, press):
    (log.parent / "other.log").write_text(steps(1))
    tab = open_tab(log.parent)
    press(Key.Key_F9)
    reached = set()
    for _ in range(15):
        press(Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    panes = {tab.panes.problems, tab.files.chooser.box, tab.pane.view, tab.panes.diagnosis.browser}
    assert reached > panes
    assert all(widget.accessibleName() or widget.text() for widget in reached)


def test_theme_and_panes_are_remembered(main_window, open_tab, log, press):
    open_tab(log)
    main_window.menus.theme_chosen.emit("dark")
    press(Key.Key_F9, Qt.KeyboardModifier.ShiftModifier)
    assert QApplication.palette().base().color().lightness() < 60
    main_window.shut_down()
    settings, _ = load_settings()
    assert (settings.theme, settings.show_problems, settings.show_diagnosis) == (
        "dark",
        True,
        False,
    )


def test_the_status_bar_gives_the_time_of_the_current_line(main_window, open_tab, until, log):
    log.write_text("start\n2025-03-01 10:00:07,120 INFO loading\n" + FAILURE + steps(200))
    tab = open_tab(log)
    tab.pane.set_following(False)
    tab.pane.go_to_line(4)
    until(lambda: main_window.status.position.text() == "line 4 · 2025-03-01 10:00:07.120")
    tab.pane.go_to_line(1)
    until(lambda: main_window.status.position.text() == "line 1")
