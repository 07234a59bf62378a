import gzip
import itertools
import string
import subprocess
import sys

import pytest

from viewer.api import analyze
from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine

TRACE = 'Traceback (most recent call last):\n  File "/srv/a.py", line 3, in <module>\n{}\n'
NAMES = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=3)]


def steps(count, form="step {} loss 0.4\n"):
    return "".join(map(form.format, range(count)))


@pytest.fixture
def analysis_of(tmp_path):
    def analysis_of(text, **options):
        (tmp_path / "run.log").write_text(text)
        return analyze(tmp_path / "run.log", **options)

    return analysis_of


def faultlens(*arguments):
    command = [sys.executable, "-m", "viewer", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def of_command(text, status=None, stopped=False):
    analyzer = Analyzer("make", load_catalogue())
    analyzer.feed(text.encode())
    if stopped:
        analyzer.stopped()
    else:
        analyzer.exited(status)
    return combine([analyzer.result()])


@pytest.mark.parametrize(
    ("status", "outcome"),
    [(0, "succeeded"), (2, "failed"), (-9, "failed"), (130, "interrupted"), (-2, "interrupted")],
)
def test_the_exit_status_decides_a_silent_run(status, outcome):
    assert of_command(steps(3), status).run.outcome == outcome


def test_a_command_that_the_user_stopped_was_interrupted():
    analysis = of_command(steps(3) + "make: *** [Makefile:4: all] Terminated\n", stopped=True)
    assert analysis.run.outcome == "interrupted"
    assert all(each.severity != "error" for each in analysis.problems)


def test_a_run_has_its_times_and_its_progress(analysis_of):
    run = analysis_of(steps(3, "2025-03-01 1{0}:00:07,000 INFO step {0}/4000 loss 0.4\n")).run
    assert (run.started, run.ended) == ("2025-03-01T10:00:07", "2025-03-01T12:00:07")
    assert (run.seconds, run.progress, run.line) == (7200, "step 2 of 4,000", 3)


def test_times_that_only_the_start_has_give_no_duration(analysis_of):
    run = analysis_of(steps(2, "2025-03-01 10:00:0{},000 INFO device found\n") + steps(9)).run
    assert (run.started, run.ended, run.seconds) == ("2025-03-01T10:00:00", None, None)


def test_clocks_that_pass_midnight_give_no_duration(analysis_of):
    lines = [f"{hour:02}:00:00 INFO step {hour}\n" for hour in (9, 20, 7, 11)]
    assert analysis_of("".join(lines[:2])).run.seconds == 11 * 3600
    assert analysis_of("".join(lines)).run.seconds is None


def test_each_run_of_a_file_has_its_own_times_and_lines(analysis_of):
    run = "nohup: ignoring input\n" + steps(2, "2025-03-0{{0}} 10:0{}:00,000 INFO loading\n")
    crash = TRACE.format("KeyError: 'rate'")
    analysis = analysis_of(run.format(1) + crash + run.format(2) + crash)
    (earlier,), last = analysis.earlier_runs, analysis.run
    assert (earlier.first_line, earlier.line, earlier.started) == (1, 6, "2025-03-01T10:00:00")
    assert (last.first_line, last.line, last.seconds) == (7, 12, 60)
    (problem,) = analysis.problems
    assert (problem.cause.line, problem.count, problem.earlier_run) == (12, 2, None)


@pytest.mark.parametrize(("survived", "clean_up"), [(4200, 1500), (9000, 9000)])
def test_a_crash_among_too_many_errors_is_found(tmp_path, survived, clean_up):
    errors = (f"ERROR sample {name} has no label\nstep 1 loss 0.4\n" for name in NAMES[:survived])
    text = "".join(errors) + TRACE.format("ValueError: the layer is gone")
    log = tmp_path / "run.log"
    log.write_text(text + steps(clean_up, "INFO archived part {}\n"))
    analysis = analyze(log)
    assert analysis.run.outcome == "failed"
    assert analysis.problems[0].cause.text == "ValueError: the layer is gone"
    assert faultlens("summary", log, "--fail-on", "error").returncode == 1


def test_last_words_are_heeded_past_the_cap_on_warnings(analysis_of):
    warnings = "".join(f"WARNING {name} {name}s odd size\n" for name in NAMES[:600])
    analysis = analysis_of(warnings + "Cannot open /data/weights.bin\n")
    assert (analysis.run.outcome, analysis.run.line) == ("failed", 601)


def test_a_log_that_was_only_skimmed_is_no_success(analysis_of):
    errors = (f"ERROR sample {name} has no label\nstep 1 loss 0.4\n" for name in NAMES[:9000])
    assert analysis_of("".join(errors) + steps(20) + "Training finished\n").run.outcome == "unknown"


def test_a_folder_with_a_cut_archive_is_no_success(tmp_path):
    (tmp_path / "a.log").write_text("Training finished\n")
    assert analyze(tmp_path).run.outcome == "succeeded"
    (tmp_path / "b.log.gz").write_bytes(gzip.compress(" ".join(NAMES).encode())[:-900])
    assert analyze(tmp_path).run.outcome == "unknown"


def test_a_rank_that_stops_amid_its_work_speaks_against_success(tmp_path):
    (tmp_path / "rank0.log").write_text(steps(9) + "Training finished\n")
    (tmp_path / "rank1.log").write_text(steps(4))
    run = analyze(tmp_path).run
    assert (run.outcome, run.file, run.line) == ("unknown", "rank1.log", 4)


def test_progress_is_found_far_above_the_end_of_a_large_log(analysis_of):
    text = "ERROR RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB\n" + steps(9000)
    analysis = analysis_of(text + steps(30_000, "INFO archived part {} of the run's output\n"))
    assert (analysis.run.outcome, analysis.run.progress) == ("unknown", "step 8,999")


def test_thousands_of_lines_of_output_excuse_a_minor_error_and_no_crash(analysis_of):
    output = "the model answered in plain words\n" * 6000
    assert analysis_of("ERROR the cache is cold\n" + output).run.outcome == "unknown"
    assert analysis_of("ERROR the cache is cold\n" + "\n" * 6000).run.outcome == "failed"
    assert analysis_of(TRACE.format("KeyError: 'rate'") + output).run.outcome == "failed"


def test_users_teach_their_own_wording(analysis_of, tmp_path):
    text = "ERROR the cache is cold\n" + steps(5, "brewed pot {}\n")
    assert analysis_of(text + "kettle is off\n").run.outcome == "failed"
    (tmp_path / "own.yaml").write_text(
        "version: 1\nwording:\n"
        "  - {means: progress, match: 'brewed (?P<unit>pot) (?P<done>\\d+)'}\n"
        "  - {means: success, match: kettle is off, says: The tea is ready.}\n"
    )
    run = analysis_of(text + "kettle is off\n", signatures=[tmp_path / "own.yaml"]).run
    assert (run.outcome, run.why, run.progress) == ("succeeded", ("The tea is ready.",), "pot 4")


def test_the_check_names_a_phrase_that_misses_its_example(tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text("wording:\n  - {means: success, match: kettle is off, examples: [it is on]}\n")
    done = faultlens("signatures", "check", file)
    assert done.returncode == 1
    assert "own.yaml:2: success: example 1 does not fit" in done.stdout
