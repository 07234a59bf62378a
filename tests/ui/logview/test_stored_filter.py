import json

import pytest

from viewer.model import Level
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.selection import Position, TextSelection

LINES = [
    "[worker7]: 2025-03-01 10:00:00,000 INFO token=hunter2 accepted",
    "[rank1]: 2025-03-01 10:00:10,000 INFO token=swordfish accepted",
    "[rank1]: 2025-03-01 10:00:20,000 INFO 心跳 heartbeat accepted",
    "[rank0]: 2025-03-01 10:00:30,000 INFO token=hunter3 accepted",
]


def select(reader, line, words):
    start = reader.pane.line_text(line).index(words)
    reader.view.select(TextSelection(Position(line, start), Position(line, start + len(words))))


def stored_text(reader):
    return json.dumps(reader.pane.stored_filter(), ensure_ascii=False)


def reopen(reader, text):
    reader.pane.filter_bar.clear()
    reader.pane.set_log("run.log", reader.path)
    reader.pane.restore_filter(json.loads(text))
    reader.settle()


def test_the_whole_filter_comes_back_and_holds_no_log_text(reader):
    reader.open(LINES)
    assert reader.pane.stored_filter() == {}
    bar = reader.pane.filter_bar
    select(reader, 3, "心跳 heartbeat")
    reader.press("B", "S", "X")
    bar.terms.add(Term("ACCEPT.D", regex=True))
    bar.terms.add(Term("unused", enabled=False))
    bar.level.setCurrentIndex(bar.level.findData(int(Level.INFO)))
    bar.set_start(2)
    reader.settle()
    before, text = bar.filter, stored_text(reader)
    assert not any(word in text for word in ("心跳", "heartbeat", "rank1"))
    reopen(reader, text)
    assert (bar.filter, reader.shown()) == (before, [2])
    assert stored_text(reader) == text


def test_only_the_typed_part_of_an_edited_term_is_stored(reader):
    reader.open(LINES)
    select(reader, 1, "token=hunter2")
    reader.press("A")
    reader.pane.filter_bar.terms.chips.chips[0].label.click()
    reader.press("End", "Backspace", "Alt+R")
    reader.type("[23]")
    reader.press("Return")
    text = stored_text(reader)
    assert "hunter" not in text
    reopen(reader, text)
    assert reader.pane.filter_bar.summary.text().endswith(": with “token=hunter[23]”")
    assert reader.shown() == [1, 4]


@pytest.mark.parametrize("is_cleared", [False, True])
def test_a_term_waits_for_its_line_unless_the_user_moves_on(reader, is_cleared):
    reader.open(LINES)
    select(reader, 4, "hunter")
    reader.press("A")
    stored = reader.pane.stored_filter()
    reader.open(LINES[:2])
    reader.pane.restore_filter(stored)
    reader.settle()
    assert (reader.shown(), reader.pane.stored_filter()) == ([1, 2], stored)
    if is_cleared:
        reader.pane.filter_bar.clear()
    reader.append("\n".join(LINES[2:]) + "\n")
    assert reader.shown() == ([1, 2, 3, 4] if is_cleared else [1, 4])


def test_a_term_from_another_file_is_placed_in_the_one_that_shows(reader, tmp_path):
    reader.open(LINES)
    select(reader, 4, "hunter")
    reader.press("X")
    other = tmp_path / "other.log"
    other.write_text("plain\na hunter\n")
    reader.pane.set_log("other.log", other)
    stored = reader.pane.stored_filter(str.upper)
    assert "OTHER.LOG" in str(stored)
    reader.pane.filter_bar.clear()
    reader.pane.restore_filter(stored, str.lower)
    reader.settle()
    assert reader.shown() == [1]


@pytest.mark.parametrize("junk", [None, -1, 1e99, True, "x", [], ["a", 1], [["a", 9]] * 2, {}])
def test_what_is_invalid_is_ignored(reader, junk):
    reader.open(LINES)
    good = {"text": ["hunter"], "hides": False, "regex": False, "match_case": True, "enabled": True}
    terms = [junk, {**good, "text": [junk, 1]}, {**good, "hides": [junk]}, {**good, "quote": junk}]
    terms += [{**good, "text": ["("], "regex": True}, {**good, "text": ["\ud800\0"]}]
    keys = ("stream", "level", "start", "period")
    for stored in (junk, {"version": 2, "terms": [good]}, {"version": 1, "terms": junk}):
        reader.pane.restore_filter(stored)
        assert not reader.pane.status.filtered
    reader.pane.restore_filter({"version": 1, "terms": terms, **dict.fromkeys(keys, junk)})
    reader.settle()
    assert reader.shown() == [1, 4]
