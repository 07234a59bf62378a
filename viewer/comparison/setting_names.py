"""Tells a setting from a measurement, and from what only says which run this was."""

import math
import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")

# These patterns read a name as `normal_name` gives it.
_OF_THE_RUN = re.compile(
    r"(?:^|_)(?:p?pid|tid|ports?|host(?:name)?s?|addr(?:ess)?|ip|uuid|guid|url|endpoint|nonce"
    r"|(?<!lora_)(?<!max_)rank|node_?(?:list|name)|jobid|procid|localid|nodeid|lineno|commit_hash"
    r"|(?:job|run|req|request|session|trace|task|step|container|process|thread|worker|node|rdzv"
    r"|instance|engine|build|pod|exp|experiment|bus|comm|invocation)_?(?:id|name|number|uid)s?"
    r"|(?:out|output|logs?|logging|save|work|working|run|tmp|temp|results?|artifacts?|exp|job"
    r"|tensorboard|wandb|session|submit)_?(?:sub)?(?:dir|directory|path|folder|file|root)"
    r"|timestamp|date|datetime|(?:start|end|current|wall|local)_?time|time_ms"
    r"|(?:started|ended|finished|created|submitted|terminated|updated)(?:_at|_on)?"
    r"|(?:saved?|saving|writ(?:ten|ing)|logg(?:ed|ing)|appended|stored)(?:_[a-z]+)*_(?:to|in|at))$"
    r"|^(?:worker|rank|node|process)_\d+$"
    r"|^(?:time|id|job|node|run|output|log|pwd|oldpwd|cwd|tmpdir|display|shlvl|ssh_\w+|xdg_\w+)$"
)
# Such a line differs from run to run in the name of the run, its machine or its output.
_ABOUT_THE_RUN = re.compile(
    r"(?i)\b(?:sav(?:e[ds]?|ing)|writ(?:e|ten|ing)|wrote|logs?|logg(?:ed|ing)|stored|appended"
    r"|creat(?:ed|ing)|outputs?|run|running on|job|experiment|session|host(?:name)?|nodes?)\b"
)
_QUANTITY = re.compile(r"(\d[\d,]*(?:\.\d+)?) ?([A-Za-z][A-Za-z ]*)")
_ORDINARY_VARIATION = 0.02
_LABEL = re.compile(
    r"(?:^|_)(?:error|exception|warning|warn|info|debug|note|hint|fatal|failed|traceback)$"
    r"|^(?:file|line|https?|usage|e|w|i)$"
)
_MEASURED = re.compile(
    r"(?:^|_)(?:loss(?:es)?|acc|accuracy|ppl|perplexity|f_1|auc|bleu|wer|map|iou|miou|psnr|mse|mae"
    r"|rmse|reward|score|precision|recall|grad_norm|throughput|speed|latency|[tg]?flops|fps|qps|mfu"
    r"|elapsed|took|duration|time|runtime|eta|remaining|used|usage|free|avail|available|allocated"
    r"|reserved|peak|uptime|mean|avg|average|median|std|success_rate|per_sec(?:ond)?|top_[15]"
    r"|swap|rss|[mg]_?hz|bogo_?mips|speedup|progress|passed|completed)(?:_|$)"
    r"|^(?:(?:global|current|train|best)_)?(?:step|epoch|iter|iteration|batch|episode)(?:_num)?$"
    r"|^(?:max|min|total)(?:_memory|_threads|_processes)?$"
)
# With one of these, a word of measurement names a limit or an option: loss_scale, max_time.
_CHOSEN = re.compile(
    r"(?:^|_)(?:weight|scale|coef+(?:icient)?|max|min|limit|interval|every|num|threshold|target"
    r"|type|fn|use|enable|clip|lambda|window|timeout|factor|size|len|length|mixed|init)(?:_|$)"
)
_STARTS_AS_NUMBER = re.compile(r"[\[(]*(?:tensor\(|[-+]?(?:\.?\d|(?i:nan|inf)\b))")
_MEASURED_VALUE = re.compile(
    r"[-+]?(?:[1-9]\d*\.\d{4,}|0\.0*[1-9]\d{4,})(?:e[-+]?\d+)?"  # more digits than people choose
    r"|[\d.]+ ?\w*/(?:s|sec|it)|\d+\.\d+ ?(?:[mu]?s|sec(?:ond)?s?|%|[KMGT]i?B)\.?"
    r"|.*\d ?\w*/(?:s|sec|it)\b.*"  # a progress bar
)
_VOLATILE = re.compile(
    r"(?:/tmp|/var/tmp|/var/folders|/dev/shm)/[^\s/'\",]*|(?<=/)tmp\.?\w{8,10}\b"
    r"|[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|0[xX][0-9a-fA-F]{6,}"
    r"|(?<![A-Za-z\d])(?=\d*[a-f])(?=[a-f]*\d)(?!\d+e\d+\b)[0-9a-f]{8,}(?![A-Za-z\d])"
    r"|\d{4}[-/_.]\d\d[-/_.]\d\d(?:[-_T /]\d\d(?:[-_:.]?\d\d){1,2}(?:[.,]\d+)?)?"
    r"|\d\d?:\d\d:\d\d(?:[.,]\d+)?|(?<=[\d#] )[AP]M\b"
    r"|\b(?:\d{1,3}\.){3}\d{1,3}:\d+|(?<=[a-z]:)\d{4,5}\b"
    r"|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b.*|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\d\d_.*"
    r"|(?:(?<=[A-Za-z_/])|(?<=\w-))\d{6,}(?:[-_]\w{6,8}\b)?|^1\d{9}(?:\d{3})?(?:\.\d+)?$"
    r"|(?:(?<=\b(?:run|job|exp))|(?<=\b(?:run|job|exp)[-_])|(?<=version_))\d+"
)


