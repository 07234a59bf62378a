"""A JSON cache of what is built from the bundled YAML, which is slow to parse and validate."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from viewer import __version__
from viewer.scan import literals, patterns
from viewer.system.disk_cache import cached_json, stamps

# A change to the code that builds an entry outdates it as surely as a change to the data.
_CODE = (
    *sorted(Path(__file__).parent.glob("*.py")),
    Path(literals.__file__),
    Path(patterns.__file__),
)


def cached(name: str, files: Sequence[Path], build: Callable[[], Any]) -> Any:
    """The JSON value that `build` makes from the files."""
    return cached_json(name, f"{__version__} {stamps([*files, *_CODE])}", build)
