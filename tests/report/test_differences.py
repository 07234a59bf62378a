import json

import jsonschema
import pytest

from viewer.api import Format, analyze, render
from viewer.bundled import RESOURCES
from viewer.model import ChangedSetting
from viewer.report.differences import change_of

STEPS = "step 1 loss 2.31\nstep 2 loss 2.20\n"
GOOD = f"micro_batch=4\nflash attention is on\n{STEPS}"
STOPPED = f"micro_batch=8\nfalling back to eager attention\n{STEPS}"
CRASH = 'Traceback (most recent call last):\n  File "a.py", line 3, in f\nKeyError: 7\n'
PAGES = [Format.TEXT, Format.MARKDOWN, Format.HTML]


@pytest.fixture
def summary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(run, good, format=Format.TEXT, **options):
        (tmp_path / "run.log").write_text(run, encoding="utf-8")
        (tmp_path / "good.log").write_text(good, encoding="utf-8")
        return render(analyze("run.log"), format, baseline=analyze("good.log"), **options)

    return make


@pytest.mark.parametrize("format", PAGES)
def test_the_differences_stand_below_new_errors_and_above_warnings(summary, format):
    text = summary(f"WARNING: the gauge drifts\n{STOPPED}{CRASH}", GOOD, format)
    marks = [
        *("New errors", "micro_batch 4 → 8", "run.log:2"),
        *("Only in this run", "falling back to eager attention"),
        *("Only in the baseline", "flash attention is on", "good.log:2", "New warnings"),
    ]
    assert sorted(marks, key=text.index) == marks


def test_json_lists_the_differences_and_keeps_to_the_schema(summary):
    document = json.loads(summary(STOPPED, GOOD, Format.JSON))
    schema = (RESOURCES / "report" / "summary.schema.json").read_text(encoding="utf-8")
    jsonschema.validate(document, json.loads(schema))
    found = document["baseline"]
    assert [(each["old"], each["new"]) for each in found["settings"]] == [("4", "8")]
    assert [each["text"] for each in found["only_here"]] == ["falling back to eager attention"]
    assert [each["file"] for each in found["only_in_baseline"]] == ["good.log"]


def test_a_summary_says_when_nothing_differs(summary):
    assert "No setting or kind of line differs" in summary(GOOD, GOOD)
    assert "No setting or kind of line differs" not in summary(STOPPED, GOOD)


def test_the_few_nearest_are_listed_and_the_rest_are_counted(summary):
    words = ["alpha", "beta", "gamma", "delta", "kappa", "sigma", "omega"]
    run = GOOD + "".join(f"{word} is switched off\n" for word in words)
    text = summary(run, GOOD)
    assert [word for word in words if f"- {word}" in text] == words[2:]
    assert "and 2 more" in text
    assert "- alpha" in summary(run, GOOD, members=True)


@pytest.mark.parametrize("format", list(Format))
@pytest.mark.parametrize(
    "form",
    [
        "api_key={}",
        "python serve.py --depth 3 --hf-token {}",
        "wandb:\n  api_key: {}",
        'env: {{"name": "HF_TOKEN", "value": "{}"}}',
        "chosen={0}\npassword={0}",
        "remote=https://bob:{}@example.org/repo",
    ],
)
def test_a_changed_secret_does_not_leak(summary, format, form):
    old, new = "Tr0ub4dor-and-3", "c0rrect-Horse-9"
    logs = form.format(new) + "\n", form.format(old) + "\n"
    assert new in summary(*logs, format, redact=False)
    text = summary(*logs, format)
    assert "secret-1" in text
    assert old not in text
    assert new not in text


@pytest.mark.parametrize("format", list(Format))
def test_the_lines_of_both_runs_are_redacted(summary, format):
    text = summary("reading /home/alice/data\n", "mirror is at /home/bernd/cache\n", format)
    assert "mirror is at" in text
    assert "alice" not in text
    assert "bernd" not in text


def test_a_warning_that_is_left_out_by_choice_is_no_lead(summary):
    run = f"WARNING: the gauge drifts\n{STOPPED}"
    assert summary(run, GOOD).count("the gauge drifts") == 2
    assert "the gauge drifts" not in summary(run, GOOD, only=())


def test_log_text_stays_text(summary):
    run = "see <script>alert()</script> and @team\n"
    assert "<script>" not in summary(run, GOOD, Format.HTML)
    assert f"- `{run.strip()}`" in summary(run, GOOD, Format.MARKDOWN)


def test_long_values_are_cut_round_the_place_where_they_differ():
    old, new = (f"{'/very/long' * 20}/{name}{'/and/more' * 20}" for name in ("first", "second"))
    text = change_of(ChangedSetting("data", old, new, None, None, None, None))
    assert len(text) < 160
    assert text.index("/first/") < text.index("→") < text.index("/second/")
