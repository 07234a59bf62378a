"""The part of the export dialog that lists what is hidden, and holds the user's corrections."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.report.redaction.choices import HiddenValue, RedactionChoices
from viewer.report.remembered import change_remembered, load_remembered
from viewer.ui.export.lists import MOST_HIDDEN_ROWS, HiddenList
from viewer.ui.export.remembered_dialog import RememberedDialog
from viewer.ui.widgets import button, plain_label


class RedactionPanel(QWidget):
    """Emits `changed()` when its `choices()` have. The `redact` box has its own signal."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._shown: set[str] = set()
        self._chosen: set[str] = set()  # for this export only
        self._remembered: frozenset[str] = frozenset()
        self.redact = QCheckBox(self.tr("&Redact private details"))
        self.redact.setChecked(True)
        self.list = HiddenList()
        self.list.hide()  # an empty list leaves its room to the problems
        self.list.toggled.connect(self._toggle)
        self.remembered_button = button("", self._edit_remembered, "link")
        self.note = plain_label(role="muted", wrap=True)
        self.error = plain_label(role="error", wrap=True)
        heading = QHBoxLayout()
        heading.addWidget(self.redact, 1)
        heading.addWidget(self.remembered_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(heading)
        layout.addWidget(self.list, 1)
        layout.addWidget(self.note)
        layout.addWidget(self.error)
        try:
            self._set_remembered(load_remembered())
        except FaultlensError as error:
            self._set_remembered((), translated(str(error)))

    def choices(self) -> RedactionChoices:
        hide = (self._chosen | self._remembered) - self._shown
        return RedactionChoices(frozenset(self._shown), frozenset(hide))

    def hide_texts(self, texts: Collection[str], *, remember: bool) -> None:
        """Hide some texts in this export, and if `remember` in every later one."""
        self._chosen.update(texts)
        self._shown.difference_update(texts)
        if remember:
            try:
                self._set_remembered(change_remembered(add=texts))
            except FaultlensError as error:
                self._set_remembered(self._remembered, translated(str(error)))
        self.changed.emit()

    def show_hidden(self, hidden: Sequence[HiddenValue]) -> None:
        """List what the export that is showing hides."""
        self.list.show_values(hidden)
        self.list.setVisible(bool(hidden))
        if not self.redact.isChecked():
            note = self.tr("Nothing is hidden: names, addresses and keys stay as the log has them.")
        elif len(hidden) > MOST_HIDDEN_ROWS:
            note = self.tr("These are the first {0:,} of {1:,} hidden values. This is best effort.")
        elif hidden:
            note = self.tr("Untick a value to show it. This is best effort: read before you share.")
        else:
            note = self.tr("Nothing to hide was found. This is best effort: read before you share.")
        self.note.setText(note.format(MOST_HIDDEN_ROWS, len(hidden)))

    def _toggle(self, value: str, is_hidden: bool) -> None:
        (self._shown.discard if is_hidden else self._shown.add)(value)
        self.changed.emit()

    def _edit_remembered(self) -> None:
        dialog = RememberedDialog(self._remembered, self)
        dialog.exec()
        dialog.deleteLater()
        self._chosen -= self._remembered.difference(dialog.texts)
        self._set_remembered(dialog.texts)
        self.changed.emit()

    def _set_remembered(self, texts: Collection[str], error: str = "") -> None:
        self._remembered = frozenset(texts)
        self.remembered_button.setText(self.tr("Always hidden ({0:,})…").format(len(texts)))
        self.remembered_button.setVisible(bool(texts))
        self.error.setText(error)
        self.error.setVisible(bool(error))
