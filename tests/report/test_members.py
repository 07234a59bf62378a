import json

import jsonschema
import pytest

from viewer.api import Format, analyze, render
from viewer.bundled import RESOURCES
from viewer.cli.main import main
from viewer.report.baseline import compare


@pytest.fixture
def log_of(tmp_path):
    def write(*names):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.log"
        lines = (f"WARNING cannot decode {name}.cfg\n" for name in names)
        path.write_text("".join(lines) + "step 1\n", encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN])
def test_members_are_listed_on_request(log_of, format):
    analysis = analyze(log_of("cat", "dog"))
    assert "dog" not in render(analysis, format)
    assert "--members" in render(analysis, format)
    assert "dog.cfg (once; 0.log:2)" in render(analysis, format, members=True)


def test_json_holds_the_members_and_says_which_are_new(log_of):
    text = render(analyze(log_of("cat", "dog")), Format.JSON, baseline=analyze(log_of("cat")))
    schema = (RESOURCES / "report" / "summary.schema.json").read_text(encoding="utf-8")
    jsonschema.validate(json.loads(text), json.loads(schema))
    (group,) = json.loads(text)["problems"]
    assert [each["new"] for each in (group, *group["members"])] == [True, False, True]


@pytest.mark.parametrize("format", Format)
def test_members_are_redacted(log_of, format):
    analysis = analyze(log_of("/scratch/marguerite/cat", "/home/marguerite/dog"))
    text = render(analysis, format, members=True)
    assert "dog.cfg" in text
    assert "marguerite" not in text


@pytest.mark.parametrize(
    ("before", "now", "status"),
    [("ab", "abc", 1), ("ab", "ac", 1), ("abc", "ab", 0), ("ab", "b", 0), ("a", "ab", 1)],
)
def test_only_a_new_member_fails_against_a_baseline(log_of, monkeypatch, before, now, status):
    options = ["--baseline", str(log_of(*before)), "--fail-on", "warning"]
    monkeypatch.setattr("sys.argv", ["faultlens", "summary", str(log_of(*now)), *options])
    assert main() == status


def test_the_member_that_makes_a_group_new_is_named(log_of):
    baseline = analyze(log_of("cat", "dog"))
    text = render(analyze(log_of("cat", "dog", "owl")), Format.TEXT, baseline=baseline)
    assert "owl.cfg (new, once" in text
    assert "dog" not in text


def test_one_member_can_be_chosen(log_of):
    analysis = analyze(log_of("cat", "dog"))
    text = render(analysis, Format.MARKDOWN, only={analysis.problems[0].members[1].fingerprint})
    assert "dog" in text
    assert "cat.cfg" not in text


def test_a_version_that_is_only_spelled_out_has_not_changed(analysis):
    short, long, other = (analysis(environment={"Python": it}) for it in ("3.1", "3.1.2", "3.10"))
    assert compare(short, long).changed == compare(long, short).changed == {}
    assert compare(other, short).changed == {"Python": ("3.1", "3.10")}
