"""Log records whose level is a Chinese word. Tools' own messages are in `records.english_forms`."""

from viewer.blocks.toolchain import Toolchain
from viewer.model import Level, Part
from viewer.records.parse import HeaderFormat

_LEVELS = {
    Level.DEBUG: "调试 跟踪 详细 较详细 非常详细",
    Level.INFO: "信息 消息 提示 通知",
    Level.WARNING: "警告 告警",
    Level.ERROR: "错误 严重 严重错误 异常",
    Level.FATAL: "致命 致命错误",
}
_MEANINGS = {word: level for level, words in _LEVELS.items() for word in words.split()}
_LEVEL = f"(?P<level>{'|'.join(sorted(_MEANINGS, key=len, reverse=True))})"
_ALERT = "|".join(word for word, level in _MEANINGS.items() if level >= Level.WARNING)

_DATE = r"(?:\d{2,4}[-/.年]\d{1,2}[-/.月]\d{1,4}日?|\d\d-\w{2,3}-\d{4})[ T_-]?"
_CLOCK = r"(?:[上下]午 ?)?\d{1,2}:\d\d:\d\d[\d.,:+Z]*+(?: [AP]M| [上下]午)?"
_TIME = rf"[\[【]?(?:{_DATE})?{_CLOCK}[\]】]?"
_TAG = r"(?:\[[^\]]{0,80}+\]|【[^】]{0,80}+】)"
_ENGLISH_LEVEL = r"(?<![\w./])(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL)\b"
# Most lines are ASCII, and fail at once. After an English level, a Chinese one is in the message.
_START = rf"(?=[ -~]*+[^ -~])(?![ -~]{{0,300}}?(?:{_ENGLISH_LEVEL}|\[(?i:{_ENGLISH_LEVEL})\]))"
# A name without a dash or bar after it must be ASCII, or any sentence would pass for a header.
_NAME = rf"(?:{_TAG}[ :|-]*+|[\w./@:]{{1,80}}+ *+[|-] *+|[A-Za-z0-9_./@]{{1,80}}+ ++)"
# A time without a fraction has been taken off as a prefix.
_AFTER_TIME = rf"(?:{_TIME}|(?<=:\d\d ))[ :|-]*+{_NAME}{{0,4}}?"
_AFTER_TAGS = rf"(?:{_TAG} *+){{0,5}}?"
# Without a time, a bare word needs a colon or a dash. "错误：" and "警告：" are left to be read as
# "error:" and "warning:" are, and the other words are too common in prose.
_WITHOUT_TIME = rf"{_AFTER_TAGS}(?=(?:调试|信息|严重|致命) ?[:：]|\w{{2,4}} +- )"
# As in "错误: 0" and "警告 3 个". Headers treat all digits alike, so no count is a record.
_COUNT = r"[ :：|]++(?:[\d.]++ ?[个条次项%]?|无|没有)(?:$|[,，;；。]| +(?:警告|错误|\|$))"
# 异常 also starts phrases, such as "anomaly detection", so a space alone does not set it off.
_NOUN = r"(?!异常 [^ :：|-])"
_END = r"(?: *+\[?[\w./-]{1,200}\.\w{1,4}[:-]\d+\]?)?(?: *+[:：|-])? ?"
_BRACKETED = rf"(?:{_AFTER_TIME}|{_AFTER_TAGS})[\[<【] *+{_LEVEL} *+[\]>】]"
_BARE = rf"(?:{_AFTER_TIME}|{_WITHOUT_TIME}){_NOUN}{_LEVEL}(?=[ :：|])(?!{_COUNT})"

TOOLCHAIN = Toolchain(
    vendor="generic",
    is_fallback=True,
    levels=_MEANINGS,
    headers=tuple(HeaderFormat(f"{_START}{form}{_END}", _ALERT) for form in (_BRACKETED, _BARE)),
    highlights=((r"(?<!\w)(?:(?:致命)?错误|警告)(?= ?[:：])", Part.LEVEL),),
)
