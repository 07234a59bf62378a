"""Detection of a log's text format: its encoding, line ends and padding."""

import codecs
import re
from typing import NamedTuple

from viewer.language import Message
from viewer.model import FaultlensError

HEAD_BYTES = 32 << 10
# Forums and chat tools put it in place of a space.
NO_BREAK_SPACE = "\xa0".encode()

# Those of docs/inputs.md. Given a free choice, chardet reads one stray byte as a legacy code page.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")
# chardet takes NUL padding and terminal escapes for binary data, so it is not shown them.
# Both substitutions keep the code units of UTF-16 and UTF-32 aligned.
_NUL_RUN = re.compile(rb"\0{8}(?:\0{4})*")
_ESCAPES_AS_SPACES = bytes.maketrans(b"\a\b\x1b", b"   ")
_BIG_ENDIAN_BOMS = (codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

# Control characters that no terminal program prints: 9 % of random bytes, and more of machine code.
_UNPRINTED = bytes([*range(1, 7), *range(14, 27), *range(28, 32), 127])
_PADDING = bytes(16)


class TextFormat(NamedTuple):
    """A log's encoding, and whatever else must be converted to give UTF-8 lines."""

    codec: str = "utf-8"
    bom: bool = False
    crlf: bool = False
    lone_cr: bool = False
    padded: bool = False  # with runs of NUL
    no_break_spaces: bool = False
    binary: bool = False

    @property
    def plain(self) -> bool:
        """Whether the file can be shown without conversion."""
        quirks = (self.bom, self.crlf, self.lone_cr, self.padded, self.no_break_spaces)
        return self.codec == "utf-8" and not any(quirks)

    @property
    def label(self) -> str:
        """The encoding's name for display."""
        return self.codec.upper().replace("-LE", " LE").replace("-BE", " BE")


def codec_named(encoding: str | None) -> str | None:
    """Python's name for an encoding that the user chose."""
    if encoding is None:
        return None
    try:
        b"a\xff".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise FaultlensError(Message("{0!r} is not a known text encoding.", encoding)) from None
    return codecs.lookup(encoding).name.removesuffix("-sig")


def detect_format(sample: bytes, codec: str | None = None) -> TextFormat:
    """The format of a log that starts with `sample`. `codec` is the user's choice, if any.

    `lone_cr` is never set here, because only the whole log can show it.
    """
    if codec in ("utf-16", "utf-32"):  # the user left the byte order open
        detected = _detect_encoding(sample)
        codec = detected if detected.startswith(codec) else f"{codec}-le"
    codec = codec or _detect_encoding(sample)
    text = sample[:HEAD_BYTES]
    if codec != "utf-8":
        text = text.decode(codec, "replace").encode(errors="replace")
    first_end = text.find(b"\n")
    return TextFormat(
        codec,
        bom=text.startswith(codecs.BOM_UTF8),
        crlf=first_end > 0 and text[first_end - 1] == ord("\r"),
        padded=_PADDING in text,
        no_break_spaces=NO_BREAK_SPACE in text,
        binary=_is_binary(text.translate(None, b"\0")),
    )


def _detect_encoding(sample: bytes) -> str:
    """Python's name for the encoding that chardet finds."""
    import chardet  # here, because the window imports this module only for `codec_named`

    text = _NUL_RUN.sub(b"", sample).translate(_ESCAPES_AS_SPACES)
    result = chardet.detect(
        text, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False
    )
    codec = (result["encoding"] or "utf-8").removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):  # chardet's names for text with a BOM omit the byte order
        return codec + ("-be" if text.startswith(_BIG_ENDIAN_BOMS) else "-le")
    return codec


def _is_binary(text: bytes) -> bool:
    opening = text[:256]
    if opening.count(b"\n") >= 2 and not _count_unprinted(opening):
        return False  # a log, even if a program later dumped a buffer into it
    return _count_unprinted(text) > max(2, len(text) // 20)


def _count_unprinted(text: bytes) -> int:
    return len(text) - len(text.translate(None, _UNPRINTED))
