import re
from pathlib import Path

import pytest

from viewer.report.redaction.redactor import Redactor

LINES = Path(__file__).with_name("forms.txt").read_text("utf-8").splitlines()
FORMS = [line for line in LINES if line and not line.startswith("# ")]
FILLED_IN = {
    "{secret}": "Fake0Zq8Lr2Vx9Tn4Kp7Wm3Y",
    "{hex}": "0123456789abcdef" * 2 + "01234567",
    "{id}": "FAKE0Q7ZK2M9XW4TB8RD",
    "{password}": "Fake#Pw42x",
    "⏎": "\n",
    "⇥": "\t",
}


@pytest.mark.parametrize("form", FORMS)
def test_what_is_private_is_hidden_and_nothing_else(form):
    for mark, value in FILLED_IN.items():
        form = form.replace(mark, value)
    text = re.sub("[«»]", "", form)
    redactor = Redactor()
    redactor.learn(text)
    result = re.sub(r"<(?:user|host|ip|email|secret)-\d+>", "█", redactor.redact(text))
    assert result == re.sub("«.*?»", "█", form)
