import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from string import Formatter

import pytest
import yaml

from viewer.diagnosis.catalogue import Catalogue, load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.engine.pipeline.caches import Caches
from viewer.model import Level, Part
from viewer.records.english_forms import TABLE, in_english, translations_of
from viewer.vendors.lines import line_parts, message_of, record_of

GROUPS = yaml.safe_load(TABLE.read_text(encoding="utf-8"))["groups"]
CASES = sorted((Path(__file__).parents[1] / "cases" / "chinese").glob("*.yaml"))


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue()


def problems_of(catalogue, text, caches=None):
    analyzer = Analyzer("run.log", catalogue, caches=caches)
    analyzer.feed(text.encode())
    return combine([analyzer.result()]).problems


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group["name"])
def test_every_wording_gives_its_english_form(group):
    for each in translations_of(group):
        fields = [kind for _, name, kind, _ in Formatter().parse(each.chinese) if name is not None]
        values = [7 + at if kind == "d" else f"v{at}" for at, kind in enumerate(fields)]
        chinese = group["example"].format(each.chinese.format(*values))
        assert in_english(chinese) == group["example"].format(each.english.format(*values))
        # The line cache takes lines that differ only in digits for one.
        assert not any(map(str.isdigit, each.chinese))


@pytest.mark.parametrize(
    "message",
    ["读取 /data/连接超时/a.txt", "参数: 连接超时时间", "状态: 已杀死", 'print("错误：")'],
)
def test_the_same_words_elsewhere_are_left_alone(message):
    assert in_english(message) == message


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("[错误] 正文", Level.ERROR),
        ("【警告】正文", Level.WARNING),
        ("严重: 正文", Level.ERROR),
        ("信息: 正文", Level.INFO),
        ("[10:00:00] 错误：正文", Level.ERROR),
        ("2026-03-01 10:00:00 调试 正文", Level.DEBUG),
        ("2026-03-01 10:00:00,123 - 训练 - 错误 - 正文", Level.ERROR),
        ("2026-03-01 10:00:00.123 | 致命     | 正文", Level.FATAL),
        ("2026年3月1日 10:00:00 [主线程] [致命错误] 正文", Level.FATAL),
        ("01-Mar-2026 10:00:00.123 严重 正文", Level.ERROR),
    ],
)
def test_a_chinese_level_makes_a_header(line, level):
    record = record_of(line)
    assert (record.level, record.message) == (level, "正文")


def test_an_english_level_before_a_chinese_one_stands():
    assert record_of("2026-03-01 10:00:00,123 INFO [错误] 样本").level is Level.INFO


def test_the_user_sees_the_line_as_printed(catalogue):
    line = "a.c:1:2: 错误：‘f’的某个新问题"
    [problem] = problems_of(catalogue, line + "\n")
    assert problem.title == problem.occurrences[0].text == message_of(line) == line


@pytest.mark.parametrize(("word", "level"), [("致命错误", Level.ERROR), ("警告", Level.WARNING)])
def test_highlights_lie_on_the_printed_text(word, level):
    line = f"a.c:1:2: {word}：见 b.c:3"
    parts = line_parts(line)
    painted = [(line[span.start : span.end], span.part) for span in parts.spans]
    assert painted == [("a.c:1:2", Part.LOCATION), (word, Part.LEVEL), ("b.c:3", Part.LOCATION)]
    assert parts.level is level


def test_a_users_signature_for_the_chinese_text_wins(catalogue):
    built_in = next(each for each in catalogue.signatures if each.id == "build.command-not-found")
    match = r"(?P<command>\S+): 未找到命令"
    own = replace(built_in, id="own.tool", match=match, literals=("未找到命令",), user=True)
    both = Catalogue([*catalogue.signatures, own])
    [problem] = problems_of(both, "run.sh: 行 3: npu-smi: 未找到命令\n")
    assert problem.diagnosis.id == "own.tool"


def test_a_large_log_gives_the_same_with_and_without_caches(catalogue):
    quiet = [f"2026-03-01 10:00:{n % 60:02},001 [信息] 已读取分片 {n}\n" for n in range(30_000)]
    logs = [yaml.safe_load(path.read_text(encoding="utf-8"))["log"] for path in CASES]
    logs += ["错误：0个\n", "错误：0个\n", "错误：3个\n"]
    text = "".join(quiet) + "".join(log + "".join(quiet[:200]) for log in logs)
    fast = problems_of(catalogue, text, Caches(catalogue))
    assert fast == problems_of(catalogue, text, Caches(catalogue, enabled=False))
    assert {"错误：3个", "run.sh: 行 1: npu-smi: 未找到命令"} <= {each.cause.text for each in fast}


@pytest.mark.parametrize("piece", ["error: ‘", "error: 对‘a’", "*** [", ": 对 '", "'", " ", "a:"])
def test_a_long_line_is_translated_quickly(piece):
    literals = "".join(each.literals[0] for group in GROUPS for each in translations_of(group))
    in_english(literals)
    started = time.process_time()
    in_english(piece * (12_000 // len(piece)) + literals)
    assert time.process_time() - started < 2


def test_a_log_without_chinese_does_not_load_the_table():
    code = (
        "from viewer.records import english_forms; from viewer.vendors.lines import record_of;"
        "record_of('error: \\u2018x\\u2019 \\u2588');"
        "assert not english_forms._by_literal.cache_info().currsize"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
