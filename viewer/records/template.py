"""The template of a message: what stays the same when it is printed again.

One scan reads a message from left to right, and the first pattern that fits at a place wins. A
pattern's group is a value that varies, and a pattern without a group is kept whole. Like every
pattern that reads a line, these treat all digits alike. A repeat that may start again inside
its own run has a bound, or a long word would take quadratic time.
"""

import re
from collections.abc import Iterator

_FILE_NAME = r"[^\s'\"`:,;()\[\]<>=]"
# A word of a path or an id that has letters and digits mixed, or that hosts in a cluster have.
_NUMBERED = r"(?=[\w.-]{0,200}?\d)[A-Za-z][\w.-]{0,200}\w"
_HOST = rf"(?:{_NUMBERED}|[a-z]+(?:-[a-z]+)+(?:\.[a-z-]+)*|[a-z]+(?:\.[a-z-]+){{2,}})(?![\w/\\(])"
# Unlike "float32" or "sm_90", this is a host even where the word before it does not say so.
_CLUSTER_HOST = r"[a-z][a-z\d]*+(?:-[a-z\d]++)++(?<=\d\d)(?:\.[a-z-]+)*(?![\w/]|\.\d)"
_ITEMS = (
    r"jpe?g|png|bmp|tiff?|webp|gif|heic|dcm|nii|mp\d|avi|mkv|mov|webm|wav|flac|ogg|opus|m\da"
    "|np[yz]|parquet|arrow|tfrecords?|mindrecord|pcd|ply|pdf"
)
_COUNTED = (
    "rank|worker|node|host|server|replica|pod|actor|client|user|[cgnx]pu|dev|device|davinci|core"
    "|nvidia|thread|proc|process|[pt]id|task|job|trial|run|attempt|step|epoch|iter|episode|batch"
    "|shard|part|chunk|sample|item|row|record|doc|img|image|frame|video|clip|req|request|seq"
    "|session|stream|ckpt|checkpoint|id|idx|[tdpe]p|gw"
)
_UNITS = "[KMGT]i?B|[kKMG]|bytes|B|[mun]?s"

# Numbers that say which failure it is.
_CODES = (
    r"[A-Z]{1,4}\d[\dA-F]{2,}\b",  # EZ3002, E0502, LNK2019
    r"[A-Z][A-Za-z]+_\d+(?:\.\d+)*\b",  # Mul_1384, GLIBC_2.29
    r"(?<=, )\d+(?= (?:failures?|errors?)\b)",  # a count, in which zero means success
    r"\d{3}(?= (?:(?:Client|Server) Error|Unauthorized|Forbidden|Not Found|Too Many|Bad [GR]"
    r"|Internal Server|Service Unav|Gateway Time))",
    r"(?:(?i:version|opset(?:[ _]version)?)|CUDA|Python)[ :=]{1,2}'?v?\d+(?:\.\d+)*\b",
    r"[A-Za-z][\w-]{0,100}+(?:[=~<>!]=|[<>])\d+\.[\w.+]*\w",  # torch==2.1.0+cu118
    r"so(?<=\.so)(?:\.\d+)+",  # libcudart.so.12
    r"(?:(?:gcc|g\+\+|clang|llvm|(?i:utf))-|(?:c|gnu)\+\+|gfx|[RG]TX ?)\d+\b",
    r"libpython\d\.\d+",
    r"(?<=[A-Za-z\d]-)\d{1,3}(?:\.\d)?[bB]\b",  # a model's size
    r"(?<=:\w\w\): )\d+(?=,)",  # an Xid, after its PCI address
    r"_Z\w+",  # a mangled name
    r"(?<=[\s'‘]-)[mf][a-z][a-z\d]+",  # a compiler's option: -mavx512bf16
    r"(?<=<)(?:[\d?]+x)+(?:bf|[fiu]|[su]i)\d+\w*",  # MLIR's tensor<4xf16>
)
_STATUS = (
    r"(?i:(?:code|error|errno|status|signal|ret|retval|xid|\brc|\berr|\bhttp"
    r"|(?:failed|exited) with|(?:result|returned)(?! \d+ [a-z]{2,}s\b))"
    r"(?: is)?[ :=\[(]{1,4})-?(?:0x[0-9a-fA-F]{1,16}|\d{1,10})\b(?![.:-]\d)"
    r"(?! ?(?:[KMGT]i?B|bytes|ms|rows|items|elements)\b)"
)
_ERROR_LINE = r":\d+(?::\d+)?(?=: (?:fatal )?error)"  # two lines of a file are two errors

