def test_find_enter_copy(failed):
    failed.press("Ctrl+F")
    failed.type("part7")
    failed.press("Return")
    assert failed.pane.current_line == 16
    assert 16 in failed.on_screen()
    assert failed.copy() == "[7/10] Building part7.o"
    assert failed.pane.find_bar.count.text() == "1 of 1"


def test_typing_counts_but_opens_no_fold(failed):
    before = failed.shown()
    failed.press("Ctrl+F")
    failed.type("building")
    failed.settle()
    assert (failed.pane.find_bar.count.text(), failed.shown()) == ("10 lines", before)


def test_next_and_previous_wrap_round_and_the_text_is_remembered(failed):
    failed.press("/")
    failed.type("ValueError")
    visited = []
    for key in ("Return", "Return", "Esc", "N", "Shift+F3"):
        failed.press(key)
        visited.append(failed.pane.current_line)
    assert visited == [8, 26, 26, 8, 26]
    assert failed.pane.options.find_history == ("ValueError",)
    failed.press("Ctrl+F", "Backspace", "Up")
    assert failed.pane.find_bar.field.text() == "ValueError"


def test_a_bad_pattern_is_explained_in_place(failed):
    failed.press("Ctrl+F", "Alt+R")
    failed.type("fit(")
    assert "missing )" in failed.pane.find_bar.error_label.text()
    failed.type(")")
    assert failed.pane.find_bar.error_label.isHidden()


def test_a_hit_far_into_a_log_that_is_still_being_indexed(reader):
    reader.path.write_text("filler line\n" * 400_000 + "x" * 3000 + " needle\n")
    reader.pane.set_log("run.log", reader.path)
    assert reader.on_screen()[0] == 1
    reader.press("Ctrl+F")
    reader.type("needle")
    reader.press("Return")
    assert reader.pane.current_line == 400_001
    screen = reader.view.screen_model
    start, _ = screen.span(screen.scroll.screen()[-1])
    assert screen.left <= 3001 - start < screen.left + screen.width


def test_hits_follow_a_line_that_is_written_in_pieces(reader):
    reader.open(["ok"])
    reader.press("Ctrl+F", "Alt+R")
    reader.type("ok$")
    reader.append("ok")
    assert list(reader.view.document.hits()) == [1, 2]
    reader.append("ay\nok\n")
    assert list(reader.view.document.hits()) == [1, 3]


def test_find_starts_from_the_screen_that_was_scrolled_to(reader):
    reader.open(["needle" if line in (5, 200) else "hay" for line in range(1, 301)])
    reader.view.scroll_by(100)
    reader.press("Ctrl+F")
    reader.type("needle")
    reader.press("Return")
    reader.qtbot.waitUntil(lambda: reader.view.selection is not None)
    assert reader.pane.current_line == 200
