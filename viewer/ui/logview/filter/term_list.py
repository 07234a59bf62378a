"""The filter's list of terms, and the controls in which one of them is typed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QAbstractButton, QComboBox

from viewer.ui.logview.bars import Field
from viewer.ui.logview.filter.term_chips import TermChips
from viewer.ui.logview.model.filters.terms import LONGEST_TERM, MOST_TERMS, Term
from viewer.ui.widgets import tooltip


class TermList(QObject):
    """Holds the terms. The field edits one of them in place, or else starts a new one.

    Signals:
        typed: the text of a term is being typed.
        changed: the terms have changed in any other way.
        refused: a sentence that says why a term was not added.
    """

    typed = Signal()
    changed = Signal()
    refused = Signal(str)

    def __init__(self, match_case: QAbstractButton, regex: QAbstractButton) -> None:
        super().__init__(match_case)
        self.terms: tuple[Term, ...] = ()
        self.chips = TermChips()
        self.kind = QComboBox()
        self.kind.setAccessibleName(self.tr("Show or hide"))
        self.kind.addItems([self.tr("Show"), self.tr("Hide")])
        self.kind.setToolTip(tooltip(self._rule()))
        self.field = Field(self.tr("Filter term"))
        self.field.setMaxLength(LONGEST_TERM)
        self._match_case, self._regex = match_case, regex
        self._edited: int | None = None
        self._is_filling = False  # the controls are being set, and not by the user
        self.offer_fields(False)
        self.field.textChanged.connect(self._take_text)
        for signal in (self.kind.currentIndexChanged, match_case.toggled, regex.toggled):
            signal.connect(self._take_switches)
        self.chips.switched.connect(self.switch)
        self.chips.removed.connect(self._remove)

    def offer_fields(self, offered: bool) -> None:
        """Say, or stop saying, that a field can be named."""
        fields = self.tr(
            "@name=value  the field has exactly this value\n"
            "@name  the record has this field\n@level=error  the record has this level"
        )
        with_fields = self.tr("Text or @field=value, then Enter for another")
        plain = self.tr("Text, then Enter for another")
        self.field.setPlaceholderText(with_fields if offered else plain)
        self.field.setToolTip(tooltip(f"{self._rule()}\n\n{fields}" if offered else self._rule()))

    def set_terms(self, terms: Iterable[Term]) -> None:
        self.terms = tuple(terms)
        self.finish()
        self.changed.emit()

    def add(self, term: Term) -> None:
        """Add a term. It takes the place of one with the same text, which may be off."""
        texts = [one.text for one in self.terms]
        at = texts.index(term.text) if term.text in texts else len(texts)
        if not term.is_valid:
            self.refused.emit(self.tr("This text is too long for a term."))
        elif self._has_room_at(at):
            self.set_terms((*self.terms[:at], term, *self.terms[at + 1 :]))

    def switch(self, at: int) -> None:
        if at < len(self.terms):
            self._put(at, replace(self.terms[at], enabled=not self.terms[at].enabled))
            self.changed.emit()

    def switch_all(self) -> None:
        """Switch every term off, or on if all are off."""
        enabled = not any(term.enabled for term in self.terms)
        self.set_terms(replace(term, enabled=enabled) for term in self.terms)

    def start(self, *, hides: bool) -> None:
        """Make the field ready for a new term."""
        self.finish()
        self.kind.setCurrentIndex(hides)

    def edit(self, at: int) -> None:
        self._fill(at, self.terms[at])

    def finish(self) -> None:
        """Leave the edited term as it is, and empty the field. The switches stay for the next."""
        self._fill(None, self._with_controls(Term(), ""))

    def _rule(self) -> str:
        return self.tr(
            "A line is shown if it matches any show term (+) and no hide term (−). "
            "Without a show term, all lines are shown but the hidden ones."
        )

    def _has_room_at(self, at: int) -> bool:
        if at >= MOST_TERMS:
            self.refused.emit(self.tr("There is no room for another term. Remove one first."))
        return at < MOST_TERMS

    def _fill(self, edited: int | None, term: Term) -> None:
        self._edited, self._is_filling = edited, True
        self.field.setText(term.text)
        self.kind.setCurrentIndex(term.hides)
        self._match_case.setChecked(term.match_case)
        self._regex.setChecked(term.regex)
        self._is_filling = False
        self.chips.show_terms(self.terms, edited)

    def _with_controls(self, term: Term, text: str) -> Term:
        hides, regex = bool(self.kind.currentIndex()), self._regex.isChecked()
        match_case = self._match_case.isChecked()
        return replace(term, text=text, hides=hides, regex=regex, match_case=match_case)

    def _take_controls(self) -> bool:
        """Put what the controls hold in the edited term, or a new one. True if there is one."""
        at, text = len(self.terms) if self._edited is None else self._edited, self.field.text()
        if self._is_filling or (self._edited is None and not (text and self._has_room_at(at))):
            return False
        earlier = Term() if self._edited is None else replace(self.terms[at], enabled=True)
        self._edited = at if text else None
        self._put(at, self._with_controls(earlier, text) if text else None)
        return True

    def _take_text(self) -> None:
        if self._take_controls():
            self.typed.emit()

    def _take_switches(self) -> None:
        if self._take_controls():
            self.changed.emit()

    def _put(self, at: int, term: Term | None) -> None:
        self.terms = (*self.terms[:at], *([term] if term else []), *self.terms[at + 1 :])
        self.chips.show_terms(self.terms, self._edited)

    def _remove(self, at: int) -> None:
        self.set_terms((*self.terms[:at], *self.terms[at + 1 :]))
