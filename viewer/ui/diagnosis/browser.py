"""The widget that shows a page of the diagnosis pane."""

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QTextOption
from PySide6.QtWidgets import QTextBrowser, QToolTip

from viewer.ui.diagnosis.markup import without_break_marks
from viewer.ui.widgets import offers_copy_key

_CONFIRMATION_MS = 1500


class PageBrowser(QTextBrowser):
    """A text browser that copies plain text. It takes Ctrl+C from the log if it has a selection."""

    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(14)

    def copy_code(self, code: str) -> None:
        """Put code on the clipboard, and say so under the link that was followed."""
        QGuiApplication.clipboard().setText(code)
        link = self.textCursor()  # a click moves it to the link, as Tab does
        link.setPosition(link.selectionStart())
        corner = self.viewport().mapToGlobal(self.cursorRect(link).topLeft())
        QToolTip.showText(corner, self.tr("Copied"), self, msecShowTime=_CONFIRMATION_MS)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(without_break_marks(self.textCursor().selection().toPlainText()))
        return data

    def event(self, event: QEvent) -> bool:
        if offers_copy_key(event):
            event.setAccepted(self.textCursor().hasSelection())
            return True
        return super().event(event)
