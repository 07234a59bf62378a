import bz2
import codecs
import gzip
import lzma
import shutil
import subprocess
import sys
import threading

import pytest
import zstandard

from viewer.engine import batch
from viewer.engine.batch import analyze
from viewer.model import FaultlensError

TEXT = """\
loading the model
Traceback (most recent call last):
  File "/srv/job/train.py", line 12, in <module>
    load("模型")
ValueError: 模型文件 has no graph
"""
CLEAN = TEXT.encode()
SAVED = {
    "BOM": codecs.BOM_UTF8 + CLEAN,
    "PowerShell": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 LE": TEXT.encode("utf-16-le"),
    "UTF-16 BE": TEXT.encode("utf-16-be"),
    "GB18030": TEXT.encode("gb18030"),
    "stray byte": CLEAN.replace(b"loading", b"load\xffing"),
    "CRLF": CLEAN.replace(b"\n", b"\r\n"),
    "lone CR": CLEAN.replace(b"\n", b"\r"),
    "NULs before": bytes(1 << 20) + CLEAN,
    "NULs after": CLEAN + bytes(4096),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "no last LF": CLEAN[:-1],
    "colour": CLEAN.replace(b"ValueError", b"\x1b[1;31mValue\x1b[0mError"),
    "gzip": gzip.compress(CLEAN),
    "bzip2": bz2.compress(CLEAN),
    "xz": lzma.compress(CLEAN),
    "zstd of GB18030": zstandard.compress(TEXT.encode("gb18030")),
}


def outline(analysis):
    problems = [(p.fingerprint, p.title, p.cause, p.occurrences) for p in analysis.problems]
    return analysis.inputs, problems


@pytest.mark.parametrize("text_format", SAVED)
def test_every_saved_format_gives_the_result_of_the_clean_file(tmp_path, text_format):
    path = tmp_path / "train.log"
    path.write_bytes(CLEAN)
    expected = analyze([path])
    assert expected.problems[0].cause.line == 5
    path.write_bytes(SAVED[text_format])
    analysis = analyze([path])
    assert outline(analysis) == outline(expected)
    assert len(analysis.notices) == (text_format == "stray byte")


def test_the_encoding_can_be_overridden(tmp_path):
    path = tmp_path / "train.log"
    path.write_bytes(TEXT.encode("big5"))
    assert "模型文件" in analyze([path], encoding="big5").problems[0].cause.text


def test_one_path_needs_no_list(tmp_path):
    path = tmp_path / "train.log"
    path.write_bytes(CLEAN)
    assert analyze(path) == analyze(str(path)) == analyze([path])


def test_a_file_that_does_not_exist_yet_is_refused(tmp_path):
    with pytest.raises(FaultlensError, match=r"soon\.log does not exist"):
        analyze([tmp_path / "soon.log"])


@pytest.fixture
def ranks(tmp_path):
    folder = tmp_path / "job"
    folder.mkdir()
    for rank in range(6):
        (folder / f"rank{rank}.log").write_bytes(CLEAN if rank % 2 else b"fine\n")
    (folder / "core").write_bytes(bytes(range(256)))
    (folder / "cut.log.gz").write_bytes(gzip.compress(b"fine\n" * 99)[:-4])
    return folder


def test_a_folder_gives_one_analysis_and_so_does_its_archive(ranks, tmp_path):
    analysis = analyze([ranks])
    (problem,) = analysis.problems
    assert [each.file for each in problem.occurrences] == ["rank1.log", "rank3.log", "rank5.log"]
    assert len(analysis.notices) == 2
    for kind in ("gztar", "zip"):
        assert analyze([shutil.make_archive(tmp_path / "packed", kind, ranks)]) == analysis


def test_without_times_the_lowest_rank_speaks_for_a_folder(tmp_path):
    for rank in (107, 7, 20):
        (tmp_path / f"rank{rank}.log").write_text("ValueError: the batch is empty\n")

    (problem,) = analyze([tmp_path]).problems

    assert problem.streams == ("rank7.log", "rank20.log", "rank107.log")
    assert problem.cause.file == "rank7.log"


def test_several_processes_give_the_result_of_one(ranks, monkeypatch):
    expected = analyze([ranks])
    monkeypatch.setattr(batch, "_WORTH_SHARING_BYTES", 0)
    assert analyze([ranks]) == expected
    # With another thread about, the processes are spawned and not forked.
    results = []
    thread = threading.Thread(target=lambda: results.append(analyze([ranks])))
    thread.start()
    thread.join()
    assert results == [expected]


def test_standard_input_may_be_compressed_and_a_plain_file_loads_nothing_heavy(tmp_path):
    (tmp_path / "a.log").write_bytes(CLEAN)
    script = """
import sys
from viewer.engine.batch import analyze
analyze(["a.log"])
print(sorted({"multiprocessing", "tarfile", "watchdog", "zstandard"} & set(sys.modules)))
cause = analyze(["-"]).problems[0].cause
print(cause.file, cause.line)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=SAVED["gzip"], capture_output=True, cwd=tmp_path
    )
    assert done.stdout.decode().splitlines() == ["[]", "stdin 5"]
