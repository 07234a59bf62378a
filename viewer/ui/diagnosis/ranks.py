"""The table of ranks in the diagnosis pane."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QCoreApplication

from viewer.model import Run
from viewer.report.run_wording import RankRow, rank_rows, ranks_note
from viewer.ui.diagnosis.markup import literal
from viewer.ui.theme.colours import Theme

translate = QCoreApplication.translate


def rank_table(run: Run, theme: Theme, link: Callable[[str, int, str], str]) -> str:
    """The table as rich text, or "" if it says nothing. `link` makes a text lead to a line."""
    rows = "".join(_row(each, theme, link) for each in rank_rows(run))
    if not rows:
        return ""
    note = literal(ranks_note(run))
    return (
        f'<table width="100%" cellspacing="0" cellpadding="4">{rows}</table>'
        f'<p class="muted">{note}</p>'
    )


def _row(row: RankRow, theme: Theme, link: Callable[[str, int, str], str]) -> str:
    """Two lines for a group, as the pane is too narrow for a column each."""
    state = literal(row.state)
    label = link(row.file, row.line, row.label) if row.file and row.line else escape(row.label)
    if row.is_suspect:
        label, state = f"<b>{label}</b>", f'<b style="color: {theme.error}">{state}</b>'
    where = "".join(f" · {literal(each)}" for each in (row.step, row.time) if each)
    # That a rank waited says all that its long message does.
    text = f"<br><code>{literal(row.text, 160)}</code>" if row.text and not row.is_waiting else ""
    tint = f' bgcolor="{theme.block}"' if row.is_suspect else ""
    return f'<tr><td{tint}>{label} &nbsp;{state}<span class="muted">{where}</span>{text}</td></tr>'
