"""The notice on lines that are too long to be analysed whole."""

import json

import pytest

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer, combine
from viewer.scan.clean import LONGEST_LINE

STEPS = b"step 1 loss 2.3\n" * 3000
BAR = b"\r 10%|#         | 1/10 [00:01<00:09,  1.00it/s]" * 2000


def result(data, piece=1 << 20, name="run.log"):
    analyzer = Analyzer(name, load_catalogue(()))
    for start in range(0, len(data), piece):
        analyzer.feed(data[start : start + piece])
    return analyzer.result()


@pytest.mark.parametrize("piece", [5000, (1 << 20) + 1, 1 << 24])
@pytest.mark.parametrize("end", [b"", b"\n", b"\n" + STEPS])
def test_they_are_counted_however_the_bytes_come(piece, end):
    data = STEPS + b"x" * (LONGEST_LINE + 1) + b"\n" + STEPS + b"y " * (1 << 20) + end
    (notice,) = combine([result(data, piece)]).notices
    assert notice.endswith("2 lines over 16 KB, first at run.log:3001.")


def test_a_line_that_was_cut_as_it_grew_is_counted():
    size = (1 << 20) + 1
    (notice,) = combine([result(b"x" * size + b"\n", size)]).notices
    assert notice.endswith("1 line over 16 KB, at run.log:1.")


@pytest.mark.parametrize(
    "line",
    [b"x" * LONGEST_LINE, BAR, BAR + b"\r", b"\x1b[31mred\x1b[0m " * 3000],
    ids=["at the limit", "a bar", "a bar that returns", "colours"],
)
def test_a_line_that_loses_no_text_gets_no_notice(line):
    assert combine([result(STEPS + line + b"\n" + STEPS)]).notices == ()


def test_the_number_is_that_of_the_file():
    records = [{"level": "info", "msg": text} for text in ("a\nb\nc", "word " * 5000)]
    (notice,) = combine([result("\n".join(map(json.dumps, records)).encode())]).notices
    assert notice.endswith("at run.log:2.")


def test_many_logs_share_one_notice():
    results = [result(b"x " * LONGEST_LINE, name=f"{rank}.log") for rank in range(5)]
    (notice,) = combine(results).notices
    assert notice.endswith("5 lines over 16 KB, at 0.log:1, 1.log:1, 2.log:1 and 2 more.")
