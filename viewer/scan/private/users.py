"""Users, accounts and e-mail addresses, where their context shows them."""

from viewer.scan.private.identities import (
    HOST,
    HOSTS,
    LINE_START,
    NAME,
    NOT_CODE,
    QUOTE,
    USER,
    WORD_START,
    likely,
    printed_by,
    sure,
)

_GROUP = rf"(?P<user_group>{NAME})"

_EMAIL = sure(
    "@",
    r"(?a)(?<![\w.+%-])(?!git@)(?P<email>[\w.+%-]{1,64}+@(?!self\.)(?:[A-Za-z0-9-]{1,63}+\.){1,6}"
    r"(?!so|py|cu\b)(?:[a-z]{2}|com|org|net|edu|gov|mil|int|info|biz|dev|app|tech|cloud|xyz"
    r"|example|test|corp|COM|ORG))(?![\w(-]|\.\w)",
)

_IN_SETTINGS = (
    sure(
        "user|logname|account|entity|actor",
        r"\b(?:(?:[A-Z]{1,12}_){0,3}(?:USER(?:_?NAME)?|LOGNAME)|SLURM_JOB_ACCOUNT|WANDB_ENTITY"
        r"|GITHUB_(?:TRIGGERING_)?ACTOR|GITLAB_USER_LOGIN|PGUSER)"
        # A chat's prompt has "USER: What is".
        rf"(?:{QUOTE})?(?:=|: ?(?!\w+ \w)|, ?(?=[\"']))(?:{QUOTE})?{USER}{NOT_CODE}",
    ),
    sure("user", rf"{LINE_START}user(?:name)?: +{USER}$"),
    sure("user", rf"(?<![a-z])user(?:_?name)?(?:{QUOTE})?[=:] ?{QUOTE}{USER}{QUOTE}"),
    likely(
        "user|owner|entity|account|login|uid=|groupid=",
        r"(?:(?i:(?<![a-z])(?:user(?:[_ ]?name|[_ ]?id)?|owner|login|account(?:_?name)?|uid|groupid"
        r"|wandb.entity))|\bentity(?==|[\"']?: [\"']))"
        rf"(?:{QUOTE})?(?:=| {{0,40}}[:|│] {{1,40}}| \.{{3,80}} |\t)(?:{QUOTE})?{USER}"
        r"(?=\(\d|\\?[\"',;&)]|@|$| \w+=|  | [|│])",
    ),
    sure(
        "用户|账号|帐号",
        r"(?:用户名?|[账帐]号) ?[:：=] ?"
        r"(?P<user>[A-Za-z][A-Za-z0-9_.-]{0,63}|[\u4e00-\u9fff]{2,3}\b)",
    ),
    sure("arn:aws", rf"\barn:aws[\w:-]{{1,40}}?:(?P<user_account>\d{{12}}):(?:user/{USER})?"),
)

_IN_COMMANDS = (
    likely(
        "--(?:user|account|entity|wandb.ent)",
        # pip's --user takes no value.
        r"\b(?:install|systemctl)\b[^\n;&|]{0,200}|"
        rf"--(?:user(?:name)?|account|(?:wandb.)?entity)(?:[ =]|[\"'], [\"']){USER}(?<![A-Z]{{4}})",
    ),
    likely(
        r" -u ?\w",
        r"\b(?:login|mysql(?:dump)?|squeue|sacct|scancel|qstat|sudo)\b[^\n|]{0,80}?"
        rf" -u ?{USER}",
    ),
    likely("chown ", rf"\bchown (?:-\w+ )?{USER}(?::{_GROUP})? "),
    printed_by("whoami", USER),
)

_IN_SENTENCES = (
    likely(
        "logged in|submitted by|password for|publickey for",
        r"(?i:logged in(?: to \S{1,60})? (?:as|account)(?: user)?|submitted by(?: user)?"
        rf"|(?:password|publickey) for(?: (?:invalid )?user)?):? [\"'<]?{USER}(?![\w:]/|://|\w)"
        rf"(?: \({_GROUP}\))?",
    ),
    likely("user ", rf"\b[Uu]ser [\"'<]{USER}[\"'>]"),
    likely(
        "user ",
        rf"(?:\b(?:for|by|as|[Ii]nvalid) user|\bUser) {USER}"
        r"(?=[.:]?$|[,;] | \(| (?:from|by|on|at|is not|does not|has no|not found)\b)",
    ),
    likely("owned by|for entity", rf"\b(?:owned by(?: user)?|for entity) [\"']?{USER}[\"']?\.?$"),
    likely("wandb: ", rf"wandb: [^\n]{{0,80}}? (?:access|project|run|sweep|artifact) {USER}/\w"),
    sure("author: |committer: ", r"\b(?:Author|Committer): +(?P<user>\w[\w .-]{0,62}\w) <"),
    # The pages of experiment trackers.
    likely(
        r"wandb\.|comet\.|neptune\.ai|swanlab\.cn",
        r"(?<!docs\.)(?:wandb\.ai|comet\.(?:com|ml)|app\.neptune\.ai(?:/o)?|swanlab\.cn)"
        rf"/(?!authorize|site|settings|quickstart|docs|graphql|files|guides)@?{USER}",
    ),
)

_IN_LISTINGS = (
    likely(r"id=\d+\(", rf"\b[ug]id=\d{{1,10}}\({USER}\)"),
    likely(
        r"[r-][w-][xs-][r-][w-][xs-][r-][w-][xt-][.+@]? +\d",
        rf"(?<!\S)[dl-][rwxsSt-]{{9}}[.+@]? +\d+ +{USER} +{_GROUP} +\d",
    ),
    sure("user/group: ", rf"User/Group: {USER}/{_GROUP}"),
    # A row of squeue.
    sure(
        r" (?:R|PD|CG|RUNNING|PENDING) +\d[\d:-]*:\d\d ",
        rf"(?<= ){USER} +(?:R|PD|CG|RUNNING|PENDING) +(?:[\d:-]{{4,12}} +){{1,2}}\d+ (?:{HOSTS})?",
    ),
)

_AT_HOSTS = (
    # A shell's prompt, a path for scp, and a login.
    sure(
        "@",
        rf"{WORD_START}(?!git@|pdsh@)(?P<user>[A-Za-z][\w.-]{{0,31}}+)@(?!sha256:|[\d.]{{1,6}}:)"
        rf"{HOST}(?=:[~/ $#](?<!:/(?=/))| \S{{1,80}}(?:\][$#]| %)|'s password| MINGW|>)",
    ),
    sure(
        "ssh|scp|rsync|sftp",
        rf"\b(?:ssh|scp|rsync|sftp)\b[^\n@]{{0,120}}[ '\"](?!git@){USER}@{HOST}",
    ),
    sure("'@'", rf"'{USER}'@'{HOST}'"),
)

RULES = (_EMAIL, *_IN_SETTINGS, *_IN_COMMANDS, *_IN_SENTENCES, *_IN_LISTINGS, *_AT_HOSTS)
