"""The progress lines and bars of downloaders, tqdm and Keras."""

from viewer.blocks.toolchain import Toolchain
from viewer.language import Message

_DURATION = r"(?:--:--:--|\d+:\d\d:\d\d)"
_TQDM = (
    r"(?:(?<!\d)\d{1,3}%\|[^|]{0,500}+\|[^\[|]{0,40}+|(?<![\d.])\d[\d.]*+[a-zA-Z ]{1,12}+)"
    r"\[\d[\d:]++(?:<[\d:?]++)?, [^\[\]]*+(?:\[[^\]]*+\][^\[\]]*+)*+\]"
)
# The bars of Keras, pip and rich have no closing mark, so one ends where a known message starts.
_MESSAGE_START = (
    r"Killed$|Terminated$|Aborted\b|Segmentation fault|Bus error|Illegal instruction"
    r"|Floating point exception|Traceback \(|terminate called|Fatal Python error|\^C"
    r"|(?:[a-z_]+\.)*+[A-Z]\w*(?:Error|Exception): |(?:ERROR|WARNING|INFO|FATAL)\b"
    r"|\[(?:ERROR|WARNING|INFO|rank\d+)\]|[IWEF]\d{4} \d\d:|\[?\d{4}-\d\d-\d\d[ T]\d\d:"
    r"|/[\w./-]++:\d+: \w*Warning: |(?:slurmstepd|srun): |[\w./-]++: line \d"
)
_OPEN_ENDED = rf"(?:\[[=>.]{{10,}}+\]|(?<![━╸╺])[━╸╺]{{8,}}+) .{{0,400}}?(?={_MESSAGE_START})"

TOOLCHAIN = Toolchain(
    vendor="build",
    bars={r"\[\d[\d:]+[<,]": _TQDM, r"\[[=>.]{10}|━": _OPEN_ENDED},
    progress={
        Message("wget progress"): r"\d[KM] [.,]{8}|\d[KM] [.,]+ +\d+%|\d%\[[ =>+]{10}",
        Message("curl progress"): rf" {_DURATION} +{_DURATION} +{_DURATION} ",
        Message("progress bars"): r"\d%\||\dit \[\d\d:|\d/\d+ \[[=>.]{10}|━━━━━━━━",
        Message("downloads"): (
            r"Download(?:ing|ed) from \w+: |(?:Receiving objects|Resolving deltas): +\d"
        ),
    },
)
