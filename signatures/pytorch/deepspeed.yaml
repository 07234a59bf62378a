# DeepSpeed.
version: 1
vendor: pytorch
signatures:
  - id: pytorch.deepspeed-loss-scale
    match: 'Current loss scale already at minimum - cannot decrease scale anymore'
    title: The gradients overflow even at the lowest loss scale
    explanation: >-
      DeepSpeed lowers the scale after each step whose gradients are not finite. They still were not
      at the minimum, so the model overflows in fp16 or gives NaN at any scale.
    fixes:
      - Train in bf16 if the device has it, above all for a model that was trained in bf16.
      - Lower the learning rate, and check the first batches for a NaN loss.
    confidence: likely
    sources:
      - https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/fp16/loss_scaler.py
    examples:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'

  - id: pytorch.deepspeed-probe
    role: harmless
    match: 'compiler_compat/ld: (?:cannot find -l(?:aio|cufile)\b|\S*libcufile\.so: undefined reference)'
    also:
      - '^collect2: '
    unless:
      - 'error: command |ninja: build stopped|make(?:\[\d+\])?: \*\*\*|^FAILED: |LinkError'
    title: A test for an optional storage library did not link
    explanation: >-
      DeepSpeed links a small program to see whether libaio and cuFile can be used. It needs them
      only to read and write NVMe storage directly.
    confidence: likely
    sources:
      - https://github.com/deepspeedai/DeepSpeed/blob/master/op_builder/async_io.py
      - https://github.com/deepspeedai/DeepSpeed/blob/master/op_builder/gds.py
    examples:
      - |
        /opt/conda/compiler_compat/ld: cannot find -laio: No such file or directory
        collect2: error: ld returned 1 exit status

  - id: pytorch.deepspeed-rank-exited
    role: consequence
    match: '\] exits with return code = \d+\s*$'
    examples:
      - '[2025-03-01 10:00:00,000] [ERROR] [launch.py:325:sigkill_handler] [''python'', ''fit.py''] exits with return code = 1'

  - id: pytorch.deepspeed-rank-signal
    role: consequence
    match: '\] exits with return code = -(?P<signal>\d+)\s*$'
    title: A DeepSpeed rank died from signal {signal}
    explanation: >-
      The launcher saw the rank die and stopped the others. Signal 9 usually means that the node ran
      out of memory; 6 and 11 are crashes in the program.
    fixes:
      - Read the ranks' last output.
      - For signal 9, look for a kill in `dmesg -T`.
    confidence: likely
    examples:
      - '[2025-03-01 10:00:00,000] [ERROR] [launch.py:325:sigkill_handler] [''python'', ''fit.py''] exits with return code = -9'
