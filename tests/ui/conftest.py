import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from viewer.engine.live.events import Target
from viewer.model import Cause, Occurrence, Problem, Severity
from viewer.ui.window.main_window import MainWindow

WAIT_MS = 30_000


@pytest.fixture
def make_problem():
    """A problem with one three-line occurrence round each of `lines`."""

    def make(name, *lines, severity=Severity.ERROR, file="run.log", **fields):
        occurrences = tuple(
            Occurrence(file, at - 1, at + 1, None, at, name, None, ((at - 1, at + 1),))
            for at in lines
        )
        defaults = {
            "fingerprint": name.encode().hex(),
            "severity": severity,
            "vendor": "python",
            "title": name,
            "cause": Cause(file, lines[0], name),
            "count": len(lines),
            "occurrences": occurrences,
        }
        return Problem(**defaults | fields)

    return make


@pytest.fixture
def until(qtbot):
    """Run the event loop until a condition holds."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=WAIT_MS)


@pytest.fixture
def main_window(qapp, qtbot, monkeypatch, tmp_path_factory):
    # One cache for all, or every worker would parse the built-in signatures afresh.
    monkeypatch.setenv("FAULTLENS_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
    palette = qapp.palette()
    window = MainWindow(qapp)
    window.resize(1280, 720)
    with qtbot.waitActive(window):
        window.show()
    yield window
    window.shut_down()
    window.deleteLater()
    qtbot.wait(1)
    qapp.setStyleSheet("")
    qapp.setPalette(palette)


@pytest.fixture
def open_tab(main_window, until):
    """Open a path or a target in the window, and wait for its analysis."""

    def open_(what):
        main_window.open_targets([what if isinstance(what, Target) else Target((str(what),))])
        tab = main_window.tabs.current
        until(lambda: tab.state.caught_up and tab.pane.status.line_count)
        return tab

    return open_


@pytest.fixture
def press(qtbot):
    def press_(key, modifier=Qt.KeyboardModifier.NoModifier):
        qtbot.wait(1)
        QApplication.processEvents()  # commands are enabled once per turn of the loop
        qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    return press_
