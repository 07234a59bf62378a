"""ONNX Runtime's log header."""

from viewer.vendors.toolchain import Header, Toolchain

TOOLCHAIN = Toolchain(
    vendor="onnxruntime",
    headers=(
        Header(
            r"(?:\d{4}-\d\d-\d\d [\d:.]+ )?\[(?P<level>[VIWEF]):onnxruntime:[^,]*, "
            r"(?:\S+:\d+) [^\]]*\] ?",
            alert=r"\[[WEF]:onnxruntime:",
        ),
    ),
    facts=(r"while running (?P<operator>\w+) node\. Name:'(?P<node>[^']+)'",),
)
