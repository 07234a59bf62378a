"""File > Export: choose what goes in and what is hidden, see and edit it, then copy or save."""

import re
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, QTimer
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from viewer.language import ENGLISH, LANGUAGES, translated
from viewer.model import FaultlensError
from viewer.report.formats import Format
from viewer.report.save import save
from viewer.text import as_safe_line
from viewer.ui.dialogs.messages import may_discard_edits
from viewer.ui.export.corrections import still_shown, texts_to_hide, with_edits
from viewer.ui.export.lists import ProblemChoices
from viewer.ui.export.log_writer import SaveRequest
from viewer.ui.export.preview import ExportPreview
from viewer.ui.export.redaction_panel import RedactionPanel
from viewer.ui.export.saving import save_log
from viewer.ui.export.text import Export, ExportOptions, ExportSource, make_export
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import button, plain_label, set_role

_SIZE = QSize(1240, 860)
_WHOLE_LOG = "log"
_ENDINGS = {
    Format.MARKDOWN: "-summary.md",
    Format.TEXT: "-summary.txt",
    Format.HTML: "-summary.html",
    Format.JSON: "-summary.json",
    None: "-cleaned.log",
}


class ExportDialog(QDialog):
    """Previews an export and copies or saves it. Once accepted, `result_message` says which."""

    def __init__(
        self, source: ExportSource, format_name: str, language: str, theme: Theme, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.result_message = ""
        self._source = source
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._pending: Future[Export] | None = None
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._collect)
        self._just_hidden: set[str] = set()
        self._complaint = ""  # stands in the status line until the next export

        self.format = self._format_box(format_name)
        self.language = QComboBox()
        self.language.setAccessibleName(self.tr("Language"))
        for code, name in LANGUAGES.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(max(self.language.findData(language), 0))
        self.problems = ProblemChoices(source.analysis.problems, theme)
        self.advice = QCheckBox(self.tr("Include the ad&vice"))
        self.advice.setChecked(True)
        self.members = QCheckBox(self.tr("&List all similar messages"))
        self.marks = QCheckBox(
            self.tr("Include the &marked lines ({0:,})").format(len(source.marks))
        )
        self.marks.setChecked(True)
        self.redaction = RedactionPanel()
        self.preview = ExportPreview(theme)
        self.hide_action = QAction(self.tr("&Hide Selection"), self)
        self.hide_action.setToolTip(self.tr("Hide the selected text everywhere in this export"))
        self.hide_action.triggered.connect(lambda: self._hide_selection(remember=False))
        self.remember_action = QAction(self.tr("&Always Hide"), self)
        self.remember_action.setToolTip(self.tr("Hide the selected text in every export"))
        self.remember_action.triggered.connect(lambda: self._hide_selection(remember=True))
        self.preview.offer([self.hide_action, self.remember_action])
        self.status = plain_label(role="muted", wrap=True)
        self.discard_button = button(self.tr("&Discard Edits"), self._discard_edits, "link")
        self.copy_button = button(self.tr("&Copy"), self._copy, "primary")
        self.copy_button.setDefault(True)
        self.save_button = button(self.tr("&Save…"), self._save)
        self._lay_out()

        self.format.currentIndexChanged.connect(self._change_content)
        self.language.currentIndexChanged.connect(self._change_content)
        self.problems.itemChanged.connect(self._change_content)
        for box in (self.advice, self.members, self.marks, self.redaction.redact):
            box.toggled.connect(self._change_content)
        self.redaction.changed.connect(self._refresh)
        self.preview.changed.connect(self._show_state)
        self._options = self._chosen_options()
        self._refresh()

    def _format_box(self, current: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(self.tr("Format"))
        box.addItem(self.tr("Markdown, for an issue or a forum"), Format.MARKDOWN.value)
        box.addItem(self.tr("Plain text"), Format.TEXT.value)
        box.addItem(self.tr("HTML page"), Format.HTML.value)
        box.addItem(self.tr("JSON"), Format.JSON.value)
        if self._source.merged:
            box.addItem(self.tr("All files by time, cleaned"), _WHOLE_LOG)
        elif self._source.log:
            box.addItem(self.tr("The whole log, cleaned"), _WHOLE_LOG)
        box.setCurrentIndex(max(box.findData(current), 0))
        return box

    def _lay_out(self) -> None:
        everything = self.problems.fingerprints
        problems_heading = QHBoxLayout()
        problems_heading.setSpacing(0)
        problems_heading.addWidget(plain_label(self.tr("Problems"), "section"), 1)
        problems_heading.addWidget(button(self.tr("All"), lambda: self._choose(everything), "link"))
        problems_heading.addWidget(button(self.tr("None"), lambda: self._choose(()), "link"))
        choices = QWidget()
        choices.setFixedWidth(340)
        left = QVBoxLayout(choices)
        left.setContentsMargins(0, 0, 8, 0)
        left.addWidget(self.format)
        left.addWidget(self.language)
        left.addLayout(problems_heading)
        left.addWidget(self.problems, 1)
        left.addWidget(self.advice)
        left.addWidget(self.members)
        left.addWidget(self.marks)
        self.marks.setVisible(bool(self._source.marks))
        left.addSpacing(10)
        left.addWidget(self.redaction)
        body = QHBoxLayout()
        body.addWidget(choices)
        body.addWidget(self.preview, 1)
        buttons = QHBoxLayout()
        buttons.addWidget(self.status, 1)
        buttons.addWidget(self.discard_button)
        buttons.addWidget(button(self.tr("Cancel"), self.reject))
        buttons.addWidget(self.save_button)
        buttons.addWidget(self.copy_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 16)
        layout.addLayout(body, 1)
        layout.addSpacing(8)
        layout.addLayout(buttons)

    def _choose(self, fingerprints: Collection[str]) -> None:
        self.problems.choose(fingerprints)
        self._change_content()

    def _chosen_options(self) -> ExportOptions:
        name = self.format.currentData()
        return ExportOptions(
            format=None if name == _WHOLE_LOG else Format(name),
            problems=self.problems.chosen(),
            advice=self.advice.isChecked(),
            members=self.members.isChecked(),
            marks=self.marks.isChecked(),
            language=ENGLISH if name == Format.JSON else self.language.currentData(),
            redact=self.redaction.redact.isChecked(),
            choices=self.redaction.choices(),
        )

    def _show_options(self, options: ExportOptions) -> None:
        with QSignalBlocker(self.format):
            self.format.setCurrentIndex(self.format.findData(str(options.format or _WHOLE_LOG)))
        if options.format is not Format.JSON:
            with QSignalBlocker(self.language):
                self.language.setCurrentIndex(self.language.findData(options.language))
        self.problems.choose(options.problems)
        for box, is_checked in (
            (self.advice, options.advice),
            (self.members, options.members),
            (self.marks, options.marks),
            (self.redaction.redact, options.redact),
        ):
            with QSignalBlocker(box):
                box.setChecked(is_checked)

    def _change_content(self) -> None:
        """Follow a change that makes another text, in which the user's edits have no place."""
        if self._chosen_options() == self._options:
            return
        if self._without_edits(self.tr("This change writes the text anew, without your edits.")):
            self._refresh()
        else:
            self._show_options(self._options)

    def _discard_edits(self) -> None:
        self._without_edits(self.tr("The text goes back to what Faultlens wrote."))

    def _without_edits(self, why: str) -> bool:
        """Drop the edits, if there are any and the user agrees. False if they stay."""
        if self.preview.is_edited and may_discard_edits(why, self):
            self.preview.show_export(self.preview.export)
        return not self.preview.is_edited

    def _hide_selection(self, *, remember: bool) -> None:
        export = self.preview.export
        source = None if self.preview.is_rendered else export.format
        self._just_hidden = texts_to_hide(self.preview.selection(), export.hidden, source)
        self.redaction.hide_texts(self._just_hidden, remember=remember)

    def _refresh(self) -> None:
        self._options = options = self._chosen_options()
        self.problems.setEnabled(options.format is not None)
        self.advice.setEnabled(options.format is not None)
        self.marks.setEnabled(options.format is not None)
        self.language.setVisible(options.format not in (None, Format.JSON))
        self.members.setEnabled(options.format in (Format.MARKDOWN, Format.TEXT))
        if self._pending:
            self._pending.cancel()
        self._pending = self._writer.submit(make_export, self._source, options)
        self._complaint = ""
        self.preview.editor.setReadOnly(True)
        self._timer.start()
        self._show_state()

    def _collect(self) -> None:
        if self._pending is None or not self._pending.done():
            return
        self._timer.stop()
        finished, self._pending = self._pending, None
        before, edited = self.preview.export, None
        try:
            export = finished.result()
        except FaultlensError as error:
            self._complaint = translated(str(error))
            export = before if self.preview.is_edited else replace(before, text="", hidden=())
        if self.preview.is_edited:
            edited = with_edits(self.preview.text(), before, export, self._options.choices.hide)
        self.preview.show_export(export, edited)
        self.redaction.show_hidden(export.hidden)
        if left := still_shown(self._just_hidden, self.preview.visible_text(), export.hidden):
            self._complaint = self.tr(
                "“{0}” still shows, because it is not all the log's own text. "
                "Select less, or edit it out."
            ).format(as_safe_line(left[0][:60]))
        self._just_hidden = set()
        self._show_state()

    def _show_state(self) -> None:
        preview, text = self.preview, self.preview.text()
        # Until the new text is there, the buttons would hand out the old one, perhaps unredacted.
        is_ready = self._pending is None and bool(text)
        self.copy_button.setEnabled(is_ready and preview.export.is_whole)
        self.save_button.setEnabled(is_ready)
        self.discard_button.setVisible(preview.is_edited)
        for action in (self.hide_action, self.remember_action):
            action.setEnabled(is_ready and self._options.redact and bool(preview.selection()))
        if self._pending:
            status = self.tr("Writing…")
        elif not preview.export.is_whole:
            status = self.tr(
                "This is the start of a log that is too long to copy or edit: save it."
            )
        elif not preview.shows_all:
            status = self.tr("This is the start of {0:,} characters, all of which are exported.")
        elif preview.is_edited:
            status = self.tr("{0:,} characters, edited. What you type is not redacted.")
        elif self._options.redact:
            status = self.tr("{0:,} characters. Select any text to hide it everywhere.")
        else:
            status = self.tr("{0:,} characters")
        self.status.setText(self._complaint or status.format(len(text)))
        set_role(self.status, "error" if self._complaint else "muted")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.preview.text())
        self.result_message = self.tr("Copied the export.")
        self.accept()

    def _save(self) -> None:
        stem = re.sub(r"[^\w.-]+", "-", self._source.name.removesuffix(".log")).strip("-.")
        suggestion = stem[:60] + _ENDINGS[self._options.format]
        name, _ = QFileDialog.getSaveFileName(self, self.tr("Save Export"), suggestion)
        if name:
            self.save_to(Path(name))

    def save_to(self, path: Path) -> None:
        options, source = self._options, self._source
        redaction = options.choices if options.redact else None
        try:
            if self.preview.export.is_whole or source.log is None:
                save(path, [self.preview.text()], source.inputs)
            elif not save_log(
                SaveRequest(source.log, path, source.inputs, True, redaction, source.merged), self
            ):
                return
        except FaultlensError as error:
            self._complaint = translated(str(error))
            self._show_state()
            return
        self.result_message = self.tr("Saved {0}.").format(path)
        self.accept()

    def reject(self) -> None:
        if self._without_edits(self.tr("You have edited the text, and not copied or saved it.")):
            super().reject()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._writer.shutdown(wait=False, cancel_futures=True)
        super().done(result)
