import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.comparison.assignments import Nesting, may_assign
from viewer.comparison.inventory import InventoryBuilder
from viewer.comparison.kinds import KindReader, kind_of_line
from viewer.engine.batch import analyze
from viewer.report.baseline import compare


def training(seed, *, start=(), middle=(), steps=40, end=("Saved the final model",)):
    """A run's lines, whose times, ids and measurements come from the seed."""
    rng = Random(seed)
    messages = [
        f"job_id={rng.randrange(10**7)} host=node-{rng.randrange(99)} pid={rng.randrange(10**5)}",
        f"output_dir: /scratch/run-{rng.getrandbits(48):012x}",
        *start,
        f"Loaded the weights in {rng.random() * 9:.2f} s from /tmp/tmp{rng.getrandbits(32):08x}",
        *middle,
        *(f"step {n} loss={rng.random():.4f} lr={n / 1e5:.2e}" for n in range(steps)),
        *end,
    ]
    return [
        f"2025-03-{seed + 1:02} 10:{at // 60:02}:{at % 60:02},{rng.randrange(1000):03} INFO {each}"
        for at, each in enumerate(messages)
    ]


def messages(kinds):
    return [each.text.partition("INFO ")[2] for each in kinds]


def changes(comparison):
    return [(each.name, each.old, each.new) for each in comparison.differences.settings]


@pytest.mark.parametrize("seed", range(1, 6))
def test_two_good_runs_do_not_differ(compared, seed):
    found = compared(training(seed, steps=50), training(0)).differences
    assert (found.settings, found.only_here, found.only_in_baseline) == ((), (), ())


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("micro_batch={} precision=bf16", "micro_batch"),
        ("micro_batch: {}", "micro_batch"),
        ("Micro batch = {}", "Micro batch"),
        ("  micro_batch ................ {}", "micro_batch"),
        ("python train.py --micro-batch {} --fused", "micro-batch"),
        ("Namespace(depth=12, micro_batch={}, name='a')", "micro_batch"),
        ('{{"train": {{"micro_batch": {}, "depth": 12}}}}', "train.micro_batch"),
        ("export MICRO_BATCH={}", "MICRO_BATCH"),
    ],
)
def test_a_changed_setting_is_found_and_is_no_new_line(compared, form, name):
    comparison = compared(training(1, start=[form.format(8)]), training(0, start=[form.format(4)]))
    assert changes(comparison) == [(name, "4", "8")]
    assert comparison.differences.settings[0].line == 3
    assert comparison.differences.only_here == comparison.differences.only_in_baseline == ()


def test_a_setting_in_a_table(compared):
    table = "| depth       | 12 |\n| micro_batch | {}  |\n"
    assert changes(compared(table.format(8), table.format(4))) == [("micro_batch", "4", "8")]


def test_one_name_under_two_parents_is_two_settings(compared):
    dump = "encoder:\n  depth: 12\ndecoder:\n  depth: {}\n"
    assert changes(compared(dump.format(12), dump.format(6))) == [("decoder.depth", "6", "12")]


def test_a_flag_that_only_one_run_has(compared):
    command = "python train.py --depth 12 --width 64 --fused"
    comparison = compared([f"{command} --offload"], [command])
    assert changes(comparison) == [("offload", None, "true")]
    assert comparison.differences.only_here == ()


def test_a_run_that_just_stops_leads_with_its_last_new_line_and_the_good_runs_next(compared):
    start = ["using the slow tokenizer", "falling back to eager attention"]
    run = training(1, start=start, steps=9, end=())
    good = training(0, start=["flash attention is on"], end=["evaluating now", "all done here"])
    found = compared(run, good).differences
    assert messages(found.only_here) == start[::-1]
    assert [each.line for each in found.only_here] == [4, 3]
    assert set(messages(found.only_in_baseline)) == {
        "flash attention is on",
        "evaluating now",
        "all done here",
    }


def test_lines_above_the_failure_come_first_and_its_own_lines_are_not_listed(compared):
    crash = ["Traceback (most recent call last):", '  File "a.py", line 3, in f', "KeyError: 'x'"]
    run = [*training(1, middle=["the cache is cold"], end=()), *crash]
    run += training(1, steps=0, end=["cleaning up the scratch folder"])[-1:]
    found = compared(run, training(0)).differences
    assert messages(found.only_here) == ["the cache is cold", "cleaning up the scratch folder"]


