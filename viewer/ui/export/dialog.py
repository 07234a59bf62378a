"""File > Export: choose the problems, the format and redaction, see the result, copy or save."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from viewer.model import FaultlensError
from viewer.report.formats import Format
from viewer.report.save import save
from viewer.ui import phrases
from viewer.ui.export.log_writer import SaveRequest
from viewer.ui.export.saving import save_log
from viewer.ui.export.text import ExportOptions, ExportSource, export_text
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon
from viewer.ui.widgets import button, plain_label, set_role

_WHOLE_LOG = "log"
_ENDINGS = {
    Format.MARKDOWN: "-summary.md",
    Format.TEXT: "-summary.txt",
    Format.HTML: "-summary.html",
    Format.JSON: "-summary.json",
    None: "-cleaned.log",
}
_PREVIEW_CHARACTERS = 70_000


class ExportDialog(QDialog):
    """Previews an export and copies or saves it. Once accepted, `result_message` says which."""

    def __init__(
        self, source: ExportSource, format_name: str, theme: Theme, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self.resize(1040, 620)
        self.result_message = ""
        self._source = source
        self._text = ""
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._pending: Future[tuple[str, bool]] | None = None
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._collect)

        self.format = self._format_box(format_name)
        self.redact = QCheckBox(self.tr("&Redact private details"))
        self.redact.setChecked(True)
        self.problems = self._problem_list(theme)
        self.preview = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.preview.setObjectName("sheet")
        self.preview.setAccessibleName(self.tr("Preview"))
        self.preview.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.preview.document().setDocumentMargin(10)
        self.status = plain_label(role="muted", wrap=True)
        self.copy_button = button(self.tr("&Copy"), self._copy, "primary")
        self.copy_button.setDefault(True)
        self.save_button = button(self.tr("&Save…"), self._save)
        self._lay_out()

        self.format.currentIndexChanged.connect(self._refresh)
        self.redact.toggled.connect(self._refresh)
        self.problems.itemChanged.connect(self._refresh)
        self._refresh()

    def _format_box(self, current: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(self.tr("Format"))
        box.addItem(self.tr("Markdown, for an issue or a forum"), Format.MARKDOWN.value)
        box.addItem(self.tr("Plain text"), Format.TEXT.value)
        box.addItem(self.tr("HTML page"), Format.HTML.value)
        box.addItem(self.tr("JSON"), Format.JSON.value)
        if self._source.log:
            box.addItem(self.tr("The whole log, cleaned"), _WHOLE_LOG)
        box.setCurrentIndex(max(box.findData(current), 0))
        return box

    def _problem_list(self, theme: Theme) -> QListWidget:
        problems = QListWidget()
        problems.setObjectName("sheet")
        problems.setAccessibleName(self.tr("Problems to export"))
        problems.setUniformItemSizes(True)
        problems.setIconSize(QSize(16, 16))
        problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for problem in self._source.analysis.problems:
            glyph = icon(problem.severity.value, theme.severity(problem.severity))
            text = ": ".join(filter(None, (phrases.earlier_run(problem), phrases.title(problem))))
            item = QListWidgetItem(glyph, text, problems)
            item.setCheckState(Qt.CheckState.Checked)
        return problems

    def _lay_out(self) -> None:
        problems_heading = QHBoxLayout()
        problems_heading.setSpacing(0)
        problems_heading.addWidget(plain_label(self.tr("Problems"), "section"), 1)
        problems_heading.addWidget(button(self.tr("All"), lambda: self._check(True), "link"))
        problems_heading.addWidget(button(self.tr("None"), lambda: self._check(False), "link"))
        caveat = self.tr(
            "User names, hosts, addresses and keys get placeholders. "
            "This is best effort, so read the preview before you share it."
        )
        choices = QWidget()
        choices.setFixedWidth(320)
        left = QVBoxLayout(choices)
        left.setContentsMargins(0, 0, 8, 0)
        left.addWidget(plain_label(self.tr("Format"), "section"))
        left.addWidget(self.format)
        left.addSpacing(6)
        left.addLayout(problems_heading)
        left.addWidget(self.problems, 1)
        left.addSpacing(6)
        left.addWidget(self.redact)
        left.addWidget(plain_label(caveat, "muted", wrap=True))
        right = QVBoxLayout()
        right.addWidget(plain_label(self.tr("Preview"), "section"))
        right.addWidget(self.preview)
        body = QHBoxLayout()
        body.addWidget(choices)
        body.addLayout(right, 1)
        buttons = QHBoxLayout()
        buttons.addWidget(self.status, 1)
        buttons.addWidget(button(self.tr("Cancel"), self.reject))
        buttons.addWidget(self.save_button)
        buttons.addWidget(self.copy_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 16)
        layout.addLayout(body, 1)
        layout.addSpacing(8)
        layout.addLayout(buttons)

    def _check(self, checked: bool) -> None:
        state = Qt.CheckState.Checked if checked else Qt.CheckState.Unchecked
        self.problems.blockSignals(True)
        for row in range(self.problems.count()):
            self.problems.item(row).setCheckState(state)
        self.problems.blockSignals(False)
        self._refresh()

    def _options(self) -> ExportOptions:
        name = self.format.currentData()
        chosen = frozenset(
            problem.fingerprint
            for row, problem in enumerate(self._source.analysis.problems)
            if self.problems.item(row).checkState() == Qt.CheckState.Checked
        )
        return ExportOptions(
            None if name == _WHOLE_LOG else Format(name), self.redact.isChecked(), chosen
        )

    def _refresh(self) -> None:
        options = self._options()
        self.problems.setEnabled(options.format is not None)
        # Until the new text is there, these would hand out the old one, perhaps unredacted.
        self.copy_button.setEnabled(False)
        self.save_button.setEnabled(False)
        if self._pending:
            self._pending.cancel()
        self._pending = self._writer.submit(export_text, self._source, options)
        self._timer.start()

    def _collect(self) -> None:
        if self._pending is None or not self._pending.done():
            return
        self._timer.stop()
        try:
            self._text, whole = self._pending.result()
        except FaultlensError as error:
            self.preview.clear()
            self._show_status(str(error), "error")
            return
        scrolled = self.preview.verticalScrollBar().value()
        self.preview.setPlainText(self._text[:_PREVIEW_CHARACTERS])
        self.preview.verticalScrollBar().setValue(scrolled)
        self.copy_button.setEnabled(whole)
        self.save_button.setEnabled(True)
        if not whole:
            self._show_status(
                self.tr("The preview shows the start. This log is too long to copy: save it.")
            )
        elif len(self._text) > _PREVIEW_CHARACTERS:
            self._show_status(
                self.tr("The preview shows the start of {0:,} characters.").format(len(self._text))
            )
        else:
            self._show_status(self.tr("{0:,} characters").format(len(self._text)))

    def _show_status(self, text: str, role: str = "muted") -> None:
        self.status.setText(text)
        set_role(self.status, role)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text)
        self.result_message = self.tr("Copied the export.")
        self.accept()

    def _save(self) -> None:
        stem = re.sub(r"[^\w.-]+", "-", self._source.name.removesuffix(".log")).strip("-.")
        suggestion = stem[:60] + _ENDINGS[self._options().format]
        name, _ = QFileDialog.getSaveFileName(self, self.tr("Save Export"), suggestion)
        if name:
            self.save_to(Path(name))

    def save_to(self, path: Path) -> None:
        options, source = self._options(), self._source
        try:
            if options.format is not None or source.log is None:
                save(path, [self._text], source.inputs)
            elif not save_log(
                SaveRequest(source.log, path, source.inputs, True, options.redact), self
            ):
                return
        except FaultlensError as error:
            self._show_status(str(error), "error")
            return
        self.result_message = self.tr("Saved {0}.").format(path)
        self.accept()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._writer.shutdown(wait=False, cancel_futures=True)
        super().done(result)
