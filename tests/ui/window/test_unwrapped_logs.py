"""Logs with envelopes in the whole window, with real files and real workers."""

import json
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QInputDialog

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.engine.drafts import draft_for_problem
from viewer.engine.live.events import Target
from viewer.report.formats import Format
from viewer.report.render import render
from viewer.ui import phrases
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.selection import Position, TextSelection
from viewer.ui.logview.paint.captions import Captions
from viewer.ui.signatures.editor import SignatureEditor

Key = Qt.Key
TIME = "2025-03-01T10:00:00Z"
TRACE = (
    "Traceback (most recent call last):\n"
    '  File "/srv/app.py", line 8, in handle\n'
    "    load()\n"
    "KeyError: 'tokenizer'"
)


def record(message, level="info", **fields):
    return json.dumps({"timestamp": TIME, "level": level, "event": message, **fields}) + "\n"


def failure(**fields):
    return record("request failed", "error", exception=TRACE, **fields)


# The text has 15 lines: the file's line 3 is 3 to 7, and its line 6 is 10 to 14.
RECORDS = [
    record("request done", id="r2"),
    record("signed in", id="r20", user="Ada L"),
    failure(id="r2"),
    record("<b>request</b> done", id="r3", note="see id=r2"),
    record("slow", "warning"),
    failure(id="r4"),
    record("request done", id="r5"),
]


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "app.jsonl"
    path.write_text("".join(RECORDS))
    return path


@pytest.fixture
def tab(open_tab, log, until):
    tab = open_tab(log)
    until(lambda: tab.pane.status.unwrapped and not tab.pane.view.document.busy)
    return tab


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def texts(tab):
    document = tab.pane.view.document
    return [document.lines[line].text for line in range(1, document.rows.line_count + 1)]


def shown(tab):
    return list(tab.pane.view.document.rows.shown)


def test_every_number_that_is_shown_is_the_files(main_window, tab, until):
    pane, bar = tab.pane, main_window.statusBar()
    assert pane.line_text(pane.current_line) == "KeyError: 'tokenizer'"
    until(lambda: bar.position.text().startswith("line 3"))
    assert bar.summary.text().startswith("7 lines")
    assert bar.unwrapped.isVisible()
    assert phrases.origin(tab.selection.entry).endswith("line 3")
    diagnosis = tab.panes.diagnosis.browser.toPlainText()
    assert "line 6" in diagnosis
    assert "line 7" not in diagnosis
    document = pane.view.document
    assert "the same as line 3 " in Captions().fold(document, document.fold_at(13))
    pane.go_to_line(9)
    assert pane.view.accessibleDescription().startswith("Line 5: ")
    pane.commands["ignore_above"].trigger()
    assert pane.filter_bar.summary.text() == "Showing 7 of 15 unwrapped lines: from line 5"


@pytest.mark.parametrize(("typed", "line"), [("4", 8), ("7", 15), ("99", 15), ("0", 1)])
def test_go_to_line_takes_the_files_number(tab, typed, line):
    tab.pane.commands["go_to_line"].trigger()
    dialog = tab.pane.findChild(QInputDialog)
    assert dialog.labelText() == "Line (1 to 7):"
    dialog.setTextValue(typed)
    dialog.accept()
    assert tab.pane.current_line == line


def test_a_copied_problem_is_what_summary_gives(main_window, tab, log, qtbot):
    analyzer = Analyzer(tab.files.shown.name, load_catalogue())
    analyzer.feed(log.read_bytes())
    analysis = combine([analyzer.result()])
    assert tab.state.for_export() == analysis
    qtbot.wait(1)  # commands are enabled once per turn of the loop
    main_window.commands.trigger("copy_problem")
    only = {analysis.problems[0].fingerprint}
    assert QGuiApplication.clipboard().text() == render(analysis, Format.MARKDOWN, only=only)


def test_a_marked_cause_and_a_signatures_matches_have_the_files_numbers(main_window, tab, until):
    problem = tab.selection.entry.problem
    tab.pane.go_to_line(8)
    main_window.commands.trigger("mark_cause")
    assert main_window.statusBar().message.text().startswith("Line 4 is now")
    assert tab.state.for_export().problems[0].cause.line == 4
    editor = SignatureEditor(draft_for_problem(problem), tab.pane.index, tab, tab.pane.file_line)
    rows = editor.matches.rows
    until(lambda: rows.count() == 2)
    assert [rows.item(at).text().split()[0] for at in range(2)] == ["3", "6"]
    editor.reject()


