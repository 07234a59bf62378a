"""Records of hostile size or nesting are analysed within limits on memory and CPU time."""

import json
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limit")

MB = 1 << 20
TIME = "2026-03-01T10:00:07.123Z"
LAST = "RuntimeError: the line below is still read"


def record(**fields):
    return json.dumps({"level": "info", "msg": "loaded"} | fields)


def nested(depth):
    value = "[" * depth + "]" * depth
    return "\n".join(
        [
            f'{{"log": "x", "stream": {value}}}',
            f'{{"MESSAGE": "x", "PRIORITY": {value}}}',
            f'{{"level": "info", "msg": "x", "exception": [{{"exc_type": {value}}}]}}',
        ]
    )


def journal(message, host):
    source = {"_HOSTNAME": host, "_COMM": "job", "_PID": "7"}
    return json.dumps({"__REALTIME_TIMESTAMP": "1772359207123000", "MESSAGE": message} | source)


def notebook(cells):
    return f'{{"cells": [{cells}], "nbformat": 4}}'


LINES = {
    "nesting at Python's limit": lambda: "\n".join(map(nested, range(900, 1030, 5))),
    "nesting beyond any limit": lambda: nested(MB // 2),
    "many dotted names": lambda: json.dumps(
        {"x": {"msg": 1}} | {f"k{n}.a": 1 for n in range(200_000)}
    ),
    "a long name over many fields": lambda: record(**{"k" * MB: dict.fromkeys(range(100_000), 1)}),
    "a long host before many lines": lambda: journal("a\n" * 100_000, "h" * MB),
    "a long time before many redraws": lambda: record(
        msg="a\r" * 100_000, time="10:00:07." + "1" * MB
    ),
    "a long prefix": lambda: f"[pod/job/{'1' * MB}] {TIME} stdout P x",
    "long words": lambda: "\n".join(
        f"WARNING {letter * 3} {piece * (16_000 // len(piece))}"
        for letter in "ghijklmn"
        for piece in ("a-", "/tmp/", "req-", "id=", "a1.")
    ),
    "a line in endless parts": lambda: f"{TIME} stdout P {'x' * 20}\n" * 100_000,
}
NOTEBOOKS = {
    "nesting": lambda: notebook("[" * MB + "]" * MB),
    "nesting at Python's limit": lambda: notebook(
        f'{{"cell_type": "code", "execution_count": {"[" * 1000}1{"]" * 1000}}}'
    ),
    "empty cells": lambda: notebook(",".join(["[]"] * 10 * MB)),
    "empty lines": lambda: notebook(json.dumps({"cell_type": "code", "source": "\n" * 5 * MB})),
}


def limited_summary(path):
    def set_limits():
        resource.setrlimit(resource.RLIMIT_DATA, (700 * MB,) * 2)
        # Far above what any case needs. It stops one that has turned quadratic.
        resource.setrlimit(resource.RLIMIT_CPU, (40, 40))

    command = [sys.executable, "-m", "viewer", "summary", path, "--format", "json"]
    result = subprocess.run(command, capture_output=True, preexec_fn=set_limits, check=False)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", LINES)
def test_the_failure_below_a_hostile_record_is_found(tmp_path, name):
    text = LINES[name]() + "\n"
    (tmp_path / "run.log").write_text(f"{text}{LAST}\n")
    cause = limited_summary(tmp_path / "run.log")["problems"][0]["cause"]
    assert (cause["text"], cause["line"]) == (LAST, text.count("\n") + 1)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_hostile_notebook_is_read_as_the_text_that_it_is(tmp_path, name):
    (tmp_path / "run.ipynb").write_text(NOTEBOOKS[name]())
    assert limited_summary(tmp_path / "run.ipynb")["inputs"] == [{"file": "run.ipynb", "lines": 1}]
