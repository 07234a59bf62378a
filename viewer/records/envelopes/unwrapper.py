"""Turns a log's bytes into the text that its envelopes carry, piece by piece."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from viewer.records.envelopes.line_map import LineMap
from viewer.records.envelopes.openers import Openers
from viewer.records.envelopes.types import Contents
from viewer.source.line_ends import count_line_ends

# Anything larger stays as it is, which bounds the memory that waits for a line's end.
LONGEST_RECORD = 4 << 20
LARGEST_DOCUMENT = 256 << 20
_MOST_DOCUMENT_LINES = 2_000_000
_OPENING_BYTES = 64
_MOST_WRITERS = 1000
_MOST_WAITING = 4 * LONGEST_RECORD  # of all writers together


@dataclass(slots=True)
class _PartialLine:
    """The parts of a line that have come so far."""

    number: int  # of the file's line with the first
    first: Contents
    texts: list[str]
    size: int = 0  # of the file's lines that held them

    def joined(self) -> Contents:
        return self.first._replace(text="".join(self.texts))


class Unwrapper:
    """Takes one log's bytes, cut anywhere, and gives its text. Other lines pass unchanged.

    What it gives depends on the log alone, never on where the bytes were cut.
    """

    def __init__(self, openers: Openers) -> None:
        self.line_map = LineMap()
        self.has_changed = False  # the text so far is not the file's own
        self.file_lines = 0  # taken so far
        self._openers = openers
        self._start: list[bytes] | None = []  # the file's bytes, while it may be a document
        self._start_bytes = self._start_lines = 0
        self._unfinished = b""
        self._is_in_long_line = False
        self._partial: dict[str, _PartialLine] = {}  # by writer
        self._waiting = 0  # their sizes in all

    def fork(self) -> Unwrapper:
        """A copy that can be finished without changing this one."""
        fork = copy(self)
        fork.line_map = self.line_map.fork()
        fork._partial = {
            writer: replace(line, texts=list(line.texts)) for writer, line in self._partial.items()
        }
        fork._start = None if self._start is None else list(self._start)
        return fork

    def feed(self, data: bytes) -> bytes:
        """The text that the next bytes settle."""
        if self._start is not None:
            return self._feed_start(self._start, data)
        passed = b""
        if self._is_in_long_line:
            passed, line_end, data = data.partition(b"\n")
            if not line_end:
                return passed
            passed, self._is_in_long_line = passed + line_end, False
        end = data.rfind(b"\n") + 1
        text = self._unwrap(b"".join([self._unfinished, memoryview(data)[:end]])) if end else b""
        self._unfinished = data[end:] if end else self._unfinished + data
        if len(self._unfinished) > LONGEST_RECORD:
            text += self._unfinished
            self._pass(1)
            self._unfinished, self._is_in_long_line = b"", True
        return passed + text

    def finish(self) -> bytes:
        """The rest of the text, if the log ends here. Like the file, it may lack a final LF."""
        text = b""
        if self._start is not None:
            data = b"".join(self._start)
            if document := self._open_document(data):
                return document
            text = self._leave_start(data)
        is_long = self._is_in_long_line
        is_open = is_long or bool(self._unfinished)
        text += self.feed(b"\n") if is_open else b""
        text += b"".join(map(self._text_of, self._partial.values()))
        # An empty line that came out of a record would be no line at all without its LF.
        ends_empty = not is_long and (text == b"\n" or text.endswith(b"\n\n"))
        return text.removesuffix(b"\n") if is_open and not ends_empty else text

    def _feed_start(self, pieces: list[bytes], data: bytes) -> bytes:
        """Holds the file's bytes for as long as it may be a document, which is opened whole."""
        pieces += [data] if data else []
        self._start_bytes += len(data)
        head = b"".join(piece[:_OPENING_BYTES] for piece in pieces[:_OPENING_BYTES])
        is_undecided = len(head) < _OPENING_BYTES and head[:1] in b"{"
        may_be_document = is_undecided or self._openers.document_for(head[:_OPENING_BYTES])
        if may_be_document and self._start_bytes <= LARGEST_DOCUMENT:
            self._start_lines += count_line_ends(data)
            if self._start_lines <= _MOST_DOCUMENT_LINES:
                return b""
        return self._leave_start(b"".join(pieces))

    def _leave_start(self, data: bytes) -> bytes:
        self._start = None
        return self.feed(data)

    def _open_document(self, data: bytes) -> bytes:
        """The text of a whole file, or nothing if it is no document."""
        envelope = self._openers.document_for(data[:_OPENING_BYTES])
        lines = list(envelope.open(data.decode(errors="replace")) or ()) if envelope else []
        if lines:
            self.has_changed = True
            self.file_lines = data.count(b"\n") + (not data.endswith(b"\n"))
        for number, text in lines:
            self.line_map.add_from(number, text.count("\n") + 1)
        return "".join(f"{text}\n" for _, text in lines).encode(errors="replace")

    def _unwrap(self, run: bytes) -> bytes:
        """The text of some whole lines."""
        envelopes = self._openers.envelopes_in(run)
        if not (envelopes or self._partial):
            self._pass(count_line_ends(run))
            return run
        texts: list[bytes] = []
        one_to_one = 0  # lines in a row that each gave one line, and are not in the map yet
        for raw in run.split(b"\n")[:-1]:
            tried = self._openers.with_last_parts if self._partial else envelopes
            contents = None if len(raw) > LONGEST_RECORD else self._openers.open(raw, tried)
            if contents is None:
                text = raw + b"\n"
            elif contents.is_partial or contents.writer in self._partial:
                self._pass(one_to_one)
                one_to_one = 0
                texts += self._join(contents, len(raw))
                continue
            else:
                text = self._openers.text_of(contents)
                self.has_changed = self.has_changed or text[:-1] != raw
            texts.append(text)
            if (count := text.count(b"\n")) == 1:
                one_to_one += 1
            else:
                self._pass(one_to_one)
                one_to_one = 0
                self.file_lines += 1
                self.line_map.add_from(self.file_lines, count)
        self._pass(one_to_one)
        return b"".join(texts)

    def _pass(self, count: int) -> None:
        """Notes lines of the file that each became one line of the text."""
        if count:
            self.line_map.add_each(self.file_lines + 1, count)
            self.file_lines += count

    def _join(self, part: Contents, size: int) -> Sequence[bytes]:
        """Adds a part to its writer's line. A joined line has the number of its first part."""
        self.has_changed = True
        self.file_lines += 1
        writer = part.writer or ""
        line = self._partial.pop(writer, None) or _PartialLine(self.file_lines, part, [])
        line.texts.append(part.text)
        line.size += size
        self._waiting += size
        has_room = line.size < LONGEST_RECORD and self._waiting < _MOST_WAITING
        if part.is_partial and has_room and len(self._partial) < _MOST_WRITERS:
            self._partial[writer] = line
            return ()
        self._waiting -= line.size
        return [self._text_of(line)]

    def _text_of(self, line: _PartialLine) -> bytes:
        text = self._openers.text_of(line.joined())
        self.line_map.add_from(line.number, text.count(b"\n"))
        return text
