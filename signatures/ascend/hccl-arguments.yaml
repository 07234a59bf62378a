# Collectives whose arguments or buffers HCCL refuses.
version: 1
vendor: ascend
signatures:
  - id: ascend.hccl-arguments-differ
    match: 'collective communication are inconsistent between ranks.*parameter \[?(?P<parameter>\w+)\]?, local(?: end)? \[?(?P<local>[^\],]+)\]?, remote(?: end)? \[?(?P<remote>[^\]\s]+)'
    title: 'Ranks disagree on a collective''s {parameter}: {local} here, {remote} on a peer'
    explanation: >-
      Every rank must call a collective with the same count, dtype and operation. These ranks did
      not, so they hold different shapes or have reached different calls.
    fixes:
      - Check that all ranks run the same code with the same model settings and batch shapes.
      - >-
        Look for a collective inside a branch that only some ranks take, and for a tensor whose
        dtype depends on the rank.
      - Set `HCCL_ENTRY_LOG_ENABLE=1` and compare the calls of the two ranks.
    confidence: confirmed
    sources:
      - https://github.com/hicann/hccl/blob/09300b70df9a031339f08e5f2ca06d7bf294d009/docs/zh/user_guide/fault_diagnosis/param_link_stage.md
      - https://github.com/mindspore-ai/docs/blob/9e844dc65dc5ef4381574e8b6ec2f93f9681f720/tutorials/source_en/debug/error_analysis/cann_error_cases.md
    examples:
      - 'EI0005: The arguments for collective communication are inconsistent between ranks: tag [AllReduce_1], parameter [count], local [4096], remote [2048]'
      - 'EI0005: The arguments for collective communication are inconsistent between ranks:parameter count, local end 4096, remote end 2048'

  - id: ascend.hccl-arguments-differ-plain
    match: 'collective communication are inconsistent between|CMD information \w+ check fail'
    title: Ranks called a collective with different arguments
    explanation: >-
      Every rank must call a collective with the same count, dtype and operation. These ranks did
      not, so they hold different shapes or have reached different calls.
    fixes:
      - Check that all ranks run the same code with the same model settings and batch shapes.
      - Look for a collective inside a branch that only some ranks take.
      - Set `HCCL_ENTRY_LOG_ENABLE=1` and compare the calls of the two ranks.
    confidence: confirmed
    sources:
      - https://github.com/hicann/hccl/blob/09300b70df9a031339f08e5f2ca06d7bf294d009/docs/zh/user_guide/fault_diagnosis/param_link_stage.md
      - https://github.com/mindspore-ai/docs/blob/9e844dc65dc5ef4381574e8b6ec2f93f9681f720/tutorials/source_en/debug/error_analysis/cann_error_cases.md
    examples:
      - '[ERROR] HCCL(4107,python3):2025-03-09-08:15:42.118.204 [rank_consistent.cc:200]4107 [ReportCmdInfoCheckFailed]CMD information dataType check fail. local[3], remote[4]'

  - id: ascend.hccl-argument-invalid
    match: 'EI0003\)?: .*parameter \[?(?P<parameter>\w+)\]? is invalid'
    title: A collective was called with an invalid {parameter}
    explanation: >-
      HCCL refused this argument. Its collectives support fewer dtypes and reductions than other
      backends do.
    fixes:
      - >-
        Correct `{parameter}` as the message says. For a dtype, cast the tensor to float32 or int32
        around the call.
      - text: >-
          With PyTorch, rerun with `ASCEND_LAUNCH_BLOCKING=1` and graph capture off, so that the
          Python stack stops at the call that failed. It is slow, so unset it afterwards.
        unless: [mindspore, paddle, llama.cpp]
    confidence: confirmed
    sources:
      - https://github.com/hicann/runtime/blob/681ef7610df13c8128982901142a2c869ddbb53e/src/dfx/error_manager/error_code.json#L988:~:text=EI0003
    examples:
      - 'EI0003: In [HcomAllReduce], value [float64] for parameter [dataType] is invalid. Reason: The collective communication operator has an invalid argument.'

  - id: ascend.hccl-dtype
    match: 'HCCL (?P<collective>\w+): Unsupported data type ?(?P<dtype>[\w:]+)'
    title: HCCL's {collective} does not take {dtype} tensors
    explanation: >-
      HCCL's reductions support fewer dtypes than other backends do. A Python float or a NumPy array
      easily becomes float64, which is not one of them.
    fixes:
      - Cast the tensor to float32 or int32 before the collective, and back after it.
    confidence: confirmed
    sources:
      - https://github.com/Ascend/pytorch/blob/9e73e708ab9350d203475609f36f8a43f6a0c2ab/torch_npu/csrc/distributed/ProcessGroupHCCL.cpp#L185
    examples:
      - 'RuntimeError: HCCL allreduce: Unsupported data type at::kDouble'

  - id: ascend.hccl-buffer-size
    match: 'HCCL_BUFFSIZE\w* is too SMALL.*= ?(?P<needed>\d+) ?MB, HCCL_BUFFSIZE\w* ?= ?(?P<configured>\d+) ?MB'
    title: HCCL_BUFFSIZE is {configured} MB, and the MoE operator needs {needed} MB
    explanation: >-
      Expert dispatch and combine exchange tokens through HCCL's buffer. The size needed grows with
      the batch, the hidden size and the number of experts.
    fixes:
      - >-
        Set `HCCL_BUFFSIZE` above {needed} on every rank. Each communicator takes twice that much
        device memory.
      - Or lower the largest batch (`--max-num-seqs` and `--max-num-batched-tokens` in vLLM).
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm-ascend/issues/4051
      - https://github.com/vllm-project/vllm-ascend/blob/182b75ea84ff13ece27b57391331ef8935410aea/csrc/mc2/dispatch_ffn_combine/op_host/dispatch_ffn_combine_tiling.cpp#L287
      - https://github.com/vllm-project/vllm-ascend/pull/5287
    examples:
      - 'EZ9999: [PID: 4107] 2025-03-09-08:15:42.118.204 HCCL_BUFFSIZE is too SMALL, maxBs = 128, h = 4096, NEEDED_HCCL_BUFFSIZE(bs * h * 2) = 513MB, HCCL_BUFFSIZE=200MB.'

  - id: ascend.hccl-buffer-size-plain
    match: 'HCCL_BUFFSIZE\w* is too SMALL'
    title: HCCL_BUFFSIZE is too small for the MoE operator
    explanation: >-
      Expert dispatch and combine exchange tokens through HCCL's buffer. The size needed grows with
      the batch, the hidden size and the number of experts.
    fixes:
      - >-
        Raise `HCCL_BUFFSIZE` (in MB, 200 by default) above the size that the message computes, on
        every rank.
      - Or lower the largest batch (`--max-num-seqs` and `--max-num-batched-tokens` in vLLM).
    confidence: confirmed
    sources:
      - https://github.com/vllm-project/vllm-ascend/issues/4051
      - https://github.com/vllm-project/vllm-ascend/blob/182b75ea84ff13ece27b57391331ef8935410aea/csrc/mc2/dispatch_ffn_combine/op_host/dispatch_ffn_combine_tiling.cpp#L287
      - https://github.com/vllm-project/vllm-ascend/pull/5287
    examples:
      - 'HCCL_BUFFSIZE_EP is too SMALL, maxBs = 128'

  - id: ascend.hccl-not-contiguous
    match: 'Tensors must be contiguous'
    also:
      - 'ERR02\d{3}'
    title: A collective was given a non-contiguous tensor
    explanation: >-
      HCCL sends a tensor's memory as one block, which a transposed or sliced view is not.
    fixes:
      - >-
        Pass `tensor.contiguous()`, and use that copy afterwards if the collective works in place.
    confidence: confirmed
    sources:
      - https://github.com/Ascend/pytorch/blob/9e73e708ab9350d203475609f36f8a43f6a0c2ab/docs/zh/user_guide/troubleshooting/troubleshooting_cases/communication_operator_transfers_Non-contiguous_tensors.md
    examples:
      - |-
        RuntimeError: Tensors must be contiguous
        [ERROR] 2025-03-09-08:15:42 (PID:4107, Device:0, RankID:0) ERR02002 DIST invalid type
