import json
import re
from html.parser import HTMLParser

import jsonschema
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from viewer.bundled import RESOURCES
from viewer.cli.main import main
from viewer.model import (
    Analysis,
    Cause,
    Confidence,
    Diagnosis,
    ExcerptLine,
    Input,
    Outcome,
    Run,
    Severity,
)
from viewer.report.formats import Format, format_for
from viewer.report.render import render

SCHEMA = json.loads((RESOURCES / "report" / "summary.schema.json").read_text(encoding="utf-8"))
FOR_READERS = [Format.TEXT, Format.MARKDOWN, Format.HTML]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])

MARKUP = [
    *"`*_[]()<>&|~$\\!#-+=\"'.:\n\r\t \x1b\x07\x9b\u2028\u202e\udcff",
    *["```", "~~~", "---", "1. ", "1)", "    ", "a", "@name", "#12", "&lt;", ":smile:"],
    *["<script>", "</pre>", "<!--", "<img src=x>", "![a](b)", "javascript:x", "{{ 1 }}"],
]
marked_up = st.lists(st.sampled_from(MARKUP), max_size=8).map(lambda parts: "".join(parts) + "z")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.text = ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def structure(html):
    return [element for element in Page(html).elements if element != ("code", {})]


@pytest.mark.parametrize("format", FOR_READERS)
def test_a_summary_gives_the_environment_and_then_the_whole_error(format, analysis, problem):
    text = render(analysis(problem()), format)
    expected = [
        *["8.6.1.6", "cannot be broadcast", "2 times", "rank 0, rank 1", "convert.log:10"],
        *["must be conformable", "39 interpreter frames", "50", "Engine set up failed", "node"],
        *["likely", "The shapes differ.", "polygraphy inspect model", "example.org", "best effort"],
    ]
    assert re.search(".*".join(map(re.escape, expected)), text, re.DOTALL)


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN])
def test_warnings_and_harmless_messages_take_a_line_each(format, analysis, problem):
    def lines(count):
        others = [problem(f"w{n}", Severity.WARNING) for n in range(count)]
        others += [problem(f"n{n}", Severity.NOTE) for n in range(count)]
        return render(analysis(*others), format).count("\n")

    assert lines(4) - lines(1) == 6


@pytest.mark.parametrize("format", FOR_READERS)
def test_a_healthy_log_claims_no_success_for_want_of_errors(format, analysis, problem):
    assert "No problem was found." in render(Analysis(), format)
    assert "Outcome unknown." in render(analysis(problem("w", Severity.WARNING)), format)


def test_a_warning_picked_alone_is_shown_in_full_and_denies_no_failure(analysis, problem):
    found = analysis(
        problem("e", title="Fatal"), problem("w", Severity.WARNING), run=Run(Outcome.FAILED)
    )
    text = render(found, Format.MARKDOWN, only={"w"})
    assert "The shapes differ." in text
    assert "Left out by choice: 1 other problem." in text
    assert "Fatal" not in text
    assert "**Failed.**" in text


def test_text_is_coloured_only_when_asked(analysis, problem):
    plain = render(analysis(problem()), Format.TEXT)
    coloured = render(analysis(problem()), Format.TEXT, colour=True)
    assert plain != coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == plain


def test_json_keeps_to_the_schema(analysis, problem):
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    problems = problem(), problem("b", diagnosis=None, earlier_run=1)
    earlier = Run(Outcome.FAILED, ("It crashed.",), "convert.log", 10, "Aborted", seconds=1.5)
    found = analysis(*problems, notices=("A file was cut.",), earlier_runs=(earlier,))
    baseline = analysis(problem(), environment={"TensorRT": "8.5.2"})
    for options in ({}, {"redact": False}, {"baseline": baseline}):
        document = json.loads(render(found, Format.JSON, **options))
        jsonschema.validate(document, SCHEMA)
        assert document.keys() == SCHEMA["properties"].keys()
        assert document["problems"][0].keys() == SCHEMA["$defs"]["problem"]["properties"].keys()
        assert document["run"].keys() == SCHEMA["$defs"]["run"]["properties"].keys()
    document["problems"][0]["severity"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, SCHEMA)


