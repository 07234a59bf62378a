import pytest

from viewer.model import Level


def test_problems_only_keeps_whole_blocks_and_says_so(failed):
    failed.press("P")
    assert failed.shown() == [3, 4, 5, 6, 8, 21]
    assert failed.pane.filter_bar.summary.text() == "Showing 12 of 27 lines: problems only"
    failed.pane.filter_bar.context.setCurrentIndex(2)
    assert failed.shown() == [1, 2, 3, 4, 5, 6, 8, 9, 10, 19, 20, 21, 27]
    failed.press("Shift+P")
    assert failed.pane.filter_bar.isHidden()
    assert not failed.pane.commands["problems_only"].isChecked()


def test_terms_see_inside_folds_and_copy_what_is_left(failed):
    failed.press("Ctrl+Shift+F")
    failed.type("part1")
    failed.press("Return")
    assert failed.shown() == [10, 19]
    failed.press("Esc", "Shift+X")
    failed.type("part10")
    failed.press("Return", "Esc", "Ctrl+A")
    assert failed.copy() == "[1/10] Building part1.o"
    assert failed.pane.filter_bar.summary.isVisible()


def test_a_line_that_the_filter_hides_is_shown_when_gone_to(failed):
    failed.pane.set_problems_only(True)
    failed.pane.go_to_line(15)
    assert failed.shown() == [3, 4, 5, 6, 8, 15, 21]


@pytest.mark.parametrize(
    ("level", "expected"), [(Level.INFO, [2, 3, 4, 5]), (Level.WARNING, [3, 4]), (Level.ERROR, [4])]
)
def test_filter_by_level(reader, level, expected):
    names = ("DEBUG", "INFO", "WARNING", "ERROR")
    reader.open([*(f"2025-01-02 03:04:05,678 - app - {name} - text" for name in names), "plain"])
    choice = reader.pane.filter_bar.level
    choice.setCurrentIndex(choice.findData(int(level)))
    reader.settle()
    assert reader.shown() == expected


def test_filter_by_stream_goes_on_as_the_log_grows(reader):
    reader.open(["[rank1]: a", "[rank10]: b", "plain", "[rank1]: c"])
    reader.press("Home", "S")
    reader.append("[rank2]: d\n[rank1]: e\n")
    assert reader.shown() == [1, 4, 6]


def test_ignoring_everything_above_a_line(failed):
    failed.pane.go_to_line(9)
    failed.press("I")
    assert failed.shown() == [9, 10, 20, 21, 27]
    assert failed.pane.filter_bar.summary.text().endswith(": from line 9")