def test_a_kind_is_counted_across_ranks_whose_files_are_named_otherwise(tmp_path):
    for run, extra in (("run", ["falling back to sockets"]), ("good", [])):
        (tmp_path / run).mkdir()
        for rank in range(3):
            lines = training(rank, middle=extra if rank else [])
            (tmp_path / run / f"{run}-{rank}.log").write_text("\n".join(lines))
    found = compare(analyze(tmp_path / "run"), analyze(tmp_path / "good")).differences
    assert [each.count for each in found.only_here] == [2]
    assert found.only_in_baseline == ()


def test_a_structured_log_gives_the_lines_of_its_file(compared):
    def records(*texts):
        time = "2025-03-01T10:00:00Z"
        return [json.dumps({"time": time, "level": "info", "message": each}) for each in texts]

    banner = "starting the server\nwith two more\nlines of text"
    found = compared(records(banner, "the pool is empty"), records(banner)).differences
    assert [each.line for each in found.only_here] == [2]


@pytest.mark.parametrize("size", [7, 300, 10**6])
def test_the_fast_kinds_are_those_of_each_line_however_the_bytes_are_cut(size):
    rng = Random(size)
    forms = [
        "[rank{0}]: cannot cast DT_INT{1} at step {2}",
        "import PyQt{0} took {2} ms at 0x7f{2:010x}",
        "2025-03-01 10:00:{1} INFO exit code {0}, 形状 conv{0} of {2}",
        "request {2:08x}-aaaa-bbbb-cccc-{2:012x} is done",
    ]
    lines = [
        rng.choice(forms).format(rng.randrange(9), rng.choice([16, 32]), rng.randrange(10**6))
        for _ in range(200)
    ]
    data, builder = "\n".join(lines).encode(), InventoryBuilder("a.log", KindReader())
    kinds = [kind for at in range(0, len(data), size) for kind in builder.feed(data[at:][:size])]
    assert [*kinds, *builder.finish()] == list(map(kind_of_line, lines))


@pytest.mark.parametrize(
    ("run", "good"),
    [
        ("Reading labels: 5it [00:01,  3.41it/s]", "Reading labels: 5it [00:01,  2.97it/s]"),
        ("KV cache size: 1,285,008 tokens", "KV cache size: 1,284,880 tokens"),
        ("Scaler saved to /data/lr3_a/scaler.pkl", "Scaler saved to /data/lr5_b/scaler.pkl"),
        ("wandb: Syncing run sunny-dawn-12", "wandb: Syncing run misty-fog-11"),
        ("   True, False,  True,  True,", "  False, False,  True, False,"),
        ("Ended at 2025-03-01 11:34:43 PM", "Ended at 2025-03-02 12:07:49 AM"),
        ("the group is ready.the group is ready.using fused kernels", "using fused kernels"),
    ],
)
def test_ordinary_variation_is_no_difference(compared, run, good):
    shared = ["the group is ready.", "using fused kernels"]
    found = compared([*shared, run], [*shared, good]).differences
    assert (found.settings, found.only_here, found.only_in_baseline) == ((), (), ())


def test_another_input_and_a_small_change_of_a_plain_number_are_differences(compared):
    run = ["Vocab size: 32001", "Loading weights from /models/small.pt"]
    comparison = compared(run, ["Vocab size: 32000", "Loading weights from /models/large.pt"])
    assert changes(comparison) == [("Vocab size", "32000", "32001")]
    assert [each.text for each in comparison.differences.only_here] == run[1:]


def test_a_measurement_that_only_one_run_prints_is_a_line_of_its_own(compared):
    run = ["starting now", "Loading shards: 100%|██████████| 4/4 [00:02<00:00,  1.92it/s]"]
    found = compared(run, ["starting now", "eval_loss=0.31415"]).differences
    assert [each.line for each in (*found.only_here, *found.only_in_baseline)] == [2, 2]


@given(st.lists(st.sampled_from([*"=:,{}[]()'\"| \t", "--a", "lr", "a.b", "4", "...", "é"])))
def test_an_assignment_lies_within_its_message_and_passes_the_quick_test(pieces):
    message = "".join(pieces).strip()
    for each in Nesting().read(message):
        assert 0 <= each.start < each.end <= len(message)
        assert each.name in message
        assert may_assign(message)
