import json
from dataclasses import replace

import pytest

from viewer.model import FaultlensError
from viewer.system.locks import lock_for
from viewer.ui.logview.model.options import Highlight, ViewOptions
from viewer.ui.settings import Settings, load_settings, remember, save_settings, settings_path
from viewer.ui.window.main_window import MainWindow


def test_settings_come_back_as_they_were_saved():
    view = ViewOptions("Mono", 14, True, False, (Highlight("x", True, True, 2),), ("a",), "vi")
    settings = Settings(theme="dark", problems_width=222, recent_files=["/日志/a.log"], view=view)
    save_settings(settings)
    assert load_settings() == (settings, None)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"\xff\x00", b"[1]", b"[" * 9999, b'{"version": 2}']
)
def test_an_unusable_file_is_kept_aside(content):
    settings_path().write_bytes(content)
    settings, error_message = load_settings()
    assert settings == Settings()
    assert "settings.json.bak" in error_message
    assert settings_path().with_suffix(".json.bak").read_bytes() == content


def test_a_damaged_value_spoils_no_other():
    damaged = {"problems_width": 10**30, "show_problems": "no", "recent_files": [3, "a", "\0"]}
    settings_path().write_text(json.dumps({"version": 1, "theme": "dark", "view": 4, **damaged}))
    assert load_settings() == (Settings(theme="dark", recent_files=["a"]), None)


def test_a_damaged_view_option_spoils_no_other():
    damaged = {"font_size": 900, "wrap": "yes", "highlights": [3, {}], "find_history": 1}
    view = {"font_family": "Mono", **damaged}
    settings_path().write_text(json.dumps({"version": 1, "view": view}))
    assert load_settings() == (Settings(view=ViewOptions("Mono")), None)


def test_history_is_short_and_has_no_repeats():
    history = []
    for item in [*map(str, range(20)), "15"]:
        remember(history, item)
    assert history == ["15", "19", "18", "17", "16", "14", "13", "12", "11", "10"]


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("xabc", "yabc", "xyabc"),
        ("cab", "yabc", "cyab"),
        ("xabc", "", "x"),
        ("", "yabc", "y"),
        ("abc", "cab", "cab"),
    ],
)
def test_the_lists_of_two_windows_are_merged(ours, theirs, merged):
    before = Settings(recent_files=list("abc"))
    for items in (theirs, ours):
        save_settings(Settings(recent_files=list(items)), since=before)
    assert load_settings()[0].recent_files == list(merged)


def test_a_key_of_a_later_release_is_kept():
    settings_path().write_text('{"version": 1, "later": [1]}')
    save_settings(Settings(theme="dark"), since=Settings())
    assert json.loads(settings_path().read_text())["later"] == [1]


def test_a_lock_that_stays_taken_is_reported():
    with lock_for(settings_path(), 1), pytest.raises(FaultlensError, match="another window"):
        save_settings(Settings(), wait_s=0)


def test_two_windows_save_as_they_go_and_keep_each_others_changes(main_window, qapp, until):
    other = MainWindow(qapp)
    main_window.menus.theme_chosen.emit("dark")
    main_window.settings.view = replace(main_window.settings.view, wrap=True)
    remember(main_window.settings.recent_files, "/a.log")
    until(lambda: load_settings()[0].theme == "dark")

    other.settings.view = replace(other.settings.view, font_size=20)
    remember(other.settings.recent_files, "/b.log")
    other.shut_down()
    other.deleteLater()
    stored, _ = load_settings()
    assert (stored.theme, stored.view.wrap, stored.view.font_size) == ("dark", True, 20)
    assert stored.recent_files == ["/b.log", "/a.log"]


def test_the_window_says_when_it_cannot_save(main_window, until):
    settings_path().unlink(missing_ok=True)
    settings_path().mkdir()
    main_window.menus.theme_chosen.emit("dark")
    until(lambda: "cannot be saved" in main_window.status.message.text())
    settings_path().rmdir()
    until(lambda: load_settings()[0].theme == "dark")


ADD_HIGHLIGHTS = """
import sys
from viewer.ui.logview.model.options import Highlight, ViewOptions
from viewer.ui.settings import Settings, save_settings
print(flush=True)
sys.stdin.read()
for number in range(20):
    view = ViewOptions(highlights=(Highlight(f"{sys.argv[1]}{number}"),))
    save_settings(Settings(view=view), since=Settings(), wait_s=30)
"""


def test_processes_that_save_at_once_lose_nothing(run_together):
    run_together(ADD_HIGHLIGHTS, "abc")
    assert len(load_settings()[0].view.highlights) == 60
