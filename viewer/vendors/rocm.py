"""ROCm: the headers of MIOpen and of HIP's tracing, in which error names are not errors."""

from viewer.model import Level
from viewer.vendors.toolchain import Header, Toolchain

TOOLCHAIN = Toolchain(
    vendor="rocm",
    headers=(
        Header(
            r"MIOpen(?:\(\w+\))?:? (?P<level>Error|Warning|Info)\d?:? (?=\S)",
        ),
        Header(
            r"(?P<level>:)\d:(?:\S+ *:\d+) *: \d+ us: (?:\[pid:[^\]]*\] )?(?!.*abort)",
            levels={":": Level.DEBUG},
        ),
    ),
)