def test_save_output_keeps_the_envelopes(main_window, open_tab, tmp_path, monkeypatch, until):
    tab = open_tab(Target(text="".join(RECORDS)))
    until(lambda: tab.pane.status.unwrapped)
    saved = tmp_path / "saved.log"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(saved), ""))
    until(main_window.commands["save_output"].isEnabled)
    main_window.commands.trigger("save_output")
    assert saved.read_text() == "".join(RECORDS)


def test_r_shows_the_raw_line_and_follows_the_cursor(tab, press):
    panel = tab.pane.raw_line
    press(Key.Key_R)
    assert panel.text.toPlainText() == RECORDS[2].strip()
    press(Key.Key_Down)
    assert panel.text.toPlainText() == RECORDS[3].strip()
    assert panel.title.text() == "Line 4 as it is in the file"
    panel.text.setFocus()
    panel.text.selectAll()
    press(Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == RECORDS[3].strip()
    press(Key.Key_R)
    assert panel.isHidden()
    assert tab.pane.view.hasFocus()


def test_the_raw_line_is_found_far_into_a_large_file(open_tab, log, press, until):
    log.write_text(record("request done", pad="x" * 2000) * 2000 + failure(id="last"))
    tab = open_tab(log)
    until(lambda: tab.pane.current_line == 2005)
    press(Key.Key_R)
    until(lambda: tab.pane.raw_line.text.toPlainText() == failure(id="last").strip())


@pytest.mark.parametrize(
    ("include", "exclude", "lines"),
    [
        ("@id=r2", "", [1, 3, 4, 5, 6, 7]),
        ('@user="Ada L"', "", [2]),
        ("@user=Ada L", "", [2]),
        ("@user=Ada", "", []),
        ("@note", "", [8]),
        ("", "@id", [9]),
        ("@level=ERROR", "@id=r2", [10, 11, 12, 13, 14]),
        ("@level=warn", "", [9]),
        ("KeyError", "@id=r4", [7]),
        ("@note|@level=warn", "", [8, 9]),
        ("@note|KeyError", "", [7, 8, 14]),
        ("@id=r2|KeyError", "@id=r4", [1, 3, 4, 5, 6, 7]),
        ("@id=r4|@note|nothing", "KeyError", [8, 10, 11, 12, 13]),
    ],
)
def test_a_filter_names_a_field_and_takes_whole_records(tab, until, include, exclude, lines):
    bar = tab.pane.filter_bar
    assert "@field=value" in bar.terms.field.placeholderText()
    terms = [Term(text) for text in include.split("|")] + [Term(exclude, hides=True)]
    bar.terms.set_terms(term for term in terms if term.text)
    until(lambda: tab.pane.status.filtered and not tab.pane.view.document.busy)
    assert shown(tab) == lines


def test_the_menu_filters_by_the_field_under_the_pointer_as_the_log_grows(tab, log, until):
    tab.pane.view.select(TextSelection.at(Position(3, len(tab.pane.line_text(3)) - 1)))
    menu = tab.pane.context_menu()
    next(each for each in menu.actions() if each.text() == "Show Records with id=r2").trigger()
    # The new record lies across the end of a page of lines.
    append(log, record("other") * 4078 + failure(id="r2"))
    until(lambda: shown(tab) == [1, 3, 4, 5, 6, 7, *range(4094, 4099)])


def test_a_field_from_the_menu_is_stored_as_a_place_and_read_once_unwrapped(tab, log, until):
    pane, document = tab.pane, tab.pane.view.document
    pane.view.select(TextSelection.at(Position(3, len(pane.line_text(3)) - 1)))
    menu = pane.context_menu()
    next(each for each in menu.actions() if each.text() == "Hide Records with id=r2").trigger()
    stored = pane.stored_filter(lambda _: "log")
    assert "r2" not in str(stored)
    pane.set_log(document.file, log)
    pane.restore_filter(stored, lambda _: document.file)
    assert not pane.status.filtered
    pane.show_unwrapped(document.index.path, document.raw)
    until(lambda: shown(tab)[:2] == [2, 8])
    assert pane.filter_bar.summary.text().endswith(": without “@id=r2”")


def test_a_record_folds_from_its_first_line(tab, press):
    before = shown(tab)
    tab.pane.go_to_line(3)
    press(Key.Key_Space)
    assert shown(tab)[:4] == [1, 2, 3, 8]
    press(Key.Key_Space)
    assert shown(tab) == before


def test_a_writer_that_stops_in_mid_record_moves_nothing(tab, log, press, until):
    press(Key.Key_Down)
    press(Key.Key_M)
    tab.pane.commands["toggle_fold"].trigger()
    before, whole = shown(tab), failure(id="r9")
    append(log, whole[:50])
    until(lambda: texts(tab)[15:] == [whole[:50]])
    append(log, whole[50:] + record("the end"))
    until(lambda: texts(tab)[-1].endswith("the end") and tab.state.errors[0].count == 3)
    until(lambda: tab.pane.status.line_count == 9)
    assert texts(tab)[15].endswith("request failed  ¦ id=r9")
    assert (tab.pane.current_line, list(tab.pane.view.document.marks)) == (8, [8])
    assert shown(tab)[: len(before)] == before


def test_a_command_that_starts_plain_is_followed_into_its_records(open_tab, until, tmp_path):
    go = tmp_path / "go"
    script = (
        "import os, sys, time\nprint('starting', flush=True)\n"
        "while not os.path.exists(sys.argv[1]): time.sleep(0.02)\n"
        "print(sys.argv[2] * 99, end='', flush=True)\ntime.sleep(60)"
    )
    tab = open_tab(Target(command=(sys.executable, "-c", script, str(go), record("a\nb"))))
    assert not tab.pane.status.unwrapped
    go.touch()
    until(lambda: len(texts(tab)) == 199 and tab.pane.status.line_count == 100)
    assert tab.pane.following
    assert tab.pane.view.screen_model.scroll.screen()[-1].line == 199


def test_a_truncated_log_may_come_back_plain(main_window, tab, log, press, until):
    press(Key.Key_R)
    log.write_text("plain again\n")
    until(lambda: texts(tab) == ["plain again"] and not tab.state.errors)
    until(lambda: not main_window.statusBar().unwrapped.isVisible())
    until(lambda: tab.pane.raw_line.text.toPlainText() == "plain again")
    previous = next(each for each in tab.state.entries.values() if each.previous)
    assert phrases.origin(previous).endswith("line 3")


def test_reload_keeps_the_place_and_marks_inside_a_record(tab, press, until):
    press(Key.Key_Up)
    press(Key.Key_M)
    earlier, folds = tab.files.shown, shown(tab)
    press(Key.Key_F5)
    until(lambda: tab.files.shown is not earlier and tab.files.shown.raw.analysed_lines)
    until(lambda: shown(tab) == folds)
    assert (tab.pane.current_line, list(tab.pane.view.document.marks)) == (6, [6])


def test_a_folder_mixes_plain_and_unwrapped_files(open_tab, log, until):
    (log.parent / "build.log").write_text("cc @id=r2 a.c\nid=r2\n")
    tab = open_tab(log.parent)
    until(lambda: len(tab.files.names) == 2 and tab.pane.current_line == 7)
    assert "app.jsonl:3" in tab.panes.diagnosis.browser.toPlainText()
    tab.pane.filter_bar.terms.add(Term("@id=r2"))
    tab.files.step(1)
    until(lambda: shown(tab) == [1])
    assert (tab.pane.status.unwrapped, tab.pane.status.line_count) == (False, 2)
    assert "@" not in tab.pane.filter_bar.terms.field.placeholderText()
    tab.files.step(1)
    until(lambda: shown(tab) == [1, 3, 4, 5, 6, 7])
    assert (tab.pane.status.line_count, tab.pane.current_line) == (7, 7)


def test_ci_groups_start_folded_unless_they_failed_or_still_run(open_tab, tmp_path, until):
    path = tmp_path / "job.log"
    path.write_text(
        "##[group]Set up\na\n##[endgroup]\n"
        f"##[group]Test\n{TRACE}\n##[endgroup]\n##[group]Clean up\nb\n"
    )
    tab = open_tab(path)
    until(lambda: shown(tab) == [1, *range(4, 12)])
    append(path, "##[endgroup]\n")
    until(lambda: tab.pane.status.line_count == 12 and shown(tab) == [1, *range(4, 11)])
