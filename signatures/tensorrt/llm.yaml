# TensorRT-LLM.
version: 1
vendor: tensorrt
signatures:
  - id: tensorrt.llm-engine-version
    match: 'Assertion failed: d == a \+ length|Expected length \(\d+\) != real length|Tensor names in engine are not the same'
    title: The engine was built by another TensorRT-LLM version
    explanation: >-
      The engine's plugin data or tensor names are not what this runtime expects. Engines are tied
      to the TensorRT-LLM version that built them.
    fixes:
      - >-
        Rebuild the engine with exactly the version that serves it, best inside the serving
        container.
      - With Triton, use matching releases of the backend and of TensorRT-LLM.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT-LLM/issues/815
      - https://github.com/NVIDIA/TensorRT-LLM/issues/574
    examples:
      - '[TensorRT-LLM][ERROR] Assertion failed: d == a + length (/src/cpp/tensorrt_llm/plugins/gptAttentionCommon/gptAttentionCommon.cpp:418)'

  - id: tensorrt.llm-prompt-too-long
    match: 'max_context_len <= mMaxContextLength|Prompt length \(\d+\) exceeds maximum input length'
    title: The prompt is longer than the engine was built for
    explanation: The longest input is fixed when the engine is built.
    fixes:
      - Shorten or truncate the prompt.
      - >-
        Or rebuild with a larger `--max_input_len`, and the sequence and token limits that go with
        it.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT-LLM/issues/600
    examples:
      - '[TensorRT-LLM][ERROR] Assertion failed: max_context_len <= mMaxContextLength'

  - id: tensorrt.llm-mpi-error
    match: 'Failed: MPI error '
    title: An MPI call failed in TensorRT-LLM, probably over the number of ranks
    explanation: >-
      An engine built for tensor or pipeline parallelism addresses that many MPI ranks, and fails if
      they do not all exist.
    fixes:
      - >-
        Launch with `mpirun -n N`, where N is `tp_size` times `pp_size` in the engine's
        `config.json`.
      - Or rebuild the engine for the number of GPUs that you have.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT-LLM/issues/1826
    examples:
      - '[TensorRT-LLM][ERROR] Assertion failed: Failed: MPI error /src/cpp/tensorrt_llm/common/mpiUtils.cpp:198 ''6'''

  - id: tensorrt.llm-world-size
    match: 'Engine world size \(\d+\) != Runtime world size|Assertion failed: (?:mpiSize|commSize) == (?:tp|tensorParallelism) \* '
    title: The number of MPI ranks is not the one that the engine was built for
    explanation: An engine is split over a fixed number of GPUs, and needs one rank for each.
    fixes:
      - >-
        Launch with `mpirun -n N`, where N is `tp_size` times `pp_size` in the engine's
        `config.json`.
      - Or rebuild the engine for the number of GPUs that you have.
    confidence: likely
    examples:
      - 'AssertionError: Engine world size (2) != Runtime world size (1)'

  - id: tensorrt.llm-invalid-shape
    broad: true
    match: 'Tensor ''(?P<tensor>[^'']+)'' has invalid shape'
    title: The engine refused the shape of {tensor}
    explanation: The request needs a shape outside the limits that the engine was built with.
    fixes:
      - >-
        Keep the batch size, beam width and lengths within those in the engine's `config.json`, or
        rebuild with higher limits.
      - Check that the engine and the runtime come from the same TensorRT-LLM version.
    confidence: likely
    sources:
      - https://github.com/NVIDIA/TensorRT/issues/4011
    examples:
      - '[TensorRT-LLM][ERROR] Assertion failed: Tensor ''input_ids'' has invalid shape (9000), expected (-1)'
