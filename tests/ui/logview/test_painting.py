"""Long causes, labels, Chinese and the overview, in a pane that shows a real analysis."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontDatabase, QFontMetricsF
from PySide6.QtTest import QTest

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.model import Cause, Occurrence, Problem, Severity
from viewer.source.index import RawLine
from viewer.ui.logview.model.cells import Cells
from viewer.ui.logview.model.lines import DisplayLine
from viewer.ui.logview.model.long_lines.abridge import Room, abridged
from viewer.ui.logview.model.long_lines.stress import stressed
from viewer.ui.logview.model.options import ViewOptions
from viewer.ui.logview.model.row_style import Emphasis
from viewer.ui.logview.model.selection import Position
from viewer.ui.logview.paint.typesetter import Typesetter

LEFT = Qt.MouseButton.LeftButton
STORES = "".join(f"[store{n}]:op type TransData is not found in this op store." for n in range(8))
FIRST = "Op type TransData of ops kernel AIcoreEngine is unsupported"
LAST = "The format and dtype is not precisely equivalent to format and dtype in op library"
REPEATING = f"ERROR [Check]{FIRST}, reason : {STORES}[Dynamic shape check]: {LAST}"
FILLER = " ".join(f"field_{n}=value" for n in range(150))


def line_of(text):
    return DisplayLine(RawLine(text.encode(), len(text.encode())))


def analyse(reader, *lines):
    analyzer = Analyzer("run.log", load_catalogue(), blocks=True)
    analyzer.feed("".join(f"{line}\n" for line in lines).encode())
    update = analyzer.take_blocks()
    reader.open(lines, *update.settled, *update.provisional)
    reader.pane.set_problems(combine([analyzer.result()]).problems)
    reader.settle()


def painted(reader, number=1):
    return reader.view.screen_model.line(number).glyphs.replace("\u200b", "")


def point_of(reader, offset, cells=0):
    """A point some cells after the start of a character of line 1."""
    screen = reader.view.screen_model
    row, columns = screen.row_of(Position(1, offset)), screen.line(1).cells.columns
    point = reader.point(1, columns[offset] - columns[screen.span(row)[0]] + cells)
    return point + QPoint(0, round(row.piece * reader.view.metrics.row))


def test_a_repeated_clause_is_shown_once_and_the_signature_says_what_is_bold(reader):
    analyse(reader, REPEATING)
    screen = reader.view.screen_model
    assert painted(reader).count("op store") == 1
    assert [hint.name for hint in screen.line(1).hints] == ["7 more like it"]
    bold = stressed(screen.line(1), screen.style(1).cause_pattern)
    assert [REPEATING[start:end] for start, end in bold] == [FIRST, LAST]
    assert reader.copy() == REPEATING


def test_a_click_on_the_label_or_unfold_all_shows_the_whole_line(reader):
    analyse(reader, REPEATING)
    label = point_of(reader, REPEATING.index("[store1]"), 5)
    QTest.mouseClick(reader.view.viewport(), LEFT, pos=label)
    assert painted(reader) == REPEATING
    reader.press("Ctrl+\\")
    assert "store1" not in painted(reader)
    reader.press("Ctrl+]")
    assert painted(reader) == REPEATING


def test_a_drag_across_the_label_selects_what_it_stands_for(reader):
    analyse(reader, REPEATING)
    start, end = REPEATING.index("[store0]"), REPEATING.index("[Dynamic")
    QTest.mousePress(reader.view.viewport(), LEFT, pos=point_of(reader, start))
    QTest.mouseMove(reader.view.viewport(), point_of(reader, end))
    QTest.mouseRelease(reader.view.viewport(), LEFT, pos=point_of(reader, end))
    assert reader.copy() == STORES


@pytest.mark.parametrize(
    ("line", "hidden"), [(REPEATING, "store5"), (f"ValueError: bad {FILLER}", "field_75=")]
)
def test_going_to_a_match_that_is_left_out_shows_it(reader, line, hidden):
    analyse(reader, "starting", line)
    assert hidden not in painted(reader, 2)
    reader.press("Ctrl+F")
    reader.type(hidden)
    reader.press("Return")
    reader.qtbot.waitUntil(lambda: hidden in painted(reader, 2))


def test_a_very_long_cause_keeps_its_reason_and_counts_the_rest(reader):
    text = f"ValueError: {FILLER}. The shard is not readable. {FILLER}"
    analyse(reader, text)
    line = reader.view.screen_model.line(1)
    assert "The shard is not readable" in painted(reader)
    assert len(reader.on_screen()) <= 10
    counts = [int(hint.name.split()[0].replace(",", "")) for hint in line.hints]
    assert len(painted(reader)) + sum(counts) == len(text)
    reader.press("W")
    assert painted(reader) == text


@pytest.mark.parametrize(
    ("text", "pattern", "bold"),
    [
        ("2025-03-01 10:00:07 ERROR the disk is full", "disk", "the disk is full"),
        (f"Error: 显存不足，out of memory. {FILLER}", "(?i)OUT of", "out of memory"),
        (f"{FILLER}. The shard is not readable. Sorry", "", "The shard is not readable."),
        (f"{FILLER}. The shard is not readable. Sorry", r"\Qno)", "The shard is not readable."),
    ],
)
def test_the_words_that_are_stressed(text, pattern, bold):
    assert [text[start:end] for start, end in stressed(line_of(text), pattern)] == [bold]


@given(
    st.lists(st.sampled_from(["word ", "算子，", "x" * 90, STORES, "exit code 137 "]), max_size=30),
    st.integers(40, 90),
)
def test_an_abridged_line_leaves_room_for_its_labels_and_hides_nothing_else(pieces, width):
    room = Room(width, 10, 12)
    line = abridged(line_of("".join(pieces)), room, 3, ())
    for offset, glyph in enumerate(line.glyphs):
        assert (glyph != line.text[offset]) == bool(line.hidden_at(offset))
    starts, columns = line.wrap(*room), line.cells.columns
    for start, stop in zip(starts, [*starts[1:], len(line.text)], strict=True):
        free = (start == 0) * room.first_free + (stop == len(line.text)) * room.last_free
        assert columns[stop] - columns[start] - line.glyphs[:stop].endswith(" ") <= width - free


def test_the_end_of_a_folded_line_can_be_scrolled_clear_of_its_count(reader):
    analyse(reader, f"ERROR load failed: no shard {FILLER[:200]}", "make: *** [all] Error 2")
    reader.press("Ctrl+[")
    screen, bar = reader.view.screen_model, reader.view.horizontalScrollBar()
    bar.setValue(bar.maximum())
    assert screen.style(1).folded
    assert screen.line(1).cells.width - screen.left <= screen.width - 20


def test_chinese_wraps_between_characters_but_not_before_a_mark_or_in_a_word():
    assert Cells("一二三四五六七八九十，十一").wrap(20) == [0, 9]
    assert Cells("一二三四五六七八九（十一）").wrap(20) == [0, 9]
    assert Cells("一二三四五六七八九十：bfloat16").wrap(27) == [0, 11]


@pytest.mark.parametrize("size", [7, 9, 10, 14, 24])
def test_chinese_fills_its_two_cells_without_spacing(reader, size):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("no Chinese font is installed")
    reader.pane.set_options(ViewOptions(font_size=size))
    metrics, line = reader.view.metrics, line_of("op 算子不支持 x")
    runs = Typesetter(metrics, reader.view.theme).runs(line, 0, 10, None, Emphasis.NONE)
    chinese = runs[1]
    assert abs(chinese.font.letterSpacing()) < 1
    end = chinese.x + QFontMetricsF(chinese.font).horizontalAdvance(chinese.text)
    assert end == pytest.approx(13 * metrics.cell, abs=0.5)


def test_a_cluster_and_a_single_error_stand_out_from_many_in_the_overview(reader):
    lines = [*range(10, 8000, 20), *range(4001, 4200, 2), 9500]
    reader.open(["text"] * 10_000)
    occurrences = tuple(Occurrence("run.log", n, n, None, n, "", None, ((n, n),)) for n in lines)
    cause = Cause("run.log", 10, "text")
    reader.pane.set_problems([Problem("f", Severity.ERROR, "", "", cause, 501, occurrences)])
    overview = reader.pane.overview
    reader.qtbot.waitUntil(lambda: bool(overview.ticks))
    strong = [tick.line for tick in overview.ticks if tick.fill.alphaF() > 0.7]
    assert len(overview.ticks) > 80
    assert len(strong) > 1
    assert [line for line in strong if not 3900 < line < 4200] == [9500]
    QTest.mouseClick(overview, LEFT, pos=QPoint(5, round(overview.height() * 0.95)))
    assert reader.pane.current_line == 9500
