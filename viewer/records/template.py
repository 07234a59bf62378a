"""The template of a message: what stays the same when it is printed again."""

import re

from viewer.scan.patterns import compiled, encode

# Numbers that name a thing. Like every pattern that reads a line, it treats all digits alike.
KEPT = re.compile(
    r"\b[A-Z]{1,4}\d[\dA-F]{2,}\b"  # EZ3002, E0502, LNK2019
    r"|(?i:(?:code|error|errno|status|signal|result|ret|retval|xid|returned|\brc|\berr|\bhttp"
    r"|(?:failed|exited) with)"
    r"(?: is| \(pci[^)]*\))?[ :=\[(]{1,4})-?(?:0x[0-9a-fA-F]{1,16}|\d{1,10})\b(?![.:-]\d)"
    r"(?! ?(?:[KMGT]i?B|bytes|ms|rows|items|elements)\b)"
    r"|\b[A-Z][A-Za-z]+_\d+\b"  # Mul_1384
    r"|(?<=, )\d+(?= (?:failures?|errors?)\b)"  # a count, in which zero means success
    r"|(?<=operator )[A-Z][A-Za-z]+\d+\b"  # Log2
    r"|(?i:\b(?:b?float|u?int|fp|bf|sm_|compute_)\d{1,3}\b)"
    r"|(?<=[a-z])(?:\d[Dd]|V\d)(?![a-z\d])"  # Conv2D, AddV2
    r"|:\d+(?::\d+)?(?=: (?:fatal )?error)"  # two lines of a file are two errors
)
# The same with its look-around made plain or left out, which RE2 rules out ten times as fast.
_MAY_BE_KEPT = re.sub(r"\(\?<?=", "(?:", re.sub(r"\(\?!(?:[^()]|\([^()]*\))*\)", "", KEPT.pattern))
VOLATILE = re.compile(
    r"(?:/tmp|/var/tmp|/var/folders|/dev/shm|\\Temp)[/\\][^\s'\"`:,;)\]]+"
    r"|\b(?:tmp|pip-\w+-)[\w-]{6,}"
    r"|\b\d+(?:[xX][0-9a-fA-F]+)+"  # an address, or sizes: 0x3 and 1x3 share a cache entry
    r"|(?<=[a-z]-)[0-9a-f]{8,10}-[a-z0-9]{5}\b"  # a pod
    r"|\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b"
    r"|(?<![A-Za-z\d])(?=[a-f]*\d)[0-9a-f]{6,}(?![A-Za-z\d])"
    r"|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:[A-Z][a-z]{2} +)?(?=\d)"
    r"|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +(?=\d)"
    r"|(?:(?<=\b(?i:req|job)[-_])|(?<=[ _](?i:id)[= ])|(?<=[ _](?i:id): ))(?=[\w-]*\d)[\w-]{6,}"
    r"|(?:(?<!\w)-)?\d+(?:[.,:]\d+)*(?: ?(?:[KMGT]i?B|[kKMG]|bytes|B|[mun]?s)\b)?"
)
# For `bytes.translate`: lines that differ only in digits come out the same.
ZEROED_DIGITS = bytes.maketrans(b"123456789", b"000000000")
_EITHER = re.compile(f"(?P<kept>{KEPT.pattern})|{VOLATILE.pattern}")
_MAY_VARY = re.compile(r"[\d/\\#]|tmp|pip-")
_LISTS = re.compile(r"#(?:[, ]+#)+")


def kept_numbers(message: str) -> list[str]:
    """The numbers in a message that name a thing, with the words that show it."""
    may_hold_one = not message.isascii() or compiled(_MAY_BE_KEPT).found_in(encode(message))
    return KEPT.findall(message) if may_hold_one else []


def mask(message: str) -> str:
    """A message without times, ids, addresses, temporary paths and sizes."""
    if _MAY_VARY.search(message) is None:
        return " ".join(message.split())
    masked = _EITHER.sub(lambda found: found["kept"] or "#", message)
    return " ".join(_LISTS.sub("#", masked).split())
