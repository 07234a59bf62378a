"""Secrets that a name marks: the name, any joiner, and a value that fits the name."""

import re
from collections.abc import Iterator
from string import ascii_letters, digits

from viewer.scan.private.rule import PrivateKind, PrivateRule, PrivateSpan, regex, word_before
from viewer.scan.private.secret_names import STEMS, Secrecy, secrecy_of
from viewer.scan.private.values import (
    Value,
    further_items,
    is_stand_in,
    is_word,
    looks_random,
    value_at,
    value_end,
)

_NAME_CHARACTERS = ascii_letters + digits + "_-"
_NAME_END = re.compile(r"[A-Za-z0-9_-]{0,64}")

_QUOTE = r"(?:\\{0,7}[\"'`]|&quot;)"
_GAP = r"[ \t]{0,200}+"
_NEXT_LINE = rf"{_GAP}\n{_GAP}"
# Between a name and its value. The group says how sure it is that a value follows at all.
_JOINER = (
    # What belongs to the name: Access Key ID [None], password for bob, key: str.
    r"(?: (?:I[Dd]|id)\b)?(?: \[[^\]\n]{0,40}\]| ?[(（][^)）\n]{0,24}[)）](?=[:：])"
    r"| for \S{1,120}(?=: )"
    r"|: ?(?:str|String|Optional\[str\])(?= ?=))?"
    r"(?:(?P<firm>"
    # A pair of a name and a value, as Kubernetes, ECS and Hadoop write it
    rf"(?:{_QUOTE}?[,;]?(?:{_GAP}|[ \t]{{0,8}}\n[^\n]{{0,120}}?){_QUOTE}?(?i:(?:parameter)?value)"
    rf"{_QUOTE}? ?[:=]{_GAP}|</(?:name|key)>\s{{0,80}}<(?:value|string)>)"
    rf"|{_QUOTE}?\]?{_GAP}(?:=>|:=|\?=|=(?!=)|%3[Dd]|＝)(?: (?![\w.-]{{1,40}}=\S){_GAP})?"
    rf"|{_QUOTE}{_GAP}:(?:{_NEXT_LINE}(?=[\"'])|{_GAP})|%22%3A%22"
    r"|(?: [\w:]{1,20}=\"[^\"\n]{0,40}\"){0,3}>(?:<!\[CDATA\[)?"
    r"(?=[^<\n]{1,4096}</|[^\]\n]{1,256}\]\]>)"
    rf")|(?P<item>{_QUOTE},(?:{_NEXT_LINE}|{_GAP})(?=[bu]?{_QUOTE})|\((?=[\"'])|,(?=\S+$))"
    rf"|(?P<below>(?:: ?[|>]?-?)?{_NEXT_LINE}(?:- )?(?=\S{{1,4096}}+$)(?![\w.-]{{1,80}}[:=](?!=|$))"
    r"(?!\S{1,80}:$))"
    rf"|(?P<column>\**{_GAP}(?:[:：](?!:)\**|->|→|[|│┃]|\.{{3,200}}|-{{3,200}}){_GAP}"
    rf"|(?:\t|  ){_GAP})"
    rf"|(?P<prose>{_QUOTE}? (?:(?:is|was|(?:set )?to|as|of):? )?| ?(?:设置)?[为是][:：]? ?"
    r"|(?<=[^\0-\x7f])))"
    # What is round the value: a list, a wrapper, and the scheme of an HTTP header.
    r"(?P<list>\[\s{0,80}(?=[bu]?\\{0,7}[\"'])|\((?=[bu]?[\"']))?(?:(?:Secret\w{0,8}|Some)\()?"
    rf"(?:{_QUOTE}?(?P<scheme>(?i:bearer|basic|token|api-?key|negotiate|ntlm|bot)) )?"
)
_LINE_END = re.compile(r"[\"']?[ \t]{0,200}(?:$|[|│┃,;}#，。])", re.MULTILINE)

_NEAR = 60
_LONG_WORD = re.compile(r"(?<![\w+/.\\-])[A-Za-z0-9][\w+/-]{15,255}", re.ASCII)
_REST_OF_WORD = re.compile(r"[\w+/-]*+(?:\.[\w+/-]{6,}+)*+=*+", re.ASCII)
# What else is long and random, and a maintainer needs.
_NO_SECRET_FOLLOWS = (
    r"(?i)(?:(?<![a-z])(?:sha\d*|md5|hash|digest|checksum|commit|rev|revision|etag|uuid|fingerprint"
    r"|(?<!key.)(?<!key)id|run|job|request|trace|container|version|build|model|node|op|file|dir)"
    r"\W{0,4}|NO_PUBKEY )$"
)
_FAR_REACHING = (
    r"(?i)pass(?:w|ph)|secret|token(?!s)|cred|bearer|auth|api.?key|(?:\b|_)key\b|access.?key|[^ -~]"
)


