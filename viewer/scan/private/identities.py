"""Users, e-mail addresses and hosts, where their context shows them."""

from collections.abc import Iterator

from viewer.scan.private.common_names import is_common, is_public_site
from viewer.scan.private.rule import PrivateKind, PrivateRule, pattern_rule, regex

_NAME = r"\w(?:[\w.@-]{0,62}\w)?"
_USER = rf"(?P<user>{_NAME})"
_MACHINE = r"[A-Za-z0-9](?:[A-Za-z0-9_.-]{0,251}[A-Za-z0-9])?"
_HOST = rf"(?P<host>{_MACHINE})"
# Slurm's notation: gpu[01-04,07],cpu3
_HOST_RANGE = r"[A-Za-z][\w.-]{0,63}+(?:\[[\d,-]{1,2000}+\][\w-]{0,20}+){0,3}+"
_HOSTS = rf"(?P<host>{_HOST_RANGE}(?:,{_HOST_RANGE}(?!=))*+)"
_WORD_START = r"(?<![\w.-])"
# Between the name of a setting and its value.
_IS = r"\\?[\"']?\]?(?: {0,40}(?:[=:：|│]|\.{3,80}) {0,80}|\t| {2,80}|(?<=[\"']), ?)\[?\\?[\"']?"
_IS_OR_SPACE = rf"(?:{_IS}| [\"']?)"
_NOT_CODE = r"(?![\w(\[=])"
_MOST_IN_RANGE = 4096

_NOT_A_HOST = (
    r"^(?:self|args|config|cfg|os|socket|torch)\.|^[\d.]+$|^0x|^\d+[A-Za-z]{1,3}$"
    r"|\.(?:py|c|cc|cpp|cu|cuh|h|hpp|go|rs|so|log|txt|json|sh|yaml|yml)$"
    # What a compiler calls its host.
    r"|^(?:x86|i[3-6]86|aarch64|arm|amd64|ppc|powerpc|riscv|s390|wasm|x64|linux-|win32|gcc|clang)"
    r"|^(?:u?int|float|bfloat|fp|sm_|eth|ib|mlx5_)\d+(?:_t)?$|^host\.docker\.|^localhost\."
)


def _is_name(kind: PrivateKind, value: str) -> bool:
    """For a context that shows a user or a host beyond doubt."""
    if kind is not PrivateKind.HOST:
        return value.lower() not in ("none", "null", "true", "false")
    is_numbered = value[-1].isdigit() and not value.startswith(("rank", "cuda"))
    is_word = is_common(value) and not is_numbered
    return not (is_word or regex(_NOT_A_HOST).search(value) or is_public_site(value))


def _is_rare_name(kind: PrivateKind, value: str) -> bool:
    """For a context that may also be followed by an ordinary word, or by source code."""
    if kind is PrivateKind.HOST:
        return _is_name(kind, value) and regex(r"^[^_]*[\d.-][^_]*$").match(value) is not None
    is_code = regex(r"(?:self|args|config|cfg|os)\.|[\d.]+[a-z]{0,2}$|\dm\d|.*(?:user|name)$")
    return not is_common(value) and not is_code.match(value)


def _sure(hint: str, pattern: str) -> PrivateRule:
    return pattern_rule(hint, pattern, _is_name)


def _likely(hint: str, pattern: str) -> PrivateRule:
    return pattern_rule(hint, pattern, _is_rare_name)


def other_names(host: str) -> Iterator[str]:
    """What else the machines of a host name or a list are called: gpu7 for gpu7.lab or gpu[7-8]."""
    for found in regex(r"([\w.-]++)(?:\[([\d,-]++)\]([\w-]*+))?").finditer(host):
        stem, ranges, end = found.groups()
        if ranges is None:
            yield from (stem, stem.partition(".")[0])
            continue
        room = _MOST_IN_RANGE
        for first, last in regex(r"(\d{1,9})(?:-(\d{1,9}))?").findall(ranges):
            numbers = range(int(first), int(last or first) + 1)[:room]
            room -= len(numbers)
            yield from (f"{stem}{number:0{len(first)}}{end}" for number in numbers)


# Large sites spread their homes over folders named by a letter or a number.
_SHARDS = r"(?:(?:[a-z]{2,12}/(?=(?:[a-z])/))?(?:[a-z]|[0-9a-f]{2}(?=/\d/)|\d{1,5})/(?=\w)){0,2}"

