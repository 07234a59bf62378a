import sys

import pytest
from PySide6.QtCore import Qt

from viewer.engine.live.events import Target
from viewer.model import Outcome
from viewer.ui.tab.panes import SidePane

Key, Modifier = Qt.Key, Qt.KeyboardModifier
STEPS = "".join(f"INFO step {at} is done\n" for at in range(200))
WARNING = "WARNING: the pool is nearly full\n"
FAILURE = (
    'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n'
    f"ValueError: {'the widget has no flange, and ' * 12}that is all\n"
)
PROBLEMS, DIAGNOSIS = SidePane


@pytest.fixture
def open_text(open_tab, tmp_path):
    def open_(text, name="run.log"):
        (tmp_path / name).write_text(text)
        return open_tab(tmp_path / name)

    return open_


def visible(tab):
    widgets = {PROBLEMS: tab.panes.problems, DIAGNOSIS: tab.panes.diagnosis}
    return {pane for pane, widget in widgets.items() if widget.isVisible()}


def test_a_healthy_log_has_the_whole_width(main_window, open_text):
    tab = open_text(STEPS)
    assert (visible(tab), tab.files.width()) == (set(), main_window.width())


def test_a_lone_failure_needs_only_its_diagnosis_and_stays_in_view(main_window, open_text):
    tab = open_text(STEPS + FAILURE)
    assert visible(tab) == {DIAGNOSIS}
    assert tab.files.width() > 0.7 * main_window.width()
    assert 203 in {row.line for row in tab.pane.view.screen_model.scroll.screen()}


def test_a_warning_gets_its_diagnosis_when_it_is_picked(open_text, press):
    tab = open_text(STEPS + WARNING + STEPS)
    assert visible(tab) == {PROBLEMS}
    press(Key.Key_1, Modifier.ControlModifier)
    press(Key.Key_End)
    assert visible(tab) == {PROBLEMS, DIAGNOSIS}
    assert tab.panes.problems.verticalScrollBar().maximum() == 0
    assert tab.panes.diagnosis.height() > 2 * tab.panes.problems.height()


def test_an_empty_pane_opens_on_request_and_closing_it_turns_nothing_off(
    main_window, open_text, press, until
):
    tab = open_text(STEPS)
    press(Key.Key_3, Modifier.ControlModifier)
    assert tab.panes.diagnosis.browser.hasFocus()
    assert "No error found" in tab.panes.diagnosis.browser.toPlainText()
    until(main_window.commands["show_diagnosis"].isChecked)
    press(Key.Key_F9)
    assert visible(tab) == {PROBLEMS, DIAGNOSIS}
    press(Key.Key_F9)
    press(Key.Key_F9, Modifier.ShiftModifier)
    assert visible(tab) == set()
    assert tab.pane.view.hasFocus()
    assert visible(open_text(WARNING + STEPS + FAILURE, "bad.log")) == {PROBLEMS, DIAGNOSIS}


def test_a_pane_that_is_turned_off_stays_off_for_other_logs(open_text, press):
    open_text(WARNING + STEPS + FAILURE)
    press(Key.Key_F9)
    assert visible(open_text(WARNING + STEPS + FAILURE, "other.log")) == {DIAGNOSIS}


def test_the_column_has_the_stored_width_of_what_it_shows(main_window, open_text):
    main_window.settings.problems_width, main_window.settings.diagnosis_width = 210, 430
    assert open_text(WARNING).panes.problems.width() == 210
    panes = open_text(FAILURE, "bad.log").panes
    assert panes.diagnosis.width() == 430
    panes.moveSplitter(panes.width() - 400, 1)
    assert main_window.settings.diagnosis_width == panes.diagnosis.width() < 430
    assert main_window.settings.problems_width == 210


def test_the_height_that_the_list_is_dragged_to_holds_for_other_logs(open_text):
    errors = "".join(f"{name}.c:1:1: error: {name} is wrong\n" for name in "abcdefghijklmnop")
    panes = open_text(errors).panes
    before = panes.problems.height()
    panes.diagnosis.parent().moveSplitter(before + 120, 1)
    assert open_text(errors, "other.log").panes.problems.height() > before + 80


def test_the_panes_hold_still_through_a_rerun(open_tab, until, tmp_path):
    script = tmp_path / "build.py"
    script.write_text("print('a.c:1:1: error: one is wrong')\nraise SystemExit(1)")
    tab = open_tab(Target(command=(sys.executable, str(script))))
    until(lambda: tab.state.analysis.run.outcome is Outcome.FAILED and not tab.running)
    before, changes = tab.panes.diagnosis.geometry(), []
    tab.panes.changed.connect(lambda: changes.append(visible(tab)))
    script.write_text(
        "import time\nprint('starting', flush=True)\ntime.sleep(0.5)\n"
        "for name in 'abcdef': print(f'{name}.c:1:1: error: {name} is wrong')\nraise SystemExit(1)"
    )
    tab.client.rerun()
    until(lambda: len(tab.state.errors) == 6 and not tab.running)
    assert (changes, tab.panes.diagnosis.geometry()) == ([], before)
