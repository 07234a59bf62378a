import pytest
from PySide6.QtCore import Qt

from viewer.ui.file_list import extents
from viewer.ui.file_list.table import FileColumn
from viewer.ui.tab.chooser import FileChooser
from viewer.ui.theme.colours import LIGHT, load_theme

Key = Qt.Key
FAILURE = 'Traceback (most recent call last):\n  File "a.py", line 3, in f\nValueError: no flange\n'
TIMEOUT = "RuntimeError: [a.cc:81] Timed out waiting 600000ms for recv operation to complete\n"


def steps(count):
    return "".join(f"2026-03-01 10:00:{at:02},100 INFO step {at} loss=1.5\n" for at in range(count))


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def cells(box, name):
    row = box.table.row_of(name)
    return [box.table.index(row, column).data() for column in list(FileColumn)[1:]]


def listed(chooser):
    return [row.name for row in chooser.box.table.rows]


@pytest.fixture
def chooser(qtbot, tmp_path):
    widget = FileChooser(load_theme(LIGHT), tmp_path.joinpath)
    qtbot.addWidget(widget)
    return widget


def test_files_stand_under_their_folders_which_come_and_go_with_them(chooser):
    for name in ("b/10.log", "z.log", "b/a/x.log", "b/9.log", "a.log", "01/x", "1/x", "01/y"):
        chooser.add(name)
    chooser.offer_merged(True)
    assert listed(chooser) == [
        *("", "a.log", "z.log", "01/", "01/x", "01/y", "1/", "1/x"),
        *("b/", "b/9.log", "b/10.log", "b/a/", "b/a/x.log"),
    ]
    for name in ("01/x", "1/x", "b/10.log", "b/9.log", "a.log"):
        chooser.remove(name)
    chooser.offer_merged(False)
    assert listed(chooser) == ["z.log", "01/", "01/y", "b/a/", "b/a/x.log"]
    assert chooser.names == ["z.log", "01/y", "b/a/x.log"]


def test_each_file_has_its_rank_state_errors_last_time_and_size(open_tab, until, tmp_path):
    texts = {f"node{at // 2}/rank{at}.log": steps(40) + TIMEOUT for at in range(4)}
    texts["node1/rank2.log"] = steps(30) + FAILURE
    box = open_tab(write(tmp_path, {**texts, "notes.txt": "hello\n"})).files.chooser.box
    box.showPopup()
    until(lambda: all(cells(box, name)[-1] for name in (*texts, "notes.txt")))
    assert cells(box, "node1/rank2.log") == ["2", "failed", "1", "2026-03-01 10:00:29", "1.5 kB"]
    assert cells(box, "node0/rank1.log")[:2] == ["1", "timed out"]
    assert cells(box, "notes.txt") == ["", "", "", "", "6 bytes"]

    (tmp_path / "notes.txt").write_text("hello\n11:00:07 INFO more\n")
    until(lambda: cells(box, "notes.txt")[-1] == "25 bytes")
    box.hidePopup()


def test_the_keys_pass_over_folders_and_typing_finds_a_file(open_tab, qtbot, tmp_path):
    names = ("a/one.log", "b/two.log", "c/three.log")
    files = open_tab(write(tmp_path, dict.fromkeys(names, "hello\n"))).files
    box = files.chooser.box
    files.step(-1)
    assert box.currentText() == "c/three.log"
    files.step(1)
    box.showPopup()
    assert box.tree.isColumnHidden(FileColumn.RANK)
    qtbot.keyClick(box.tree, Key.Key_Down)
    files.show_file("a/one.log")  # as at each step of a merge, which must not move the highlight
    qtbot.keyClick(box.tree, Key.Key_Return)
    assert files.shown.name == "b/two.log"
    box.showPopup()
    qtbot.keyClicks(box.tree, "hr")
    qtbot.keyClick(box.tree, Key.Key_Return)
    assert files.shown.name == "c/three.log"


def test_of_a_thousand_files_only_those_in_view_are_read(chooser, until, tmp_path, monkeypatch):
    read, paths = extents._read, []
    monkeypatch.setattr(extents, "_read", lambda path, old: paths.append(path) or read(path, old))
    write(tmp_path, {"node0/rank0.log": steps(3)})  # the others have gone
    for at in range(1000):
        chooser.add(f"node{at // 8}/rank{at}.log")
    chooser.box.showPopup()
    until(lambda: cells(chooser.box, "node0/rank0.log")[-1] and len(paths) > 10)
    chooser.box.hidePopup()
    assert len(set(paths)) < 50
