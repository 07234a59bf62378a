"""Runs of progress that are found after a long load are those that are found at once."""

import json
import random

import pytest

from viewer.diagnosis.catalogue import load_catalogue
from viewer.engine.analyzer import Analyzer
from viewer.engine.live import late_folds
from viewer.engine.live.analyses import LiveAnalyses
from viewer.model import BlockKind
from viewer.source.spool import Spool

BAR = "Epoch 3:  20%|██        | 2/10 [00:02<00:08,  1.00it/s]"
LINES = [
    "\x1b[1m[3/90]\x1b[0m Building CXX object a.o",
    f"\r{BAR}\r{BAR}",
    f"{BAR}RuntimeError: no graph",
    f"{BAR}2025-03-01 10:00:07,000 INFO saved",
    "loading " + "x" * 900,
]


def progress(blocks):
    return sorted((each.ranges, each.label) for each in blocks if each.kind is BlockKind.PROGRESS)


@pytest.mark.parametrize("seed", range(6))
def test_late_folds_are_those_found_at_once(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(late_folds, "_AT_ONCE_BYTES", 3000)
    monkeypatch.setattr(late_folds, "_STEP_BYTES", 700)
    rng = random.Random(seed)
    lines = [line for _ in range(150) for line in [rng.choice(LINES)] * rng.randint(1, 8)]
    lines += [BAR] * 7
    if seed % 2:  # the text is then read from a copy
        lines[300:] = [json.dumps({"log": f"{each}\n", "stream": "stdout"}) for each in lines[300:]]
    data = "".join(f"{line}\n" for line in lines).encode()
    at_once = Analyzer("run.log", load_catalogue(), blocks=True)
    at_once.feed(data)
    expected = at_once.take_blocks()

    path, updates, late_steps = tmp_path / "run.log", [], 0
    path.write_bytes(data)
    with Spool() as spool:
        analyses = LiveAnalyses([], spool)
        analyses.begin("run.log", path)
        for start in range(0, len(data), 2000):
            analyses.feed("run.log", data[start : start + 2000])
            updates += [each.update for each in analyses.take_blocks()]
            for _ in range(rng.choice([0, 0, 0, 0, 2, 100])):
                late_steps += analyses.fold_more()
        while analyses.fold_more():
            pass
        updates += [each.update for each in analyses.take_blocks()]
    assert late_steps
    settled = [block for each in updates for block in each.settled]
    assert progress([*settled, *updates[-1].provisional]) == progress(
        expected.settled + expected.provisional
    )
