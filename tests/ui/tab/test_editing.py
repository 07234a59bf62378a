from pathlib import Path

import pytest

from viewer.engine.live.events import Target
from viewer.engine.live.folders import Folder
from viewer.source.names import input_paths
from viewer.ui.tab.editing import folder_of, search_folders


@pytest.mark.parametrize(
    "command",
    [
        ("ninja", "-C", "out/x"),
        ("make", "-Cout/x", "all"),
        ("make", "--directory=out/x"),
        ("cmake", "--build", "out/x", "-j4"),
        ("sh", "-c", "cd out&& ninja -C x"),
    ],
)
def test_a_folder_on_the_command_line_comes_before_the_working_folder(tmp_path, command):
    (tmp_path / "out/x").mkdir(parents=True)
    folders = search_folders(Target(command=command, cwd=str(tmp_path)), Path(), ())
    assert (folders[0], folders[-1]) == (tmp_path / "out/x", tmp_path)


def test_a_file_is_read_against_the_folders_that_it_names_and_then_its_own(tmp_path):
    for name in ("build", "root"):
        (tmp_path / name).mkdir()
    named = [Folder(str(tmp_path / "root"), 1, is_root=True), Folder("build", 1)]
    log = str(tmp_path / "a.log")
    folders = search_folders(Target((log,)), tmp_path, named)
    assert folders[-4:-1] == (tmp_path / "build", tmp_path / "root", tmp_path)


def test_a_log_is_traced_from_its_name_to_its_folder(tmp_path):
    (tmp_path / "logs").mkdir()
    inputs = input_paths([tmp_path / "logs", tmp_path / "a.log"])
    assert folder_of("a.log", inputs) == tmp_path
    assert folder_of("logs/x/b.log", inputs) == tmp_path / "logs/x"
    assert folder_of("x/b.log", input_paths([tmp_path / "logs"])) == tmp_path / "logs/x"
    assert folder_of("pasted", []) == Path()


def test_a_script_with_an_open_quote_names_no_folder(tmp_path):
    target = Target(command=("sh", "-c", "cd 'out && make"), cwd=str(tmp_path))
    assert search_folders(target, Path(), ()) == (tmp_path,)
