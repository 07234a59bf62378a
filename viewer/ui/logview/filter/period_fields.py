"""The filter bar's two fields for times, and the context menu that fills them."""

from __future__ import annotations

from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from viewer.model import FaultlensError
from viewer.records.timestamps import Timestamp
from viewer.report.run_wording import duration
from viewer.ui import phrases
from viewer.ui.logview.bars import Field, row_of
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.times.period import Period, distance, shifted
from viewer.ui.logview.model.times.typed import LogClock, TypedTime, parse_time
from viewer.ui.widgets import plain_label, tooltip

_BEFORE_S = (30, 300)
_AROUND_S = (5, 60)


class PeriodFields(QWidget):
    """The start and the end of the filter's period.

    Their text is read once, so "-30s" keeps its meaning when the current line or the file changes.

    Signals:
        edited: the user is typing.
        chosen: a period was set at once.
    """

    edited = Signal()
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.start = Field(self.tr("From time"))
        self.end = Field(self.tr("To time"))
        self.period: Period | None = None
        self._read_texts = ("", "")
        row = row_of(
            plain_label(self.tr("From")),
            self.start,
            plain_label(self.tr("to")),
            self.end,
            spacing=6,
        )
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)
        for field, example in ((self.start, "10:31, -30s"), (self.end, "10:35, +5m")):
            field.setPlaceholderText(self.tr("a time: {0}").format(example))
            field.setToolTip(tooltip(phrases.time_examples()))
            field.textEdited.connect(self.edited)

    def set_period(self, period: Period | None) -> None:
        self.period = period
        for field, time in zip((self.start, self.end), period or Period(), strict=True):
            field.setText(time.text() if time else "")
        self._read_texts = self._texts()
        self.chosen.emit()

    def read(self, document: Document, line: int) -> None:
        """Bring `period` up to date with what was typed, or raise FaultlensError."""
        texts, earlier = self._texts(), self.period or Period()
        if texts == self._read_texts:
            return
        start, end = map(_parsed, texts)
        period = None
        if start or end:
            clock = self._clock(document, line)
            is_kept = [new == old for new, old in zip(texts, self._read_texts, strict=True)]
            first = earlier.start if is_kept[0] else start.start_in(clock) if start else None
            # "+5m" after "10:31" means 10:36, and after "-5m" it means five minutes after the line.
            if start and first and isinstance(start.value, Timestamp):
                clock = clock._replace(current=first, first=first)
            is_end_kept = is_kept[1] and end and isinstance(end.value, timedelta)
            last = earlier.end if is_end_kept else end.end_in(clock) if end else None
            if first and last and distance(first, last) < timedelta():
                raise FaultlensError(self.tr("The period ends before it starts."))
            period = Period(first, last)
        self.period, self._read_texts = period, texts

    def add_menu(self, parent: QMenu, time: Timestamp) -> None:
        """Add the periods round a line's time to a menu."""
        menu = parent.addMenu(self.tr("Only This &Time"))
        now = self.period or Period()
        choices = []
        for text, spans, reaches_on in (
            (self.tr("The {0} Before This Line"), _BEFORE_S, False),
            (self.tr("{0} Either Side"), _AROUND_S, True),
        ):
            for seconds in spans:
                span = timedelta(seconds=seconds)
                period = Period(shifted(time, -span), shifted(time, span * reaches_on))
                choices.append((text.format(duration(seconds)), period))
        choices.append((self.tr("From This Time On"), Period(time, now.end)))
        choices.append((self.tr("Up to This Time"), Period(now.start, time)))
        for text, period in choices:
            menu.addAction(text).triggered.connect(lambda _=False, it=period: self.set_period(it))

    def _texts(self) -> tuple[str, str]:
        return self.start.text().strip(), self.end.text().strip()

    def _clock(self, document: Document, line: int) -> LogClock:
        if clock := document.clock_at(line):
            return clock
        if document.has_no_times:
            raise FaultlensError(phrases.no_times())
        raise FaultlensError(self.tr("The log's times are still being read. Press Enter to retry."))


def _parsed(text: str) -> TypedTime | None:
    typed = parse_time(text)
    if text and typed is None:
        raise FaultlensError(f"{phrases.not_a_time(text)} {phrases.time_examples()}")
    return typed
