import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QMenu

from viewer.model import Cause, Confidence, Diagnosis, Location, Variant
from viewer.records.variation import varying_values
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


def test_log_text_stays_text_in_every_field(pane, make_problem):
    cause = Cause(MARKUP, 3, MARKUP, (MARKUP,))
    diagnosis = Diagnosis(MARKUP, MARKUP, (f"`{MARKUP}`",), Confidence.LIKELY, (MARKUP,))
    fields = {"facts": {MARKUP: MARKUP}, "streams": (MARKUP,), "vendor": MARKUP}
    problem = make_problem(MARKUP, 3, cause=cause, diagnosis=diagnosis, **fields)
    pane.show_problem(ProblemEntry(problem), Context({MARKUP: MARKUP}))
    assert pane.browser.toPlainText().count(MARKUP) == 13
    assert links(pane) == ["line:0"]


def test_only_web_sources_are_links_and_code_loses_its_backticks(pane, make_problem):
    sources = ("https://example.org/guide", "file:///tmp/run.sh")
    fixes = ("Pass `--fp16`.", "Convert it:\n```python\nmodel = model.to('cpu')\n```")
    problem = make_problem("a", 3, diagnosis=Diagnosis("a.b", "So.", fixes, "likely", sources))
    pane.show_problem(ProblemEntry(problem), Context())
    assert links(pane) == ["line:0", sources[0]]
    assert "Pass --fp16." in pane.browser.toPlainText()
    assert "model = model.to('cpu')" in pane.browser.toPlainText()
    assert "`" not in pane.browser.toPlainText()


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
