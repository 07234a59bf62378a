"""The line at the top of a tab that says how the run ended."""

import time
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMenu, QPushButton, QWidget

from viewer.engine.live.events import LastOutput
from viewer.language import plural, sentences, translated
from viewer.model import Analysis, Outcome, Run
from viewer.records.envelopes.line_map import LineMap
from viewer.report.run_wording import duration, headline, reasons, shows_last_activity
from viewer.source.ranks import short_file_name
from viewer.text import as_safe_line
from viewer.ui.logview.model.times.silences import SHORT_S, is_long
from viewer.ui.tab.tally import Tally
from viewer.ui.theme.colours import Theme
from viewer.ui.theme.icons import icon
from viewer.ui.widgets import ElidedLabel, button, caption, plain_label, tooltip

_ICON = 16
_MAX_CHARACTERS = 600
_MAX_NAME_CHARACTERS = 32
_MENU_WIDTH = 640
_TICK_MS = 1000
_COUNTED_IN_SECONDS = 120


class QuietBadge(QLabel):
    """Says for how long a run has printed nothing, once that is far longer than is usual for it."""

    def __init__(self, usual_in_log: Callable[[], float]) -> None:
        """Start hidden. `usual_in_log` gives the longest usual pause by the log's own times."""
        super().__init__()
        self.setProperty("role", "quiet")
        self._usual_in_log = usual_in_log
        self._last: LastOutput | None = None
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self.hide()

    def count_from(self, last: LastOutput | None) -> None:
        """Take the run's last output, or None if it has ended."""
        self._last = last
        if last is None:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self._tick()

    def _tick(self) -> None:
        last = self._last
        seconds = time.monotonic() - last.at if last else 0
        usual = max(last.usual_pause_s, self._usual_in_log(), SHORT_S) if last else 0
        self.setVisible(is_quiet := is_long(seconds, usual))
        if is_quiet:
            seconds -= seconds % (1 if seconds < _COUNTED_IN_SECONDS else 60)
            self.setText(self.tr("No output for {0}").format(duration(seconds)))
            self.setToolTip(
                self.tr("A pause of up to {0} counts as usual.").format(duration(usual))
            )


class OutcomeBar(QFrame):
    """Shows the last run's outcome, what changed since the one before, and the earlier runs.

    Emits `chosen(Run)` when the user asks for the line of one of them.
    """

    chosen = Signal(object)

    def __init__(self, theme: Theme, usual_pause: Callable[[], float], parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("strip")
        self.setAccessibleName(self.tr("How the run ended"))
        self._theme = theme
        self._run: Run | None = None
        self._earlier_runs: Sequence[Run] = ()
        self._icon = plain_label()
        self._icon.setFixedSize(_ICON, _ICON)
        self.headline = ElidedLabel("strong")
        self.detail = ElidedLabel("muted")
        self.quiet = QuietBadge(usual_pause)
        self.tally = Tally()
        self.line = button("", self.go_to_line, "link")
        self.earlier = QPushButton()
        self.earlier.setProperty("role", "link")
        self.menu = QMenu(self)
        self.menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.menu.aboutToShow.connect(self._fill_menu)
        self.earlier.setMenu(self.menu)

        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 3, 8, 3)
        layout.setSpacing(8)
        layout.addWidget(self._icon)
        layout.addWidget(self.headline)
        layout.addWidget(self.quiet, 0, Qt.AlignmentFlag.AlignVCenter)
        layout.addWidget(self.tally)
        layout.addWidget(self.detail, 1)
        for link in (self.line, self.earlier):
            link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            layout.addWidget(link)
        # The log must not move when the links come and go.
        self.line.setText(" ")
        layout.addStrut(self.line.sizeHint().height())

    @property
    def has_line(self) -> bool:
        return bool(self._run and self._run.line)

    @property
    def has_earlier_runs(self) -> bool:
        return bool(self._earlier_runs)

    def set_theme(self, theme: Theme) -> None:
        self._theme = theme
        self._show_icon()

    def show_message(self, text: str) -> None:
        """Say why there is no outcome to show."""
        self._run, self._earlier_runs = None, ()
        self._show(text, "")

    def show_runs(self, run: Run, analysis: Analysis, line_maps: Mapping[str, LineMap]) -> None:
        """Show the last run. Its line counts unwrapped text where `line_maps` has its file."""
        earlier = analysis.earlier_runs
        self._run, self._earlier_runs = run, earlier
        detail = reasons(run)
        if run.text and shows_last_activity(run):
            last = self.tr("Last activity: {0}").format(run.text.strip())
            detail = translated(sentences([detail, last]))
        if run.file and run.line:
            lines = line_maps.get(run.file)
            number = lines.file_line(run.line) if lines else run.line
            text = self.tr("line {0:,}").format(number)
            if len(analysis.inputs) > 1:
                name = _one_line(short_file_name(run.file))[-_MAX_NAME_CHARACTERS:]
                text = caption(f"{name}:{number}")
            self.line.setText(text)
            self.line.setToolTip(tooltip(f"{run.file}:{number}\n{_one_line(run.text or '')}"))
        one, many = self.tr("1 earlier run"), self.tr("{0:,} earlier runs")
        self.earlier.setText(plural(len(earlier), one, many) + " ▾")
        self._show(_one_line(headline(run)), _one_line(detail))

    def go_to_line(self) -> None:
        if self.has_line:
            self.chosen.emit(self._run)

    def _show(self, title: str, detail: str) -> None:
        self.headline.setText(title)
        self.detail.setText(detail)
        whole = f"{title} {detail}".rstrip()
        self.setToolTip(tooltip(whole))
        self.setAccessibleDescription(whole)
        self.line.setVisible(self.has_line)
        self.earlier.setVisible(self.has_earlier_runs)
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self.has_line else shapes.ArrowCursor)
        self._show_icon()

    def _show_icon(self) -> None:
        drawing = self._icon_of(self._run.outcome) if self._run else icon("file", self._theme.muted)
        self._icon.setPixmap(drawing.pixmap(_ICON))

    def _icon_of(self, outcome: Outcome) -> QIcon:
        theme = self._theme
        name, colour = {
            Outcome.FAILED: ("error", theme.error),
            Outcome.SUCCEEDED: ("success", theme.success),
            Outcome.INTERRUPTED: ("stopped", theme.warning),
            Outcome.RUNNING: ("running", theme.accent),
            Outcome.UNKNOWN: ("unknown", theme.muted),
        }[outcome]
        return icon(name, colour)

    def _fill_menu(self) -> None:
        self.menu.clear()
        elide = self.menu.fontMetrics().elidedText
        for number, run in reversed(list(enumerate(self._earlier_runs, 1))):
            words = translated(sentences([headline(run), reasons(run)]))
            text = self.tr("Run {0:,}: {1}").format(number, _one_line(words))
            text = elide(text, Qt.TextElideMode.ElideRight, _MENU_WIDTH)
            action = self.menu.addAction(self._icon_of(run.outcome), caption(text))
            action.setIconVisibleInMenu(True)
            action.triggered.connect(lambda _=False, run=run: self.chosen.emit(run))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.go_to_line()


def _one_line(text: str) -> str:
    return as_safe_line(text[:_MAX_CHARACTERS]).strip()
