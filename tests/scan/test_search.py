import pytest
import re2
from hypothesis import given
from hypothesis import strategies as st

from viewer.model import FaultlensError
from viewer.scan.search import Matcher, MatcherSet, Query, clean_chunk


def found(query, log):
    bits = Matcher(query).matching(clean_chunk(log if isinstance(log, bytes) else log.encode()))
    return [at + 1 for at in range(bits.bit_length()) if bits >> at & 1]


def test_plain_text_is_not_a_pattern_and_ignores_case_unless_asked():
    log = "a.c [x]\nabc x\nA.C [X]"
    assert found(Query("a.c [x]"), log) == [1, 3]
    assert found(Query("a.c [x]", match_case=True), log) == [1]


def test_escapes_and_overwritten_states_are_not_searched():
    log = b"un\x1b[1;31mdefined\x1b[0m\n10%\r20%\r100%\nend\r\n"
    assert found(Query("undefined"), log) == [1]
    assert found(Query("31m"), log) == []
    assert found(Query("20%"), log) == []
    assert found(Query("^100%$|end$", regex=True), log) == [2, 3]


def test_a_match_never_crosses_a_line_end():
    assert found(Query(r"one\s+two", regex=True), "one\ntwo\none  two\n") == [3]


def test_text_beyond_ascii_is_matched_by_character_even_beside_bad_bytes():
    log = "算子不支持\nÉCHEC\n".encode() + b"\xff\xfe a\xe4\xb8\xadb\n"
    assert found(Query("不支持"), log) == [1]
    assert found(Query("échec"), log) == [2]
    assert found(Query("a.b", regex=True), log) == [3]


def test_spans_count_characters():
    assert Matcher(Query("op")).spans("算子 op 😀 OP") == [(3, 5), (8, 10)]
    assert Matcher(Query("x*", regex=True)).spans("中axxb") == [(2, 4)]


def test_a_pattern_that_would_backtrack_for_ever_ends():
    assert found(Query("(a+)+b", regex=True), "a" * 100_000 + "\naab") == [2]


@pytest.mark.parametrize(
    ("pattern", "words"),
    [("(open", "missing )"), ("a(?=b)", "Look-around"), (r"(a)\1", "back-references")],
)
def test_a_bad_pattern_is_explained(pattern, words):
    with pytest.raises(FaultlensError) as caught:
        Matcher(Query(pattern, regex=True))
    assert words in str(caught.value)


ATOMS = [*"abA中.^$|", *(f"\\{name}" for name in "sSwWdbAz")]
ATOMS += ["[^a]", "[ab]", "a*", "b+", "(a|b)", r"\s*", ".*", "(?i)"]


@given(
    st.lists(st.sampled_from(ATOMS), min_size=1, max_size=4).map("".join),
    st.lists(st.text("abA 1中", max_size=6), min_size=1, max_size=20),
    st.booleans(),
)
def test_a_chunk_gives_the_lines_that_match_one_by_one(pattern, lines, match_case):
    exact = re2.compile(pattern if match_case else f"(?i){pattern}")
    expected = [at for at, line in enumerate(lines, 1) if exact.search(line)]
    assert found(Query(pattern, True, match_case), "\n".join(lines) + "\n") == expected


WORDS = st.text("aAb= \0中", min_size=1, max_size=6)
PATTERNS = st.sampled_from([r"a\sb", r"\Ab", "^$", "b+=", r"\pL\b中", "a*", r"a\Cb"])
QUERIES = st.builds(Query, WORDS, st.just(False), st.booleans()) | st.builds(
    Query, PATTERNS, st.just(True), st.booleans()
)


@given(
    st.lists(QUERIES, min_size=1, max_size=4),
    st.lists(st.lists(WORDS | st.just(""), min_size=1, max_size=12), min_size=1, max_size=4),
)
def test_a_set_gives_the_lines_that_match_any_query_however_common(queries, chunks):
    matchers = MatcherSet([Matcher(query) for query in queries])
    patterns = [
        ("(?:" if it.match_case else "(?i:") + (it.text if it.regex else re2.escape(it.text)) + ")"
        for it in queries
    ]
    exact = re2.compile("|".join(patterns))
    for lines in chunks * 2:
        expected = sum(bool(exact.search(line)) << at for at, line in enumerate(lines))
        assert matchers.matching("".join(f"{line}\n" for line in lines).encode()) == expected
