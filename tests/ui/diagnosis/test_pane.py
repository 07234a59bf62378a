import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from viewer.language import Message, speaking
from viewer.model import (
    Cause,
    Confidence,
    Cut,
    Diagnosis,
    Location,
    RankEnd,
    RankGroup,
    RankState,
    Run,
    Variant,
)
from viewer.records.variation import varying_values
from viewer.ui import phrases
from viewer.ui.diagnosis.markup import without_break_marks
from viewer.ui.diagnosis.page import Context
from viewer.ui.diagnosis.pane import DiagnosisPane
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.theme.colours import DARK, load_theme

MARKUP = '<s>token</s> &lt; <a href="do:quit">here</a>'


@pytest.fixture
def pane(qtbot):
    menu = QMenu()
    widget = DiagnosisPane(load_theme(DARK), menu)
    qtbot.addWidget(menu)
    qtbot.addWidget(widget)
    return widget


def links(pane):
    return re.findall(r'<a href="([^"]*)"', pane.browser.toHtml())


def copied_page(pane):
    pane.browser.selectAll()
    pane.browser.copy()
    return QApplication.clipboard().text()


def show_advice(pane, make_problem, *fixes):
    problem = make_problem("a", 3, diagnosis=Diagnosis("a.b", "So.", fixes, "likely"))
    pane.show_problem(ProblemEntry(problem), Context())
    pane.show()


def rows_of(pane, start):
    """The rows into which the paragraph that starts so is broken."""
    block = pane.browser.document().find(start).block()
    lines = map(block.layout().lineAt, range(block.layout().lineCount()))
    return [without_break_marks(block.text()[it.textStart() :][: it.textLength()]) for it in lines]


def test_log_text_stays_text_in_every_field(pane, make_problem):
    cause = Cause(MARKUP, 3, MARKUP, (MARKUP,))
    diagnosis = Diagnosis(MARKUP, MARKUP, (f"`{MARKUP}`",), Confidence.LIKELY, (MARKUP,))
    fields = {"facts": {MARKUP: MARKUP}, "streams": (MARKUP,), "vendor": MARKUP}
    problem = make_problem(MARKUP, 3, cause=cause, diagnosis=diagnosis, **fields)
    pane.show_problem(ProblemEntry(problem), Context({MARKUP: MARKUP}))
    assert copied_page(pane).count(MARKUP) == 13
    assert links(pane) == ["copy:0", "line:0"]


def test_only_web_sources_are_links_and_code_loses_its_backticks(pane, make_problem):
    sources = ("https://example.org/guide", "file:///tmp/run.sh")
    fixes = ("Pass `--fp16`.", "Convert it:\n```python\nmodel = model.to('cpu')\n```")
    problem = make_problem("a", 3, diagnosis=Diagnosis("a.b", "So.", fixes, "likely", sources))
    pane.show_problem(ProblemEntry(problem), Context())
    assert set(links(pane)) == {"copy:0", "copy:1", "line:0", sources[0]}
    assert "Pass --fp16." in copied_page(pane)
    assert "model = model.to('cpu')" in copied_page(pane)
    assert "`" not in copied_page(pane)


@pytest.mark.parametrize("form", ["Then run `{}` or pass `{}`.", "然后运行`{}`或者传入`{}`。"])
def test_a_command_breaks_only_at_its_spaces(pane, make_problem, form):
    command, flag = "pip install --no-build-isolation -e ./third-party/flash-attn", "--dtype half"
    show_advice(pane, make_problem, form.format(command, flag))
    for width in range(320, 520, 7):
        pane.resize(width, 600)
        rows = rows_of(pane, form[:4])
        assert len(rows) > 1
        assert all(any(word in row for row in rows) for word in (*command.split(), flag))


def test_a_word_longer_than_a_row_breaks_at_its_punctuation(pane, make_problem):
    path = "/usr/local/Ascend/ascend-toolkit/latest/opp/vendors/customize/bin/set_env.bash"
    show_advice(pane, make_problem, f"Source `{path}`", f"Or `{'x' * 200}`")
    pane.resize(360, 600)
    assert all(row.endswith(("/", ".")) for row in rows_of(pane, "Source ")[:-1])
    assert pane.browser.horizontalScrollBar().maximum() == 0


