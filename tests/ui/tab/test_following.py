"""When a tab's view follows the log, shows a cause or stays put, with real widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from viewer.engine.live import events
from viewer.engine.live.events import Phase, Start, Target
from viewer.model import Analysis, Input
from viewer.records.envelopes.line_map import LineMap

Key = Qt.Key
FILE = Target(("run.log",))
COMMAND = Target(command=("train",))


def test_a_file_is_followed_only_if_it_grows_after_loading(start):
    run = start()
    run.grow()
    assert run.position == 1
    run.report()
    run.grow()
    assert run.position == "end"


def test_a_cause_found_while_loading_stays_in_view_as_the_file_grows(start, make_problem):
    run = start()
    run.report(make_problem("old", 50))
    run.grow()
    assert (run.position, run.alerts) == (50, [])


def test_a_new_cause_is_shown_in_a_pause_until_more_lines_come(start, make_problem, until):
    run = start(COMMAND)
    run.grow()
    run.report(make_problem("late", 50))
    assert (run.position, run.alerts) == ("end", [True])
    until(lambda: run.position == 50)
    run.grow()
    assert run.position == "end"


def test_a_better_cause_still_gives_way_to_more_lines(start, make_problem):
    run = start(COMMAND)
    run.report(make_problem("first", 50))
    run.report(make_problem("better", 30))
    assert run.position == 30
    run.grow()
    assert run.position == "end"


def test_a_run_that_recovers_is_followed_again(start, make_problem):
    run = start(COMMAND)
    run.report(make_problem("retried", 50))
    assert run.position == 50
    run.report()
    assert run.position == "end"


def test_a_command_that_ends_stays_on_its_cause(start, make_problem):
    run = start(COMMAND)
    run.report(make_problem("fatal", 50))
    run.grow()
    run.send(events.CommandState(Phase.EXITED, 0.0, status=1))
    run.grow()
    assert run.position == 50


def test_a_key_at_a_cause_keeps_the_view_there(start, make_problem):
    run = start(COMMAND)
    run.report(make_problem("fatal", 50))
    run.press(Key.Key_Down)
    run.grow()
    assert run.position == 51


def test_a_modifier_alone_does_not_take_control(start, make_problem):
    run = start()
    run.press(Key.Key_Alt)
    run.report(make_problem("fatal", 50))
    assert run.position == 50


@pytest.mark.parametrize(("target", "position"), [(FILE, "end"), (COMMAND, 60)])
def test_following_by_choice_outlasts_a_rotation_but_not_a_rerun(
    start, make_problem, target, position
):
    run = start(target)
    run.press(Key.Key_End)
    run.report(make_problem("first", 50))
    assert run.position == "end"
    run.start(Start.NEW_RUN)
    run.report(make_problem("second", 60))
    assert run.position == position


def test_a_new_run_takes_control_back_from_a_reader(start, make_problem):
    run = start()
    run.report()
    run.press(Key.Key_Down)
    run.start(Start.NEW_RUN)
    assert run.position == "end"
    run.report(make_problem("fatal", 50), caught_up=False)
    assert (run.position, run.alerts) == (50, [True])


def test_reading_a_file_again_announces_no_error(start, make_problem):
    run = start()
    run.report()
    run.start(Start.REREAD)
    run.report(make_problem("first", 50), caught_up=False)
    run.report(make_problem("first", 50), make_problem("second", 60))
    assert not run.alerts


def test_a_pending_jump_goes_to_the_first_error_and_a_copy_waits_for_it(start, make_problem, until):
    run = start()
    run.press(Key.Key_End)
    run.tab.selection.await_error()
    clipboard = QGuiApplication.clipboard()
    clipboard.clear()
    run.pane.commands["copy"].trigger()
    assert (run.position, clipboard.text()) == ("end", "")
    run.report(make_problem("fatal", 50), caught_up=False)
    assert run.position == 50
    until(lambda: clipboard.text() == "step")


@pytest.mark.parametrize(
    "cancel",
    [
        lambda run: run.press(Key.Key_Down),
        lambda run: run.report(),
        lambda run: run.send(events.Failure("The worker died.")),
    ],
    ids=["the user moves", "the log has no error", "the analysis fails"],
)
def test_a_pending_jump_is_cancelled(start, make_problem, cancel):
    run = start()
    run.press(Key.Key_Down)
    run.tab.selection.await_error()
    cancel(run)
    position = run.position
    run.report(make_problem("fatal", 50))
    assert run.position == position


def test_a_jump_that_finds_no_error_leaves_the_view_to_the_analysis(start):
    run = start()
    run.tab.selection.await_error()
    run.report()
    run.grow()
    assert run.position == "end"


def test_a_place_and_a_mark_from_before_the_unwrapped_text_move_to_their_records(start, tmp_path):
    run = start()
    run.press(Key.Key_Down)
    run.pane.go_to_line(150)
    run.pane.commands["toggle_mark"].trigger()
    text, line_map = tmp_path / "text", LineMap()
    text.write_text("text\n" * 209)
    line_map.add_from(1, 10)
    line_map.add_each(2, 199)
    run.send(events.Unwrapped("run.log", text))
    analysis = Analysis(inputs=(Input("run.log", 200),))
    run.send(events.Analysed(analysis, line_maps={"run.log": line_map}))
    assert (run.position, list(run.pane.view.document.marks)) == (159, [159])
    assert (run.pane.file_line(159), run.pane.line_text(159)) == (150, "text")
