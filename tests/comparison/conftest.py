import pytest

from viewer.engine.batch import analyze
from viewer.report.baseline import compare


@pytest.fixture
def compared(tmp_path, monkeypatch):
    """Compares two logs, each given as a text or a list of lines."""
    monkeypatch.chdir(tmp_path)

    def analysed(name, log):
        text = log if isinstance(log, str) else "".join(f"{line}\n" for line in log)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return analyze(name, comparable=True)

    return lambda run, good: compare(analysed("run.log", run), analysed("good.log", good))
