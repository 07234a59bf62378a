"""Fuzzes redaction and the cuts before it: python benchmarks/fuzz_redaction.py CORPUS_DIR

It needs `pip install atheris`, and takes libFuzzer's options, such as -max_total_time=300.
An empty CORPUS_DIR is seeded with the forms that the tests use.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["viewer"]):
    from viewer.report.redaction.choices import RedactionChoices
    from viewer.report.redaction.redactor import Redactor
    from viewer.scan.cuts import end_of, start_of
    from viewer.scan.private.find import find_secrets

FORMS = Path(__file__).parents[1] / "tests" / "report" / "redaction" / "forms.txt"
SECRET = "Fake0Zq8Lr2Vx9Tn4Kp7Wm3Y"


def redacted(text: str, redactor: Redactor) -> str:
    redactor.learn(text)
    return redactor.redact(text)


def check(data: bytes) -> None:
    """Nothing raises, no line is lost, and neither a repeat nor a cut exposes a secret."""
    text = data.decode("utf-8", "surrogateescape")
    redactor = Redactor()
    result = redacted(text, redactor)
    assert result.count("\n") == text.count("\n")
    if any(each.kind == "secret" and each.value == SECRET for each in redactor.hidden):
        assert SECRET not in result
    if text.count(SECRET[:8]) == text.count(SECRET[-8:]) == text.count(SECRET) == 1:
        hidden = any(SECRET in text[start:end] for start, end, _ in find_secrets(text))
        for longest in range(10, len(text), 17) if hidden else ():
            for part in start_of(text, longest), end_of(text, longest):
                left = redacted(part, Redactor())
                assert len(part) <= longest
                assert SECRET[:8] not in left, (part, left)
                assert SECRET[-8:] not in left, (part, left)
    shown = frozenset(each.value for each in redactor.hidden)
    redacted(text, Redactor(choices=RedactionChoices(show=shown, hide=frozenset({text[3:9]}))))


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    if not any(corpus.iterdir()):
        for number, form in enumerate(FORMS.read_text("utf-8").splitlines()):
            form = form.translate(str.maketrans("⏎⇥", "\n\t", "«»"))
            for name in "secret", "hex", "id", "password":
                form = form.replace(f"{{{name}}}", SECRET)
            (corpus / str(number)).write_text(form, "utf-8")
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
