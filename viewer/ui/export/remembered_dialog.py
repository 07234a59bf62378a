"""The texts that are hidden in every export, and forgetting them."""

from collections.abc import Collection

from PySide6.QtWidgets import QAbstractItemView, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from viewer.language import translated
from viewer.model import FaultlensError
from viewer.report.remembered import change_remembered, remembered_path
from viewer.ui.export.lists import SheetList
from viewer.ui.widgets import button, plain_label, set_role


class RememberedDialog(QDialog):
    """Lists the remembered texts. `texts` holds those that are left."""

    def __init__(self, texts: Collection[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Always Hidden"))
        self.resize(520, 340)
        self.texts = sorted(texts)
        self.list = SheetList(self.windowTitle())
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.itemSelectionChanged.connect(self._enable_buttons)
        about = self.tr(
            "These are hidden in every redacted export, on the command line too. "
            "They are kept in {0}."
        )
        self.note = plain_label(about.format(remembered_path()), "muted", wrap=True)
        self.forget_button = button(self.tr("&Forget"), self._forget_selected)
        self.forget_all_button = button(self.tr("Forget &All"), lambda: self._forget(self.texts))
        buttons = QHBoxLayout()
        buttons.addWidget(self.forget_button)
        buttons.addWidget(self.forget_all_button)
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Close"), self.accept))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 16)
        layout.addWidget(self.note)
        layout.addWidget(self.list, 1)
        layout.addLayout(buttons)
        self._fill()

    def _fill(self) -> None:
        self.list.clear()
        for text in self.texts:
            self.list.add_row(text)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        self.forget_button.setEnabled(bool(self.list.selectedItems()))
        self.forget_all_button.setEnabled(bool(self.texts))

    def _forget_selected(self) -> None:
        self._forget([self.texts[self.list.row(item)] for item in self.list.selectedItems()])

    def _forget(self, texts: Collection[str]) -> None:
        try:
            self.texts = sorted(change_remembered(forget=texts))
        except FaultlensError as error:
            self.note.setText(translated(str(error)))
            set_role(self.note, "error")
        self._fill()
