import bz2
import gzip
import io
import lzma
import os
import random
import shutil
import stat
import subprocess
import sys
import tarfile
import tempfile
import threading
import time
import zipfile

import pytest
import zstandard

from viewer.model import FaultlensError
from viewer.source import folders
from viewer.source.inputs import find_logs, open_texts, read_text
from viewer.source.notices import Notices
from viewer.source.packed import compression
from viewer.source.spool import Spool

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
PACKERS = {
    "gzip": gzip.compress,
    "bzip2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "zstd": zstandard.compress,
}
LONG = b"".join(b"line %d of %x\n" % (number, number**3) for number in range(20_000))
NOISE = random.Random(0).randbytes(4000)


@pytest.fixture(autouse=True)
def temporary(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.iterdir())


def read(*paths):
    """Each log's text by its name, and the notices."""
    texts, notices = {}, Notices()
    with Spool() as spool:
        for log in find_logs(paths, spool, notices, None):
            for piece in read_text(log, None, notices):
                texts[log.name] = texts[log.name] + piece if isinstance(piece, bytes) else b""
    return texts, " ".join(notices.sentences())


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def tar_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


ARCHIVERS = {
    "tar": tar_of,
    "tar.gz": lambda files: gzip.compress(tar_of(files)),
    "tar.zst": lambda files: zstandard.compress(tar_of(files)),
    "zip": zip_of,
    "stored zip": lambda files: zip_of(files, zipfile.ZIP_STORED),
}


@pytest.mark.parametrize("kind", PACKERS)
def test_compression_is_told_by_content_and_streams_may_be_joined(tmp_path, kind):
    path = write(tmp_path / "a.log", PACKERS[kind](LONG) + PACKERS[kind](b"more\n"))
    assert read(path) == ({"a.log": LONG + b"more\n"}, "")


