"""Meson: the error that ends its configuration, and its runs of checks."""

from viewer.vendors.toolchain import Clue, Found, Lines, Outcome, Rank, Recogniser, Toolchain


def _read_error(lines: Lines) -> Found:
    points_to_log = lines[2].message.startswith("A full log can be found")
    return Found("Meson error", 3 if points_to_log else 1, Outcome.FATAL, [Clue(0, Rank.REASON)])


TOOLCHAIN = Toolchain(
    vendor="meson",
    recognisers=(Recogniser(r"meson\.build:\d+:\d+: ERROR: ", _read_error),),
    facts=(r"^(?P<location>\S*meson\.build:\d+):\d+: ERROR: ",),
    progress={"Meson checks": r'(?:Has header|Checking for function) "[^"]*" : '},
)
