"""Text that is safe to print."""

import re

# Controls that a terminal obeys, line separators, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def as_safe_line(text: str) -> str:
    """Log text as one line without control characters. Unusual spaces stay."""
    if text.isprintable():
        return text
    return _UNSAFE.sub("\ufffd", text.replace("\n", " ").expandtabs(4))


def replace_unprintable(name: str) -> str:
    """A name with U+FFFD for each character that cannot be seen."""
    if name.isprintable():
        return name
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in name)


def escape_unprintable(text: str) -> str:
    """Text with an escape such as `\\x1b` for each character that cannot be seen."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
