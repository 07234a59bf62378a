import json

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QApplication

from viewer.api import Format, analyze
from viewer.model import MarkedLine
from viewer.report.remembered import change_remembered, load_remembered, remembered_path
from viewer.ui.export.dialog import ExportDialog
from viewer.ui.export.rich_text import rich_text
from viewer.ui.export.text import ExportSource
from viewer.ui.theme.colours import LIGHT, load_theme

LOG = """\
\x1b[31mERROR cannot open /home/ada/lark/weights.bin for R&D\x1b[0m
ERROR the reply was <img src="/tmp/a.png"> ![a](/tmp/a.png) **bold** from lark
step 1
RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
"""
FORMATS = [*Format, "log"]


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "run.log"
    path.write_text(LOG)
    return path


@pytest.fixture
def export(qtbot, until, log):
    def open_(format_name, marks=()):
        source = ExportSource(
            "run.log", analyze(log, translatable=True), None, log, (log,), marks=marks
        )
        dialog = ExportDialog(source, format_name, "en", load_theme(LIGHT), None)
        qtbot.addWidget(dialog, before_close_func=lambda it: it.done(0))
        dialog.show()
        until(dialog.save_button.isEnabled)
        return dialog

    return open_


@pytest.fixture
def exported(until):
    def wait_for_text(dialog):
        until(dialog.copy_button.isEnabled)
        return dialog.preview.text()

    return wait_for_text


def copied(dialog):
    dialog.copy_button.click()
    return QGuiApplication.clipboard().text()


def select(dialog, text):
    view = dialog.preview.rendered if dialog.preview.is_rendered else dialog.preview.editor
    view.moveCursor(QTextCursor.MoveOperation.Start)
    assert view.find(text)


def type_before(dialog, text, typed):
    dialog.preview.tabs.setCurrentIndex(1)
    select(dialog, text)
    dialog.preview.editor.insertPlainText(typed + text)


def tick(dialog, value, is_ticked):
    hidden = dialog.redaction.list
    state = Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
    hidden.item(hidden.values.index(value)).setCheckState(state)


def answering(caption, action):
    """Do something that must ask a question, and answer it."""
    asked = []

    def answer():
        box = QApplication.activeModalWidget()
        asked.append(box.text())
        next(each for each in box.buttons() if caption in each.text()).click()

    QTimer.singleShot(0, answer)
    action()
    assert asked


def test_the_preview_follows_the_choices_and_is_what_is_copied(export, exported):
    dialog = export("json")
    assert "/home/ada" not in dialog.preview.visible_text()
    dialog.redaction.redact.setChecked(False)
    dialog.problems.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert not dialog.copy_button.isEnabled()
    text = exported(dialog)
    assert text == dialog.preview.visible_text() == copied(dialog)
    assert json.loads(text)["redacted"] is None
    assert len(json.loads(text)["problems"]) == dialog.problems.count() - 1


@pytest.mark.parametrize("format_name", ["markdown", "log"])
def test_saving_is_redacted_and_spares_the_log(export, log, tmp_path, format_name):
    dialog = export(format_name)
    dialog.save_to(log)
    assert "Refusing" in dialog.status.text()
    assert log.read_text() == LOG
    dialog.save_to(tmp_path / "out")
    saved = (tmp_path / "out").read_text()
    assert "weights.bin" in saved
    assert "/ada" not in saved
    assert "\x1b" not in saved


def test_the_advice_can_be_left_out(export, exported):
    dialog = export("markdown")
    assert "What to try" in dialog.preview.visible_text()
    dialog.advice.click()
    assert "What to try" not in exported(dialog)


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_hidden_value_is_listed_and_can_be_shown_and_hidden_again(export, exported, format_name):
    dialog = export(format_name)
    assert "<user-1>" in dialog.redaction.list.item(0).text()
    tick(dialog, "ada", False)
    assert "/home/ada/" in exported(dialog)
    tick(dialog, "ada", True)
    assert "/home/ada/" not in exported(dialog)


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_selection_is_hidden_everywhere_until_it_is_unticked(export, exported, format_name):
    dialog = export(format_name)
    assert not dialog.hide_action.isEnabled()
    select(dialog, "lark")
    dialog.hide_action.trigger()
    assert "lark" not in exported(dialog)
    tick(dialog, "lark", False)
    assert "lark" in exported(dialog)
    assert "lark" in dialog.redaction.list.values
    assert not remembered_path().exists()


def test_a_selection_may_hold_a_placeholder_or_an_escape(export, exported):
    dialog = export("html")
    select(dialog, "<user-1>/lark/weights")
    dialog.hide_action.trigger()
    assert "weights" not in exported(dialog)
    dialog.preview.tabs.setCurrentIndex(1)
    select(dialog, "R&amp;D")
    dialog.hide_action.trigger()
    assert "R&amp;D" not in exported(dialog)


def test_a_selection_that_cannot_be_hidden_is_said_to_show(export, until):
    dialog = export("markdown")
    select(dialog, "Faultlens summary")
    dialog.hide_action.trigger()
    until(lambda: "still shows" in dialog.status.text())


def test_a_remembered_text_is_hidden_in_the_next_export_until_it_is_forgotten(export, exported):
    first = export("text")
    select(first, "lark")
    first.remember_action.trigger()
    first.reject()
    second = export("markdown")
    assert "lark" not in second.preview.text()

    def forget():
        remembered = QApplication.activeModalWidget()
        remembered.list.setCurrentRow(0)
        remembered.forget_button.click()
        remembered.accept()

    QTimer.singleShot(0, forget)
    second.redaction.remembered_button.click()
    assert "lark" in exported(second)
    assert not load_remembered()


