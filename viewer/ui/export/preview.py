"""The text of an export: rendered, and as source to edit."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QFontDatabase, QFontInfo, QTextOption
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QStackedWidget,
    QTabBar,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from viewer.report.formats import Format
from viewer.ui.export.rich_text import rich_text, style_sheet
from viewer.ui.export.text import Export
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import button

_RENDERED, _SOURCE = range(2)
# Beyond these, Qt takes seconds to lay a text out.
_MOST_RENDERED = 600_000
_MOST_EDITED = 1_500_000
_LONGEST_EDITED_LINE = 20_000
_SHOWN_OF_LONGER = 70_000


class ExportPreview(QWidget):
    """Shows an `Export`, and holds the user's edits.

    Signals: `changed()` when the text, the selection or the view has.
    """

    changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.export = Export("", None)
        self.is_editable = False
        self._rendered_text: str | None = None
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.rendered = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.rendered.setAccessibleName(self.tr("Preview"))
        self.rendered.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.rendered.document().setDefaultStyleSheet(style_sheet(theme, QFontInfo(font).family()))
        self.rendered.document().setIndentWidth(22)
        self.editor = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.editor.setAccessibleName(self.tr("Text to export"))
        self.editor.setFont(font)
        self._views = QStackedWidget()
        for view in (self.rendered, self.editor):
            view.setObjectName("sheet")
            view.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            view.document().setDocumentMargin(12)
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            view.customContextMenuRequested.connect(self._show_menu)
            view.selectionChanged.connect(self.changed)
            self._views.addWidget(view)
        self.editor.document().setModified(False)  # as setting the margin left it
        self.editor.textChanged.connect(self.changed)
        self.editor.modificationChanged.connect(self.changed)

        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setObjectName("views")
        self.tabs.setAccessibleName(self.tr("View"))
        self.tabs.addTab(self.tr("&Preview"))
        self.tabs.addTab(self.tr("&Edit"))
        self.tabs.currentChanged.connect(self._show_view)
        self._bar = QHBoxLayout()
        self._bar.addWidget(self.tabs)
        self._bar.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(self._bar)
        layout.addWidget(self._views)

    @property
    def is_edited(self) -> bool:
        return self.editor.document().isModified()

    @property
    def is_rendered(self) -> bool:
        return self._views.currentIndex() == _RENDERED

    @property
    def shows_all(self) -> bool:
        return len(self.text()) <= _MOST_RENDERED if self.is_rendered else self.is_editable

    def offer(self, actions: Sequence[QAction]) -> None:
        """Give actions on the selection a button each, and a place in the context menu."""
        self.addActions(actions)
        for action in actions:
            each = button(action.text(), action.trigger, "small")
            each.setToolTip(action.toolTip())
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the selection keeps its colour
            action.enabledChanged.connect(each.setEnabled)
            self._bar.addWidget(each)

    def text(self) -> str:
        """The text to copy or save."""
        if not self.is_edited:
            return self.export.text
        # `toPlainText` would turn no-break spaces into plain ones.
        return self.editor.document().toRawText().replace("\u2029", "\n")

    def visible_text(self) -> str:
        return self._view().toPlainText()

    def selection(self) -> str:
        text = self._view().textCursor().selectedText()
        # These are Qt's marks for the ends of a paragraph and of a table's cell.
        return text.translate(dict.fromkeys(map(ord, "\u2029\ufdd0\ufdd1"), "\n")).strip()

    def show_export(self, export: Export, edited: str | None = None) -> None:
        """Show a new export, or the user's edit of it, at the same scroll position."""
        has_preview = export.format in (Format.MARKDOWN, Format.HTML)
        is_other_format = export.format != self.export.format
        self.export = export
        text = export.text if edited is None else edited
        self.is_editable = edited is not None or (
            export.is_whole
            and len(text) <= _MOST_EDITED
            and max(map(len, text.split("\n"))) <= _LONGEST_EDITED_LINE
        )
        scrolled = self.editor.verticalScrollBar().value()
        self.editor.blockSignals(True)
        self.editor.setPlainText(text if self.is_editable else text[:_SHOWN_OF_LONGER])
        self.editor.document().setModified(edited is not None)
        self.editor.blockSignals(False)
        self.editor.verticalScrollBar().setValue(0 if is_other_format else scrolled)
        self.editor.setReadOnly(not self.is_editable)
        self.tabs.setTabText(_SOURCE, self.tr("&Edit") if self.is_editable else self.tr("T&ext"))
        self.tabs.setTabVisible(_RENDERED, has_preview)
        if is_other_format or not has_preview:
            self.rendered.clear()
            self._rendered_text = None
            self.tabs.setCurrentIndex(_RENDERED if has_preview else _SOURCE)
        self._show_view()

    def _view(self) -> QTextEdit | QPlainTextEdit:
        return self.rendered if self.is_rendered else self.editor

    def _show_view(self) -> None:
        self._views.setCurrentIndex(self.tabs.currentIndex())
        if self.is_rendered and self.export.format and self.text() != self._rendered_text:
            self._rendered_text = self.text()
            bar = self.rendered.verticalScrollBar()
            scrolled = bar.value()
            self.rendered.setHtml(rich_text(self.text()[:_MOST_RENDERED], self.export.format))
            if scrolled:
                self.rendered.document().size()  # lays it all out, so that the bar has its range
                bar.setValue(scrolled)
        self.changed.emit()

    def _show_menu(self, position: QPoint) -> None:
        menu = self._view().createStandardContextMenu()
        first = menu.actions()[0]
        menu.insertActions(first, self.actions())
        menu.insertSeparator(first)
        menu.exec(self._view().viewport().mapToGlobal(position))
        menu.deleteLater()
