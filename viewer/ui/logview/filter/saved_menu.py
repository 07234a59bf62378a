"""The menu that saves the filter's terms under a name, and applies or deletes those saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from viewer.ui.logview.filter.term_list import TermList
from viewer.ui.logview.model.filters.terms import LONGEST_NAME, SavedFilter, Term, within_limits
from viewer.ui.widgets import caption, tooltip


class SavedFiltersMenu(QMenu):
    """Lists the `saved` filters. `edited` gives the new list, for the settings to keep."""

    edited = Signal(object)
    message = Signal(str)

    def __init__(self, terms: TermList, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("Saved Filters"))
        self.setToolTipsVisible(True)
        self.saved: tuple[SavedFilter, ...] = ()
        self._terms = terms
        self._deleting = QMenu(self.tr("&Delete"), self)
        self.aboutToShow.connect(self._fill)

    def save(self, name: str) -> None:
        """Save the terms, in place of any that have this name."""
        added = SavedFilter(name, self._current_terms())
        wanted = (added, *(one for one in self.saved if one.name != name))
        if within_limits(wanted) == wanted:
            self.edited.emit(wanted)
            self.message.emit(self.tr("The terms are saved as “{0}”.").format(name))
        else:
            self.message.emit(self.tr("There is no room for another filter. Delete one first."))

    def _current_terms(self) -> tuple[Term, ...]:
        return tuple(term.plain() for term in self._terms.terms)

    def _fill(self) -> None:
        self.clear()
        self._deleting.clear()
        current = self._current_terms()
        for one in sorted(self.saved, key=lambda one: one.name.casefold()):
            entry = _add(self, caption(one.name), partial(self._terms.set_terms, one.terms))
            entry.setCheckable(True)
            entry.setChecked(one.terms == current)
            entry.setToolTip(tooltip("\n".join(term.signed_text for term in one.terms)))
            _add(self._deleting, caption(one.name), partial(self._delete, one.name))
        self.addSeparator()
        _add(self, self.tr("&Save These Terms…"), self._ask_for_name).setEnabled(bool(current))
        self.addMenu(self._deleting).setEnabled(bool(self.saved))

    def _ask_for_name(self) -> None:
        name, accepted = QInputDialog.getText(
            self.parentWidget(),
            self.tr("Save the Filter"),
            self.tr("A name for these terms. A filter with the same name is replaced."),
        )
        if accepted and (name := " ".join(name.split())[:LONGEST_NAME]):
            self.save(name)

    def _delete(self, name: str) -> None:
        self.edited.emit(tuple(one for one in self.saved if one.name != name))
        self.message.emit(self.tr("The filter “{0}” is deleted.").format(name))


def _add(menu: QMenu, text: str, handler: Callable[[], None]) -> QAction:
    action = menu.addAction(text)
    action.triggered.connect(lambda: handler())
    return action
