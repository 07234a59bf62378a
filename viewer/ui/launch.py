"""Start the window, or say why this machine cannot show one. Importing this loads no Qt."""

import sys
from pathlib import Path

from viewer.ui import prerequisites


def launch(
    paths: list[str], command: list[str] | None, signatures: list[Path], baseline: str | None
) -> int:
    """Show the window until it is closed, and return the exit status."""
    if prerequisites.lacks_display():
        print(prerequisites.no_display(), file=sys.stderr)
        return 2
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        print(prerequisites.cannot_import(error), file=sys.stderr)
        return 2

    from viewer.ui.application import run_application

    return run_application(paths, command, signatures, baseline)
