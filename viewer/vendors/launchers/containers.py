"""The logs of Docker, BuildKit and Kubernetes."""

import re

from viewer.blocks.toolchain import Toolchain
from viewer.records.envelopes.fields import fields_text, flattened, json_object
from viewer.records.envelopes.types import Contents, Envelope
from viewer.vendors.generic import ISO_TIME

_CRI = re.compile(rf"(?P<outer>.*?){ISO_TIME} (?P<stream>stdout|stderr) (?P<tag>[FP])(?: |$)")
# All that differs between the outer prefixes of two parts of one line.
_TIME = re.compile(rf"{ISO_TIME}|(?<!\d)\d++\.\d+")
_DOCKER_KEYS = {"log", "stream", "time"}


def _open_docker(line: str, start: int) -> Contents | None:
    """A record of Docker's json-file driver, or of a shipper such as Fluent Bit that extends it."""
    record = json_object(line[start:])
    if record is None or not isinstance(record.get("log"), str):
        return None
    # Docker ends each line with its LF, and cuts a long one into parts. A shipper drops the LF.
    is_dockers_own = record.keys() - {"attrs"} == _DOCKER_KEYS
    text, time = record.pop("log"), record.get("time")
    has_time = isinstance(time, str) and re.fullmatch(ISO_TIME, time)
    return Contents(
        text.removesuffix("\n"),
        prefix=line[:start],
        header=f"{record.pop('time')} " if has_time else "",
        fields=fields_text(flattened(record).items()),
        writer=_TIME.sub("", line[:start]) + str(record.get("stream")),
        is_partial=is_dockers_own and not text.endswith("\n"),
    )


def _open_cri(line: str, start: int) -> Contents | None:
    """A line of a Kubernetes container's log, which is tagged P if it is only a part."""
    found = _CRI.match(line, 0, start)
    if found is None:
        return None
    return Contents(
        line[found.end() :],
        prefix=f"{line[: found.start('tag')]}F ",
        writer=_TIME.sub("", found["outer"]) + found["stream"],
        is_partial=found["tag"] == "P",
    )


TOOLCHAIN = Toolchain(
    vendor="launchers",
    envelopes=(
        Envelope(r" std(?:out|err) P\b", _open_cri, last_part=r" std(?:out|err) F\b"),
        Envelope(r'"log": ?"', _open_docker),
    ),
    prefixes=(
        r"(?<=[\dZ] )std(?:out|err) [FP](?: |$)",  # CRI, after the time
        r"\[(pod/[^/\]]+/[^\]]+)\] ",  # kubectl logs --prefix
        r"([a-zA-Z][\w.-]{0,80}[-_]\d+) +\|(?: |$)",  # docker compose
        r"([a-z][a-z0-9_.-]{2,60}) {2,}\|(?: |$)",  # the same, with container_name
        r"(#\d+) \d+\.\d+(?: |$)",  # BuildKit
        # BuildKit's seconds alone, as it quotes a failed step. Not a table's row, nor a duration.
        r"(?:\d\.\d{3}|\d\d\.\d\d\d?|\d{3,5}\.\d{1,3})"
        r"(?: (?! *-?\d+\.\d+(?:\s|$)|[mun]?s\b|sec|[KMG]i?B\b)|$)",
    ),
)
