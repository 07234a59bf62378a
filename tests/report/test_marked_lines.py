import json

import pytest

from viewer.api import Format, render
from viewer.model import MarkedLine

MARKS = [MarkedLine("convert.log", 7, "read /home/alice/a.bin", "<b>@alice</b> moved this")]


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
def test_a_marked_line_is_quoted_with_its_note_and_redacted(analysis, problem, format):
    text = render(analysis(problem()), format, marks=MARKS)
    assert all(each in text for each in ("Marked lines", "convert.log:7", "a.bin", "moved this"))
    assert "alice" not in text
    assert "Marked lines" not in render(analysis(problem()), format)


def test_a_note_stays_text(analysis):
    assert "`<b>@alice</b>`" in render(analysis(), Format.MARKDOWN, marks=MARKS, redact=False)
    assert "&lt;b&gt;@alice" in render(analysis(), Format.HTML, marks=MARKS, redact=False)


def test_json_has_every_mark_where_a_comment_has_room_for_some(analysis):
    marks = [MarkedLine("a.log", line, "word " * 200, "note " * 40) for line in range(1, 501)]
    assert len(json.loads(render(analysis(), Format.JSON, marks=marks))["marks"]) == 500
    markdown = render(analysis(), Format.MARKDOWN, marks=marks)
    assert len(markdown) < 65_536
    assert f"and {500 - markdown.count('a.log:')} more" in markdown
