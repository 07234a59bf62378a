"""Whatever is skipped, cut or garbled is reported, in every format."""

import gzip
import random
import subprocess
import sys

import pytest

STEPS = b"".join(b"step %d of %x\n" % (number, number**3) for number in range(5000))
LONG_LINE = b"config: " + b"layer " * 4000 + b"ValueError: hidden " + b"layer " * 4000 + b"\n"
LOSSES = (
    "cut.log.gz is cut short",
    "Skipped core: binary, not text.",
    "Skipped more.7z: packed as 7z; unpack it first.",
    "Some bytes of latin.log are not UTF-8",
)


@pytest.fixture
def job(tmp_path):
    packed = gzip.compress(STEPS)
    files = {
        "cut.log.gz": packed[: len(packed) // 2],
        "core": random.Random(0).randbytes(4000),
        "more.7z": b"7z\xbc\xaf\x27\x1c\0\4",
        "latin.log": "ungültig é à\n".encode("latin-1"),
        "wide.log": b"start\n" + LONG_LINE,
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def summary(*arguments):
    command = [sys.executable, "-m", "viewer", "summary", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)


@pytest.mark.parametrize("format", ["text", "markdown", "html", "json"])
def test_a_summary_holds_each_loss(job, format):
    result = summary(job, "--format", format)
    for loss in (*LOSSES, "1 line over 16 KB, at wide.log:2."):
        assert loss in result.stdout.replace("\\", "")
        assert loss in result.stderr


def test_the_cleaned_log_reports_each_loss_beside_it_and_cuts_no_line(job):
    result = summary(job, "--format", "log")
    for loss in LOSSES:
        assert loss in result.stderr
    assert LONG_LINE.decode() in result.stdout
    assert STEPS[:1000].decode() in result.stdout


def test_the_hint_on_the_encoding_leads_to_the_text(job):
    assert "--encoding" in summary(job / "latin.log").stderr
    result = summary(job / "latin.log", "--encoding", "latin-1", "--format", "log", "--no-redact")
    assert (result.stdout, result.stderr) == ("ungültig é à\n", "")
