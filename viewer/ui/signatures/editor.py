"""The dialog that turns a line of the log into a signature of the user's own."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from viewer.diagnosis.authoring.user_files import Draft, save
from viewer.language import translated
from viewer.model import Confidence, FaultlensError, Role
from viewer.scan.patterns import PatternError, checked
from viewer.source.index import LineIndex
from viewer.ui import phrases
from viewer.ui.signatures.matches import MatchList
from viewer.ui.widgets import button, plain_label, set_role, without_mnemonic

_TYPING_PAUSE_MS = 150


class SignatureEditor(QDialog):
    """Edits, previews and saves a new signature. Once accepted, `saved` is its file."""

    def __init__(
        self,
        draft: Draft,
        index: LineIndex | None,
        parent: QWidget | None = None,
        file_line: Callable[[int], int] = int,
    ) -> None:
        super().__init__(parent)
        self.saved: Path | None = None
        self.setWindowTitle(self.tr("Create Signature"))
        self.resize(860, 600)
        self.form = SignatureForm(draft)
        self.matches = MatchList(index, file_line)
        self.status = plain_label(wrap=True)
        self.save_button = button(self.tr("&Save"), self._save, "primary")
        self.copy_button = button(self.tr("Copy &YAML"), self._copy)
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._try_pattern)
        self.form.edited.connect(self._pause.start)
        self.form.edited.connect(self._validate)
        self._validate()
        self._try_pattern()

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox()
        roles = QDialogButtonBox.ButtonRole
        buttons.addButton(self.copy_button, roles.ResetRole)
        buttons.addButton(button(self.tr("Cancel"), self.reject), roles.RejectRole)
        buttons.addButton(self.save_button, roles.AcceptRole)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setSpacing(12)
        layout.addWidget(self.form)
        layout.addWidget(self.matches, 1)
        layout.addWidget(self.status)
        layout.addWidget(buttons)
        self.save_button.setDefault(True)

    def _validate(self) -> None:
        try:
            self._show_status(self._preview(self.form.draft()), "muted")
            valid = True
        except FaultlensError as error:
            self._show_status(str(error), "error")
            valid = False
        self.save_button.setEnabled(valid)
        self.copy_button.setEnabled(valid)

    def _preview(self, draft: Draft) -> str:
        signature = draft.signature()
        captures = signature.fit(draft.example, ())
        if captures is None:
            raise FaultlensError(self.tr("The pattern does not match the line that you chose."))
        if described := signature.describe(captures):
            return self.tr("This line will be called: {0}").format(translated(described[0])[:200])
        return self.tr("This line will give way to any better cause.")

    def _try_pattern(self) -> None:
        pattern = self.form.pattern.text()
        try:
            checked(pattern)
        except PatternError:
            self.matches.show_matches(None)
        else:
            self.matches.show_matches(pattern)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.form.draft().as_yaml())
        self._show_status(self.tr("Copied. Its example is this log's line, unredacted."), "muted")

    def _save(self) -> None:
        try:
            self.saved = save(self.form.draft())
        except FaultlensError as error:
            self._show_status(str(error), "error")
        else:
            self.accept()

    def _show_status(self, text: str, role: str) -> None:
        self.status.setText(translated(text))
        set_role(self.status, role)

    def done(self, result: int) -> None:
        self._pause.stop()
        self.matches.stop()
        super().done(result)


class SignatureForm(QWidget):
    """The fields of a draft. Emits `edited` at every change."""

    edited = Signal()

    def __init__(self, draft: Draft, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._draft = draft
        self.pattern = self._line(draft.match)
        self.pattern.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.role = self._choice(
            {
                Role.CAUSE: self.tr("The cause of a failure"),
                Role.CONSEQUENCE: self.tr("A consequence of some other error"),
                Role.HARMLESS: self.tr("Harmless"),
            },
            draft.role,
        )
        self.title = self._line(draft.title)
        self.explanation = self._text(self.tr("What the message means, for whoever meets it next"))
        self.fixes = self._text(self.tr("One step on each line, in the order to try them"))
        self.confidence = self._choice(
            {each: phrases.confidence_explained(each) for each in Confidence}, draft.confidence
        )
        self.id = self._line(draft.id)
        self._lay_out()

    def draft(self) -> Draft:
        fixes = (line.strip() for line in self.fixes.toPlainText().splitlines())
        return replace(
            self._draft,
            id=self.id.text().strip(),
            role=Role(self.role.currentData()),
            match=self.pattern.text(),
            title=self.title.text().strip(),
            explanation=self.explanation.toPlainText().strip(),
            fixes=tuple(filter(None, fixes)),
            confidence=Confidence(self.confidence.currentData()),
        )

    def _lay_out(self) -> None:
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        layout.setHorizontalSpacing(12)
        for label, field in (
            (self.tr("&Pattern"), self.pattern),
            (self.tr("The line &is"), self.role),
            (self.tr("&Title"), self.title),
            (self.tr("What &happened"), self.explanation),
            (self.tr("&What to try"), self.fixes),
            (self.tr("Con&fidence"), self.confidence),
            (self.tr("I&d"), self.id),
        ):
            field.setAccessibleName(without_mnemonic(label))
            layout.addRow(label, field)
        hint = self.tr("RE2 syntax. A group such as (?P<file>\\S+) fills {file} in the text below.")
        layout.insertRow(1, "", plain_label(hint, "muted"))

    def _line(self, text: str) -> QLineEdit:
        field = QLineEdit(text)
        field.setCursorPosition(0)
        field.textChanged.connect(self.edited)
        return field

    def _text(self, placeholder: str) -> QPlainTextEdit:
        field = QPlainTextEdit(placeholderText=placeholder, tabChangesFocus=True)
        field.setObjectName("sheet")
        field.setFixedHeight(field.fontMetrics().lineSpacing() * 3 + 14)
        field.textChanged.connect(self.edited)
        return field

    def _choice(self, labels: dict[str, str], current: str) -> QComboBox:
        field = QComboBox()
        for value, label in labels.items():
            field.addItem(label, str(value))
        field.setCurrentIndex(list(labels).index(current))
        field.currentIndexChanged.connect(self.edited)
        return field
