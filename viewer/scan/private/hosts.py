"""Hosts, where their context or their domain shows them."""

from viewer.scan.private.identities import (
    HOST,
    HOSTS,
    IS,
    LINE_START,
    MACHINE,
    NOT_CODE,
    QUOTE,
    WORD_START,
    is_name,
    likely,
    printed_by,
    sure,
)
from viewer.scan.private.rule import PrivateKind, pattern_rule, regex

# Numbered as a cluster's machines are, and operators, models and data sets are not.
_OF_A_CLUSTER = (
    r"(?=[a-z][a-z\d-]{0,30}?(?<=[a-z-])0\d"
    r"|(?:node|gpu|npu|[cg]n|[dh]gx|nid|login|compute|worker|host|server)(?:[a-z\d]*-)*\d\d)"
)
_LABEL = r"[A-Za-z0-9-]{1,63}+\."


def _is_in_private_domain(kind: PrivateKind, name: str) -> bool:
    """Whether it is a host and not code, as threading.local and unet.ff.net are."""
    sign = r"^[^.]*\d|-|\.svc\.|\.corp|\..*\.(?:com|cn|edu|gov|ac)\b"
    return regex(sign).search(name) is not None and is_name(kind, name)


_OF_LIBRARIES = (
    # NCCL's host:pid:tid, and the [host:pid] of Open MPI and UCX.
    sure(r":\d+ \[\d+\] ", rf"{WORD_START}{HOST}:\d+:\d+ \[\d+\] (?:\S{{1,200}} )?NCCL "),
    sure(
        r":(?:\d{5,7}\]|\d{1,7} *:\d{1,3}(?::\d{1,7})?\])",
        rf"(?:^|(?<=[ \]]))\[(?=[A-Za-z]|[0-9a-f]{{12}}:){HOST}"
        r":(?:\d{5,7}\] |\d{1,7} *:\d{1,3}[:\]])",
    ),
    sure(r"\]\[\[\d", rf"\[{HOST}\]\[\[\d+,\d+\],\d"),
    sure("tfevents", rf"tfevents\.\d{{10}}\.(?P<host>{MACHINE}(?=\.\d+\.\d+\b)|[\w-]{{1,63}})"),
    # A host with its port.
    sure(r"\]:\d{4}", rf"(?<= )\[{HOST}\]:\d{{4,5}}(?![\w-])"),
    sure(r", \d{4,5}\)", rf"\b(?:to|of|on|address) \([\"']?{HOST}[\"']?, \d{{4,5}}\)"),
    sure(r"peer \S+<\d", rf"\bpeer {HOST}<\d+>"),
)

_OF_LAUNCHERS = (
    sure("host", rf"(?:{LINE_START}(?:Local )?[Hh]ost(?:name)? *| host {{2,}}+): +{HOST} *$"),
    sure("srun: ", rf"srun: (?:error: )?{HOSTS}: task"),
    sure(r"\*\*\* ", rf" ON {HOST} (?:CANCELLED|FAILED)"),
    sure(r"\] (?:mpi/)?pmix", rf" {HOST} \[\d+\] (?:mpi/)?pmix"),
    sure("slurmstepd-", rf"slurmstepd-{HOST}: "),
    likely(
        "srun|salloc|sbatch|slurm",
        rf"\b(?:srun|salloc|sbatch|slurm\w*): [^\n]{{0,60}}?\b[Nn]odes?(?: failure on)? {HOSTS}",
    ),
    sure("cluster: ", rf"{LINE_START}Cluster: {HOST}$"),
    sure("on node ", rf"PID \d+ on node {HOST}"),
    sure(r"the node '", rf"The node '{HOST}(?=_\d+_\d+')"),
    sure("host|cluster <", rf"(?:\bhost(?:\(s\))?|\bcluster) <(?:\d+\*)?{HOST}>"),
    sure(" slots=", rf"{WORD_START}{HOST} slots=\d"),
    sure("successfully assigned", rf"Successfully assigned \S{{1,300}} to {HOST}"),
    likely("world info|rank_mapping", rf"(?:WORLD INFO DICT: |'list'>, |\], )\{{?'{HOST}': \[\d"),
    # pdsh puts a host before each line.
    sure("pdsh@", rf"\bpdsh@{HOST}: (?:(?P<host_remote>{MACHINE}): )?"),
    sure(
        r"(?m)^(?:node|host)[a-z0-9-]*\d",
        r"^(?P<host>(?:node|host)[a-z0-9-]{0,60}\d)(?=: |/rank|$)",
    ),
    likely(
        r": (?:\[rank|Traceback|\[\d{4}-|Test NCCL)",
        rf"{LINE_START}{HOST}: (?:\[rank\d|Traceback \(|\[\d{{4}}-\d\d-|Test NCCL)",
    ),
)

_IN_SENTENCES = (
    likely(
        r"\b(?:on|at|from|to|nodes?|workers?|master|head)[:=]? [a-z][a-z\d-]*\d\d",
        rf"\b(?:on|at|from|to|(?i:nodes?|workers?|master|head))[:=]? {_OF_A_CLUSTER}{HOSTS}"
        r"(?![\w(/=]|\.\w)",
    ),
    likely(
        r"\b(?:at|is|to|from|on) \S+:\d{4}", rf"\b(?:at|is|to|from|on) {HOST}(?<=\d):\d{{4,5}}\b"
    ),
    sure(
        "resolve|lookup |on machine: |on host: ",
        r"(?:\bresolve (?:host(?:name)?:? |')|\btcp: lookup |\bon (?:machine|host): )"
        rf"{HOST}(?=[:']|$| on \d)",
    ),
    likely(
        r"(?:on|to|from|unknown) (?:host|node|machine|server)|(?:ing|ed|job|\d) on |connect\w* to "
        "|added '",
        r"(?:(?i:\b(?:on|to|from|unknown) (?:host(?:name)?|machine|server)"
        r"|\b(?:running|started|starting|launch\w{0,3}|job|rank \d{1,5}|pid +\d{1,7})"
        r" on(?: nodes?(?:\(s\))?)?|\bconnect(?:ed|ing|ion)? to)|Permanently added)"
        rf":? {{1,16}}[\"']?(?=[a-z]){HOSTS}(?![\w(/]|:/|:\d\b)",
    ),
)

