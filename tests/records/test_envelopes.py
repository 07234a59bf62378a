"""A log in envelopes must give what the plain log gives, at the lines of its own file."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from viewer.api import Format, analyze, render
from viewer.records.envelopes import unwrapper as unwrapper_module
from viewer.records.envelopes.openers import MOST_ENVELOPES
from viewer.report.writers.clean_log import cleaned_log
from viewer.vendors.lines import new_unwrapper, record_of

TIME = "2026-03-01T10:00:07.123Z"
FRAMES = '  File "/srv/job/serve.py", line 41, in handle\n    out = model(x)\n'
CAUSE = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
TRACE = f"Traceback (most recent call last):\n{FRAMES}{CAUSE}"
FAILED = f"{TIME} ERROR request failed"


def docker(text):
    return json.dumps({"log": text, "stream": "stderr", "time": TIME})


def journal(message):
    fields = {"_HOSTNAME": "box", "SYSLOG_IDENTIFIER": "python3", "_PID": "77", "PRIORITY": "6"}
    return json.dumps({"__REALTIME_TIMESTAMP": "1772359207123000", **fields, "MESSAGE": message})


STRUCTLOG = {"event": "request failed", "level": "error", "timestamp": TIME, "exception": TRACE}
RECORDS = {
    "structlog": STRUCTLOG,
    "structlog, with the traceback as data": STRUCTLOG
    | {
        "exception": [
            {
                "exc_type": "RuntimeError",
                "exc_value": CAUSE.partition(": ")[2],
                "frames": [{"filename": "/srv/job/serve.py", "lineno": 41, "name": "handle"}],
            }
        ]
    },
    "python-json-logger": {"levelname": "ERROR", "message": "request failed", "exc_info": TRACE},
    "python-json-logger's default": {"message": "request failed", "exc_info": TRACE.split("\n")},
    "loguru": {
        "text": f"10:00:07 | ERROR | serve:handle:41 - request failed\n{TRACE}\n",
        "record": {
            "message": "request failed",
            "level": {"name": "ERROR", "no": 40},
            "time": {"repr": "2026-03-01 10:00:07.123+00:00"},
            "exception": {"type": "RuntimeError", "traceback": True},
        },
    },
    "ECS": {
        "@timestamp": TIME,
        "log.level": "error",
        "message": "request failed",
        "error": {"type": "RuntimeError", "message": CAUSE[14:], "stack_trace": FRAMES},
    },
    "zap": {"level": "error", "ts": 1772359207.1, "msg": "request failed", "error": TRACE},
    "pino": {"level": 50, "time": 1772359207123, "msg": "request failed", "err": {"stack": TRACE}},
    "in the message": {"severity": "ERROR", "message": f"request failed\n{TRACE}"},
    "in a field of any name": {"level": "error", "msg": "request failed", "child_output": TRACE},
    "with a message of any name": {
        "level": "error",
        "ts": TIME,
        "what": f"request failed\n{TRACE}",
    },
    "inside an object": {
        "ts": TIME,
        "@fields": {"lvl": "E", "msg": "request failed", "out": TRACE},
    },
    "with a NaN": STRUCTLOG | {"loss": float("nan")},
}
LINES = {name: json.dumps(record) for name, record in RECORDS.items()} | {
    "logfmt": f'ts={TIME} level=error msg="request failed" exc_info={json.dumps(TRACE)}',
    "behind docker compose": f"\x1b[36mapi-1  |\x1b[0m {json.dumps(STRUCTLOG)}",
    "behind CRI": f"{TIME} stdout F {json.dumps(STRUCTLOG)}",
    "inside Docker": docker(json.dumps(STRUCTLOG) + "\n"),
    "inside journald": journal(json.dumps(STRUCTLOG)),
}
CARRIERS = {
    "Docker": lambda line: docker(line + "\n"),
    "journald": journal,
    "journald, in colour": lambda line: journal(list(f"\x1b[31m{line}\x1b[0m".encode())),
    "colcon": lambda line: (
        f"[1.900000] (lanes) StderrLine: {{'line': {(line + chr(10)).encode()}}}"
    ),
}
NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "metadata": {}, "source": ["ERROR: this is only prose"]},
        {
            "cell_type": "code",
            "execution_count": 3,
            "outputs": [
                {"name": "stdout", "output_type": "stream", "text": "lo"},
                {"name": "stdout", "output_type": "stream", "text": ["ad", "ed\n", "ready\n"]},
                {"data": {"image/png": "iVBORw0"}, "output_type": "display_data"},
                {
                    "ename": "RuntimeError",
                    "evalue": CAUSE[14:],
                    "output_type": "error",
                    "traceback": [TRACE.removesuffix(f"\n{CAUSE}"), f"\x1b[31m{CAUSE}\x1b[0m"],
                },
            ],
            "source": ["print('FATAL: never printed')\n", "model(x)"],
        },
    ],
    "nbformat": 4,
}


def unwrapped(data, cuts=()):
    """The text of some bytes, and the file's line number for each of its lines."""
    unwrapper, edges = new_unwrapper(), [0, *sorted(cuts), None]
    text = b"".join(unwrapper.feed(data[a:b]) for a, b in zip(edges, edges[1:], strict=False))  # noqa: RUF007
    text += unwrapper.finish()
    count = len(text.removesuffix(b"\n").split(b"\n")) if text else 0
    return text, [unwrapper.line_map.file_line(line + 1) for line in range(count)]


