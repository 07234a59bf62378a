"""Users, in the paths of their home folders and of the folders that are named after them."""

from viewer.scan.private.identities import NAME, USER, likely, sure

# As it is, and as JSON and URLs escape it.
_SLASH = r"(?:\\?/|%2[Ff])"
_HOME = (
    r"(?!(?:hf|cuda|java|torch|ascend|conda)_)[\w-]{0,12}home(?:s|dirs?|\d{1,3})?"
    r"|(?<!api/)(?<!/v\d/)[Uu]sers\d{0,2}|user(?=/\w/)|people|var/(?:spool/)?mail"
)
# Large sites spread their homes over folders for a group, a letter or a number.
_GROUP = r"(?:(?:j?users|staff|students?|faculty|grads?|people|acct-\w{1,20})/)?"
_SHARDS = (
    r"(?:(?:[a-z]{2,12}/(?=[a-z]/))?(?:[a-z]|[0-9a-f]{2}(?=/\d/)|\d[A-Fa-f]|\d{1,5})/(?=\w)){0,2}"
)
_FULL_NAME = r"[A-Z]\w{1,20}(?: [A-Z]\w{1,20}){1,2}(?=/)"

# Anyone may name a folder, so these places count only with a name that looks like a login.
_LOGIN = r"(?P<user>[a-z]{2,20}(?:[._][a-z]{1,20})?\d{0,8}|[a-z]\d{4,9})"
_SHARED = (
    r"[a-z_]{0,8}scratch\d{0,3}|(?:lustre|gpfs|nfs|beegfs|ceph|weka|raid)(?:fs|\d{1,2})?|petrelfs"
)
_AREA = r"(?:/(?:sd|gpfs|fsw?\d{0,2}|users?|work|data|local|scratch)){0,2}"
_FIRST_IN_PATH = r"(?<![\w.])"
# What tools keep in a home, wherever that is.
_IN_A_HOME = (
    r"\.(?:cache|conda|local|pyenv|ssh|netrc|bashrc|triton|config|cargo|vscode-server)\b"
    r"|(?:ana|mini)conda\d?\b|miniforge\d?\b|mambaforge\b"
)
_SYSTEM = r"(?:opt|usr|var|srv|tmp|apps?|src|workspace|build|root|home|Users|__w|sw|software)/"

RULES = (
    sure(
        r"home\w*[/\\%]|(?:/|%2f)(?:users?\d*[/\\%]|people/)|/mail/",
        rf"{_SLASH}(?:{_HOME}){_SLASH}{_GROUP}{_SHARDS}(?P<user>{_FULL_NAME}|{NAME})",
    ),
    sure(
        r"\\(?:users|home)\\|\\documents and",
        r"\\(?i:users|home|documents and settings)\\{1,4}"
        r"(?P<user>\w[\w .~-]{0,62}(?=\\)|\w[\w.~-]{0,62})",
    ),
    likely(
        r"scratch|/(?:lustre|gpfs|nfs|beegfs|ceph|weka|raid|petrelfs|fsx/|media/|checkpoint/)"
        r"|/u\d?/|/work\d?/\d|/user/",
        rf"(?:/(?:{_SHARED}){_AREA}|/work\d?(?=/\d{{5}}/)|/global/u\d|/run/media"
        rf"|{_FIRST_IN_PATH}/(?:u|user|fsx|checkpoint|media))/{_SHARDS}{_LOGIN}(?![\w.-])",
    ),
    likely(
        f"/(?:{_IN_A_HOME})",
        rf"{_FIRST_IN_PATH}/(?!{_SYSTEM})(?:[\w.-]{{1,40}}+/){{1,6}}?{_LOGIN}/(?:{_IN_A_HOME})",
    ),
    sure(
        "/(?:pytest-of-|torchinductor_|hsperfdata_|_bazel_)",
        rf"/(?:pytest-of-|torchinductor_|hsperfdata_|_bazel_){USER}",
    ),
    likely(r"~[a-z]\w+/", rf"(?<![\w~])~{USER}/"),
)
