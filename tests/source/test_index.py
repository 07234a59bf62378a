from hypothesis import given
from hypothesis import strategies as st

from viewer.source.index import LineIndex, RawLine

TEXT = st.lists(st.sampled_from([b"\n", b"a", b"bc\r", b"x" * 23]), max_size=40).map(b"".join)


def indexed(path, chunk_bytes=8, budget=1 << 20):
    index = LineIndex(path, chunk_bytes)
    while index.extend(budget):
        pass
    return index


@given(TEXT, st.integers(1, 16), st.integers(1, 30), st.integers(1, 12), st.integers(0, 9))
def test_lines_and_chunks_agree_with_splitting(tmp_path_factory, data, chunk, budget, first, limit):
    path = tmp_path_factory.getbasetemp() / "indexed.log"
    path.write_bytes(data)
    expected = data.removesuffix(b"\n").split(b"\n") if data else []
    index = indexed(path, chunk, budget)

    assert (index.line_count, index.size) == (len(expected), len(data))
    assert [line.data for line in index.lines(1, 99)] == expected
    wanted = expected[first - 1 : first + 2]
    assert index.lines(first, 3, limit) == [RawLine(line[:limit], len(line)) for line in wanted]
    numbered = [
        pair
        for number, run in index.chunks(first)
        for pair in enumerate(run.removesuffix(b"\n").split(b"\n"), number)
    ]
    assert numbered == list(enumerate(expected, 1))[first - 1 :]


def test_an_unfinished_line_is_completed_by_later_bytes(tmp_path):
    path = tmp_path / "a.log"
    path.write_bytes(b"one\ntw")
    index = indexed(path)
    path.write_bytes(b"one\ntwo\nthree\n")
    assert index.lines(2, 5) == [RawLine(b"tw", 2)]
    index.extend()
    assert [line.data for line in index.lines(2, 5)] == [b"two", b"three"]


def test_large_chunks_are_counted_alike(tmp_path):
    path = tmp_path / "a.log"
    path.write_bytes(b"".join(b"line %d\n" % number for number in range(1, 100_001)))
    index = LineIndex(path)
    assert not index.extend()
    assert index.line_count == 100_000
    assert index.lines(77_777, 1)[0].data == b"line 77777"


def test_a_file_that_shrank_or_went_reads_short(tmp_path):
    path = tmp_path / "a.log"
    path.write_bytes(b"some line\n" * 50)
    index = indexed(path)
    path.write_bytes(b"some line\n" * 2)
    assert len(index.lines(1, 50)) == 2
    assert index.lines(40, 5) == []
    assert b"".join(run for _, run in index.chunks()) == b"some line\n" * 2
    path.unlink()
    assert (index.lines(1, 5), list(index.chunks()), index.extend()) == ([], [], False)
