import json
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from viewer.ui.logview.model.filters.terms import LONGEST_TERM, MOST_TERMS, SavedFilter, Term
from viewer.ui.logview.model.options import ViewOptions
from viewer.ui.logview.model.selection import Position, TextSelection
from viewer.ui.settings import Settings, load_settings, save_settings, settings_path
from viewer.ui.theme.appearance import Appearance
from viewer.ui.theme.colours import DARK, LIGHT

LINES = ["loss 1 rank0", "Loss 2 rank1", "saved rank0", "saved rank1", "idle @main"]


@pytest.fixture
def bar(reader):
    reader.open(LINES)
    return reader.pane.filter_bar


def enter(reader, *texts):
    for text in texts:
        reader.type(text)
        reader.press("Return")


def entry(menu, text):
    menu.aboutToShow.emit()
    return next(action for action in menu.actions() if action.text() == text)


def test_a_line_needs_any_show_term_and_no_hide_term(reader, bar):
    reader.press("Shift+A")
    enter(reader, "loss", "saved")
    reader.press("Esc", "X")
    enter(reader, "rank1")
    assert reader.shown() == [1, 3]
    assert bar.summary.text() == "Showing 2 of 5 lines: with “loss” or “saved”, without “rank1”"
    for key, shown in (("Alt+1", [3]), ("Alt+2", [1, 3, 5]), ("Alt+0", [1, 2, 3, 4, 5])):
        reader.press(key)
        assert reader.shown() == shown
    reader.press("Esc")
    assert bar.terms.chips.isVisible()
    reader.press("Alt+9", "Alt+0")
    assert reader.shown() == [1, 3]


def test_each_term_has_its_own_switches_and_is_edited_and_removed_alone(reader, bar):
    reader.press("Shift+A", "Alt+C")
    enter(reader, "Loss")
    reader.press("Alt+C", "Alt+R")
    enter(reader, "^S.*0")
    assert reader.shown() == [2, 3]
    first, second = bar.terms.chips.chips
    first.label.click()
    assert (bar.terms.field.text(), bar.regex.isChecked()) == ("Loss", False)
    reader.press("Alt+C")
    assert reader.shown() == [1, 2, 3]
    second.switch.click()
    reader.settle()
    assert reader.shown() == [1, 2]
    first.remove.click()
    assert (bar.terms.terms, bar.terms.field.text()) == (
        (Term("^S.*0", regex=True, enabled=False),),
        "",
    )


def test_a_bad_pattern_is_explained_and_stays_in_the_field(reader, bar):
    reader.press("Shift+A", "Alt+R")
    enter(reader, "idle", "(saved")
    assert "missing )" in bar.error_label.text()
    assert reader.shown() == [5]
    enter(reader, ")")
    assert (reader.shown(), bar.error_label.isHidden()) == ([3, 4, 5], True)


def test_a_bad_pattern_stops_neither_other_conditions_nor_the_next_file(reader, bar):
    reader.press("Shift+A", "Alt+R")
    enter(reader, "idle", "(saved")
    bar.set_start(6)
    reader.settle()
    assert reader.shown() == []
    reader.open(["busy", "idle"])
    assert reader.shown() == [2]
    assert "missing )" in bar.error_label.text()


def test_the_controls_open_ready_for_a_show_term(reader, bar):
    reader.press("Shift+X", "Esc", "Ctrl+Shift+F")
    enter(reader, "idle")
    assert reader.shown() == [5]


def test_one_key_or_the_menu_makes_a_term_of_the_selection(reader, bar):
    reader.view.select(TextSelection(Position(1, 0), Position(1, 4)))
    reader.press("A")
    assert reader.shown() == [1]
    entry(reader.pane.context_menu(), "Hide Lines with the Selected Text").trigger()
    reader.settle()
    assert (reader.shown(), len(bar.terms.terms)) == ([2, 3, 4, 5], 1)
    reader.view.select(TextSelection(Position(5, 5), Position(5, 10)))
    reader.press("X")
    assert reader.shown() == [2, 3, 4]
    reader.press("Ctrl+A", "A")
    assert reader.messages == ["Select a few words of one line first."]


def test_many_terms_take_one_row_until_the_controls_open(reader, bar):
    reader.pane.resize(650, 400)
    chips = bar.terms.chips
    bar.terms.add(Term("<b>first</b>"))
    height = chips.height()
    for number in range(MOST_TERMS):
        bar.terms.add(Term(f"a rather long term, number {number}"))
    QApplication.processEvents()
    assert reader.messages == ["There is no room for another term. Remove one first."]
    hidden = sum(chip.isHidden() for chip in chips.chips)
    assert (chips.height(), chips.more.text()) == (height, f"{hidden} more")
    assert chips.rect().contains(chips.more.geometry())
    chips.more.click()
    QApplication.processEvents()
    assert all(chip.isVisible() and chips.rect().contains(chip.geometry()) for chip in chips.chips)
    assert reader.pane.width() == 650


def test_saved_terms_are_applied_in_another_log_and_deleted(reader, bar):
    for name, text in (("R&D", "idle"), ("R&D", "saved")):
        bar.terms.set_terms([Term(text), Term("RANK0", hides=True)])
        bar.saved.save(name)
    save_settings(Settings(view=reader.pane.options))
    reader.pane.set_options(ViewOptions())
    reader.press("Shift+P")
    reader.open(reversed(LINES))
    reader.pane.set_options(load_settings()[0].view)
    entry(bar.saved, "R&&D").trigger()
    reader.settle()
    assert reader.shown() == [2]
    deleting = bar.saved.findChild(QMenu)
    entry(deleting, "R&&D").trigger()
    assert reader.pane.options.saved_filters == ()


def test_saving_stops_before_the_settings_grow_too_large(reader, bar):
    bar.terms.set_terms([Term("😀" * LONGEST_TERM)] * MOST_TERMS)
    for name in "abc":
        bar.saved.save(name)
    assert reader.messages[-1] == "There is no room for another filter. Delete one first."
    save_settings(Settings(view=reader.pane.options))
    assert load_settings() == (Settings(view=reader.pane.options), None)


def test_saved_filters_that_are_damaged_are_left_out():
    good = {"name": "a", "terms": [3, {"text": ""}, {"text": "x", "hides": "yes"}]}
    saved = [None, {"name": "b", "terms": "x"}, {**good, "name": ""}, good, good]
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(json.dumps({"version": 1, "view": {"saved_filters": saved}}))
    assert load_settings()[0].view.saved_filters == (SavedFilter("a", (Term("x"),)),)


@pytest.mark.parametrize("name", [LIGHT, DARK])
def test_the_current_item_of_a_list_stands_out(reader, bar, qapp, request, name):
    request.addfinalizer(partial(qapp.setPalette, qapp.palette()))
    request.addfinalizer(partial(qapp.setStyleSheet, qapp.styleSheet()))
    theme = Appearance(qapp, name, reader.pane).theme
    reader.press("Ctrl+Shift+F")
    bar.level.showPopup()
    items = bar.level.view()
    image = items.viewport().grab(items.visualRect(items.currentIndex())).toImage()
    bar.level.hidePopup()
    assert image.pixelColor(image.width() - 3, image.height() // 2).name() == theme.selected
