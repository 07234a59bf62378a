# Operators that a chip, or the installed operator packages, cannot run.
version: 1
vendor: ascend
signatures:
  - id: ascend.transdata-dtype
    match: 'Op ?type \[?(?P<operator>TransData)\]? of [Oo]ps kernel .*format and dtype is not precisely equivalent'
    title: TransData cannot convert this tensor, most likely bfloat16 on a chip without it
    explanation: >-
      TransData changes a tensor's memory layout, as when weights are cast to FRACTAL_NZ (format
      29), and this chip has no kernel for the dtype and layout asked for. The log does not name the
      dtype, but the chips that need that layout (Atlas 300I Duo, 310P and the first-generation 910)
      have no bfloat16. The repeated "not found in this op store" only says that no custom package
      has the operator either.
    fixes:
      - >-
        Use float16: set `"torch_dtype": "float16"` in the model's `config.json`, or pass `--dtype
        float16` to vLLM.
      - >-
        Confirm the chip with `npu-smi info`. If the model must stay in bfloat16, run it on an Atlas
        A2 or later.
      - >-
        If the tensor is already float16, print its dtype before the cast and check that the kernels
        package is the one for this chip.
      - >-
        Rerun with `ASCEND_GLOBAL_LOG_LEVEL=1 ASCEND_SLOG_PRINT_TO_STDOUT=1` and read the lines
        before the first error.
    confidence: likely
    sources:
      - https://github.com/vllm-project/vllm-ascend/issues/1383
      - https://github.com/Ascend/MindIE-LLM/blob/HEAD/examples/atb_models/atb_llm/utils/initial.py
      - https://github.com/Ascend/MindIE-LLM/blob/HEAD/examples/atb_models/examples/models/deepseek-r1-distill/DeepSeek-R1-Distill-Qwen-14B.md
    examples:
      - 'EZ3002: [PID: 4107] 2025-03-09-08:15:42.118.204 Optype [TransData] of Ops kernel [AIcoreEngine] is unsupported. Reason: [tbe-custom]:op type TransData is not found in this op store.[Static shape check]:The format and dtype is not precisely equivalent to format and dtype in op information library.'
      - '[ERROR] GE(4107,python3):2025-03-09-08:15:42.118.204 [dnnengine_manager.cc:400]4107 GetDNNEngineName: ErrorNo: 1343242282(assign engine failed) [COMP][SUB_OPT][Check][OpSupported]Op type TransData of ops kernel AIcoreEngine is unsupported, reason : [Dynamic shape check]: The format and dtype is not precisely equivalent to format and dtype in op information library'
