import json
from dataclasses import replace

import pytest

from viewer.api import analyze
from viewer.model import Severity
from viewer.triage.problems.warning_groups import group_warnings

# Eleven warnings that have no word in common.
UNRELATED = [f"{letter}ask {letter}ind {letter}old {letter}ent" for letter in "bcdfghjklmp"]


@pytest.fixture
def problems_of(tmp_path):
    def read(*lines, between="\nstep 1 loss 0.5\n"):
        (tmp_path / "run.log").write_text(between.join(lines) + "\n", encoding="utf-8")
        return analyze(tmp_path / "run.log").problems

    return read


def unused(name):
    return f"src/{name}.cc:4:9: warning: unused variable ‘{name}’ [-Wunused-variable]"


def test_a_group_holds_all_that_its_members_would_show_alone(problems_of):
    (group,) = problems_of(unused("a"), unused("b"), unused("a"))
    assert group.title == unused("a").removeprefix("src/") + " (and 1 similar)"
    assert (group.count, [each.cause_line for each in group.occurrences]) == (3, [1, 3, 5])
    assert [(each.cause.line, each.count) for each in group.members] == [(1, 2), (3, 1)]
    assert group.members[1].fingerprint == problems_of(unused("b"))[0].fingerprint


def test_a_fingerprint_does_not_depend_on_the_members(problems_of):
    (one,), (other,) = problems_of(*map(unused, "ab")), problems_of(*map(unused, "cde"))
    assert one.fingerprint == other.fingerprint
    assert one.fingerprint not in [each.fingerprint for each in one.members + other.members]


def test_three_messages_that_differ_in_a_word_are_one_kind_but_two_are_not(problems_of):
    lines = [f"WARNING no kernel for {name}" for name in ("relu", "tanh", "gelu")]
    assert (len(problems_of(*lines[:2])), len(problems_of(*lines))) == (2, 1)


def test_errors_are_grouped_only_if_the_run_survived_them(problems_of):
    lines = [f"ERROR cannot decode {name}.cfg" for name in ("cat", "dog")]
    steps = "\nstep 1 loss 0.5" * 70 + "\n"
    (group,) = problems_of(*lines, "Training finished successfully", between=steps)
    assert (group.severity, len(group.members)) == (Severity.WARNING, 2)
    errors = tuple(replace(each, severity=Severity.ERROR) for each in group.members)
    assert group_warnings(errors) == errors


def test_runs_do_not_share_a_group(problems_of):
    (group,) = problems_of(*map(unused, "abcd"))
    earlier = [replace(each, earlier_run=1) for each in group.members[:2]]
    last, first = group_warnings([*earlier, *group.members[2:]])
    assert (last.earlier_run, first.earlier_run) == (None, 1)
    assert last.fingerprint != first.fingerprint


def test_results_come_before_speed_and_deprecations_come_last(problems_of):
    messages = [
        "the option `size` is deprecated",
        "the cache folder is missing",
        "taking the slow path",
        "CUDA is not available, using the CPU instead",
    ]
    problems = problems_of(*(f"WARNING {each}" for each in messages))
    assert [each.title for each in problems] == messages[::-1]


def test_a_path_does_not_give_the_topic(problems_of):
    first, _ = problems_of("WARNING no cache here", "/srv/slow/nan.py:1: UserWarning: odd size")
    assert first.cause.line == 1


def test_a_row_of_stars_joins_the_warning_that_it_frames(problems_of):
    (group,) = problems_of("WARNING *****", "WARNING no cache", "WARNING *****", between="\n")
    assert (group.title, len(group.members)) == ("no cache", 2)


@pytest.mark.parametrize(
    ("form", "between", "ending"),
    [
        ("a.py:1: FutureWarning: {}", "\n\n", "about deprecations"),
        ("/env/site-packages/net/a.py:1: UserWarning: {}", "\n\n", "from net"),
        ("WARNING:net.data:Bad {}", "\n\n", "from net"),
        ("WARNING {}", "\n", "beside it"),
        ("a.cc:1:1: warning: odd [-W{0:.4}]", "\n\n", "from the compiler"),
        ("WARNING slow {}", "\n\n", "about speed"),
    ],
)
def test_related_kinds_share_a_group_only_in_a_long_list(problems_of, form, between, ending):
    lines = [form.format(each) for each in UNRELATED]
    assert len(problems_of(*lines[:10], between=between)) == 10
    (group,) = problems_of(*lines, between=between)
    assert group.title.endswith(f"(and 10 more {ending})")


def test_unrelated_warnings_stay_apart(problems_of):
    assert len(problems_of(*(f"WARNING {each}" for each in UNRELATED))) == 11


def test_a_warning_about_results_never_goes_behind_another(problems_of):
    messages = [*UNRELATED, "loss is NaN"]
    first, _ = problems_of(*(f"WARNING:net:Bad {each}" for each in messages))
    assert first.title.endswith("loss is NaN")


def test_members_have_the_line_numbers_of_a_structured_file(problems_of):
    records = [
        {"level": "info", "message": "one\ntwo\nthree"},
        *({"level": "warning", "message": f"cannot decode {name}.cfg"} for name in "ab"),
    ]
    (group,) = problems_of(*map(json.dumps, records), between="\n")
    assert [each.cause.line for each in group.members] == [2, 3]
