"""The kind of a message: what it shares with the same message about another file or name.

It needs only the text, so that warnings can be counted by kind without being described.
"""

import re

_LONGEST_READ = 600
_MOST_WORDS = 10
# After this many words, a colon starts the particulars: "Cannot decode the image: ...".
_WORDS_BEFORE_PARTICULARS = 4

_CODE = re.compile(
    r"warning:? (?:(?P<number>[A-Z]{1,4}\d{3,5}|#\d+(?:-D)?) ?:|\[(?P<lint>[a-z-]+)\] )"
)
_FLAG = re.compile(r"\[(-W[\w+#=-]+|[a-z]+(?:-[\w.]+)+)[,\]]")
_PREAMBLE = re.compile(
    r"(?:(?P<logger>[a-z_][\w.]*+):(?=[A-Z`]|$)"  # the default format of Python's logging
    r"|\((?:\d+, )?(?P<module>\w+(?:\.\w+)+)\) \| *"
    r"|\w+\] )?"  # the end of a header that names a function
    r"(?:(?:From |In )?(?P<path>(?:[A-Z]:\\[^:]*?|[^\s:]*?)\.\w+|<[\w .-]+>|sys)"
    r"(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\)|(?=:))(?: ?:(?: +|$)| - ))?"
    r"(?:(?:\w*Warning|warning|WARNING|WARN):\s*)*"
)
_RAISED = re.compile(r"(?:\w+\.)*+(\w*(?:Error|Exception))\b")
_PIECE = re.compile(
    r"(?P<code>\b(?:code|errno|status|signal)[ :=]{1,3}-?\d+\b|\b[A-Z]{1,2}\d{4,5}\b)"
    r"|(?<!\w)(?:'[^']*'|\"[^\"]*\"|`[^`]*[`']|‘[^’]*’|\[[^\]]*\]|\([^)]*\)|\{[^}]*\})"
    r"|(?P<word>(?:[A-Z]?[a-z]++(?:'[a-z]++)?|[A-Z]++)(?![A-Za-z\d_/\\=]|[.:@-]+[A-Za-z\d_/\\])"
    r"|[^\W\x00-\x7f]+)"
    r"|[A-Za-z\d_/\\]++(?:[.:@=-]++[A-Za-z\d_/\\]++)*+"  # a name, a number or a path
    r"|(?P<stop>[.:](?= )|[。：])"
)


def kind_of(message: str) -> str:
    """A compiler's name for a warning, or else the message's first words without its particulars.

    The message is without prefixes and header. The result is empty if it has too few words.
    """
    return warning_code(message) or _wording(message[:_LONGEST_READ])


def warning_code(message: str) -> str | None:
    """The flag or the number by which a compiler names a warning: `-Wswitch`, `C4996`."""
    if message.endswith("]") and (flag := _FLAG.match(message, message.rfind("["))):
        if flag[1].startswith("-W"):
            return flag[1].replace("-Werror=", "-W").rstrip("=")
        if "warning: " in message:
            return flag[1]
    code = _CODE.search(message)
    return code["number"] or code["lint"] if code else None


def split_preamble(message: str) -> tuple[str, str]:
    """The logger or the file that a message starts with, if any, and what it goes on to say."""
    found = _PREAMBLE.match(message)
    assert found is not None  # every part is optional
    return found["logger"] or found["module"] or found["path"] or "", message[found.end() :]


def _wording(message: str) -> str:
    text = split_preamble(message)[1]
    raised = _RAISED.match(message) or _RAISED.match(text)
    words = [raised[1]] if raised else []
    for piece in _PIECE.finditer(raised.string[raised.end() :] if raised else text):
        if word := piece["word"] or piece["code"]:
            words.append(word)
        is_over = piece["stop"] and len(words) >= _WORDS_BEFORE_PARTICULARS
        if is_over or len(words) == _MOST_WORDS:
            break
    return " ".join(words) if raised or len(words) > 1 else ""
