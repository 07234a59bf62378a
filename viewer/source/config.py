"""Where Faultlens keeps a user's own files."""

import os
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


def cache_dir() -> Path:
    """The folder for files that can be made again. A private configuration keeps its own."""
    if chosen := os.environ.get("FAULTLENS_CACHE_DIR"):
        return Path(chosen)
    if os.environ.get("FAULTLENS_CONFIG_DIR"):
        return config_dir() / "cache"
    import platformdirs

    return platformdirs.user_cache_path(_APPLICATION, appauthor=False)
