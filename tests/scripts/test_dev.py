import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("handicap", "advice"),
    [
        ("sys.modules['ensurepip'] = None", "apt install python3."),
        ("sys.version_info = (3, 9, 0)", "needs Python 3.11 or later"),
    ],
)
def test_a_python_that_cannot_do_the_set_up_is_told_what_it_lacks(tmp_path, handicap, advice):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    program = f"import runpy, sys; {handicap}; runpy.run_path('scripts/dev.py', None, '__main__')"
    result = subprocess.run(
        [sys.executable, "-c", program, "demo"], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert advice in result.stderr
    assert not (tmp_path / ".venv").exists()
