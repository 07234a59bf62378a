import os
import signal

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