@pytest.mark.parametrize("kind", PACKERS)
def test_a_cut_stream_keeps_what_is_readable(tmp_path, kind):
    packed = PACKERS[kind](LONG)
    texts, notices = read(write(tmp_path / "a", packed[: len(packed) * 3 // 4]))
    assert LONG.startswith(texts["a"])
    assert len(texts["a"]) > len(LONG) // 3
    assert notices.startswith("a is cut short")


@pytest.mark.parametrize("kind", PACKERS)
def test_damage_at_the_start_of_a_later_stream_is_reported(tmp_path, kind):
    path = write(tmp_path / "a", PACKERS[kind](LONG) + b"?" + PACKERS[kind](b"more\n")[1:])
    texts, notices = read(path)
    assert texts == {"a": LONG}
    assert "damaged" in notices


def test_a_tar_that_is_cut_inside_a_header_is_reported(tmp_path):
    packed = tar_of({"a.log": b"whole\n", "b.log": b"lost\n"})
    texts, notices = read(write(tmp_path / "logs", packed[: 2 * tarfile.BLOCKSIZE + 100]))
    assert texts == {"a.log": b"whole\n"}
    assert "logs is cut short" in notices


@pytest.mark.parametrize("window_log", [30, 31])
def test_zstd_with_a_long_window_is_read(tmp_path, window_log):
    # As with `zstd --long` on a pipe, the size is unknown, so the frame asks for the whole window.
    frame = bytearray(zstandard.ZstdCompressor(write_content_size=False).compress(LONG))
    frame[5] = (window_log - 10) << 3
    assert zstandard.get_frame_parameters(frame).window_size == 1 << window_log
    assert read(write(tmp_path / "a", frame)) == ({"a": LONG}, "")


@pytest.mark.skipif(not shutil.which("zstd"), reason="needs the zstd command")
def test_the_output_of_zstd_long_is_read(tmp_path):
    packed = subprocess.check_output(["zstd", "--long=30"], input=LONG)
    assert read(write(tmp_path / "a", packed)) == ({"a": LONG}, "")


@pytest.mark.parametrize(
    ("kind", "magic"),
    [
        ("7z", b"7z\xbc\xaf\x27\x1c\0\4"),
        ("rar", b"Rar!\x1a\x07\0"),
        ("rar", b"Rar!\x1a\x07\1\0"),
        ("lz4", b"\x04\x22\x4d\x18"),
        ("lz4", b"\x02\x21\x4c\x18"),
    ],
)
def test_a_format_that_is_not_read_is_named(tmp_path, kind, magic):
    # These formats may store short text as it is, so it must not pass for a log.
    path, why = write(tmp_path / "a", magic + LONG), f"packed as {kind}; unpack it first."
    with pytest.raises(FaultlensError, match=f"^a cannot be read: {why}$"):
        read(path)
    write(tmp_path / "b.log", b"text\n")
    assert read(tmp_path) == ({"b.log": b"text\n"}, f"Skipped a: {why}")


@pytest.mark.parametrize("kind", ARCHIVERS)
def test_an_archive_is_read_like_its_folder(tmp_path, kind):
    files = {
        "job/rank10.log": b"ten\n",
        "job/rank2.log": "two\r\n".encode("utf-16"),
        "job/old/rank2.log.gz": gzip.compress(b"old\n"),
        "job/inner.zip": zip_of({"x.log": b"x\n"}),
        "job/core": NOISE,
        "job/._rank2.log": NOISE,
    }
    for name, data in files.items():
        write(tmp_path / "folder" / name, data)
    texts, notices = read(write(tmp_path / "archive", ARCHIVERS[kind](files)))
    assert list(texts.items()) == [
        ("job/inner.zip/x.log", b"x\n"),
        ("job/old/rank2.log.gz", b"old\n"),
        ("job/rank2.log", b"two\n"),
        ("job/rank10.log", b"ten\n"),
    ]
    assert notices == "Skipped job/core: binary, not text."
    assert read(tmp_path / "folder") == (texts, notices)


@pytest.mark.parametrize("kind", ARCHIVERS)
def test_a_cut_archive_keeps_what_is_readable(tmp_path, kind):
    packed = ARCHIVERS[kind]({"a.log": b"whole\n", "b.log": LONG})
    texts, notices = read(write(tmp_path / "logs", packed[: len(packed) * 3 // 4]))
    assert texts["a.log"] == b"whole\n"
    assert LONG.startswith(texts["b.log"])
    assert len(texts["b.log"]) > len(LONG) // 2
    assert "logs is cut short" in notices


@pytest.mark.parametrize("kind", ARCHIVERS)
def test_a_damaged_archive_gives_a_result_or_a_refusal(tmp_path, kind):
    packed = ARCHIVERS[kind]({"a.log": b"whole\n" * 9, "b.gz": gzip.compress(b"more\n")})[:2100]
    chance, outcomes = random.Random(3), set()
    for _ in range(150):
        damaged = bytearray(packed)
        damaged[chance.randrange(len(packed))] = chance.randrange(256)
        try:
            read(write(tmp_path / "logs", damaged))
            outcomes.add("read")
        except FaultlensError:
            outcomes.add("refused")
    assert "read" in outcomes


@pytest.mark.parametrize("kind", ["tar", "zip"])
def test_paths_outside_an_archive_are_only_names(tmp_path, kind):
    files = {"../out.log": b"up\n", f"{tmp_path}/abs.log": b"absolute\n", "./out.log": b"twin\n"}
    texts, _ = read(write(tmp_path / "in" / "logs", ARCHIVERS[kind](files)))
    assert (texts["out.log"], texts["out.log (2)"]) == (b"up\n", b"twin\n")
    assert not any(name.startswith(("/", ".")) for name in texts)
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "logs"]


@pytest.mark.parametrize(
    "pack", [zstandard.compress, lambda data: zip_of({"a": gzip.compress(data)})]
)
def test_enormous_expansion_stops_with_a_notice(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(compression, "ALWAYS_EXPANDED_BYTES", 10 << 20)
    texts, notices = read(write(tmp_path / "bomb", pack(b"a\n" * (10 << 20))))
    assert 0 < len(*texts.values()) <= 10 << 20
    assert notices.startswith("bomb expands to more than 10 MB")


def test_endless_nesting_is_given_up(tmp_path):
    data = b"deep\n"
    for _ in range(20):
        data = gzip.compress(data)
    texts, notices = read(write(tmp_path / "a.zip", zip_of({"deep": data, "ok.log": b"ok\n"})))
    assert texts == {"ok.log": b"ok\n"}
    assert notices == "Skipped deep: packed more than 6 times over."


@posix
def test_links_in_a_folder_neither_loop_nor_double(tmp_path):
    folder = tmp_path / "logs"
    write(folder / "sub" / "run.log", b"run\n")
    write(tmp_path / "elsewhere" / "far.log", b"far\n")
    links = {"latest.log": "sub/run.log", "sub/loop": "..", "up": "..", "self": "self"}
    for name, target in (links | {"linked": "../elsewhere"}).items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    assert read(folder) == ({"linked/far.log": b"far\n", "sub/run.log": b"run\n"}, "")


def test_a_folder_of_too_many_files_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 5)
    for number in range(9):
        write(tmp_path / "logs" / f"{number}.log", b"x\n")
    texts, notices = read(tmp_path / "logs")
    assert len(texts) == 5
    assert "more than 5 files" in notices


def test_names_are_short_and_distinct(tmp_path, monkeypatch):
    paths = [write(tmp_path / name, b"x\n") for name in ("a/run.log", "b/run.log", "c/other.log")]
    assert list(read(*paths, paths[0])[0]) == ["a/run.log", "b/run.log", "other.log"]
    assert list(read(tmp_path / "a", tmp_path / "b")[0]) == ["a/run.log", "b/run.log"]
    monkeypatch.chdir(tmp_path)
    assert list(read("./c/other.log")[0]) == ["c/other.log"]


def test_an_input_with_no_text_is_refused_with_the_reason(tmp_path):
    (tmp_path / "empty").mkdir()
    refusals = {
        tmp_path / "missing.log": "missing.log does not exist.",
        write(tmp_path / "model.bin", NOISE): "model.bin cannot be read: binary, not text.",
        write(tmp_path / "b.gz", gzip.compress(NOISE)): "b.gz cannot be read: binary, not text.",
        write(tmp_path / "c.gz", gzip.compress(LONG)[:12]): "damaged before its first line.",
        tmp_path / "empty": "empty holds no readable log.",
    }
    for path, sentence in refusals.items():
        with pytest.raises(FaultlensError) as refusal:
            read(path)
        assert sentence in str(refusal.value)


@posix
def test_no_permission_refuses_a_file_and_skips_it_in_a_folder(tmp_path):
    if os.geteuid() == 0:
        pytest.skip("root may read anything")
    write(tmp_path / "open.log", b"x\n")
    write(tmp_path / "secret.log", b"x\n").chmod(0)
    with pytest.raises(FaultlensError, match=r"secret\.log cannot be read: permission denied"):
        read(tmp_path / "secret.log")
    assert read(tmp_path) == ({"open.log": b"x\n"}, "Skipped secret.log: permission denied.")


@posix
def test_a_named_pipe_may_carry_an_archive(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    writer = threading.Timer(0.05, pipe.write_bytes, [zip_of({"a.log": LONG})])
    writer.start()
    assert read(pipe) == ({"a.log": LONG}, "")
    writer.join()


def test_a_file_truncated_while_it_is_read_gets_a_notice(tmp_path):
    path, notices = write(tmp_path / "a.log", LONG * 3), Notices()
    for piece in read_text(*find_logs([path], Spool(), notices, None), None, notices):
        if isinstance(piece, bytes):
            path.write_bytes(b"")
    assert notices.sentences() == ("a.log was truncated while it was being read.",)


@posix
def test_a_full_disk_is_one_sentence(tmp_path):
    import resource

    path = write(tmp_path / "a.zip", zip_of({"a.log": LONG}))
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, before[1]))
    try:
        with pytest.raises(FaultlensError, match="cannot be copied to a temporary file"):
            read(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix
def test_open_texts_spools_only_what_it_must_and_privately(tmp_path):
    plain = write(tmp_path / "plain.log", b"one\n")
    wide = write(tmp_path / "wide.log", "two\r\n".encode("utf-16"))
    with open_texts([plain, wide], Notices()) as ((_, first), (name, second)):
        assert (first, name, second.read_bytes()) == (plain, "wide.log", b"two\n")
        assert stat.S_IMODE(second.stat().st_mode) == 0o600
        assert stat.S_IMODE(second.parent.stat().st_mode) == 0o700


@posix
def test_the_spool_of_a_killed_process_is_removed_by_the_next(temporary):
    abandoned = write(temporary / "faultlens-spool-old" / "a.log", b"x").parent
    with Spool() as in_use:
        for folder in (abandoned, in_use.folder):
            os.utime(folder, (time.time() - 600,) * 2)
        with Spool() as new:
            new.new()
        assert list(temporary.iterdir()) == [in_use.folder]
