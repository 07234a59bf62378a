"""What may stand between the name of a secret and its value.

The group of `JOINER` that matches says how sure it is that a value follows at all: `firm` is
beyond doubt, `column` may also lead to a sentence, and the others often lead to something else.
"""

from viewer.scan.private.rule import LINE_PREFIX

_QUOTE = r"(?:\\{0,7}[\"'`]|&quot;)"
_GAP = r"[ \t]{0,200}+"
_NEXT_LINE = rf"{_GAP}\n{LINE_PREFIX}{_GAP}"
_SPACE = rf"(?>{_NEXT_LINE}|{_GAP})"

_REST_OF_NAME = (
    r"(?: (?:I[Dd]|id)\b)?(?:"
    r" \[[^\]\n]{0,40}\](?=:)"  # Access Key ID [None]:
    r"| ?[(（][^)）\n]{0,24}[)）](?=[:：])"  # Token (hidden):
    r"| for \S{1,120}(?=: )"  # password for bob:
    r"|: ?(?:str|String|Optional\[str\])(?= ?=)"  # key: str =
    r")?"
)

_VALUE_FIELD = rf"{_QUOTE}?(?i:(?:parameter)?value|default){_QUOTE}? ?[:=]{_GAP}"
_FIRM = (
    # name: DB_PASSWORD, value: x, on one line or the next
    rf"{_QUOTE}?[,;]?(?:{_GAP}|[ \t]{{0,8}}\n[^\n]{{0,120}}?){_VALUE_FIELD}",
    # password: {desc: null, value: x}
    rf"{_QUOTE}?: ?\{{?{_SPACE}(?:{_QUOTE}?desc[^,\n]{{0,40}},?{_SPACE})?{_VALUE_FIELD}",
    rf"</(?:name|key|t[dh])>{_SPACE}<(?:value|string|td)>",
    rf"{_QUOTE}?\]?{_GAP}(?:=>|:=|\?=|=(?!=)|%3[Dd]|＝)(?: (?![\w.-]{{1,40}}=\S){_GAP})?",
    rf"{_QUOTE}{_GAP}:(?:{_NEXT_LINE}(?=[\"'])|{_GAP})|%22%3A%22",
    # <password type="text">x</password>, <entry key="password">x</entry>
    rf"\"?(?: [\w:]{{1,20}}=\"[^\"\n]{{0,40}}\"){{0,3}}>(?:<!\[CDATA\[|{_SPACE})"
    rf"(?=[^<\n]{{1,4096}}+{_SPACE}</|[^\]\n]{{1,256}}\]\]>)",
)
# The next item of a list, a call or a row of CSV.
_ITEM = rf"{_QUOTE},(?:{_NEXT_LINE}|{_GAP})(?=[bu]?{_QUOTE})|\((?=[\"'])|[,;](?=\S{{1,4096}}+$)"
# Alone on the next line, which is not another setting.
_BELOW = (
    rf"(?:: ?[|>]?-?| \\|>)?{_NEXT_LINE}(?P<bullet>- )?(?=\S{{1,4096}}+(?: \\)?$)"
    r"(?![\w.-]{1,80}[:=](?!=|$))(?!\S{1,80}:$)"
)
_COLUMN = (
    rf"[*`]{{0,4}}{_GAP}(?:[:：](?!:)(?:\*\*(?= ))?|->|→|】[:：]?"
    rf"|[|│┃║]|\.{{3,200}}|-{{3,200}}){_GAP}"
    rf"|(?:\t|  ){_GAP}"
)
_PROSE = (
    rf"{_QUOTE}? (?:(?:is|was|(?:set )?to|as|of):? )?| ?(?:设置)?[为是][:：]? ?|(?<=[^\0-\x7f])"
)

# A list, a wrapper such as SecretStr, and the scheme of an HTTP header.
_START_OF_VALUE = (
    rf"(?P<list>\[{_SPACE}(?=[bu]?{_QUOTE}|[^\s,\]]{{8,256}}+, )|\((?=[bu]?[\"']))?"
    r"(?:(?:Secret\w{0,8}|Some)\()?"
    rf"(?:{_QUOTE}?(?P<scheme>(?i:bearer|basic|token|api-?key|negotiate|ntlm|bot)) )?"
)

JOINER = (
    rf"{_REST_OF_NAME}(?:(?P<firm>{'|'.join(_FIRM)})|(?P<item>{_ITEM})|(?P<below>{_BELOW})"
    rf"|(?P<column>{_COLUMN})|(?P<prose>{_PROSE})){_START_OF_VALUE}"
)
