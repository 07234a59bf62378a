"""The screen while a filter works through a log that is too large for one step."""

import threading

import pytest

from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.scans import scan

COUNT = 60_000


@pytest.fixture
def steps(reader, monkeypatch):
    """A log of several chunks, whose scans take one chunk for each release of a semaphore."""
    reader.open(f"{'even' if n % 2 == 0 else 'odd '} {n:<40}" for n in range(1, COUNT + 1))
    allowed = threading.Semaphore(0)
    monkeypatch.setattr(scan, "give_way", allowed.acquire)
    yield allowed
    allowed.release(1000)


def screens(reader, steps, term):
    """Each different screen from before a term is added until the filter is through."""
    seen = [reader.on_screen()]
    reader.pane.filter_bar.terms.add(term)
    while reader.view.document.filtering:
        steps.release()
        reader.qtbot.wait(10)
        reader.view.refresh()
        if reader.on_screen()[:3] != seen[-1][:3]:
            seen.append(reader.on_screen())
    return seen


@pytest.mark.parametrize("text", ["even", "000 "])
def test_the_rows_change_once_and_the_current_line_keeps_its_height(reader, steps, text):
    reader.pane.go_to_line(30_000)
    before, after = screens(reader, steps, Term(text))
    assert after.index(30_000) == before.index(30_000)


def test_a_view_that_follows_changes_once(reader, steps):
    reader.pane.set_following(True)
    seen = screens(reader, steps, Term("odd"))
    assert (seen[-1][-1], reader.pane.following) == (COUNT - 1, True)
    assert all(screen[0] > COUNT - 100 for screen in seen)


def test_at_the_top_rows_show_before_the_scan_has_ended(reader, steps):
    reader.pane.filter_bar.terms.add(Term("even"))
    assert reader.pane.filter_bar.summary.text().startswith("Filtering…")
    steps.release(2)
    reader.qtbot.waitUntil(lambda: reader.on_screen()[:2] == [2, 4])
    assert reader.view.document.filtering


def test_a_jump_while_the_filter_is_coming_is_kept(reader, steps):
    reader.pane.go_to_line(30_000)
    reader.pane.filter_bar.terms.add(Term("even"))
    reader.pane.go_to_line(50_001)
    steps.release(1000)
    reader.settle()
    assert {50_000, 50_001, 50_002} < set(reader.on_screen())
    assert 50_003 not in reader.on_screen()


def test_another_file_never_shows_the_lines_that_the_filter_hides(reader, steps):
    reader.pane.filter_bar.terms.add(Term("odd", hides=True))
    reader.pane.set_log("other.log", reader.path)
    assert not any(line % 2 for line in reader.on_screen())
    steps.release(1000)
    reader.settle()
    assert reader.on_screen()[:2] == [2, 4]
