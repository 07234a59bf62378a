import json
import os
import sys

import pytest

from viewer.cli.main import main
from viewer.model import FaultlensError
from viewer.report.remembered import change_remembered, load_remembered, remembered_path


@pytest.fixture
def faultlens(tmp_path, monkeypatch, capfd):
    (tmp_path / "run.log").write_text("ERROR cannot reach nightingale\n")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["faultlens", *arguments])
        return main(), "".join(capfd.readouterr())

    return run


def test_changes_add_up_and_forgetting_all_leaves_no_file():
    change_remembered(add={"lark", "夜莺"})
    assert change_remembered(add={"owl"}, forget={"lark"}) == load_remembered() == {"owl", "夜莺"}
    assert json.loads(remembered_path().read_bytes()) == {"version": 1, "hide": ["owl", "夜莺"]}
    change_remembered(forget={"owl", "夜莺"})
    assert not remembered_path().exists()


def test_the_first_text_makes_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FAULTLENS_CONFIG_DIR", str(tmp_path / "new" / "folder"))
    change_remembered(add={"lark"})
    assert load_remembered() == {"lark"}


@pytest.mark.skipif(os.name != "posix", reason="permissions are POSIX")
def test_only_the_user_can_read_them():
    for text in ("lark", "owl"):
        change_remembered(add={text})
        assert remembered_path().stat().st_mode & 0o077 == 0
        remembered_path().chmod(0o644)


@pytest.mark.parametrize(
    "stored", ["", "[]", '{"version": 2, "hide": []}', '{"version": 1, "hide": [1]}', "[" * 9999]
)
def test_a_file_that_is_not_understood_is_neither_passed_over_nor_replaced(stored):
    remembered_path().write_text(stored)
    with pytest.raises(FaultlensError, match="mend or delete"):
        change_remembered(add={"lark"})
    assert remembered_path().read_text() == stored


def test_too_much_to_read_back_is_refused():
    change_remembered(add={"lark"})
    with pytest.raises(FaultlensError, match="too much"):
        change_remembered(add={"x" * (1 << 20)})
    assert load_remembered() == {"lark"}


@pytest.mark.parametrize("format", ["text", "log"])
def test_the_command_line_hides_them_unless_redaction_is_off(faultlens, format):
    change_remembered(add={"nightingale"})
    assert "cannot reach <hidden-1>" in faultlens("summary", "run.log", "--format", format)[1]
    assert "nightingale" in faultlens("summary", "run.log", "--format", format, "--no-redact")[1]


def test_the_summary_of_a_command_hides_them_in_its_arguments(faultlens):
    change_remembered(add={"nightingale"})
    _, output = faultlens("run", "--no-window", "--", sys.executable, "-c", "pass", "nightingale")
    assert "-c pass <hidden-1>" in output


def test_no_summary_is_made_if_they_cannot_be_read(faultlens):
    remembered_path().write_text("{")
    status, output = faultlens("summary", "run.log")
    assert status == 2
    assert "hidden.json" in output
    assert "nightingale" not in output
