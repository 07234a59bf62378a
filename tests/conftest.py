import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest
from hypothesis import settings

from viewer.system import process_tree

os.environ["LANGUAGE"] = "en"  # whatever the developer's locale
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # offscreen, Qt does not ask Windows for its fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))

# A background job ignores Ctrl+C. The commands under test would inherit that, and never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_configuration(tmp_path_factory, monkeypatch):
    """Keep every test, and the processes it starts, away from the developer's own settings."""
    monkeypatch.setenv("FAULTLENS_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def symbolic_links(tmp_path_factory):
    """Skip a test where links cannot be made."""
    link = tmp_path_factory.mktemp("links") / "link"
    with suppress(OSError):
        link.symlink_to("target")
    if not link.is_symlink():
        pytest.skip("needs symbolic links, which Wine lacks and Windows keeps for developers")


@pytest.fixture
def nothing_can_be_killed(monkeypatch):
    """Have the system refuse, as it does for another user's process. Returns what lifts that."""

    def refuse(*_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(process_tree, "KILL_PATIENCE_S", 0.1)
        patch.setattr(psutil.Process, "kill", refuse)
        patch.setattr(os, "killpg", refuse, raising=False)
        yield patch.undo


@pytest.fixture
def run_together():
    """Run a script once for each argument, and return the outputs.

    Each prints a line when it is ready and then reads its input, which ends for all at once.
    """

    def run(script, arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with ExitStack() as stack:
            processes = [
                stack.enter_context(subprocess.Popen([sys.executable, "-c", script, each], **pipes))
                for each in arguments
            ]
            for process in processes:
                process.stdout.readline()
            for process in processes:
                process.stdin.close()
            return [process.stdout.read() for process in processes]

    return run
