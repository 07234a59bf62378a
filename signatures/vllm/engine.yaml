# Memory, model and request errors of vLLM.
version: 1
vendor: vllm
signatures:
  - id: vllm.gpu-already-in-use
    match: 'Free memory on device \S* ?\((?P<free_gib>[\d.]+)/(?P<total_gib>[\d.]+) GiB\) on startup is less than desired GPU memory utilization'
    title: Only {free_gib} of {total_gib} GiB is free on the GPU, less than vLLM wants to reserve
    explanation: >-
      vLLM claims `gpu_memory_utilization` of the GPU's total memory at start, and something else
      already holds part of that.
    fixes:
      - >-
        Stop the other users of the GPU, which `nvidia-smi` lists, including workers left from an
        earlier run.
      - Or lower `--gpu-memory-utilization` below the share that is free.
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm/issues/20305
    examples:
      - 'ValueError: Free memory on device (9.5/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.24 GiB).'

  - id: vllm.gpu-already-in-use-plain
    match: 'less than desired GPU memory utilization'
    title: The GPU has less free memory than vLLM wants to reserve
    explanation: >-
      vLLM claims `gpu_memory_utilization` of the GPU's total memory at start, and something else
      already holds part of that.
    fixes:
      - >-
        Stop the other users of the GPU, which `nvidia-smi` lists, including workers left from an
        earlier run.
      - Or lower `--gpu-memory-utilization` below the share that is free.
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm/issues/20305
    examples:
      - 'ValueError: Free memory on startup is less than desired GPU memory utilization'

  - id: vllm.kv-cache-too-small
    match: 'larger than the maximum number of tokens that can be stored in KV cache|KV cache is needed, which is larger than'
    title: The KV cache cannot hold one sequence of the model's maximum length
    explanation: >-
      After the weights were loaded, too little GPU memory was left for a request of `max_model_len`
      tokens.
    fixes:
      - Lower `--max-model-len` to what the message says will fit.
      - Or raise `--gpu-memory-utilization`, if nothing else needs the GPU.
      - >-
        For the full length, use `--tensor-parallel-size`, a quantized model or `--kv-cache-dtype
        fp8`.
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm/issues/2418
    examples:
      - 'ValueError: The model''s max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120).'

  - id: vllm.no-kv-cache-memory
    match: 'No available memory for the cache blocks'
    title: No GPU memory is left for the KV cache
    explanation: The weights and the profiling run used up all of vLLM's share of the GPU.
    fixes:
      - Raise `--gpu-memory-utilization`, and stop other users of the GPU.
      - Lower `--max-model-len` and `--max-num-seqs`, or pass `--enforce-eager`.
      - Use a quantized model, or more GPUs with `--tensor-parallel-size`.
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm/issues/2418
    examples:
      - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'

  - id: vllm.bfloat16-unsupported
    match: 'Bfloat16 is only supported on GPUs with compute capability'
    title: This GPU does not support bfloat16
    explanation: The model asks for bfloat16, which needs compute capability 8.0 (Ampere) or higher.
    fixes:
      - Start with `--dtype half`, or `dtype="float16"` in Python.
      - If the model overflows in float16, use `--dtype float32` or a newer GPU.
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm/issues/946
    examples:
      - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'

  - id: vllm.quantization-unsupported
    match: 'The quantization method (?P<method>\S+) is not supported for the current GPU'
    title: '{method} quantization needs a newer GPU'
    explanation: vLLM's kernels for {method} need a higher compute capability than this GPU has.
    fixes:
      - Use a checkpoint in a format that this GPU supports, or the unquantized model.
    confidence: confirmed
    examples:
      - 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'

  - id: vllm.architecture-unsupported
    match: 'Model architectures \[(?P<architectures>[^\]]*)\] are not supported for now'
    title: This vLLM does not know the architecture {architectures}
    explanation: >-
      The `architectures` entry of the model's `config.json` is not in this release's registry.
    fixes:
      - Upgrade vLLM and transformers, after checking the list of supported models.
      - In recent releases, try `--model-impl transformers`.
    confidence: confirmed
    examples:
      - 'ValueError: Model architectures [''FooForCausalLM''] are not supported for now.'

  - id: vllm.max-length-too-large
    match: 'User-specified max_model_len \((?P<requested>\d+)\) is greater than the derived max_model_len'
    title: A context of {requested} tokens is more than the model supports
    explanation: '`max_model_len` exceeds the limit in the model''s `config.json`.'
    fixes:
      - Lower `--max-model-len` to the derived value, or leave it out.
      - For a longer context, set the RoPE scaling that the model's documentation gives.
    confidence: confirmed
    examples:
      - 'ValueError: User-specified max_model_len (16384) is greater than the derived max_model_len (max_position_embeddings=4096)'

  - id: vllm.prompt-too-long
    severity: warning
    match: 'Error: This model''s maximum context length is \d+ tokens|Error: .*[pP]rompt \(.*length \d+\) is (?:longer than|too long to fit into) the'
    title: A request is longer than the model's context
    explanation: The prompt and the requested output together exceed the maximum length.
    fixes:
      - Shorten the prompt or lower `max_tokens`.
      - Or raise `--max-model-len`, if the model and GPU memory allow it.
    confidence: confirmed
    examples:
      - 'ValueError: This model''s maximum context length is 4096 tokens. However, you requested 5210 tokens.'

  - id: vllm.heads-not-divisible
    match: 'Total number of attention heads \((?P<heads>\d+)\) must be divisible by tensor parallel size \((?P<tensor_parallel_size>\d+)\)'
    title: '{heads} attention heads cannot be split over {tensor_parallel_size} GPUs'
    explanation: Tensor parallelism gives each GPU the same number of heads.
    fixes:
      - >-
        Choose a `--tensor-parallel-size` that divides {heads}, and use `--pipeline-parallel-size`
        for the remaining GPUs.
    confidence: confirmed
    examples:
      - 'ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3).'

  - id: vllm.too-few-gpus
    match: 'Error: The number of required \w+ exceeds the total number of available|World size \(\d+\) is larger than the number of available GPUs'
    title: vLLM was asked for more GPUs than it can see
    explanation: It needs the tensor-parallel size times the pipeline-parallel size.
    fixes:
      - >-
        Lower those sizes, or expose more GPUs through `CUDA_VISIBLE_DEVICES` or the container's
        options.
      - For several nodes, check with `ray status` that all have joined.
    confidence: confirmed
    examples:
      - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.'

  - id: vllm.no-platform
    match: 'Failed to infer device type'
    title: vLLM found no device to run on
    explanation: >-
      It detected none of its platforms. Usually the GPU is not visible, or the package was built
      for other hardware.
    fixes:
      - Run `nvidia-smi` in the same environment. A container needs `--gpus all`.
      - Install the vLLM build for this hardware. The default wheel is for CUDA.
      - Rerun with `VLLM_LOGGING_LEVEL=DEBUG` to see each platform check.
    confidence: likely
    examples:
      - 'RuntimeError: Failed to infer device type'

  - id: vllm.engine-step-timeout
    role: consequence
    match: 'Engine iteration timed out|TimeoutError: RPC call to \w+ timed out'
    title: A vLLM worker did not answer in time
    explanation: >-
      One step outlasted its time limit, because a worker died, hung in a collective or was still
      compiling.
    fixes:
      - Look above for an error from a worker, and take stacks with `py-spy dump` while it hangs.
      - Try `--enforce-eager` and `--disable-custom-all-reduce`.
      - Rerun with `VLLM_LOGGING_LEVEL=DEBUG` and `NCCL_DEBUG=INFO`.
    confidence: likely
    examples:
      - 'TimeoutError: RPC call to execute_model timed out.'

  - id: vllm.flash-attention-unavailable
    severity: warning
    match: 'Cannot use FA version (?P<version>\d+) is not supported due to'
    title: vLLM cannot use FlashAttention {version} on this GPU
    explanation: >-
      vLLM logs this at error level while it looks for an attention backend, and goes on. It matters
      only if no other backend fits.
    confidence: likely
    sources:
      - https://github.com/vllm-project/vllm/issues/52181
    examples:
      - 'ERROR 03-01 10:00:00 [fa_utils.py:42] Cannot use FA version 2 is not supported due to FA2 is only supported on devices with compute capability >= 8'
