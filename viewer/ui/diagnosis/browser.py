"""The widget that shows a page of the diagnosis pane."""

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QToolTip

from viewer.ui.diagnosis.markup import without_break_marks
from viewer.ui.theme.colours import Theme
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
        self._confirmation = QTimer(self, singleShot=True, interval=_CONFIRMATION_MS)
        self._confirmation.timeout.connect(self._end_confirmation)

    def copy_code(self, code: str, link: str, theme: Theme) -> None:
        """Put code on the clipboard, and say so at the link that shows it."""
        QGuiApplication.clipboard().setText(code)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._extent_of(link)
        mark.format.setBackground(QColor(theme.accent))
        mark.format.setForeground(QColor(theme.on_accent))
        self.setExtraSelections([mark])
        corner = self.viewport().mapToGlobal(self.cursorRect(mark.cursor).center())
        QToolTip.showText(corner, self.tr("Copied"), self)
        self._confirmation.start()

    def _end_confirmation(self) -> None:
        self.setExtraSelections([])
        QToolTip.hideText()

    def _extent_of(self, link: str) -> QTextCursor:
        """A cursor that selects the text of a link."""
        cursor, block = QTextCursor(self.document()), self.document().begin()
        while block.isValid():
            for part in block.textFormats():
                if part.format.anchorHref() == link:
                    start = block.position() + part.start
                    if not cursor.hasSelection():
                        cursor.setPosition(start)
                    cursor.setPosition(start + part.length, QTextCursor.MoveMode.KeepAnchor)
            block = block.next()
        return cursor

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(without_break_marks(self.textCursor().selection().toPlainText()))
        return data

    def event(self, event: QEvent) -> bool:
        if offers_copy_key(event):
            event.setAccepted(self.textCursor().hasSelection())
            return True
        return super().event(event)
