"""The catalogue dialog's view of one signature."""

import re
from collections.abc import Iterable
from functools import reduce
from html import escape

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QTextBrowser, QWidget

from viewer.diagnosis.signature import Signature
from viewer.diagnosis.stack import Condition, components
from viewer.language import sentences, translated
from viewer.model import Fix
from viewer.report.outline import is_link
from viewer.ui import phrases

_CODE = re.compile("`([^`\n]+)`")
_LONGEST_EXAMPLE = 1500


class SignatureDetails(QTextBrowser):
    """Shows the advice, patterns, examples and sources of a signature."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("sheet")
        self.setAccessibleName(self.tr("The selected signature"))
        self.setOpenExternalLinks(True)
        self.document().setDocumentMargin(12)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.document().setDefaultStyleSheet(
            f"code {{ font-family: '{fixed}'; white-space: pre-wrap; }}"
            "h4 { margin-top: 14px; margin-bottom: 2px; }"
            "p, ol { margin-top: 3px; margin-bottom: 3px; }"
        )

    def show_signature(self, signature: Signature | None) -> None:
        if signature is None:
            self.setPlainText(self.tr("No signature matches the search."))
            return
        confidence = phrases.confidence_explained(signature.confidence)
        about = [signature.id, confidence if signature.title else ""]
        steps = "".join(
            f"<li>{_prose(signature, fix.text)}{self._conditions(fix)}</li>"
            for fix in signature.fixes
        )
        examples = (example.strip()[:_LONGEST_EXAMPLE] for example in signature.examples)
        place = [f"{signature.file}:{signature.line}"] if signature.user else []
        sections = (
            (self.tr("What happened"), _paragraphs([_prose(signature, signature.explanation)])),
            (self.tr("What to try"), steps and f"<ol>{steps}</ol>"),
            (self.tr("Pattern"), _code([signature.match])),
            (self.tr("Only together with"), _code(signature.also)),
            (self.tr("Never together with"), _code(signature.unless)),
            (self.tr("Examples"), _code(examples)),
            (self.tr("Sources"), _paragraphs(map(_source, signature.sources))),
            (self.tr("Reproduced with"), _paragraphs([escape(signature.reproduced)])),
            (self.tr("File"), _code(place)),
        )
        heading = _prose(signature, signature.title)
        heading = heading or escape(self.tr("A consequence of some other error"))
        self.setHtml(
            f"<h3>{heading}</h3>{_paragraphs(map(escape, about))}"
            + "".join(f"<h4>{escape(name)}</h4>{body}" for name, body in sections if body)
        )

    def _conditions(self, fix: Fix) -> str:
        rules = (
            (self.tr("Only if the log shows {0}."), self.tr("{0} and {1}"), fix.when),
            (self.tr("Not if the log shows {0}."), self.tr("{0} or {1}"), fix.unless),
        )
        said = [
            form.format(reduce(pair.format, map(_named, texts)))
            for form, pair, texts in rules
            if texts
        ]
        return f"<br><i>{escape(translated(sentences(said)))}</i>" if said else ""


def _named(text: str) -> str:
    """A condition in the component's own spelling: "TensorRT >= 11"."""
    name, comparison, version = Condition.parse(text) or (text, "", "")
    return f"{components()[name].label} {comparison} {version}".strip()


def _prose(signature: Signature, template: str) -> str:
    text = signature.wording(template)
    return _CODE.sub(r"<code>\1</code>", escape(text)).replace("\n", "<br>")


def _code(texts: Iterable[str]) -> str:
    return _paragraphs(f"<code>{escape(text)}</code>".replace("\n", "<br>") for text in texts)


def _source(source: str) -> str:
    """A source as a link if it is a web address. A shared file must not open local ones."""
    text = escape(source)
    return f'<a href="{text}">{text}</a>' if is_link(source) else text


def _paragraphs(markups: Iterable[str]) -> str:
    return "".join(f"<p>{markup}</p>" for markup in markups if markup)
