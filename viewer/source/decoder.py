"""Incremental conversion of a log's bytes to UTF-8 with LF line ends."""

import codecs
import re

from viewer.source.encoding import HEAD_BYTES, NO_BREAK_SPACE, TextFormat, detect_format

_SAMPLE_BYTES = 2 * HEAD_BYTES
_NOT_ASCII = re.compile(rb"[\x80-\xff]")


class Decoder:
    """Converts one log, piece by piece, to UTF-8 with LF line ends.

    If later bytes show another format, `decode` returns None and the caller must feed it the log
    again from the first byte. So the result does not depend on how the bytes were cut, and a plain
    log is still read only once.
    """

    def __init__(self, codec: str | None = None) -> None:
        self._chosen_codec = codec
        self._sample = b""
        self._sampled_to = 0  # an offset in the log, which a restart does not reset
        self._detected = TextFormat(codec or "utf-8")
        self._restart(self._detected)
        # Only the sample is checked, since a second pass over every byte would slow a large log.
        self.has_bad_bytes = False

    def decode(self, data: bytes) -> bytes | None:
        """The text of the next bytes, or None if the log must be fed again from its start."""
        if self._extend_sample(data):
            detected = detect_format(self._sample, self._chosen_codec)
            self.has_bad_bytes = not _is_valid(self._sample, detected.codec)
            if detected != self._detected:
                self._detected = detected
                self._restart(detected)
                return None
        self._offset += len(data)

        if self._transcoder:
            data = self._transcoder.decode(data).encode(errors="replace")
        if b"\0" in data:
            data = data.translate(None, b"\0")
        return self._with_line_ends(self._with_spaces(data))

    @property
    def lacks_line_ends(self) -> bool:
        """Whether the text so far has CR but no LF, and is therefore one line."""
        return self._has_cr and not self._has_lf and not self.format.lone_cr

    def end_lines_at_cr(self) -> None:
        """Restart with CR as the line end, for a finished log that `lacks_line_ends`."""
        self._restart(self.format._replace(lone_cr=True))

    def _restart(self, text_format: TextFormat) -> None:
        self.format = text_format
        self._offset = 0
        self._has_cr = self._has_lf = False
        self._held_cr = self._held_lead = b""
        self._bom_bytes = len(codecs.BOM_UTF8) if text_format.bom else 0
        # UTF-8 passes through, bad bytes included, so that its offsets stay those of the file.
        codec = text_format.codec
        is_utf8 = codec == "utf-8"
        self._transcoder = None if is_utf8 else codecs.getincrementaldecoder(codec)("replace")

    def _extend_sample(self, data: bytes) -> bool:
        """Add the new part of `data` to the sample, and return whether to detect again.

        ASCII that follows an ASCII head is left out, because a log's first Chinese message may come
        after gigabytes.
        """
        if len(self._sample) == _SAMPLE_BYTES:
            return False
        new = data[self._sampled_to - self._offset :]
        self._sampled_to += len(new)
        before, sample = self._sample, self._sample + new
        head, rest = sample[:HEAD_BYTES], sample[HEAD_BYTES:]
        if head.isascii():
            skipped = _ascii_length(rest) // 4 * 4  # whole code units of UTF-16 and UTF-32
            rest = rest[skipped:]
        self._sample = (head + rest)[:_SAMPLE_BYTES]
        # The odd bytes of ASCII that wait past the head tell nothing new of the format.
        return self._sample != before and not (len(before) >= HEAD_BYTES and self._sample.isascii())

    def _with_spaces(self, text: bytes) -> bytes:
        lead = NO_BREAK_SPACE[:1]
        text = self._held_lead + text
        if lead not in text:
            return text
        self._held_lead = lead if text.endswith(lead) else b""
        return text.removesuffix(lead).replace(NO_BREAK_SPACE, b" ")

    def _with_line_ends(self, text: bytes) -> bytes | None:
        if self._bom_bytes:
            text, self._bom_bytes = text[self._bom_bytes :], max(self._bom_bytes - len(text), 0)
        if not self._has_lf:
            self._has_lf = b"\n" in text
            self._has_cr = self._has_cr or b"\r" in text
        if self.format.lone_cr:
            if self._has_lf:
                self._restart(self.format._replace(lone_cr=False))
                return None
            return text.replace(b"\r", b"\n")
        if self.format.crlf:
            text = (self._held_cr + text).replace(b"\r\n", b"\n")
            self._held_cr = b"\r" if text.endswith(b"\r") else b""
            return text.removesuffix(b"\r")
        return text


def _is_valid(sample: bytes, codec: str) -> bool:
    """Whether some bytes decode. They may end in the middle of a character."""
    try:
        codecs.getincrementaldecoder(codec)().decode(sample)
    except UnicodeError:
        return False
    return True


def _ascii_length(data: bytes) -> int:
    """The number of bytes before the first that is not ASCII."""
    # `isascii` is many times as fast as the pattern, and settles nearly every piece.
    match = None if data.isascii() else _NOT_ASCII.search(data)
    return match.start() if match else len(data)
