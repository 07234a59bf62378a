"""The moves that keys, menus and clicks share: through lines, folds and marks."""

from __future__ import annotations

from viewer.ui.logview.model.folds import SUMMARISED, Preset, head
from viewer.ui.logview.model.lineset import LineSet
from viewer.ui.logview.model.rows import Row
from viewer.ui.logview.model.selection import END, Position, TextSelection
from viewer.ui.logview.view import LogView


class Navigator:
    """Moves the current line of one view, and toggles its folds and marks."""

    def __init__(self, view: LogView) -> None:
        self._view = view

    def step(self, count: int, *, extend: bool = False) -> None:
        """Move the current line by `count` shown lines."""
        view, rows = self._view, self._view.document.rows
        if not len(rows):
            return
        index = rows.index_of(self.current_row()) + (count if view.selection else 0)
        if count <= 0:
            view.follow.leave_end()
        self._move_to(rows.line_at(min(max(index, 0), len(rows) - 1)), extend)

    def turn_page(self, direction: int, *, extend: bool = False) -> None:
        """Scroll by a screen, and leave the current line at the same height."""
        view, scroll = self._view, self._view.screen_model.scroll
        lines = [row.line for row in scroll.screen()]
        if not lines:
            return
        at = lines.index(line) if (line := self.current_row()) in lines else 0
        top = scroll.top
        view.scroll_by(direction * max(scroll.height - 2, 1))
        rows = scroll.screen()
        if scroll.top == top:
            at = 0 if direction < 0 else len(rows)
        self._select_line(rows[min(at, len(rows) - 1)].line, extend)

    def jump_to(self, line: int) -> None:
        """Go to a line in such a way that Back returns."""
        self._view.follow.before_jump()
        self._view.go_to(line)

    def go_to_top(self, *, extend: bool = False) -> None:
        view = self._view
        view.follow.before_jump()
        view.follow.leave_end()
        view.screen_model.left = 0
        if first := view.document.rows.after(0):
            self._move_to(first, extend)

    def go_to_end(self, *, extend: bool = False) -> None:
        """Go to the last line and follow the log from there."""
        view, rows = self._view, self._view.document.rows
        view.follow.before_jump()
        view.set_following(True)
        if last := rows.nearest(rows.line_count):
            self._select_line(last, extend)

    def extend_sideways(self, count: int) -> None:
        """Select one more character, or one fewer."""
        view = self._view
        selection = view.selection or TextSelection.at(Position(self.current_row()))
        line, offset = selection.cursor
        length = len(view.document.lines[line].text)
        cursor = Position(line, min(max(min(offset, length) + count, 0), length))
        view.screen_model.bring_columns(cursor, cursor.offset)
        view.select(TextSelection(selection.anchor, cursor))

    def select_all(self) -> None:
        rows = self._view.document.rows
        if (first := rows.after(0)) and (last := rows.nearest(rows.line_count)):
            self._view.select(TextSelection(Position(last, END), Position(first)))

    def toggle_fold(self, line: int | None = None) -> None:
        """Open the fold at a line, or else fold the block that starts there or lies round it."""
        view, document = self._view, self._view.document
        line = line or self.current_row()
        block = view.screen_model.style(line).opens or next(
            reversed(document.foldables(line)), None
        )
        if block is None:
            return
        view.follow.leave_end()
        view.screen_model.bring(Row(head(block)), centre=False)
        folded = not document.folds.is_folded(block)
        document.folds.set_folded(block, folded)
        if not folded:
            # A record and its error may start on one line, and the second fold would look the same.
            for other in document.foldables(head(block)):
                if head(other) == head(block) and other.kind not in SUMMARISED:
                    document.folds.set_folded(other, False)
        view.select(TextSelection.at(Position(head(block))))
        view.refresh()

    def fold_by(self, preset: Preset) -> None:
        self._view.document.folds.set_preset(preset)
        self._view.refresh()

    def toggle_mark(self, line: int | None = None) -> None:
        document = self._view.document
        line = line or self.current_row()
        if line in document.marks:
            document.marks.remove(line, line)
        elif line in document.rows.shown:
            document.marks.add(line, line)
        self._view.refresh()

    def go_to_mark(self, direction: int) -> bool:
        """Go to the next or the previous mark, wrapping round. False if there is none."""
        view = self._view
        line = neighbour(view.document.marks, view.step_origin(direction), direction)
        if line:
            self.jump_to(line)
        return line is not None

    def current_row(self) -> int:
        """The shown line that keys act on: the current one, or else the top of the screen."""
        view = self._view
        if view.selection is None:
            return view.screen_model.scroll.top.line
        return view.document.rows.nearest(view.document.row_line(view.current_line)) or 1

    def _move_to(self, line: int, extend: bool) -> None:
        screen = self._view.screen_model
        if Row(line) > screen.scroll.top:
            # Show the whole of a wrapped line if it fits.
            screen.bring(Row(line, len(screen.starts(line)) - 1), centre=False)
        screen.bring(Row(line), centre=False)
        self._select_line(line, extend)

    def _select_line(self, line: int, extend: bool) -> None:
        view = self._view
        if extend and view.selection:
            view.select(TextSelection.of_lines(view.selection.anchor.line, line))
        else:
            view.select(TextSelection.at(Position(line)))


def neighbour(lines: LineSet, line: int, direction: int) -> int | None:
    """The member after or before a line, wrapping round at the ends."""
    if direction > 0:
        return lines.at_or_after(line + 1) or lines.at_or_after(0)
    return lines.at_or_before(line - 1) or lines.at_or_before(END)
