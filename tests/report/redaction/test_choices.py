import json

import pytest

from viewer.report.formats import Format
from viewer.report.redaction.choices import RedactionChoices
from viewer.report.redaction.redactor import Redactor
from viewer.report.render import render

TEXT = "/home/alice/falcon and /home/bob on 10.1.22.3, password=Fake#Pw42x for alice"


def redacted(text=TEXT, show=(), hide=()):
    redactor = Redactor(choices=RedactionChoices(frozenset(show), frozenset(hide)))
    redactor.learn(text)
    return redactor.redact(text), redactor


def test_what_was_hidden_is_listed():
    _, redactor = redacted()
    assert [(each.kind, each.placeholder, each.value, each.count) for each in redactor.hidden] == [
        ("user", "<user-1>", "alice", 2),
        ("user", "<user-2>", "bob", 1),
        ("ip", "<ip-1>", "10.1.22.3", 1),
        ("secret", "<secret-1>", "Fake#Pw42x", 1),
    ]


def test_a_value_that_is_shown_again_stays_listed_and_the_others_keep_their_numbers():
    text, redactor = redacted(show=["alice"])
    assert text == "/home/alice/falcon and /home/<user-2> on <ip-1>, password=<secret-1> for alice"
    assert [each.value for each in redactor.hidden_in(text) if each.is_shown] == ["alice"]
    assert redactor.describe().startswith("Redacted: 1 user name, 1 IP address, 1 secret.")


def test_a_chosen_text_is_hidden_even_inside_a_word_or_a_shown_value():
    text, _ = redacted("falcon-7b /home/myfalcon/a", show=["myfalcon"], hide=["falcon"])
    assert text == "<hidden-1>-7b /home/my<hidden-1>/a"


def test_a_chosen_text_of_several_lines_is_hidden_line_by_line():
    text, _ = redacted("one (1)\ntwo\nthree one (1)", hide=["one (1)\n two\n"])
    assert text == "<hidden-1>\n<hidden-2>\nthree <hidden-1>"


@pytest.mark.parametrize("format", Format)
def test_choices_reach_every_field_and_counts_are_those_of_the_export(format, filled_with):
    redactor = Redactor(choices=RedactionChoices(hide=frozenset({"falcon"})))
    text = render(filled_with("falcon at /home/alice/x"), format, redact=redactor)
    assert "falcon" not in text
    counts = {each.value: each.count for each in redactor.hidden_in(text)}
    assert counts == {"falcon": text.count("hidden-1"), "alice": text.count("user-1")}
    if format is Format.JSON:
        assert json.loads(text)["redacted"] == {"hidden": 1, "user": 1}