_USERS = (
    _sure(
        "@",
        r"(?a)(?<![\w.+%-])(?!git@)(?P<email>[\w.+%-]{1,64}+@(?!self\.)(?:[A-Za-z0-9-]{1,63}+\.){1,6}"
        r"(?!so|py|cu\b)(?:[a-z]{2}|com|org|net|edu|gov|mil|int|info|biz|dev|app|tech|cloud|xyz"
        r"|example|test|corp|COM|ORG))(?![\w(-]|\.\w)",
    ),
    # Home folders, and the folders that tools and sites name after their user.
    _sure(
        r"[/_-](?:.?home|users?/)",
        r"/(?:(?:[a-z]|\w{1,12}[_-])?(?<!hf_)(?<!cuda_)home(?:s|dirs?|\d{1,3})?|[Uu]sers|user(?=/\w/))/"
        rf"(?:users/)?{_SHARDS}(?P<user>[A-Z]\w{{1,20}}(?: [A-Z]\w{{1,20}}){{1,2}}(?=/)|{_NAME})",
    ),
    _sure(
        r"\\users\\|\\documents and",
        r"\\(?i:users|documents and settings)\\{1,4}(?P<user>\w[\w .-]{0,62}(?=\\)|\w[\w.-]{0,62})",
    ),
    _likely(
        r"scratch|/u\d?/|/work\d?/\d|/user/|petrelfs|/fsx/|/checkpoint/|/run/media/",
        r"(?:/[a-z_]{0,8}scratch\d{0,3}(?:/(?:sd|gpfs|users?))?|/work\d?(?=/\d{5}/)|/global/u\d"
        rf"|/petrelfs|/run/media|(?<![\w.])/(?:u|user|fsx|checkpoint))/{_SHARDS}{_USER}(?=/|\s|$)",
    ),
    _sure("/(?:pytest-of-|torchinductor_)", rf"/(?:pytest-of-|torchinductor_){_USER}"),
    _likely(r"~[a-z]\w+/", rf"(?<![\w~])~{_USER}/"),
    # Settings.
    _sure(
        "user|logname|account|entity|actor|author|committer",
        r"\b(?:(?:[A-Z]{1,12}_){0,3}(?:USER(?:_?NAME)?|LOGNAME)|SLURM_JOB_ACCOUNT|WANDB_ENTITY"
        rf"|GITHUB_(?:TRIGGERING_)?ACTOR|GITLAB_USER_LOGIN)\\?[\"']?(?:=|: ?|, ?(?=[\"']))\\?[\"']?"
        rf"{_USER}{_NOT_CODE}",
    ),
    _sure("user", rf"^ *user(?:name)?: +{_USER}$"),
    _sure("user", rf"(?<![a-z])user(?:_?name)?\\?[\"']?[=:] ?\\?[\"']{_USER}\\?[\"']"),
    _likely(
        "user|owner|entity|account|login",
        r"(?:(?i:(?<![a-z])(?:user(?:[_ ]?name|_?id)?|owner|login|account|(?:wandb.)entity))"
        rf"|\bentity(?==|[\"']?: [\"']))\\?[\"']?(?:=| ?: {{1,40}}| \.{{3,80}} |\t)\\?[\"']?{_USER}"
        r"(?=\(\d|\\?[\"',;&)]|@|$| \w+=|  )",
    ),
    _likely(
        "--(?:user|account|entity|wandb.ent)",
        rf"--(?:user(?:name)?|account|(?:wandb.)?entity)[ =]{_USER}",
    ),
    _likely(
        r" -u ?\w",
        rf"\b(?:login|mysql|squeue|sacct|scancel|qstat|sudo)\b[^\n|]{{0,80}}? -u ?{_USER}",
    ),
    _sure(
        "用户|账号|帐号",
        r"(?:用户名?|[账帐]号) ?[:：=] ?"
        r"(?P<user>[A-Za-z][A-Za-z0-9_.-]{0,63}|[\u4e00-\u9fff]{2,3}\b)",
    ),
    # Sentences and listings.
    _likely(
        "logged in|user |submitted by|password for|publickey for",
        r"(?:(?i:logged in(?: to \S{1,60})? (?:as|account)(?: user)?|submitted by"
        r"|(?:for|by|as|invalid) user"
        rf"|(?:password|publickey) for):? [\"'<]?|\b[Uu]ser [\"'<]){_USER}(?![\w:]/|://)"
        rf"(?: \((?P<user_team>{_NAME})\))?",
    ),
    _likely(r"id=\d+\(", rf"\b[ug]id=\d{{1,10}}\({_USER}\)"),
    _likely(
        r"[r-][w-][xs-][r-][w-][xs-][r-][w-][xt-][.+@]? +\d",
        rf"(?<!\S)[dl-][rwxsSt-]{{9}}[.+@]? +\d+ +{_USER} +(?P<user_group>{_NAME}) +\d",
    ),
    _sure("author: |committer: ", r"\b(?:Author|Committer): +(?P<user>\w[\w .-]{0,62}\w) <"),
    _sure("arn:aws", rf"\barn:aws[\w:-]{{1,40}}?:(?P<user_account>\d{{12}}):(?:user/{_USER})?"),
    # The pages of experiment trackers.
    _likely(
        r"wandb\.|comet\.|neptune\.ai|swanlab\.cn",
        r"(?:(?<!docs\.)wandb\.ai|(?<!docs\.)comet\.(?:com|ml)|app\.neptune\.ai(?:/o)?|swanlab\.cn)"
        rf"/(?!authorize|site|settings|quickstart|docs|graphql|files|guides)@?{_USER}",
    ),
)