_IN_COMMANDS = (
    likely(
        "srun|sbatch|mpirun|mpiexec|pdsh|redis-cli|mysql|psql",
        rf"(?<= )(?:-w|-[hH]|-hosts?|--exclude|--hosts?)[ =]{HOSTS}",
    ),
    likely("mount ", rf"\bmount [^\n:]{{0,80}}?{WORD_START}{HOST}:/"),
    printed_by("hostname", HOST),
)

_IN_SETTINGS = (
    sure(
        "host|_addr|node_?(?:name|list)|computername|userdomain|cluster_?name|runner.name"
        "|machine name|allocnode",
        r"(?:\b(?:(?:[A-Z]{1,12}_){0,3}(?:HOST_?NAME|NODE_?NAME|NODE_?LIST|COMPUTERNAME|USERDOMAIN)"
        r"|(?:SLURM|PBS|SGE|LSB)\w{0,12}_(?:HOSTS?|CLUSTER_NAME)|MASTER_ADDR|RUNNER_NAME|BatchHost"
        r"|(?:Req|Exc|Sched)?NodeList|NodeHostName|NodeAddr|Runner name|Machine name|Hostname)"
        rf"{IS}|--(?:nodelist|master.addr)[ =](?![A-Z_]+\b)|AllocNode:Sid=)"
        rf"(?:{HOSTS}|(?P<host_id>[0-9a-f]{{12}})){NOT_CODE}",
    ),
    sure(
        "host|_addr",
        rf"\b(?:host(?:_?name)?|master_addr)(?:{QUOTE})? ?[=:] ?{QUOTE}{HOST}{QUOTE}"
        rf"|\b(?:hostname|master_addr)(?:=| *: )(?P<host_bare>{MACHINE})(?=$|[,;]? \w+[=:])",
    ),
    likely(
        "host|addr|endpoint|server|node|主机|节点|服务器",
        r"(?:(?i:(?<![a-z])(?:host(?:_?name)?s?|pghost|addr(?:ess)?|endpoint|server(?:_?name)?"
        rf"|node[_ ]?list|(?:master|head)[_ -]?node))|{LINE_START}(?:Node|NODE)s?(?=: [a-z])"
        r"|\bNodeName(?==[a-z])|主机名?|服务器|节点(?=[:：] ?[a-z]))"
        rf"(?:{IS}| [\"']?){HOSTS}(?![\w(/=]|:/)",
    ),
)

_OF_THE_SYSTEM = (
    # The system log, and uname.
    sure(
        r":\d\d\S* \S+ (?:kernel|[\w-]+\[\d+\]): ",
        r"(?:\b[A-Z][a-z]{2} [ \d]\d |\dT)\d\d:\d\d:\d\d[\d.:+Z-]{0,13} "
        rf"{HOST} (?:kernel|[\w-]{{1,32}}\[\d+\]): ",
    ),
    sure("(?:linux|darwin) ", rf"\b(?:Linux|Darwin) {HOST} \d+\.\d+\.\d+\S{{0,64}} (?:#\d|Darwin)"),
    # A Windows share.
    sure(
        r"\\\\[\w-]+\\",
        rf"(?<![^\s\"'=])\\{{2,4}}(?![xu][0-9a-f]{{2}}){HOST}\\{{1,2}}[\w$]{{2}}",
    ),
    # A network card.
    pattern_rule(
        "(?:[0-9a-f]{2}:){5}",
        r"(?<![\w:])(?!00:00:00|ff:ff:ff)(?P<host>(?:[0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2})(?![\w:])",
    ),
)

_BY_THEIR_NAMES = (
    sure(
        "://",
        r"(?<![\w+])(?!s3|gs|obs|oss|file|hf|ext)[a-z+\d]{2,24}://"
        r"(?:[^\s:/]{0,64}:\S{1,256}@|[^\s/@]{0,256}@)?"
        rf"(?P<host>{MACHINE}(?=:\d{{2,5}}\b)|(?:{_LABEL}){{1,8}}[a-z]{{2,12}}\b(?![@:]))",
    ),
    sure("git@", rf"\bgit@{HOST}:"),
    sure(
        r"(?:ip|ec2)-\d|desktop-|laptop-",
        rf"{WORD_START}(?P<host>(?:ip|ec2)(?:-\d{{1,3}}){{4}}"
        r"(?:\.[a-z0-9.-]{0,64}(?:internal|\.com))?|(?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8}\b)",
    ),
    pattern_rule(
        r"\.(?:internal|local|localdomain|corp|lan|intranet|cluster|com|cn|net|edu|gov|ac)\b",
        rf"{WORD_START}(?P<host>(?:{_LABEL}){{1,8}}(?:internal|local(?:domain)?|corp|lan|intranet"
        r"|cluster|cn|net|(?:com|edu|gov)(?:\.[a-z]{2})?|ac\.[a-z]{2}))(?![\w(]|\.\w)",
        _is_in_private_domain,
    ),
)

RULES = (
    *_OF_LIBRARIES,
    *_OF_LAUNCHERS,
    *_IN_SENTENCES,
    *_IN_COMMANDS,
    *_IN_SETTINGS,
    *_OF_THE_SYSTEM,
    *_BY_THEIR_NAMES,
)
