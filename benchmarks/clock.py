"""Rising times for the generated logs."""

import random
import re
from datetime import datetime, timedelta

# Marks that a line holds in place of its time, until it is stamped.
DATE, US_DATE, SHORT_DATE, GLOG_DATE, CLOCK, MILLI, MICRO = "\x01\x02\x03\x04\x05\x06\x07"
ISO_TIME = f"{DATE} {CLOCK},{MILLI}"
GLOG_TIME = f"{GLOG_DATE} {CLOCK}.{MILLI}{MICRO}"
TENSORRT_TIME = f"{US_DATE}-{CLOCK}"
ASCEND_TIME = f"{DATE}-{CLOCK}.{MILLI}.{MICRO}"

_WRITTEN = {
    r"\d{4}-\d\d-\d\d": DATE,
    r"\d\d/\d\d/\d{4}": US_DATE,
    r"\d\d/\d\d/\d\d": SHORT_DATE,
    r"(?<=^[IWEF])\d{4}(?= )": GLOG_DATE,
    r"\d\d:\d\d:\d\d": CLOCK,
    rf"(?<={CLOCK}\.)\d{{3}}\.\d{{3}}": f"{MILLI}.{MICRO}",
    rf"(?<={CLOCK}\.)\d{{6}}": MILLI + MICRO,
    rf"(?<={CLOCK}\.)\d{{3}}": MILLI,
}


def unstamped(text: str) -> str:
    """The text with marks in place of its times."""
    for pattern, mark in _WRITTEN.items():
        text = re.sub(pattern, mark, text, flags=re.MULTILINE)
    return text


class Clock:
    """A time that moves on by a random step whenever it stamps a text."""

    def __init__(self, rng: random.Random, longest_step: float = 0.02) -> None:
        self._rng = rng
        self._longest_step = longest_step
        self._now = datetime(2025, 5, 6, 8)

    def stamp(self, text: str) -> str:
        """The text with the next time in place of its marks."""
        self._now += timedelta(seconds=self._rng.random() * self._longest_step)
        now = self._now.isoformat(timespec="microseconds")
        year, month, day = now[:4], now[5:7], now[8:10]
        return (
            text.replace(DATE, now[:10])
            .replace(US_DATE, f"{month}/{day}/{year}")
            .replace(SHORT_DATE, f"{month}/{day}/{year[2:]}")
            .replace(GLOG_DATE, month + day)
            .replace(CLOCK, now[11:19])
            .replace(MILLI, now[20:23])
            .replace(MICRO, now[23:])
        )
