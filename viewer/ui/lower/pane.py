"""The pane of tabs below the log."""

from enum import IntEnum

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QSplitter,
    QTabBar,
    QToolButton,
    QVBoxLayout,
)

from viewer.ui.lower.page import LowerPage
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon

_STRIP_HEIGHT = 34  # more than any page needs, so that the tabs stay put


class PageName(IntEnum):
    """The pages, in the order of their tabs."""

    TIMELINE = 0
    MATCHES = 1
    MARKS = 2
    DIFFERENCES = 3


class LowerPane(QFrame):
    """Shows one page at a time. It is closed until a page has something to say or is asked for.

    Signals:
        changed: the pane has opened or closed, or its tabs have changed.
        focus_released: the keyboard should go back to the log.
    """

    changed = Signal()
    focus_released = Signal()

    def __init__(self, theme: Theme, splitter: QSplitter) -> None:
        """Make the pane the second widget of a vertical splitter."""
        super().__init__(splitter)
        self.setObjectName("lower")
        self.setAccessibleName(self.tr("Lower pane"))
        self._theme = theme
        self._splitter = splitter
        self._pages: dict[PageName, LowerPage] = {}
        self._offered: set[PageName] = set()
        self._dragged_height = 0
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setObjectName("views")
        titles = (self.tr("Timeline"), self.tr("Matches"), self.tr("Marks"), self.tr("Differences"))
        for title in titles:
            self.tabs.setTabVisible(self.tabs.addTab(title), False)
        self.close_button = QToolButton()
        self._strip = QHBoxLayout()
        self._column = QVBoxLayout(self)
        self._lay_out()
        self.tabs.currentChanged.connect(self._show_current)
        self.close_button.clicked.connect(self.close_pane)
        splitter.splitterMoved.connect(self._remember_height)
        self.set_theme(theme)
        self.hide()

    @property
    def showing(self) -> PageName | None:
        """The page in front, or None while the pane is closed."""
        return None if self.isHidden() else PageName(self.tabs.currentIndex())

    def has(self, name: PageName) -> bool:
        """Whether a page has a tab."""
        return self.tabs.isTabVisible(name)

    def add_page(self, name: PageName, page: LowerPage) -> None:
        """Give a page its tab. The pane stays closed."""
        self._pages[name] = page
        self._strip.insertWidget(1, page.header, 1)
        self._column.addWidget(page, 1)
        page.header.hide()
        page.hide()
        page.set_theme(self._theme)
        page.height_changed.connect(self._fit)
        self.tabs.setTabVisible(name, True)

    def open_page(self, name: PageName, *, focus: bool = False) -> None:
        """Open the pane on a page."""
        self._offered.add(name)
        self.tabs.setTabVisible(name, True)
        self.tabs.setCurrentIndex(name)
        self.show()
        self._show_current()
        if focus:
            self._pages[name].take_focus()

    def offer_page(self, name: PageName) -> None:
        """Open on a page that has something to say: only once, and never over another page."""
        if name not in self._offered and self.showing is None:
            self.open_page(name)

    def withdraw_page(self, name: PageName) -> None:
        """Take a page's tab away until the page is opened, and close the pane if it was on it."""
        if self.showing is name:
            self.close_pane()
        self._offered.discard(name)
        self.tabs.setTabVisible(name, False)
        self.changed.emit()

    def toggle(self) -> None:
        """Close the pane, or open it on the page that it last showed."""
        if self.showing is not None:
            self.close_pane()
        elif names := [name for name in PageName if self.has(name)]:
            last = self.tabs.currentIndex()
            self.open_page(PageName(last) if last in names else names[0], focus=True)

    def close_pane(self) -> None:
        if (focused := QApplication.focusWidget()) and self.isAncestorOf(focused):
            self.focus_released.emit()
        self.hide()
        self.changed.emit()

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self.close_button.setIcon(icon("close", theme.muted))
        for page in self._pages.values():
            page.set_theme(theme)

    def shut_down(self) -> None:
        for page in self._pages.values():
            page.shut_down()

    def _lay_out(self) -> None:
        self.close_button.setProperty("role", "close")
        self.close_button.setFixedSize(QSize(22, 22))
        self.close_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.close_button.setAccessibleName(self.tr("Close the lower pane"))
        self.close_button.setToolTip(self.tr("Close (Ctrl+J)"))
        strip = QFrame()
        strip.setObjectName("strip")
        strip.setMinimumHeight(_STRIP_HEIGHT)
        strip.setLayout(self._strip)
        self._strip.setContentsMargins(4, 0, 8, 0)
        self._strip.setSpacing(14)
        self._strip.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        self._strip.addWidget(self.close_button)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(strip)

    def _show_current(self) -> None:
        # Unlike a stack, this lets a small page be smaller than the largest.
        for name, page in self._pages.items():
            page.header.setVisible(name is self.showing)
            page.setVisible(name is self.showing)
        self._fit()
        self.changed.emit()

    def _fit(self) -> None:
        if (name := self.showing) is not None:
            self._column.activate()
            height = self._dragged_height or self._pages[name].wanted_height
            self._splitter.setSizes([self._splitter.height() - height, height])

    def _remember_height(self) -> None:
        self._dragged_height = self._splitter.sizes()[1]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close_pane()
        else:
            super().keyPressEvent(event)
