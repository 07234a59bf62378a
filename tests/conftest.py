import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# A background job ignores Ctrl+C. The commands under test would inherit that, and never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_configuration(tmp_path_factory, monkeypatch):
    """Keep every test, and the processes it starts, away from the developer's own settings."""
    monkeypatch.setenv("FAULTLENS_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))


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
