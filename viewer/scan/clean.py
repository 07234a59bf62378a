"""A line's clean text: no escapes, no control characters, and `\\r` redraws resolved.

Search, matching, painting and export all see this one text.
"""

import re
from collections.abc import Iterator

import re2

from viewer.scan.cuts import CONTEXT, GAP, end_of, start_of

# CSI, then the string escapes (OSC, DCS and the like), then the short forms. None crosses a line,
# so an escape that never ends costs one line at most.
_ESCAPE = (
    r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]?"
    r"|[\]PX^_][^\x07\x1b\r\n]{0,2048}+(?:\x07|\x1b\\)"
    r"|[ -/]*+[0-~]?)"
)
ESCAPE = re.compile(_ESCAPE)
_ESCAPE_BYTES = re.compile(_ESCAPE.encode())
_CONTROLS = bytes([*range(9), 11, 12, *range(14, 32), 127])
_CONTROL = re.compile(f"[{re.escape(_CONTROLS.decode())}\ufeff]")

# A state that a redraw overwrote is kept if it reports trouble: a terminal would have lost it.
# RE2, because a line may hold millions of states.
_PROBLEM_WORDS = re2.compile(
    r"(?i:\b(?:error|fatal|exception|warning)\b ?[:\]]|\bassertion\b)"
    r"|[a-z](?:Error|Exception):|\bERROR\b|\bFAILED\b|Traceback \(|\[[EF][\] \d]"
    r"|\b[EF]\d{4} \d|Segmentation fault|Killed$"
)
_MOST_KEPT_STATES = 8
# Of a longer line the analysis sees the start and the end, where the reason tends to be.
LONGEST_LINE = 16_384
_END_KEPT = 4096
# The bytes at each end of a line that decide where it is cut. A character has up to four.
_DECISIVE = LONGEST_LINE + 4 * CONTEXT
_LONGEST_UNFINISHED_LINE = 64 * LONGEST_LINE


def clean_line(raw: bytes) -> str:
    """The clean text of one line, given without its LF."""
    text = raw.decode("utf-8", "replace")
    if text.isprintable():
        return text
    if "\x1b" in text:
        text = ESCAPE.sub("", text)
    text = _CONTROL.sub("", text)
    return " ".join(_kept_states(text)) if "\r" in text else text


def reports_trouble(text: str) -> bool:
    """Whether some text plainly holds an error or a warning, whichever tool wrote it."""
    return _PROBLEM_WORDS.search(text) is not None


def _kept_states(text: str) -> list[str]:
    """The last state of a line that was redrawn, after any earlier state that reports trouble."""
    earlier, _, last = text.rstrip("\r").rpartition("\r")
    if not last.strip():
        # Progress bars wipe themselves with spaces before they give up the line.
        earlier, _, last = earlier.rstrip("\r ").rpartition("\r")
    kept: list[str] = []
    position = 0
    for _ in range(_MOST_KEPT_STATES):
        if (match := _PROBLEM_WORDS.search(earlier, position)) is None:
            break
        start = earlier.rfind("\r", 0, match.start()) + 1
        position = earlier.find("\r", match.end()) % (len(earlier) + 1)
        state = earlier[start:position].rstrip()
        if state not in kept and state != last:
            kept.append(state)
    return [*kept, last]


def strip_escapes(chunk: bytes) -> bytes:
    """A run of lines without escapes or NULs, so that a byte search sees their words unbroken."""
    if b"\x1b" in chunk:
        chunk = _ESCAPE_BYTES.sub(b"", chunk)
    return chunk.replace(b"\0", b"") if b"\0" in chunk else chunk


def whole_lines(unfinished: bytes, data: bytes) -> tuple[bytes, bytes]:
    """The lines that the next bytes of a log finish, without escapes, and the unfinished rest."""
    run = b""
    if end := data.rfind(b"\n") + 1:
        run, unfinished = strip_escapes(unfinished + data[:end]), b""
    unfinished += data[end:]
    if len(unfinished) > _LONGEST_UNFINISHED_LINE:
        unfinished = _ends(strip_escapes(unfinished))
    return run, unfinished


def shortened(raw: bytes) -> bytes:
    """A line cut down to what the analysis reads, with a mark in place of its middle."""
    if len(raw) <= LONGEST_LINE:
        return raw
    return _without_middle(_ends(raw), LONGEST_LINE, _END_KEPT)


def cut_lines(run: bytes) -> Iterator[int]:
    """The offset of each whole line that loses more than redrawn states when `shortened`."""
    start = 0
    while len(run) - start > LONGEST_LINE:
        end = run.rfind(b"\n", start, start + LONGEST_LINE + 1)
        if end < 0:
            end = run.index(b"\n", start)
            line = run[start:end]
            # A short last state always fits, and most long lines are progress bars.
            has_room = len(line.rstrip(b"\r").rpartition(b"\r")[2]) < LONGEST_LINE - _END_KEPT
            if not has_room and len(_ends(line)) > LONGEST_LINE:
                yield start
        start = end + 1


def _ends(raw: bytes) -> bytes:
    """All that `shortened` looks at. A line that is still growing can be cut down to this again."""
    earlier, redraw, _ = raw.rstrip(b"\r").rpartition(b"\r")
    if redraw:
        states = _kept_states(strip_escapes(earlier).decode("utf-8", "replace"))
        kept = _without_middle("\r".join(states).encode(), _END_KEPT, _END_KEPT // 4)
        raw = kept + raw[len(earlier) :]
    return raw if len(raw) <= 2 * _DECISIVE else raw[:_DECISIVE] + raw[-_DECISIVE:]


def _without_middle(raw: bytes, longest: int, end_kept: int) -> bytes:
    if len(raw) <= longest:
        return raw
    text = raw.decode("utf-8", "surrogateescape")
    # The limits are in bytes, and may fall inside a character.
    start, end = (
        len(part.decode("utf-8", "surrogateescape")) - (0 if part.isascii() else 3)
        for part in (raw[: longest - end_kept - len(GAP.encode())], raw[-end_kept:])
    )
    return (start_of(text, start) + GAP + end_of(text, end)).encode("utf-8", "surrogateescape")
