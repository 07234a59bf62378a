"""The searchable list of every signature in force."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QUrl,
)
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QSplitter,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from viewer.diagnosis.authoring.user_files import delete_file, is_own
from viewer.diagnosis.catalogue import Catalogue, load_catalogue
from viewer.diagnosis.loader import load_file
from viewer.diagnosis.signature import Signature
from viewer.language import translated
from viewer.model import FaultlensError, Role
from viewer.system.user_folders import signatures_dir
from viewer.ui.signatures.details import SignatureDetails
from viewer.ui.signatures.watcher import SignatureWatcher
from viewer.ui.widgets import button, plain_label

_MOST_FAULTS = 4

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class CatalogueDialog(QDialog):
    """A search field, the table of signatures and the details of the selected one."""

    def __init__(self, folders: Sequence[Path], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._folders = folders
        self._catalogue = Catalogue(())
        self.setWindowTitle(self.tr("Signatures"))
        self.resize(1100, 620)
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Search, or paste a line from a log"))
        self.search.setAccessibleName(self.tr("Search signatures"))
        self.table = SignatureTable(self)
        self.view = self._table_view()
        self.details = SignatureDetails()
        self.faults = plain_label(role="error", wrap=True)
        self.faults.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.count_label = plain_label(role="muted")
        self.remove_button = button(self.tr("&Remove…"), self._remove)
        self._lay_out()
        self.search.textChanged.connect(self._apply_search)
        self.view.selectionModel().currentRowChanged.connect(self._show_current)
        watcher = SignatureWatcher(folders, self)
        watcher.changed.connect(self._reload)
        self._reload()

    def _table_view(self) -> QTreeView:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setObjectName("sheet")
        view.setAccessibleName(self.tr("Signatures"))
        view.setStyleSheet("QTreeView::item { padding: 4px; }")
        view.setModel(self.table)
        header = view.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, characters in ((1, 14), (2, 14), (3, 9)):
            header.resizeSection(column, view.fontMetrics().horizontalAdvance("x") * characters)
        return view

    def _lay_out(self) -> None:
        panes = QSplitter(childrenCollapsible=False, handleWidth=10)
        panes.addWidget(self.view)
        panes.addWidget(self.details)
        panes.setSizes([640, 420])
        footer = QHBoxLayout()
        footer.addWidget(self.count_label, 1)
        footer.addWidget(self.remove_button)
        footer.addWidget(button(self.tr("Open My &Folder"), self._open_folder))
        footer.addWidget(button(self.tr("Close"), self.reject))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setSpacing(10)
        layout.addWidget(self.search)
        layout.addWidget(panes, 1)
        layout.addWidget(self.faults)
        layout.addLayout(footer)

    def _reload(self) -> None:
        try:
            self._catalogue = load_catalogue(self._folders)
            faults = [translated(str(each)) for each in self._catalogue.faults]
        except FaultlensError as error:  # a folder has gone since the window opened
            self._catalogue = load_catalogue()
            faults = [translated(str(error))]
        if len(faults) > _MOST_FAULTS:
            more = self.tr("`faultlens signatures check` lists all {0} faults.").format(len(faults))
            faults[_MOST_FAULTS - 1 :] = [more]
        self._show_faults("\n".join(faults))
        current = self._current()
        self._apply_search()
        ids = [signature.id for signature in self.table.shown]
        if current and current.id in ids:
            self.view.setCurrentIndex(self.table.index(ids.index(current.id), 0))

    def _apply_search(self) -> None:
        self.table.show(self._catalogue, self.search.text())
        counts = len(self.table.shown), len(self._catalogue.signatures)
        self.count_label.setText(self.tr("{0} of {1} signatures").format(*counts))
        self.view.setCurrentIndex(self.table.index(0, 0))
        self._show_current()

    def _current(self) -> Signature | None:
        index = self.view.currentIndex()
        return self.table.shown[index.row()] if index.isValid() else None

    def _show_current(self) -> None:
        signature = self._current()
        self.details.show_signature(signature)
        self.remove_button.setEnabled(signature is not None and _is_removable(signature))

    def _remove(self) -> None:
        signature = self._current()
        if signature is None:
            return
        choices = QMessageBox.StandardButton
        question = QMessageBox(self, textFormat=Qt.TextFormat.PlainText)
        question.setWindowTitle(self.tr("Remove Signature"))
        question.setText(self.tr("Delete the file {0}?").format(signature.file))
        question.setStandardButtons(choices.Yes | choices.Cancel)
        question.setDefaultButton(choices.Cancel)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.accepted.connect(lambda: self._delete_file(Path(signature.file)))
        question.open()

    def _delete_file(self, file: Path) -> None:
        try:
            delete_file(file)
        except FaultlensError as error:
            self._show_faults(translated(str(error)))
        else:
            self._reload()

    def _open_folder(self) -> None:
        folder = signatures_dir()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._show_faults(self.tr("Cannot make {0}: {1}.").format(folder, error.strerror))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder.absolute()))):
            self._show_faults(self.tr("No file manager would open {0}.").format(folder))

    def _show_faults(self, text: str) -> None:
        self.faults.setText(text)
        self.faults.setVisible(bool(text))


class SignatureTable(QAbstractTableModel):
    """The table's model: the user's signatures first, then the built-in ones by vendor."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shown: list[Signature] = []
        self._headings = (self.tr("Signature"), self.tr("Vendor"), self.tr("Role"), self.tr("From"))
        self._roles = {
            Role.CAUSE: self.tr("cause"),
            Role.CONSEQUENCE: self.tr("consequence"),
            Role.HARMLESS: self.tr("harmless"),
        }

    def show(self, catalogue: Catalogue, query: str) -> None:
        """List the signatures that hold every word of the query, or match it as a log line."""
        words = query.casefold().split()
        pasted = catalogue.matching(query)
        found = [
            each
            for each in catalogue.signatures
            if each in pasted or not words or self._holds(each, words)
        ]
        found.sort(key=lambda each: (each not in pasted, not each.user, each.vendor, each.id))
        self.beginResetModel()
        self.shown = found
        self.endResetModel()

    def _holds(self, signature: Signature, words: list[str]) -> bool:
        """Whether a signature has all the words, in English or in the window's language."""
        advice = (signature.title, signature.explanation, *(fix.text for fix in signature.fixes))
        shown = (*self._cells(signature), *map(signature.wording, advice))
        conditions = (text for fix in signature.fixes for text in fix.when)
        texts = (signature.id, signature.match, *advice, *shown, *conditions, *signature.examples)
        text = "\n".join(texts).casefold()
        return all(word in text for word in words)

    def _cells(self, signature: Signature) -> tuple[str, str, str, str]:
        return (
            signature.wording(signature.title).replace("`", "") or signature.id,
            signature.vendor,
            self._roles[signature.role],
            self.tr("user") if signature.user else self.tr("built-in"),
        )

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        return self._cells(self.shown[index.row()])[index.column()]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None


def _is_removable(signature: Signature) -> bool:
    """Whether a signature is alone in a file of the user's. Removing deletes the whole file."""
    if not signature.user or not is_own(Path(signature.file)):
        return False
    signatures, faults, phrases = load_file(Path(signature.file))
    return len(signatures) == 1 and not (faults or phrases)
