import itertools
import string

from hypothesis import given
from hypothesis import strategies as st

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.engine.pipeline.caches import Caches
from viewer.engine.pipeline.chunks import DenseChunk, HitLines, SparseChunk

CACHES = Caches(load_catalogue())
LINES = [
    b"",
    b"step 3 loss 0.5",
    b"ERROR no disk",
    b"WARNING error",
    b"plain",
    b"Training finished",
]
NAMES = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=3)]


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=30), st.data())
def test_a_sparse_chunk_answers_as_a_dense_one(lines, data):
    text = b"".join(line + b"\n" for line in lines)
    dense = DenseChunk(text, CACHES.line_cache, {})
    sparse = SparseChunk(
        text, CACHES.line_cache, {}, HitLines.of(text, CACHES.prefilter.hits(text, None)), CACHES
    )
    start = data.draw(st.integers(0, len(lines) - 1))
    end = data.draw(st.integers(start + 1, len(lines)))
    assert sparse.classes.replace(b"o", b" ") == dense.classes.replace(b"o", b" ")
    assert (sparse.raw(start, end), sparse.tail(end)) == (lines[start:end], dense.tail(end))
    assert sparse.all_events(start, end) == dense.all_events(start, end)
    assert list(sparse.progress_upwards(start, end)) == list(dense.progress_upwards(start, end))


def analysis_of(text, piece_bytes):
    analyzer, data = Analyzer("make.log", CACHES.catalogue), text.encode()
    for start in range(0, len(data), piece_bytes):
        analyzer.feed(data[start : start + piece_bytes])
    return combine([analyzer.result()])


def test_compiler_warnings_past_the_cap_are_counted_by_kind_and_hide_no_error():
    lines = [
        f"src/{name}.c:4:9: warning: unused '{name}' [-W{'shadow' if at % 2 else 'unused'}]\n"
        for at, name in enumerate(NAMES[:6000])
    ]
    lines.insert(5000, "src/main.c:1:10: fatal error: zlib.h: No such file or directory\n")
    analysis = analysis_of("".join(lines), 1 << 18)
    error, *groups = analysis.problems
    assert (error.severity, error.cause.line) == ("error", 5001)
    # Those that came between the cap and the change to counting are in the notice.
    left_out = int(analysis.notices[0].split("At least ")[1].split()[0].replace(",", ""))
    assert (len(groups), sum(each.count for each in groups) + left_out) == (2, 6000)
    assert left_out < 600
    for member in (each for group in groups for each in group.members):
        assert member.cause.text == lines[member.cause.line - 1].rstrip()
    assert analysis_of("".join(lines), 5000) == analysis
