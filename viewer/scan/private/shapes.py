"""Secrets that show themselves by their shape, or by their place in a URL, a header or a call."""

from collections.abc import Iterator

from viewer.scan.private.rule import PrivateKind, PrivateRule, PrivateSpan, pattern_rule, regex
from viewer.scan.private.values import Value, is_stand_in, looks_random

# How issuers start their tokens. What follows must be long and random: hf_hub_download is none.
_PREFIXES = (
    r"hf_|api_org_|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|cbt|ptt|ft|ffct|imt|agent|oas|soat)-"
    r"|gl(?:sa|c)_|GR1348941|sk-|[sr]k_(?:live|test|prod)_"
    r"|nvapi-|xox[abeoprs]-|xapp-|ya29\.|GOCSPX-|pypi-|npm_"
    r"|dckr_pat_|dapi|gsk_|r8_|pplx-|xai-|tvly-|lsv2_|wandb_v1_|hv[sb]\.|SG\.|do[por]_v1_|rpa_"
    r"|tskey-|shp(?:at|ca|pa|ss)_|whsec_|ATATT|AKCp|cmVmdG|sq[apu]_|AIza|LTAI|AKID|AGE-SECRET-KEY-"
    r"|KGAT_|bkua_|pul-|sntry[su]_|ABSK|bedrock-api-key-|ops_eyJ|eyJrIjoi|dp\.pt\.|dt0c01\.|fo1_"
    r"|HRKU-|lin_api_|ntn_|sha256~|pscale_(?:tkn|pw|oauth)_|PMAK-|pnu_|rubygems_|sgp_|xkeysib-"
)
# An escape such as \n or %3D ends in a letter, and still comes before a word.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nt])|(?<=%[23][0-9A-F]))"
_KEY_START = r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
# A long line, or a short one just before the end.
_KEY_LINE = (
    r"(?:\\[nr])*+([A-Za-z0-9+/]{16,}+=*|\b[A-Za-z0-9+/]++=*(?=(?:\\[nr]|\s){1,4}-----END))?"
)
LONGEST_KEY = 16_384


def _is_real(_: PrivateKind, value: str) -> bool:
    return not is_stand_in(Value(0, value[:256], True, 0))


def _is_token(kind: PrivateKind, value: str) -> bool:
    body = regex(_PREFIXES).sub("", value[:256], 1)
    has_long_run = regex("[A-Za-z0-9]{20}").search(body) is not None
    return _is_real(kind, body) and (looks_random(body) or body.isalnum() or has_long_run)


