"""Nothing that tells two failures apart is missing from a summary."""

import json
import re
import shutil
import subprocess
import sys

import jsonschema
import pytest

from viewer.api import Format, analyze, render
from viewer.bundled import RESOURCES
from viewer.model import Cause, Location, Severity, Variant

FOR_READERS = [Format.TEXT, Format.MARKDOWN, Format.HTML]


@pytest.fixture
def analysed(tmp_path):
    def analyse(lines):
        (tmp_path / "run.log").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return analyze(tmp_path / "run.log")

    return analyse


def output_of(command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return (done.stdout + done.stderr).splitlines()


@pytest.mark.parametrize("format", FOR_READERS)
def test_a_few_messages_are_listed_whole_with_their_counts(format, analysed):
    found = analysed(f"ERROR cannot read /data/img_{n}.jpg" for n in (1, 2, 2, 2))
    text = render(found, format)
    assert "img_2.jpg" in text.partition("(3 times; run.log:2)")[0][-20:]
    assert "(once; run.log:1)" in text


@pytest.mark.parametrize("format", FOR_READERS)
def test_of_many_messages_the_values_are_counted(format, analysed):
    found = analysed(f"ERROR cannot read /data/{n % 60}.jpg on rank {n % 3}" for n in range(120))
    text = render(found, format)
    assert "cannot read {1} on rank {2}" in text
    assert "{2} 0 ×40, 1 ×40, 2 ×40" in text
    assert ("/data/59.jpg" in text) == (format is Format.HTML)
    assert "/data/59.jpg" in render(found, format, members=True)


def test_messages_that_the_analysis_did_not_keep_are_counted(analysed):
    found = analysed(f"ERROR cannot read /data/{n}.jpg" for n in range(130))
    assert "not counted here: 30 other occurrences" in render(found, Format.TEXT)


def test_a_warning_says_in_one_line_what_varies(analysed):
    found = analysed(f"WARNING cannot decode {name}.png" for name in ("cat", "dog", "dog"))
    assert "varies: dog.png ×2, cat.png ×1" in render(found, Format.TEXT)


def test_a_value_that_a_cut_takes_out_of_a_message_is_given_after_it(analysis, problem):
    variants = tuple(Variant("a.log", 1, f"{'x ' * 110}{it}{' y' * 120}", 1) for it in ("p1", "p2"))
    assert "[with p2]" in render(analysis(problem(variants=variants)), Format.TEXT)


@pytest.mark.parametrize("format", FOR_READERS)
def test_a_group_of_errors_names_what_its_members_differ_in(format, analysed):
    names = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf"]
    found = analysed(f"ERROR the table {name} has no primary key" for name in names)
    assert found.problems[0].members
    text = render(found, format)
    assert all(name in text for name in names)


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_each_of_300_compiler_errors_has_its_place_under_its_file(analysed, tmp_path):
    for name in "ab":
        source = "".join(f"int f{n}(void) {{ return {name}_{n}; }}\n" for n in range(150))
        (tmp_path / f"{name}.c").write_text(source, encoding="utf-8")
    found = analysed(output_of(["gcc", "-fsyntax-only", "a.c", "b.c"], tmp_path))
    for format in FOR_READERS:
        text = render(found, format)
        assert all(f"{name}.c:{line}" in text for name in "ab" for line in range(1, 151))
        assert "150 in b.c" in text
    assert render(found, Format.TEXT).count("\n") < 350


def test_each_failed_test_is_named(analysed, tmp_path):
    source = "import pytest\n@pytest.mark.parametrize('n', range(15))\ndef test_n(n): assert 0\n"
    (tmp_path / "test_many.py").write_text(source, encoding="utf-8")
    found = analysed(output_of([sys.executable, "-m", "pytest", "test_many.py"], tmp_path))
    for format in Format:
        text = render(found, format)
        assert all(f"test_many.py::test_n[{n}]" in text for n in range(15))


def test_rows_that_would_share_a_title_give_their_own_messages(analysed):
    found = analysed(
        f"a.cpp:{n}:9: error: cannot convert 'T{n}' to 'int*' in initialization"
        for n in range(1, 13)
    )
    assert "- a.cpp:12: error: cannot convert 'T12' to" in render(found, Format.TEXT)


@pytest.mark.parametrize("format", FOR_READERS)
def test_follow_on_errors_stand_under_their_cause(format, analysis, problem):
    def error(n):
        follow_on = Cause("make.log", 7, f"a.c:{n}: error: fallout{n}z")
        return problem(str(n), location=Location(f"cause{n}.c", 1), follow_ons=(follow_on,))

    text = render(analysis(*map(error, range(12))), format)
    words = [word for n in range(12) for word in (f"cause{n}.c", f"fallout{n}z")]
    assert sorted(words, key=text.index) == words


def test_markdown_that_must_shrink_drops_warnings_before_errors(analysis, problem):
    errors = [
        problem(f"e{n}", title=f"e{n} " * 20, location=Location("a.c", n)) for n in range(300)
    ]
    warnings = [problem(f"w{n}", Severity.WARNING, title="w " * 110) for n in range(100)]
    text = render(analysis(*errors, *warnings), Format.MARKDOWN, redact=False)
    assert "a.c:299" in text
    assert re.search(r"Left out for size: \d+ warnings\.", text)


@pytest.mark.parametrize("format", Format)
def test_variants_follow_ons_locations_and_tests_are_redacted(format, filled_with):
    assert "marguerite" not in render(filled_with("/home/marguerite/a.c"), format)


def test_json_has_the_new_fields_and_keeps_to_the_schema(filled_with):
    document = json.loads(render(filled_with("z"), Format.JSON, command=["make", "all"]))
    schema = (RESOURCES / "report" / "summary.schema.json").read_text(encoding="utf-8")
    jsonschema.validate(document, json.loads(schema))
    error, warning = document["problems"]
    assert error["variants"][1] == {"file": "z", "line": 2, "text": "b z", "count": 1}
    assert error["follow_ons"] == [error["cause"]]
    assert error["location"] == {"path": "z", "line": 1}
    assert (error["test"], warning["test"]) == (None, "z")
    assert error["stable_id"] == error["fingerprint"]
    assert document["command"] == "make all"
