"""The menu bar: the window's commands, with those of the log pane that is showing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from viewer.language import LANGUAGES
from viewer.ui.logview.pane import LogPane
from viewer.ui.settings import Settings
from viewer.ui.theme.appearance import SYSTEM
from viewer.ui.theme.colours import DARK, LIGHT
from viewer.ui.widgets import caption
from viewer.ui.window.commands import WindowCommands
from viewer.ui.window.welcome import examples

_ENCODINGS = (
    *("UTF-8", "UTF-16-LE", "UTF-16-BE", "GB18030", "Big5"),
    *("Shift_JIS", "EUC-KR", "Windows-1251", "Windows-1252"),
)


class Menus(QObject):
    """Fills the menu bar.

    Signals: `path_chosen(path)`, `encoding_chosen(name or None)`, `theme_chosen(name)` and
    `language_chosen(name)`, where an empty name stands for the system's.
    """

    path_chosen = Signal(object)
    encoding_chosen = Signal(object)
    theme_chosen = Signal(str)
    language_chosen = Signal(str)

    def __init__(self, bar: QMenuBar, commands: WindowCommands, settings: Settings) -> None:
        super().__init__(bar)
        self._commands = commands
        self._settings = settings
        titles = (self.tr("&File"), self.tr("&Edit"), self.tr("&View"), self.tr("&Go"))
        self.all = [QMenu(title, bar) for title in (*titles, self.tr("&Problem"), self.tr("&Help"))]
        file, self._edit, self._view, self._go, self.problem, help_menu = self.all
        for menu in self.all:
            bar.addMenu(menu)

        self._recent = QMenu(self.tr("Open Rece&nt"), file)
        self._recent.aboutToShow.connect(self._list_recent)
        self._examples = QMenu(self.tr("Open an E&xample"), help_menu)
        for path in examples():
            self._add_path(self._examples, path, Path(path).name)
        self.encoding = QMenu(self.tr("Enco&ding"), file)
        encodings = [(self.tr("&Detect"), None), *((name, name) for name in _ENCODINGS)]
        _choices(self.encoding, encodings, None).triggered.connect(
            lambda action: self.encoding_chosen.emit(action.data())
        )
        self._theme = QMenu(self.tr("Theme"), self._view)
        themes = [
            (self.tr("&System"), SYSTEM),
            (self.tr("&Light"), LIGHT),
            (self.tr("&Dark"), DARK),
        ]
        _choices(self._theme, themes, settings.theme).triggered.connect(
            lambda action: self.theme_chosen.emit(action.data())
        )
        self.language = QMenu(self.tr("Language"), self._view)
        languages = [(self.tr("&System"), ""), *((name, code) for code, name in LANGUAGES.items())]
        _choices(self.language, languages, settings.language).triggered.connect(
            lambda action: self.language_chosen.emit(action.data())
        )
        self._focus = QMenu(self.tr("Tabs and Pane&s"), self._go)
        focusing = self._named("focus_problems focus_log focus_diagnosis")
        _fill(self._focus, self._named("next_tab previous_tab"), focusing)
        self._pages = QMenu(self.tr("Open in the Lower Pane"), self._view)
        self._pages.addActions(
            self._named("show_timeline show_matches show_marks show_differences")
        )

        _fill(
            file,
            [
                *self._named("open_files open_folder"),
                self._recent.menuAction(),
                commands["reopen_tabs"],
            ],
            self._named("run stop rerun save_output"),
            [*self._named("reload"), self.encoding.menuAction()],
            self._named("compare compare_folder stop_comparing export"),
            self._named("close_tab quit"),
        )
        _fill(
            self.problem,
            self._named("copy_problem"),
            self._named("mark_cause unmark_cause"),
            self._named("create_signature signature_from_line treat_as_harmless undo_harmless"),
            self._named("catalogue"),
        )
        _fill(
            help_menu,
            [*self._named("shortcuts"), self._examples.menuAction()],
            self._named("about"),
        )

    def set_pane(self, pane: LogPane | None) -> None:
        def its(menu: str) -> list[list[QAction]]:
            return pane.commands.groups(menu) if pane else []

        marking = [pane.commands["toggle_mark"], self._commands["edit_note"]] if pane else []
        _fill(self._edit, *its("edit"), marking, self._named("paste"))
        panes = self._named("show_problems show_diagnosis show_lower")
        panes += [self._pages.menuAction(), self._theme.menuAction(), self.language.menuAction()]
        _fill(self._view, *its("view"), panes)
        _fill(
            self._go,
            self._named("back forward"),
            self._named("go_to_outcome earlier_runs"),
            self._named("next_error previous_error next_new_error"),
            self._named("go_to_cause next_occurrence previous_occurrence"),
            *([it for it in group if it not in marking] for group in its("go")),
            [*self._named("next_file previous_file"), self._focus.menuAction()],
        )

    def check_encoding(self, encoding: str | None) -> None:
        for action in self.encoding.actions():
            action.setChecked(action.data() == encoding)

    def _named(self, names: str) -> list[QAction]:
        return [self._commands[name] for name in names.split()]

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._settings.recent_files:
            self._add_path(self._recent, path, path if len(path) <= 80 else f"…{path[-79:]}")
        self._recent.addSeparator()
        self._recent.addAction(self._commands["clear_recent"])

    def _add_path(self, menu: QMenu, path: str, text: str) -> None:
        menu.addAction(caption(text)).triggered.connect(lambda: self.path_chosen.emit(path))


def _fill(menu: QMenu, *groups: Sequence[QAction]) -> None:
    for action in menu.actions():
        menu.removeAction(action)
        if action.isSeparator():
            action.deleteLater()
    for group in filter(None, groups):
        if menu.actions():
            menu.addSeparator()
        menu.addActions(group)


def _choices(
    menu: QMenu, choices: Iterable[tuple[str, str | None]], current: str | None
) -> QActionGroup:
    group = QActionGroup(menu)
    for text, value in choices:
        action = group.addAction(menu.addAction(text))
        action.setData(value)
        action.setCheckable(True)
        action.setChecked(value == current)
    return group
