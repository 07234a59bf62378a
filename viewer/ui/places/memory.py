"""Restores what is remembered of a tab's log, and stores it again soon after it changes."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from viewer.engine.live import events
from viewer.language import translated
from viewer.model import FaultlensError, Problem, Severity, without_groups
from viewer.ui.app.autosave import LAST_WAIT_S
from viewer.ui.places import store
from viewer.ui.places.digest import Digest
from viewer.ui.places.encoding import stored_encoding
from viewer.ui.places.marks import Marks
from viewer.ui.places.names import StoredNames, lasting_paths
from viewer.ui.places.position import ReadingPosition
from viewer.ui.places.stored import MOST_ERRORS, StoredFile, StoredLog
from viewer.ui.tab.files import LogFiles
from viewer.ui.tab.state import TabState


class LogMemory(QObject):
    """Keeps one tab and its `StoredLog` in step.

    What is stored of a file waits until the tab has that file and its digest matches. Meanwhile it
    stays stored. Names are the tab's, except in a `StoredLog`.

    Attributes:
        paths: what the log is remembered by. A command, a pipe or pasted text has none.
        encoding: the one that the user has chosen, now or last time.

    Signals:
        cause_restored: the user had marked a cause: the problem, the file and the line.
        settled: the analysis has caught up, and the user is still at the restored position. It
            gives the first error that the log did not have last time, or None.
    """

    cause_restored = Signal(object, str, int)
    settled = Signal(object)

    def __init__(
        self, target: events.Target, state: TabState, files: LogFiles, marks: Marks, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._state, self._files, self._marks = state, files, marks
        self.paths = lasting_paths(target)
        self.encoding = stored_encoding(target)
        self._names = StoredNames(target)
        self._loaded = store.load_log(self.paths) if self.paths else StoredLog()
        self._saved = self._seen = self._loaded  # as last saved, and as at the last look
        self._waiting = {self._names.shown(name): it for name, it in self._loaded.files.items()}
        self._waiting_causes: dict[str, StoredFile] = {}  # for the analysis
        self._restored: ReadingPosition | None = None  # until the analysis has caught up
        self._digests: dict[str, Digest] = {}
        self._problems: Sequence[Problem] = ()  # without the user's causes
        marks.changed.connect(self._take_first_digests)

    def note(self, batch: Sequence[events.Event]) -> None:
        """Restore what can be, after the tab has handled some events."""
        is_whole = False  # all that the files hold has come
        for event in batch:
            if isinstance(event, events.Analysed):
                self._problems, is_whole = event.analysis.problems, event.caught_up
            elif isinstance(event, events.Opened):
                is_whole = False
        for name in [name for name in self._waiting if name in self._files.by_name]:
            self._try_file(name, is_whole=is_whole)
        if is_whole:
            self._restore_causes()
            self._settle()
            self._take_first_digests()

    def forget(self, name: str) -> None:
        """Note that a file has started again or gone."""
        self._digests.pop(name, None)
        self._waiting_causes.pop(name, None)

    def save_if_due(self, wait_s: float) -> None:
        """Save a change of the marks, and any other once it has lasted since the last call.

        Raises FaultlensError if that fails.
        """
        earlier, self._seen = self._seen, self._snapshot()
        is_due = self._seen == earlier or _marks_of(self._seen) != _marks_of(self._saved)
        if is_due and self._seen != self._saved:
            self._save(wait_s)

    def close(self) -> None:
        """Save for the last time."""
        try:
            self._save(LAST_WAIT_S)
        except FaultlensError as error:
            self._files.pane.message.emit(translated(str(error)))

    def _save(self, wait_s: float) -> None:
        for name in self._names_in_use():
            self._extend_digest(name)
        log, before = self._snapshot(), self._saved
        if log != before:
            store.change_log(self.paths, lambda it: log.merged(before, it, self._holds), wait_s)
            self._saved = log

    def _path_of(self, name: str) -> Path:
        """The file to hash. The original is the same in whatever encoding it is read."""
        return self._names.original(name) or self._files.path_of(name)

    def _holds(self, stored_name: str, stored: StoredFile) -> bool:
        name = self._names.shown(stored_name)
        return name not in self._files.by_name or stored.digest.matches(self._path_of(name))

    def _try_file(self, name: str, *, is_whole: bool) -> None:
        stored, path = self._waiting[name], self._path_of(name)
        is_ready = self._files.by_name[name].is_unwrapped or not stored.is_unwrapped
        found = Digest.of(path, stored.digest.size) if is_ready else None
        if found or is_whole:
            del self._waiting[name]
        if found != stored.digest:
            return
        self._digests[name], self._waiting_causes[name] = found, stored
        self._marks.add(name, stored.marks)
        position = self._loaded.position
        if position and position.file == self._names.stored(name):
            self._restore_view(position._replace(file=name))

    def _restore_view(self, position: ReadingPosition) -> None:
        pane = self._files.pane
        if pane.follow.user_in_control:
            return
        # At the end of a log that has been sound, the view is still to go to its first error.
        if self._loaded.errors or not position.is_following:
            pane.follow.user_moved()
        self._files.return_to(position)
        if self._loaded.filter:
            pane.restore_filter(self._loaded.filter, self._names.shown)
            self._files.return_to(position)  # which the filter may have moved or hidden
        self._restored = position

    def _restore_causes(self) -> None:
        waiting, self._waiting_causes = self._waiting_causes, {}
        for problem in without_groups(self._problems) if waiting else ():
            for name, stored in waiting.items():
                if line := stored.causes.get(problem.fingerprint):
                    self.cause_restored.emit(problem, name, line)

    def _settle(self) -> None:
        restored, self._restored = self._restored, None
        if restored and (here := self._files.position()) and here.is_at(restored):
            new = (it for key, it in self._errors().items() if key not in self._loaded.errors)
            self.settled.emit(next(new, None))

    def _errors(self) -> dict[str, Problem]:
        """The errors of the last run. One that comes again in a later run has another hash."""
        errors = {}
        for problem in without_groups(self._problems):
            if problem.severity is Severity.ERROR and problem.earlier_run is None:
                place = (self._names.stored(problem.cause.file), problem.cause.line)
                key = hashlib.sha256(ascii((problem.fingerprint, place)).encode()).hexdigest()
                errors[key[:12]] = problem
                if len(errors) == MOST_ERRORS:
                    break
        return errors

    def _names_in_use(self) -> set[str]:
        """The files that a mark, a cause or the position points into."""
        position = self._files.position()
        if not (self.paths and position):
            return set()
        causes = (override.cause.file for override in self._state.overrides.values())
        names = {position.file, *(mark.file for mark in self._marks.all), *causes}
        return (names & self._files.by_name.keys()) - self._waiting.keys()

    def _take_first_digests(self) -> None:
        """Hash a file while it is the one that the user sees: later it may have been replaced."""
        for name in self._names_in_use() - self._digests.keys():
            self._extend_digest(name)

    def _extend_digest(self, name: str) -> None:
        """Take in what a file has gained. One that was replaced keeps the digest that it fails."""
        path, old = self._path_of(name), self._digests.get(name)
        with suppress(OSError):
            is_due = old is None or (path.stat().st_size > old.size and old.matches(path))
            if is_due and (digest := Digest.of(path)):
                self._digests[name] = digest

    def _snapshot(self) -> StoredLog:
        """What there is to remember now."""
        if not (self.paths and self._files.by_name):
            return self._saved
        self._take_first_digests()
        known = (name for name in self._digests if name in self._files.by_name)
        files = {name: self._stored_file(name) for name in known} | self._waiting
        log = replace(self._loaded, files={self._names.stored(name): files[name] for name in files})
        pane, position = self._files.pane, self._files.position()
        if position and (pane.follow.user_in_control or pane.following or self.encoding):
            errors = frozenset(self._errors())
            log = replace(
                log,
                position=position._replace(file=self._names.stored(position.file)),
                filter=pane.stored_filter(self._names.stored),
                errors=errors if self._state.caught_up else errors | self._loaded.errors,
                encoding=self.encoding,
            )
        elif not (log.position and self._names.shown(log.position.file) in self._waiting):
            log = StoredLog(log.files)  # the log opens where it is now in any case
        return log.bounded()

    def _stored_file(self, name: str) -> StoredFile:
        file, waiting = self._files.by_name[name], self._waiting_causes.get(name)
        causes = dict(waiting.causes) if waiting else {}
        for fingerprint, override in self._state.overrides.items():
            if override.cause.file == name:
                causes[fingerprint] = override.cause.line
        marks = {mark.line: mark.note for mark in self._marks.all if mark.file == name}
        return StoredFile(self._digests[name], file.is_unwrapped, marks, causes)


def _marks_of(log: StoredLog) -> dict[str, object]:
    return {name: (it.marks, it.causes) for name, it in log.files.items() if it.marks or it.causes}
