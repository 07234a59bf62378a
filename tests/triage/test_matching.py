from hypothesis import given
from hypothesis import strategies as st

from viewer.model import Cause, ExcerptLine, Location, Problem, Severity
from viewer.triage.matching import SAME_FAILURE_OR_TEST, counterparts


def error(line, code="", kind="undeclared", **fields):
    cause = Cause("build.log", 1, f"a.c:{line}:3: error: {kind}")
    excerpt = (ExcerptLine(1, cause.text), ExcerptLine(2, f"  {line} | {code}")) if code else ()
    fields = {"location": Location("a.c", line), "stable_id": kind, "excerpt": excerpt} | fields
    return Problem(f"{kind}@{line}", Severity.ERROR, "build", kind, cause, 1, (), **fields)


def test_the_quoted_code_outweighs_the_line_that_an_edit_moved_it_to():
    first, second = error(3, "f(x);"), error(5, "g(x);")
    moved = error(3, "g(x);")
    assert counterparts([moved], [first, second]) == {moved.fingerprint: second}


def test_without_quoted_code_the_same_line_comes_first():
    before, now = [error(3), error(5)], error(5)
    assert counterparts([now], before) == {now.fingerprint: before[1]}


def test_a_third_like_error_has_no_counterpart():
    now = [error(4, "a"), error(6, "b"), error(8, "c")]
    found = counterparts(now, [error(3, "a"), error(7, "c")])
    assert set(found) == {now[0].fingerprint, now[2].fingerprint}


def test_a_test_that_fails_in_another_way_is_the_same_only_if_asked():
    before, now = error(3, kind="KeyError", test="t"), error(3, kind="OSError", test="t")
    assert counterparts([now], [before]) == {}
    assert counterparts([now], [before], SAME_FAILURE_OR_TEST) == {now.fingerprint: before}
    assert counterparts([error(3, kind="a")], [error(3, kind="b")], SAME_FAILURE_OR_TEST) == {}


RUNS = st.dictionaries(st.integers(1, 9), st.tuples(st.sampled_from("xy"), st.sampled_from("ab")))


@given(RUNS, RUNS)
def test_as_many_of_each_kind_are_paired_as_can_be_and_none_twice(one, other):
    now, before = ([error(line, *rest) for line, rest in run.items()] for run in (one, other))
    found = list(counterparts(now, before).values())
    assert len({id(each) for each in found}) == len(found)
    for kind in "ab":
        counts = [sum(each.stable_id == kind for each in run) for run in (found, now, before)]
        assert counts[0] == min(counts[1:])
