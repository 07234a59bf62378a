"""The catalogue as the rows of a table, narrowed by a search."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from viewer.diagnosis.catalogue import Catalogue
from viewer.diagnosis.signature import Signature
from viewer.model import Role

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class SignatureTable(QAbstractTableModel):
    """The user's signatures first, then the built-in ones by vendor."""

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
        """The signatures that hold every word of the query, or that match it as a log line."""
        words = query.casefold().split()
        pasted = catalogue.matching(query)
        found = [
            each for each in catalogue.signatures if each in pasted or self._holds(each, words)
        ]
        found.sort(key=lambda each: (each not in pasted, not each.user, each.vendor, each.id))
        self.beginResetModel()
        self.shown = found
        self.endResetModel()

    def _holds(self, signature: Signature, words: list[str]) -> bool:
        texts = (signature.id, signature.match, signature.explanation, *self._cells(signature))
        text = "\n".join((*texts, *signature.fixes, *signature.examples)).casefold()
        return all(word in text for word in words)

    def _cells(self, signature: Signature) -> tuple[str, str, str, str]:
        return (
            signature.title.replace("`", "") or signature.id,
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
