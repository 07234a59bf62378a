"""The real application, in a process of its own, since its language is the whole process's."""

import json
import os
import subprocess
import sys

import pytest

from viewer.bundled import RESOURCES
from viewer.ui.settings import Settings, load_settings, save_settings

LOG = RESOURCES / "examples" / "ascend.log"
# Prints what each window shows, once its log is analysed. The first then gets a choice of language.
DRIVER = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from viewer.cli.main import main
from viewer.ui.app import application

choices, show = json.loads(sys.argv.pop()), application.show

def watch(window):
    show(window)
    timer = QTimer(window, interval=20)

    def look():
        tab = window.tabs.current
        if not (tab.complete and tab.selection.entry):
            return
        timer.stop()
        print(json.dumps({
            "menu": window.menus.all[0].title(),
            "outcome": tab.outcome_bar.accessibleDescription(),
            "marks": [each.line for each in tab.marked_lines()],
        }))
        if not choices:
            return QApplication.exit(0)
        tab.pane.go_to_line(2)
        tab.pane.commands["toggle_mark"].trigger()
        choice = choices.pop()
        next(each for each in window.menus.language.actions() if each.data() == choice).trigger()

    timer.timeout.connect(look)
    timer.start()

application.show = watch
sys.exit(main())
"""


def windows(*options, locale="en", choose=()):
    command = [sys.executable, "-c", DRIVER, str(LOG), *options, json.dumps(choose)]
    environment = os.environ | {"LANGUAGE": locale}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return list(map(json.loads, done.stdout.splitlines()))


def test_the_menu_restarts_the_window_on_the_same_log_and_is_remembered():
    before, after = windows(choose=["zh_CN"])
    assert (before["menu"], after["menu"]) == ("&File", "文件(&F)")
    assert before["outcome"].startswith("Failed")
    assert after["outcome"].startswith("失败")
    assert after["marks"] == [2]
    assert load_settings()[0].language == "zh_CN"


def test_the_flag_outweighs_the_setting_for_one_window():
    save_settings(Settings(language="zh_CN"))
    assert windows("--language", "en")[0]["menu"] == "&File"
    assert windows()[0]["menu"] == "文件(&F)"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt ignores the environment")
def test_the_locale_decides_until_a_language_is_chosen():
    before, after = windows(locale="zh_CN", choose=["en"])
    assert (before["menu"], after["menu"]) == ("文件(&F)", "&File")
    assert after["outcome"].isascii()