@pytest.mark.parametrize("filler", ["错", "`", "@a "])
def test_markdown_of_a_huge_log_fits_a_comment_and_says_what_is_missing(filler, problem):
    long = filler * 1300
    fields = {
        "title": long,
        "cause": Cause(long, 1, long),
        "streams": (long,) * 20,
        "facts": {f"{n}{long}": long for n in range(30)},
        "excerpt": tuple(ExcerptLine(n, long, essential=True) for n in range(1, 41)),
        "diagnosis": Diagnosis("x.y", long, (long,) * 10, Confidence.LIKELY, (long,) * 10),
    }
    problems = tuple(problem(str(n), **fields if n < 5 else {}) for n in range(1100))
    text = render(Analysis((Input(long, 9),) * 50, {}, problems), Format.MARKDOWN, redact=False)
    assert len(text) < 65_536
    assert re.search(r"Left out for size: [\d,]+ errors", text)
    assert "#### 1. " in text


@given(marked_up)
@example("```\n# z")
@example("`a`*z*")
@example("1. z")
@example("- z")
def test_log_text_adds_no_structure_to_markdown(filled_with, text):
    markdown = render(filled_with(text), Format.MARKDOWN, redact=False)
    harmless = render(filled_with("z"), Format.MARKDOWN, redact=False)
    assert structure(MARKDOWN.render(markdown)) == structure(MARKDOWN.render(harmless))
    for token in MARKDOWN.parse(markdown):
        for child in token.children or ():
            assert child.type != "text" or not re.search(r"[@#$]|:\w+:", child.content)


def test_markdown_shows_a_title_letter_for_letter(analysis, problem):
    title = "Assertion `!a[i] && *p' failed in (__init__), f(x_1) <b> \\n @me #3 &amp; ``"
    markdown = render(analysis(problem(title=title, diagnosis=None)), Format.MARKDOWN)
    assert title in Page(MARKDOWN.render(markdown)).text


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '"><img src=x>', "javascript:x"])
def test_log_text_adds_no_element_to_html(filled_with, text):
    html = render(filled_with(text), Format.HTML)
    assert structure(html) == structure(render(filled_with("z"), Format.HTML))
    assert text in Page(html).text


def test_html_has_folds_and_loads_nothing(analysis, problem):
    html = render(analysis(problem()), Format.HTML)
    elements = Page(html).elements
    assert ("a", {"href": "https://example.org/broadcast"}) in elements
    assert "details" in {tag for tag, _ in elements}
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in elements}
    assert not re.search(r"url\(|@import", html)


@pytest.mark.parametrize("format", Format)
def test_no_control_character_gets_through(format, filled_with):
    text = render(filled_with("/home/alice/a\x1b[2J\x9b\x07\r\u202e\u2028\udcff\0b"), format)
    assert text.replace("\n", "").isprintable()


def test_the_extension_names_the_format():
    names = ["a.MD", "a.html", "a.json", "a.txt", "a.pdf"]
    assert [format_for(name) for name in names] == ["markdown", "html", "json", "text", None]


@pytest.mark.parametrize("format", FOR_READERS)
def test_a_folder_opens_with_a_count_and_names_its_files_last(format, analysis, problem):
    inputs = tuple(Input(f"rank{n}.log", 100) for n in range(64))
    opening, _, rest = render(analysis(problem(), inputs=inputs), format).partition("broadcast")
    assert "64 files (6,400 lines)" in opening
    assert "rank0.log" not in opening
    assert "rank11.log (100 lines)" in rest
    assert ("rank63.log" if format is Format.HTML else "52 more left out") in rest


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("secret", ["Zk3vQ9wXr7Lp", "Zk3vQ9'wXr7Lp", "Zk3vQ9 $wXr7Lp"])
def test_a_command_is_given_with_its_arguments_redacted(format, secret, analysis, problem):
    command = ["python", "/home/marguerite/train.py", "--lr", "3e-4", "--password", secret]
    text = render(analysis(problem(facts={"given": secret})), format, command=command)
    assert "train.py --lr 3e-4" in text
    assert not re.search("marguerite|Zk3vQ9|wXr7Lp", text)


@pytest.mark.parametrize("format", Format)
def test_the_advice_can_be_left_out(format, analysis, problem):
    found = analysis(problem(members=(problem("m"),)))
    text = render(found, format, advice=False)
    assert "must be conformable" in text
    assert not re.search("shapes differ|polygraphy|example.org|What happened|What to try", text)


def test_a_flag_leaves_the_advice_out(tmp_path, monkeypatch, capfd):
    (tmp_path / "run.log").write_text("RuntimeError: CUDA out of memory. Tried to allocate 2 GiB\n")
    for flags in ([], ["--no-advice"]):
        monkeypatch.setattr("sys.argv", ["faultlens", "summary", str(tmp_path / "run.log"), *flags])
        assert main() == 0
        assert ("What to try" in capfd.readouterr().out) == (not flags)