# Values that say only which host, request or item was hit, told by the word before them.
_LABELLED = (
    r"(?<![\w:])([0-9a-f]{1,4}(?=(?:[0-9a-f]*:){3})(?:::?[0-9a-f]{1,4}){2,7})(?![\w:.])",  # IPv6
    rf"(?i:host(?:name)?|peer|pod|server|machine|replica|instance|container)[ :=(]+['\"]?({_HOST})",
    r"(?i:host(?:name)?|peer|pod)(?:=|: | ?['\"])['\"]?(?!localhost)([a-z]+)\b(?![\w.-]| [a-z])",
    # A graph's nodes have names too, such as conv1 and add_3.
    r"(?i:node|worker)[ :=(]+['\"]?([a-z]+\d*(?:-[a-z\d]+)+(?:\.[a-z-]+)*|[a-z]+\d\d[a-z\d.]*+)\b",
    rf"(?i:connect(?:ion|ing)? (?:to|from)|reach|resolve) ['\"]?({_HOST})",
    rf"(?i:on|from) ({_CLUSTER_HOST})",
    rf"(?<=\()({_HOST})(?=, \d{{4,5}}\))|(?<=\[)({_HOST})(?=:\d+[:\]])",  # with its port or process
    # Slurm's
    rf"({_NUMBERED})(?=: tasks? \d)|(?:Node failure on |slurmstepd-|failed on node )([\w.-]+)",
    r"ON (\S+)(?= CANCELLED)|Nodes? \w+\[([\d,-]+)\]|(?<=oom.kill )(event(?:s|\(s\))?)",
    r"(?i:user(?:name)?|tenant)(?:=['\"]?|:? ['\"])([\w.-]+)(?![\w.@-])",
    r"(?i:req|job|(?:chat)?cmpl|run|sess(?:ion)?|msg|trace|task|i)[-_]((?=[\w-]{0,200}?\d)[\w-]{6,})",
    r"(?:[a-z]++[_-]){0,8}(?:[a-z]+I[dD]|(?i:id|uuid))(?:[= ]|: )"
    r"['\"]?((?=[\w=-]{0,200}?\d)[\w-]{6,})",
    r"(?i:request|session|trace|correlation|sample|user|task|job)[ _-]?(?i:id)(?:=|: )"
    r"['\"]?([\w-]+)",
    r"(?i:request|session|sample|item|video|clip|utterance|document|record|shard|trial|job) "
    r"['\"]?((?=[\w-]*\d)[A-Za-z][\w-]{3,})(?![\w./])",
    r"(?<=[\w/]\?)(\w+=[^\s'\")]+)",  # a URL's query
)
# Values that vary, told by their form.
_FORMS = (
    rf"(?<=['\"])([^'\"]*\.(?i:{_ITEMS}))(?=['\"])",
    r"(tmp(?!fs|dir|file)[\w-]{6,}|(?<=tmp\.)\w{10}|pip-\w+-[\w-]{6,})",
    r"(\d+(?:[xX][0-9a-fA-F]+)+)",  # an address, or sizes: 0x3 and 1x3 share a cache entry
    r"(?<=[a-z]-)([0-9a-z]{8,10}-[b-df-hj-np-tv-z\d]{5}|[0-9a-f]{8,10}-[a-z\d]{5})\b",  # a pod
    r"(?<=[a-z\d]-)(?!https|cp\d|\d{5})([b-df-hj-np-tv-xz\d]{5})\b(?![.-]\w)",
    r"(\d{4}:[0-9a-fA-F]{2}:[0-9a-fA-F]{2}(?:\.\d)?)\b",  # a PCI address
    r"(?<![.+-])([\w.+-]{1,64}+@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,})\b(?!:)",  # an email address
    r"(\d+h\d+m(?:[\d.]+s)?|\d+m[\d.]+s)\b",  # a duration
    r"([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})\b",
    r"((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:[A-Z][a-z]{2} +)?)(?=\d)",
    r"((?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +)(?=\d)",
    # A host, before its port or after its scheme.
    rf"(?<![./\\-])({_HOST})(?<!\.c)(?<!\.h)(?<!\.c[cu])(?<!\.[ch]pp)(?<!\.cuh)(?<!\.py)(?<!\.go)"
    r"(?<!\.rs)(?=:\d{4,5}\b(?!:\d+:|: (?:fatal|error|warn|note)))",
    rf"(?<=://)({_NUMBERED}|[a-z]+(?:-[a-z]+)+(?![\w.]))",
)
# Within a word, these start after an underscore as well.
_RANDOM = (
    r"((?=[a-f]*\d)[0-9a-f]{6,})(?![A-Za-z\d])",
    # Letters and digits that change places too often for a name, and spell no word.
    r"(?!e\dm\d|[mw]\d+[na]\d|[A-Za-z\d]*?(?:[a-z]{5}|[A-Z][a-z]{3}|[A-Z][a-z]+\d+[dD]))"
    r"(?=[A-Za-z\d]*?\d[A-Za-z]+\d)([A-Za-z\d]{8,})(?![A-Za-z\d])",
    r"(?:python|lib)(\d\.?\d+)(?=[/\\])",
    rf"(?i:{_COUNTED})_?(\d+(?:[.,:]\d+)*)(?![A-Za-z]{{1,2}}\b)",
)
_ITEM_PATH = (
    rf"(?<!{_FILE_NAME})(?={_FILE_NAME}*\.(?i:{_ITEMS})\b(?!\.?[\w(]))"
    rf"((?:[a-z\d]+://)?{_FILE_NAME}*\.(?i:{_ITEMS}))\b"
)
_TEMPORARY = r"(?:/tmp|/var/tmp|/var/folders/\w+/\w+/T|/dev/shm|\\Temp)[/\\]"
_RANDOM_NAME = (
    r"(?:(?:tmp|pip-|pymp-|nccl-|psm_)[\w.-]{6,}|cc[A-Za-z\d]{6}\.[\w.]+"
    r"|(?=[\w.-]*(?:\d{4}|\d[A-Za-z]+\d|[a-z][A-Z]{2}))[\w.-]+)"
)
_TEMPORARY_PATHS = (
    rf"({_TEMPORARY}(?:{_FILE_NAME}{{0,400}}[/\\])?{_RANDOM_NAME})(?!{_FILE_NAME})",
    # The folder that a tool made, as mkdtemp does. What lies in it has a name of its own.
    rf"({_TEMPORARY}(?:{_RANDOM_NAME}|[\w.-]*[_.-]\w{{6,10}}|[\w.-]*\d[\w.-]*))(?=[/\\])",
)
# PyQt5, DT_INT32, input_1, layers.0.attn. Four digits in a row are a serial number, "node-a12" is
# a host, and the folders above lib or bin say only where a package is installed.
_IN_A_NAME = (
    r"(?:(?<=[A-Za-z])|(?<=[A-Za-z\d]_))(?<!-[A-Za-z])(?<!\d{4}_)\d{1,3}(?!\d|[.,:]\d)"
    r"(?![\w./\\-]{0,200}?(?:[/\\](?:[Ll]ib\d*|bin|include|site-packages)[/\\]|-linux))"
    r"|(?<=[a-z]\.)\d{1,3}(?=\.[a-z])"
)
_NUMBER = rf"((?:(?<!\w)-)?\d+(?:[.,:]\d+)*(?: ?(?:{_UNITS})\b)?)"

