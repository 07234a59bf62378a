"""Real logs, from their bytes to each format."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from viewer.api import Format, analyze, render
from viewer.model import FaultlensError
from viewer.report.redaction import known_values
from viewer.report.redaction.redactor import Redactor
from viewer.report.writers.clean_log import cleaned_logs
from viewer.scan.cuts import end_of, start_of

SECRET = "Fake0Zq8Lr2Vx9Tn4Kp7Wm3Y"
TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/a.py", line 3, in f\n    g()\n'
CARRIERS = [
    f"https://example.com/a?token={SECRET}",
    f"['up.py', '--api-key', '{SECRET}']",
    f"db_password ........ {SECRET}",
    f"curl -s https://example.com/a -u bob:{SECRET}",
    f"{SECRET} is not a valid API key",
]


@pytest.fixture
def exports(tmp_path):
    """Every summary of a log."""

    def make(log, **options):
        (tmp_path / "a.log").write_text(log, "utf-8")
        analysis = analyze([tmp_path / "a.log"], **options)
        return "\n".join(render(analysis, format, members=True) for format in Format)

    return make


def pieces_in(text):
    return [SECRET[at : at + 6] for at in range(len(SECRET) - 5) if SECRET[at : at + 6] in text]


def whole_log(tmp_path, text):
    (tmp_path / "a.log").write_text(text, "utf-8")
    return "".join(cleaned_logs([("a.log", tmp_path / "a.log")], Redactor()))


@pytest.mark.parametrize("carrier", CARRIERS[:2])
# Where a title, a fact, an occurrence, an excerpt's line and an over-long line are cut.
@pytest.mark.parametrize("cut", [80, 200, 500, 2000, 4096, 12_288])
def test_no_cut_exposes_a_secret(exports, carrier, cut):
    for shift in (20, 40, 55):
        near, far = "ab " * ((cut - shift) // 3), "cd " * (cut + 100)
        for message in (f"{near}{carrier} {far}", f"{far}{carrier} {near}"):
            text = exports(f"{TRACEBACK}ValueError: {message}\n")
            assert "ValueError" in text
            assert not pieces_in(text)


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(CARRIERS),
    st.text("ab ,/", max_size=30),
    st.text("ab ,/", max_size=30),
    st.integers(1, 120),
)
def test_either_end_of_a_text_can_still_be_redacted(carrier, before, after, longest):
    text = f"{before} {carrier} {after}"
    for part in start_of(text, longest), end_of(text, longest):
        assert len(part) <= longest
        assert not pieces_in(Redactor().redact(part))


def test_a_secret_in_an_argv_list_is_not_in_the_title(exports):
    command = f"['python', 'up.py', '--api-key', '{SECRET}']"
    message = f"Command '{command}' returned non-zero exit status 1."
    text = exports(f"{TRACEBACK}subprocess.CalledProcessError: {message}\n")
    assert "'--api-key', '<secret-1>'" in text
    assert "Redacted: 1 secret." in text
    assert not pieces_in(text)


def test_a_secret_at_the_cut_of_a_captured_value_counts_once(exports):
    path = f"https://example.com/{'a' * 160}?token={SECRET}"
    text = exports(f"{TRACEBACK}FileNotFoundError: [Errno 2] No such file or directory: '{path}'\n")
    assert "Redacted: 1 secret." in text
    assert not pieces_in(text)


def test_a_secret_that_is_named_only_in_a_line_that_is_not_quoted_is_hidden(exports):
    frames = [f'  File "/srv/a.py", line {number}, in f{number}\n    g()\n' for number in range(80)]
    frames[20] = frames[20].replace("g()", f"g(api_key='{SECRET}')")
    text = exports(f"{TRACEBACK}{''.join(frames)}ValueError: {SECRET} was refused\n")
    assert "ValueError: <secret-1> was refused" in text
    assert not pieces_in(text)


def test_both_values_of_a_changed_setting_are_hidden(tmp_path):
    for name, password in ("good.log", "abc"), ("bad.log", "xyz"):
        (tmp_path / name).write_text(f"Namespace(lr=0.1, seed=1, db_password='{password}')\n")
    good, bad = (analyze([tmp_path / name]) for name in ("good.log", "bad.log"))
    assert "db_password <secret-2> → <secret-1>" in render(bad, Format.TEXT, baseline=good)


def test_a_secret_whose_name_is_on_the_line_above_is_hidden(exports):
    text = exports(f"{TRACEBACK}ValueError: bad settings, api_keys:\n  - {SECRET}\n")
    assert "- <secret-1>" in text
    assert not pieces_in(text)


def test_a_signature_cannot_capture_part_of_a_secret(exports, tmp_path):
    (tmp_path / "own.yaml").write_text(
        "version: 1\nvendor: own\nsignatures:\n- id: own.refused\n"
        "  match: 'refused password=(?P<start>\\w{12})'\n  title: Refused {start}\n"
        "  explanation: It was {start}.\n  fixes: [Change it.]\n  confidence: likely\n"
        "  examples: [refused password=abcdefghijklm]\n"
    )
    text = exports(f"ERROR refused password={SECRET}\n", signatures=[tmp_path / "own.yaml"])
    assert "Refused <secret-" in text
    assert not pieces_in(text)


def test_variants_follow_ons_locations_and_tests_are_redacted(exports):
    log = (
        "/home/jdoe/a.c:1:1: error: unknown type name 'size'\n"
        "/home/jdoe/a.c:1:9: error: expected ';' before 'x'\n"
        "ERROR cannot reach 10.1.22.3\nERROR cannot reach 10.1.22.4\n"
        f"FAILED test_a.py::test_up[token={SECRET}] - ValueError: no\n"
    )
    text = exports(log)
    assert "test_up[token=<secret-1>]" in text
    assert "jdoe" not in text
    assert "10.1.22" not in text
    assert not pieces_in(text)


def test_the_last_of_very_many_values_is_hidden_like_the_first(tmp_path):
    names = [f"jd{number}x" for number in range(25_000)]
    log = "".join(f"USER={name}\n" for name in names) + f"{names[0]} and {names[-1]}\n"
    assert whole_log(tmp_path, log).endswith("<user-1> and <user-25000>\n")


def test_a_long_secret_is_hidden_where_no_name_marks_it(tmp_path):
    log = f"sent {SECRET * 500}\napi_key={SECRET * 500}\n"
    assert whole_log(tmp_path, log) == "sent <secret-1>\napi_key=<secret-1>\n"


def test_too_many_values_are_refused_and_not_forgotten(tmp_path, monkeypatch):
    monkeypatch.setattr(known_values, "MOST_VALUES", 10)
    with pytest.raises(FaultlensError, match="too much to redact safely"):
        whole_log(tmp_path, "".join(f"USER=jd{number}x\n" for number in range(11)))


def test_every_host_of_a_huge_range_is_hidden(tmp_path):
    log = "SLURM_NODELIST=nid[000000001-999999999]\nlost nid999999998, not nid7\n"
    assert whole_log(tmp_path, log) == "SLURM_NODELIST=<host-1>\nlost <host-2>, not nid7\n"


def test_a_name_and_its_value_may_lie_in_different_chunks(tmp_path):
    filler = "x" * ((1 << 20) - 5) + "\n"
    text = whole_log(tmp_path, f"{filler}- name: DB_PASSWORD\n  value: Fake#Pw42x\n")
    assert text.endswith("value: <secret-1>\n")
