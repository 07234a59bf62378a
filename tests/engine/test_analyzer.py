import itertools
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.blocks.toolchain import Recogniser, Toolchain
from viewer.bundled import RESOURCES
from viewer.classify import classifier
from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.engine.pipeline.caches import Caches
from viewer.model import BlockKind, Cut, Level, Part, without_groups
from viewer.records.spans import demangle
from viewer.triage.problems.counter import LATEST, MOST_ERRORS, MOST_OCCURRENCES
from viewer.vendors.lines import line_parts

TRACE = 'Traceback (most recent call last):\n  File "/srv/a.py", line 3, in f\n    g()\n{}\n'
EXAMPLES = {path.stem: path.read_text("utf-8") for path in (RESOURCES / "examples").glob("*.log")}


def fed(text, folders=(), piece=1 << 18):
    catalogue = load_catalogue(folders)
    analyzer = Analyzer("run.log", catalogue, blocks=True, caches=Caches(catalogue))
    data = text.encode()
    for start in range(0, len(data), piece):
        analyzer.feed(data[start : start + piece])
    return analyzer


def analysis_of(text, folders=()):
    return combine([fed(text, folders).result()])


def blocks_of(text):
    def walk(blocks):
        return [each for block in blocks for each in (block, *walk(block.children))]

    update = fed(text).take_blocks()
    return walk(update.settled + update.provisional)


@pytest.mark.parametrize(
    ("name", "line", "count", "diagnosis"),
    [
        ("ascend", 13, 2, "ascend.transdata-dtype"),
        ("cutensor", 6, 1, "cutensor.zero-extent"),
        ("glow", 13, 2, "glow.bundle-name-collision"),
        ("taichi", 4, 1, "taichi.tape-store-not-a-field"),
        ("tensorrt", 18, 1, "tensorrt.broadcast-mismatch"),
    ],
)
def test_each_example_is_one_diagnosed_error(name, line, count, diagnosis):
    [error] = [each for each in analysis_of(EXAMPLES[name]).problems if each.severity == "error"]
    assert (error.cause.line, error.count, error.diagnosis.id) == (line, count, diagnosis)


def test_progress_and_repeats_fold():
    folds = {(each.kind, each.ranges[0]): each for each in blocks_of(EXAMPLES["glow"])}
    assert folds[BlockKind.PROGRESS, (20, 58)].label == "wget progress"
    assert folds[BlockKind.REPEAT, (66, 72)].ordinal == 2


def test_interpreter_frames_fold_and_telling_ones_stay():
    lines = EXAMPLES["taichi"].splitlines()
    blocks = blocks_of(EXAMPLES["taichi"])
    telling = [lines[each.ranges[0][0] - 1] for each in blocks if each.kind is BlockKind.TELLING]
    assert any("visit(taichi::lang::GlobalStoreStmt*)" in line for line in telling)
    assert any("fit.py" in line for line in telling)
    assert "9 interpreter frames" in [
        each.label for each in blocks if each.kind is BlockKind.DETAIL
    ]
    assert Cut(9, "9 interpreter frames") in analysis_of(EXAMPLES["taichi"]).problems[0].excerpt


def test_64_interleaved_ranks_are_one_problem_counted_exactly():
    trace = TRACE.format("RuntimeError: the loss scale reached its floor").splitlines()
    text = "".join(f"[rank{rank}]: {line}\n" for line in trace for rank in range(64)) * 40
    [problem] = analysis_of(text).problems
    assert problem.count == 64 * 40
    assert problem.streams == tuple(f"rank{rank}" for rank in range(64))
    assert len(problem.occurrences) == MOST_OCCURRENCES
    assert problem.occurrences[1].ranges == ((2, 2), (66, 66), (130, 130), (194, 194))


def test_remembered_lines_still_tell_codes_apart():
    codes = [507011, 507015, 507011] * 300
    text = "".join(
        TRACE.format(f"RuntimeError: launch {n} ended, error code {c}") for n, c in enumerate(codes)
    )
    assert [each.count for each in analysis_of(text).problems] == [600, 300]


def test_all_different_errors_reach_a_cap_that_is_stated_and_keep_the_last():
    names = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=3)][:6000]
    analysis = analysis_of("".join(TRACE.format(f"ValueError: layer {n} is gone") for n in names))
    problems = without_groups(analysis.problems)
    assert len(problems) == MOST_ERRORS + LATEST
    assert problems[-1].cause.line == analysis.inputs[0].lines == 24_000
    assert "reached the cap" in analysis.notices[0]
    assert "searched only for the last crashes" in analysis.notices[1]