_VALUE = re.compile(
    "|".join(
        (
            _ITEM_PATH,
            rf"(?=[/\\])(?:{'|'.join(_TEMPORARY_PATHS)})",
            rf"\b(?=\w)(?:{'|'.join((*_CODES, *_LABELLED, *_FORMS))})",
            rf"(?=[cefhrsxCEFHRSX]){_STATUS}",
            rf"(?<![A-Za-z\d])(?=[A-Za-z\d])(?:{'|'.join(_RANDOM)})",
            rf"(?=[\d:-])(?:{_ERROR_LINE}|{_IN_A_NAME}|{_NUMBER})",
        )
    )
)
_TEMPORARY_FOLDERS = re.compile(rf"{_TEMPORARY}(?:{_RANDOM_NAME}[/\\])+")
_RAY_COUNT = " [repeated "  # Ray adds "[repeated 3x across cluster]" to some of the repeats
_LISTS = re.compile(r"#(?:[, ]+#)+")
# For `bytes.translate`: lines that differ only in digits come out the same.
ZEROED_DIGITS = bytes.maketrans(b"123456789", b"000000000")


def kept_spans(message: str) -> list[tuple[int, int]]:
    """Where a message has digits that its template keeps. No other digit changes the template."""
    return [found.span() for found in _VALUE.finditer(message) if not found.lastindex]


def varying_spans(message: str) -> Iterator[tuple[int, int]]:
    """Where a message has the values that its template leaves out."""
    return (found.span(found.lastindex) for found in _VALUE.finditer(message) if found.lastindex)


def without_temporary_folders(path: str) -> str:
    """A path without the folders that a tool such as pip makes anew for each run."""
    return _TEMPORARY_FOLDERS.sub("", path)


def mask(message: str) -> str:
    """A message's template: "#" stands for each time, id, host, item, address and size."""
    message = message.partition(_RAY_COUNT)[0]
    pieces, position = [], 0
    for start, end in varying_spans(message):
        pieces.append(message[position:start])
        position = end
    return " ".join(_LISTS.sub("#", "#".join([*pieces, message[position:]])).split())