def text_of(*lines):
    return unwrapped("".join(line + "\n" for line in lines).encode())[0].decode().splitlines()


@pytest.fixture
def analysed(tmp_path):
    def analysed(text):
        (tmp_path / "run.log").write_text(text, encoding="utf-8")
        return analyze(tmp_path / "run.log")

    return analysed


def gist(problem):
    return problem.severity, problem.title, problem.fingerprint, problem.diagnosis, problem.facts


@pytest.mark.parametrize("name", LINES)
def test_a_traceback_in_a_record_is_read_as_if_it_had_been_printed(analysed, name):
    (plain,) = analysed(f"{FAILED}\n{TRACE}\n").problems
    analysis = analysed(f"starting\n{LINES[name]}\nINFO still serving\n{LINES[name]}")
    (problem,) = analysis.problems
    assert gist(problem) == gist(plain)
    assert problem.cause.text.endswith(CAUSE)
    assert [each.ranges for each in problem.occurrences] == [((2, 2),), ((4, 4),)]
    assert (problem.cause.line, analysis.inputs[0].lines) == (2, 4)


@pytest.mark.parametrize("name", CARRIERS)
def test_output_that_is_carried_line_by_line_gives_the_plain_result(analysed, name):
    (plain,) = analysed(TRACE).problems
    (problem,) = analysed("\n".join(map(CARRIERS[name], TRACE.split("\n")))).problems
    assert (gist(problem), problem.cause.line) == (gist(plain), 4)


@pytest.mark.parametrize(
    "parts",
    [
        [f"{TIME} stderr P {CAUSE[:25]}", f"{TIME} stdout F tick", f"{TIME} stderr F {CAUSE[25:]}"],
        [f"{TIME} stderr P {CAUSE[:25]}", f"{TIME} stderr P {CAUSE[25:]}"],
        [f"#7 1.250 {TIME} stderr P {CAUSE[:25]}", f"#7 1.375 {TIME} stderr F {CAUSE[25:]}"],
        [docker(CAUSE[:25]), docker(CAUSE[25:] + "\n")],
    ],
)
def test_the_parts_of_a_line_are_joined_at_the_first(analysed, parts):
    (problem,) = analysed("\n".join(["starting", *parts, ""])).problems
    assert (problem.cause.line, problem.diagnosis.id) == (2, "cuda.torch-out-of-memory")


@pytest.mark.parametrize("indent", [None, 0, 1, 2])
def test_a_notebooks_outputs_are_its_log_and_its_source_is_only_shown(analysed, indent):
    text = json.dumps(NOTEBOOK, indent=indent)
    (problem,) = analysed(text).problems
    assert problem.cause.text == CAUSE
    assert f"[31m{CAUSE}" in text.split("\n")[problem.cause.line - 1]
    assert text_of(text)[2:8] == [
        "In [3]:",
        "  ¦ print('FATAL: never printed')",
        "  ¦ model(x)",
        "loaded",
        "ready",
        "  ¦ image/png",
    ]


def test_fields_follow_the_message_and_stay_out_of_it():
    record = {"level": "warn", "msg": "slow", "time": TIME, "ms": 41, "job": {"name": "a b"}}
    (line,) = text_of(json.dumps(record | {"error": None, "tags": [1, True]}))
    assert line == f'{TIME} WARNING slow  ¦ ms=41 job.name="a b" tags=[1,true]'
    assert record_of(line).message == "slow"


def test_the_error_that_a_call_returned_completes_the_message(analysed):
    line = 'level=fatal msg="cannot start" err="listen tcp :80: bind: address already in use"'
    (problem,) = analysed(line).problems
    assert problem.diagnosis.id == "runtime.port-in-use"


@pytest.mark.parametrize(
    ("record", "level"),
    [
        ({"level": 40, "time": 1772359207123, "msg": "x"}, "WARNING"),
        ({"level": 40, "message": "x"}, "ERROR"),
        ({"level": 400, "level_name": "ERROR", "message": "x"}, "ERROR"),
        ({"level": 3, "short_message": "x"}, "ERROR"),
    ],
)
def test_a_numbered_level_is_read_by_its_loggers_scale(record, level):
    assert record_of(*text_of(json.dumps(record))).level.name == level


def test_what_a_routine_record_holds_is_no_failure(analysed):
    record = {"level": "info", "event": "request done", "prompt": f"explain:\n{TRACE}", "error": ""}
    assert analysed(json.dumps(record) + "\n").problems == ()


