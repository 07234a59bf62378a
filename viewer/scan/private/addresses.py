"""IP addresses, and telling them from versions such as 10.3.0.26."""

import ipaddress
from collections.abc import Container, Iterator
from itertools import chain

from viewer.scan.private.rule import PrivateKind, PrivateRule, PrivateSpan, regex

_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_IPV4 = rf"(?a)(?<![A-Za-z0-9])(?<!\w\.){_OCTET}(?:\.{_OCTET}){{3}}(?![A-Za-z0-9]|\.\d)"
# The first group is whole, which rules out slices (1::2), times and most C++ names.
_IPV6 = r"(?a)(?<![\w.])(?<![\dA-Fa-f:]:)[0-9a-fA-F]{4}(?::[0-9a-fA-F]{0,4}){2,7}(?![\w.]\w|\w)"

_CONTEXT = 80
_NETWORK_BEFORE = (
    r"(?i)(?:://|@|(?<![a-z])(?:ip|ipv4|inet|addr|address|host|peer|server|client|gateway|endpoint"
    r"|dns|nameserver|ping|ssh|connect\w* (?:to|from|with))[\s\"':=(\[]{0,4})$"
)
_NETWORK_AFTER = (
    r"\]?:\d{2,5}\b|<\d+>|[\"']?, \d{4,5}\)| port \d|/\d\d?\b(?![./])"
    r"|:? (?:is |was )?(?:unreachable|refused|timed out|not reachable|not responding|down\b)"
)
_VERSION_BEFORE = (
    r"(?i)(?:[=<>~!]=|(?:version|\bver\b|release|driver|firmware|toolkit|runtime|cann|tensorrt|\btrt"
    r"|cuda|cu(?:dnn|blas|fft|rand|solver|sparse|tensor|file|pti)|mindie|nvidia|nvinfer"
    r"|opencv|linux|kernel|\bsdk|\blib|upgrad|downgrad)[\w.+-]{0,32}(?::amd64|:arm64)?"
    r"(?: is| was| from| to)?[\s\"':=(\[/|│_-]{0,60})$"
)
# The rest of a package's file name, or of its row in conda's list.
_VERSION_AFTER = (
    r"-(?:py\d|cp\d|\d\+|\d_)|\+\w|\.(?:tar|zip|whl|post|dist-|Linux)| +(?:pypi_0|h[0-9a-f]{7}_)"
)
_ROW_OF_PACKAGES = r" *[a-z][\w.-]*[a-z] +$"
_OF_VERSIONS = (
    r"(?i)versions?\b|require(?:ment|s)|installed|tensorrt|\btrt\b"
    r"|(?:built|compiled) (?:with|against)"
)
_OF_NETWORKS = r"(?i)\b(?:ip|host|node|peer|server|client|rank|worker|addr|connect)"


def _ipv4(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    for found in regex(_IPV4).finditer(text, start, end):
        first, second, third, _ = map(int, found[0].split("."))
        if first in (0, 127, 255):
            continue  # every machine has these, and a maintainer needs to see them
        # With no context, small numbers are a version, except in the private range 10.0.0.0/8.
        is_large = first == 10 or first > 30 or second > 20 or third > 20
        is_on_network = first >= 100 or _is_on_network(text, *found.span())
        if is_on_network or (is_large and not _is_version(text, *found.span())):
            yield PrivateSpan(*found.span(), PrivateKind.IP)


def _before(text: str, start: int, length: int) -> str:
    return text[max(0, start - length) : start].rpartition("\n")[2]


def _is_on_network(text: str, start: int, end: int) -> bool:
    after = regex(_NETWORK_AFTER).match(text, end)
    return bool(after or regex(_NETWORK_BEFORE).search(_before(text, start, 24)))


def _is_version(text: str, start: int, end: int) -> bool:
    before = _before(text, start, _CONTEXT)
    if regex(_VERSION_AFTER).match(text, end) or regex(_VERSION_BEFORE).search(before):
        return True
    # A third number of one digit is usual in a version, and in one address of 25.
    if text[start:end].split(".")[2].lstrip("0")[1:]:
        return False
    near = before + text[end : end + _CONTEXT].partition("\n")[0]
    is_in_row = not text.startswith("10.", start) and regex(_ROW_OF_PACKAGES).match(before)
    is_in_sentence = regex(_OF_VERSIONS).search(near) and not regex(_OF_NETWORKS).search(near)
    return bool(is_in_row or is_in_sentence)


def versions_in(text: str) -> set[str]:
    """The numbers that look like addresses and that a text shows to be versions."""
    # Apart, because `re` is quick to find a pattern that starts with a literal.
    starts = ("==", r"ensorrt[ -]{1,60}+", r"ensorRT[ :v-]{1,60}+")
    found = (regex(start + r"(\d{1,2}(?:\.\d{1,3}){3})\b").findall(text) for start in starts)
    return set(chain.from_iterable(found))


def is_known_version(text: str, span: PrivateSpan, versions: Container[str]) -> bool:
    """Whether what was taken for an address is one of `versions`, and no context says otherwise."""
    value = text[span.start : span.end]
    return value in versions and value.find(".") < 3 and not _is_on_network(text, *span[:2])


def _ipv6(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    for found in regex(_IPV6).finditer(text, start, end):
        address = found[0] if found[0].endswith("::") else found[0].removesuffix(":")
        try:
            ipaddress.IPv6Address(address)
        except ValueError:
            continue
        if not address.replace(":", "").isalpha():
            yield PrivateSpan(found.start(), found.start() + len(address), PrivateKind.IP)


RULES = (
    PrivateRule(r"\d\.\d{1,3}\.\d{1,3}\.\d", _ipv4),
    PrivateRule(r"[0-9a-f]{4}:(?:[0-9a-f]{1,4}:){0,5}:|(?:[0-9a-f]{1,4}:){7}", _ipv6),
)
