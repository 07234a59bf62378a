"""What the engine says can still be translated once it has crossed to another process."""

import errno
import gettext
import os
import pickle
from pathlib import Path

import pytest
import yaml

from viewer.diagnosis.authoring.user_files import Draft
from viewer.diagnosis.catalogue import load_catalogue
from viewer.diagnosis.loader import load_bytes
from viewer.engine.analyzer import Analyzer
from viewer.engine.batch import analyze
from viewer.language import Message, speaking, translated
from viewer.model import FaultlensError, Role
from viewer.system.files import unreadable
from viewer.vendors import toolchains


class Marked(gettext.NullTranslations):
    """A language that puts each template between marks."""

    def gettext(self, message):
        return f"«{message}»"


@pytest.fixture(autouse=True)
def marked_language(monkeypatch):
    monkeypatch.setattr("viewer.language.message.messages_in", lambda _language: Marked())


def shown(text):
    with speaking("zh_CN"):
        return translated(pickle.loads(pickle.dumps(text)))


def test_a_refusal_quotes_its_last_notice_in_the_same_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("job").mkdir()
    Path("job/core").write_bytes(b"\x7fELF\0\0\0\0\1\2\3" * 100)
    with pytest.raises(FaultlensError) as raised:
        analyze("job")
    assert str(raised.value) == "job holds no readable log (Skipped core: binary, not text)."
    assert shown(str(raised.value)).startswith("«job holds no readable log («Skipped core: «binary")


def test_only_the_common_errors_of_the_system_are_translated():
    denied = unreadable("a.log", OSError(errno.EACCES, os.strerror(errno.EACCES)))
    assert str(denied) == "a.log cannot be read: permission denied."
    assert shown(str(denied)) == "«a.log cannot be read: «Permission denied».»"
    rare = unreadable("a.log", OSError(errno.EIO, "Input/output error"))
    assert shown(str(rare)) == "«a.log cannot be read: input/output error.»"


def test_a_fault_is_escaped_in_any_language():
    [fault] = load_bytes(b'"\\e": 1\n', "own.yaml").faults
    assert shown(str(fault)).startswith("«own.yaml:1: «unknown key '\\x1b'; the keys are «")


def test_a_faulty_draft_is_refused_in_a_sentence():
    with pytest.raises(FaultlensError) as raised:
        Draft("user.own", "user", Role.CAUSE, "a*", "A title").signature()
    assert str(raised.value).startswith("The pattern in match matches the empty string")
    assert shown(str(raised.value)).startswith("«««the pattern in match» matches the empty string")


def test_a_draft_is_written_as_plain_yaml_whatever_its_texts_remember():
    draft = Draft("user.own", "user", Role.HARMLESS, "odd words", Message("A harmless message"))
    assert draft.signature().title == "A harmless message"


def labels_of(blocks):
    for block in blocks:
        yield block.label
        yield from labels_of(block.children)


def test_the_labels_of_all_folds_in_the_cases_can_be_translated():
    labels = [label for tool in toolchains() for label in tool.progress]
    for path in sorted(Path(__file__).parent.parent.glob("cases/*/*.yaml")):
        analyzer = Analyzer("run.log", load_catalogue(), blocks=True)
        analyzer.feed(yaml.safe_load(path.read_text(encoding="utf-8"))["log"].encode())
        update = analyzer.take_blocks()
        labels += labels_of((*update.settled, *update.provisional))
    assert "traceback" in labels
    assert {each for each in labels if each and not isinstance(each, Message)} == set()
