"""The reports of Valgrind, and of NVIDIA's compute-sanitizer, which is modelled on it."""

import re

from viewer.vendors.toolchain import (
    Clue,
    Found,
    Lines,
    Outcome,
    Rank,
    Recogniser,
    Toolchain,
    detail,
    run_end,
)

_GUTTER = r"(?:==\d+==|=========)"
_BODY = re.compile(rf"{_GUTTER}  +\S")
_FAULTS = (
    r"Invalid (?:__\w+__ )?(?:read|write|atomic) of size ",
    r"Invalid free\(|Mismatched free\(",
    r"Conditional jump or move depends on|Use of uninitialised value",
    r".* are definitely lost in loss record ",
)


def _read_report(lines: Lines) -> Found:
    end = run_end(lines, 1, _BODY)
    found = Found("memory check", end, Outcome.FATAL, [Clue(0, Rank.REASON)], cascades=True)
    found.sections = detail(8, end, "frames")
    return found


TOOLCHAIN = Toolchain(
    vendor="runtime",
    recognisers=tuple(Recogniser(rf"^{_GUTTER} (?:{each})", _read_report) for each in _FAULTS),
)
