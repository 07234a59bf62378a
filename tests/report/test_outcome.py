"""How summaries say that a run ended."""

import json
import re
from dataclasses import replace

import pytest

from viewer.model import Outcome, Run, Severity
from viewer.report.formats import Format
from viewer.report.render import render
from viewer.report.run_wording import headline

for_readers = pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
KILLED = Run(
    Outcome.FAILED,
    ("Slurm ended the job at its time limit.",),
    "convert.log",
    68,
    "JOB 7 CANCELLED DUE TO TIME LIMIT",
    seconds=7807,
    progress="step 350 of 400",
)


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


@pytest.mark.parametrize(
    ("run", "sentence"),
    [
        (KILLED, "Failed after 2 h 10 min, at step 350 of 400."),
        (Run(Outcome.FAILED, seconds=0), "Failed."),
        (Run(Outcome.FAILED, seconds=0.2), "Failed after less than 1 s."),
        (Run(Outcome.SUCCEEDED, seconds=59.7), "Succeeded in 1 min."),
        (Run(Outcome.SUCCEEDED, seconds=3605), "Succeeded in 1 h."),
        (Run(Outcome.INTERRUPTED, progress="epoch {2}"), "Interrupted at epoch {2}."),
        (Run(Outcome.RUNNING, seconds=61), "Running for 1 min 1 s."),
        (Run(seconds=180_000), "Outcome unknown after 2 d 2 h."),
    ],
)
def test_the_headline_says_only_what_is_known(run, sentence):
    assert headline(run) == sentence


@for_readers
def test_the_outcome_and_its_line_come_first(format, analysis, problem):
    text = render(analysis(problem(), run=KILLED), format)
    parts = (headline(KILLED), *KILLED.why, "convert.log:68", KILLED.text, "1 error.", "8.6.1.6")
    assert in_order(text, *parts)


@for_readers
def test_a_log_that_just_stops_says_so_with_its_last_activity(format, analysis):
    text = render(analysis(run=Run(file="convert.log", line=68, text="building")), format)
    assert in_order(text, "Outcome unknown.", "The log just stops.", "Last activity", "building")


@for_readers
def test_the_cause_is_not_quoted_again_as_the_outcome(format, analysis, problem):
    error = problem(excerpt=())
    run = replace(KILLED, line=error.cause.line, text=error.cause.text)
    assert render(analysis(error, run=run), format).count("must be conformable") == 1


@pytest.mark.parametrize("format", Format)
def test_a_problem_that_is_left_out_is_not_quoted_as_the_outcome(format, analysis, problem):
    error = problem()
    run = replace(KILLED, line=error.cause.line, text=error.cause.text)
    text = render(analysis(error, run=run), format, only=())
    assert "time limit" in text
    assert "must be conformable" not in text


@pytest.mark.parametrize("outcome", Outcome)
def test_only_success_is_green(outcome, analysis):
    text = render(analysis(run=Run(outcome)), Format.TEXT, colour=True)
    assert ("32m" in text) == (outcome is Outcome.SUCCEEDED)


@for_readers
def test_problems_of_earlier_runs_are_set_apart(format, analysis, problem):
    problems = problem(earlier_run=1), problem("w", Severity.WARNING, title="Slow path")
    found = analysis(*problems, run=Run(Outcome.SUCCEEDED), earlier_runs=(KILLED,))
    parts = ["Succeeded.", "1 warning. In earlier runs: 1 error.", f"Run 1: {headline(KILLED)}"]
    parts += ["Slow path", "Errors of earlier runs", "cannot be broadcast", "earlier run 1"]
    assert in_order(render(found, format), *parts)


def test_the_oldest_of_many_runs_share_a_line(analysis):
    found = analysis(earlier_runs=(Run(), *[KILLED] * 39))
    lines = re.findall(r"Runs? \d.*", render(found, Format.TEXT))
    assert lines[0] == "Runs 1 to 36: 35 failed, 1 unknown."
    assert [line[:6] for line in lines[1:]] == ["Run 37", "Run 38", "Run 39", "Run 40"]
    assert len(json.loads(render(found, Format.JSON))["earlier_runs"]) == 40


def test_json_always_has_a_run(analysis):
    run = json.loads(render(analysis(), Format.JSON))["run"]
    assert (run["outcome"], run["line"], run["seconds"]) == ("unknown", None, None)