def test_a_damaged_list_of_remembered_texts_is_reported_and_kept(export, exported):
    remembered_path().write_text("{")
    dialog = export("text")
    assert "damaged" in dialog.redaction.error.text()
    select(dialog, "lark")
    dialog.remember_action.trigger()
    assert "lark" not in exported(dialog)
    assert remembered_path().read_text() == "{"


def test_a_log_too_long_to_copy_is_saved_with_the_corrections(export, until, log, tmp_path):
    change_remembered(add={"lark"})
    log.write_text(LOG + ("x" * 200 + "\n") * 5500 + "the end of lark and ada\n")
    dialog = export("log")
    assert not dialog.copy_button.isEnabled()
    assert dialog.preview.editor.isReadOnly()
    tick(dialog, "ada", False)
    until(dialog.save_button.isEnabled)
    dialog.save_to(tmp_path / "out")
    assert (tmp_path / "out").read_text().endswith("the end of <hidden-1> and ada\n")


@pytest.mark.parametrize("format_name", FORMATS)
def test_an_edit_is_copied_and_saved(export, tmp_path, format_name):
    dialog = export(format_name)
    expected = dialog.preview.text().replace("cannot open", "I\xa0think cannot open", 1)
    type_before(dialog, "cannot open", "I\xa0think ")
    dialog.save_to(tmp_path / "out")
    assert copied(dialog) == (tmp_path / "out").read_text(encoding="utf-8") == expected


def test_the_preview_shows_an_edit(export):
    dialog = export("markdown")
    type_before(dialog, "## Faultlens", "It **never** ran.\n\n")
    dialog.preview.tabs.setCurrentIndex(0)
    assert dialog.preview.visible_text().startswith("It never ran.")


@pytest.mark.parametrize("format_name", FORMATS)
def test_edits_outlast_hiding_and_showing(export, exported, format_name):
    dialog = export(format_name)
    type_before(dialog, "cannot open", "my lark adapter ")
    select(dialog, "lark")
    dialog.hide_action.trigger()
    text = exported(dialog)
    assert "lark" not in text
    assert "adapter cannot open" in text
    tick(dialog, "ada", False)
    assert "user-1" not in exported(dialog)
    tick(dialog, "ada", True)
    assert exported(dialog) == text


@pytest.mark.parametrize(
    "change",
    [
        lambda dialog: dialog.format.setCurrentIndex(1),
        lambda dialog: dialog.advice.click(),
        lambda dialog: dialog.redaction.redact.click(),
        lambda dialog: dialog.problems.item(0).setCheckState(Qt.CheckState.Unchecked),
        lambda dialog: dialog.discard_button.click(),
        lambda dialog: dialog.reject(),
        lambda dialog: dialog.close(),
    ],
)
def test_whatever_would_lose_an_edit_asks_first(export, change):
    dialog = export("markdown")
    type_before(dialog, "cannot open", "Mine: ")
    answering("Keep", lambda: change(dialog))
    assert dialog.isVisible()
    assert "Mine: " in dialog.preview.text()
    assert dialog.format.currentData() == "markdown"
    assert dialog.advice.isChecked()
    assert dialog.redaction.redact.isChecked()
    assert len(dialog.problems.chosen()) == dialog.problems.count()
    answering("Discard", lambda: change(dialog))
    assert "Mine: " not in dialog.preview.text()


@pytest.mark.parametrize("format_name", ["markdown", "html"])
def test_markup_is_rendered_and_log_text_stays_text(export, format_name):
    shown = export(format_name).preview.visible_text()
    assert '<img src="/tmp/a.png"> ![a](/tmp/a.png) **bold**' in shown
    assert not any(mark in shown for mark in ("## ", "```", "<h2>", "color-scheme", "\ufffc"))


@pytest.mark.parametrize("format", [Format.MARKDOWN, Format.HTML])
@pytest.mark.parametrize(
    "typed",
    [
        "![a](ADDRESS) [b](ADDRESS)",
        '<img src="ADDRESS"><a href="ADDRESS">a</a>',
        '<link rel="stylesheet" href="ADDRESS"><style>@import "ADDRESS";</style>',
        '<table background="ADDRESS"><td style="background-image: url(ADDRESS)">',
        """<p class='x" style="background-image: url(ADDRESS)'>""",
    ],
)
def test_no_edit_gives_the_preview_something_to_load(format, typed):
    tags = [piece.partition(">")[0] for piece in rich_text(typed, format).split("<")[1:]]
    assert not any("ADDRESS" in tag or tag.startswith(("img", "link", "style")) for tag in tags)


def test_an_export_has_its_own_language_but_json_stays_english(export, exported):
    dialog = export("markdown")
    assert "What to try" in exported(dialog)
    dialog.language.setCurrentIndex(dialog.language.findData("zh_CN"))
    assert "处理建议" in exported(dialog)
    dialog.format.setCurrentIndex(dialog.format.findData("json"))
    assert json.loads(exported(dialog))["problems"][0]["title"].isascii()
    assert not dialog.language.isVisible()


def test_marked_lines_can_be_left_out(export, exported):
    assert not export("text").marks.isVisible()
    dialog = export("text", (MarkedLine("run.log", 3, "step 1", "still fine here"),))
    assert "step 1 (still fine here; run.log:3)" in exported(dialog)
    dialog.marks.click()
    assert "still fine here" not in exported(dialog)
