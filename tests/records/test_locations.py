import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.model import Location
from viewer.records.locations import location_in

FORMS = [
    "{path}:{line}:7: error: expected a name",
    "{path}:{line}: Failure",
    "{path}({line}): error C2065: 'n': undeclared identifier",
    "3>{path}({line},5): error C2065: 'n': undeclared identifier",
    'File "{path}", line {line}, in main',
    "--> {path}:{line}:5",
    'instantiation of "void run(T) [with T=int]" at line {line} of {path}',
]
PATHS = st.from_regex(r"(/|\.\./|C:\\)?([a-z_\d]{1,8}/){0,3}[a-z]{1,8}\.(cc|py|rs)", fullmatch=True)


@given(st.sampled_from(FORMS), PATHS, st.integers(1, 10**6))
def test_each_form_gives_its_path_and_line(form, path, line):
    assert location_in(form.format(path=path, line=line)) == Location(path, line)


def test_a_windows_path_may_have_spaces():
    path = r"C:\My Work\pool.cpp"
    assert location_in(f"{path}(12): error C2143: syntax error") == Location(path, 12)


@pytest.mark.parametrize("message", ["started at 10:42:07", "ratio 3:2", "grow(12) failed", ""])
def test_other_numbers_are_no_location(message):
    assert location_in(message) is None
