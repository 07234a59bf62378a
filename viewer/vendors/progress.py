"""Progress lines of downloaders and of tqdm."""

from viewer.vendors.toolchain import Toolchain

TOOLCHAIN = Toolchain(
    vendor="build",
    progress={
        "wget progress": r"\d+[KM] [.,]{8}|\d+[KM] [.,]+ +\d+%|\d+%\[[ =>+]{10}",
        "curl progress": r"(?:--:--:--|\d:\d\d:\d\d) +(?:--:--:--|\d+:\d\d:\d\d) +(?:--:--:--|\d+:\d\d:\d\d) ",
        "progress bars": r"\d%\||\dit \[\d\d:|\d+/\d+ \[[=>.]{10}|━━━━━━━━",
        "downloads": r"(?:Downloading|Downloaded) from \w+: |(?:Receiving objects|Resolving deltas): +\d",
    },
)