_USERS_AT_HOSTS = (
    # A shell's prompt, a path for scp, and a login.
    _sure(
        "@",
        rf"{_WORD_START}(?!git@)(?P<user>[A-Za-z][\w.-]{{0,31}}+)@(?!sha256:){_HOST}"
        r"(?=:[~/ $#]| \S{1,80}(?:\][$#]| %)|'s password| MINGW|>)",
    ),
    _sure(
        "ssh|scp|rsync|sftp",
        rf"\b(?:ssh|scp|rsync|sftp)\b[^\n@]{{0,120}}[ '\"](?!git@){_USER}@{_HOST}",
    ),
    _sure("'@'", rf"'{_USER}'@'{_HOST}'"),
    # A row of squeue.
    _sure(
        r" (?:R|PD|CG|RUNNING|PENDING) +\d[\d:-]*:\d\d ",
        rf"(?<= ){_USER} +(?:R|PD|CG|RUNNING|PENDING) +[\d:-]{{4,12}} +"
        rf"(?:[\d:-]{{4,12}} +)?\d+ (?:{_HOSTS})?",
    ),
)

_HOST_RULES = (
    # NCCL's host:pid:tid, and the [host:pid] of Open MPI and UCX.
    _sure(r":\d+ \[\d+\] ", rf"{_WORD_START}{_HOST}:\d+:\d+ \[\d+\] (?:\S{{1,200}} )?NCCL "),
    _sure(
        r":(?:\d{5,7}\]|\d{1,7} *:\d{1,3}(?::\d{1,7})?\])",
        rf"(?:^|(?<=[ \]]))\[(?=[A-Za-z]|[0-9a-f]{{12}}:){_HOST}"
        rf":(?:\d{{5,7}}\] |\d{{1,7}} *:\d{{1,3}}[:\]])",
    ),
    # What launchers and schedulers print.
    _sure("host", rf"^ *(?:Local )?[Hh]ost(?:name)? *: +{_HOST} *$"),
    _sure(r"\]:\d{4}", rf"(?<= )\[{_HOST}\]:\d{{4,5}}(?![\w-])"),
    _sure("srun: ", rf"srun: (?:error: )?{_HOSTS}: task"),
    _sure(r"\*\*\* ", rf" ON {_HOST} (?:CANCELLED|FAILED)"),
    _sure("slurmstepd-", rf"slurmstepd-{_HOST}: "),
    _sure("on node ", rf"PID \d+ on node {_HOST}"),
    _sure("host|cluster <", rf"(?:\bhost(?:\(s\))?|\bcluster) <(?:\d+\*)?{_HOST}>"),
    _sure(
        r"(?m)^(?:node|host)[a-z0-9-]*\d",
        r"^(?P<host>(?:node|host)[a-z0-9-]{0,60}\d)(?=: |/rank|$)",
    ),
    _likely(
        r": (?:\[rank|Traceback|\[\d{4}-)", rf"^{_HOST}: (?:\[rank\d|Traceback \(|\[\d{{4}}-\d\d-)"
    ),
    _likely("world info|node_?list", rf"(?:WORLD INFO DICT: |\], )\{{?'{_HOST}': \[\d"),
    _sure("tfevents", rf"tfevents\.\d{{10}}\.(?P<host>{_MACHINE}(?=\.\d+\.\d+\b)|[\w-]{{1,63}})"),
    _likely(
        r"(?:on|to|from|resolve|unknown) (?:host|node|machine|server)"
        r"|running on |connect\w* to |added '",
        r"(?:(?i:\b(?:on|to|from|resolve|unknown) (?:host(?:name)?|machine|server)"
        r"|\b(?:running|started|starting|launch\w{0,3}|executing|job|failed|rank \d{1,5}) on"
        r"(?: nodes?(?:\(s\))?)?"
        rf"|\bconnect(?:ed|ing|ion)? to)|Permanently added):? [\"']?(?=[a-z])"
        rf"{_HOSTS}(?![\w(/]|:/|:\d\b)",
    ),
    _likely(
        "srun|salloc|sbatch|slurm",
        rf"\b(?:srun|salloc|sbatch|slurm\w*): [^\n]{{0,60}}?\b[Nn]odes?(?: failure on)? {_HOSTS}",
    ),
    _likely(
        r"srun|sbatch|mpirun|mpiexec|pdsh",
        rf"(?<= )(?:-w|-H|-hosts?|--exclude|--hosts?)[ =]{_HOSTS}",
    ),
    # Settings.
    _sure(
        "host|_addr|node_?(?:name|list)|computername|userdomain|cluster_?name"
        "|runner.name|machine name",
        r"(?:\b(?:(?:[A-Z]{1,12}_){0,3}(?:HOST_?NAME|NODE_?NAME|NODE_?LIST|COMPUTERNAME|USERDOMAIN)"
        r"|(?:SLURM|PBS|SGE|LSB)\w{0,12}_(?:HOSTS?|CLUSTER_NAME)|MASTER_ADDR|RUNNER_NAME|BatchHost"
        r"|(?:Req|Exc|Sched)?NodeList|NodeHostName|NodeAddr|Runner name|Machine name|Hostname)"
        rf"{_IS}|--nodelist[ =]|AllocNode:Sid=)(?:{_HOSTS}|(?P<host_id>[0-9a-f]{{12}})){_NOT_CODE}",
    ),
    _likely(
        "host|addr|endpoint|server|node|主机|节点|服务器",
        r"(?:(?i:(?<![a-z])(?:host(?:_?name)?s?|pghost|addr(?:ess)?|endpoint|server(?:_?name)?|node_?list"
        r"|(?:master|head)[_ -]?node))|^ *(?:Node|NODE)s?(?=: [a-z])|\bNodeName(?==[a-z])"
        r"|主机名?|服务器|节点(?=[:：] ?[a-z]))"
        rf"{_IS_OR_SPACE}{_HOSTS}(?![\w(/=]|:/)",
    ),
    # The system log, and uname.
    _sure(
        r":\d\d\S* \S+ (?:kernel|[\w-]+\[\d+\]): ",
        r"(?:\b[A-Z][a-z]{2} [ \d]\d |\dT)\d\d:\d\d:\d\d[\d.:+Z-]{0,13} "
        rf"{_HOST} (?:kernel|[\w-]{{1,32}}\[\d+\]): ",
    ),
    _sure(
        "(?:linux|darwin) ", rf"\b(?:Linux|Darwin) {_HOST} \d+\.\d+\.\d+\S{{0,64}} (?:#\d|Darwin)"
    ),
    # Names that are no public site's.
    _sure(
        "://",
        rf"(?<![\w+])(?!s3|gs|obs|oss|file|hf)[a-z+\d]{{2,24}}://(?:[^\s/@]{{0,256}}@)?"
        rf"(?P<host>{_MACHINE}(?=:\d{{2,5}}\b)|(?:[A-Za-z0-9-]{{1,63}}+\.){{1,8}}[a-z]{{2,12}}\b(?![@:]))",
    ),
    _sure(r"\.dkr\.ecr\.", r"\b(?P<host>\d{12}\.dkr\.ecr\.[\w.-]{1,40}\.com)"),
    _sure("git@", rf"\bgit@{_HOST}:"),
    _sure(
        r"\\\\[\w-]+\\", rf"(?<![^\s\"'=])\\{{2,4}}(?![xu][0-9a-f]{{2}}){_HOST}\\{{1,2}}[\w$]{{2}}"
    ),
    _sure(
        r"(?:ip|ec2)-\d|desktop-|laptop-",
        rf"{_WORD_START}(?P<host>(?:ip|ec2)(?:-\d{{1,3}}){{4}}(?:\.[a-z0-9.-]{{0,64}}(?:internal|\.com))?"
        r"|(?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8}\b)",
    ),
    pattern_rule(
        r"\.(?:internal|local|localdomain|corp|lan|intranet|cluster|edu|gov|ac\.[a-z]{2})\b",
        rf"{_WORD_START}(?P<host>(?:[A-Za-z0-9-]{{1,63}}+\.){{1,8}}(?:internal|local(?:domain)?|corp|lan"
        r"|intranet|cluster|(?:edu|gov|ac)(?:\.[a-z]{2})?))(?![\w(]|\.\w)",
        # threading.local and java.internal are code.
        lambda kind, host: (
            _is_name(kind, host)
            and regex(r"[\d-]|\.svc\.|\.corp|\..*\.(?:edu|gov|ac)\b").search(host) is not None
        ),
    ),
    # A network card.
    pattern_rule(
        "(?:[0-9a-f]{2}:){5}",
        r"(?<![\w:])(?!00:00:00|ff:ff:ff)(?P<host>(?:[0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2})(?![\w:])",
    ),
)

RULES = (*_USERS, *_USERS_AT_HOSTS, *_HOST_RULES)
