"""Who printed a message, as far as its line tells."""

import re

from viewer.records.message_kind import split_preamble
from viewer.records.record import Record

_PACKAGE = re.compile(r"(?:site|dist)-packages[/\\](\w+)")
_FILE = re.compile(r"(?<![\w-])([\w-]++\.[a-z]{1,3}):\d")


def source_of(record: Record) -> str | None:
    """The package, source file, top-level logger or toolchain that a line names as its own."""
    origin = split_preamble(record.message)[0]
    named = _PACKAGE.search(origin) or _FILE.search(record.message[: len(origin) + 2])
    if named:
        return named[1]
    if origin:
        return re.split(r"[/\\]", origin)[-1].partition(".")[0]
    file = _FILE.search(record.text.removesuffix(record.printed_message))
    # Many unrelated programs log in glog's format.
    if record.vendor and record.vendor != "glog":
        return record.vendor
    return file[1] if file else None
