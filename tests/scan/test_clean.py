import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.scan.clean import LONGEST_LINE, clean_line, shortened, strip_escapes, whole_lines

WORDS = st.text(st.characters(categories=("L", "N", "P")), max_size=8)
COLOURS = ["\x1b[0m", "\x1b[1;31m", "\x1b[38;2;255;000;255m"]
OTHERS = ["\x1b[2K", "\x1b[?25l", "\x1b(B", "\x1b]0;title\x07", "\x1b]8;;file:///a\x1b\\"]
ESCAPES = st.sampled_from(COLOURS + OTHERS)


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        (b"plain\r", "plain"),
        (b"\t indented", "\t indented"),
        (b"bad \xff byte", "bad \ufffd byte"),
        (b"\0\0padded\0", "padded"),
        (b" 10%\r 50%\r100%", "100%"),
        (b" 10%\r 50%\r    \r", " 50%"),
        (b" 10%\rValueError: no\r 50%\r100%", "ValueError: no 100%"),
        (b"[1/2] Building error_handler.o\r[2/2] Linking", "[2/2] Linking"),
        (b"cut \x1b[38;2", "cut "),
    ],
)
def test_the_clean_text_of_a_line(raw, clean):
    assert clean_line(raw) == clean


@given(st.lists(st.tuples(WORDS, ESCAPES)))
def test_escapes_vanish_and_the_words_stay(pieces):
    raw = "".join(word + escape for word, escape in pieces).encode()
    words = "".join(word for word, _ in pieces)
    assert clean_line(raw) == words
    assert strip_escapes(raw) == words.encode()


@given(st.binary())
def test_any_bytes_give_text_without_control_characters(raw):
    assert not [each for each in clean_line(raw.replace(b"\n", b"")) if each < " " and each != "\t"]


@given(st.binary().map(lambda data: data.replace(b"\1", b"\x1b]").replace(b"\2", b"\n")))
def test_stripping_escapes_keeps_every_line(chunk):
    assert strip_escapes(chunk).count(b"\n") == chunk.count(b"\n")


def test_a_long_line_keeps_both_ends_however_often_it_is_cut():
    line = b"start " + b"word " * 500_000 + b"reason"
    short = shortened(line)
    assert (short[:6], short[-7:]) == (b"start ", b" reason")
    assert LONGEST_LINE - 20 < len(short) <= LONGEST_LINE
    assert "word […] word".encode() in short
    _, unfinished = whole_lines(b"", line[:2_000_000])
    assert len(unfinished) < 3 * LONGEST_LINE
    assert shortened(unfinished + line[2_000_000:]) == short


def test_an_error_among_many_redraws_survives_shortening():
    line = b" 1%\r" * 20_000 + b"RuntimeError: lost\r" + b" 2%\r" * 20_000 + b"done"
    assert clean_line(shortened(line)) == "RuntimeError: lost done"
