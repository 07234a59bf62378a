"""The status bar: what the log holds at the left, and how it is being read at the right."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QProgressBar, QStatusBar, QToolButton

from viewer.language import plural
from viewer.ui import phrases
from viewer.ui.tab.log_tab import LogTab
from viewer.ui.widgets import ElidedLabel, plain_label, set_role

_MESSAGE_MS = 6000
_NOTE_WIDTH = 360  # which leaves room for a message


class StatusBar(QStatusBar):
    """Shows the current tab's counts, progress, encoding and line, and brief messages."""

    def __init__(self, encodings: QMenu) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self.setContentsMargins(10, 0, 10, 0)
        self.summary = ElidedLabel("muted")
        self.summary.setAccessibleName(self.tr("Summary of the log"))
        self.message = ElidedLabel(mode=Qt.TextElideMode.ElideMiddle)
        self.message.setContentsMargins(16, 0, 8, 0)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress of the analysis"))
        self.progress.setFixedWidth(160)
        self._percent = plain_label(role="muted")
        self.encoding = QToolButton()
        self.encoding.setProperty("role", "bar")
        self.encoding.setAccessibleName(self.tr("Encoding"))
        self.encoding.setMenu(encodings)
        self.encoding.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.encoding.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.position = plain_label(role="muted")
        self.unwrapped = plain_label(self.tr("Shown unwrapped · R for the raw line"), "muted")
        self.unwrapped.setContentsMargins(0, 0, 8, 0)
        self.addWidget(self.summary)
        self.addWidget(self.message, 1)
        for widget in (self._percent, self.progress, self.unwrapped, self.encoding, self.position):
            self.addPermanentWidget(widget)
        self._timer = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._timer.timeout.connect(self.message.clear)

    def show_message(self, text: str) -> None:
        """Show a passing message beside the summary."""
        self.message.setText(text)
        self._timer.start()

    def describe(self, tab: LogTab | None) -> None:
        loaded = tab.loaded if tab else None
        self.progress.setVisible(loaded is not None)
        self._percent.setVisible(loaded is not None)
        if loaded is not None:
            self.progress.setValue(int(loaded * 100))
            self._percent.setText(self.tr("Analysing {0}%").format(int(loaded * 100)))
        shown = tab.files.shown if tab else None
        self.encoding.setVisible(shown is not None)
        self.unwrapped.setVisible(tab is not None and tab.pane.status.unwrapped)
        if tab is None or shown is None:
            self.summary.clear()
            self.position.clear()
            return
        self.summary.setText(" · ".join(self._summary(tab)))
        self.encoding.setText(shown.encoding)
        following = tab.pane.following
        self.position.setText(self.tr("following ●") if following else self._line(tab))
        set_role(self.position, "accent" if following else "muted")

    def _line(self, tab: LogTab) -> str:
        if tab.pane.view.selection is None:
            return ""  # no line is current
        line = self.tr("line {0:,}").format(tab.pane.file_line(tab.pane.current_line))
        if source := tab.pane.view.document.source_of(tab.pane.current_line):
            line = f"{source.label} · {line}"
        time = tab.pane.view.document.times.time_of(tab.pane.current_line)
        return f"{line} · {time.text()}" if time else line

    def _summary(self, tab: LogTab) -> list[str]:
        status = tab.pane.status
        parts = [phrases.lines(status.line_count)]
        if tab.complete or tab.state.analysis.problems:
            parts += tab.state.problem_counts
        if count := len(tab.marks.all):
            parts.append(plural(count, self.tr("1 mark"), self.tr("{0:,} marks")))
        if status.folded:
            parts.append(self.tr("{0} folded").format(phrases.lines(status.folded)))
        if status.filtered:
            parts.append(self.tr("filter keeps {0}").format(phrases.lines(status.kept)))
        if note := tab.marks.current_note():
            note = self.fontMetrics().elidedText(note, Qt.TextElideMode.ElideRight, _NOTE_WIDTH)
            parts.append(self.tr("note: {0}").format(note))
        return parts
