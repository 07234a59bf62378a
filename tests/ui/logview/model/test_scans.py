"""The filters by level and by stream give what parsing every line gives."""

import random
import re
import time
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from viewer.bundled import RESOURCES
from viewer.model import Level
from viewer.scan.search import Matcher, Query, bits_of, clean_chunk
from viewer.scan.shapes import PARSED_BYTES
from viewer.source.index import LineIndex
from viewer.ui.logview.model.scans import candidates, scan
from viewer.ui.logview.model.scans.levels import LevelTest
from viewer.ui.logview.model.scans.streams import StreamTest
from viewer.vendors.lines import line_parts

PREFIXES = [
    b"[rank3]: ",
    b"[rank13]:",
    b" 3: ",
    b"[1,3]<stderr>:",
    b"web-1  | ",
    b"(Worker pid=31) ",
    b"[pod/a/b] 2025-03-01T10:00:00.1Z [rank3]: ",
    "构建\tstep\t2025-03-01T10:00:00.1Z 1: ".encode(),
    b"bad\xe6\x9e\tstep\t2025-03-01T10:00:00.1Z [rank1]: ",
    b"3\tstep\t2025-03-01T10:00:00.1Z ",
    b"ERROR 03-01 10:00:00 core.py:3] ",
    b" 20%|##  | 2/10 [00:02<00:08,  1.00it/s]",
    b"3/9 [====>.........] - loss: 0.69",
    b"...",
]
ODD_LINES = [
    b"",
    b"1: 0x7f12 in main",
    b"1: 5x7f12 in main",
    b"I! some message",
    b":3:hip_api.cpp :12 : 345 us: hipMalloc",
    b"[libprotobuf E a.cc:3] no",
    b"[2025-03-01 10:00:00.123] [e] [12] [a.cc:3] no",
    b"[2025-03-01 10:00:00][cuTENSOR][1][Api][f] handle=0X232A6D78080E error: no",
    b"x" * (PARSED_BYTES - 8) + b" error: in time",
    b"x" * PARSED_BYTES + b" error: too late",
]
LEVEL_LETTER = re.compile(rb"(?<![A-Za-z])[VDIWEF](?![A-Za-z])")


@cache
def log():
    """The lines of all cases and examples, also with other prefixes, digits and level letters."""
    rng = random.Random(1)
    cases = sorted((Path(__file__).parents[3] / "cases").glob("*/*.yaml"))
    texts = [yaml.safe_load(path.read_bytes())["log"].encode() for path in cases]
    texts += [path.read_bytes() for path in sorted((RESOURCES / "examples").glob("*.log"))]
    lines = clean_chunk(b"\n".join(texts)).split(b"\n") + ODD_LINES * 20
    lines += [rng.choice(PREFIXES) + line for line in lines]
    lines += [
        LEVEL_LETTER.sub(lambda _: bytes([rng.choice(b"VDTIWEFAX!")]), line)
        for line in lines * 2
        if LEVEL_LETTER.search(line)
    ]
    lines += [re.sub(rb"\d", lambda _: b"%d" % rng.choice([0, 1, 3]), line) for line in lines]
    rng.shuffle(lines)
    return lines, [line_parts(line[:PARSED_BYTES].decode(errors="replace")) for line in lines]


def differing_lines(test, passes):
    lines, parts = log()
    wrong = []
    for start in range(0, len(lines), 500):
        some = lines[start : start + 500]
        bits = test(b"\n".join(some) + b"\n") ^ bits_of(map(passes, parts[start : start + 500]))
        wrong += [line for at, line in enumerate(some) if bits >> at & 1] if bits else []
    return wrong


@pytest.fixture(params=["searched", "every line"])
def picking(request, monkeypatch):
    monkeypatch.setattr(candidates, "_DENSE_BYTES", 0 if request.param == "searched" else 10**9)
    monkeypatch.setattr(candidates, "_LINES_PER_NEW_SHAPE", 0)


@pytest.mark.usefixtures("picking")
@pytest.mark.parametrize(
    "levels",
    [
        set(Level) - {Level.DEBUG},
        set(Level) - {Level.NONE},
        {Level.WARNING, Level.ERROR, Level.FATAL},
        {Level.ERROR, Level.FATAL},
        *({level} for level in Level if level),
    ],
)
def test_lines_of_some_levels(levels):
    assert differing_lines(LevelTest(levels), lambda parts: parts.level in levels) == []


@pytest.mark.usefixtures("picking")
@pytest.mark.parametrize(
    "stream",
    ["rank3", "rank13", "web-1", "Worker pid=31", "pod/a/b/rank3", "构建/rank1", "bad\ufffd/rank1"],
)
def test_lines_of_a_stream(stream):
    assert any(parts.stream == stream for parts in log()[1])
    assert differing_lines(StreamTest(stream), lambda parts: parts.stream == stream) == []


def test_every_kind_of_stream_is_found():
    lines, parts = log()
    examples = {each.stream: line for line, each in zip(lines, parts, strict=True) if each.stream}
    kinds = {re.sub(r"\d+", "0", stream): stream for stream in examples}
    assert [each for each in kinds.values() if not StreamTest(each)(examples[each] + b"\n")] == []


@pytest.mark.parametrize("part_bytes", [64, 200, 1000, 10**6])
def test_two_threads_test_each_line_once(tmp_path, monkeypatch, part_bytes):
    monkeypatch.setattr(scan, "_PART_BYTES", part_bytes)
    rng = random.Random(2)
    lines = [f"{n} {rng.choice('ab') * rng.choice([1, 9, 300])}".encode() for n in range(500)]
    (tmp_path / "run.log").write_bytes(b"\n".join(lines))
    index = LineIndex(tmp_path / "run.log", chunk_bytes=64)
    index.extend()
    tested = []

    def new_test():
        matching = Matcher(Query("a")).matching
        return lambda chunk: tested.extend(chunk.splitlines()) or matching(chunk)

    search = scan.Scan(index, new_test)
    while search.busy:
        search.collect()
        time.sleep(0.001)
    assert list(search.lines) == [n for n, line in enumerate(lines, 1) if b"a" in line]
    assert Counter(tested) == Counter(lines)
