"""The headers of glog and its look-alikes: Abseil, TensorFlow and XLA, PyTorch, protobuf."""

from viewer.vendors.toolchain import Header, Toolchain

_WHERE = r"(?:[^\s\]]+:\d+)\]"

TOOLCHAIN = Toolchain(
    vendor="glog",
    headers=(
        Header(
            rf"(?P<level>[IWEF])\d{{4,8}} \d\d:\d\d:[\d.]+ +(?:\d+ )?{_WHERE}(?: \[[\d/_]+\])? ?",
            alert=r"[WEF]\d{4,8} \d\d:",
        ),
        Header(rf"\d{{4}}-\d\d-\d\d [\d:.]+: (?P<level>[IWEF]) {_WHERE} ?", alert=r"\d: [WEF] "),
        Header(rf"\[(?P<level>[IWEF])(?:\d{{3,4}} [\d:.]+)? {_WHERE} ?", alert=r"\[[WEF][ \d]"),
        Header(rf"\[libprotobuf (?P<level>[A-Z]+) {_WHERE} ?"),
    ),
    facts=(r"Check failed: (?P<check>[^(]*\([^()]* vs\. [^()]*\))",),
)
