import pytest

from viewer.records.message_kind import kind_of


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("a.cc:1:2: warning: unused variable ‘n’ [-Wunused-variable]", "-Wunused-variable"),
        ("a.cc:1:2: warning: may be cut [-Wformat-truncation=]", "-Wformat-truncation"),
        ("a.cc:1:2: warning: is old [-Wdeprecated,-Wextra]", "-Wdeprecated"),
        ("a.cc:1:2: warning: use auto [modernize-use-auto]", "modernize-use-auto"),
        (r"C:\My Code\a.cpp(3): warning C4996: 'f': unsafe [C:\a.vcxproj]", "C4996"),
        ('a.cu(2): warning #177-D: variable "n" was declared but never referenced', "#177-D"),
        ("A.java:3: warning: [rawtypes] found raw type: List", "rawtypes"),
        ("*****", ""),
    ],
)
def test_a_compiler_names_the_kind(message, kind):
    assert kind_of(message) == kind


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Cannot decode cats/a.png", "Cannot decode dog.jpg"),
        ("/a/b.py:1: UserWarning: key 'lr' is unknown", "c.py:9: UserWarning: key 'wd' is unknown"),
        ("Node Mul_12 has no shape", "Node /head/Gather has no shape"),
        ("ValueError: cannot parse the reply: yes", "ValueError: cannot parse the reply: not now"),
        ("无法读取文件 a.png", "无法读取文件 b/c.jpg"),
    ],
)
def test_one_message_about_two_things_is_one_kind(one, other):
    assert kind_of(one) == kind_of(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Could not load the index", "Could not save the index"),
        ("The request ended with status 401", "The request ended with status 503"),
        ("KeyError: 'a'", "IndexError: 'a'"),
        ("Task failed: disk full", "Task failed: connection refused"),
    ],
)
def test_different_messages_are_different_kinds(one, other):
    assert kind_of(one) != kind_of(other)
