"""The diagnosis pane, beside the log."""

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QVBoxLayout

from viewer.ui.diagnosis.browser import PageBrowser
from viewer.ui.diagnosis.page import FEW_OCCURRENCES, Context, Page
from viewer.ui.diagnosis.style import style
from viewer.ui.problems.entry import ProblemEntry
from viewer.ui.theme.colours import Theme
from viewer.ui.widgets import button

_MORE_OCCURRENCES = 50


class DiagnosisPane(QFrame):
    """Shows the selected problem and its diagnosis.

    Signals: `place_chosen((file, line))` for a line of a log, `file_chosen((path, line))` for one
    to edit, `requested(name)` for one of the commands, and `changed` for another page.
    """

    place_chosen = Signal(object)
    file_chosen = Signal(object)
    requested = Signal(str)
    changed = Signal()

    def __init__(self, theme: Theme, problem_menu: QMenu) -> None:
        super().__init__()
        self.setObjectName("side")
        self._theme = theme
        self._entry: ProblemEntry | None = None
        self._message = ("", "")
        self._context = Context()
        self._occurrences = FEW_OCCURRENCES
        self._html = ""
        self._page = Page(theme, self._context)

        self.browser = PageBrowser()
        self.browser.setAccessibleName(self.tr("Diagnosis"))
        self.browser.anchorClicked.connect(self._follow)
        self.setFocusProxy(self.browser)

        copy = button(self.tr("Copy"), lambda: self.requested.emit("copy_problem"), "small")
        copy.setToolTip(self.tr("Copy this problem as Markdown, for a bug report"))
        more = QPushButton(self.tr("More…"))
        more.setProperty("role", "small")
        more.setMenu(problem_menu)
        self._footer = QFrame()
        self._footer.setObjectName("footer")
        buttons = QHBoxLayout(self._footer)
        buttons.setContentsMargins(14, 7, 14, 7)
        buttons.addWidget(copy)
        buttons.addWidget(more)
        buttons.addStretch()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.browser)
        layout.addWidget(self._footer)

    @property
    def has_content(self) -> bool:
        """Whether the page has a problem or leads to some lines, and is more than a message."""
        return bool(self._entry or self._page.places)

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._html = ""
        self._render()

    def show_problem(self, entry: ProblemEntry, context: Context) -> None:
        if (entry, context) == (self._entry, self._context):
            return
        if self._entry is None or self._entry.key != entry.key:
            self._occurrences = FEW_OCCURRENCES
            self.browser.verticalScrollBar().setValue(0)
        self._entry, self._context = entry, context
        self._render()

    def show_message(self, title: str, text: str, context: Context) -> None:
        self._entry, self._message, self._context = None, (title, text), context
        self._render()

    def _render(self) -> None:
        page = self._page = Page(self._theme, self._context)
        if self._entry:
            html = page.problem(self._entry, self._occurrences)
        else:
            html = page.message(*self._message)
        self._footer.setVisible(self._entry is not None)
        if html == self._html:
            return
        self._html = html
        fixed = QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)).family()
        sheet = style(self._theme, self.font().pointSizeF(), fixed)
        scrolled = self.browser.verticalScrollBar().value()
        self.browser.document().setDefaultStyleSheet(sheet)
        self.browser.setHtml(html)
        self.browser.verticalScrollBar().setValue(scrolled)
        self.changed.emit()

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "line":
            self.place_chosen.emit(self._page.places[int(link.path())])
        elif link.scheme() == "edit":
            self.file_chosen.emit(self._page.files[int(link.path())])
        elif link.scheme() == "copy":
            self.browser.copy_code(self._page.code[int(link.path())])
        elif link.toString() == "do:more":
            self._occurrences += _MORE_OCCURRENCES
            self._render()
        elif link.scheme() == "do":
            self.requested.emit(link.path())
        else:
            QDesktopServices.openUrl(link)
