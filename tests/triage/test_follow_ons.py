"""The logs are what GCC 12, Clang 14 and GNU ld print, without their carets."""

import pytest

from viewer.api import analyze
from viewer.model import Location

GCC = """\
a.cpp: In function ‘int f()’:
a.cpp:5:3: error: ‘Shape’ was not declared in this scope
    5 |   Shape s(3);
a.cpp:6:3: error: ‘s’ was not declared in this scope
    6 |   s.grow();
a.cpp:8:3: error: expected ‘,’ or ‘;’ before ‘int’
    8 |   int b = 2;
a.cpp:9:14: error: ‘b’ was not declared in this scope
    9 |   return a + b + s.n;
a.cpp: In function ‘int g()’:
a.cpp:12:8: error: ‘vectr’ is not a member of ‘std’; did you mean ‘vector’?
   12 |   std::vectr<int> v;
a.cpp:12:14: error: expected primary-expression before ‘int’
   12 |   std::vectr<int> v;
a.cpp:14:3: error: expected ‘,’ or ‘;’ before ‘v’
   14 |   v.push_back(k);
a.cpp:15:10: error: ‘missing’ was not declared in this scope
   15 |   return missing;
"""
CLANG = """\
In file included from a.cpp:2:
/usr/include/c++/12/bits/stl_algo.h:1867:11: error: no matching function for call to object
/usr/include/c++/12/bits/stl_algo.h:1940:14: note: in instantiation of 'std::__sort' requested here
a.cpp:19:8: note: in instantiation of function template specialization 'std::sort' requested here
In file included from a.cpp:2:
/usr/include/c++/12/bits/stl_algo.h:1870:11: error: no matching function for call to object
a.cpp:25:18: error: cannot initialize return object of type 'int' with an lvalue
"""
LINKER = """\
/usr/bin/ld: l.o: in function `main':
l.cpp:(.text+0xe): undefined reference to `crc32(int)'
/usr/bin/ld: l.cpp:(.text+0x1b): undefined reference to `crc32(int)'
/usr/bin/ld: l.cpp:(.text+0x27): undefined reference to `crc64(int)'
{more}\
collect2: error: ld returned 1 exit status
"""
MORE_SYMBOLS = "".join(f"l.cpp:(.text+0x31): undefined reference to `{name}'\n" for name in "ab")


@pytest.fixture
def problems_of(tmp_path):
    def read(text):
        (tmp_path / "build.log").write_text(text, encoding="utf-8")
        return analyze(tmp_path / "build.log").problems

    return read


@pytest.mark.parametrize(
    ("log", "follow_ons"),
    [
        (GCC, {2: [4], 6: [8], 11: [13], 15: [], 17: []}),
        (CLANG, {2: [6], 7: []}),
        (LINKER.format(more=""), {2: [], 4: []}),
        (LINKER.format(more=MORE_SYMBOLS), {2: [4, 5, 6]}),
    ],
    ids=["gcc", "clang", "two symbols", "a library"],
)
def test_each_mistake_is_a_problem_with_what_comes_of_it(problems_of, log, follow_ons):
    found = {each.cause.line: [one.line for one in each.follow_ons] for each in problems_of(log)}
    assert found == follow_ons


def test_an_error_in_a_librarys_template_is_placed_at_the_users_line(problems_of):
    assert problems_of(CLANG)[0].location == Location("a.cpp", 19)


def test_the_folders_that_pip_makes_do_not_tell_errors_apart(problems_of):
    error = "/tmp/pip-install-{0}/pool_{0}/pool.cpp:4:10: fatal error: cuda.h: No such file\n"
    (one,), (other,) = (problems_of(error.format(each)) for each in ("3f9a07c1", "b26e44d0"))
    assert (one.fingerprint, one.stable_id) == (other.fingerprint, other.stable_id)


def test_the_same_error_in_another_file_is_another_problem(problems_of):
    error = "{}.cpp:5:3: error: ‘Shape’ was not declared in this scope\n"
    problems = problems_of("".join(map(error.format, ["a", "b", "part1", "part2"])))
    assert [each.location.path for each in problems] == ["a.cpp", "b.cpp", "part1.cpp", "part2.cpp"]
