"""Check an installed Faultlens away from the checkout: `summary`, then the window offscreen.

Run it with the Python that Faultlens is installed in, from any other folder.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication, QTextBrowser

import viewer
from viewer.bundled import RESOURCES
from viewer.cli.main import main as run_command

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
    chinese = json.loads(summary("json", "--language", "zh_CN"))["problems"][0]
    if chinese["cause"]["why"] == problem["cause"]["why"]:
        sys.exit("The summary stayed English: the translations are missing.")
    check_window(problem["title"])
    print(f"summary and the window both say: {problem['title']}")


def summary(format, *options):
    command = [Path(sys.executable).with_name("faultlens"), "summary", EXAMPLE, "--format", format]
    return subprocess.run(
        [*command, *options], check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def check_window(title):
    """Run `faultlens EXAMPLE` in this process, until its worker has brought the diagnosis."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    words = title.replace("`", "")

    def look(*_):
        if QApplication.instance() is None:
            return
        panes = [it for it in QApplication.allWidgets() if isinstance(it, QTextBrowser)]
        if any(words in pane.toPlainText() for pane in panes):
            QApplication.exit(0)
        elif time.monotonic() > deadline:
            QApplication.exit(1)

    # A QTimer would need the application, which the command makes for itself.
    signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    sys.argv[1:] = [str(EXAMPLE)]
    status = run_command()
    signal.setitimer(signal.ITIMER_REAL, 0)
    if status != 0:
        sys.exit("The window did not show the example's diagnosis.")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    main()
