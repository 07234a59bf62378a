from viewer.engine.live.events import Target
from viewer.ui.dialogs.shortcuts import ShortcutSheet


def test_the_sheet_lists_the_keys_in_submenus_of_the_window_and_the_pane(main_window, open_tab):
    open_tab(Target(text="a line\n"))
    sheet = ShortcutSheet(main_window.menus.all, main_window.appearance.theme, main_window)
    text = sheet.browser.toPlainText()
    assert [name for name in ("Next Tab", "Only This Stream", "Back") if name not in text] == []
