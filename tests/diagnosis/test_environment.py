import pytest

from viewer.api import analyze
from viewer.bundled import read_bundled
from viewer.diagnosis.environment import FILE, patterns, read_environment
from viewer.scan.literals import required_literals

RULES = read_bundled(FILE)["rules"]
PATHS = [
    (rule["name"], *each)
    for rule in read_bundled(FILE)["paths"]
    for each in rule["examples"].items()
]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: next(iter(rule["examples"]))[:40])
def test_each_rule_reads_its_examples(rule):
    assert set(rule) <= {"match", "unless", "values", "padded", "table", "examples", "for_each"}
    for line, values in rule["examples"].items():
        wanted = values if "for_each" in rule else dict(zip(rule["values"], values, strict=False))
        assert read_environment(line) == wanted


@pytest.mark.parametrize(
    "line",
    [
        "Please try the latest TensorRT version 8.6.1.",
        "TensorRT version 8.6.1 fixes this",
        "I am on CANN 8.0.0 and it fails",
        "CANN 8.0.0 or later is required",
        "This needs NCCL version 2.18.1",
        "torch>=2.1.0",
        "torch==2.1.0",
        "torch 2.1.0 requires triton==2.1.0, which is not installed.",
        "Python 3.11.0 or later is required",
        "clang version 15.0.0 or newer is needed",
        '-- Could NOT find CUDAToolkit (Required is at least version "12.0")',
        "Value for --soc_version=Ascend999 is invalid.",
        "Minimum Python version: 3.9",
        "Required: torch version 2.1.0",
        "The model was exported with: PyTorch version 1.13.1",
        "conda create -n net python=3.10.4",
        "  - python=3.10.4",
        "time per step: python: 3.5, cuda: 12.5",
        "pytorch-lightning version: 2.2.1",
        "sentence-transformers version: 2.2.2",
        "python version 3.8 is too old",
    ],
)
def test_advice_and_requirements_reveal_nothing(line):
    assert read_environment(line) == {}


def test_no_prefilter_literal_occurs_in_everyday_lines():
    everyday = """
    [INFO] RUNTIME(7,mindie_llm_backend):2025-01-01-00:00:00.000.000 [npu_driver.cc:1] cannot wait
    [01/01/2025-00:00:00] [V] [TRT] Registered plugin creator - ::Clip_TRT version 1
    /opt/conda/lib/python3.10/site-packages/torch/nn/modules/module.py:1: UserWarning: torch_npu.x
    host:1:2 [0] NCCL INFO Channel 00 : 0[0] -> 1[1] via P2P/IPC
    /usr/local/cuda-12.4/bin/nvcc -I/usr/local/Ascend/include -I/opt/tensorrt/include -c a.cu
    [2025-01-01 00:00:00][cuTENSOR][7][Api][cutensorInit] handle=0X1
    """.lower()
    for pattern in patterns():
        literals = required_literals(pattern)
        assert literals, pattern
        assert not [literal for literal in literals if literal.lower() in everyday], pattern


def environment_of(folder, *lines):
    (folder / "run.log").write_text("\n".join(lines) + "\n")
    return analyze(folder / "run.log").environment


def warning_in(version, text="no cache"):
    return f"/opt/lib/python{version}/a.py:1: UserWarning: {text}"


@pytest.mark.parametrize(("name", "line", "version"), PATHS)
def test_a_path_that_a_problem_quotes_gives_its_version(tmp_path, name, line, version):
    assert environment_of(tmp_path, "ERROR the seal is broken:", f"  {line}") == {name: version}


def test_paths_that_disagree_give_no_version(tmp_path):
    assert environment_of(tmp_path, warning_in("3.8"), warning_in("3.9", "no index")) == {}


def test_a_reported_version_beats_a_path(tmp_path):
    assert environment_of(tmp_path, warning_in("3.8"), "Python 3.11.2") == {"Python": "3.11.2"}


def test_a_search_path_gives_no_version(tmp_path):
    line = "WARNING libx.so is not in /usr/local/cuda-11.2/lib64:/usr/lib/python3.8/site-packages"
    assert environment_of(tmp_path, line) == {}