def test_code_is_copied_exactly_by_a_click_a_key_or_a_selection(pane, make_problem, qtbot):
    first, second = 'export A="<b>  &amp;" --x-y', "ls -l /very/long/path/" + "to-some/" * 9
    show_advice(pane, make_problem, f"Run `{first}`.", f"Then `{second}`.")
    browser, clipboard = pane.browser, QApplication.clipboard()
    inside = browser.document().find("export")
    inside.movePosition(QTextCursor.MoveOperation.Left)
    inside.movePosition(QTextCursor.MoveOperation.Right)
    point = browser.cursorRect(inside).center()
    qtbot.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert (clipboard.text(), QToolTip.text()) == (first, "Copied")

    browser.setTextCursor(browser.document().find("Then"))
    qtbot.keyClick(browser, Qt.Key.Key_Tab)
    qtbot.keyClick(browser, Qt.Key.Key_Return)
    assert clipboard.text() == second
    assert f"Run {first}." in copied_page(pane)
    assert f"Then {second}." in copied_page(pane)

    show_advice(pane, make_problem, "运行`ls -l`后重试。")
    assert "运行 ls -l 后重试。" in copied_page(pane)


def test_occurrences_and_runners_up_lead_to_their_lines(pane, make_problem):
    problem = make_problem("a", 3, 30, runners_up=(Cause("other.log", 7, "b", ("Later.",)),))
    pane.show_problem(ProblemEntry(problem, among_files=True), Context())
    reached = []
    pane.place_chosen.connect(reached.append)
    for link in links(pane):
        pane.browser.anchorClicked.emit(QUrl(link))
    assert set(reached) == {("run.log", 3), ("run.log", 30), ("other.log", 7)}

    pane.show_problem(ProblemEntry(replace(problem, title="gone"), previous=True), Context())
    assert links(pane) == []


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["no room for 2.00 GiB on GPU 0", "no room for 1.50 GiB on GPU 0"], [["2.00"], ["1.50"]]),
        (["same words", "same words"], [[], []]),
        (["lost peer a at step 1", "lost peer b c at step 1"], [["a"], ["b c"]]),
        (["", "words"], [[], []]),
    ],
)
def test_the_values_that_vary(messages, expected):
    assert varying_values(messages) == expected


def test_variants_and_follow_ons_are_counted_and_lead_to_their_lines(pane, make_problem):
    variants = tuple(Variant("run.log", 10 + at, f"lost host{at}", 3) for at in range(10))
    follow_ons = (Cause("run.log", 5, f"/src/a.c:9:1: error: {MARKUP}"),)
    problem = make_problem("a", 3, count=37, variants=variants, follow_ons=follow_ons, test=MARKUP)
    pane.show_problem(ProblemEntry(problem), Context())
    text = " ".join(pane.browser.toPlainText().split())
    assert "What varies · 10+" in text
    assert "host7 ×3 · line 17 Show more (2 left) 7 more occurrences" in text
    assert f"line 5 a.c:9:1: error: {MARKUP}" in text
    assert text.count(MARKUP) == 2
    pane.browser.anchorClicked.emit(QUrl("do:more"))
    assert "host9" in pane.browser.toPlainText()


def test_locations_that_exist_lead_to_the_editor(pane, make_problem, tmp_path):
    (tmp_path / "a.c").touch()
    facts = {"required from": "a.c:9:2", "location": "/nowhere/b.h:4"}
    problem = make_problem("a", 3, facts=facts, location=Location("a.c", 7))
    pane.show_problem(ProblemEntry(problem), Context(folders=(tmp_path,)))
    opened = []
    pane.file_chosen.connect(opened.append)
    for link in links(pane):
        pane.browser.anchorClicked.emit(QUrl(link))
    assert opened == [(tmp_path / "a.c", 7), (tmp_path / "a.c", 9)]

    pane.show_problem(ProblemEntry(problem), Context())
    assert "a.c:7 · not on this computer" in pane.browser.toPlainText()


class Shouted(Message):
    """A message whose translation is its upper case."""

    def in_language(self, language):
        return self.upper()


def test_all_that_the_analysis_words_is_translated(pane, make_problem):
    texts = [Shouted(f"english {at}") for at in range(10)]
    title, explanation, fix, why, against, name, value, cut, label, step = texts
    problem = make_problem(
        "a",
        3,
        title=title,
        cause=Cause("run.log", 3, "a", (why,)),
        diagnosis=Diagnosis("a.b", explanation, (fix,), "likely"),
        runners_up=(Cause("run.log", 7, "b", (against, against)),),
        facts={name: value},
        excerpt=(Cut(3, cut),),
    )
    end = RankEnd("rank0", 0, RankState.TIMED_OUT, files=("run.log",), step=step)
    run = Run(ranks=(RankGroup(label, (end,)),))
    with speaking("zh_CN"):
        pane.show_problem(ProblemEntry(problem, previous=True), Context(run=run))
        assert phrases.title(problem) == "ENGLISH 0"
    page = copied_page(pane)
    assert [each for each in texts if each in page or each.upper() not in page] == []
