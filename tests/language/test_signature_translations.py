"""A team's own signature file, with a translation beside it."""

import subprocess
import sys

import pytest

from viewer.api import Format, analyze, render

SIGNATURES = """\
version: 1
signatures:
  - id: team.quota
    match: 'quota of (?P<volume>\\w+) is used up'
    title: The volume {volume} is full
    explanation: Nothing more can be written.
    fixes:
      - Run `quota -s`.
    examples:
      - 'ERROR the quota of scratch is used up'
"""
TRANSLATIONS = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "The volume {volume} is full"
msgstr "卷 {volume} 已满"

msgid "Nothing more can be written."
msgstr "无法再写入。"

msgid "Run `quota -s`."
msgstr "执行 `quota -s`。"
"""


@pytest.fixture
def folder(tmp_path):
    def make(signatures=SIGNATURES, translations=TRANSLATIONS):
        (tmp_path / "team" / "zh_CN").mkdir(parents=True)
        (tmp_path / "team" / "quota.yaml").write_text(signatures, "utf-8")
        (tmp_path / "team" / "zh_CN" / "quota.po").write_text(translations, "utf-8")
        return tmp_path / "team"

    return make


def summary(folder):
    (folder.parent / "a.log").write_text("ERROR the quota of home is used up\n")
    analysis = analyze([folder.parent / "a.log"], signatures=[folder], translatable=True)
    return render(analysis, Format.TEXT, language="zh_CN")


def check(folder):
    command = [sys.executable, "-m", "viewer", "signatures", "check", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_translation_takes_the_logs_values(folder):
    team = folder()
    text = summary(team)
    assert "卷 home 已满" in text
    assert "执行 `quota -s`。" in text
    assert check(team).returncode == 0


@pytest.mark.parametrize(
    ("changes", "english", "complaint"),
    [
        (
            {"signatures": SIGNATURES.replace("is full", "is over its quota")},
            "The volume home is over its quota",
            "quota.po:4: the translation of 'The volume {volume} is full' is stale",
        ),
        (
            {"translations": TRANSLATIONS.replace('msgid "The', '#, fuzzy\nmsgid "The')},
            "The volume home is full",
            "is stale",
        ),
        (
            {"translations": TRANSLATIONS.replace("卷 {volume}", "卷")},
            "The volume home is full",
            "'{volume}' must be in both",
        ),
    ],
)
def test_english_stands_in_for_what_the_check_finds(folder, changes, english, complaint):
    team = folder(**changes)
    text, result = summary(team), check(team)
    assert english in text
    assert "无法再写入。" in text
    assert (result.returncode, complaint in result.stdout) == (1, True)


@pytest.mark.parametrize(
    "translations", [TRANSLATIONS.partition("\n\n")[2], TRANSLATIONS.replace("UTF-8", "CHARSET")]
)
def test_a_file_that_names_no_charset_is_utf_8_too(folder, translations):
    assert "卷 home 已满" in summary(folder(translations=translations))


@pytest.mark.parametrize("damaged", ["msgid msgstr\nno\n", "", "/\0"])
def test_a_damaged_file_never_stops_a_summary(folder, damaged):
    assert "quota -s" in summary(folder(translations=damaged))


def test_the_check_names_a_damaged_file(folder):
    assert "quota.po:1: cannot be read" in check(folder(translations="msgid msgstr\nno\n")).stdout
