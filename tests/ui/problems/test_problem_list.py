import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from viewer.model import Location, Severity
from viewer.ui import phrases
from viewer.ui.problems.entry import ProblemEntry, split_test
from viewer.ui.problems.problem_list import ProblemList
from viewer.ui.problems.rows import PAGE, Heading, More, ProblemGroup, Source
from viewer.ui.theme.colours import LIGHT, load_theme


@pytest.fixture
def problems(qtbot):
    widget = ProblemList(load_theme(LIGHT))
    qtbot.addWidget(widget)
    widget.resize(240, 400)
    widget.show()
    return widget


def test_harmless_and_previous_problems_start_folded(problems, make_problem, qtbot):
    error = ProblemEntry(make_problem("error", 5))
    note = ProblemEntry(make_problem("note", 9, severity=Severity.NOTE))
    problems.set_entries([error, note, ProblemEntry(error.problem, previous=True)], "")
    assert problems.rows == [
        Heading(ProblemGroup.ERRORS, 1, folded=False),
        error,
        Heading(ProblemGroup.HARMLESS, 1, folded=True),
        Heading(ProblemGroup.PREVIOUS, 1, folded=True),
    ]
    problems.select(error)
    with qtbot.waitSignal(problems.chosen) as chosen:
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Down):
            qtbot.keyClick(problems, key)
    assert chosen.args == [note]


def test_thousands_are_paged_and_the_selected_one_is_always_listed(problems, make_problem):
    entries = [ProblemEntry(make_problem(f"error {at}", at + 2)) for at in range(5000)]
    problems.set_entries(entries, "")
    problems.select(entries[4000])
    assert problems.rows[-2:] == [entries[4000], More(ProblemGroup.ERRORS, 5000 - PAGE - 1)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(1, 12), unique=True), st.integers(0, 12))
def test_the_selection_holds_while_problems_come_and_go(problems, make_problem, numbers, place):
    kept = ProblemEntry(make_problem("kept", 2))
    entries = [ProblemEntry(make_problem(f"error {number}", 2)) for number in numbers]
    entries.insert(place, kept)
    problems.set_entries(entries, "")
    problems.select(kept)
    assert problems.rows[1:] == entries
    assert [problems.rows[index.row()] for index in problems.selectedIndexes()] == [kept]


@pytest.fixture
def compiler_errors(make_problem):
    def make(files, each):
        places = [Location(f"src/{f}.c", n) for f in range(files) for n in range(1, each + 1)]
        return [ProblemEntry(make_problem(f"{at}:1: error: x", 2, location=at)) for at in places]

    return make


def test_two_compiler_errors_need_no_headings(problems, compiler_errors):
    entries = compiler_errors(2, 1)
    problems.set_entries(entries, "")
    assert problems.rows[1:] == entries
    assert phrases.origin(entries[1]) == "1.c:1"
    assert phrases.row_title(entries[1]) == "x"


def test_300_errors_stand_under_their_files_which_open_as_they_are_reached(
    problems, compiler_errors, qtbot
):
    entries = compiler_errors(30, 10)
    problems.set_entries(entries, "")
    first, last = (Source(ProblemGroup.ERRORS, f"src/{name}.c") for name in (0, 29))
    assert problems.rows[:3] == [
        Heading(ProblemGroup.ERRORS, 300, folded=False),
        Heading(first, 10, folded=False),
        entries[0],
    ]
    assert (len(problems.rows), problems.rows[-1]) == (41, Heading(last, 10, folded=True))
    problems.select(entries[-1])
    assert problems.rows[-10:] == entries[-10:]
    assert problems.viewport().rect().intersects(problems.visualRect(problems.currentIndex()))
    qtbot.keyClick(problems, Qt.Key.Key_Left)
    assert problems.rows[-1] == Heading(last, 10, folded=True)


def test_a_new_run_folds_the_files_again_but_for_the_selected_error(problems, compiler_errors):
    entries = compiler_errors(3, 20)
    problems.set_entries(entries, "")
    for entry in entries:
        problems.select(entry)
    problems.begin_run()
    problems.select(entries[-1])
    assert [row for row in problems.rows if isinstance(row, ProblemEntry)] == entries[-20:]


def test_a_file_beyond_the_page_is_listed_for_its_selected_error(problems, compiler_errors):
    entries = compiler_errors(PAGE + 9, 1)
    problems.set_entries(entries, "")
    problems.select(entries[-1])
    assert problems.rows[-2:] == [entries[-1], More(ProblemGroup.ERRORS, 8)]


@pytest.mark.parametrize(
    ("test", "parts"),
    [
        ("tests/a.py::TestX::test_y[a::b.py]", ("tests/a.py", "TestX::test_y[a::b.py]")),
        ("tests/a.py", ("tests/a.py", "a.py")),
        ("test_y[1.5]", ("", "test_y[1.5]")),
        ("test_y (m.Case.test_y) (n=1)", ("m.Case", "test_y (n=1)")),
        ("Sizes/Shape.Grows/2", ("Sizes/Shape", "Grows/2")),
        ("parser › reads a.b", ("parser", "reads a.b")),
    ],
)
def test_a_test_is_listed_under_its_file_or_suite(test, parts):
    assert split_test(test) == parts
