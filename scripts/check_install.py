"""Check an installed Faultlens away from the checkout: `summary`, then the window offscreen.

Run it with the Python that Faultlens is installed in, from any other folder.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QTextBrowser

import viewer
from viewer.bundled import RESOURCES
from viewer.engine.events import Target
from viewer.ui.application import create_application
from viewer.ui.main_window import MainWindow

EXAMPLE = RESOURCES / "examples" / "tensorrt.log"
PATIENCE_SECONDS = 120


def main():
    if not Path(viewer.__file__).is_relative_to(sys.prefix):
        sys.exit(f"This is a checkout, not an installed copy: {viewer.__file__}")
    problem = json.loads(summary("json"))["problems"][0]
    if problem["diagnosis"] is None:
        sys.exit("The example got no diagnosis: the signatures are missing.")
    if "</html>" not in summary("html"):
        sys.exit("The HTML summary is not a whole page.")
    check_window(problem["title"])
    print(f"summary and the window both say: {problem['title']}")


def summary(format):
    command = [Path(sys.executable).with_name("faultlens"), "summary", EXAMPLE, "--format", format]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def check_window(title):
    """Open the example in the window, and wait for its worker to bring the diagnosis."""
    application = create_application()
    window = MainWindow(application, [])
    try:
        window.open_targets([Target(paths=(str(EXAMPLE),))], None)
        window.show()
        deadline = time.monotonic() + PATIENCE_SECONDS
        words = title.replace("`", "")
        while not any(words in pane.toPlainText() for pane in window.findChildren(QTextBrowser)):
            if time.monotonic() > deadline:
                sys.exit("The window did not show the example's diagnosis.")
            application.processEvents()
            time.sleep(0.02)
    finally:
        window.shut_down()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    main()
