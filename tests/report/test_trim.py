import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.model import Cause, Cut, ExcerptLine
from viewer.report.trim import collapse_clauses, shorten, trim_excerpt

FIRST = Cause("run.log", 1, "")


def test_a_repeated_clause_collapses_and_the_reason_after_it_survives():
    clauses = "".join(f"[store{n}]:op type Cast is not found in this store." for n in range(8))
    text = shorten(f"Cast is unsupported, reason : {clauses}[check]: the dtype differs", 600)
    assert text == (
        "Cast is unsupported, reason : [store0]:op type Cast is not found in this store."
        " [7 more like it] [check]: the dtype differs"
    )


def test_a_short_line_keeps_clauses_that_differ_by_number():
    text = ", ".join(f"dimension {n} has the size {n * 2}" for n in range(5))
    assert shorten(text, 600) == text


def test_a_long_line_loses_its_middle():
    text = shorten("start " + "x" * 5000 + " the reason", 100)
    assert len(text) <= 100
    assert text.startswith("start ")
    assert text.endswith(" the reason")


@pytest.mark.parametrize(
    "reason",
    [
        "because the disk quota of the project is used up.",
        "data type DT_UINT8 of input [x] is not supported.",
        "ValueError: head_dim 80 with block size 16.",
        "算子 Cast 不支持 DT_UINT8 类型。",
    ],
)
def test_a_reason_in_the_middle_of_a_long_line_stays(reason):
    before = " ".join(f"--no-{word} -Werror '{word}'" for word in map(chr, range(97, 123)))
    after = " ".join(f"{word}{word}_type," for word in map(chr, range(97, 123)))
    text = shorten(f"Launching failed with {before}: {reason} Known: {after} the end", 160)
    assert reason in text
    assert text.startswith("Launching failed")
    assert text.endswith("the end")


@given(
    st.lists(st.sampled_from(["not ", "because ", "x" * 70, "a. ", " ", "失败", "failed: ", "b1"])),
    st.integers(40, 300),
)
def test_a_shortened_line_fits_and_has_only_pieces_of_the_line_in_order(pieces, width):
    line = "".join(pieces)
    text = shorten(line, width)
    assert len(text) <= width
    position = 0
    for piece in text.split(" [...] ") if "more like it" not in collapse_clauses(line) else ():
        position = line.index(piece, position) + len(piece)


def test_a_line_that_gives_a_reason_outlasts_those_nearer_the_cause():
    lines = [ExcerptLine(n, f"option {n}: on") for n in range(1, 41)]
    lines[19] = ExcerptLine(20, "the driver is too old")
    assert lines[19] in trim_excerpt(tuple(lines), FIRST, budget=150, width=200)


def test_other_lines_go_before_essential_ones_and_cuts_merge():
    excerpt = (
        ExcerptLine(1, "cause", essential=True),
        ExcerptLine(2, "x" * 100),
        Cut(38, "38 interpreter frames"),
        ExcerptLine(41, "the user's frame", essential=True),
    )
    assert trim_excerpt(excerpt, FIRST, budget=60, width=200) == (
        excerpt[0],
        Cut(39, "38 interpreter frames and 1 other line"),
        excerpt[3],
    )
    assert trim_excerpt(excerpt, FIRST, budget=1000, width=200) == excerpt


def test_a_generic_cut_is_counted_with_the_lines_dropped_beside_it():
    cause = ExcerptLine(1, "cause", essential=True)
    excerpt = (cause, Cut(5, "any wording", generic=True), ExcerptLine(7, "x" * 100))
    assert trim_excerpt(excerpt, FIRST, budget=60, width=200) == (cause, Cut(6, "6 other lines"))


@given(
    st.lists(st.tuples(st.integers(0, 900), st.booleans(), st.integers(0, 3)), min_size=1),
    st.integers(0, 3000),
)
def test_trimming_keeps_the_cause_and_accounts_for_every_line(shapes, budget):
    excerpt, line = [], 1
    for length, essential, gap in shapes:
        excerpt += [ExcerptLine(line, "x" * length, essential), *[Cut(gap, "frames")] * bool(gap)]
        line += 1 + gap
    expected = 1
    trimmed = trim_excerpt(tuple(excerpt), FIRST, budget=budget, width=200)
    for item in trimmed:
        assert isinstance(item, Cut) or item.line == expected
        expected += item.lines if isinstance(item, Cut) else 1
    assert expected == line
    assert trimmed[0].line == 1
    assert sum(len(it.text) for it in trimmed if isinstance(it, ExcerptLine)) <= max(budget, 200)
