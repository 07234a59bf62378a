"""Where the data that ships with Faultlens lies."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "signatures").is_dir() else _PACKAGE.parent

SIGNATURES = _ROOT / "signatures"
RESOURCES = _ROOT / "resources"
