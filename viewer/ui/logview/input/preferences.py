"""The commands that change the view's options: zoom, font, wrap, highlights and the editor."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFontDialog, QInputDialog

from viewer.system.desktop import DEFAULT_FONT_SIZE
from viewer.ui.logview.input.editor import installed_editor
from viewer.ui.logview.model.filters.terms import SavedFilter
from viewer.ui.logview.model.options import (
    FONT_SIZES,
    MOST_HIGHLIGHTS,
    Highlight,
    ViewOptions,
)
from viewer.ui.logview.paint.metrics import log_font
from viewer.ui.logview.view import LogView


class Preferences(QObject):
    """Holds the view's options. `changed` is emitted for the user's changes only."""

    changed = Signal(object)
    message = Signal(str)

    def __init__(self, view: LogView) -> None:
        super().__init__(view)
        self._view = view
        self.options = ViewOptions()

    def set_wrap(self, wrap: bool) -> None:
        self._change(replace(self.options, wrap=wrap))

    def set_short_headers(self, short: bool) -> None:
        self._change(replace(self.options, short_headers=short))

    def remember_search(self, text: str) -> None:
        self._change(self.options.remembering(text))

    def set_saved_filters(self, filters: tuple[SavedFilter, ...]) -> None:
        self._change(replace(self.options, saved_filters=filters))

    def zoom(self, steps: int) -> None:
        """Change the font's size by some points, or with 0 go back to the usual size."""
        size = self.options.font_size + steps if steps else DEFAULT_FONT_SIZE
        self._change(replace(self.options, font_size=_allowed(size)))

    def choose_font(self) -> None:
        dialog = QFontDialog(log_font(self.options), self._view)
        dialog.setWindowTitle(self.tr("Log Font"))
        dialog.setOption(QFontDialog.FontDialogOption.MonospacedFonts)
        if dialog.exec():
            font = dialog.selectedFont()
            size = _allowed(font.pointSize())
            self._change(replace(self.options, font_family=font.family(), font_size=size))
        dialog.deleteLater()

    def edit_highlights(self) -> None:
        from viewer.ui.logview.input.highlight_dialog import HighlightDialog

        dialog = HighlightDialog(self.options.highlights, self._view.theme, self._view)
        if dialog.exec():
            self._change(replace(self.options, highlights=dialog.highlights()))
        dialog.deleteLater()

    def toggle_highlight(self) -> None:
        """Highlight the selected words everywhere, or stop doing so."""
        text, earlier = self._view.selected_words(), self.options.highlights
        others = tuple(one for one in earlier if one.pattern != text)
        if not text:
            self.message.emit(self.tr("Select the words to highlight first."))
        elif others != earlier:
            self._change(replace(self.options, highlights=others))
        elif len(earlier) >= MOST_HIGHLIGHTS:
            self.message.emit(self.tr("There is no room for another highlight. Remove one first."))
        else:
            used = [one.colour for one in earlier]
            colour = min(range(len(self._view.theme.highlights)), key=used.count)
            added = Highlight(text, match_case=True, colour=colour)
            self._change(replace(self.options, highlights=(*earlier, added)))

    def choose_editor(self) -> None:
        command, accepted = QInputDialog.getText(
            self._view,
            self.tr("Editor"),
            self.tr("The command that opens a file at a line, such as: code --goto {file}:{line}"),
            text=self.options.editor_command or installed_editor(),
        )
        if accepted:
            self._change(replace(self.options, editor_command=command.strip()))

    def editor_command(self) -> str:
        """The user's editor. They are asked for one if none is set or installed."""
        if not (self.options.editor_command or installed_editor()):
            self.choose_editor()
        return self.options.editor_command or installed_editor()

    def _change(self, options: ViewOptions) -> None:
        if options != self.options:
            self.options = options
            self.changed.emit(options)


def _allowed(size: int) -> int:
    return min(max(size, FONT_SIZES[0]), FONT_SIZES[-1])
