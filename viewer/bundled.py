"""Where the data that ships with Faultlens lies."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "signatures").is_dir() else _PACKAGE.parent

SIGNATURES = _ROOT / "signatures"
RESOURCES = _ROOT / "resources"


def read_bundled(file: Path) -> Any:
    """Parse a bundled YAML file without validating it. The tests do that, to keep start-up fast."""
    import yaml

    return yaml.load(file.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
