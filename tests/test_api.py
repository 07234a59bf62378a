import re
import subprocess
import sys
from pathlib import Path

import yaml

from viewer.api import analyze
from viewer.bundled import RESOURCES


def test_the_documented_example_runs_without_qt(tmp_path):
    page = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "build.log").write_bytes((RESOURCES / "examples" / "glow.log").read_bytes())
    script = (
        f"import sys\n{example}\nprint('PySide6' in sys.modules, 'share a node name' in report)"
    )

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    assert printed == "13 Two functions of a bundle share a node name 2\nFalse True\n"


def test_texts_are_plain_strings_that_any_library_takes():
    analysis = analyze(RESOURCES / "examples" / "ascend.log")
    problem = analysis.problems[0]
    texts = [problem.title, *problem.cause.why, *problem.diagnosis.fixes, *analysis.run.why]
    texts += [*problem.facts, *(each.label for each in problem.excerpt if hasattr(each, "label"))]
    assert yaml.safe_load(yaml.safe_dump(texts)) == texts
    assert analysis == analyze(RESOURCES / "examples" / "ascend.log", translatable=True)
