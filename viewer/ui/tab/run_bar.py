"""The bar above a command's output."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from viewer.diagnosis.exit_status import killing_signal, status_text
from viewer.engine.live.events import CommandState, Phase
from viewer.model import Outcome
from viewer.system.command_lines import join_command
from viewer.ui.widgets import ElidedLabel, button, plain_label, set_role, tooltip


class RunBar(QFrame):
    """Shows a command's state, elapsed time and progress.

    Its buttons emit `requested` with "stop", "rerun" or "save_output".
    """

    requested = Signal(str)

    def __init__(self, command: Sequence[str]) -> None:
        super().__init__()
        self.setObjectName("strip")
        self._state: CommandState | None = None
        self.phase = plain_label(self.tr("Starting"))
        self._elapsed = plain_label(role="muted")
        self._steps = plain_label(role="muted")
        self._progress = QProgressBar()
        self._progress.setAccessibleName(self.tr("Progress of the command"))
        self._progress.setTextVisible(False)
        self._progress.setFixedWidth(160)
        self._stop = button(self.tr("Stop"), lambda: self.requested.emit("stop"), "small")
        rerun = button(self.tr("Rerun"), lambda: self.requested.emit("rerun"), "small")
        save = button(self.tr("Save Output…"), lambda: self.requested.emit("save_output"), "small")
        line = ElidedLabel("muted")
        line.setText(join_command(command))
        line.setToolTip(tooltip(line.text()))

        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 6, 8, 6)
        layout.setSpacing(8)
        layout.addWidget(self.phase)
        layout.addWidget(self._elapsed)
        layout.addSpacing(6)
        layout.addWidget(line, 1)
        for widget in (self._progress, self._steps, self._stop, rerun, save):
            layout.addWidget(widget)
        self._progress.hide()
        self._clock = QTimer(self, interval=500)
        self._clock.timeout.connect(self._tick)

    def set_state(self, state: CommandState) -> None:
        self._state = state
        running = state.phase is Phase.RUNNING
        self.phase.setText(self._describe(state))
        self._stop.setEnabled(running)
        self._progress.setVisible(state.progress is not None)
        self._steps.setVisible(state.progress is not None)
        outcome = _outcome(state)
        set_role(self._progress, outcome.value)
        set_role(self.phase, "error" if outcome is Outcome.FAILED else "")
        if state.progress:
            done, total = state.progress
            # A build tool leaves out the steps that turn out not to be needed.
            share = 100 if outcome is Outcome.SUCCEEDED else 100 * done // max(total, 1)
            self._progress.setValue(min(100, share))
            self._steps.setText(f"{done}%" if total == 100 else f"{done}/{total}")
        if not running:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
        self._tick()

    def _describe(self, state: CommandState) -> str:
        if state.phase is Phase.RUNNING:
            return self.tr("Running")
        if state.phase is Phase.STOPPED:
            return self.tr("Stopped")
        if name := killing_signal(state.status or 0):
            return self.tr("Killed by {0}").format(name)
        return self.tr("Exit status {0}").format(status_text(state.status or 0))

    def _tick(self) -> None:
        if self._state:
            minutes, seconds = divmod(round(self._state.elapsed), 60)
            hours, minutes = divmod(minutes, 60)
            start = f"{hours}:{minutes:02}" if hours else str(minutes)
            self._elapsed.setText(f"{start}:{seconds:02}")


def _outcome(state: CommandState) -> Outcome:
    if state.phase is Phase.EXITED:
        return Outcome.FAILED if state.status else Outcome.SUCCEEDED
    return Outcome.RUNNING if state.phase is Phase.RUNNING else Outcome.INTERRUPTED
