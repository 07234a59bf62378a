"""What a new run says of the problems of the one before, from the bytes of both logs."""

import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.engine.live.analyses import LiveAnalyses
from viewer.engine.live.events import Change
from viewer.engine.live.folders import FolderFinder, folders_at
from viewer.engine.live.liveness import CommandEnd, Liveness
from viewer.engine.live.work_done import WorkDone
from viewer.model import without_groups
from viewer.source.notices import Notices
from viewer.source.spool import Spool

STOPPED = "ninja: build stopped: subcommand failed.\n"


@pytest.fixture
def run(tmp_path):
    """Analyse the next run of one log, and give each problem's change by its test or message."""
    spool = Spool()
    analyses = LiveAnalyses((), spool)

    def run_(text, status=None, *, command="ninja", stopped=False):
        path, liveness = tmp_path / "log", Liveness()
        path.write_text(text)
        analyses.drop("log", remember=True)
        analyses.begin("log", path, command)
        for start in range(0, len(text), 97):
            analyses.feed("log", text[start : start + 97].encode())
        if status is not None:
            analyses.command_ended("log", CommandEnd(status, stopped, 1.0))
        event = analyses.analysed(Notices(), liveness, caught_up=True)
        listed = [(False, each) for each in without_groups(event.analysis.problems)]
        listed += [(True, each) for each in event.previous]
        changes = {
            (each.test or each.cause.text).split("::")[-1].split(": ")[-1]: event.changes.get(
                (previous, each.fingerprint)
            )
            for previous, each in listed
        }
        assert len(changes) == len(listed), "a problem is listed twice"
        return changes

    yield run_
    spool.close()


def step(name, *messages, file=None, line=1):
    """A step of ninja with its output. Each message is its kind and its words."""
    target = f"CMakeFiles/app.dir/{name}.c.o"
    text = f"[1/9] Building C object {target}\n"
    if any("error" in each for each in messages):
        text += f"FAILED: {target}\ncc -o {target} -c ../{name}.c\n"
    for at, message in enumerate(messages):
        text += f"../{file or name + '.c'}:{line + 40 * at}:5: {message}\n"
    return text


def test_errors_are_new_still_there_or_fixed_though_their_lines_moved(run):
    run(step("a", "error: bad one", "error: bad two") + step("b", "error: bad three") + STOPPED, 1)
    after = step("b") + step("a", "error: bad two", "error: bad four", line=7) + STOPPED
    assert run(after, 1) == {
        "bad two": Change.STILL_THERE,
        "bad four": Change.NEW,
        "bad one": Change.FIXED,
        "bad three": Change.FIXED,
    }
    assert run(step("a"), 0) == {"bad two": Change.FIXED, "bad four": Change.FIXED}


@pytest.mark.parametrize(
    ("after", "ending", "change"),
    [
        (step("a"), {}, Change.PENDING),
        (step("a"), {"status": -15, "stopped": True}, Change.STOPPED),
        (step("b", "error: other") + STOPPED, {"status": 1}, Change.NOT_COMPILED),
        (step("a", "fatal error: x.h is gone") + STOPPED, {"status": 1}, Change.NOT_COMPILED),
        (step("a") + step("b", "error: other"), {"command": ""}, Change.PENDING),
        (step("a") + step("b", "error: other") + STOPPED, {"command": ""}, Change.FIXED),
    ],
    ids=["running", "stopped", "not reached", "fatal", "a file goes on", "a file has ended"],
)
@pytest.mark.parametrize("file", ["a.c", "a.h"])
def test_an_error_is_fixed_only_once_that_is_known(run, after, ending, change, file):
    run(step("a", "error: bad one", file=file) + STOPPED, 1)
    assert run(after, **ending)["bad one"] is change


def test_a_warning_waits_for_its_file_to_be_compiled_again(run):
    warned = step("a", "warning: idle one [-Wunused]")
    run(warned, 0)
    assert list(run(step("b"), 0).values()) == [Change.NOT_COMPILED]
    assert list(run(warned, 0).values()) == [Change.STILL_THERE]
    assert list(run("ninja: no work to do.\n", 0).values()) == [Change.NOT_COMPILED]
    assert list(run(step("a"), 0).values()) == [Change.FIXED]
    assert run(step("a"), 0) == {}


