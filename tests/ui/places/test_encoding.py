"""An encoding that the user chose comes back with the log."""

import zipfile

import pytest

TEXT = "шаг один\nшаг два\n"


def write(path, content):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("run.log", content)
    else:
        path.write_bytes(content)


@pytest.fixture
def leave(main_window, open_tab, until):
    """Opens a log, chooses an encoding, marks some lines and closes it."""

    def leave(path, encoding, notes):
        tab = open_tab(path)
        version = tab.files.shown.version
        main_window.menus.encoding_chosen.emit(encoding)
        until(lambda: tab.files.shown and tab.files.shown.version != version and tab.complete)
        tab.marks.add(tab.files.names[0], notes)
        main_window.commands["close_tab"].trigger()

    return leave


@pytest.mark.parametrize("name", ["run.log", "run.zip"])
def test_it_holds_until_detect_is_chosen(open_tab, leave, tmp_path, name):
    write(path := tmp_path / name, TEXT.encode("cp1251"))
    leave(path, "Windows-1251", {2: "here"})
    tab = open_tab(path)
    assert (tab.pane.line_text(2), tab.memory.encoding) == ("шаг два", "Windows-1251")
    assert [mark.note for mark in tab.marks.all] == ["here"]
    leave(path, None, {})
    assert open_tab(path).memory.encoding is None


def test_a_replaced_log_is_detected_afresh(open_tab, leave, tmp_path):
    write(path := tmp_path / "run.log", TEXT.encode("cp1251"))
    leave(path, "Windows-1251", {})
    write(path, TEXT.encode())
    assert open_tab(path).pane.line_text(2) == "шаг два"
