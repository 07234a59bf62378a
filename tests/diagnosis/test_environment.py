import pytest

from viewer.diagnosis.cache import read_bundled
from viewer.diagnosis.environment import FILE, patterns, read_environment
from viewer.scan.literals import required_literals

RULES = read_bundled(FILE)["rules"]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: next(iter(rule["examples"]))[:40])
def test_each_rule_reads_its_examples(rule):
    assert set(rule) <= {"match", "unless", "values", "padded", "table", "examples"}
    for line, values in rule["examples"].items():
        assert read_environment(line) == dict(zip(rule["values"], values, strict=False))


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
