"""What the rules for users and hosts share: the shapes of their names, and what is no name."""

from viewer.scan.private.common_names import is_common, is_public_site
from viewer.scan.private.rule import LINE_PREFIX, PrivateKind, PrivateRule, pattern_rule, regex

NAME = r"\w(?:[\w.@-]{0,62}\w)?"
USER = rf"(?P<user>{NAME})"
MACHINE = r"[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,251}[A-Za-z0-9])?"
HOST = rf"(?P<host>{MACHINE})"
# Slurm's notation: gpu[01-04,07],cpu3
_RANGE = r"(?>[A-Za-z](?:[\w.-]{0,126}(?:\w|-(?=\[)))?)(?:\[[\d,-]{1,2000}+\][\w-]{0,20}+){0,3}+"
HOSTS = rf"(?P<host>{_RANGE}(?:,{_RANGE}(?!=))*+)"

LINE_START = rf"^{LINE_PREFIX} *"
WORD_START = r"(?<![\w.-])"
QUOTE = r"\\?[\"']"
# Between the name of a setting and its value.
IS = (
    rf"(?:{QUOTE})?\]?(?: {{0,40}}(?:[=:：|│]|\.{{3,80}}) {{0,80}}|\t| {{2,80}}|(?<=[\"']), ?)"
    rf"\[?(?:{QUOTE})?"
)
NOT_CODE = r"(?![\w(\[=])"

_NOT_A_HOST = (
    r"^(?:self|args|config|cfg|os|socket|torch)\.|^[\d.]+$|^0x|^\d+[A-Za-z]{1,3}$"
    r"|\.(?:py|c|cc|cpp|cu|cuh|h|hpp|go|rs|so|log|txt|json|sh|yaml|yml)$"
    r"|[_.](?:addr|host|hostname|ip|name)$"
    # What a compiler calls its host.
    r"|^(?:x86|i[3-6]86|aarch64|arm|amd64|ppc|powerpc|riscv|s390|wasm|x64|linux-|win32|gcc|clang)"
    r"|^(?:u?int|float|bfloat|fp|sm_|eth|ib|mlx5_)\d+(?:_t)?$|^host\.docker\.|^localhost\."
)
# A part of a machine or of a program, or an identifier.
_NUMBERED_THING = (
    r"^(?:[cgn]pu\d$|(?:buffer|stream|device|port|thread|core|socket|queue|context|channel|card|chip"
    r"|die|numa|layer|block|step|epoch|tensor|input|output|shard|sample|batch|test|gfx)-?\d)|_"
)
# Source code, a quantity, or a word of a sentence.
_NOT_A_USER = (
    r"(?:self|args|config|cfg|os)\.|[\d.]+[a-z]{0,2}$|\dm\d|.*(?:user|name|_id)$"
    r"|[a-z]{4,}(?:ed|tions?|ments?|able|ness)$"
)


def is_name(kind: PrivateKind, value: str) -> bool:
    """Whether a value is a name, in a context that shows a user or a host beyond doubt."""
    if kind is not PrivateKind.HOST:
        return value.lower() not in ("none", "null", "true", "false", "str", "string")
    is_numbered = value[-1].isdigit() and not value.startswith(("rank", "cuda"))
    is_word = is_common(value) and not is_numbered
    return not (is_word or regex(_NOT_A_HOST).search(value) or is_public_site(value))


def is_rare_name(kind: PrivateKind, value: str) -> bool:
    """The same, in a context that may also be followed by an ordinary word or by source code."""
    if kind is PrivateKind.HOST:
        is_marked = regex(r"[\d.-]").search(value) and not regex(_NUMBERED_THING).search(value)
        return bool(is_marked) and is_name(kind, value)
    return not is_common(value) and not regex(_NOT_A_USER).match(value)


def sure(hint: str, pattern: str) -> PrivateRule:
    """The rule for a context that `is_name` judges."""
    return pattern_rule(hint, pattern, is_name)


def likely(hint: str, pattern: str) -> PrivateRule:
    """The rule for a context that `is_rare_name` judges."""
    return pattern_rule(hint, pattern, is_rare_name)


def printed_by(command: str, value: str) -> PrivateRule:
    """The rule for what a command prints on the line below its own."""
    rule = sure(f"(?m)[+$#>] {command}$", rf"[+$#>] {command}\n{LINE_PREFIX}{value}$")
    return rule._replace(find=lambda text, start, end: rule.find(text, start, _next_end(text, end)))


def _next_end(text: str, end: int) -> int:
    return text.find("\n", end + 1) % (len(text) + 1)
