"""Fields and the raw line, in a pane by itself."""

import pytest

from viewer.source.index import RawLine
from viewer.ui.logview.model.lines import DisplayLine
from viewer.ui.logview.model.row_style import Emphasis
from viewer.ui.logview.paint.typesetter import TextRole, roles_of
from viewer.ui.logview.raw_line import SHOWN_RAW_BYTES

FIELDS = '  ¦ note="exit code 137" at=10:00:07 file=a.py:3'


def line_of(text):
    return DisplayLine(RawLine(text.encode(), len(text.encode())))


@pytest.mark.parametrize("message", ["", "2025-03-01 10:00:07 ERROR \x1b[31mx = 1", "x" * 3000])
@pytest.mark.parametrize("style", [(None, Emphasis.REASON), ("python", Emphasis.NONE)])
def test_fields_stay_dim_and_whole(message, style):
    line = line_of(message + FIELDS)
    assert set(roles_of(line, *style)[-len(FIELDS) :]) == {TextRole.MUTED}
    assert line.shortened.glyphs.endswith(FIELDS)


def test_only_a_code_in_the_message_is_named():
    assert len(line_of(f"exit code 137{FIELDS}").hints) == 1


def test_the_raw_line_of_a_plain_log_spells_out_its_escapes(reader):
    reader.open(["\x1b[31m<b>1%\r2%\x00\u2028é", "x" * 3_000_000])
    panel = reader.pane.raw_line
    reader.press("R")
    assert panel.text.toPlainText() == r"\x1b[31m<b>1%\r2%\x00\u2028é"
    reader.press("End")
    assert panel.text.toPlainText() == "x" * SHOWN_RAW_BYTES + "…"
    assert "cut to the first 20 kB of 3.0 MB" in panel.title.text()
    reader.press("Esc")
    assert panel.isHidden()