def _in_urls(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    """The user and password before a URL's host. A careless password holds `/`, `#` and `@`."""
    pattern = (
        r"://(?P<user>[^\s/:\"'<>\[]{0,1024}+):(?!\d{1,5}[/?])(?P<secret>(?:(?!://)[^\s\"'<>]){1,4096}?)"
        r"@(?!sha256:)(?=[\w.\[\]-]{1,253}+(?![^\s/\"',]{0,64}@))|://(?P<alone>[^\s/:\"'<>@]{1,4096}+)@"
    )
    for found in regex(pattern).finditer(text, start, end):
        for group, value in found.groupdict().items():
            is_secret = group == "secret" or (value and len(value) >= 16 and looks_random(value))
            kind = PrivateKind.SECRET if is_secret else PrivateKind.USER
            if value and value != "git" and _is_real(kind, value):
                yield PrivateSpan(*found.span(group), kind)


def _in_private_keys(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    """Each line of a private key, whatever prefix a logger gave it."""
    while begin := regex(_KEY_START).search(text, start, end):
        limit = regex("-----(?:END|BEGIN)").search(text, begin.end(), begin.end() + LONGEST_KEY)
        start = limit.start() if limit else begin.end() + LONGEST_KEY
        last = begin.end()
        for found in regex(_KEY_LINE).finditer(text, begin.end(), start + 8):
            if found[1] and found.start() - last < 200:
                last = found.end()
                yield PrivateSpan(*found.span(1), PrivateKind.SECRET)


def _in_cookies(text: str, start: int, end: int) -> Iterator[PrivateSpan]:
    """The values in a Cookie header, which have names of any kind."""
    header = r"(?i:cookie)[\"']?[:=] ?[\"']?((?:[\w.-]{1,80}=[^\s;\"']*+(?:; ?)?)++)"
    for found in regex(header).finditer(text, start, end):
        for cookie in regex(r"([\w.-]++)=([^\s;]*+)").finditer(text, *found.span(1)):
            if len(cookie[2]) >= 8 and cookie[1].lower() not in ("path", "domain", "expires"):
                yield PrivateSpan(*cookie.span(2), PrivateKind.SECRET)


_STRING = r"[\"'](?P<secret>[^\"'\n]{1,1024}+)[\"']"

RULES = (
    pattern_rule(
        rf"(?:{_PREFIXES})[\w.-]{{16}}",
        rf"{_START}(?P<secret>(?:{_PREFIXES})[A-Za-z0-9_-]{{16,}}+(?:\.[A-Za-z0-9_-]{{16,}}+)*+)",
        _is_token,
    ),
    pattern_rule(r"a[ks]ia\w{16}", rf"{_START}(?P<secret>A[KS]IA[A-Z0-9]{{16,}}+)"),
    # A JSON web token, which may have lost its end.
    pattern_rule(
        r"eyj[\w-]{8}", rf"{_START}(?P<secret>eyJ(?:hbGci|0eXAi|raWQi)[\w-]*+(?:\.[\w-]++)*+)"
    ),
    pattern_rule(r"\.eyj", r"(?<![\w.-])(?P<secret>eyJ[\w-]{8,}+\.eyJ[\w-]++(?:\.[\w-]++)?)"),
    # A client secret of Microsoft Entra.
    pattern_rule(r"\dq~", r"(?<![\w~.-])(?P<secret>[\w~.-]{3}\dQ~[\w~.-]{31,34})"),
    # A hashed password.
    pattern_rule(
        r"\$(?:2[aby]|[56y]|apr1|argon2)",
        r"(?P<secret>\$(?:2[aby]|[56y]|apr1|argon2id?)\$[\w./$=,+]{20,}+)",
    ),
    PrivateRule("private key", _in_private_keys),
    # A line of a key that is quoted without its first line.
    pattern_rule(
        r"(?m)(?:^|\s)[a-z0-9+/]{64}(?:[a-z0-9+/]{6})?$",
        r"(?<!\S)(?=\S{0,70}[A-Z])(?=\S{0,70}[g-z])(?P<secret>[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?)$",
        lambda kind, line: _is_real(kind, line) and looks_random(line),
    ),
    PrivateRule(r"://\S*@", _in_urls),
    PrivateRule("cookie", _in_cookies),
    pattern_rule(
        r"@tcp\(|sqlplus |thin:",
        r"(?<![\w.-])(?P<user>[\w.-]{1,64}+)[:/](?P<secret>[^\s@:/]{1,200}+)@(?=tcp\(|[\w/])",
        _is_real,
    ),
    # A URL that grants access.
    pattern_rule(
        r"[?&;](?:sig|x-|key|code|ticket)",
        r"[?&;](?i:sig|(?:x-\w{1,8}-)?signature|key|ticket|code(?==[^\s&]{16}))"
        r"=(?P<secret>[^\s\"'&<>),]++)",
        _is_real,
    ),
    pattern_rule(
        r"hooks?[./]|/bot\d",
        r"(?:hooks\.slack\.com/\w{1,16}/|/api/webhooks/|/bot/v2/hook/|/webhookb2/|/bot(?=\d{6,12}:))"
        r"(?P<secret>[\w/:@-]{16,}+)",
    ),
    # Calls and statements.
    pattern_rule(
        r"auth ?=? ?\(|login\(",
        rf"(?:[Aa]uth ?=? ?|\blogin)\([\"'](?P<user>[^\"'\n]{{1,80}})[\"'], ?{_STRING}",
        _is_real,
    ),
    pattern_rule(r"login\(", rf"\blogin\({_STRING}\)", _is_real),
    pattern_rule(
        r"client\([\"']",
        r"Client\([\"'](?P<secret>\w{16,200})[\"'](?:, ?[\"'](?P<secret_2>[\w+/=-]{16,200}))?",
        lambda _, value: looks_random(value),
    ),
    pattern_rule("identified ", rf"(?i:identified (?:with \w{{1,40}} )?by ){_STRING}", _is_real),
    pattern_rule("add-mask", r"::add-mask::(?P<secret>\S++)", _is_real),
    pattern_rule(
        r"-stdin|sudo -S|chpasswd|--with-token|kinit",
        r"\b(?:echo|printf) (?:-n )?[\"']?(?P<secret>[^\s\"']{1,4096}+)[\"']? ?\|"
        r"[^|\n]{0,200}?(?:-stdin|sudo -S|chpasswd|--with-token|kinit)",
        _is_real,
    ),
)
