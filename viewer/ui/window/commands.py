"""The window's commands and their keys, in one table. The log pane brings its own."""

from PySide6.QtWidgets import QWidget

from viewer.ui.actions import Actions

_TOGGLES = ("show_problems", "show_diagnosis", "show_lower", "show_timeline")


class WindowCommands(Actions):
    """Actions by name. Their keys work wherever the focus is in the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._make(self._table(), _TOGGLES)
        window.addActions(list(self._actions.values()))

    def trigger(self, name: str) -> None:
        self._actions[name].trigger()

    def enable(self, names: str, condition: object) -> None:
        """Let the commands in the space-separated `names` be used only if `condition` holds."""
        for name in names.split():
            self._actions[name].setEnabled(bool(condition))

    def _table(self) -> list[tuple[str, ...]]:
        return [
            ("open_files", self.tr("&Open…"), "Ctrl+O"),
            ("open_folder", self.tr("Open &Folder…"), "Ctrl+Shift+O"),
            ("clear_recent", self.tr("&Clear Recent Logs and Their Marks")),
            ("reopen_tabs", self.tr("Reopen the Last Tabs"), "Ctrl+Shift+T"),
            ("paste", self.tr("Paste as a New &Log"), "Ctrl+V"),
            ("run", self.tr("&Run…"), "Ctrl+R"),
            ("stop", self.tr("S&top"), "Ctrl+."),
            ("rerun", self.tr("Rer&un"), "Ctrl+Shift+R"),
            ("save_output", self.tr("&Save Output…"), "Ctrl+S"),
            ("reload", self.tr("Re&load"), "F5"),
            ("compare", self.tr("Compare with a &Good Run…"), "Ctrl+B"),
            ("compare_folder", self.tr("Compare with a Good Run's Fol&der…")),
            ("stop_comparing", self.tr("Stop Co&mparing")),
            ("export", self.tr("&Export…"), "Ctrl+E"),
            ("close_tab", self.tr("&Close Tab"), "Ctrl+W"),
            ("quit", self.tr("&Quit"), "Ctrl+Q"),
            ("show_problems", self.tr("Problem &List"), "F9"),
            ("show_diagnosis", self.tr("&Diagnosis Pane"), "Shift+F9"),
            ("show_lower", self.tr("Lower Pane"), "Ctrl+J"),
            ("show_timeline", self.tr("Timeline"), "Ctrl+5"),
            ("show_matches", self.tr("Matches"), "Ctrl+6"),
            ("show_marks", self.tr("Marks"), "Ctrl+7"),
            ("show_differences", self.tr("Differences"), "Ctrl+4"),
            ("back", self.tr("Back"), "Alt+Left"),
            ("forward", self.tr("Forward"), "Alt+Right"),
            ("next_error", self.tr("Next &Error"), "F6", "E"),
            ("previous_error", self.tr("Previous E&rror"), "Shift+F6", "Shift+E"),
            ("next_new_error", self.tr("Ne&xt New Error"), "F8"),
            ("next_occurrence", self.tr("Next &Occurrence"), "F7", "O"),
            ("previous_occurrence", self.tr("Previous Occ&urrence"), "Shift+F7", "Shift+O"),
            ("go_to_cause", self.tr("&Cause of This Problem"), "C"),
            ("go_to_outcome", self.tr("Ho&w the Run Ended"), "U"),
            ("earlier_runs", self.tr("Earlier Run&s"), "Shift+U"),
            ("edit_note", self.tr("Mark with a Note…"), "Shift+M"),
            ("next_file", self.tr("Next &File"), "Alt+Down"),
            ("previous_file", self.tr("Previous F&ile"), "Alt+Up"),
            ("next_tab", self.tr("Next Ta&b"), "Ctrl+Tab", "Ctrl+PgDown"),
            ("previous_tab", self.tr("Previous T&ab"), "Ctrl+Shift+Tab", "Ctrl+PgUp"),
            ("focus_problems", self.tr("Focus the &Problem List"), "Ctrl+1"),
            ("focus_log", self.tr("Focus the &Log"), "Ctrl+2"),
            ("focus_diagnosis", self.tr("Focus the &Diagnosis"), "Ctrl+3"),
            ("copy_problem", self.tr("&Copy Problem as Markdown"), "Ctrl+Shift+C"),
            ("mark_cause", self.tr("&Mark This Line as the Cause"), "Ctrl+K"),
            ("unmark_cause", self.tr("&Undo the Marked Cause"), "Ctrl+Shift+K"),
            ("create_signature", self.tr("Create &Signature from This Problem…")),
            ("signature_from_line", self.tr("Create Signature from This L&ine…")),
            ("treat_as_harmless", self.tr("Treat as &Harmless")),
            ("undo_harmless", self.tr("U&ndo Treat as Harmless")),
            ("catalogue", self.tr("Signature Cata&logue…")),
            ("shortcuts", self.tr("&Keyboard Shortcuts"), "F1", "?"),
            ("about", self.tr("&About Faultlens")),
        ]
