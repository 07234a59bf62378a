"""Marks, their notes and their page, in the real window."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from viewer.model import MarkedLine
from viewer.ui.lower.pane import PageName

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def answer(main_window, until):
    """Write a note in the dialog that is open, and return the one that it had."""

    def answer_(note):
        (dialog,) = (it for it in main_window.findChildren(QInputDialog) if it.isVisible())
        before = dialog.textValue()
        dialog.setTextValue(note)
        dialog.accept()
        main_window.activateWindow()
        until(main_window.isActiveWindow)
        return before

    return answer_


def listed(tab):
    rows = tab.marks_page.rows
    items = map(rows.topLevelItem, range(rows.topLevelItemCount()))
    return [tuple(item.text(column) for column in (1, 2, 3)) for item in items]


def test_a_note_marks_its_line_and_shows_in_the_page(open_tab, log, press, answer):
    tab = open_tab(log)
    tab.selection.go_to("run.log", 40)
    press(Key.Key_M, SHIFT)
    answer("<b>slow</b> here")
    assert tab.lower_pane.showing is PageName.MARKS
    assert listed(tab) == [("40", "<b>slow</b> here", "read shard 40")]
    assert tab.marked_lines() == [MarkedLine("run.log", 40, "read shard 40", "<b>slow</b> here")]
    press(Key.Key_M)
    assert listed(tab) == []
    press(Key.Key_M)
    assert listed(tab) == [("40", "<b>slow</b> here", "read shard 40")]


def test_the_page_goes_to_edits_and_removes_by_keyboard(open_tab, log, press, answer):
    tab = open_tab(log)
    tab.marks.add("run.log", {10: "", 200: "old", 250: ""})
    press(Key.Key_7, Qt.KeyboardModifier.ControlModifier)
    press(Key.Key_Down)
    assert tab.pane.current_line == 200
    press(Key.Key_F2)
    assert answer("new") == "old"
    assert [row[:2] for row in listed(tab)] == [("10", ""), ("200", "new"), ("250", "")]
    press(Key.Key_Delete)
    assert list(tab.pane.view.document.marks) == [10, 250]
    press(Key.Key_Return)
    assert (tab.pane.current_line, tab.pane.view.hasFocus()) == (250, True)


def test_the_next_mark_is_sought_from_the_screen_and_selected_in_the_page(open_tab, log, press):
    tab = open_tab(log)
    tab.marks.add("run.log", {10: "", 200: "", 250: ""})
    tab.lower_pane.open_page(PageName.MARKS)
    tab.pane.setFocus()
    tab.pane.view.scroll_by(100)
    press(Key.Key_BracketRight)
    assert tab.pane.current_line == 200
    tab.marks_page.remove_button.click()
    assert [mark.line for mark in tab.marks.all] == [10, 250]


def test_a_note_goes_to_the_line_that_m_marks_when_the_current_one_is_hidden(
    open_tab, log, press, answer, until
):
    tab = open_tab(log)
    tab.selection.go_to("run.log", 40)
    tab.pane.filter_bar.set_start(100)
    until(lambda: not tab.pane.view.document.busy)
    press(Key.Key_M)
    press(Key.Key_M, SHIFT)
    answer("here")
    assert listed(tab) == [("100", "here", "read shard 100")]


def test_the_page_works_by_mouse_in_the_merged_view(open_tab, job, until, qtbot):
    tab = open_tab(job)
    until(lambda: tab.files.merged and tab.pane.status.line_count == 200)
    tab.marks.add("rank0.log", {90: ""})
    tab.marks.add("rank1.log", {5: ""})
    tab.lower_pane.open_page(PageName.MARKS)
    assert [line.file for line in tab.marked_lines()] == ["rank1.log", "rank0.log"]
    rows = tab.marks_page.rows
    point = rows.visualItemRect(rows.topLevelItem(1)).center()
    qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert tab.files.place(tab.pane.current_line) == ("rank0.log", 90)
    tab.marks_page.remove_button.click()
    assert list(tab.pane.view.document.marks) == [10]


def test_a_marked_line_has_the_files_own_number_and_clean_text(open_tab, tmp_path):
    path = tmp_path / "run.log"
    texts = ["one\ntwo\n", "\x1b[31mthree\x1b[0m\n"]
    records = ({"log": text, "stream": "stdout", "time": "2025-03-01T10:00:00Z"} for text in texts)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    tab = open_tab(path)
    tab.marks.add("run.log", {3: ""})
    ((line, text),) = [(each.line, each.text) for each in tab.marked_lines()]
    assert (line, " three" in text, "\x1b" in text) == (2, True, False)


def test_marks_go_when_the_log_starts_again(open_tab, log, until):
    tab = open_tab(log)
    tab.marks.add("run.log", {1: "first"})
    log.write_text("another run\n")
    until(lambda: not tab.marks.all)
    assert tab.marked_lines() == []
