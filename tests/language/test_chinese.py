"""The Chinese that ships: that it is complete, and what the command line says in it."""

import ast
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from viewer.api import Format, analyze, render
from viewer.bundled import RESOURCES, SIGNATURES
from viewer.diagnosis.authoring.translations import texts_of
from viewer.diagnosis.translations import translation_file
from viewer.language import po_files
from viewer.model import FaultlensError

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "translations.py"))
WINDOW = RESOURCES / "translations" / "window_zh_CN.ts"
EXAMPLE = RESOURCES / "examples" / "ascend.log"
HAN = re.compile("[一-鿿]")
OUT_OF_DATE = "run scripts/translations.py, and translate what it adds"


def window_texts(file):
    return {
        (context.findtext("name"), each.findtext("source"), each.findtext("comment")): (
            each.findtext("translation")
        )
        for context in ElementTree.parse(file).iter("context")
        for each in context.iter("message")
    }


def faultlens(*arguments, locale="C"):
    environment = {**os.environ, "LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": locale}
    command = [sys.executable, "-X", "utf8", "-m", "viewer", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    return done.stdout + done.stderr


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs gettext's tools")
def test_every_message_in_the_code_has_a_sound_translation(tmp_path):
    updated = Path(shutil.copy(po_files.messages_file("zh_CN"), tmp_path))
    SCRIPT["update_messages"](updated)
    entries = po_files.read(updated)
    assert len(entries) > 300
    assert [each.msgid for each in entries if not each.translated()] == [], OUT_OF_DATE
    assert [each.msgid for each in entries if po_files.flaw_in(each)] == []


def test_no_message_stands_in_an_f_string_where_xgettext_would_miss_it():
    hidden = [
        f"{file}:{node.lineno}"
        for file in (SCRIPT["ROOT"] / "viewer").rglob("*.py")
        for string in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for node in ast.walk(string)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "plural", "tr")
        if any(isinstance(each, ast.Constant) for each in node.args)
    ]
    assert hidden == []


def test_every_text_of_the_window_has_a_translation_with_its_placeholders(tmp_path):
    updated = Path(shutil.copy(WINDOW, tmp_path))
    SCRIPT["update_window"](updated)
    texts = window_texts(updated)
    assert len(texts) > 300
    assert [key for key, chinese in texts.items() if not chinese] == [], OUT_OF_DATE
    for (_, english, _), chinese in texts.items():
        assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", chinese)), english


def test_the_compiled_window_texts_are_those_of_the_source():
    compiled = QTranslator()
    assert compiled.load(str(WINDOW.with_suffix(".qm")))
    stale = [key for key, text in window_texts(WINDOW).items() if compiled.translate(*key) != text]
    assert stale == [], OUT_OF_DATE


@pytest.mark.parametrize("folder", ["ascend", "python", "pytorch", "build", "wording"])
def test_the_promised_diagnoses_are_translated(folder):
    missing = []
    for file in (SIGNATURES / folder).glob("*.yaml"):
        po_file = translation_file(file, "zh_CN")
        entries = po_files.read(po_file).translated_entries() if po_file.exists() else []
        missing += texts_of(file).keys() - {each.msgid for each in entries}
    assert missing == [], OUT_OF_DATE


def test_the_locale_chooses_the_language_unless_the_flag_does():
    assert "处理建议" in faultlens("summary", EXAMPLE, locale="zh_CN.UTF-8")
    assert "处理建议" in faultlens("--language", "zh_CN", "summary", EXAMPLE)
    assert not HAN.search(faultlens("summary", EXAMPLE, "--language=en", locale="zh_CN.UTF-8"))


def test_json_is_english_unless_the_flag_is_given():
    arguments = ("summary", EXAMPLE, "--format", "json")
    english = json.loads(faultlens(*arguments))
    assert json.loads(faultlens(*arguments, locale="zh_CN.UTF-8")) == english
    chinese = json.loads(faultlens(*arguments, "--language", "zh_CN"))
    assert chinese["run"]["outcome"] == "failed"
    ours, theirs = chinese["problems"][0], english["problems"][0]
    assert all(map(HAN.search, [ours["title"], *ours["cause"]["why"], *chinese["run"]["why"]]))
    for name in ("fingerprint", "severity", "facts", "occurrences"):
        assert ours[name] == theirs[name]
    assert ours["cause"]["text"] == theirs["cause"]["text"]


