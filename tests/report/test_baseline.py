import json

import pytest

from viewer.model import Severity
from viewer.report.baseline import compare
from viewer.report.formats import Format
from viewer.report.render import render


@pytest.fixture
def runs(analysis, problem):
    old = problem("old", title="Old trouble")
    new = problem("new", title="New trouble")
    good = analysis(old, environment={"CUDA": "12.1", "Python": "3.11", "gone": "1"})
    bad = analysis(old, new, environment={"CUDA": "12.4", "Python": "3.11", "added": "1"})
    return bad, good


def test_new_problems_come_first_and_changed_versions_are_listed(runs):
    comparison = compare(*runs)
    assert [problem.fingerprint for problem in comparison.analysis.problems] == ["new", "old"]
    assert comparison.known == {"old"}
    assert comparison.changed == {"CUDA": ("12.1", "12.4")}


def test_a_problem_is_new_if_it_got_worse(analysis, problem):
    survived, fatal = analysis(problem("a", Severity.WARNING)), analysis(problem("a"))
    assert compare(fatal, survived).known == set()
    assert compare(survived, fatal).known == {"a"}


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
def test_a_summary_marks_each_problem(format, runs):
    text = render(runs[0], format, baseline=runs[1])
    marks = ["12.1 to 12.4", "New errors", "New trouble", "already in the baseline", "Old trouble"]
    assert sorted(marks, key=text.index) == marks


def test_json_marks_each_problem(runs):
    document = json.loads(render(runs[0], Format.JSON, baseline=runs[1]))
    assert [problem["new"] for problem in document["problems"]] == [True, False]
    assert document["baseline"]["changed"] == {"CUDA": {"old": "12.1", "new": "12.4"}}
