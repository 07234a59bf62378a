"""The log pane's commands and their keys, in one table."""

from __future__ import annotations

from collections.abc import Container

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from viewer.ui.actions import Actions
from viewer.ui.logview.view import LogView

_TOGGLES = ("wrap", "short_headers", "follow", "problems_only", "differences_only", "raw_line")
# Their keys mean something else in a list or on a button, so they work in the log only.
_LOCAL = ("select_all", "toggle_fold", "dismiss")
_NEED_WORDS = ("highlight", "find_all", "show_selected", "hide_selected")
_MENUS = {
    "edit": "copy select_all | find find_next find_previous find_all"
    " | highlight highlights | edit editor",
    "more_filters": "show_selected hide_selected type_show_term type_hide_term"
    " | switch_terms saved_filters | only_stream only_before ignore_above",
    "view": "problems_only differences_only filter more_filters clear_filter"
    " | toggle_fold fold_all unfold_all fold_noise"
    " | follow wrap short_headers raw_line | zoom_in zoom_out zoom_reset font",
    "go": "go_to_line go_to_time top end | next_silence previous_silence"
    " | toggle_mark next_mark previous_mark",
    "context": "copy highlight find_all edit | toggle_fold toggle_mark raw_line"
    " | show_selected hide_selected only_stream ignore_above",
}


class LogCommands(Actions):
    """The pane's actions, by name. Most keys work anywhere in the window while the pane shows."""

    def __init__(self, pane: QWidget, view: LogView) -> None:
        super().__init__(pane)
        self._pane, self._view = pane, view
        self._make(self._table(), _TOGGLES)
        for name, action in self._actions.items():
            if name in _LOCAL:
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            (view if name in _LOCAL else pane).addAction(action)
        self["more_filters"].setMenu(self._menu("more_filters"))

    def groups(self, menu: str) -> list[list[QAction]]:
        """The actions of a menu, such as "edit", "view" or "go", to be set apart by group."""
        return [[self[name] for name in group.split()] for group in _MENUS[menu].split("|")]

    def context_menu(self, line: int, has_file_to_edit: bool) -> QMenu:
        """A menu of the commands that apply to a line and the selection."""
        view = self._view
        applies = {
            **dict.fromkeys(_NEED_WORDS, view.selected_words()),
            "edit": has_file_to_edit,
            "toggle_fold": view.document.foldables(line),
            "only_stream": view.document.lines[line].parts.stream or view.document.sources,
        }
        unusable = [self[name] for name, needed in applies.items() if not needed]
        return self._menu("context", unusable)

    def _menu(self, name: str, left_out: Container[QAction] = ()) -> QMenu:
        menu = QMenu(self._pane)
        for group in self.groups(name):
            menu.addSeparator()
            menu.addActions([action for action in group if action not in left_out])
        return menu

    def _table(self) -> list[tuple[str, ...]]:
        return [
            ("copy", self.tr("&Copy"), "Ctrl+C", "Ctrl+Ins"),
            ("select_all", self.tr("Select &All"), "Ctrl+A"),
            ("find", self.tr("&Find…"), "Ctrl+F", "/"),
            ("find_next", self.tr("Find &Next"), "F3", "N"),
            ("find_previous", self.tr("Find &Previous"), "Shift+F3", "Shift+N"),
            ("find_all", self.tr("Find in A&ll Files…"), "Ctrl+Shift+A"),
            ("dismiss", self.tr("Close the Find Bar"), "Esc"),
            ("highlight", self.tr("&Highlight Selected Text"), "H"),
            ("highlights", self.tr("H&ighlights…"), "Shift+H"),
            ("edit", self.tr("Open in &Editor"), "F4"),
            ("editor", self.tr("Choose E&ditor…")),
            ("problems_only", self.tr("&Problems Only"), "P"),
            ("differences_only", self.tr("Differences Onl&y"), "D"),
            ("filter", self.tr("F&ilter…"), "Ctrl+Shift+F"),
            ("more_filters", self.tr("More Filters")),
            ("show_selected", self.tr("Show Lines with the Selected Text"), "A"),
            ("hide_selected", self.tr("Hide Lines with the Selected Text"), "X"),
            ("type_show_term", self.tr("Type a Term to Show"), "Shift+A"),
            ("type_hide_term", self.tr("Type a Term to Hide"), "Shift+X"),
            ("switch_terms", self.tr("Switch All Terms On or Off"), "Alt+0"),
            ("saved_filters", self.tr("Saved Filters")),
            ("only_stream", self.tr("Only This &Stream"), "S"),
            ("only_before", self.tr("Only the 30 s &Before This Line"), "B"),
            ("ignore_above", self.tr("Ignore Everything &Above Here"), "I"),
            ("clear_filter", self.tr("&Clear the Filter"), "Shift+P"),
            ("toggle_fold", self.tr("Fold or &Unfold"), "Space", "Return", "Enter"),
            ("fold_all", self.tr("F&old All"), "Ctrl+["),
            ("unfold_all", self.tr("U&nfold All"), "Ctrl+]"),
            ("fold_noise", self.tr("&Reset Folds"), "Ctrl+\\"),
            ("follow", self.tr("&Follow"), "F"),
            ("wrap", self.tr("&Wrap Long Lines"), "W"),
            ("short_headers", self.tr("Shorten Long &Headers"), "T"),
            ("raw_line", self.tr("Raw Line"), "R"),
            ("zoom_in", self.tr("&Zoom In"), "Ctrl++", "Ctrl+="),
            ("zoom_out", self.tr("Zoo&m Out"), "Ctrl+-"),
            ("zoom_reset", self.tr("Usual Siz&e"), "Ctrl+0"),
            ("font", self.tr("Fon&t…")),
            ("go_to_line", self.tr("&Line…"), "Ctrl+G", "Ctrl+L"),
            ("go_to_time", self.tr("Time…"), "Ctrl+T"),
            ("next_silence", self.tr("Next Silence"), "Q"),
            ("previous_silence", self.tr("Previous Silence"), "Shift+Q"),
            ("top", self.tr("&Top"), "Ctrl+Home", "G"),
            ("end", self.tr("En&d"), "Ctrl+End", "Shift+G"),
            ("toggle_mark", self.tr("&Mark or Unmark Line"), "M"),
            ("next_mark", self.tr("&Next Mark"), "]"),
            ("previous_mark", self.tr("&Previous Mark"), "["),
        ]
