"""Which wrappers of an incident are folded."""

import pytest

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer
from viewer.model import BlockKind

TIME = "2025-03-01 10:00:07,000"
CAUSE = f"{TIME} ERROR shard 3 of weights.bin is not readable"
WRAPPERS = [f"{TIME} ERROR {step} failed" for step in ("read", "load", "build", "run")]


def folds(*lines):
    analyzer = Analyzer("run.log", load_catalogue(), blocks=True)
    analyzer.feed("".join(f"{line}\n" for line in lines).encode())
    update = analyzer.take_blocks()
    children = [child for each in update.settled + update.provisional for child in each.children]
    return [each.ranges for each in children if each.kind is BlockKind.DETAIL]


def test_a_long_run_is_folded_and_a_short_one_is_not():
    assert folds(CAUSE, *WRAPPERS) == [((2, 5),)]
    assert folds(CAUSE, *WRAPPERS[:3]) == []


def test_an_info_record_between_wrappers_is_folded_with_them():
    assert folds(CAUSE, *WRAPPERS[:2], f"{TIME} INFO took 3 ms", *WRAPPERS[2:]) == [((2, 6),)]


@pytest.mark.parametrize(
    "between",
    [
        [f"{TIME} ERROR the header of weights.bin has 3 of 8 fields"],
        [f"{TIME} WARNING the cache is nearly full"],
        ["Traceback (most recent call last):", '  File "train.py", line 3, in f', "RuntimeError"],
    ],
)
def test_no_fold_takes_in_a_line_that_says_more(between):
    assert folds(CAUSE, *WRAPPERS[:2], *between, *WRAPPERS[2:]) == []


def test_nothing_is_folded_if_the_cause_says_no_more():
    assert folds(f"{TIME} ERROR export failed", *WRAPPERS) == []


def test_the_lines_of_another_stream_stay_out():
    own = [f"[rank0]: {line}" for line in (CAUSE, *WRAPPERS)]
    assert folds(*own[:3], "[rank1]: waiting", *own[3:]) == [((2, 3), (5, 6))]
