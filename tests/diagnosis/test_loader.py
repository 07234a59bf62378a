import os

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from viewer.diagnosis import document
from viewer.diagnosis.loader import load_bytes, load_file
from viewer.model import Confidence, Role, Severity

GOOD = """\
version: 1
vendor: acme
signatures:
  - id: acme.no-licence
    match: 'no licence for (?P<feature>\\w+)'
    title: 'No licence for {feature}'
    explanation: The server has none left.
    fixes: [Wait.]
    confidence: likely
    examples: ['no licence for solver']
"""


@pytest.fixture(params=["default", "pure Python"])
def either_parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(document, "_LOADER", yaml.SafeLoader)


def only_fault(data):
    signatures, (fault,), _ = load_bytes(
        data if isinstance(data, bytes) else data.encode(), "a.yaml"
    )
    assert signatures == []
    return fault


def test_a_whole_signature_loads():
    (signature,), faults, _ = load_bytes(GOOD.encode(), "a.yaml")
    assert faults == []
    assert (signature.id, signature.vendor, signature.line) == ("acme.no-licence", "acme", 4)
    assert (signature.role, signature.severity) == (Role.CAUSE, Severity.ERROR)
    assert signature.confidence is Confidence.LIKELY
    assert signature.literals == ("no licence for ",)


def test_a_user_may_leave_out_what_has_a_safe_default():
    text = b"signatures:\n- {id: a, role: harmless, match: noise, title: Noise, also: }"
    (signature,), faults, _ = load_bytes(text, "a.yaml")
    assert faults == []
    assert (signature.vendor, signature.severity) == ("user", Severity.NOTE)
    assert signature.confidence is Confidence.POSSIBLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_editors_load(encoding):
    signatures, faults, _ = load_bytes(GOOD.replace("\n", "\r\n").encode(encoding), "a.yaml")
    assert (len(signatures), faults) == (1, [])


def test_a_file_with_nothing_in_it_is_no_fault():
    assert load_bytes(b"# later\n", "a.yaml") == ([], [], [])


MATCH = "'no licence for (?P<feature>\\w+)'"


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("The server has", "Error: the server has", 7, "invalid YAML"),
        ("confidence:", "confidense:", 9, "unknown key 'confidense'; did you mean 'confidence'?"),
        ("vendor: acme", "colour: red", 2, "unknown key 'colour'"),
        ("confidence: likely", "title: Again", 9, "duplicate key 'title'"),
        ("[Wait.]", "Wait.", 8, "fixes must be a list, but it is text"),
        ("[Wait.]", "[8.10]", 8, "a fix must be text, but it is a number"),
        ("[Wait.]", "[2024-13-45]", 8, "it is a date"),
        ("confidence: likely", "broad: maybe", 9, "broad must be true or false"),
        ("likely", "certain", 9, "confidence must be one of confirmed, likely, possible"),
        ("confidence: likely", "severity: note", 9, "severity must be one of error, warning"),
        (MATCH, "[ERROR]", 5, "it is a list; put it in single quotes"),
        (MATCH, "'open ('", 5, "not valid RE2 (missing )"),
        (MATCH, "'a(?=b)'", 5, "no look-around"),
        (MATCH, "'(a)\\1'", 5, "no back-references"),
        (MATCH, "'licence|'", 5, "matches the empty string"),
        (MATCH, '"\\blicence"', 5, "use single quotes"),
        (MATCH, "'" + "\\pL{1000}" * 3 + "'", 5, "too large"),
        (MATCH, "'\\b'", 5, "matches the empty string"),
        (MATCH, "(a|" * 400 + "bc" + ")" * 400, 5, "more than 150 groups"),
        (MATCH, "a" * 5000, 5, "longer than"),
        ("confidence: likely", "unless: ['.*']", 9, "in unless matches the empty string"),
        ("{feature}", "{product}", 6, "unknown placeholder '{product}'"),
        ("{feature}", "{feature.__class__}", 6, "bad placeholder"),
        ("{feature}", "{feature:>999999999}", 6, "bad placeholder"),
        ("[Wait.]", '["\\e[2J"]', 8, "control character"),
        ("[Wait.]", "&steps [Wait.]", 8, "aliases"),
        ("[Wait.]", "*steps", 8, "aliases"),
        ("[Wait.]", "!!python/object/apply:os.getcwd []", 8, "tags"),
        ("[Wait.]", "[" * 20, 8, "nested too deeply"),
        ("[Wait.]", "[" * 5000, 8, "nest"),
        ("acme.no-licence", "../outside", 4, "id '../outside' must be"),
        (f"    match: {MATCH}\n", "", 4, "the key 'match' is missing"),
        ("    title: 'No licence for {feature}'\n", "", 4, "the title is missing"),
        ("version: 1", "version: 2\nnovelty: true", 1, "needs a newer Faultlens"),
        ("version: 1", "version: one", 1, "version must be the number 1"),
        ("vendor: acme", "---", 3, "a second YAML document"),
        ("Wait.", "Wait\x1b", 8, "U+001B"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.usefixtures("either_parser")
def test_a_fault_names_its_line_and_reason(old, new, line, reason):
    fault = only_fault(GOOD.replace(old, new))
    assert str(fault).startswith(f"a.yaml:{line}: ")
    assert reason in fault.reason
    assert len(fault.reason) < 300


@pytest.mark.parametrize("escape", ["\\ud800", "\\U7fffffff", "\\Uffffffff"])
@pytest.mark.parametrize("old", [MATCH, "Wait.", "acme.no-licence"])
@pytest.mark.usefixtures("either_parser")
def test_an_escape_that_names_no_character_is_a_fault(old, escape):
    text = GOOD.replace("{feature}", "it").replace(old, f'"a{escape}"')
    assert str(only_fault(text)).isprintable()


def test_another_encoding_is_reported_on_its_line():
    fault = only_fault(GOOD.replace("Wait", "等待").encode("gbk"))
    assert (fault.line, fault.reason[:15]) == (8, "not valid UTF-8")


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"#" * (document.MOST_BYTES + 1))
    assert "larger than" in load_file(tmp_path / "a.yaml").faults[0].reason


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    assert load_file(tmp_path / "a.yaml").faults[0].reason == "not a regular file"


def test_a_fault_costs_only_its_own_signature():
    entry = GOOD.partition("signatures:\n")[2]
    signatures, faults, _ = load_bytes((GOOD + entry + "  - 7\n").encode(), "a.yaml")
    assert len(signatures) == 1
    assert [str(fault) for fault in faults] == [
        "a.yaml:11: duplicate id 'acme.no-licence', also on line 4",
        "a.yaml:18: a signature must be a mapping, but it is a number",
    ]


def test_a_flood_of_faults_is_cut_short():
    faults = load_bytes(b"signatures:\n" + b"- x\n" * 1000, "a.yaml").faults
    assert len(faults) == 51
    assert "too many faults" in faults[-1].reason


def test_the_pattern_engine_writes_nothing_itself(capfd):
    only_fault(GOOD.replace(MATCH, "'open ('"))
    assert capfd.readouterr() == ("", "")


@given(st.integers(0, len(GOOD)), st.integers(0, 20), st.text("[]{}()'\"\\&*!|>:-?#%\n \t0aé"))
def test_any_damage_gives_signatures_or_faults(at, cut, junk):
    text = GOOD[:at] + junk + GOOD[at + cut :]
    signatures, faults, _ = load_bytes(text.encode(), "a.yaml")
    assert signatures or faults
    assert all(1 <= fault.line <= text.count("\n") + 1 for fault in faults)