@lru_cache(maxsize=4096)
def normal_name(name: str) -> str:
    """One spelling for `--micro-batch`, `micro_batch` and `Micro batch`."""
    return "_".join(_WORD.findall(name)).lower()


def normal_value(value: str) -> str:
    """One spelling for a value, in which times, ids and temporary folders are all alike."""
    value = _VOLATILE.sub("#", value)
    if value.isdigit():
        return value
    try:
        return repr(float(value)).removesuffix(".0")
    except ValueError:
        return value.lower() if value.lower() in ("true", "false", "none") else value


def identifies_the_run(name: str) -> bool:
    """Whether a normal name is that of a time, a process, a host, a job or an output folder."""
    return _OF_THE_RUN.search(name) is not None


def is_about_the_run(message: str) -> bool:
    """Whether a message says what the run is called, where it runs or where its output goes."""
    return _ABOUT_THE_RUN.search(message) is not None


def is_about_the_same(old: str, new: str) -> bool:
    """Whether two amounts with one unit, such as "1,285,008 tokens", hardly differ."""
    before, after = _QUANTITY.fullmatch(old), _QUANTITY.fullmatch(new)
    if not (before and after and before[2] == after[2]):
        return False
    amounts = (float(each[1].replace(",", "")) for each in (before, after))
    return math.isclose(*amounts, rel_tol=_ORDINARY_VARIATION)


def is_label(name: str) -> bool:
    """Whether a normal name only introduces a message, as `Warning:` does."""
    return _LABEL.search(name) is not None


def is_measurement(name: str, value: str) -> bool:
    """Whether a number was measured and not chosen, going by its normal name and its form."""
    if not _STARTS_AS_NUMBER.match(value):
        return False
    if found := _MEASURED.search(name):
        return found[0] == name or not _CHOSEN.search(name)
    return _MEASURED_VALUE.fullmatch(value) is not None and not _CHOSEN.search(name)
