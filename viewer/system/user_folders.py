"""The folders for a user's settings, signatures, state and cache."""

import os
import sys
from pathlib import Path

_APPLICATION = "faultlens"


def config_dir() -> Path:
    """The folder for settings and signatures. It may not exist yet."""
    if chosen := os.environ.get("FAULTLENS_CONFIG_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_config_path(_APPLICATION, appauthor=False)


def signatures_dir() -> Path:
    """The folder for the user's own signatures. It may not exist yet."""
    return config_dir() / "signatures"


def state_dir() -> Path:
    """The folder for what the window remembers of logs. It may not exist yet."""
    return config_dir() / "state"


def cache_dir() -> Path:
    """The folder for files that can be made again."""
    if chosen := os.environ.get("FAULTLENS_CACHE_DIR"):
        return Path(chosen)
    # Beside the bytecode where that is writable: CI jobs and containers get a new home each time.
    package = Path(__file__).parents[1]
    if os.access(package, os.W_OK) and not getattr(sys, "frozen", False):
        return package / "__pycache__"
    import platformdirs

    return platformdirs.user_cache_path(_APPLICATION, appauthor=False)
