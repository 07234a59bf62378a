import pytest
import re2
from hypothesis import given
from hypothesis import strategies as st

from viewer.scan.database import Database, Expression
from viewer.scan.literals import literal_length, required_literals, tells_digits_apart
from viewer.scan.pattern_index import PatternIndex
from viewer.scan.prefilter import Prefilter

ATOMS = st.sampled_from(
    [
        "ab",
        "c",
        "abcabca",
        "é",
        ".",
        r"\d",
        "[ab]",
        "[^a]",
        "(?:ab|c)",
        "(?:ca)?",
        "b+",
        "a*",
        r"\b",
        "$",
    ]
)
PATTERNS = st.builds(
    lambda start, branches: start + "|".join(map("".join, branches)),
    st.sampled_from(["", "^", "(?i)"]),
    st.lists(st.lists(ATOMS, min_size=1, max_size=4), min_size=1, max_size=3),
)
LINES = st.lists(st.sampled_from(["ab", "c", "abcabca", "A", "é", "7", " "]), max_size=5).map(
    "".join
)


@given(PATTERNS, st.lists(LINES, min_size=20, max_size=20))
def test_the_prefilter_misses_no_line_that_matches(pattern, lines):
    chunk = "".join(f"[rank0]: {line}\n" for line in lines).encode()
    hits = Prefilter([pattern]).hits(chunk, most=10_000)
    reported = range(len(lines)) if hits is None else {chunk.count(b"\n", 0, at) for at in hits}
    assert {at for at, line in enumerate(lines) if re2.search(pattern, line)} <= set(reported)


@given(st.lists(PATTERNS, max_size=5), LINES)
def test_the_index_finds_what_trying_every_pattern_finds(patterns, line):
    tried = [at for at, each in enumerate(patterns) if re2.search(each.encode(), line.encode())]
    assert PatternIndex(patterns).found_in(line.encode()) == tried


def test_a_database_on_disk_is_used_only_while_it_is_whole_and_current(tmp_path, monkeypatch):
    monkeypatch.setenv("FAULTLENS_CACHE_DIR", str(tmp_path))
    built = []

    def numbers_in(word):
        def build():
            built.append(word)
            return [Expression(word, 7)]

        return Database("words", word, build).numbers_in(b"an oak")

    assert [numbers_in(word) for word in (b"oak", b"oak", b"elm")] == [[7], [7], []]
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert numbers_in(b"elm") == []
    assert built == [b"oak", b"elm", b"elm"]


def test_the_prefilter_passes_over_other_lines_and_gives_up_on_a_flood():
    prefilter = Prefilter(["ERROR", ("no kernel image", ["no kernel image"])])
    chunk = b"all is well\nno kernel image here\nfine\nAn ERROR\n"
    assert [chunk.count(b"\n", 0, at) for at in prefilter.hits(chunk, most=5)] == [1, 3]
    assert prefilter.hits(chunk * 10, most=5) is None


@pytest.mark.parametrize(
    ("pattern", "literals", "length"),
    [
        (r"Layer (?P<node>\S+): is unsupported", (": is unsupported",), 22),
        (r"cannot (?:open|find) file", ("cannot find file", "cannot open file"), 16),
        (r"\Qa.b\E \pL+", ("a.b ",), 4),
        (r"\d+|x", (), 0),
    ],
)
def test_the_literal_text_of_a_pattern(pattern, literals, length):
    assert (required_literals(pattern), literal_length(pattern)) == (literals, length)


@pytest.mark.parametrize(
    ("pattern", "tells"), [("code 507", True), ("[1-4]", True), (r"\d{2,3} 0x[0-9a-f]+", False)]
)
def test_which_patterns_tell_digits_apart(pattern, tells):
    assert tells_digits_apart(pattern) is tells