def test_help_and_complaints_are_translated(tmp_path):
    assert "用法：faultlens run" in faultlens("run", "--language", "zh_CN", "--help")
    assert "无法识别的参数：--x" in faultlens("summary", "a", "--x", locale="zh_CN")
    assert HAN.search(faultlens("summary", tmp_path / "none.log", locale="zh_CN"))
    assert "choose one of en, zh_CN" in faultlens("summary", "a", "--language", "tlh")


def test_the_flag_of_a_command_that_is_run_is_its_own():
    program = [sys.executable, "-c", "1 / 0", "--language", "zh_CN"]
    for separator in (["--"], []):
        assert "Failed" in faultlens("run", "--no-window", *separator, *program)
    assert "失败" in faultlens("run", "--no-window", "--language", "zh", "--", *program[:3])


@pytest.mark.parametrize("redact", [True, False])
@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
def test_one_analysis_is_exported_in_either_language(format, redact):
    analysis = analyze(EXAMPLE, translatable=True)
    problem = analysis.problems[0]
    chinese = render(analysis, format, language="zh_CN", redact=redact)
    assert not HAN.search(render(analysis, format, redact=redact))
    assert "处理建议" in chinese
    assert problem.diagnosis.explanation[:30] not in chinese


def test_an_unknown_language_is_refused():
    with pytest.raises(FaultlensError, match="no language tlh"):
        render(analyze(EXAMPLE, translatable=True), Format.TEXT, language="tlh")


def chinese_summary(folder, english, chinese, value):
    """The summary of a log from which a signature takes a value for its title."""
    (folder / "zh_CN").mkdir()
    (folder / "zh_CN" / "a.po").write_text(f'msgid "{english}"\nmsgstr "{chinese}"\n', "utf-8")
    (folder / "a.yaml").write_text(
        "version: 1\nsignatures:\n  - id: a\n    match: 'bad (?P<word>\\S+) given'\n"
        f"    title: '{english}'\n"
    )
    (folder / "a.log").write_text(f"ERROR bad {value} given\n")
    return render(
        analyze([folder / "a.log"], signatures=[folder], translatable=True),
        Format.TEXT,
        language="zh_CN",
    )


def test_what_only_the_english_words_show_to_be_private_is_hidden_too(tmp_path):
    text = chinese_summary(tmp_path, "Refused: password={word}", "输入{word}被拒绝", "Fake0Zq8Lr2V")
    assert "输入<secret-1>被拒绝" in text
    assert "Fake0Zq8Lr2V" not in text


def test_a_user_who_is_called_like_a_flag_leaves_the_command_whole(tmp_path):
    english, chinese = "Try `pip --user` in {word}", "在 {word} 中试试 `pip --user`"
    text = chinese_summary(tmp_path, english, chinese, "/home/user/x")
    assert "在 /home/<user-1>/x 中试试 `pip --user`" in text


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
def test_an_export_has_no_english_of_its_own(tmp_path, format):
    too_long = f"  {'word ' * 200}\n" * 30
    (tmp_path / "a.log").write_text(f"CMake Error at CMakeLists.txt:3 (message):\n{too_long}")
    text = render(
        analyze(tmp_path / "a.log", translatable=True), format, language="zh_CN", command=["make"]
    )
    assert re.search(r"其他 \d+ 行", text)
    assert not re.search("other line|Command|Build", text)


def test_chinese_advice_fills_its_lines_and_no_line_starts_with_a_stop():
    lines = render(analyze(EXAMPLE, translatable=True), Format.TEXT, language="zh_CN").splitlines()
    first = next(at for at, line in enumerate(lines) if "问题说明" in line) + 1
    prose = lines[first : lines.index("", first)]
    widths = [len(line.encode("gb18030")) for line in prose]  # two bytes for two columns
    assert len(prose) > 1
    assert max(widths) <= 100
    assert min(widths[:-1]) > 80
    assert not any(line.lstrip()[0] in "，。；：、）”" for line in prose)
