"""Secrets that a name marks: the name, any joiner, and a value that fits the name."""

import re
from collections.abc import Iterator
from string import ascii_letters, digits

from viewer.scan.private.common_names import is_common
from viewer.scan.private.joiners import JOINER
from viewer.scan.private.rule import PrivateKind, PrivateRule, PrivateSpan, regex, word_before
from viewer.scan.private.secret_names import HINT, STEMS, Secrecy, secrecy_of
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
_ESCAPES = (r"\n", r"\r", r"\t")  # in a quoted text, whose letter is no part of the next name
_NAME_END = re.compile(r"[A-Za-z0-9_-]{0,64}")

_CELL_END = re.compile(
    r"\t|[\"']?[ \t]{0,200}(?:$|[|│┃║,;}#，。]|[\w.-]{1,40}[:=]\S)", re.MULTILINE
)
_PAIR_END = re.compile(r"[\"'](?:[)\]]|$)", re.MULTILINE)

_NEAR = 60
_LONG_WORD = re.compile(r"(?<![\w+/.\\-])[A-Za-z0-9][\w+/-]{15,255}", re.ASCII)
_REST_OF_WORD = re.compile(r"[\w+/-]*+(?:\.[\w+/-]{6,}+)*+=*+", re.ASCII)
# What else is long and random, and a maintainer needs.
_NO_SECRET_FOLLOWS = (
    r"(?i)(?:(?:(?<![a-z])|(?<=request)|(?<=trace)|(?<=host))"
    r"(?:sha\d*|md5|hash|digest|checksum|commit|rev|revision|etag|uuid|fingerprint"
    r"|(?<!key.)(?<!key)id|run|job|request|trace|container|version|build|model|node|op|file|dir)"
    r"\W{0,4}|NO_PUBKEY |Root=|is now at )$"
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
    if start < first < stem.start() and text[first - 1 : first + 1] in _ESCAPES:
        first += 1
    end = (_NAME_END.match(text, stem.end()) or stem).end()
    name = text[first:end]
    has_word_before = name.isalpha() and first > start and text[first - 1] in " ."
    return name, word_before(text, start, first - 1, ascii_letters) if has_word_before else "", end


def _joined(
    text: str, position: int, name: str, level: Secrecy, is_in_sentence: bool
) -> Iterator[PrivateSpan]:
    """The value or values that are joined to the name that ends at `position`."""
    joiner = regex(JOINER).match(text, position)
    value = joiner and value_at(text, joiner.end())
    if not joiner or not value or is_stand_in(value) or _is_code(value, name, joiner):
        return
    is_flag = name.startswith("-")
    if is_flag and joiner["firm"] is None and value.text.startswith("-"):
        return
    if joiner["scheme"]:
        level = max(level, Secrecy.KEY)
    is_sure = _surely_follows(value, joiner, is_flag, is_in_sentence and level < Secrecy.PASSWORD)
    is_loose = joiner["firm"] is None and joiner["column"] is None and not (is_flag or is_sure)
    if is_loose and (level < Secrecy.PASSWORD or joiner["below"] is not None):
        level = Secrecy.RANDOM if level < Secrecy.MIXED else Secrecy.MIXED
    if not _fits(value.text, level, is_sure):
        return
    end = value_end(text, value)
    if text[joiner.end() - 6 : joiner.end()] == "CDATA[":
        end = value.start + len(text[value.start : end].partition("]]>")[0])
    yield PrivateSpan(value.start, end, PrivateKind.SECRET)
    for item in further_items(text, end) if joiner["list"] or joiner["bullet"] else ():
        yield PrivateSpan(item.start, value_end(text, item), PrivateKind.SECRET)


def _surely_follows(value: Value, joiner: re.Match[str], is_flag: bool, is_prose: bool) -> bool:
    """Whether this is the name's value, and not just the next word."""
    after = value.start + len(value.text)
    if joiner["firm"] is not None:
        return True
    if joiner["column"] is not None:
        return value.is_quoted or (not is_prose and bool(_CELL_END.match(joiner.string, after)))
    if is_flag:
        return not value.text.isupper()  # a usage message has "--token TOKEN"
    # The second of a pair, but not the last of a list of names.
    is_last = joiner["item"] is not None and _PAIR_END.match(joiner.string, after) is not None
    return is_last and not (is_common(value.text) or secrecy_of(value.text) or "_" in value.text)


def _is_code(value: Value, name: str, joiner: re.Match[str]) -> bool:
    """Whether a value is source code: `login(password=pw)`, `secret = read(path)`."""
    if value.is_quoted or joiner["firm"] is None or name.startswith("-"):
        return False
    is_spaced = joiner[0].startswith(" ")
    if is_spaced and regex(r"[A-Za-z_][\w.]*[(\[]|[a-z]*(?:_[a-z]+)+$").match(value.text):
        return not looks_random(value.text.partition("(")[0])
    if not value.text.replace("_", "").isalpha():
        return False
    end = value.start + len(value.text)
    is_in_code = is_spaced or joiner.string[end : end + 1] in (",", ")")
    return value.text.lower() == name.lower() or (is_in_code and bool(secrecy_of(value.text)))


def _fits(value: str, level: Secrecy, is_sure: bool) -> bool:
    """Whether a name of this level marks `value`. If not `is_sure`, it may be the next word."""
    if not is_sure and regex(r"[A-Za-z_-]{2,40}=[^=]").match(value):
        return False  # the next setting
    if len(value) >= (16 if level is Secrecy.RANDOM else 8) and looks_random(value):
        return " " not in value or level >= Secrecy.KEY
    if level is Secrecy.RANDOM:
        return False
    if level is Secrecy.UNLIKE_CODE and regex(r"\w+_\w+$|(?:[A-Z]+[a-z\d]+){3}").match(value):
        return False
    if level <= Secrecy.MIXED:
        is_mixed = regex(r"(?=.*\d)(?=.*[A-Za-z])[!-~]{8,}$").match(value) is not None
        return is_mixed and not regex(r"\w+[=(]\w|.*\d[.:/]\d|[A-Za-z]+[_-]\d{1,4}$").match(value)
    if is_sure:
        return level is Secrecy.PASSWORD or len(value) >= (6 if value.isalnum() else 4)
    return len(value) >= 6 and not is_word(value) and not regex(r"[A-Za-z_ .]+$").match(value)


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


RULES = (PrivateRule(HINT, _find),)
