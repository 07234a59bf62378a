import pytest

from viewer.api import analyze

LONG = "/home/ada/" + "some-folder/" * 12
FRAMES = 'Traceback (most recent call last):\n  File "/srv/a.py", line 3, in run\n    go()\n'


def title_of(folder, text):
    (folder / "run.log").write_text(text + "\n", encoding="utf-8")
    return analyze(folder / "run.log").problems[0].title


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"{LONG}a.py:3: UserWarning: no cache", "a.py:3: UserWarning: no cache"),
        (f"{LONG}net/__init__.py:3: UserWarning: odd", "net/__init__.py:3: UserWarning: odd"),
        (r"C:\My Code\src\a.cpp(3): warning C4100: odd", "a.cpp(3): warning C4100: odd"),
        (f"WARNING:net:From {LONG}a.py:3: f is odd", "net:From a.py:3: f is odd"),
        (f"ERROR {LONG}tool: the seal is broken", "tool: the seal is broken"),
        ("ERROR /usr/bin/tool: the seal is broken", "/usr/bin/tool: the seal is broken"),
        ("ERROR ***** the seal is broken *****", "the seal is broken"),
        (f"Exception in thread Thread-1:\n{FRAMES}EOFError", "EOFError"),
        (f"Error executing job with overrides: ['a=1']\n{FRAMES}EOFError", "EOFError"),
        (f"{LONG}a.py:3: UserWarning:\n  no cache\n  warn(text)", "a.py:3: UserWarning: no cache"),
        ("W0301 10:00:00.000000 7 pool.cc:9] ****xx***", "A line without words from pool.cc"),
        (f"ERROR {'q' * 200} is no valid seal", "is no valid seal"),
    ],
)
def test_a_title_starts_with_its_subject(tmp_path, text, title):
    assert title_of(tmp_path, text) == title


def test_a_long_warning_keeps_its_first_sentence(tmp_path):
    sentence = "The sampler was given a size that does not divide the length of the data."
    assert title_of(tmp_path, f"WARNING {sentence} See {'the guide, ' * 20}") == sentence


@pytest.mark.parametrize("message", ["数据分片的索引已经损坏" * 30, "{'a':1," * 60, "q" * 9000])
def test_a_long_message_without_spaces_gets_a_short_title(tmp_path, message):
    title = title_of(tmp_path, f"ERROR {message}")
    assert 0 < len(title) <= 160
    assert not title.startswith("…")


def test_a_long_title_keeps_a_reason_that_lies_in_its_middle(tmp_path):
    filler = "with one more flag " * 8
    title = title_of(tmp_path, f"ERROR Loading failed {filler}: the disk is too full. Ran {filler}")
    assert title.startswith("Loading failed")
    assert "the disk is too full" in title
    assert len(title) <= 160