def test_make_is_known_by_its_commands_and_a_compiler_by_its_arguments(run):
    warnings = "a.c:1:5: warning: idle one\nlib/b.c:1:5: warning: idle two\n"
    run("cc -c a.c\ncc -c lib/b.c\n" + warnings, 0, command="make")
    after = run("cc -c a.c\ncc -c other/b.c\n", 0, command="make")
    assert after == {"idle one": Change.FIXED, "idle two": Change.NOT_COMPILED}
    assert run("", 0, command="gcc -Wall lib/b.c") == {"idle two": Change.FIXED}


def test_all_of_300_errors_are_compared(run):
    names = [f"error: no member {a}{b}" for a in "ghijklmnopqrstu" for b in "ghijklmnopqrstuvwxyz"]
    run(step("a", *names) + STOPPED, 1)
    after = run(step("a", *names[:150], line=3) + STOPPED, 1)
    assert Counter(after.values()) == {Change.STILL_THERE: 150, Change.FIXED: 150}


def test_another_failure_does_not_show_that_a_crash_is_fixed(run):
    trace = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\nValueError: no {}\n'
    run(trace.format("graph"), 1)
    assert run(trace.format("weights"), 1)["no graph"] is Change.NOT_SEEN
    assert set(run("done\n", 0).values()) == {Change.FIXED}


PASSES, FAILS = "def test_{}(): pass\n", "def test_{}(): assert 1 == 2\n"
SKIPS = "def test_{}(): __import__('pytest').skip()\n"


@pytest.mark.parametrize(
    ("options", "first", "second", "change"),
    [
        ("-q", FAILS, PASSES, Change.FIXED),
        ("-v", FAILS, PASSES, Change.FIXED),
        ("--lf", PASSES, PASSES, Change.FIXED),
        ("-q", PASSES, SKIPS, Change.NOT_RUN),
        ("-v", PASSES, SKIPS, Change.NOT_RUN),
        ("-q", PASSES, "", Change.NOT_RUN),
        ("-x", FAILS, PASSES, Change.NOT_RUN),
        ("-kone", PASSES, PASSES, Change.NOT_RUN),
        ("-q", "import nowhere_{}\n", PASSES, Change.NOT_RUN),
    ],
)
def test_a_test_is_fixed_only_if_it_ran(run, tmp_path, options, first, second, change):
    def session(first, second, *options):
        (tmp_path / "test_it.py").write_text(first.format("one") + second.format("two"))
        command = [sys.executable, "-B", "-m", "pytest", "--disable-plugin-autoload", *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return run(done.stdout, done.returncode, command="pytest")

    session(PASSES, FAILS)
    assert session(first, second, options)["test_two"] is change


def test_steps_that_ninja_draws_over_each_other_are_all_seen():
    work = WorkDone()
    work.take(b"\r[0/2] Making a\x1b[K\r[1/2] Making b\x1b[K\r\n\x1b[31mFAILED: \x1b[0mb\r\n", 1)
    assert work.steps == {"Making a": False, "Making b": True}


def test_a_folder_holds_until_it_is_left():
    finder = FolderFinder()
    finder.take(b"make: Entering directory '/p'\nmake[1]: Entering directory '/p/a b'\r\nx\n", 1)
    finder.take(b"make[1]: Leaving directory '/p/a b'\nx\nrootdir: /r, configfile: a.ini\n", 4)
    paths = [[each.path for each in folders_at(finder.found, line)] for line in (3, 5, 7)]
    assert paths == [["/p/a b", "/p"], ["/p"], ["/r", "/p"]]


PIECES = [
    b"[1/2] ",
    b"FAILED: ",
    b" -c ",
    b"cc a.c",
    b"\r",
    b"\n",
    b"\xff",
    b"fatal error",
    b"PASS",
]
PIECES += [b"Entering directory '", b"Leaving directory '", b"'", b"rootdir: ", b"1 passed in 1s"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map(b"".join))
def test_a_log_gives_the_same_line_by_line_as_whole(data):
    results = []
    for pieces in ([data], data.split(b"\n")):
        work, finder = WorkDone(), FolderFinder()
        for number, piece in enumerate(pieces, 1):
            work.take(piece + b"\n", number)
            finder.take(piece + b"\n", number)
        results.append((work.steps, work.sources, work.given_up, work.totals(), finder.found))
    assert results[0] == results[1]
