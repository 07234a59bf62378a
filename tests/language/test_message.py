import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.language import (
    Message,
    edited,
    language_for,
    listed,
    plural,
    po_files,
    sentences,
    speaking,
    translated,
)
from viewer.model import FaultlensError


def in_chinese(text):
    with speaking("zh_CN"):
        return translated(text)


def test_a_message_is_english_until_it_is_translated():
    message = Message("Redacted: {0}.", listed([plural(2, "1 secret", "{0:,} secrets"), "x"]))
    assert message == translated(message) == "Redacted: 2 secrets, x."
    assert in_chinese(message) == "已脱敏：2 个密钥、x。"


def test_a_logs_words_are_never_translated_even_if_they_are_ours_too():
    assert in_chinese(Message("Failed")) == "失败"
    assert in_chinese("Failed") == "Failed"
    assert in_chinese(Message("then: {0}", "Failed")) == "随后：Failed"


def test_english_stands_in_for_a_missing_translation():
    assert in_chinese(plural(1, "1 heron", "{0} herons")) == "1 heron"


@given(st.text(alphabet="{}0%s! é\n"))
def test_a_value_stays_as_it_is_between_processes(value):
    message = sentences([Message("then: {0}", value), plural(1, "1 line", "{0:,} lines")])
    for each in (pickle.loads(pickle.dumps(message)), copy.deepcopy(message)):
        assert each == f"then: {value} 1 line"
        assert in_chinese(each) == f"随后：{value}1 行"


def test_an_error_keeps_its_message():
    error = pickle.loads(pickle.dumps(FaultlensError(Message("Standard output is closed."))))
    assert in_chinese(str(error)) == "标准输出已关闭。"


def test_an_edit_applies_to_the_translation_too():
    message = edited(Message("ranks {0}", "1-3"), str.upper)
    assert (message, in_chinese(message)) == ("RANKS 1-3", "RANK 1-3")


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        (["zh_CN.UTF-8"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["zh-Hans-SG"], "zh_CN"),
        (["zh_TW.UTF-8", "zh-Hant"], None),
        (["zh-Hant-TW", "zh-TW", "zh-Hant", "zh"], None),
        (["zh_HK", "zh", "zh_CN"], "zh_CN"),
        (["de_DE", "zh_CN", "en"], "zh_CN"),
        (["en_GB", "zh_CN"], "en"),
        (["C.UTF-8"], "en"),
        (["cs_CZ", "zhx", ""], None),
    ],
)
def test_the_first_locale_with_a_language_decides(locales, language):
    assert language_for(locales) == language


@pytest.mark.parametrize(
    ("chinese", "is_used"),
    [
        ("见“no room”后对 {name} 执行 `df -h`", True),
        ("见“no room”后执行 `df -h`", False),
        ("见“no room”后对 {name} {name.__class__} 执行 `df -h`", False),
        ("见“no room”后对 {name} 执行 `df -i`", False),
        ("见“空间不足”后对 {name} 执行 `df -h`", False),
        ("见“no room”后对 {name} 执行 `df -h` }", False),
        ("见“no room”后对 {name} 执行 `df -h`\x1b[2J", False),
    ],
)
def test_a_translation_must_keep_placeholders_commands_and_quotations(tmp_path, chinese, is_used):
    file = tmp_path / "a.po"
    file.write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        f'msgid "On \\"no room\\", run `df -h` on {{name}}"\nmsgstr "{chinese}"\n',
        "utf-8",
    )
    english = 'On "no room", run `df -h` on {name}'
    assert po_files.load(file).gettext(english) == (chinese if is_used else english)
