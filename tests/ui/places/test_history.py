"""Back and Forward, in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier
FAILURE = 'Traceback (most recent call last):\n  File "a.py", line 3, in f\nValueError: no data\n'


@pytest.fixture
def back(press):
    return lambda: press(Key.Key_Left, ALT)


@pytest.fixture
def forward(press):
    return lambda: press(Key.Key_Right, ALT)


def top(tab):
    return tab.pane.view.screen_model.scroll.top.line


def test_each_kind_of_jump_is_retraced_and_arrows_are_not(open_tab, log, press):
    log.write_text(log.read_text() + FAILURE + "cleaning up\n")
    tab = open_tab(log)
    tab.marks.add("run.log", {150: ""})
    for key in (Key.Key_Home, Key.Key_Down, Key.Key_Down, Key.Key_BracketRight, Key.Key_C):
        press(key)
    tab.pane.commands["go_to_line"].trigger()
    dialog = tab.findChild(QInputDialog)
    dialog.textValueSelected.emit("77")
    tab.pane.go_to_line(78)
    seen = []
    for step in (tab.history.go_back,) * 5 + (tab.history.go_forward,) * 5:
        step()
        seen.append(tab.pane.current_line)
    assert seen == [303, 150, 3, 303, 303, 3, 150, 303, 78, 78]


def test_back_returns_to_the_screen_that_was_scrolled_to(open_tab, log, press, back, forward):
    tab = open_tab(log)
    tab.pane.view.scroll_by(120)
    press(Key.Key_End)
    back()
    assert (top(tab), tab.pane.following) == (121, False)
    press(Key.Key_Down)
    assert tab.pane.current_line == 121
    forward()
    assert tab.pane.following


def test_a_search_is_one_jump_from_before_the_typing(open_tab, log, press, back, until):
    tab = open_tab(log)
    press(Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    for text, line in (("shard 20", 20), ("shard 250", 250)):
        tab.pane.find_bar.field.setText(text)
        until(lambda line=line: top(tab) <= line < top(tab) + 40)
    press(Key.Key_Return)
    until(lambda: tab.pane.current_line == 250)
    back()
    assert (top(tab), len(tab.history.behind)) == (1, 0)


def test_the_side_buttons_lead_across_files_and_views(main_window, open_tab, job, until):
    def click(button):
        until(
            main_window.commands[
                "back" if button is Qt.MouseButton.BackButton else "forward"
            ].isEnabled
        )
        QTest.mouseClick(main_window.windowHandle(), button)
        return bool(tab.files.merged), *tab.files.place(tab.pane.current_line)

    tab = open_tab(job)
    until(lambda: tab.files.merged and tab.pane.status.line_count == 200)
    tab.selection.go_to("rank1.log", 30)
    tab.files.step(1)
    tab.selection.go_to("rank1.log", 80)
    assert click(Qt.MouseButton.BackButton) == (False, "rank0.log", 30)
    assert click(Qt.MouseButton.BackButton) == (True, "rank1.log", 30)
    assert click(Qt.MouseButton.ForwardButton) == (False, "rank0.log", 30)


def test_a_log_that_starts_again_has_no_way_back(main_window, open_tab, log, press, until):
    open_tab(log)
    press(Key.Key_End)
    until(main_window.commands["back"].isEnabled)
    log.write_text("another run\n")
    until(lambda: not main_window.commands["back"].isEnabled())


def test_the_status_bar_follows_a_change_of_file(main_window, open_tab, job, until):
    tab, position = open_tab(job), main_window.status.position
    until(lambda: tab.files.merged and not tab.files.merging.busy)
    tab.selection.go_to("rank1.log", 30)
    until(lambda: position.text().endswith("line 30 · 2025-03-01 10:00:30.100"))
    tab.files.step(1)
    until(lambda: position.text().startswith("line 30") and position.text().endswith("10:00:30"))
    tab.pane.view.scroll_by(50)
    tab.files.step(1)
    until(lambda: not position.text())


def test_s_shows_the_file_of_a_merged_line_and_back_returns(open_tab, job, press, until):
    tab = open_tab(job)
    until(lambda: tab.files.merged and tab.pane.view.document.rows.line_count == 200)
    tab.selection.go_to("rank1.log", 40)
    press(Qt.Key.Key_S)
    assert (tab.files.merged, tab.files.place(tab.pane.current_line)) == (None, ("rank1.log", 40))
    tab.history.go_back()
    assert tab.files.merged
