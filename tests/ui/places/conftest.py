import pytest


@pytest.fixture
def log(tmp_path):
    """A log of 300 lines, with no problem."""
    path = tmp_path / "run.log"
    path.write_text("".join(f"read shard {number}\n" for number in range(1, 301)), newline="")
    return path


@pytest.fixture
def job(tmp_path):
    """A folder of two logs whose 100 lines each alternate in time."""
    folder = tmp_path / "job"
    folder.mkdir()
    for rank in (0, 1):
        lines = (
            f"2025-03-01 10:{at // 60:02}:{at % 60:02},{rank}00 INFO rank {rank} read shard {at}\n"
            for at in range(1, 101)
        )
        (folder / f"rank{rank}.log").write_text("".join(lines), newline="")
    return folder
