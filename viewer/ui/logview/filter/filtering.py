"""Applies the filter bar to a view, and makes its conditions from the log."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.records.field_query import field_query, field_spans
from viewer.source.names import natural_order
from viewer.ui import phrases
from viewer.ui.logview.filter.bar import FilterBar
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.filters.conditions import Filter
from viewer.ui.logview.model.filters.quotes import Quote, QuotedTerm
from viewer.ui.logview.model.filters.terms import Term
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.selection import Position
from viewer.ui.logview.model.times.period import Period, shifted
from viewer.ui.logview.view import LogView
from viewer.ui.widgets import caption

_LEAD_UP = timedelta(seconds=30)
_SAMPLES = 12
_SAMPLE_LINES = 32
_LONGEST_FIELD_IN_MENU = 40


class Filtering(QObject):
    """Applies the filter bar's settings to a view, and sums up the result in the banner.

    The current line keeps its height on screen as filters come and go.
    """

    message = Signal(str)
    file_wanted = Signal(str)

    def __init__(self, view: LogView, bar: FilterBar) -> None:
        super().__init__(view)
        self._view = view
        self._bar = bar
        bar.changed.connect(self.apply)
        bar.dismissed.connect(self.close)
        bar.opening.connect(self._offer_streams)
        bar.terms.refused.connect(self.message)
        bar.saved.message.connect(self.message)
        view.refreshed.connect(self._summarise)

    def handlers(self) -> dict[str, Callable[[], None]]:
        """What the commands for terms do."""
        return {
            "filter": lambda: self._bar.show_controls(True),
            "show_selected": lambda: self._add_selection(hides=False),
            "hide_selected": lambda: self._add_selection(hides=True),
            "type_show_term": lambda: self._type_term(hides=False),
            "type_hide_term": lambda: self._type_term(hides=True),
            "switch_terms": self._bar.terms.switch_all,
            "clear_filter": self._bar.clear,
        }

    def close(self) -> None:
        self._bar.show_controls(False)
        self._view.setFocus()

    def apply(self) -> None:
        """Apply the bar's filter. In place of a bad time or pattern, the last good ones hold."""
        view, bar = self._view, self._bar
        top, bad_time = view.screen_model.scroll.top.line, ""
        try:
            bar.times.read(view.document, view.current_line if view.selection else top)
        except FaultlensError as error:
            bad_time = translated(str(error))
        bad_pattern = self._give(view.document, bar.filter)
        bar.show_error(bad_pattern or bad_time)
        rows = view.screen_model.scroll.screen()
        if view.selection and (row := Row(view.current_line)) in rows:
            view.screen_model.hold(row, rows.index(row))
        view.refresh()

    def start_on(self, document: Document) -> None:
        """Give the filter to a document before it is shown, but for the line to start from."""
        self._give(document, replace(self._bar.filter, start=1))

    def only_stream_of(self, line: int) -> None:
        """Show only a line's stream. In the merged view, one without a prefix has its file."""
        document = self._view.document
        if stream := document.lines[line].parts.stream:
            self._bar.choose_stream(stream)
        elif source := document.source_of(line):
            self.file_wanted.emit(source.file)
        else:
            self.message.emit(self.tr("This line has no prefix that names a stream."))

    def only_before(self, line: int) -> None:
        """Show the half minute that led up to a line."""
        if time := self._view.document.times.time_of(line):
            self._bar.times.set_period(Period(shifted(time, -_LEAD_UP), time))
        else:
            self.message.emit(self.tr("No time has been found on this line or above it."))

    def add_actions(self, menu: QMenu, position: Position) -> None:
        """Add the entries that filter by the time and the field at a position."""
        if time := self._view.document.times.time_of(position.line):
            self._bar.times.add_menu(menu, time)
        self._add_field_actions(menu, position)

    def _give(self, document: Document, chosen: Filter) -> str:
        """Give a document a filter, with the last good terms if need be. Returns why, if so."""
        last, refusal = self._view.document.filters.latest.filter, ""
        # A term that names a field in one file may be a bad pattern in the next.
        for terms in (chosen.terms, last.terms, ()):
            try:
                if (usable := replace(chosen, terms=terms)) != document.filters.latest.filter:
                    document.set_filter(usable)
                break
            except FaultlensError as error:
                refusal = refusal or translated(str(error))
        return refusal

    def _type_term(self, *, hides: bool) -> None:
        self._bar.terms.start(hides=hides)
        self._bar.show_controls(True)

    def _add_selection(self, *, hides: bool) -> None:
        """Make a term of the selected words, or else let the user type one."""
        selection, words = self._view.selection, self._view.selected_words()
        if selection is None or selection.empty:
            self._type_term(hides=hides)
        elif not words:
            self.message.emit(self.tr("Select a few words of one line first."))
        else:
            quote = Quote(words, *self._view.document.place(selection.start.line))
            quote = quote._replace(start=selection.start.offset)
            # As they stand, words such as "@main" would name a field.
            regex = field_query(words) is not None
            text = re.escape(words).replace("@", r"\@", 1) if regex else words
            self._bar.terms.add(QuotedTerm(text, hides, regex, match_case=True, quote=quote))

    def _add_field_actions(self, menu: QMenu, position: Position) -> None:
        document, terms = self._view.document, self._bar.terms
        if not document.is_unwrapped or document.is_summary(position.line):
            return
        line = document.lines[position.line]
        spans = field_spans(line.text, line.fields_start)
        start, end = next(((a, b) for a, b in spans if a <= position.offset <= b), (0, 0))
        if not (field := line.text[start:end]):
            return
        quote = Quote(field, *document.place(position.line), start)
        is_long = len(field) > _LONGEST_FIELD_IN_MENU
        name = caption(f"{field[:_LONGEST_FIELD_IN_MENU]}…" if is_long else field)
        show = menu.addAction(self.tr("Show Records with {0}").format(name))
        show.triggered.connect(lambda: terms.add(QuotedTerm(f"@{field}", quote=quote)))
        hide = menu.addAction(self.tr("Hide Records with {0}").format(name))
        hide.triggered.connect(lambda: terms.add(QuotedTerm(f"@{field}", hides=True, quote=quote)))

    def _description(self) -> str:
        """The conditions of the filter that is on, or nothing."""
        document = self._view.document
        chosen = document.filters.latest.filter
        conditions = (
            chosen.problems_only and self.tr("problems only"),
            chosen.differences_only and self.tr("differences only"),
            chosen.level and self._bar.level.currentText().lower(),
            chosen.stream,
            chosen.period and phrases.period(*chosen.period),
            self._with(chosen.show_terms),
            self._without(chosen.hide_terms),
            chosen.start > 1 and self.tr("from line {0}").format(document.file_line(chosen.start)),
        )
        named = [one for one in conditions if one and isinstance(one, str)]
        return reduce(self.tr("{0}, {1}").format, named) if named else ""

    def sample_lines(self) -> list[int]:
        """The lines on screen, and a few from each part of the log."""
        count = self._view.document.rows.line_count
        lines = [row.line for row in self._view.screen_model.scroll.screen()]
        for sample in range(_SAMPLES):
            first = count * sample // _SAMPLES + 1
            lines += range(first, min(first + _SAMPLE_LINES, count + 1))
        return lines

    def _with(self, terms: Sequence[Term]) -> str:
        forms = ("", self.tr("with “{0}”"), self.tr("with “{0}” or “{1}”"))
        if len(terms) < len(forms):
            return forms[len(terms)].format(*(term.text for term in terms))
        return self.tr("with any of {0} terms").format(len(terms))

    def _without(self, terms: Sequence[Term]) -> str:
        forms = ("", self.tr("without “{0}”"), self.tr("without “{0}” or “{1}”"))
        if len(terms) < len(forms):
            return forms[len(terms)].format(*(term.text for term in terms))
        return self.tr("without any of {0} terms").format(len(terms))

    def _summarise(self) -> None:
        document = self._view.document
        summary = ""
        if (coming := document.filters.coming) and coming.filter.active:
            found = self.tr("Filtering… {0:,} lines so far: {1}")
            summary = found.format(coming.rows.kept_count, self._description())
        elif document.filters.latest.filter.active:
            rows = document.rows
            counts = self.tr("Showing {0:,} of {1:,} lines: {2}")
            if document.file_line_count != rows.line_count:
                counts = self.tr("Showing {0:,} of {1:,} unwrapped lines: {2}")
            summary = counts.format(rows.kept_count, rows.line_count, self._description())
            summary += self.tr(" (still filtering…)") if document.filtering else ""
        elif self._bar.terms.terms:
            summary = self.tr("Showing all lines: no term applies")
        self._bar.show_summary(summary)

    def _offer_streams(self) -> None:
        """Offer the streams that have problems, are on screen or occur in samples of the log."""
        document = self._view.document
        streams = {document.lines[line].parts.stream for line in self.sample_lines()}
        for problem in document.problems.by_fingerprint.values():
            streams.update(problem.streams)
        self._bar.offer_streams(sorted(filter(None, streams), key=natural_order))
