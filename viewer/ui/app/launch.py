"""Start the window, or say why this machine cannot show one. Importing this loads no Qt."""

import sys
from pathlib import Path

from viewer.engine.live.client import AnalysisClient
from viewer.system.desktop import lacks_display
from viewer.ui.app import prerequisites
from viewer.ui.app.interruption import Interruption
from viewer.ui.places.encoding import stored_encoding
from viewer.ui.window.targets import targets_for


def launch(
    paths: list[str],
    command: list[str] | None,
    signatures: list[Path],
    baseline: str | None,
    language: str | None,
) -> int:
    """Show the window until it is closed, and return the exit status."""
    if lacks_display():
        print(prerequisites.no_display(), file=sys.stderr)
        return 2
    interruption = Interruption()
    # The logs are analysed while Qt loads. A command waits until there is surely a window.
    clients = [AnalysisClient(it, signatures, stored_encoding(it)) for it in targets_for(paths)]
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        print(prerequisites.cannot_import(error), file=sys.stderr)
        return 2

    from viewer.ui.app.application import run_application

    return run_application(clients, command, signatures, baseline, language, interruption)
