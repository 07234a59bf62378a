"""Finding the words of a long message that give its reason, so that a cut can keep them."""

import re

# No word counts inside an option, a path or a quoted value: -Werror, --no-deps, 'no'.
_REASON = re.compile(
    r"(?<![\w/\\.'\"-])(?:"
    r"(?P<cause>(?:because|caused by|due to|reason ?(?:[:=]|is\b)|what\(\):))"
    r"|(?P<fault>(?:not|no|never|cannot|can't|(?:could|does|do|is|was)n't|unable|missing|invalid"
    r"|illegal|un(?:supported|defined|known|expected|recogni[sz]ed|available|resolved|authorized)"
    r"|in(?:compatible|sufficient|consistent)|mismatch(?:ed)?|out of|exceed(?:s|ed)|too \w+|denied"
    r"|refused|forbidden|expired|timed out|corrupt(?:ed)?|expected|must|requires|but got)"
    r"(?![\w/\\=-]))"
    r"|(?P<exception>[\w.]{0,80}(?:error|exception):)"
    r"|(?P<failure>fail(?:ed|s|ure)(?![\w/\\=-]))"
    r")|(?P<chinese>原因|因为|由于|不支持|不存在|不匹配|不足|无法|未找到|找不到|超时|无效|失败)",
    re.IGNORECASE,
)
_ORDER = {"cause": 0, "fault": 1, "chinese": 1, "exception": 2, "failure": 3}
_CLAUSE_END = re.compile(r"[.;!?](?= |$|\[)|[。；！]")
_CLAUSE_START = re.compile(r"[.;:!?](?: |(?=\[))|[。；：！]")
# How far a clause is followed from the word that marks it.
_BEFORE, _AFTER = 50, 90
_MOST_CLAUSES = 200


def gives_reason(message: str) -> bool:
    """Whether a message has words that say what is wrong, and not only that something failed."""
    return any(
        found.lastgroup not in ("exception", "failure") for found in _REASON.finditer(message)
    )


def reason_spans(message: str) -> list[tuple[int, int]]:
    """Where a message says what is wrong. Each different clause comes once, the most telling first.

    "because" tells more than "not found", and that more than "failed".
    """
    clauses: dict[str, tuple[int, int, int]] = {}
    for found in _REASON.finditer(message):
        start, end = _clause_start(message, found.start()), _clause_end(message, found.end())
        clauses.setdefault(message[start:end], (_ORDER[str(found.lastgroup)], start, end))
        if len(clauses) == _MOST_CLAUSES:
            break
    return [(start, end) for _, start, end in sorted(clauses.values())]


def _clause_start(message: str, word: int) -> int:
    first = max(word - _BEFORE, 0)
    if marks := list(_CLAUSE_START.finditer(message, first, word)):
        return marks[-1].end()
    return (message.find(" ", first, word) + 1 or first) if first else 0


def _clause_end(message: str, word: int) -> int:
    last = word + _AFTER
    if (mark := _CLAUSE_END.search(message, word, last + 1)) and mark.end() <= last:
        return mark.end()
    if last >= len(message):
        return len(message)
    space = message.rfind(" ", word + _AFTER // 2, last)
    return space if space > 0 else last
