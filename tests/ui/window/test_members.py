"""Groups of warnings in the window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.problems.rows import PAGE, More

NAMES = [first + second for first in "ghijkl" for second in "mnopqrstuv"]


@pytest.fixture
def tab(open_tab, tmp_path):
    path = tmp_path / "run.log"
    path.write_text("".join(f"WARNING cannot fuse operator {name}\nstep 1\n" for name in NAMES))
    return open_tab(path)


def members_listed(tab):
    rows = tab.panes.problems.rows
    return [row.problem for row in rows if isinstance(row, ProblemEntry) and row.member_of]


def test_the_arrow_opens_a_group_a_page_at_a_time(tab, qtbot):
    problems = tab.panes.problems
    assert members_listed(tab) == []
    arrow = problems.visualRect(problems.model().index(1)).bottomLeft() + QPoint(20, -15)
    qtbot.mouseClick(problems.viewport(), Qt.MouseButton.LeftButton, pos=arrow)
    assert len(members_listed(tab)) == PAGE
    assert problems.rows[-1] == More(tab.selection.entry.key, len(NAMES) - PAGE)
    assert "operator gn" in tab.panes.diagnosis.browser.toPlainText()


def test_keys_lead_into_a_group_and_out_again(tab, qtbot):
    problems = tab.panes.problems
    group = problems.rows[1]
    tab.selection.choose(group)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Down):
        qtbot.keyClick(problems, key)
    assert (tab.selection.entry.problem, tab.pane.current_line) == (group.problem.members[1], 3)
    qtbot.keyClick(problems, Qt.Key.Key_Left)
    assert (tab.selection.entry, members_listed(tab)) == (group, [])


def test_moving_to_a_line_selects_its_member_which_can_be_copied(tab, press):
    tab.pane.setFocus()
    press(Qt.Key.Key_Home)
    for _ in range(4):
        press(Qt.Key.Key_Down)
    assert [each.title for each in members_listed(tab)] == ["cannot fuse operator go"]
    tab.panes.diagnosis.requested.emit("copy_problem")
    assert "operator go" in QGuiApplication.clipboard().text()
