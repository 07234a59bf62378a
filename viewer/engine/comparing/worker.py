"""The process that compares. It reads the good run once, and of other logs only what is new."""

import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np

from viewer.comparison.differences import compare_lines
from viewer.comparison.inventory import InventoryBuilder
from viewer.comparison.kind_table import KindTable
from viewer.comparison.kinds import WORDLESS, KindReader, Kinds
from viewer.engine.batch import analyze
from viewer.engine.comparing.messages import BaselineRead, Compared, LogText, NotCompared, RunSoFar
from viewer.model import Analysis, FaultlensError, Outcome
from viewer.scan.shapes import Indices
from viewer.system.files import open_log, read_pieces


def serve(path: str, signatures: Sequence[Path], spool: Path, connection: Connection) -> None:
    """Answer requests until the window has gone."""
    tempfile.tempdir = str(spool)  # this process is killed, and the window removes the folder
    with suppress(EOFError, ConnectionError):
        try:
            baseline = analyze(path, signatures=signatures, comparable=True, translatable=True)
        except FaultlensError as error:
            connection.send(NotCompared(str(error)))
            return
        connection.send(BaselineRead(replace(baseline, reading=None, inventories=())))
        comparer = GrowingComparison(baseline)
        while True:
            connection.send(comparer.compare(connection.recv()))


class GrowingComparison:
    """Compares a run with one baseline, again and again."""

    def __init__(self, baseline: Analysis) -> None:
        self._baseline = baseline
        self._good = KindTable(baseline.inventories)
        self._reader = KindReader()
        self._logs: dict[str, _FollowedText] = {}

    def compare(self, run: RunSoFar) -> Compared:
        earlier, self._logs = self._logs, {}
        for name, text in run.texts.items():
            log = earlier.get(name)
            if log is None or not log.can_go_on_with(text):
                builder = InventoryBuilder(name, self._reader, len(run.texts))
                log = _FollowedText(text, builder, self._good)
            log.read(to_the_end=run.analysis.run.outcome is not Outcome.RUNNING)
            self._logs[name] = log
        analysis = replace(
            run.analysis,
            reading=self._baseline.reading,  # for its signatures, which the two runs share
            inventories=tuple(log.builder.inventory() for log in self._logs.values()),
        )
        differences, ordinary = compare_lines(analysis, self._baseline)
        lines = {
            name: log.marks(ordinary, (it.line for it in differences.settings if it.file == name))
            for name, log in self._logs.items()
        }
        return Compared(run.texts, differences, lines)


class _FollowedText:
    """One log as far as it has been read, with its lines of kinds that the good run lacks."""

    def __init__(self, text: LogText, builder: InventoryBuilder, good: KindTable) -> None:
        self.builder = builder
        self._text = text
        self._good = good
        self._offset = 0
        self._has_half_a_line = False  # the last has no LF, and was taken for a whole one
        self._new: list[tuple[Indices, Kinds]] = []

    def can_go_on_with(self, text: LogText) -> bool:
        with suppress(OSError):
            has_grown = text.path.stat().st_size > self._offset
            return text == self._text and not (self._has_half_a_line and has_grown)
        return False

    def read(self, *, to_the_end: bool) -> None:
        # A file that has gone is about to be closed or opened afresh, which the window will say.
        with suppress(OSError), open_log(self._text.path) as file:
            file.seek(self._offset)
            for piece in read_pieces(file.read):
                self._offset += len(piece)
                self._note(self.builder.feed(piece))
        if to_the_end and len(kinds := self.builder.finish()):
            self._has_half_a_line = True
            self._note(kinds)

    def marks(self, ordinary: Sequence[int], settings: Iterable[int | None]) -> bytes:
        """The lines of new kinds that are not `ordinary`, and those of settings, as bits."""
        marked = np.zeros(self.builder.lines + 1, np.bool_)
        for lines, kinds in self._new:
            marked[lines[~np.isin(kinds, ordinary)]] = True
        marked[list(filter(None, settings))] = True
        return np.packbits(marked, bitorder="little").tobytes()

    def _note(self, kinds: Kinds) -> None:
        """Takes the kinds of the last lines that were read."""
        if len(new := np.flatnonzero(~self._good.has(kinds) & (kinds != WORDLESS))):
            self._new.append((new + self.builder.lines - len(kinds) + 1, kinds[new]))
