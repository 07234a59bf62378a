"""The words that the log view adds to a log: what a fold holds, and the tags at a line's end."""

from __future__ import annotations

from PySide6.QtCore import QLocale, QObject

from viewer.language import plural, translated
from viewer.model import Block, BlockKind, Problem, Severity
from viewer.report.run_wording import duration
from viewer.source.ranks import short_file_name
from viewer.ui import phrases
from viewer.ui.logview.model.document import Document
from viewer.ui.logview.model.folds import head
from viewer.ui.logview.model.lineset import lines_in
from viewer.ui.logview.model.row_style import RowStyle
from viewer.ui.logview.model.times.silences import Silence


class Captions(QObject):
    """The texts of the view's labels. It is a QObject only so that they can be translated."""

    def hits(self, count: int) -> str:
        return plural(count, self.tr("1 match"), self.tr("{0:,} matches"))

    def nothing_kept(self) -> str:
        return self.tr("No line passes the filter.")

    def fold(self, document: Document, block: Block) -> str:
        """The label of a fold: what it holds, and how many lines."""
        label = self._repeat(document, block) if block.kind is BlockKind.REPEAT else block.label
        count = lines_in(block.ranges)
        if label.startswith(f"{count} "):  # "8 frames · 8 lines" would say it twice
            return translated(label)[:200]
        size = phrases.lines(count)
        return f"{translated(label)[:200]} · {size}" if label else size

    def silence(self, document: Document, silence: Silence) -> str:
        """The label of a silence. Lines without a time may have come at any moment of it."""
        length = duration(silence.seconds)
        if not silence.is_total:
            return self.tr("{0} until the next line with a time").format(length)
        if silence.line not in document.rows.shown:
            return self.tr("{0} without output, in a fold").format(length)
        return self.tr("{0} without output").format(length)

    def tag(self, problem: Problem) -> str:
        if problem.is_last_line:
            return self.tr("LAST")
        return self.tr("HARMLESS") if problem.severity is Severity.NOTE else self.tr("CAUSE")

    def ending(self, document: Document, line: int, style: RowStyle) -> str:
        """The label after a line's text: its fold's size, that it is a consequence, or is cut."""
        if style.folded and style.opens:
            size_label = phrases.lines(lines_in(style.opens.ranges))
            hits = document.search.lines.count_in(style.opens.ranges) if document.search else 0
            return f"{size_label} · {self.hits(hits)}" if hits else size_label
        size = document.lines[line].cut_size
        if size is None:
            return self.tr("consequence") if line in document.problems.consequence_lines else ""
        amount = QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        return self.tr("cut · {0} in all").format(amount)

    def _repeat(self, document: Document, block: Block) -> str:
        problem = document.problems.by_fingerprint.get(block.fingerprint or "")
        if problem and not block.ordinal and document.sources:
            cause = document.source_of(problem.cause.line)
            text = self.tr("the same as in {0}")
            return text.format(cause.label if cause else short_file_name(problem.cause.file))
        file, _ = document.place(head(block))
        listed = document.problems.occurrences.get(block.fingerprint or "", ())
        here = [one for one in listed if one.file == file]
        if not problem or not here:
            return block.label or self.tr("the same as an earlier problem")
        first = document.file_line(here[0].first_line)
        if len(here) == len(problem.occurrences):
            total = problem.count
        else:
            # Other files share the count; this file's part is known only if nothing was capped.
            total = len(here) if problem.count == len(problem.occurrences) else 0
        if block.ordinal > total:
            return self.tr("the same as line {0} (no. {1:,})").format(first, block.ordinal)
        return self.tr("the same as line {0} ({1:,} of {2:,})").format(first, block.ordinal, total)
