import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")
RUN = [sys.executable, "-m", "viewer", "run", "--no-window", "--"]


@pytest.fixture(autouse=True)
def no_file_is_left(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    yield
    assert not list(tmp_path.iterdir())


def python(script):
    return [*RUN, sys.executable, "-c", script]


def test_both_streams_pass_through_and_the_summary_follows_on_standard_error():
    script = "import os; os.write(1, os.read(0, 99)); raise KeyError('no such layer')"
    done = subprocess.run(python(script), input=b"raw \xff\r\nbytes", capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"raw \xff\r\nbytes")
    passed, _, summary = done.stderr.decode().partition("KeyError: 'no such layer'")
    assert passed.startswith("Traceback")
    assert "no such layer" in summary


def test_an_unexplained_status_is_kept_and_reported():
    done = subprocess.run(python("import os; print(os.isatty(1)); exit(42)"), capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (42, b"False")
    assert b"42" in done.stderr
    assert b" after " in done.stderr.splitlines()[0]


@posix
def test_a_signal_gives_128_plus_its_number():
    done = subprocess.run([*RUN, "sh", "-c", "kill -KILL $$"], capture_output=True)
    assert done.returncode == 137
    assert b"KILL" in done.stderr


def test_a_missing_command_gives_127():
    done = subprocess.run([*RUN, "faultlens-no-such-tool"], capture_output=True, text=True)
    assert done.returncode == 127
    assert done.stderr == "faultlens: The command faultlens-no-such-tool was not found.\n"


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_faultlens_reaches_the_command(number):
    command = [*RUN, "sh", "-c", "echo up; exec sleep 600"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        assert process.stdout.readline() == b"up\n"
        process.send_signal(number)
        _, errors = process.communicate()
    assert process.returncode == 128 + number
    assert b"Traceback" not in errors


@posix
def test_a_closed_pipe_ends_the_command_as_it_would_without_faultlens():
    with subprocess.Popen([*RUN, "yes"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 128 + signal.SIGPIPE


@posix
def test_a_process_left_in_the_background_is_not_waited_for():
    done = subprocess.run([*RUN, "sh", "-c", "sleep 600 & echo $!"], capture_output=True)
    os.kill(int(done.stdout), signal.SIGKILL)
    assert done.returncode == 0


@posix
def test_at_a_terminal_the_command_has_one_too_and_gets_ctrl_c():
    ours, theirs = os.openpty()
    login = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    script = "test -t 1 && echo terminal; exec sleep 600"
    command = [sys.executable, "-c", login, *RUN, "sh", "-c", script]
    with subprocess.Popen(command, stdin=theirs) as process, os.fdopen(ours, "r+b", 0) as terminal:
        os.close(theirs)
        assert terminal.readline() == b"terminal\r\n"
        terminal.write(b"\x03")
        shown = b""
        with suppress(OSError):
            while piece := terminal.read(4096):
                shown += piece
        process.wait()
    assert process.returncode == 130
    assert b"Traceback" not in shown
    assert b"sh" in shown
