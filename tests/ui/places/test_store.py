"""The stored form of a log's marks and position, and the folder that holds it."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.system.user_folders import state_dir
from viewer.ui.places import store
from viewer.ui.places.digest import Digest
from viewer.ui.places.position import ReadingPosition
from viewer.ui.places.stored import MOST_MARKS, NOTE_CHARACTERS, StoredFile, StoredLog

DIGEST = Digest(10, "ab")
PATHS = ("/logs/a.log",)
LOG = StoredLog(
    {"a.log": StoredFile(DIGEST, True, {3: "第三行", 9: ""}, {"f0": 7})},
    ReadingPosition("a.log", 5, 2, is_current=True),
    {"level": 3},
    frozenset({"e1"}),
    "Big5",
)
# As version 1 wrote it, which every later release must read.
VERSION_1 = """{"version": 1, "files": {"a.log": {"size": 10, "sha256": "ab", "is_unwrapped": true,
"marks": [[3, "第三行"], [9, ""]], "causes": {"f0": 7}}}, "position": {"file": "a.log", "line": 5,
"row": 2, "is_current": true, "is_merged": false, "is_following": false}, "filter": {"level": 3},
"errors": ["e1"], "encoding": "Big5"}"""
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


def save(log, paths=PATHS):
    store.change_log(paths, lambda _: log, 1)


@pytest.fixture
def path():
    save(LOG)
    return next(state_dir().glob("log-*"))


def test_it_is_written_and_read_as_version_1(path):
    assert json.loads(path.read_bytes()) == json.loads(VERSION_1)
    assert store.load_log(PATHS) == LOG


@pytest.mark.parametrize("content", [b"", b"\xff\0", b"[]", b"[" * 100_000, b'{"version": "1"}'])
def test_a_damaged_file_counts_as_none_and_is_replaced(path, content):
    path.write_bytes(content)
    assert store.load_log(PATHS) == StoredLog()
    save(LOG)
    assert store.load_log(PATHS) == LOG


@pytest.mark.parametrize("name", ["no such", "", "rot13", "a\0", 5])
def test_an_unknown_encoding_is_left_out(name):
    assert StoredLog.from_json(json.loads(VERSION_1) | {"encoding": name}).encoding is None


@given(st.data(), JSON)
def test_any_value_may_be_damaged(data, value):
    stored = part = json.loads(VERSION_1)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        part = part[key]
    part[key] = value
    log = StoredLog.from_json(stored)
    assert log.position is None or log.position.file in log.files
    assert all(line > 0 for file in log.files.values() for line in file.marks)


def test_a_later_version_is_left_alone(path, monkeypatch):
    monkeypatch.setattr(store, "MOST_LOGS", 1)
    later, tabs = (
        VERSION_1.replace('"version": 1', '"version": 2').encode(),
        path.parent / "tabs.json",
    )
    for each in (path, tabs):
        each.write_bytes(later)
    assert store.load_log(PATHS) == StoredLog()
    for paths in (PATHS, ("/b",), ("/c",)):
        save(LOG, paths)
    store.save_tabs([PATHS], 1)
    assert (path.read_bytes(), tabs.read_bytes()) == (later, later)


def test_marks_and_notes_are_bounded_and_notes_are_kept_first():
    marks = dict.fromkeys(range(1, 2000), "") | {5000: "🙂" * 5000}
    save(StoredLog({"a.log": StoredFile(DIGEST, marks=marks)}))
    kept = store.load_log(PATHS).files["a.log"].marks
    assert (len(kept), len(kept[5000])) == (MOST_MARKS, NOTE_CHARACTERS)


def test_the_oldest_logs_without_marks_make_room(path, monkeypatch):
    monkeypatch.setattr(store, "MOST_LOGS", 3)
    for name in "bcde":
        for each in state_dir().glob("log-*"):
            os.utime(each, (0, each.stat().st_mtime - 10))
        save(StoredLog({"a.log": StoredFile(DIGEST)}, LOG.position), (f"/{name}",))
    assert [name for name in "bcde" if store.load_log((f"/{name}",)).files] == ["d", "e"]
    assert store.load_log(PATHS) == LOG


@pytest.mark.parametrize("at", [0, 1000, -1])
def test_a_large_file_may_grow_but_not_change_at_either_end(tmp_path, at):
    log, data = tmp_path / "run.log", bytearray(b"a line\n" * 1_000_000)
    log.write_bytes(data)
    digest = Digest.of(log)
    log.write_bytes(data + b"more\n")
    assert digest.matches(log)
    data[at] = 0
    log.write_bytes(data + b"more\n")
    assert not digest.matches(log)
