import shutil

import pytest

from viewer.api import analyze
from viewer.engine.live.analyses import LiveAnalyses
from viewer.engine.live.liveness import Liveness
from viewer.source.notices import Notices
from viewer.source.spool import Spool

SET_UP = "##[group]Run ./restore.sh\n##[endgroup]\nrestored\n"
TESTS = """\
##[group]Run python train.py
##[endgroup]
Traceback (most recent call last):
  File "train.py", line 7, in <module>
    main()
ValueError: the widget has no flange
##[error]Process completed with exit code 1.
"""
STEP = "build/4_Run tests.txt"


def stamped(text, time="10:00:07.9999000"):
    return "\ufeff" + "".join(f"2025-03-01T{time}Z {line}\n" for line in text.splitlines())


def job(name="build", number=0, set_up=SET_UP):
    return {
        f"{number}_{name}.txt": stamped(set_up + TESTS + "Post job cleanup.\n", "10:00:08.0001000"),
        f"{name}/2_Restore.txt": stamped(set_up),
        f"{name}/4_Run tests.txt": stamped(TESTS),
        f"{name}/system.txt": stamped("Waiting for a runner\n"),
    }


@pytest.fixture(params=["folder", "zip", "window"])
def errors_of(request, tmp_path):
    def errors_of_(files):
        folder, live = tmp_path / "logs", LiveAnalyses((), Spool(tmp_path))
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
            live.begin(name, folder / name)
            live.feed(name, text.removeprefix("\ufeff").encode())
        if request.param == "window":
            analysis = live.analysed(Notices(), Liveness(), caught_up=True).analysis
        elif request.param == "zip":
            analysis = analyze(shutil.make_archive(str(folder), "zip", folder))
        else:
            analysis = analyze(folder)
        errors = [each for each in analysis.problems if each.severity == "error"]
        return [
            (each.count, [one.file for one in each.occurrences], each.streams) for each in errors
        ]

    return errors_of_


def test_a_job_and_its_step_are_one_failure(errors_of):
    assert errors_of(job()) == [(1, ["0_build.txt"], ())]


def test_each_job_of_a_matrix_counts(errors_of):
    files = ("0_test (3.11).txt", "1_test (3.12).txt")
    assert errors_of(job("test (3.11)") | job("test (3.12)", 1)) == [(2, list(files), files)]


def test_an_error_in_a_step_that_passed_is_none_in_the_file_of_that_step(errors_of):
    set_up = SET_UP + "fatal: No url found for submodule path 'x' in .gitmodules\n"
    assert errors_of(job(set_up=set_up)) == [(1, ["0_build.txt"], ())]


@pytest.mark.parametrize("kept", [{}, {"0_build.txt": stamped(SET_UP)}])
def test_the_step_stands_in_for_a_job_that_is_missing_or_cut(errors_of, kept):
    assert errors_of({STEP: stamped(TESTS)} | kept) == [(1, [STEP], ())]


def test_a_job_cut_between_two_repeats_loses_neither(errors_of):
    files = {"0_build.txt": stamped(TESTS), STEP: stamped(TESTS * 2)}
    assert errors_of(files) == [(2, [STEP, STEP], ())]


@pytest.mark.parametrize(
    "files",
    [
        {"0_rank.txt": stamped(TESTS), "1_rank.txt": stamped(TESTS)},
        {"0_build.txt": stamped(TESTS), STEP: stamped(TESTS, "10:30:00.0")},
    ],
)
def test_ranks_and_later_failures_each_count(errors_of, files):
    assert errors_of(files) == [(2, list(files), tuple(files))]