def test_a_very_deep_traceback_is_one_problem():
    frames = '  File "/srv/a.py", line 3, in f\n    f()\n' * 25_000
    text = f"Traceback (most recent call last):\n{frames}RecursionError: maximum recursion depth\n"
    [problem] = analysis_of(text).problems
    assert (problem.cause.line, problem.count) == (50_002, 1)
    assert len(problem.excerpt) < 100


def test_the_reason_at_the_end_of_a_huge_unfinished_line_is_found():
    text = (
        "ok\nRuntimeError: " + "x" * 3_000_000 + " CUDA out of memory. Tried to allocate 2.00 GiB"
    )
    [problem] = analysis_of(text).problems
    assert (problem.cause.line, problem.diagnosis.id.split(".")[0]) == (2, problem.vendor)


@pytest.mark.parametrize(
    ("text", "status", "title"),
    [
        ("working\n", 3, "The command exited with status 3"),
        ("", -9, "The command was killed by SIGKILL"),
        (TRACE.format("ValueError: the layer is gone"), 1, "ValueError: the layer is gone"),
    ],
)
def test_a_failed_exit_is_a_problem_only_if_nothing_explains_it(text, status, title):
    analyzer = fed(text)
    analyzer.exited(status)
    assert [each.title for each in combine([analyzer.result()]).problems] == [title]


def write_signature(folder, rest):
    (folder / "own.yaml").write_text(
        "version: 1\nvendor: own\nsignatures:\n  - id: own.rule\n    title: Known here\n"
        f"    explanation: We know it.\n    confidence: likely\n{rest}"
    )


def test_a_users_cause_opens_an_incident_on_a_line_with_no_marker(tmp_path):
    write_signature(
        tmp_path,
        "    match: 'queue depth 0'\n    fixes: [Feed it.]\n    examples: [queue depth 0]\n",
    )
    text = "".join(f"2025-03-01 10:00:00,000 INFO queue depth {n % 9 + 1}\n" for n in range(9000))
    [problem] = analysis_of(
        text + "2025-03-01 10:00:00,000 INFO queue depth 0\n", [tmp_path]
    ).problems
    assert (problem.cause.line, problem.severity, problem.title) == (9001, "error", "Known here")


def test_calling_the_cause_harmless_excuses_its_wrappers_and_keeps_the_fingerprint(tmp_path):
    before = analysis_of(EXAMPLES["tensorrt"]).problems[0]
    write_signature(
        tmp_path,
        "    role: harmless\n    match: 'be conformable'\n    examples: [be conformable]\n",
    )
    after = analysis_of(EXAMPLES["tensorrt"], [tmp_path]).problems
    assert {each.severity for each in after} == {"note"}
    assert before.fingerprint in [each.fingerprint for each in after]


def test_a_recogniser_that_raises_is_reported_and_the_error_still_found(monkeypatch):
    real = classifier._triggers()
    broken = Recogniser("", lambda lines: 1 / 0)
    swapped = [
        classifier.Trigger(broken, Toolchain("python"))
        if each.toolchain.vendor == "python"
        else each
        for each in real
    ]
    classifier._message_patterns()
    monkeypatch.setattr(classifier, "_triggers", lambda: swapped)
    analysis = analysis_of(TRACE.format("ValueError: the layer is gone"))
    assert analysis.problems[0].cause.line == 4
    assert analysis.notices == ("A python block could not be read (ZeroDivisionError).",)


EXAMPLE_LINES = st.sampled_from([line for text in EXAMPLES.values() for line in text.splitlines()])


@given(st.lists(EXAMPLE_LINES | st.text(max_size=20), max_size=25))
def test_no_jumble_of_lines_breaks_a_recogniser(lines):
    analyzer = Analyzer("run.log", load_catalogue(), blocks=True)
    analyzer.feed("\n".join(lines).encode())
    analysis = combine([analyzer.result()])
    assert analysis.notices == ()
    assert all(1 <= each.cause.line <= analysis.inputs[0].lines for each in analysis.problems)


@given(EXAMPLE_LINES | st.text())
def test_the_parts_of_a_line_are_in_order_and_inside_it(text):
    edges = [edge for span in line_parts(text).spans for edge in span[:2]]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_a_line_shows_its_stream_level_and_header():
    text = "[rank1]:E0506 10:00:00.000001 7 pool.cc:9] lost EZ3002"
    stream, level, spans = line_parts(text)
    parts = {span.part: text[span.start : span.end] for span in spans}
    assert (stream, level) == ("rank1", Level.ERROR)
    assert (parts[Part.PREFIX], parts[Part.LEVEL], parts[Part.CODE]) == ("[rank1]:", "E", "EZ3002")


def test_mangled_names_become_readable():
    assert (
        demangle("lib.so(_ZN4glow4loadEi+0x28) _Zbroken") == "lib.so(glow::load(int)+0x28) _Zbroken"
    )