@pytest.mark.parametrize(
    "line",
    [
        '{"level": "error", "msg": "cut sho',
        '{"level": "error", "msg": "x"} and more',
        '{"message": "Not Found"}',
        '{"step": 3, "loss": 0.4, "level": 2}',
        '{"log": "x", "level": ' + "[" * 5000,
        "set level=error for less output",
        "[1.900000] (lanes) StderrLine: {'line': b'\\xZZ'}",
        '{\n "cells": [3],\n "nbformat": 4\n}',
        '{\n "cells": [\n  {"cell_type": "code",',
        '{"metadata": {"id": 1}}\n{"metadata": {"id": 2}}',
    ],
)
def test_what_is_no_whole_record_stays_as_it_is(line):
    assert text_of(line) == line.split("\n")


def test_a_prefix_that_would_dwarf_a_record_is_written_once():
    prefix = f"[pod/job/{'x' * 900}] "
    unwrapper = new_unwrapper()
    text = unwrapper.feed(f"{prefix}{json.dumps({'log': 'a' + chr(10) * 99 + 'b'})}\n".encode())
    assert text.decode() == prefix + "a" + "\n" * 99 + "b\n"


def test_parts_wait_only_while_all_writers_together_have_room(monkeypatch):
    parts = [f"[pod/job/{name}] {TIME} stdout P {name}\n".encode() for name in "abc"]
    monkeypatch.setattr(unwrapper_module, "_MOST_WAITING", len(parts[0]) * 2)
    unwrapper = new_unwrapper()
    assert unwrapper.feed(b"".join(parts)) == parts[2].replace(b" P ", b" F ")
    assert unwrapper.finish() == b"".join(parts[:2]).replace(b" P ", b" F ")


@pytest.mark.parametrize("log", ["\n", "a\n\n"])
def test_an_empty_last_line_of_a_record_stays_a_line(log):
    unwrapper = new_unwrapper()
    text = unwrapper.feed(json.dumps({"log": log}).encode()) + unwrapper.finish()
    assert (text.decode(), unwrapper.line_map.lines) == (log, log.count("\n"))


def test_a_line_end_in_a_notebooks_names_shifts_no_later_line():
    output = {"output_type": "display_data", "data": {"image\npng": ""}}
    cells = [{"cell_type": "code", "outputs": [output]}, {"cell_type": "code", "source": "last"}]
    data, unwrapper = json.dumps({"cells": cells}, indent=1).encode(), new_unwrapper()
    text = unwrapper.feed(data) + unwrapper.finish()
    assert unwrapper.line_map.lines == text.count(b"\n")
    assert b'"last"' in data.splitlines()[unwrapper.line_map.file_line(text.count(b"\n")) - 1]


def test_envelopes_come_off_only_to_the_limit():
    line = "innermost"
    for _ in range(MOST_ENVELOPES + 1):
        line = docker(line + "\n")
    assert record_of(*text_of(line)).text == docker("innermost\n")


def test_a_summary_marks_only_the_cause_among_the_lines_of_one_record(analysed):
    summary = render(analysed(LINES["structlog"]), Format.TEXT)
    assert [line for line in summary.splitlines() if "> 1 |" in line] == [f"   > 1 | {CAUSE}"]


def test_the_cleaned_log_is_the_text_with_its_fields_redacted(tmp_path):
    record = {"level": "info", "msg": "signed in", "password": "not-a-real-one"}
    (tmp_path / "run.log").write_text(f"{json.dumps(record)}\n{LINES['structlog']}")
    text = "".join(cleaned_log(tmp_path / "run.log", redact=True))
    assert text == f"INFO signed in  ¦ password=<secret-1>\n{FAILED}\n{TRACE}\n"


def test_a_record_far_down_a_large_log_keeps_its_line(analysed):
    (problem,) = analysed("read a shard\n" * 200_000 + LINES["structlog"] + "\n").problems
    assert (problem.cause.line, problem.cause.text) == (200_001, CAUSE)


PIECES = [*LINES.values(), "plain", "", "{", "}", '{"msg": "cut', docker("part"), docker("end\n")]
PIECES += [f"{TIME} stdout P part", f"{TIME} stdout F end", "x" * 2000]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(["", json.dumps(NOTEBOOK) + "\n", json.dumps(NOTEBOOK, indent=1) + "\n"]),
    st.lists(st.sampled_from(PIECES), max_size=8),
    st.booleans(),
    st.lists(st.integers(0, 3000), max_size=8),
)
def test_any_cut_gives_the_same_text_and_lines(document, lines, is_ended, cuts):
    data = (document + "\n".join(lines) + "\n" * is_ended).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(unwrapper_module, "LONGEST_RECORD", 1000)
        text, numbers = unwrapped(data)
        assert unwrapped(data, cuts) == (text, numbers)
    file_lines = data.split(b"\n")
    for line, number in zip(text.split(b"\n"), numbers, strict=False):
        assert (line == b"plain") == (file_lines[number - 1] == b"plain")


NAMES = ["level", "msg", "time", "log", "MESSAGE", "exception", "error", "record", "text", "stack"]
NAMES += ["exc_type", "frames", "type", "message", "extra", "cells", "cell_type", "outputs"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=8,
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(NAMES), VALUES))
def test_no_record_of_any_shape_raises_or_loses_the_next_line(record):
    text, numbers = unwrapped(f"{json.dumps(record)}\nnext\n".encode())
    assert numbers[text.split(b"\n").index(b"next")] == 2
