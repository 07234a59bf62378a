import gzip
import shutil
import subprocess
import sys
from itertools import islice, product
from pathlib import Path
from random import Random

import pytest

from viewer.comparison import inventory
from viewer.engine import batch
from viewer.model import Severity, without_groups
from viewer.report.baseline import compare

NAMES = ["".join(each) + "ing" for each in islice(product("ghjkmnpqrstvwz", repeat=3), 2000)]
TESTS = """\
import pytest

@pytest.mark.parametrize("size", {sizes})
def test_fits(size):
    assert size < 0
"""
needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")


def warnings(names):
    return [f"src/{it}.c:7:9: warning: unused variable '{it}' [-Wunused-variable]" for it in names]


def errors(names):
    return [f"src/{it}.c:7:9: error: '{it}' undeclared" for it in names]


def shuffled(lines):
    return Random(0).sample(lines, len(lines))


def new_lines(comparison):
    problems = without_groups(comparison.analysis.problems)
    return [each.cause.text for each in problems if each.fingerprint not in comparison.known]


def output_of(*command):
    return subprocess.run(command, stdout=-1, stderr=-2, text=True, timeout=120).stdout


def run_tests(source):
    Path("test_sizes.py").write_text(source)
    return output_of(sys.executable, "-B", "-m", "pytest", "-p", "no:cacheprovider")


def compiled(source):
    Path("a.c").write_text(source)
    return output_of("gcc", "-Wall", "-fsyntax-only", "a.c")


@pytest.fixture
def low_caps(monkeypatch):
    monkeypatch.setattr(batch, "MOST_COMPARED", 0)


def test_a_newly_failing_test_is_new_and_a_moved_one_is_not(compared, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    good = run_tests(TESTS.format(sizes=[1, 2]))
    assert not compared(run_tests("\n\n" + TESTS.format(sizes=[2, 1])), good).has_new()
    assert compared(run_tests(TESTS.format(sizes=[1, 3])), good).has_new()


@needs_gcc
def test_a_new_compiler_error_is_new_and_a_moved_one_is_not(compared):
    source = "int f(void) { int unused; return depth; }\n"
    good = compiled(source)
    assert not compared(compiled("\n\n" + source), good).has_new(Severity.WARNING)
    one_more = compared(compiled("int g(void) { return depth; }\n" + source), good)
    assert one_more.has_new()
    assert [line[:6] for line in new_lines(one_more)] == ["a.c:1:"]


def test_the_order_of_600_warnings_does_not_matter(compared):
    lines = warnings(NAMES[:600])
    comparison = compared(shuffled(lines), lines)
    assert new_lines(comparison) == []
    assert not comparison.has_new(Severity.WARNING)
    assert comparison.differences.only_here == comparison.differences.only_in_baseline == ()


@pytest.mark.parametrize(("lines", "severity"), [(warnings, "warning"), (errors, "error")])
def test_one_new_problem_among_more_than_a_summary_lists_is_named(compared, lines, severity):
    comparison = compared(shuffled(lines(NAMES[:1201])), lines(NAMES[:1200]))
    assert new_lines(comparison) == lines([NAMES[1200]])
    assert comparison.has_new(Severity(severity))


def test_past_the_cap_old_warnings_are_told_by_their_lines(compared, low_caps):
    comparison = compared(shuffled(warnings(NAMES)), warnings(NAMES))
    assert comparison.analysis.left_out is Severity.WARNING
    assert not comparison.has_new(Severity.WARNING)


def test_a_new_warning_that_the_cap_leaves_out_fails_the_gate(compared, low_caps):
    old = warnings(NAMES[1:])
    comparison = compared([*old[:700], *warnings(NAMES[:1]), *old[700:]], old)
    assert new_lines(comparison) == []
    assert "line 701 of run.log" in comparison.doubt
    assert comparison.has_new(Severity.WARNING)
    assert not comparison.has_new(Severity.ERROR)


def test_the_cap_on_kinds_of_line_fails_the_gate(compared, low_caps, monkeypatch):
    monkeypatch.setattr(inventory, "MOST_KINDS", 100)
    lines = [*warnings(NAMES), *["step 1 " + "." * 1000] * 9000]
    comparison = compared(lines, lines)
    assert "too many kinds of line" in comparison.doubt
    assert comparison.has_new(Severity.WARNING)


def test_errors_that_the_cap_leaves_out_fail_the_gate(compared, low_caps):
    comparison = compared(errors(NAMES[:1200]), errors(NAMES[:1200]))
    assert new_lines(comparison) == []
    assert comparison.has_new()


def test_a_log_that_is_cut_short_fails_the_gate_and_says_why(tmp_path):
    text = "".join(f"step {step} {name}\n" for step, name in enumerate(NAMES * 20)).encode()
    good, cut = tmp_path / "good.log", tmp_path / "cut.log.gz"
    good.write_bytes(text)
    cut.write_bytes(gzip.compress(text)[:-2000])
    gate = [sys.executable, "-m", "viewer", "summary", "--baseline", good, "--fail-on", "error"]
    assert subprocess.run([*gate, good], capture_output=True).returncode == 0
    result = subprocess.run([*gate, cut], capture_output=True, text=True)
    assert result.returncode == 1
    assert "A new problem cannot be ruled out" in result.stderr


def test_plain_analyses_are_read_again_unless_their_logs_have_changed(tmp_path):
    run, good = tmp_path / "run.log", tmp_path / "good.log"
    run.write_text("\n".join(shuffled(warnings(NAMES[:600]))))
    good.write_text("\n".join(warnings(NAMES[:600])))
    analyses = batch.analyze(run), batch.analyze(good)
    assert not compare(*analyses).has_new(Severity.WARNING)
    run.write_text("all is well\n")
    assert "its lines were not compared" in compare(*analyses).doubt