def _find(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    position = start
    while stem := regex(f"(?ai){STEMS}").search(text, position, end):
        name, before, position = _name_at(stem, start)
        level = secrecy_of(f"{before} {name}" if before else name)
        if level is Secrecy.NONE:
            continue
        spans = list(_joined(text, position, name, level, is_in_sentence=bool(before)))
        if not spans and regex(_FAR_REACHING).search(name):
            spans = list(_near(text, start, position - len(name), position, end))
        yield from spans
        position = max([position, *(span.end for span in spans)])


def _name_at(stem: re.Match[str], start: int) -> tuple[str, str, int]:
    """The name round a stem, the word before it if that may be part of it, and where it ends."""
    text = stem.string
    if not stem[0].isascii():
        return stem[0], "", stem.end()
    first = stem.start() - len(word_before(text, start, stem.start(), _NAME_CHARACTERS))
    end = (_NAME_END.match(text, stem.end()) or stem).end()
    name = text[first:end]
    has_word_before = name.isalpha() and first > start and text[first - 1] in " ."
    return name, word_before(text, start, first - 1, ascii_letters) if has_word_before else "", end


def _joined(
    text: str, position: int, name: str, level: Secrecy, is_in_sentence: bool
) -> Iterator[PrivateSpan]:
    """The value or values that are joined to the name that ends at `position`."""
    joiner = regex(_JOINER).match(text, position)
    value = joiner and value_at(text, joiner.end())
    if not joiner or not value or is_stand_in(value):
        return
    is_flag = name.startswith("-")
    if is_flag and joiner["firm"] is None and value.text.startswith("-"):
        return
    if joiner["scheme"]:
        level = max(level, Secrecy.KEY)
    if joiner["firm"] is not None:
        is_sure = value.is_quoted or is_flag or not _is_variable(value, name, joiner)
    elif joiner["column"] is not None:
        ends = _LINE_END.match(text, value.start + len(value.text)) is not None
        is_sure = value.is_quoted or (ends and (not is_in_sentence or level is Secrecy.PASSWORD))
    else:
        is_sure = is_flag and not value.text.isupper()  # a usage message has "--token TOKEN"
        if not is_flag and (level < Secrecy.PASSWORD or joiner["below"] is not None):
            level = min(level, Secrecy.MIXED)
    if not _fits(value.text, level, is_sure):
        return
    end = value_end(text, value)
    if text[joiner.end() - 6 : joiner.end()] == "CDATA[":
        end = value.start + len(text[value.start : end].partition("]]>")[0])
    yield PrivateSpan(value.start, end, PrivateKind.SECRET)
    for item in further_items(text, end) if joiner["list"] else ():
        yield PrivateSpan(item.start, value_end(text, item), PrivateKind.SECRET)


def _is_variable(value: Value, name: str, joiner: re.Match[str]) -> bool:
    """Whether a bare value is a name in source code: `login(password=pw)`, `secret = other`."""
    if not value.text.replace("_", "").isalpha():
        return False
    end = value.start + len(value.text)
    is_in_code = joiner.string[end : end + 1] in (",", ")") or joiner[0].startswith(" ")
    return value.text.lower() == name.lower() or (is_in_code and bool(secrecy_of(value.text)))


def _fits(value: str, level: Secrecy, is_sure: bool) -> bool:
    """Whether a name of this level marks `value`. If not `is_sure`, it may be the next word."""
    if len(value) >= (16 if level is Secrecy.RANDOM else 8) and looks_random(value):
        return " " not in value or level >= Secrecy.KEY
    if level is Secrecy.RANDOM:
        return False
    if level is Secrecy.MIXED:
        is_mixed = regex(r"(?=.*\d)(?=.*[A-Za-z])[!-~]{8,}$").match(value) is not None
        return is_mixed and not regex(r"\w+[=(]\w|.*\d[.:/]\d|[A-Za-z]+[_-]\d{1,4}$").match(value)
    if is_sure:
        return level is Secrecy.PASSWORD or len(value) >= (6 if value.isalnum() else 4)
    return len(value) >= 6 and not is_word(value) and not regex(r"[A-Za-z_ .]+$|\w+=").match(value)


def _near(text: str, start: int, name: int, name_end: int, end: int) -> Iterator[PrivateSpan]:
    """The long random strings close to a name: "the key that you gave, X, has expired"."""
    position = max(start, name - 2 * _NEAR)
    while found := _LONG_WORD.search(text, position, min(end, name_end + 2 * _NEAR)):
        position = (_REST_OF_WORD.match(text, found.start(), end) or found).end()
        is_near = (
            name - _NEAR // 2 < position <= name or name_end <= found.start() < name_end + _NEAR
        )
        before = text[max(start, found.start() - 16) : found.start()]
        if is_near and _is_drawn(found[0]) and not regex(_NO_SECRET_FOLLOWS).search(before):
            yield PrivateSpan(found.start(), position, PrivateKind.SECRET)


def _is_drawn(word: str) -> bool:
    """A stricter `looks_random`, for a word that nothing joins to the name."""
    is_path = "/" in word and regex(r"(?:^|/)[a-z_-]{4,}/").search(word)
    has_both = regex(r"\d.*[A-Za-z]|[a-z][A-Z].*[a-z][A-Z].*[a-z][A-Z]").search(word)
    return bool(
        has_both and not is_path and regex(r"[^\W_]{12}").search(word) and looks_random(word)
    )


RULES = (PrivateRule(STEMS, _find),)
